#include "lookup/api.h"
/* A layout is the order in which six faces are written: "UFRBLD" is up, front, right, back, left,
 * down. Finds where each face of `wanted` stands in `layout`; returns 0 if that is no layout. */
static inline int cubetab_private_places(const char *layout, const char *wanted, int places[6]) {
    if (layout == NULL || strlen(layout) != 6) return 0;
    for (int i = 0; i < 6; i++) {
        const char *face = strchr(layout, wanted[i]);
        if (face == NULL) return 0;
        places[i] = (int)(face - layout);
    }
    return 1;
}

