/* Compares each die with the first of every group, and keeps an array for each. */
#include "common.h"

int keys[30];
int members[30][100000];
int sizes[30];

int main(void) {
    int n, groups = 0;
    scanf("%d ", &n);
    for (int die = 1; die <= n; die++) {
        char cube[7];
        read_die(cube);
        int key = smallest_rotation(cube), group = 0;
        while (group < groups && keys[group] != key) group++;
        if (group == groups) keys[groups++] = key;
        members[group][sizes[group]++] = die; /* add */
    }
    printf("%d\n", groups);
    for (int group = 0; group < groups; group++)
        for (int i = 0; i < sizes[group]; i++)
            printf("%d%c", members[group][i], i + 1 < sizes[group] ? ' ' : '\n');
}
