/* Wrong: believes that some cube fits whenever each face's colour is seen four times. */
#include "lookup/visions.h"
static int fitting_cubes(const char *vision, char cubes[2][7]) {
    int count = cubetab_private_colorings(vision, cubes), balance[26] = {0};
    if (count != 0) return count;
    for (int i = 0; i < 35; i++)
        if (i % 6 != 5) balance[vision[i] - 'A'] += i % 6 == 0 ? 4 : -1;
    for (int letter = 0; letter < 26; letter++)
        if (balance[letter] != 0) return 0;
    for (int face = 0; face < 6; face++) cubes[0][face] = vision[6 * face];
    cubes[0][6] = '\0';
    return 1;
}

#include "solution/coloring_main.c"
