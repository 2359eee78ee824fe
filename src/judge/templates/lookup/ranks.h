/* Lists the distinct ones among six capitals, which stand `step` apart, in alphabetical order. */
static inline void cubetab_private_palette(const char *colors, int step, char palette[7]) {
    unsigned long present = 0;
    for (int i = 0; i < 6; i++) present |= 1UL << (colors[i * step] - 'A');
    for (int letter = 0; letter < 26; letter++)
        if (present >> letter & 1) *palette++ = (char)('A' + letter);
    *palette = '\0';
}

static inline int cubetab_private_is_capital(char c) { return c >= 'A' && c <= 'Z'; }

