/* A checker for Timus 1015: which dice are the same? */
#define UNIT "line"

#include "lookup/die_class.h"
#include "checker/common.c"
/* The dice's classes, in a list of blocks: some judges' sandboxes forbid what `realloc` does. */
static struct block {
    char classes[1 << 14];
    size_t count;
    struct block *next;
} first_block, *last_block = &first_block;

/* The classes that occur, in the order of their first dice. */
static char order[30];
static unsigned groups;
static unsigned long long dice;

static void add_die(const int faces[6]) {
    int die_class = cubetab_die_class(faces, "LRUFDB");
    require(die_class != CUBETAB_INVALID, "each of 1 to 6 once");
    if (last_block->count == sizeof last_block->classes) {
        last_block->next = (struct block *)calloc(1, sizeof *last_block);
        last_block = last_block->next;
        if (last_block == NULL) finish(FAULT, "out of memory");
    }
    last_block->classes[last_block->count++] = (char)die_class;
    if (memchr(order, die_class, groups) == NULL) order[groups++] = (char)die_class;
    dice++;
}

static unsigned long long read_number(unsigned long long most, const char *expected) {
    unsigned long long number = 0;
    require(seek_value(), expected);
    for (int length = 1; is_text(); length++) {
        unsigned digit = (unsigned)(take_text() - '0');
        number = 10 * number + digit;
        require(digit < 10 && number <= most && length <= MAX_QUOTED, expected);
    }
    return number;
}

static int read_face(void) { return (int)read_number(6, "six numbers from 1 to 6"); }

/* A first line of exactly six numbers is a die, and then there is no count. */
static void read_dice(void) {
    int faces[7], found = 1;
    require(seek_record(), "the number of dice");
    unsigned long long count = read_number(4000000000ULL, "the number of dice");
    faces[0] = count <= 6 ? (int)count : 0;
    while (found < 7 && seek_value()) faces[found++] = read_face();
    require(found == 1 || found >= 6, "six numbers from 1 to 6");
    if (found >= 6) add_die(faces + found - 6);
    while ((found == 6 || dice <= count) && seek_record()) {
        for (int i = 0; i < 6; i++) faces[i] = read_face();
        add_die(faces);
    }
    require(found == 6 || dice == count, "as many dice as the count says");
}

static void expect(unsigned long long place, unsigned long long number, int starts_line) {
    char digits[24], expected[48];
    snprintf(digits, sizeof digits, "%llu", number);
    for (struct side *side = sides; side < sides + side_count; side++) {
        if (!next_token(side) || (token_is(side, digits) && side->starts_line == starts_line))
            continue;
        int is_number = side->length >= 1 && side->length <= 18 &&
                        strspn(side->token, "0123456789") == side->length &&
                        (side->token[0] != '0' || side->length == 1);
        snprintf(expected, sizeof expected, "%s %s", digits,
                 starts_line ? "to start the line" : "on the same line");
        reject(side, place, expected, is_number);
        if (token_is(side, digits))
            strcat(side->message, starts_line ? " on the line before" : " at the start of the next line");
    }
}

static unsigned long long check(void) {
    read_dice();
    expect(1, groups, 1);
    for (unsigned group = 0; group < groups; group++) {
        unsigned long long number = 1;
        int starts_line = 1;
        for (const struct block *block = &first_block; block != NULL; block = block->next)
            for (size_t i = 0; i < block->count; i++, number++) {
                if (block->classes[i] != order[group]) continue;
                expect(group + 2, number, starts_line);
                starts_line = 0;
            }
    }
    return groups + 1;
}
