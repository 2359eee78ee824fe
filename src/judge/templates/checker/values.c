/* ---- The input's values, read as `cubetab solve` reads them, but with no headings ---- */

#define MAX_QUOTED 24

static struct stream input;
static unsigned long long line_number = 1;
static int is_quoted, is_after_text, has_started, may_be_heading;

static void require(int holds, const char *expected) {
    if (holds) return;
    const char *hint = may_be_heading ? "; this checker takes no title, header or comment" : "";
    finish(FAULT, "the input: line %llu: expected %s%s", line_number, expected, hint);
}

/* The length of the separator that comes next, or 0. */
static size_t separator(void) {
    static const char *const wide[] = {
        "\xC2\xA0",     "\xE2\x80\xAF", "\xE3\x80\x80", BYTE_ORDER_MARK, /* Spaces. */
        "\xEF\xBC\x8C", "\xE3\x80\x81", "\xD8\x8C",                      /* Commas. */
        "\xEF\xBC\x9B", "\xD8\x9B",                                      /* Semicolons. */
    };
    int byte = peek(&input, 0);
    if (byte < 0x80) return byte == ' ' || byte == '\t' || byte == ',' || byte == ';';
    for (size_t i = 0; i < sizeof wide / sizeof *wide; i++)
        if (has(&input, wide[i])) return strlen(wide[i]);
    return 0;
}

static int is_line_end(void) {
    int byte = peek(&input, 0);
    return byte == EOF || byte == '\n' || byte == '\r' || (byte == 0x1A && peek(&input, 1) == EOF);
}

static int is_text(void) { return !is_line_end() && separator() == 0 && peek(&input, 0) != '"'; }

static int take_text(void) {
    is_after_text = 1;
    return input.bytes[input.start++];
}

static void skip_separators(void) {
    for (size_t length; (length = separator()) > 0; is_after_text = 0) input.start += length;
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
    require(!is_quoted || !is_line_end(), "a second double quote");
    return !is_line_end();
}

/* A heading has a # or a letter, and does not start with a digit, unless it numbers the columns. */
static int looks_like_heading(void) {
    int byte = peek(&input, 0);
    if (byte >= '0' && byte <= '9') return has(&input, "0,1,2,3,4,5");
    for (size_t i = 1; i <= 1024 && byte != EOF && byte != '\n' && byte != '\r'; byte = peek(&input, i++))
        if (byte == '#' || byte >= 0x80 || isalpha(byte)) return 1;
    return 0;
}

/* Moves to the next value on any line; returns 0 at the end of the input. */
static int seek_record(void) {
    may_be_heading = 0;
    while (!seek_value())
        if (!next_line()) return 0;
    may_be_heading = !has_started && looks_like_heading();
    has_started = 1;
    return 1;
}

