#include "lookup/die_class.h"
#define CUBETAB_NOT_STANDARD 0 /* Its opposite faces do not all sum to 7. */
#define CUBETAB_LEFT 1         /* It can show 1 right, 2 back and 3 down. */
#define CUBETAB_RIGHT 2        /* It can show 1 right, 2 back and 3 up. */

/* One of the above, for a die given as to cubetab_die_class. */
CUBETAB_API int cubetab_handedness(const int faces[6], const char *layout) {
    static const int by_class[30] = {
#include "rows/handedness"
    };
    int die_class = cubetab_die_class(faces, layout);
    return die_class == CUBETAB_INVALID ? CUBETAB_INVALID : by_class[die_class];
}

