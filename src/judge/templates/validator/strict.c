#include <stdio.h>
#include <stdlib.h>

enum exit_code {
#include "rows/protocol"
};

static long line = 1, column = 1;

static int peek(void) {
    int byte = getchar();
    return byte == EOF ? EOF : ungetc(byte, stdin);
}

static void require(int holds, const char *rule) {
    if (holds) return;
    fprintf(stderr, "%ld:%ld: expected %s\n", line, column, rule);
    exit(INVALID);
}

static int take(int lowest, int highest, const char *rule) {
    int byte = getchar();
    require(byte >= lowest && byte <= highest, rule);
    column++;
    return byte;
}

static void take_line_end(void) {
    take('\n', '\n', "a line feed to end the line");
    line++;
    column = 1;
}

