/* Wrong: puts north in front, which mirrors every die. */
#include "lookup/handedness.h"
static int handedness(const char *digits) {
    int faces[6];
    for (int i = 0; i < 6; i++) faces[i] = digits[i] - '0';
    return cubetab_handedness(faces, "RLFBUD");
}

#include "solution/handedness_main.c"
