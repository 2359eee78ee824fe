/* Pairs each word with the first that fits it, and compares pairs to tell mirror images apart. */
#include "common.h"

char words[6][8];

int is_opposite(int a, int b, int pair) {
    char around[4];
    int n = 0;
    for (int i = 0; i < 6; i++)
        if (i != a && i != b) around[n++] = words[i][0];
    sort_four(around);
    return same(around, words[a] + 1, pair) && same(words[a] + 1, words[b] + 1, pair);
}

int same_pair(char *p, char *q) { return (p[0] == q[0] && p[1] == q[1]) || (p[0] == q[1] && p[1] == q[0]); }

int main(void) {
    while (read_words(words)) {
        char c[6];
        int used[6] = {0}, n = 0;
        for (int a = 0; a < 6; a++)
            for (int b = a + 1; b < 6; b++)
                if (!used[a] && !used[b] && is_opposite(a, b, n / 2)) {
                    used[a] = used[b] = 1;
                    c[n++] = words[a][0];
                    c[n++] = words[b][0];
                }
        if (n < 6) {
            puts("Impossible");
            continue;
        }
        int has_twins = c[0] == c[1] || c[2] == c[3] || c[4] == c[5];
        int has_equal_pairs = same_pair(c, c + 2) || same_pair(c, c + 4) || same_pair(c + 2, c + 4);
        printf("%c%c%c%c%c%c\n", c[0], c[2], c[4], c[3], c[5], c[1]);
        if (!has_twins && !has_equal_pairs) printf("%c%c%c%c%c%c\n", c[1], c[2], c[4], c[3], c[5], c[0]);
    }
}
