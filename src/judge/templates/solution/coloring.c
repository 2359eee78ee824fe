/* NEERC's "Cube Coloring", by table lookup: which cubes fit what six faces see? */
#include "lookup/colorings.h"
static int fitting_cubes(const char *vision, char cubes[2][7]) {
    return cubetab_colorings(vision, "UFRBLD", cubes);
}

#include "solution/coloring_main.c"
