/* Tries all 720 ways to put the words on the faces. */
#include "common.h"

char words[6][8], found[2][7];
int order[6], used[6], count;
int opposite[6] = {5, 3, 4, 1, 2, 0};

int fits(char *cube) {
    for (int face = 0; face < 6; face++) {
        char around[4];
        int n = 0;
        for (int other = 0; other < 6; other++)
            if (other != face && other != opposite[face]) around[n++] = cube[other];
        sort_four(around);
        if (!same(around, words[order[face]] + 1, face)) return 0;
    }
    return 1;
}

void place(int face) {
    if (face == 6) {
        char cube[7] = {0};
        for (int i = 0; i < 6; i++) cube[i] = words[order[i]][0];
        if (count == 2 || !fits(cube)) return;
        if (count == 1 && is_rotation(cube, found[0])) return;
        strcpy(found[count++], cube);
        return;
    }
    for (int word = 0; word < 6; word++) {
        if (used[word]) continue;
        used[word] = 1;
        order[face] = word;
        place(face + 1);
        used[word] = 0;
    }
}

int main(void) {
    while (read_words(words)) {
        count = 0;
        place(0);
        if (count == 0) puts("Impossible");
        for (int i = 0; i < count; i++) puts(found[i]);
    }
}
