/* Wrong: takes a mirror image for a rotation, and so never prints a second cube. */
#include "lookup/visions.h"
static int fitting_cubes(const char *vision, char cubes[2][7]) {
    int count = cubetab_private_colorings(vision, cubes);
    return count == 2 ? 1 : count;
}

#include "solution/coloring_main.c"
