/* Reads all the dice, and compares each with a right-handed one, unless it repeats the last. */
#include "common.h"

char dice[100001][8];

int main(void) {
    int n = 0, is_right = 0;
    while (scanf("%s", dice[n]) == 1) n++;
    for (int i = 0; i < n; i++) {
        char *d = dice[i];
        char cube[7] = {d[4], d[3], d[0], d[2], d[1], d[5], 0};
        if (i == 0 || strncmp(d, dice[i - 1], 6) != 0) is_right = is_rotation(cube, "351264");
        puts(is_right ? "right" : "left");
    }
}
