/* A checker for NEERC's "Cube Coloring": any rotation is right, and two cubes in either order. */
#define UNIT "case"

#include "lookup/colorings.h"
#include "lookup/same_cube.h"
#include "checker/common.c"
/* Records are letters too, so prose must also differ in its case and its words' lengths. */
static int could_be_record(const struct outline *outline) {
    const char *first = outline->words[0];
    int has_lower_case = 0, has_telling_word = 0, of_five = 0, of_about_five = 0;
    for (int i = 0; i < outline->count; i++) {
        size_t length = strlen(outline->words[i]);
        has_lower_case |= count_of(outline->words[i], LOWER) > 0;
        has_telling_word |= length >= 25 || (length == 5 && strspn(outline->words[i], UPPER) == 5);
        of_five += length == 5;
        of_about_five += length >= 4 && length <= 6;
    }
    return !has_lower_case || (strlen(first) == 5 && !is_capitalized(first)) || of_five >= 3 ||
           has_telling_word ||
           (of_about_five >= 3 && of_about_five == outline->count &&
            !is_capitalized(outline->words[1]));
}

static void read_vision(char vision[36]) {
    unsigned long seen[2] = {0, 0};
    for (int word = 0; word < 6; word++) {
        require(seek_value() && strcspn(cursor, " ") == 5, "six words of five letters");
        for (int i = 0; i < 5; i++, cursor++) {
            int is_small = *cursor >= 'a', letter = *cursor - (is_small ? 'a' : 'A');
            require(letter >= 0 && letter < 26, "letters from A to Z");
            seen[is_small] |= 1UL << letter;
            vision[6 * word + i] = (char)('A' + letter);
        }
        vision[6 * word + 5] = word < 5 ? ' ' : '\0';
    }
    require((seen[0] & seen[1]) == 0, "each letter in only one case");
}

static void expect(struct side *side, unsigned long long number, char due[][7], int count) {
    char expected[40] = "Impossible";
    while (next_token(side)) {
        int says_impossible = token_is(side, "Impossible");
        int is_cube = side->length == 6 && strspn(side->token, UPPER) == 6;
        if (count == 0 && says_impossible) return;
        if (is_cube && count > 0 && cubetab_same_cube(side->token, due[0], "UFRBLD") == 1) {
            due++;
        } else if (!is_cube || count < 2 || cubetab_same_cube(side->token, due[1], "UFRBLD") != 1) {
            if (count > 0)
                snprintf(expected, sizeof expected, "a rotation of %.6s%s%.6s", due[0],
                         count == 2 ? " or " : "", count == 2 ? due[1] : "");
            reject(side, number, expected, is_cube || says_impossible);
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
