/* Wrong: takes positions 1 and 6, 2 and 5, and 3 and 4 to be opposite, as a die's numbers are. */
#include "lookup/die_class.h"
static int class_of(const int faces[6]) { return cubetab_die_class(faces, "UFRLBD"); }

#include "solution/schemes_main.c"
