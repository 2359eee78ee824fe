/* ---- The input's values, read as `cubetab solve` reads them ---- */

#define MAX_QUOTED 24

static struct stream input;
static unsigned long long line_number = 1;
static int is_quoted, is_after_text;

static void require(int holds, const char *expected) {
    if (!holds) finish(FAULT, "the input: line %llu: expected %s", line_number, expected);
}

/* The length of the separator that is `ahead` bytes on, or 0. */
static size_t separator(size_t ahead) {
    static const char *const wide[] = {
        "\xC2\xA0",     "\xE2\x80\xAF", "\xE3\x80\x80", BYTE_ORDER_MARK, /* Spaces. */
        "\xEF\xBC\x8C", "\xE3\x80\x81", "\xD8\x8C",                      /* Commas. */
        "\xEF\xBC\x9B", "\xD8\x9B",                                      /* Semicolons. */
    };
    int byte = peek(&input, ahead);
    if (byte < 0x80) return byte == ' ' || byte == '\t' || byte == ',' || byte == ';';
    for (size_t i = 0; i < sizeof wide / sizeof *wide; i++)
        if (has(&input, ahead, wide[i])) return strlen(wide[i]);
    return 0;
}

static int is_line_end(size_t ahead) {
    int byte = peek(&input, ahead);
    return byte == EOF || byte == '\n' || byte == '\r' || (byte == 0x1A && peek(&input, ahead + 1) == EOF);
}

static int is_text(void) { return !is_line_end(0) && separator(0) == 0 && peek(&input, 0) != '"'; }

static int take_text(void) {
    is_after_text = 1;
    return input.bytes[input.start++];
}

static void skip_separators(void) {
    for (size_t length; (length = separator(0)) > 0; is_after_text = 0) input.start += length;
}

/* Consumes a line end; returns 0 at the end of the input. */
static int next_line(void) {
    int byte = peek(&input, 0);
    if (byte != '\n' && byte != '\r') return 0;
    line_number += byte == '\n' || peek(&input, 1) != '\n';
    input.start++;
    is_after_text = 0;
    return 1;
}

/* Moves to the next value on this line; returns 0 at the line's end. */
static int seek_value(void) {
    for (skip_separators(); peek(&input, 0) == '"'; skip_separators()) {
        input.start++;
        require(is_quoted ? !is_text() && peek(&input, 0) != '"' : !is_after_text, "quotes around whole values");
        is_quoted = !is_quoted;
        is_after_text = 0;
    }
    require(!is_quoted || !is_line_end(0), "a second double quote");
    return !is_line_end(0);
}

/* Moves to the next value on any line; returns 0 at the end of the input. */
static int seek_record(void) {
    while (!seek_value())
        if (!next_line()) return 0;
    return 1;
}

