/* Wrong: checks the neighbours of two pairs of opposite faces, and trusts the third. */
#include "solution/pairing.c"
static int suits(int pair, const char *seen, const char *around) {
    return pair == 2 || has_same_letters(seen, around);
}

#include "solution/coloring_main.c"
