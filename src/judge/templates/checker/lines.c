/* ---- The input's lines, as UTF-8 ---- */

static struct stream input;
static enum { UTF8, UTF16_LITTLE, UTF16_BIG } encoding;
static char *line;
static size_t line_length, line_capacity;
static unsigned long long line_number;

static void require(int holds, const char *expected) {
    if (!holds) finish(FAULT, "the input: line %llu: expected %s", line_number, expected);
}

static void append(char **bytes, size_t *length, size_t *capacity, long byte) {
    if (*length == *capacity) {
        *capacity += *capacity / 4 + 4096;
        *bytes = (char *)realloc(*bytes, *capacity);
        if (*bytes == NULL) finish(FAULT, "out of memory");
    }
    (*bytes)[(*length)++] = (char)byte;
}

static long take_unit(void) {
    int first = take(&input);
    if (first == EOF || encoding == UTF8) return first;
    int second = take(&input);
    require(second != EOF, "whole UTF-16");
    return encoding == UTF16_BIG ? first * 256L + second : second * 256L + first;
}

static void append_character(long code) {
    int more = encoding == UTF8 ? 0 : (code >= 0x80) + (code >= 0x800);
    if (code >= 0xD800 && code < 0xE000) {
        long low = take_unit();
        require(code < 0xDC00 && low >= 0xDC00 && low < 0xE000, "whole UTF-16");
        code = 0x10000 + (code - 0xD800) * 0x400 + (low - 0xDC00);
        more = 3;
    }
    const long lead[] = {0, 0xC0, 0xE0, 0xF0};
    append(&line, &line_length, &line_capacity, lead[more] | code >> 6 * more);
    while (more-- > 0) append(&line, &line_length, &line_capacity, 0x80 | (code >> 6 * more & 63));
}

/* Returns 0 at the end of the input. */
static int read_line(void) {
    static long last;
    if (line_number == 0 && !skip_mark(&input, UTF8_MARK))
        encoding = skip_mark(&input, "\xFF\xFE") ? UTF16_LITTLE
                   : skip_mark(&input, "\xFE\xFF") ? UTF16_BIG : UTF8;
    long code = take_unit();
    if (code == '\n' && last == '\r') code = take_unit();
    line_number++;
    line_length = 0;
    for (; code != EOF && code != '\n' && code != '\r'; code = take_unit()) {
        require(code != 0, "text");
        if (code != 0x1A || peek(&input) != EOF) append_character(code);
    }
    last = code;
    append(&line, &line_length, &line_capacity, '\0');
    return code != EOF || line_length > 1;
}

/* The length of the separator at `text`, or 0. */
static size_t separator(const char *text) {
    if (*text == ' ' || *text == '\t' || *text == ',' || *text == ';') return 1;
    if ((*text & 0x80) == 0) return 0;
    if (strncmp(text, "\xC2\xA0", 2) == 0) return 2;
    return strncmp(text, "\xE2\x80\xAF", 3) == 0 || strncmp(text, "\xE3\x80\x80", 3) == 0 ? 3 : 0;
}

