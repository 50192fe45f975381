/* The symbols that the reader's grammar is made of, and what each means as a cell. */
#ifndef READ_SYMBOLS_H
#define READ_SYMBOLS_H

#include "base/span.h"
#include "board/board.h"

/* Stands for any control or non-ASCII character that has no meaning in a puzzle. */
#define SYMBOL_OTHER '\x7f'

/* The ways to write a blank, one bit each. BLANK_UNWRITTEN is an empty field or a space. */
typedef uint8_t Blanks;
enum {
    BLANK_DOT = 1 << 0,
    BLANK_ZERO = 1 << 1,
    BLANK_UNDERSCORE = 1 << 2,
    BLANK_STAR = 1 << 3,
    BLANK_X = 1 << 4,
    BLANK_QUESTION = 1 << 5,
    BLANK_DASH = 1 << 6,
    BLANK_UNWRITTEN = 1 << 7,
    BLANKS_THAT_DRAW_LINES = BLANK_UNDERSCORE | BLANK_STAR | BLANK_DASH,
};

/* What a symbol means as a cell. All zero if it is none. */
typedef struct Meaning {
    Candidates candidates;
    Blanks blank;
} Meaning;

extern const Meaning symbols_meanings[256];

/* Which blank the symbol is, or 0. */
static inline Blanks symbol_blank(char symbol) {
    return symbols_meanings[(unsigned char)symbol].blank;
}

static inline unsigned blanks_count(Blanks blanks) {
    return candidates_sizes[blanks];
}

static inline bool symbol_is_digit(char symbol) {
    return symbol >= '1' && symbol <= '9';
}

static inline bool symbol_is_numeral(char symbol) {
    return symbol >= '0' && symbol <= '9';
}

static inline bool symbol_is_cell(char symbol) {
    return symbols_meanings[(unsigned char)symbol].candidates != NO_CANDIDATES;
}

static inline bool symbol_is_space(char symbol) {
    return symbol == ' ' || symbol == '\t';
}

/* Part of a word. `x` is not, being a blank. */
static inline bool symbol_is_letter(char symbol) {
    const int lower = symbol | ('a' - 'A');
    return (lower >= 'a' && lower <= 'z' && lower != 'x') || symbol == SYMBOL_OTHER;
}

static inline bool symbol_is_one_of(char symbol, const char *set) {
    while (*set != '\0' && *set != symbol)
        set++;
    return *set != '\0';
}

/* Anything but a digit allows all. */
static inline Candidates symbol_candidates(char symbol) {
    return symbol_is_cell(symbol) ? symbols_meanings[(unsigned char)symbol].candidates
                                  : ALL_CANDIDATES;
}

bool symbols_have_letter(Span span);

#endif
