/* ---- The contestant's output and the jury's answer, judged alike ---- */

/* The output, and the answer if there is one. */
static struct side {
    struct stream stream;
    /* The last token: empty at the end, and cut just past MAX_QUOTED bytes. */
    char token[MAX_QUOTED + 2];
    size_t length;
    int starts_line;
    enum verdict verdict;
    char message[MAX_MESSAGE];
} sides[2];
static int side_count = 1;

/* Each problem defines this. It returns how many cases or lines (its UNIT) it expected. */
static unsigned long long check(void);

static int is_whitespace(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

static int skip_whitespace(struct stream *stream) {
    int has_line_end = 0;
    for (int byte; is_whitespace(byte = peek(stream, 0)); stream->start++)
        has_line_end |= byte == '\n' || byte == '\r';
    return has_line_end;
}

/* Returns 0, and reads nothing, if `side` has been rejected. */
static int next_token(struct side *side) {
    struct stream *stream = &side->stream;
    if (side->verdict != ACCEPTED) return 0;
    side->starts_line = skip_whitespace(stream) || side->length == 0;
    side->length = 0;
    while (side->length <= MAX_QUOTED && peek(stream, 0) != EOF && !is_whitespace(peek(stream, 0)))
        side->token[side->length++] = (char)stream->bytes[stream->start++];
    side->token[side->length] = '\0';
    return 1;
}

static int token_is(const struct side *side, const char *text) {
    return side->length == strlen(text) && memcmp(side->token, text, side->length) == 0;
}

static void reject(struct side *side, unsigned long long number, const char *expected,
                   int is_well_formed) {
    char found[4 * MAX_QUOTED + 6] = "the end of the output", *end = found;
    for (size_t i = 0; i < side->length && i < MAX_QUOTED; i++) {
        int byte = (unsigned char)side->token[i];
        if (i == 0) *end++ = '"';
        if (byte == '"' || byte == '\'' || byte == '\\') *end++ = '\\';
        if (byte < ' ' || byte > '~') end += snprintf(end, 5, "\\x%02x", (unsigned)byte);
        else *end++ = (char)byte;
    }
    if (side->length > 0) strcpy(end, side->length > MAX_QUOTED ? "\"..." : "\"");
    side->verdict = is_well_formed ? WRONG : MALFORMED;
    snprintf(side->message, sizeof side->message, UNIT " %llu: expected %.50s, found %s", number,
             expected, found);
}

int main(int argc, char **argv) {
    struct side *output = &sides[0], *answer = &sides[1];
    read_call(argc, argv);
    open_stream(&input, INPUT, 0);
    open_stream(&output->stream, OUTPUT, protocol.output_may_be_missing);
    open_stream(&answer->stream, ANSWER, 1);
    skip_whitespace(&answer->stream);
    side_count += peek(&answer->stream, 0) != EOF;

    unsigned long long count = check();
    for (struct side *side = sides; side < sides + side_count; side++)
        if (next_token(side) && !token_is(side, ""))
            reject(side, count + 1, "the end of the output", 0);
    if (answer->verdict != ACCEPTED && protocol.hides_mistakes) finish(FAULT, "the jury's answer is wrong");
    if (answer->verdict != ACCEPTED) finish(FAULT, "the jury's answer: %s", answer->message);
    if (output->verdict != ACCEPTED)
        finish(output->verdict, "%s", output->stream.file == NULL ? "there is no output file" : output->message);
    finish(ACCEPTED, "%llu " UNIT "%s", count, count == 1 ? "" : "s");
    return 0;
}

