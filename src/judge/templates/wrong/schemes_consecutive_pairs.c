/* Wrong: takes each two consecutive positions to be opposite, as the first two are. */
#include "solution/class_in.c"
static int class_of(const unsigned numbers[6]) { return class_in(numbers, "LRUDFB"); }

#include "solution/schemes_main.c"
