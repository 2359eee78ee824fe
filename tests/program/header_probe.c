/* Answers one query a line from the exported header: a letter, a layout, and the arguments. */
#include "cubetab.h"
#include "cubetab.h"
#include <stdio.h>

int odd_arguments_are_handled(void);

int main(void) {
    char query, layout[16], text[64], a[16], b[16], cubes[2][7];
    int f[6];
    while (scanf(" %c %15s %63[^\n]", &query, layout, text) == 3) {
        if (query == 'd' && sscanf(text, "%d%d%d%d%d%d", f, f + 1, f + 2, f + 3, f + 4, f + 5) == 6) {
            int hand = cubetab_handedness(f, layout);
            const char *word = hand == CUBETAB_LEFT           ? "left"
                               : hand == CUBETAB_RIGHT        ? "right"
                               : hand == CUBETAB_NOT_STANDARD ? "none"
                                                              : "invalid";
            printf("%d %s\n", cubetab_die_class(f, layout), word);
        } else if (query == 's' && sscanf(text, "%15s%15s", a, b) == 2) {
            printf("%d\n", cubetab_same_cube(a, b, layout));
        } else {
            int count = cubetab_colorings(text, layout, cubes);
            printf("%d", count);
            for (int i = 0; i < count; i++) printf(" %s", cubes[i]);
            printf("\n");
        }
    }
    return !odd_arguments_are_handled();
}
