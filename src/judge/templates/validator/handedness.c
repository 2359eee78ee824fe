/* Checks that standard input has the exact format of Sicily 1128. */
#include "lookup/handedness.h"
#include "validator/strict.c"
int main(void) {
    do {
        int faces[6];
        for (int i = 0; i < 6; i++) faces[i] = take('1', '6', "a digit from 1 to 6") - '0';
        int hand = cubetab_handedness(faces, "RLBFUD");
        require(hand == CUBETAB_LEFT || hand == CUBETAB_RIGHT, "a standard die");
        take_line_end();
    } while (peek() != EOF);
    return VALID;
}
