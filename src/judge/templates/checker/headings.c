/* ---- Headings ---- */

#define MAX_HEADINGS 8
#define MAX_HEADING 1024

/* A line in ASCII, with x for a letter of another script and ? for any other foreign character. */
struct outline {
    char text[MAX_HEADING + 2];
    const char *words[MAX_HEADING];
    int count;
};

/* Each problem defines this. Such a line is never skipped. */
static int could_be_record(const struct outline *outline);

#define LOWER "abcdefghijklmnopqrstuvwxyz"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

static size_t count_of(const char *word, const char *characters) {
    size_t count = 0;
    for (; *word != '\0'; word++) count += strchr(characters, *word) != NULL;
    return count;
}

static int is_capitalized(const char *word) {
    return strspn(word, UPPER) == 1 && word[1 + strspn(word + 1, LOWER ":")] == '\0';
}

/* Whether a # before `text` makes a cell such as #N/A, where a value was lost. */
static int is_spreadsheet_error(const char *text) {
    const char *names[] = {"N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "SPILL!", "VALUE!"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strncmp(text, names[i], strlen(names[i])) == 0) return 1;
    return 0;
}

static int is_prose(const char *text) {
    static struct outline outline;
    size_t length = 0;
    int has_three_letters = 0, is_ascii = 1;
    for (size_t i = 0; i <= MAX_HEADING && text[i] != '\0'; i++) {
        int byte = (unsigned char)text[i];
        is_ascii &= byte < 0x80;
        if ((byte & 0xC0) == 0x80) continue;
        if (byte == '"' || separator(text + i) > 0) byte = ' ';
        else if ((byte >= 0xC3 && byte <= 0xD8) || (byte >= 0xE3 && byte <= 0xED))
            byte = i == 0 ? 'X' : 'x';
        else if (byte >= 0x80) byte = '?';
        if (byte < ' ' || byte == 0x7F) return 0;
        outline.text[length++] = (char)byte;
    }
    outline.text[length] = '\0';
    outline.count = 0;
    for (char *word = strtok(outline.text, " "); word != NULL; word = strtok(NULL, " ")) {
        outline.words[outline.count++] = word;
        has_three_letters |= count_of(word, LOWER UPPER) >= 3;
    }
    for (int i = 0; is_ascii && outline.count == 6 && i < 6; i++)
        for (int j = 0; j < i; j++)
            if (strcmp(outline.words[i], outline.words[j]) == 0) return 0;
    return has_three_letters && !could_be_record(&outline);
}

