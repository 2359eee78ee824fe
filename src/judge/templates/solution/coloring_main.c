#include "solution/io.c"
static inline int is_capital(char c) { return c >= 'A' && c <= 'Z'; }

static inline int is_word(const char *c) {
    return is_capital(c[0]) && is_capital(c[1]) && is_capital(c[2]) && is_capital(c[3]) &&
           is_capital(c[4]) && is_space(c[5]);
}

/* Whether the eight bytes from `at` lie between those of the two patterns. The top bit of a byte
 * survives a subtraction only if that borrows nothing. */
static inline int fits_pattern(const char *text, int at) {
    const uint64_t tops = 0x8080808080808080;
    uint64_t bytes, lowest, highest;
    memcpy(&bytes, text + at, 8);
    memcpy(&lowest, &"AAAAA AAAAA AAAAA AAAAA AAAAA AAAAA"[at], 8);
    memcpy(&highest, &"ZZZZZ ZZZZZ ZZZZZ ZZZZZ ZZZZZ ZZZZZ"[at], 8);
    return (((bytes | tops) - lowest) & ((highest | tops) - bytes) & ~bytes & tops) == tops;
}

/* Whether the text starts with a vision in the statement's own form, which needs no searching. */
static inline int is_plain(const char *text) {
    return fits_pattern(text, 0) && fits_pattern(text, 8) && fits_pattern(text, 16) &&
           fits_pattern(text, 24) && fits_pattern(text, 27) && is_space(text[35]);
}

/* `fitting_cubes` takes six words with single spaces between them, which need not end a string. It
 * returns how many cubes fit. */
int main(void) {
    char *out = output, respaced[36] = "----- ----- ----- ----- ----- -----";
    for (const char *next = open_input(); (next = seek_record(next)) != NULL;) {
        const char *vision = next;
        if (is_plain(next)) {
            next += 35;
        } else {
            vision = respaced;
            for (int word = 0; word < 6; word++, next += 5) {
                next = skip_blanks(next);
                if (!is_word(next)) fail("six words of five capitals on one line");
                memcpy(respaced + 6 * word, next, 5);
            }
        }
        /* The cubes go straight to the output, where each string's end becomes a line end. */
        int count = fitting_cubes(vision, (char(*)[7])out);
        out[6] = out[13] = '\n';
        if (count == 0) memcpy(out, "Impossible\n", 11);
        out = make_room(out + (count == 0 ? 11 : 7 * count));
    }
    flush(out);
    return EXIT_SUCCESS;
}
