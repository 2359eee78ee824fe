#include "lookup/layout.h"
#include "lookup/dice.h"
/* The class, 0 to 29, of the die whose numbers in `layout` are `faces`. Two dice have the same
 * class if a rotation turns one into the other. The numbers must be 1 to 6, each once. */
CUBETAB_API int cubetab_die_class(const int faces[6], const char *layout) {
    int places[6];
    unsigned numbers[6];
    if (faces == NULL || !cubetab_private_places(layout, "LRUFDB", places)) return CUBETAB_INVALID;
    for (int i = 0; i < 6; i++) {
        numbers[i] = (unsigned)faces[places[i]] - 1;
        if (numbers[i] > 5) return CUBETAB_INVALID;
    }
    return cubetab_private_class(numbers);
}

