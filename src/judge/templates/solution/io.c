/* ---- Input and output, in blocks ---- */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLOCK (1 << 15)
/* The longest record with its padding. This much is always buffered at a record's start. */
#define LOOK_AHEAD 1024

/* Zeros follow the text, so scanning stops there. A whole record may be loaded from its end. */
static char input[BLOCK + 48], *input_end = input;
static int has_input_ended;
static unsigned long line = 1;
static char output[BLOCK + 32];

static void fail(const char *expected) {
    fprintf(stderr, "line %lu: expected %s\n", line, expected);
    exit(EXIT_FAILURE);
}

static void fail_in_system(const char *action) {
    perror(action);
    exit(EXIT_FAILURE);
}

/* Keeps the text from `next` on, and reads more. Returns the new place of `next`. */
static const char *refill(const char *next) {
    size_t length = (size_t)(input_end - next);
    memmove(input, next, length);
    length += fread(input + length, 1, BLOCK - length, stdin);
    if (ferror(stdin)) fail_in_system("cannot read");
    if (length < BLOCK) {
        /* Drop a final Ctrl-Z, and add a final line end. */
        if (length > 0 && input[length - 1] == 0x1A) length--;
        input[length++] = '\n';
        has_input_ended = 1;
    }
    input_end = input + length;
    memset(input_end, 0, 8);
    return input;
}

/* The start of the text, after a byte-order mark if there is one. */
static const char *open_input(void) {
    /* The blocks here are the only buffers needed. */
    setvbuf(stdin, NULL, _IONBF, 0);
    setvbuf(stdout, NULL, _IONBF, 0);
    refill(input);
    return memcmp(input, "\xEF\xBB\xBF", 3) == 0 ? input + 3 : input;
}

static inline int is_blank(char c) { return c == ' ' || c == '\t'; }
static inline int is_space(char c) { return is_blank(c) || c == '\n' || c == '\r'; }

static inline const char *skip_blanks(const char *next) {
    while (is_blank(*next)) next++;
    return next;
}

/* The start of the next record, or NULL at the end of the input. */
static inline const char *seek_record(const char *next) {
    for (;; next++) {
        if (input_end - next < LOOK_AHEAD) {
            if (!has_input_ended) next = refill(next);
            if (next == input_end) return NULL;
        }
        if (*next == '\n') line++;
        else if (*next > ' ' || !is_space(*next)) return next;
    }
}

/* Writes the output up to `end`, and returns its start. */
static char *flush(const char *end) {
    size_t length = (size_t)(end - output);
    if (fwrite(output, 1, length, stdout) != length) fail_in_system("cannot write");
    return output;
}

/* Where to go on writing, with room for 32 bytes. */
static inline char *make_room(char *end) { return end < output + BLOCK ? end : flush(end); }

/* ---- The problem ---- */

