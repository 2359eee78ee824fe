/* Wrong: takes a mirror image for a rotation, and so never prints a second cube. */
#include "lookup/colorings.h"
static int fitting_cubes(const char *vision, char cubes[2][7]) {
    int count = cubetab_colorings(vision, "UFRBLD", cubes);
    return count == 2 ? 1 : count;
}

#include "solution/coloring_main.c"
