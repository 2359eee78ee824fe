/* A second file of the same program that includes the header. */
#include "cubetab.h"

int odd_arguments_are_handled(void) {
    const int die[6] = {1, 2, 3, 4, 5, 6};
    const char *vision = "AAAAA AAAAA AAAAA AAAAA AAAAA AAAAA";
    char cubes[2][7];
    return cubetab_colorings("AAAAA AAAAA AAAAA AAAAA AAAAA AAAAA\n", "LRUFDB", cubes) == 1 &&
           cubetab_colorings("AAAAA AAAAA AAAAA AAAAA AAAAA AAAAA\r\n", "LRUFDB", cubes) == 1 &&
           cubetab_colorings("AAAAA AAAAA AAAAA AAAAA AAAAA AAAAA\nA", "LRUFDB", cubes) == CUBETAB_INVALID &&
           cubetab_die_class(NULL, "LRUFDB") == CUBETAB_INVALID &&
           cubetab_handedness(die, NULL) == CUBETAB_INVALID &&
           cubetab_colorings(NULL, "LRUFDB", cubes) == CUBETAB_INVALID &&
           cubetab_colorings(vision, "LRUFDB", NULL) == CUBETAB_INVALID &&
           cubetab_same_cube("AAAAAA", NULL, "LRUFDB") == CUBETAB_INVALID;
}
