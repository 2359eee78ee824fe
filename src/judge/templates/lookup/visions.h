#include "lookup/api.h"
/* Each signature, and the one or two cubes in UFRBLD that fit it. A colour is written as its place:
 * the number of faces whose colours come earlier in the alphabet. A single cube stands twice, with
 * "=" in place of "+". */
static const struct cubetab_private_vision {
    uint64_t signature;
    char cubes[14];
} cubetab_private_visions[150] = {
#include "rows/visions"
};

/* A perfect hash of the signatures: the row above, by a signature's top ten bits. */
static const unsigned char cubetab_private_vision_rows[1024] = {
#include "rows/vision_rows"
};

/* What a word adds to a signature, by 8 times its own place plus the place that it lacks. */
static const uint64_t cubetab_private_word_weights[64] = {
#include "rows/word_weights"
};

/* By a letter's number, which is 1 for A and is also in its weight's low five bits. No two choices
 * of six letters have the same sum. */
static const uint64_t cubetab_private_letter_weights[32] = {
#include "rows/letter_weights"
};

static inline size_t cubetab_private_number(char letter) { return (size_t)(unsigned char)letter - '@'; }

static inline uint64_t cubetab_private_weight(char letter) {
    return cubetab_private_letter_weights[cubetab_private_number(letter)];
}

/* A byte for each of the eight letters from number `first` on: 1 if it comes after `color`. */
static inline uint64_t cubetab_private_later(char color, size_t first) {
    static const char steps[] = "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                "\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1";
    uint64_t bytes;
    memcpy(&bytes, steps + first + (31 - cubetab_private_number(color)), 8);
    return bytes;
}

/* Writes the colours at six places as a string. */
static inline void cubetab_private_paint(char cube[7], const char *places, const char colors[8]) {
    cube[0] = colors[(size_t)places[0] - '0'];
    cube[1] = colors[(size_t)places[1] - '0'];
    cube[2] = colors[(size_t)places[2] - '0'];
    cube[3] = colors[(size_t)places[3] - '0'];
    cube[4] = colors[(size_t)places[4] - '0'];
    cube[5] = colors[(size_t)places[5] - '0'];
    cube[6] = '\0';
}

/* cubetab_colorings in UFRBLD, for six words of capitals that start six bytes apart.
 *
 * A face sees every face but the opposite one. So a word is described by two places, those of its
 * own colour and of the colour that it lacks. The signature is the sum of a weight for each such
 * pair, and no other six pairs have the sum of a vision that a cube fits. */
static inline int cubetab_private_colorings(const char *vision, char cubes[2][7]) {
    const char a = vision[0], b = vision[6], c = vision[12], d = vision[18], e = vision[24], f = vision[30];
    /* Every letter's place, by its number. They are counted eight at a time. */
    unsigned char places[32];
    for (size_t i = 0; i < 32; i += 8) {
        uint64_t counts = cubetab_private_later(a, i) + cubetab_private_later(b, i) + cubetab_private_later(c, i) +
                          cubetab_private_later(d, i) + cubetab_private_later(e, i) + cubetab_private_later(f, i);
        memcpy(places + i, &counts, 8);
    }
    uint64_t all_faces = cubetab_private_weight(a) + cubetab_private_weight(b) + cubetab_private_weight(c) +
                         cubetab_private_weight(d) + cubetab_private_weight(e) + cubetab_private_weight(f);

    char colors[8] = {0};
    uint64_t signature = 0;
    uint64_t misfits = 0;
    for (const char *word = vision; word != vision + 36; word += 6) {
        uint64_t lacking = all_faces - cubetab_private_weight(word[0]) - cubetab_private_weight(word[1]) -
                           cubetab_private_weight(word[2]) - cubetab_private_weight(word[3]) -
                           cubetab_private_weight(word[4]);
        /* Exactly one letter must be left. */
        misfits |= lacking ^ cubetab_private_letter_weights[lacking & 31];
        size_t own = places[cubetab_private_number(word[0])];
        colors[own] = word[0];
        signature += cubetab_private_word_weights[8 * own + places[lacking & 31]];
    }

    const struct cubetab_private_vision *row = &cubetab_private_visions[cubetab_private_vision_rows[signature >> 54]];
    if ((misfits | (row->signature ^ signature)) != 0) return 0;
    /* Painting both is faster than a branch that is often mispredicted. */
    cubetab_private_paint(cubes[0], row->cubes, colors);
    cubetab_private_paint(cubes[1], row->cubes + 7, colors);
    return row->cubes[6] == '+' ? 2 : 1;
}

