/* ---- Files, with look-ahead ---- */

struct stream {
    FILE *file; /* NULL reads as empty. */
    size_t start, end;
    unsigned char bytes[1 << 16];
};

static void open_stream(struct stream *stream, enum role role, int may_be_missing) {
    const char *path = paths[role];
    if (path == NULL && role == ANSWER) return;
    stream->file = path == NULL || strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (stream->file == NULL && !(may_be_missing && errno == ENOENT))
        finish(FAULT, "cannot open %s: %s", path, strerror(errno));
}

static int peek(struct stream *stream) {
    if (stream->start == stream->end && stream->file != NULL) {
        stream->start = 0;
        stream->end = fread(stream->bytes, 1, sizeof stream->bytes, stream->file);
        if (ferror(stream->file)) finish(FAULT, "cannot read: %s", strerror(errno));
    }
    return stream->start < stream->end ? stream->bytes[stream->start] : EOF;
}

static int take(struct stream *stream) {
    int byte = peek(stream);
    stream->start += byte != EOF;
    return byte;
}

/* Consumes a byte-order mark, if the stream starts with it. */
static int skip_mark(struct stream *stream, const char *mark) {
    size_t length = strlen(mark);
    if (peek(stream) == EOF || stream->end < length || memcmp(stream->bytes, mark, length) != 0)
        return 0;
    stream->start = length;
    return 1;
}

#define UTF8_MARK "\xEF\xBB\xBF"

