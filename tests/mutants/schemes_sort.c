/* Sorts the dice by the first die that has their smallest rotation. */
#include "common.h"

int first_of[700000];
int first[100001];
int order[100000];

int compare(const void *p, const void *q) {
    int a = *(int *)p, b = *(int *)q;
    if (first[a] != first[b]) return first[a] - first[b];
    return a - b;
}

int main(void) {
    int n, groups = 0;
    scanf("%d ", &n);
    for (int die = 1; die <= n; die++) {
        char cube[7];
        read_die(cube);
        int key = smallest_rotation(cube);
        if (first_of[key] == 0) first_of[key] = die, groups++;
        first[die] = first_of[key];
        order[die - 1] = die;
    }
    qsort(order, n, sizeof *order, compare);
    printf("%d", groups);
    for (int i = 0; i < n; i++) printf("%c%d", first[order[i]] == order[i] ? '\n' : ' ', order[i]);
    puts("");
}
