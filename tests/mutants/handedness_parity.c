/* Counts the flips and exchanges of axes that bring the die to 162534, and buffers its output. */
#include "common.h"

char output[600001];

int main(void) {
    char die[8];
    int length = 0;
    while (scanf("%s", die) == 1) {
        int axes[3], changes = 0;
        for (int i = 0; i < 3; i++) {
            int face = die[2 * i] - '0';
            changes += face > 3;
            axes[i] = face > 3 ? 7 - face : face;
        }
        for (int i = 0; i < 3; i++)
            for (int j = i + 1; j < 3; j++) changes += axes[i] > axes[j];
        length += sprintf(output + length, changes % 2 == 0 ? "right\n" : "left\n");
    }
    fputs(output, stdout);
}
