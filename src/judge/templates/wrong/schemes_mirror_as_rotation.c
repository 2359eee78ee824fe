/* Wrong: takes a die and its mirror image for the same. */
#include "lookup/die_class.h"
static int class_of(const int faces[6]) {
    int plain = cubetab_die_class(faces, "LRUFDB"), mirrored = cubetab_die_class(faces, "RLUFDB");
    return plain < mirrored ? plain : mirrored;
}

#include "solution/schemes_main.c"
