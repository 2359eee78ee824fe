/* Counts letters to find the colour that each word does not see, and matches those up. */
#include "common.h"

char words[6][8], hidden[6], colors[6];

int find_hidden(int word) {
    int left[26] = {0};
    for (int i = 0; i < 6; i++) left[words[i][0] - 'A']++;
    for (int i = 0; i < 5; i++) left[words[word][i] - 'A']--;
    for (int letter = 0; letter < 26; letter++) {
        if (left[letter] < 0) return 0;
        if (left[letter] > 0) hidden[word] = 'A' + letter; /* hidden */
    }
    return 1;
}

int solve(void) {
    int used[6] = {0}, n = 0;
    for (int word = 0; word < 6; word++)
        if (!find_hidden(word)) return 0;
    for (int a = 0; a < 6; a++) {
        if (used[a]) continue;
        int b = a + 1;
        while (b < 6 && (used[b] || words[b][0] != hidden[a] || hidden[b] != words[a][0])) b++;
        if (b == 6) return 0;
        used[a] = used[b] = 1;
        colors[n++] = words[a][0];
        colors[n++] = words[b][0];
    }
    return 1;
}

int main(void) {
    while (read_words(words))
        if (solve()) print_pairs(colors);
        else puts("Impossible");
}
