/* Wrong: takes positions 1 and 6, 2 and 5, and 3 and 4 to be opposite, as a die's numbers are. */
#include "lookup/colorings.h"
static int fitting_cubes(const char *vision, char cubes[2][7]) {
    return cubetab_colorings(vision, "UFRLBD", cubes);
}

#include "solution/coloring_main.c"
