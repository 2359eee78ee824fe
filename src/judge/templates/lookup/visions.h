#include "lookup/api.h"
/* Each signature, and the one or two cubes in UFRBLD that fit it. A colour is written as its place:
 * the number of faces whose colours come earlier in the alphabet. */
static const struct cubetab_private_vision {
    uint64_t signature;
    char cubes[2][7];
} cubetab_private_visions[150] = {
#include "rows/visions"
};

/* A perfect hash of the signatures: the row above for each slot. */
static const unsigned char cubetab_private_vision_rows[1024] = {
#include "rows/vision_rows"
};
static const uint64_t cubetab_private_vision_multiplier =
#include "rows/vision_multiplier"

static inline void cubetab_private_order(unsigned *low, unsigned *high) {
    unsigned a = *low, b = *high;
    *low = a < b ? a : b;
    *high = a < b ? b : a;
}

/* A sorting network, which has no branches to mispredict. */
static inline void cubetab_private_sort(unsigned n[6]) {
    cubetab_private_order(n + 0, n + 5), cubetab_private_order(n + 1, n + 3);
    cubetab_private_order(n + 2, n + 4), cubetab_private_order(n + 1, n + 2);
    cubetab_private_order(n + 3, n + 4), cubetab_private_order(n + 0, n + 3);
    cubetab_private_order(n + 2, n + 5), cubetab_private_order(n + 0, n + 1);
    cubetab_private_order(n + 2, n + 3), cubetab_private_order(n + 4, n + 5);
    cubetab_private_order(n + 1, n + 2), cubetab_private_order(n + 3, n + 4);
}

/* The place whose hexadecimal digit is the 1 in `weight`. */
static inline unsigned cubetab_private_place(uint32_t weight) { return weight * 0x012345 >> 20 & 7; }

/* cubetab_colorings in UFRBLD, for six words of capitals that start six bytes apart.
 *
 * A face sees every face but the opposite one. So a word is described by two places, those of its
 * own colour and of the colour that it lacks. The signature is these six pairs, sorted. */
static inline int cubetab_private_colorings(const char *vision, char cubes[2][7]) {
    /* A sum of weights counts each colour in the hexadecimal digit of its place. */
    uint32_t weights[32] = {0}, all_faces = 0, misfits = 0;
    unsigned colors[6], pairs[6];
    for (int face = 0; face < 6; face++) colors[face] = (unsigned char)vision[6 * face];
    cubetab_private_sort(colors);
    for (int place = 5; place >= 0; place--) weights[colors[place] & 31] = (uint32_t)1 << 4 * place;
    for (int face = 0; face < 6; face++) all_faces += weights[colors[face] & 31];

    for (int face = 0; face < 6; face++) {
        const char *word = vision + 6 * face;
        uint32_t own = weights[word[0] & 31];
        uint32_t lacking = all_faces - own - weights[word[1] & 31] - weights[word[2] & 31] -
                           weights[word[3] & 31] - weights[word[4] & 31];
        /* Exactly one face must be left. */
        misfits |= (lacking & (lacking - 1)) | ((lacking & 0x111111) == 0);
        pairs[face] = cubetab_private_place(own) << 3 | cubetab_private_place(lacking);
    }
    cubetab_private_sort(pairs);
    uint64_t signature = 0;
    for (int i = 5; i >= 0; i--) signature = signature << 8 | pairs[i];

    size_t slot = (size_t)(signature * cubetab_private_vision_multiplier >> 54);
    const struct cubetab_private_vision *row = &cubetab_private_visions[cubetab_private_vision_rows[slot]];
    if (misfits != 0 || row->signature != signature) return 0;
    int count = row->cubes[1][0] == '\0' ? 1 : 2;
    for (int cube = 0; cube < count; cube++) {
        for (int i = 0; i < 6; i++) cubes[cube][i] = (char)colors[row->cubes[cube][i] - '0'];
        cubes[cube][6] = '\0';
    }
    return count;
}

