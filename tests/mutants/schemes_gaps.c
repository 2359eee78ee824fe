/* Saves memory: each die keeps only the distance to the next of its group. */
#include "common.h"

int gaps[100001];
int keys[30];
int starts[30];
int lasts[30];

int main(void) {
    int n, groups = 0;
    scanf("%d ", &n);
    for (int die = 1; die <= n; die++) {
        char cube[7];
        read_die(cube);
        int key = smallest_rotation(cube), group = 0;
        while (group < groups && keys[group] != key) group++;
        if (group == groups) {
            keys[groups] = key;
            starts[groups++] = die;
        } else {
            gaps[lasts[group]] = die - lasts[group];
        }
        lasts[group] = die;
    }
    printf("%d\n", groups);
    for (int group = 0; group < groups; group++) {
        int die = starts[group];
        for (; gaps[die] > 0; die += gaps[die]) printf("%d ", die);
        printf("%d\n", die);
    }
}
