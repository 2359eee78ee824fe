#include "solution/io.c"
/* `handedness` takes six digits, and returns 1 for left, 2 for right and anything else for neither. */
int main(void) {
    static const char answers[3][8] = {"", "left\n", "right\n"};
    char *out = output, digits[6];
    for (const char *next = open_input(); (next = seek_record(next)) != NULL;) {
        int hand = handedness(next);
        if (hand == 1 || hand == 2) {
            next += 6;
        } else {
            /* There may be spaces between the digits. */
            for (int i = 0; i < 6; i++) {
                next = skip_blanks(next);
                digits[i] = *next++;
            }
            hand = handedness(digits);
            if (hand != 1 && hand != 2) fail("the six digits of a standard die");
        }
        memcpy(out, answers[hand], 8);
        out = make_room(out + 4 + hand);
    }
    flush(out);
    return EXIT_SUCCESS;
}
