/* ---- Titles and comments before the first record ---- */

#define MAX_HEADINGS 8
#define MAX_HEADING 1024

#define LOWER "abcdefghijklmnopqrstuvwxyz"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

/* How many of a record's values `word` stands for. Each problem defines HAS_WORDS. */
static size_t values_in(const char *word) {
    size_t length = strlen(word), digits = 0;
    if (HAS_WORDS) return strspn(word, LOWER UPPER) == length && (length == 5 || length == 30) ? length / 5 : 0;
    for (size_t i = 0; i < length; i++) digits += word[i] >= '1' && word[i] <= '6';
    return strspn(word, LOWER UPPER DIGITS) == length && 2 * digits > length ? digits : 0;
}

/* Whether `word` is written like #N/A, #REF! or #NAME?. */
static int is_spreadsheet_error(const char *word) {
    return word[0] == '#' && strpbrk(word, "/!?") && strpbrk(word, UPPER) && !strpbrk(word, LOWER);
}

enum line { COMMENT, TITLE, DATA };

/* What the next `length` bytes are. They are judged by an outline in ASCII, with x for a letter of
 * another script and ~ for any other foreign character. */
static enum line classify(size_t length) {
    char outline[MAX_HEADING + 2], *words[MAX_HEADING], *end = outline;
    int is_ascii = 1, has_control = 0, has_letter = 0;
    for (size_t i = 0; i < length; i++) {
        int byte = peek(&input, i);
        if (byte == 0) return DATA;
        is_ascii &= byte < 0x80;
        if ((byte & 0xC0) == 0x80) continue;
        if (byte == '"' || separator(i) > 0) byte = ' ';
        else if ((byte >= 0xC3 && byte <= 0xD8) || (byte >= 0xE0 && byte <= 0xED && byte != 0xE2)) byte = 'x';
        else if (byte >= 0x80) byte = '~';
        has_control |= byte < ' ' || byte == 0x7F;
        has_letter |= strchr(LOWER UPPER, byte) != NULL;
        *end++ = (char)byte;
    }
    *end = '\0';

    size_t count = 0, values = 0, in_names = 0, others = 0, errors = 0;
    int has_three_equal = 0;
    for (char *word = strtok(outline, " "); word != NULL; word = strtok(NULL, " ")) {
        int equal = 1;
        for (size_t i = 0; i < count; i++) equal += strcmp(words[i], word) == 0;
        has_three_equal |= is_ascii && equal >= 3;
        in_names += count > 0 && values_in(words[count - 1]) == 0 && values_in(word) > 0;
        words[count++] = word;
        values += values_in(word);
        others += values_in(word) == 0;
        errors += is_spreadsheet_error(word);
    }
    int is_close = values - in_names >= (HAS_WORDS ? 3U : 4U) ||
                   (count == 6 && (values >= 3 || has_three_equal));
    if (count > 0 && is_spreadsheet_error(words[0]) && (is_close || errors == others)) return DATA;
    if (peek(&input, 0) == '#')
        return is_close && count == 6 && peek(&input, 1) != ' ' && values_in(words[0] + 1) == 0 ? DATA : COMMENT;
    return is_close || !has_letter || has_control ? DATA : TITLE;
}

static void skip_headings(void) {
    int headings = 0;
    do {
        size_t length = 0;
        skip_separators();
        while (length <= MAX_HEADING && !is_line_end(length)) length++;
        if (length > 0 && classify(length) == DATA) break;
        headings += length > 0;
        require(headings <= MAX_HEADINGS && length <= MAX_HEADING, "a record");
        input.start += length;
    } while (next_line());
    require(headings == 0 || seek_record(), "a record after the headings");
}

