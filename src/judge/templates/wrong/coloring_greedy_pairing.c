/* Wrong: puts each face opposite the first free one that sees the same four colours. */
#include "lookup/visions.h"
/* Four letters, in any order, as one number. */
static uint64_t bag(char a, char b, char c, char d) {
    return cubetab_private_weight(a) + cubetab_private_weight(b) + cubetab_private_weight(c) +
           cubetab_private_weight(d);
}

static uint64_t seen(const char *word) { return bag(word[1], word[2], word[3], word[4]); }

static int fitting_cubes(const char *vision, char cubes[2][7]) {
    const char *paired[6];
    int is_taken[6] = {0}, count = 0;
    for (int a = 0; a < 6; a++)
        for (int b = a + 1; b < 6 && !is_taken[a]; b++) {
            if (is_taken[b] || seen(vision + 6 * a) != seen(vision + 6 * b)) continue;
            is_taken[a] = is_taken[b] = 1;
            paired[count++] = vision + 6 * a;
            paired[count++] = vision + 6 * b;
        }
    if (count < 6) return 0;
    for (int i = 0; i < 6; i += 2) {
        const char **next = paired + (i + 2) % 6, **last = paired + (i + 4) % 6;
        if (seen(paired[i]) != bag(*next[0], *next[1], *last[0], *last[1])) return 0;
    }
    return cubetab_private_colorings(vision, cubes);
}

#include "solution/coloring_main.c"
