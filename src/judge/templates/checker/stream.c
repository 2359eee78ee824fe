/* ---- Files as UTF-8, with look-ahead ---- */

enum encoding { UTF8, UTF16_LITTLE, UTF16_BIG };

struct stream {
    FILE *file; /* NULL reads as empty. */
    enum encoding encoding;
    long surrogate; /* The first half of a UTF-16 pair, or 0. */
    size_t start, end;
    unsigned char bytes[1 << 16];
};

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define BROKEN_CHARACTER 0xFFFD

static void append(struct stream *stream, long code) {
    const long lead[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    stream->bytes[stream->end++] = (unsigned char)(lead[more] | code >> 6 * more);
    while (more-- > 0) stream->bytes[stream->end++] = (unsigned char)(0x80 | (code >> 6 * more & 63));
}

static void decode_utf16(struct stream *stream) {
    while (stream->end + 8 <= sizeof stream->bytes) {
        long first = getc(stream->file), second = getc(stream->file), high = stream->surrogate;
        stream->surrogate = 0;
        if (second == EOF) {
            if (first != EOF || high != 0) append(stream, BROKEN_CHARACTER);
            return;
        }
        long unit = stream->encoding == UTF16_BIG ? first * 256 + second : second * 256 + first;
        int is_low = unit >= 0xDC00 && unit < 0xE000;
        if (high != 0 && !is_low) append(stream, BROKEN_CHARACTER);
        if (unit >= 0xD800 && unit < 0xDC00) stream->surrogate = unit;
        else if (!is_low) append(stream, unit);
        else append(stream, high == 0 ? BROKEN_CHARACTER : 0x10000 + high % 0x400 * 0x400 + unit % 0x400);
    }
}

static void refill(struct stream *stream) {
    if (stream->file == NULL) return;
    stream->end -= stream->start;
    memmove(stream->bytes, stream->bytes + stream->start, stream->end);
    stream->start = 0;
    if (stream->encoding != UTF8) decode_utf16(stream);
    else stream->end += fread(stream->bytes + stream->end, 1, sizeof stream->bytes - stream->end, stream->file);
    if (ferror(stream->file)) finish(FAULT, "cannot read: %s", strerror(errno));
}

/* The byte `ahead` places on, or EOF. */
static inline int peek(struct stream *stream, size_t ahead) {
    if (stream->start + ahead >= stream->end) refill(stream);
    return stream->start + ahead < stream->end ? stream->bytes[stream->start + ahead] : EOF;
}

static int has(struct stream *stream, const char *text) {
    for (size_t i = 0; text[i] != '\0'; i++)
        if (peek(stream, i) != (unsigned char)text[i]) return 0;
    return 1;
}

static void open_stream(struct stream *stream, enum role role, int may_be_missing) {
    const char *path = paths[role];
    if (path == NULL && role == ANSWER) return;
    stream->file = path == NULL || strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (stream->file == NULL && may_be_missing && errno == ENOENT) return;
    if (stream->file == NULL) finish(FAULT, "cannot open %s: %s", path, strerror(errno));

    stream->end = fread(stream->bytes, 1, 2, stream->file);
    if (stream->end == 2 && has(stream, "\xFF\xFE")) stream->encoding = UTF16_LITTLE;
    if (stream->end == 2 && has(stream, "\xFE\xFF")) stream->encoding = UTF16_BIG;
    if (stream->encoding != UTF8) stream->end = 0;
    if (has(stream, BYTE_ORDER_MARK)) stream->start += 3;
}

