/* Pairs the words that see the same neighbours, in every way, and checks each pair. */
#include "common.h"

char words[6][8];
int order[6], used[6];

int check_pairs(void) {
    for (int pair = 0; pair < 3; pair++) {
        char around[4];
        int n = 0;
        for (int i = 0; i < 6; i++)
            if (i / 2 != pair) around[n++] = words[order[i]][0];
        sort_four(around);
        if (!same(around, words[order[2 * pair]] + 1, pair)) return 0;
    }
    return 1;
}

int pair_up(int pair) {
    if (pair == 3) return check_pairs();
    int a = 0;
    while (used[a]) a++;
    used[a] = 1;
    for (int b = a + 1; b < 6; b++) {
        if (used[b] || !same(words[a] + 1, words[b] + 1, pair)) continue;
        used[b] = 1;
        order[2 * pair] = a;
        order[2 * pair + 1] = b;
        if (pair_up(pair + 1)) return 1; /* backtrack */
        used[b] = 0;
    }
    used[a] = 0;
    return 0;
}

int main(void) {
    while (read_words(words)) {
        memset(used, 0, sizeof used);
        if (!pair_up(0)) {
            puts("Impossible");
            continue;
        }
        char colors[6];
        for (int i = 0; i < 6; i++) colors[i] = words[order[i]][0];
        print_pairs(colors);
    }
}
