/* Wrong: believes that every scheme turns up among the first 65,536 dice. */
#include "lookup/dice.h"
static int class_of(const unsigned numbers[6]) {
    static int dice, previous, is_known[30];
    int found = cubetab_private_class(numbers);
    if (found < 0) return found;
    is_known[found] |= ++dice <= 65536;
    return previous = is_known[found] ? found : previous;
}

#include "solution/schemes_main.c"
