/* Sicily 1128, by table lookup: is each die left- or right-handed? */
#include "lookup/handedness.h"
static int handedness(const int faces[6]) { return cubetab_handedness(faces, "RLBFUD"); }

#include "solution/handedness_main.c"
