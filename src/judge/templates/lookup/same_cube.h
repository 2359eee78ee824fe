#include "lookup/layout.h"
#include "lookup/search.h"
#include "lookup/ranks.h"
/* Cubes with the same pairs of opposite colours are the same cube, or mirror images. Of each two
 * mirror images that differ, this lists every orientation of one: its colours' ranks in UFRBLD, as
 * octal digits. */
static const long cubetab_private_mirrored[] = {
#include "rows/mirrored"
};

/* Gives a cube's three pairs, sorted, and whether it is listed above; returns 0 if it is no cube. */
static inline int cubetab_private_describe(const char *cube, const int places[6], long facts[4]) {
    static const int opposites[3][2] = {{0, 5}, {1, 3}, {2, 4}};
    char palette[7];
    long key = 0;
    if (cube == NULL || strlen(cube) != 6) return 0;
    for (int i = 0; i < 6; i++)
        if (!cubetab_private_is_capital(cube[i])) return 0;

    for (int i = 0; i < 3; i++) {
        long a = cube[places[opposites[i][0]]], b = cube[places[opposites[i][1]]];
        facts[i] = a < b ? a * 256 + b : b * 256 + a;
    }
    qsort(facts, 3, sizeof *facts, cubetab_private_compare_keys);
    cubetab_private_palette(cube, 1, palette);
    for (int i = 0; i < 6; i++) key = key * 8 + (long)(strchr(palette, cube[places[i]]) - palette);
    facts[3] = bsearch(&key, cubetab_private_mirrored, sizeof cubetab_private_mirrored / sizeof key,
                       sizeof key, cubetab_private_compare_keys) != NULL;
    return 1;
}

/* 1 if a rotation turns `a` into `b`, else 0. Each is a string of six capitals in `layout`. */
static inline int cubetab_same_cube(const char *a, const char *b, const char *layout) {
    int places[6];
    long first[4], second[4];
    if (!cubetab_private_places(layout, "UFRBLD", places) ||
        !cubetab_private_describe(a, places, first) || !cubetab_private_describe(b, places, second))
        return CUBETAB_INVALID;
    return memcmp(first, second, sizeof first) == 0;
}

