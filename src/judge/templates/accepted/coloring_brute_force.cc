// Right, with no tables: tries all 720 ways to put the six words on the six faces.
#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>

// The faces are in the statement's order: top, front, right, back, left, bottom.
const int OPPOSITE[6] = {5, 3, 4, 1, 2, 0};
// Two quarter turns that generate all rotations: the face from which each face takes its colour.
const int TURNS[2][6] = {{0, 2, 3, 4, 1, 5}, {1, 5, 2, 0, 4, 3}};

std::string vision(const std::string &cube, int face) {
    std::string word(1, cube[face]);
    for (int other = 0; other < 6; other++)
        if (other != face && other != OPPOSITE[face]) word += cube[other];
    std::sort(word.begin() + 1, word.end());
    return word;
}

void add_rotations(const std::string &cube, std::set<std::string> &seen) {
    if (!seen.insert(cube).second) return;
    for (const auto &turn : TURNS) {
        std::string turned;
        for (int face : turn) turned += cube[face];
        add_rotations(turned, seen);
    }
}

void solve(std::vector<std::string> words) {
    for (auto &word : words) std::sort(word.begin() + 1, word.end());
    std::vector<int> order = {0, 1, 2, 3, 4, 5};
    std::set<std::string> seen;
    do {
        std::string cube;
        for (int word : order) cube += words[word][0];
        bool fits = true;
        for (int face = 0; face < 6 && fits; face++) fits = vision(cube, face) == words[order[face]];
        if (fits && seen.count(cube) == 0) {
            std::cout << cube << '\n';
            add_rotations(cube, seen);
        }
    } while (std::next_permutation(order.begin(), order.end()));
    if (seen.empty()) std::cout << "Impossible\n";
}

int main() {
    std::vector<std::string> words;
    for (std::string word; std::cin >> word;) {
        words.push_back(word);
        if (words.size() < 6) continue;
        solve(words);
        words.clear();
    }
}
