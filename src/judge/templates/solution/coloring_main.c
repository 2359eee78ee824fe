#include <stdio.h>

int main(void) {
    char vision[36], word[7], cubes[2][7];
    int words = 0;
    while (scanf("%6s", word) == 1) {
        if (strlen(word) != 5) return EXIT_FAILURE;
        memcpy(vision + 6 * words, word, 5);
        vision[6 * words + 5] = words < 5 ? ' ' : '\0';
        words = (words + 1) % 6;
        if (words > 0) continue;

        int count = fitting_cubes(vision, cubes);
        if (count == CUBETAB_INVALID) return EXIT_FAILURE;
        if (count == 0) puts("Impossible");
        for (int i = 0; i < count; i++) puts(cubes[i]);
    }
    return words == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
