/* Wrong: finds 1, 2 and 3 on their axes, and assumes that flipping an axis is a rotation. */
#include "lookup/handedness.h"
static int handedness(const char *digits) {
    int flipped[6];
    for (int i = 0; i < 6; i++) {
        int face = digits[i] - '0';
        flipped[i] = (face <= 3) == (i % 2 == 0) ? face : 7 - face;
    }
    return cubetab_handedness(flipped, "RLBFUD");
}

#include "solution/handedness_main.c"
