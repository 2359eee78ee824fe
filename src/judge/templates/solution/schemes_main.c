#include "solution/first_seen.c"
#include <stdio.h>

#define MAX_DICE 100000

int main(void) {
    static char classes[MAX_DICE];
    char order[30] = {0};
    int dice;
    if (scanf("%7d", &dice) != 1 || dice < 0 || dice > MAX_DICE) return EXIT_FAILURE;
    for (int die = 0; die < dice; die++) {
        int faces[6];
        for (int i = 0; i < 6; i++)
            if (scanf("%7d", &faces[i]) != 1) return EXIT_FAILURE;
        int die_class = class_of(faces);
        if (die_class == CUBETAB_INVALID) return EXIT_FAILURE;
        classes[die] = (char)die_class;
    }

    int groups = first_seen(classes, (size_t)dice, order);
    printf("%d", groups);
    for (int group = 0; group < groups; group++) {
        char separator = '\n';
        for (int die = 0; die < dice; die++) {
            if (classes[die] != order[group]) continue;
            printf("%c%d", separator, die + 1);
            separator = ' ';
        }
    }
    printf("\n");
    return EXIT_SUCCESS;
}
