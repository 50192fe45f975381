#include "cli/options/suggest.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

enum { LONGEST_WORD = 24 };

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool same_letter(char typed, char right) {
    return tolower((unsigned char)typed) == right;
}

/* How many letters must be added, dropped, changed, or swapped with the next. */
static size_t edit_distance(const char *word, size_t word_size, const char *name) {
    const size_t name_size = strlen(name);
    size_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= word_size; i++)
        for (size_t j = 0; j <= name_size; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            edits[i][j] = smaller(smaller(edits[i - 1][j], edits[i][j - 1]) + 1,
                                  edits[i - 1][j - 1] + !same_letter(word[i - 1], name[j - 1]));
            if (i > 1 && j > 1 && same_letter(word[i - 1], name[j - 2]) &&
                same_letter(word[i - 2], name[j - 1]))
                edits[i][j] = smaller(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    return edits[word_size][name_size];
}

Nearest spelling_start(const char *word, size_t size) {
    return (Nearest){.word = word, .size = size, .distance = size < 4 ? 2 : 3};
}

void spelling_consider(Nearest *nearest, const char *name) {
    if (nearest->size > LONGEST_WORD)
        return;
    const bool abbreviates = nearest->size >= 3 && strncmp(nearest->word, name, nearest->size) == 0;
    const size_t distance = abbreviates ? 1 : edit_distance(nearest->word, nearest->size, name);
    if (distance < nearest->distance) {
        nearest->name = name;
        nearest->distance = distance;
    }
}
