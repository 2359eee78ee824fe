/* Wrong: counts the axes that point backwards, and ignores the axes' order. */
#include "lookup/handedness.h"
static int handedness(const int faces[6]) {
    int flips = (faces[0] > 3) + (faces[2] > 3) + (faces[4] > 3);
    return flips % 2 == 0 ? CUBETAB_RIGHT : CUBETAB_LEFT;
}

#include "solution/handedness_main.c"
