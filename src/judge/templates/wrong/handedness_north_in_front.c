/* Wrong: puts north in front, which mirrors every die. */
#include "lookup/handedness.h"
static int handedness(const int faces[6]) { return cubetab_handedness(faces, "RLFBUD"); }

#include "solution/handedness_main.c"
