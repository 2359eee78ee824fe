/* Wrong: puts each face opposite the first free one that sees the same four colours. */
#include "lookup/colorings.h"
/* Four letters, in any order, as one number. */
static unsigned long long bag(char a, char b, char c, char d) {
    unsigned letters[6] = {(unsigned)a, (unsigned)b, (unsigned)c, (unsigned)d, 0, 0};
    unsigned long long number = 0;
    cubetab_private_sort(letters);
    for (int i = 0; i < 6; i++) number = number * 256 + letters[i];
    return number;
}

static unsigned long long seen(const char *word) { return bag(word[1], word[2], word[3], word[4]); }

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
    return cubetab_colorings(vision, "UFRBLD", cubes);
}

#include "solution/coloring_main.c"
