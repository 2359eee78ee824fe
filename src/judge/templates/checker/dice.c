/* Prose is mostly letters, does not begin with a digit, and has no die hidden in it. */
static int could_be_record(const struct outline *outline) {
    const char *first = outline->words[0];
    size_t digits = 0, letters = 0, faces = 0;
    for (int i = 0; i < outline->count; i++) {
        const char *word = outline->words[i];
        int is_name = word[1] != '\0' && strcspn(word, DIGITS) + 1 >= strlen(word);
        digits += count_of(word, DIGITS);
        letters += count_of(word, LOWER UPPER);
        faces += is_name ? 0 : count_of(word, "123456");
    }
    return digits >= letters || strspn(first, DIGITS) > 0 || faces >= (outline->count == 6 ? 1U : 4U) ||
           (outline->count == 1 && strlen(first) == 6 && !is_capitalized(first));
}

