/*
 * The first step of the reader's grammar: bytes into symbols.
 *
 * Cells are ASCII, so there is no decoding. One table turns the few other byte sequences that
 * matter into the ASCII they stand for, and drops those that have no width.
 */
#ifndef TEXT_SYMBOLS_H
#define TEXT_SYMBOLS_H

#include <stddef.h>
#include <string.h>

#include "board/board.h"

/* Stands for any control or non-ASCII character that has no meaning in a puzzle. */
#define SYMBOL_OTHER '\x7f'

/* A stretch of bytes or symbols, from `at` up to but not including `end`. */
typedef struct Span {
    const char *at, *end;
} Span;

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

static inline size_t span_size(Span span) {
    return (size_t)(span.end - span.at);
}

static inline bool span_starts_with(Span span, const char *prefix) {
    for (; *prefix != '\0'; prefix++, span.at++)
        if (span.at == span.end || *span.at != *prefix)
            return false;
    return true;
}

/* The first `symbol` in the span, or its end. */
static inline const char *span_find(Span span, char symbol) {
    const char *found = memchr(span.at, symbol, span_size(span));
    return found ? found : span.end;
}

static inline bool span_has(Span span, char symbol) {
    return span_find(span, symbol) != span.end;
}

Span span_trim(Span span);
bool span_has_letter(Span span);

/* `lower` is in lower case; the span may be in either. */
bool span_starts_with_word(Span span, const char *lower);

/* Where the numerals at the start of the span end. */
const char *span_skip_numerals(Span span);

/* The colon before the line number that ends a span such as `FILE:12`, or the span's end. */
const char *span_find_line_number(Span span);

/* The most symbols that one byte can turn into. */
enum { SYMBOLS_PER_BYTE = 3 };

/* Writes the symbols of a line to `symbols`, as many as fit in `capacity`, and returns how many.
 * Adds the number of control bytes, which text does not have, to `control_bytes`. */
size_t symbols_translate(Span bytes, char *symbols, size_t capacity, size_t *control_bytes);

#endif
