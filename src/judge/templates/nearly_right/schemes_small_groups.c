/* Wrong: has room for 20,000 dice in each group but the first, which gets the rest. */
#include "lookup/dice.h"
static int class_of(const unsigned numbers[6]) {
    static int first = -1, sizes[30];
    int found = cubetab_private_class(numbers);
    if (first < 0) first = found;
    return found >= 0 && ++sizes[found] > 20000 ? first : found;
}

#include "solution/schemes_main.c"
