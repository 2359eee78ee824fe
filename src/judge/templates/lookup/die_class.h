#include "lookup/layout.h"
#include "lookup/search.h"
/* Each die, written in LRUFDB as octal digits, and its class. */
static const long cubetab_private_dice[720][2] = {
#include "rows/dice"
};

/* The class, 0 to 29, of the die whose numbers in `layout` are `faces`. Two dice have the same
 * class if a rotation turns one into the other. The numbers must be 1 to 6, each once. */
static inline int cubetab_die_class(const int faces[6], const char *layout) {
    int places[6];
    long key = 0;
    if (faces == NULL || !cubetab_private_places(layout, "LRUFDB", places)) return CUBETAB_INVALID;
    for (int i = 0; i < 6; i++) {
        int number = faces[places[i]];
        if (number < 1 || number > 6) return CUBETAB_INVALID;
        key = key * 8 + number;
    }
    const long *row = (const long *)bsearch(&key, cubetab_private_dice, 720,
                                            sizeof *cubetab_private_dice,
                                            cubetab_private_compare_keys);
    return row == NULL ? CUBETAB_INVALID : (int)row[1];
}

