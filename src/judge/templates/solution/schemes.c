/* Timus 1015, by table lookup: which dice are the same? */
#include "lookup/die_class.h"
static int class_of(const int faces[6]) { return cubetab_die_class(faces, "LRUFDB"); }

#include "solution/schemes_main.c"
