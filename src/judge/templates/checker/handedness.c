/* A checker for Sicily 1128: is each die left- or right-handed? */
#define UNIT "case"

#include "lookup/handedness.h"
#include "checker/common.c"
static unsigned long long check(void) {
    unsigned long long number = 0;
    while (seek_record()) {
        int faces[6];
        for (int i = 0; i < 6; i++) {
            require(seek_value(), "six digits on one line");
            faces[i] = take_text() - '0';
        }
        int hand = cubetab_handedness(faces, "RLBFUD");
        require(hand == CUBETAB_LEFT || hand == CUBETAB_RIGHT, "a standard die");
        const char *expected = hand == CUBETAB_LEFT ? "left" : "right";
        number++;
        for (struct side *side = sides; side < sides + side_count; side++)
            if (next_token(side) && !token_is(side, expected))
                reject(side, number, expected, token_is(side, "left") || token_is(side, "right"));
    }
    return number;
}
