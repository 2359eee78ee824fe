/* Wrong: takes each two consecutive positions to be opposite, as the first two are. */
#include "lookup/die_class.h"
static int class_of(const int faces[6]) { return cubetab_die_class(faces, "LRUDFB"); }

#include "solution/schemes_main.c"
