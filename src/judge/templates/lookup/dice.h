#include "lookup/api.h"
/* The class of every die in LRUFDB. Five numbers settle the sixth, so they are a perfect hash: the
 * first three in base 6 are the row, and the next two the column. A class is written as '@' plus
 * its number, so 1 is 'A'. A dot is no die. */
static const char cubetab_private_dice[216][37] = {
#include "rows/dice"
};

/* The class of six numbers from 0 to 5, each one less than the number on its face. */
static inline int cubetab_private_class(const unsigned n[6]) {
    int slot = cubetab_private_dice[n[0] * 36 + n[1] * 6 + n[2]][n[3] * 6 + n[4]];
    if (slot == '.' || n[0] + n[1] + n[2] + n[3] + n[4] + n[5] != 15) return CUBETAB_INVALID;
    return slot - '@';
}

