/* ---- Titles and comments before the first record ---- */

#define MAX_HEADINGS 8
#define MAX_HEADING 1024

#define LOWER "abcdefghijklmnopqrstuvwxyz"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"
#define FACES "123456"

/* How many of a record's values `word` stands for. Each problem defines HAS_WORDS. */
static size_t values_in(const char *word) {
    size_t length = strlen(word), digits = 0, in_capitals = 0;
    int has_long_run = 0;
    for (const char *c = word; *c != '\0'; c++) {
        int starts_part = c == word || strchr(LOWER UPPER DIGITS, c[-1]) == NULL;
        in_capitals += starts_part && strspn(c, UPPER) == 5 && strspn(c, LOWER UPPER DIGITS) == 5;
        digits += strchr(FACES, *c) != NULL;
        has_long_run |= strspn(c, FACES) >= 5;
    }
    if (HAS_WORDS)
        return strspn(word, LOWER UPPER) == length && length % 5 == 0 ? length / 5 - (length > 5) : in_capitals;
    if (has_long_run || (strspn(word, LOWER UPPER DIGITS) == length && 2 * digits > length)) return digits;
    return strspn(word, FACES) > 0;
}

static int is_spreadsheet_error(const char *word) {
    const char *errors[] = {"#N/A",  "#CALC!", "#DIV/0!", "#ERROR!", "#NAME?", "#NULL!",
                            "#NUM!", "#REF!",  "#SPILL!", "#VALUE!", "#NV",    "#WERT!"};
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++)
        if (strcmp(word, errors[i]) == 0) return 1;
    return 0;
}

enum line { COMMENT, TITLE, DATA };

/* What the next `length` bytes are. They are judged by a skeleton in ASCII, with x for a letter of
 * another script and ~ for any other foreign character. */
static enum line classify(size_t length) {
    char skeleton[MAX_HEADING + 2], *words[MAX_HEADING], *end = skeleton;
    int has_ascii_words = 1, has_control = 0, has_letter = 0;
    for (size_t i = 0; i < length; i++) {
        int byte = peek(&input, i);
        if (byte == 0) return DATA;
        if (separator(i) > 0) {
            i += separator(i) - 1;
            byte = ' ';
        }
        has_ascii_words &= byte < 0x80;
        if ((byte & 0xC0) == 0x80) continue;
        if (byte == '"') byte = ' ';
        else if ((byte >= 0xC3 && byte <= 0xD8) || (byte >= 0xE0 && byte <= 0xED && byte != 0xE2)) byte = 'x';
        else if (byte >= 0x80) byte = '~';
        has_control |= byte < ' ' || byte == 0x7F;
        has_letter |= strchr(LOWER UPPER, byte) != NULL;
        *end++ = (char)byte;
    }
    *end = '\0';

    size_t count = 0, values = 0, in_names = 0, cells = 0;
    int has_three_equal = 0, has_far_length = 0, is_numbered = 1;
    for (char *word = strtok(skeleton, " "); word != NULL; word = strtok(NULL, " ")) {
        int equal = 1, letters = 0;
        for (const char *c = word; *c != '\0'; c++) letters += strchr(LOWER UPPER DIGITS, *c) != NULL;
        has_far_length |= letters < 3 || letters > 7;
        is_numbered &= (size_t)word[strlen(word) - 1] == '1' + count;
        for (size_t i = 0; i < count; i++) equal += strcmp(words[i], word) == 0;
        has_three_equal |= has_ascii_words && equal >= 3;
        in_names += count > 0 && values_in(words[count - 1]) == 0 && values_in(word) > 0;
        words[count++] = word;
        values += values_in(word);
        cells += values_in(word) > 0 || word[0] == '#';
    }
    if (count == 0 || is_spreadsheet_error(words[0])) return DATA;
    if (peek(&input, 0) == '#') {
        int has_lost_value = peek(&input, 1) != ' ' && values_in(words[0] + 1) == 0 && count == 6 && cells == 6;
        return has_lost_value ? DATA : COMMENT;
    }
    int has_enough = HAS_WORDS ? values - in_names >= 3 : values - in_names >= 4 || strspn(words[0], DIGITS) > 0;
    int is_row = count == 6 && (values >= 3 || has_three_equal || (HAS_WORDS && !has_far_length && !is_numbered));
    return has_letter && !has_control && !has_enough && !is_row ? TITLE : DATA;
}

/* Returns how many there were. */
static int skip_headings(void) {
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
    return headings;
}

