#include "lookup/visions.h"
/* Whether the first word of pair 0, 1 or 2 may have `seen` as its neighbours, if it has `around`. */
static int suits(int pair, const char *seen, const char *around);

static int has_same_letters(const char *a, const char *b) {
    int balance[26] = {0}, misfits = 0;
    for (int i = 0; i < 4; i++) balance[a[i] - 'A']++, balance[b[i] - 'A']--;
    for (int i = 0; i < 4; i++) misfits += balance[a[i] - 'A'] != 0;
    return misfits == 0;
}

/* Tries the 15 ways to pair the words. Opposite ones must see the same neighbours. */
static int fitting_cubes(const char *vision, char cubes[2][7]) {
    int count = cubetab_private_colorings(vision, cubes);
    for (int way = 0; way < 15 && count == 0; way++) {
        const char *words[6], *swapped;
        for (int i = 0; i < 6; i++) words[i] = vision + 6 * i;
        swapped = words[1], words[1] = words[1 + way % 5], words[1 + way % 5] = swapped;
        swapped = words[3], words[3] = words[3 + way / 5], words[3 + way / 5] = swapped;
        count = 1;
        for (int i = 0; i < 6; i += 2) {
            char around[4];
            for (int j = 0; j < 4; j++) around[j] = *words[(i + 2 + j) % 6];
            count &= has_same_letters(words[i] + 1, words[i + 1] + 1) && suits(i / 2, words[i] + 1, around);
        }
        for (int face = 0; face < 6; face++) cubes[0][face] = *words["024351"[face] - '0'];
    }
    return count;
}

