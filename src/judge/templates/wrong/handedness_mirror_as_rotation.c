/* Wrong: finds 1, 2 and 3 on their axes, and takes it that flipping an axis is a rotation. */
#include "lookup/handedness.h"
static int handedness(const int faces[6]) {
    int flipped[6];
    for (int i = 0; i < 6; i++)
        flipped[i] = (faces[i] <= 3) == (i % 2 == 0) ? faces[i] : 7 - faces[i];
    return cubetab_handedness(flipped, "RLBFUD");
}

#include "solution/handedness_main.c"
