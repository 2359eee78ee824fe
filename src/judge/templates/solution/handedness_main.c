#include <stdio.h>

int main(void) {
    char digits[8];
    while (scanf("%7s", digits) == 1) {
        int faces[6];
        if (strlen(digits) != 6) return EXIT_FAILURE;
        for (int i = 0; i < 6; i++) faces[i] = digits[i] - '0';
        int hand = handedness(faces);
        if (hand != CUBETAB_LEFT && hand != CUBETAB_RIGHT) return EXIT_FAILURE;
        puts(hand == CUBETAB_LEFT ? "left" : "right");
    }
    return EXIT_SUCCESS;
}
