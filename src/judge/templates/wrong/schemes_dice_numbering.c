/* Wrong: takes positions 1 and 6, 2 and 5, and 3 and 4 to be opposite, as a die's numbers are. */
#include "solution/class_in.c"
static int class_of(const unsigned numbers[6]) { return class_in(numbers, "UFRLBD"); }

#include "solution/schemes_main.c"
