/* Wrong: takes a die and its mirror image for the same. */
#include "solution/class_in.c"
static int class_of(const unsigned numbers[6]) {
    int plain = class_in(numbers, "LRUFDB"), mirrored = class_in(numbers, "RLUFDB");
    return plain < mirrored ? plain : mirrored;
}

#include "solution/schemes_main.c"
