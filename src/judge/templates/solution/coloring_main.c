#include "solution/io.c"
static inline int is_capital(char c) { return c >= 'A' && c <= 'Z'; }

static inline int is_word(const char *c) {
    return is_capital(c[0]) && is_capital(c[1]) && is_capital(c[2]) && is_capital(c[3]) &&
           is_capital(c[4]) && is_space(c[5]);
}

/* `fitting_cubes` takes six words with single spaces between them, and returns how many cubes fit. */
int main(void) {
    char *out = output, vision[36] = "----- ----- ----- ----- ----- -----", cubes[2][7];
    for (const char *next = open_input(); (next = seek_record(next)) != NULL;) {
        for (int word = 0; word < 6; word++, next += 5) {
            next = skip_blanks(next);
            if (!is_word(next)) fail("six words of five capitals on one line");
            memcpy(vision + 6 * word, next, 5);
        }
        int count = fitting_cubes(vision, cubes);
        if (count == 0) {
            memcpy(out, "Impossible\n", 11);
            out += 11;
        }
        for (int cube = 0; cube < count; cube++, out += 7) {
            memcpy(out, cubes[cube], 6);
            out[6] = '\n';
        }
        out = make_room(out);
    }
    flush(out);
    return EXIT_SUCCESS;
}
