/* ---- The judge's call, and the verdict in that judge's format ---- */
#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum verdict { ACCEPTED, WRONG, MALFORMED, FAULT };
enum role { INPUT, OUTPUT, ANSWER, REPORT, FEEDBACK_DIRECTORY, ROLE_COUNT };

static const struct {
    const char *usage;
    enum role roles[4];
    int role_count, required;
    int ignores_more, output_may_be_missing, message_on_stdout, hides_mistakes;
    int exit_codes[4];
    const char *printed[4], *prefixes[4];
} protocol = {
#include "rows/protocol"
};

#define MAX_MESSAGE 200

static const char *paths[ROLE_COUNT];
static int wants_xml;

static void write_xml(FILE *file, enum verdict verdict, const char *message) {
    const char *outcomes[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
    const char *special = "&<>\"", *entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    fprintf(file, "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">",
            outcomes[verdict]);
    for (; *message != '\0'; message++) {
        const char *found = strchr(special, *message);
        if (found != NULL) fputs(entities[found - special], file);
        else fputc(*message, file);
    }
    fputs("</result>\n", file);
}

/* Returns 0 if the judge asked for a report that cannot be written. */
static int write_report(enum verdict verdict, const char *message) {
    char feedback[FILENAME_MAX];
    const char *path = paths[REPORT], *directory = paths[FEEDBACK_DIRECTORY];
    if (directory != NULL) {
        int length = snprintf(feedback, sizeof feedback, "%s/judgemessage.txt", directory);
        if (length < 0 || (size_t)length >= sizeof feedback) return 0;
        path = feedback;
    }
    if (path == NULL) return 1;
    FILE *file = fopen(path, "w");
    if (file == NULL) return 0;
    if (wants_xml) write_xml(file, verdict, message);
    else fprintf(file, "%s\n", message);
    return fclose(file) == 0;
}

static void write_message(FILE *file, enum verdict verdict, const char *message) {
    const char *prefix = protocol.prefixes[verdict];
    if (protocol.hides_mistakes && (verdict == WRONG || verdict == MALFORMED)) message = "";
    fprintf(file, "%s%.*s\n", prefix, MAX_MESSAGE - 1 - (int)strlen(prefix), message);
}

/* Announces the verdict and exits. */
static void finish(enum verdict verdict, const char *format, ...) {
    char text[MAX_MESSAGE];
    const char *message = text;
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    for (char *c = text; *c != '\0'; c++)
        if (*c < ' ' || *c > '~') *c = '?';

    if (!write_report(verdict, message)) {
        verdict = FAULT;
        message = "cannot write the report";
    }
    if (protocol.message_on_stdout) write_message(stdout, verdict, message);
    else fputs(protocol.printed[verdict], stdout);
    if (fflush(stdout) == EOF || ferror(stdout)) {
        verdict = FAULT;
        write_message(stderr, verdict, "cannot write the verdict");
    } else if (!protocol.message_on_stdout) {
        write_message(stderr, verdict, message);
    }
    exit(protocol.exit_codes[verdict]);
}

/* Whether `argument` is `name`, alone or followed by `=` and a value. */
static int is_option(const char *argument, const char *name) {
    return strcspn(argument, "=") == strlen(name) && strncmp(argument, name, strlen(name)) == 0;
}

/* Whether writing `report` would lose what `path` holds. Windows gives files no numbers. */
static int would_replace(const char *report, const char *path) {
    struct stat a, b;
    if (stat(report, &a) != 0 || stat(path, &b) != 0 || a.st_size == 0) return 0;
    return a.st_ino == 0 ? strcmp(report, path) == 0 : a.st_ino == b.st_ino && a.st_dev == b.st_dev;
}

static void read_call(int argc, char **argv) {
    int count = 0, on_stdin = 1, is_right = 1, reads_options = 1;
    for (int i = 0; i < protocol.role_count; i++) on_stdin -= protocol.roles[i] == OUTPUT;
    for (int i = 1; i < argc; i++) {
        const char *argument = argv[i];
        if (reads_options && strcmp(argument, "--") == 0) {
            reads_options = 0;
        } else if (reads_options &&
                   (is_option(argument, "--testset") || is_option(argument, "--group"))) {
            i += strchr(argument, '=') == NULL;
        } else if (count < protocol.role_count) {
            paths[protocol.roles[count++]] = argument;
            on_stdin += strcmp(argument, "-") == 0;
            is_right &= argument[0] != '-' || argument[1] == '\0';
        } else if (paths[REPORT] != NULL && !wants_xml &&
                   (strcmp(argument, "-appes") == 0 || strcmp(argument, "-APPES") == 0)) {
            wants_xml = 1;
        } else {
            is_right &= protocol.ignores_more;
        }
    }
    if (!is_right || count < protocol.required || on_stdin > 1) {
        paths[REPORT] = paths[FEEDBACK_DIRECTORY] = NULL;
        finish(FAULT, "wrong call: expected %s", protocol.usage);
    }
    for (int role = INPUT; role <= ANSWER && paths[REPORT] != NULL; role++) {
        if (!would_replace(paths[REPORT], paths[role])) continue;
        paths[REPORT] = NULL;
        finish(FAULT, "wrong call: the report would replace %s, which the call reads", paths[role]);
    }
}
