#include "lookup/layout.h"
#include "lookup/dice.h"
/* Makes a key that two cubes share if and only if one is a rotation of the other. Returns 0 if
 * `cube` is not six characters.
 *
 * Cubes with the same pairs of opposite labels are the same cube, or mirror images. So the first
 * six numbers are each face's label with the one opposite, sorted. If two are equal, the cube is
 * its own mirror image. Otherwise their ranks make it a die, whose class tells the images apart. */
static inline int cubetab_private_describe(const char *cube, const int places[6], long key[7]) {
    static const int opposites[6] = {1, 0, 4, 5, 2, 3};
    long pairs[6];
    unsigned ranks[6] = {0};
    if (cube == NULL || strlen(cube) != 6) return 0;
    for (int face = 0; face < 6; face++)
        pairs[face] = 256L * (unsigned char)cube[places[face]] + (unsigned char)cube[places[opposites[face]]];
    for (int face = 0; face < 6; face++) {
        for (int other = 0; other < 6; other++) ranks[face] += pairs[other] < pairs[face];
        key[ranks[face]] = pairs[face];
    }
    key[6] = cubetab_private_class(ranks);
    return 1;
}

/* 1 if a rotation turns `a` into `b`, else 0. Each is a string of any six chars in `layout`.
 * Compare the result with 1, since CUBETAB_INVALID is true in an `if` too. */
CUBETAB_API int cubetab_same_cube(const char *a, const char *b, const char *layout) {
    int places[6];
    long first[7] = {0}, second[7] = {0};
    if (!cubetab_private_places(layout, "LRUFDB", places) ||
        !cubetab_private_describe(a, places, first) || !cubetab_private_describe(b, places, second))
        return CUBETAB_INVALID;
    return memcmp(first, second, sizeof first) == 0;
}

