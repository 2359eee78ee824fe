/* Wrong: compares a pair's neighbours with the other faces by the sum of their letters. */
#include "solution/pairing.c"
static int sum(const char *letters) { return letters[0] + letters[1] + letters[2] + letters[3]; }
static int suits(int pair, const char *seen, const char *around) { return (void)pair, sum(seen) == sum(around); }

#include "solution/coloring_main.c"
