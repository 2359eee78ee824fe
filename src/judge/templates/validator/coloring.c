/* Checks that standard input has the exact format of "Cube Coloring". */
#include "validator/strict.c"
int main(void) {
    do {
        for (int word = 0; word < 6; word++) {
            if (word > 0) take(' ', ' ', "a single space");
            for (int i = 0; i < 5; i++) take('A', 'Z', "a capital letter");
        }
        take_line_end();
    } while (peek() != EOF);
    return VALID;
}
