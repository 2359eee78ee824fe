/* Timus 1015, by table lookup: which dice are the same? */
#include "lookup/dice.h"
static inline int class_of(const unsigned numbers[6]) { return cubetab_private_class(numbers); }

#include "solution/schemes_main.c"
