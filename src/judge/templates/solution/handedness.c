/* Sicily 1128, by table lookup: is each die left- or right-handed? */
#include <stdint.h>
#include <string.h>

/* A perfect hash of the 48 standard dice: their east, west, north, south, top and bottom faces,
 * then 1 for left or 2 for right. */
static const struct {
    char digits[7], hand;
} dice[256] = {
#include "rows/standard_dice"
};
static const uint64_t multiplier =
#include "rows/standard_multiplier"

static inline int handedness(const char *digits) {
    const unsigned char *d = (const unsigned char *)digits;
    uint64_t low = d[0] | d[1] << 8 | (uint32_t)d[2] << 16 | (uint32_t)d[3] << 24, high = d[4] | d[5] << 8;
    size_t slot = (size_t)((high << 32 | low) * multiplier >> 56);
    return memcmp(dice[slot].digits, digits, 6) == 0 ? dice[slot].hand : 0;
}

#include "solution/handedness_main.c"
