/* Wrong: counts the axes that point backwards, and ignores the axes' order. */
static int handedness(const char *digits) {
    int flips = (digits[0] > '3') + (digits[2] > '3') + (digits[4] > '3');
    return flips % 2 == 0 ? 2 : 1;
}

#include "solution/handedness_main.c"
