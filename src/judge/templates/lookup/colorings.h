#include "lookup/layout.h"
#include "lookup/ranks.h"
/* Each signature, and the one or two cubes in UFRBLD that fit it. A signature is a vision with its
 * colours renamed A, B, ... by rank, each word's neighbours sorted, and then the words. */
static const struct cubetab_private_vision {
    char signature[36];
    char cubes[2][7];
} cubetab_private_visions[150] = {
#include "rows/visions"
};

/* Sorts a few strings of `size` bytes each, at most 6: several times as fast as qsort. */
static inline void cubetab_private_sort(char *items, size_t count, size_t size) {
    char moving[6];
    for (size_t next = 1; next < count; next++) {
        size_t place = next;
        memcpy(moving, items + next * size, size);
        for (; place > 0 && memcmp(moving, items + (place - 1) * size, size) < 0; place--)
            memcpy(items + place * size, items + (place - 1) * size, size);
        memcpy(items + place * size, moving, size);
    }
}

static inline int cubetab_private_compare_visions(const void *a, const void *b) {
    return memcmp(a, b, 35);
}

/* How many cubes fit `vision` up to rotation: 0, 1, or 2 that are mirror images. Writes them to
 * `cubes` as strings in `layout`.
 *
 * A vision is six words of five capitals with single spaces between them. Each word is a face's
 * colour and then its four neighbours', as in "OZZZZ ZOZZZ ZZOZZ ZZZOZ ZZZZO ZZZZZ". */
static inline int cubetab_colorings(const char *vision, const char *layout, char cubes[2][7]) {
    int places[6], count = 0;
    char palette[7], words[36];
    if (vision == NULL || cubes == NULL || strlen(vision) != 35) return CUBETAB_INVALID;
    if (!cubetab_private_places(layout, "UFRBLD", places)) return CUBETAB_INVALID;
    for (int i = 0; i < 35; i++) {
        int fits = i % 6 == 5 ? vision[i] == ' ' : cubetab_private_is_capital(vision[i]);
        if (!fits) return CUBETAB_INVALID;
    }

    cubetab_private_palette(vision, 6, palette);
    for (int word = 0; word < 6; word++) {
        for (int i = 0; i < 5; i++) {
            const char *color = strchr(palette, vision[6 * word + i]);
            if (color == NULL) return 0;
            words[6 * word + i] = (char)('A' + (color - palette));
        }
        words[6 * word + 5] = ' ';
        cubetab_private_sort(words + 6 * word + 1, 4, 1);
    }
    cubetab_private_sort(words, 6, 6);

    const struct cubetab_private_vision *row = (const struct cubetab_private_vision *)bsearch(
        words, cubetab_private_visions, 150, sizeof *row, cubetab_private_compare_visions);
    for (; row != NULL && count < 2 && row->cubes[count][0] != '\0'; count++) {
        for (int i = 0; i < 6; i++) cubes[count][places[i]] = palette[row->cubes[count][i] - 'A'];
        cubes[count][6] = '\0';
    }
    return count;
}

