/* What the solutions share. A cube is six characters: top, front, right, back, left, bottom. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define same(a, b, place) (memcmp(a, b, 4) == 0)

static void sort_four(char *letters) {
    for (int pass = 0; pass < 3; pass++)
        for (int i = 0; i < 3; i++)
            if (letters[i] > letters[i + 1]) {
                char larger = letters[i];
                letters[i] = letters[i + 1], letters[i + 1] = larger;
            }
}

static int read_words(char words[6][8]) {
    for (int i = 0; i < 6; i++) {
        if (scanf("%s", words[i]) != 1) return 0;
        sort_four(words[i] + 1);
    }
    return 1;
}

static void read_die(char *cube) {
    char line[16];
    fgets(line, sizeof line, stdin);
    cube[0] = line[4], cube[1] = line[6], cube[2] = line[2], cube[3] = line[10], cube[4] = line[0], cube[5] = line[8];
    cube[6] = 0;
}

/* Makes step 0 to 23 of a tour of all rotations. */
static void turn(char *c, int step) {
    char top = c[0], front = c[1];
    c[1] = c[2], c[2] = c[3], c[3] = c[4], c[4] = front;
    if (step % 8 == 3) c[0] = c[1], c[1] = c[5], c[5] = c[3], c[3] = top;
    if (step % 8 == 7) c[0] = c[2], c[2] = c[5], c[5] = c[4], c[4] = top;
}

static int is_rotation(const char *cube, const char *other) {
    char c[7];
    strcpy(c, cube);
    for (int step = 0; step < 24; turn(c, step++))
        if (memcmp(c, other, 6) == 0) return 1; /* same cube */
    return 0;
}

static int smallest_rotation(char *c) {
    static int known[700000];
    int least = 999999, *remembered = &known[atoi(c)];
    if (*remembered) return *remembered;
    for (int step = 0; step < 24; turn(c, step++)) {
        int number = 0;
        for (int i = 0; i < 6; i++) number = number * 10 + c[i] - '0';
        if (number < least) least = number;
    }
    return *remembered = least;
}

/* Prints the one or two cubes that have three pairs of opposite colours. */
static void print_pairs(const char *c) {
    char cube[7] = {c[0], c[2], c[4], c[3], c[5], c[1]}, mirror[7] = {c[1], c[2], c[4], c[3], c[5], c[0]};
    puts(cube);
    if (!is_rotation(cube, mirror)) puts(mirror);
}
