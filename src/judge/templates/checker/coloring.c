/* A checker for NEERC's "Cube Coloring": any rotation is right, and two cubes in either order. */
#define UNIT "case"

#include "lookup/colorings.h"
#include "lookup/same_cube.h"
#include "checker/common.c"
static void read_vision(char vision[36]) {
    unsigned long seen[2] = {0, 0};
    for (int word = 0; word < 6; word++) {
        require(seek_value(), "six words on one line");
        for (int i = 0; i < 5; i++) {
            int byte = is_text() ? take_text() : 0, is_small = byte >= 'a';
            int letter = byte - (is_small ? 'a' : 'A');
            require(letter >= 0 && letter < 26 && is_text() == (i < 4), "five letters from A to Z");
            seen[is_small] |= 1UL << letter;
            vision[6 * word + i] = (char)('A' + letter);
        }
        if (word == 2) may_be_heading = 0; /* Three good words make it a vision. */
        vision[6 * word + 5] = word < 5 ? ' ' : '\0';
    }
    require((seen[0] & seen[1]) == 0, "each letter in only one case");
}

static void expect(struct side *side, unsigned long long number, char missing[][7], int count) {
    char expected[40] = "Impossible";
    for (int is_second = 0; next_token(side); is_second = 1) {
        int says_impossible = token_is(side, "Impossible");
        int is_cube = side->length == 6 && strspn(side->token, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == 6;
        if (count == 0 && says_impossible) return;
        if (is_cube && count > 0 && cubetab_same_cube(side->token, missing[0], "UFRBLD") == 1) {
            missing++;
        } else if (!is_cube || count < 2 || cubetab_same_cube(side->token, missing[1], "UFRBLD") != 1) {
            if (count > 0)
                snprintf(expected, sizeof expected, "a rotation of %.6s%s%.6s", missing[0],
                         count == 2 ? " or " : "", count == 2 ? missing[1] : "");
            reject(side, number, expected, is_cube || says_impossible);
            /* An answer with other letters belongs to the next case, so quoting it would mislead. */
            if (is_second && (side->length == 0 || says_impossible || (is_cube && strspn(side->token, missing[0]) < 6)))
                snprintf(side->message, sizeof side->message,
                         "case %llu has two cubes, and only one was given: %s is missing", number, expected);
        }
        if (--count == 0) return;
    }
}

static unsigned long long check(void) {
    unsigned long long number = 0;
    while (seek_record()) {
        char vision[36], cubes[2][7];
        read_vision(vision);
        int count = cubetab_colorings(vision, "UFRBLD", cubes);
        number++;
        for (struct side *side = sides; side < sides + side_count; side++)
            expect(side, number, cubes, count);
    }
    return number;
}
