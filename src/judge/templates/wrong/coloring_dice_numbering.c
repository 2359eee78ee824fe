/* Wrong: takes positions 1 and 6, 2 and 5, and 3 and 4 to be opposite, as a die's numbers are. */
#include "lookup/colorings.h"
static int fitting_cubes(const char *vision, char cubes[2][7]) {
    char text[36] = {0};
    memcpy(text, vision, 35);
    return cubetab_colorings(text, "UFRLBD", cubes);
}

#include "solution/coloring_main.c"
