/* NEERC's "Cube Coloring", by table lookup: which cubes fit what six faces see? */
#include "lookup/visions.h"
static inline int fitting_cubes(const char *vision, char cubes[2][7]) {
    return cubetab_private_colorings(vision, cubes);
}

#include "solution/coloring_main.c"
