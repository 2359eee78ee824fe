/* Checks that standard input has the exact format of Timus 1015. */
#include "lookup/die_class.h"
#include "validator/strict.c"
int main(void) {
    const char *count_rule = "a count from 1 to 100000, with no leading zero";
    long dice = take('1', '9', count_rule) - '0';
    while (peek() >= '0' && peek() <= '9') {
        dice = 10 * dice + take('0', '9', count_rule) - '0';
        require(dice <= 100000, count_rule);
    }
    take_line_end();
    for (; dice > 0; dice--) {
        int faces[6];
        for (int i = 0; i < 6; i++) {
            if (i > 0) take(' ', ' ', "a single space");
            faces[i] = take('1', '6', "a digit from 1 to 6") - '0';
        }
        require(cubetab_die_class(faces, "LRUFDB") != CUBETAB_INVALID, "each of 1 to 6 once");
        take_line_end();
    }
    require(peek() == EOF, "as many dice as the count says");
    return VALID;
}
