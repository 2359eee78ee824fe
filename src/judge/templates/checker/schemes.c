/* A checker for Timus 1015: which dice are the same? */
#define UNIT "line"

#include "lookup/die_class.h"
#include "checker/common.c"
#include "checker/dice.c"
#include "solution/first_seen.c"
static unsigned long long read_number(unsigned long long most, const char *expected) {
    unsigned long long number = 0;
    require(seek_value() && strcspn(cursor, " ") <= MAX_QUOTED, expected);
    for (; *cursor != ' ' && *cursor != '\0'; cursor++) {
        number = 10 * number + (unsigned)(*cursor - '0');
        require(*cursor >= '0' && *cursor <= '9' && number <= most, expected);
    }
    return number;
}

static size_t values_on_line(void) {
    size_t count = 0;
    for (const char *c = cursor; *c != '\0'; c++) count += *c != ' ' && (c[1] == ' ' || !c[1]);
    return count;
}

static void expect(unsigned long long place, unsigned long long number, int starts_line) {
    char digits[24], expected[48];
    snprintf(digits, sizeof digits, "%llu", number);
    for (struct side *side = sides; side < sides + side_count; side++) {
        if (!next_token(side) || (token_is(side, digits) && side->starts_line == starts_line))
            continue;
        int is_number = side->length >= 1 && side->length <= 18 &&
                        strspn(side->token, DIGITS) == side->length &&
                        (side->token[0] != '0' || side->length == 1);
        snprintf(expected, sizeof expected, "%s %s", digits,
                 starts_line ? "to start the line" : "on the same line");
        reject(side, place, expected, is_number);
    }
}

static unsigned long long check(void) {
    static char *classes;
    char order[30] = {0};
    size_t dice = 0, capacity = 0;
    require(seek_record(), "the number of dice");
    int has_count = values_on_line() != 6;
    unsigned long long count = has_count ? read_number(4000000000ULL, "the number of dice") : 0;
    while (seek_record()) {
        int faces[6];
        for (int i = 0; i < 6; i++) faces[i] = (int)read_number(6, "six numbers from 1 to 6");
        int die_class = cubetab_die_class(faces, "LRUFDB");
        require(die_class != CUBETAB_INVALID, "each of 1 to 6 once");
        append(&classes, &dice, &capacity, die_class);
    }
    require(!has_count || count == dice, "as many dice as the count says");

    unsigned groups = (unsigned)first_seen(classes, dice, order);
    expect(1, groups, 1);
    for (unsigned group = 0; group < groups; group++) {
        int starts_line = 1;
        for (size_t die = 0; die < dice; die++) {
            if (classes[die] != order[group]) continue;
            expect(group + 2, die + 1, starts_line);
            starts_line = 0;
        }
    }
    return groups + 1;
}
