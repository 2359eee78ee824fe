/* ---- The input's values, read as `cubetab solve` reads them ---- */

/* The unread part of the line, in which only spaces separate. */
static const char *cursor = "";

static void simplify_separators(void) {
    int is_quoted = 0, after_text = 0;
    for (char *c = line; *c != '\0'; c++) {
        size_t blank = separator(c);
        if (*c == '"') {
            int before_text = c[1] != '\0' && separator(c + 1) == 0;
            require(is_quoted ? !before_text : !after_text, "quotes around whole values");
            is_quoted = !is_quoted;
            blank = 1;
        }
        memset(c, ' ', blank);
        after_text = blank == 0;
    }
    require(!is_quoted, "a second double quote");
}

/* Moves to the next value on this line; returns 0 at the line's end. */
static int seek_value(void) {
    while (*cursor == ' ') cursor++;
    return *cursor != '\0';
}

/* Moves to the next value on any line; returns 0 at the end of the input. */
static int seek_record(void) {
    static int headings, is_past_headings, has_records;
    while (!seek_value()) {
        cursor = "";
        if (!read_line()) {
            require(has_records || headings == 0, "a record after the headings");
            return 0;
        }
        const char *text = line;
        while (separator(text) > 0) text += separator(text);
        if (!is_past_headings && (*text == '#' ? !is_spreadsheet_error(text + 1) : is_prose(text))) {
            require(++headings <= MAX_HEADINGS && strlen(text) <= MAX_HEADING, "a record");
            continue;
        }
        is_past_headings |= *text != '\0';
        simplify_separators();
        cursor = line;
    }
    return has_records = 1;
}

