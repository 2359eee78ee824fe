#include "solution/io.c"
#define MAX_DICE 999999999

static const char *read_count(const char *next, uint32_t *count) {
    uint64_t number = 0;
    int digits = 0;
    for (next = seek_record(next); next != NULL && *next >= '0' && *next <= '9' && digits < 12; digits++)
        number = 10 * number + (unsigned)(*next++ - '0');
    if (digits == 0 || number > MAX_DICE || !is_space(*next)) fail("the number of dice");
    *count = (uint32_t)number;
    return next;
}

/* Reads a number from 1 to 6, as one less, and the blanks before it. */
static inline const char *read_face(const char *next, unsigned *number) {
    if (*next == ' ') next++;
    if (*next < '1') next = skip_blanks(next);
    *number = (unsigned)(*next - '1');
    if (*number > 5 || !is_space(next[1])) fail("six numbers from 1 to 6 on one line");
    return next + 1;
}

/* Writes two digits at a time, from the last. */
static inline char *print(char *out, char separator, uint32_t number) {
    static const char pairs[] =
        "00010203040506070809101112131415161718192021222324252627282930313233343536373839"
        "40414243444546474849505152535455565758596061626364656667686970717273747576777879"
        "8081828384858687888990919293949596979899";
    char *end = out + 2;
    for (uint32_t power = 10; power <= number; power *= 10) end++;
    char *digit = end;
    for (; number >= 10; number /= 100) memcpy(digit -= 2, pairs + 2 * (number % 100), 2);
    if (digit > out + 1) out[1] = (char)('0' + number);
    *out = separator;
    return make_room(end);
}

/* `class_of` takes six numbers from 0 to 5, and returns a class below 30 or a negative number. */
int main(void) {
    uint32_t count, firsts[30], lasts[30] = {0}, groups = 0;
    const char *next = read_count(open_input(), &count);
    /* For each die, the next one of its class, or 0. */
    uint32_t *successors = (uint32_t *)calloc((size_t)count + 1, sizeof *successors);
    if (successors == NULL) fail_in_system("cannot hold the dice");

    for (uint32_t die = 1; die <= count; die++) {
        unsigned n[6];
        if ((next = seek_record(next)) == NULL) fail("as many dice as the count says");
        next = read_face(read_face(read_face(next, n), n + 1), n + 2);
        next = read_face(read_face(read_face(next, n + 3), n + 4), n + 5);
        int die_class = class_of(n);
        if (die_class < 0) fail("each of 1 to 6 once");
        if (lasts[die_class] == 0) firsts[groups++] = die;
        successors[lasts[die_class]] = die;
        lasts[die_class] = die;
    }
    if (seek_record(next) != NULL) fail("no more dice than the count says");

    char *out = output + sprintf(output, "%u", (unsigned)groups);
    for (uint32_t group = 0; group < groups; group++) {
        char separator = '\n';
        for (uint32_t die = firsts[group]; die != 0; die = successors[die], separator = ' ')
            out = print(out, separator, die);
    }
    *out++ = '\n';
    flush(out);
    free(successors);
    return EXIT_SUCCESS;
}
