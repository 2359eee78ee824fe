#include "lookup/die_class.h"
/* The class of six numbers from 0 to 5 that are written in `layout`. */
static int class_in(const unsigned numbers[6], const char *layout) {
    int faces[6];
    for (int i = 0; i < 6; i++) faces[i] = (int)numbers[i] + 1;
    return cubetab_die_class(faces, layout);
}

