#include "text/clean_line.h"

#include "text/finds.h"

/* Loops over a multiple of sixteen bytes, with no early exit, become vector code. */
enum { BULK = CELL_COUNT - 1, TAIL = 64 };

static uint8_t is_foreign(char byte) {
    return ((uint8_t)(byte - '0') > 9) & (byte != '.');
}

static bool is_clean(const char line[CELL_COUNT]) {
    uint8_t foreign = 0;
    for (Cell cell = 0; cell < BULK; cell++)
        foreign |= is_foreign(line[cell]);
    return !(foreign | is_foreign(line[BULK]));
}

/* Nothing but blanks to the end may be a spreadsheet's doing, and needs a closer look. */
static bool has_given_in_tail(const char line[CELL_COUNT]) {
    _Static_assert(CELL_COUNT - TAIL >= SPREADSHEET_DIGITS, "a spreadsheet zeroes all the tail");
    uint8_t given = 0;
    for (Cell cell = CELL_COUNT - TAIL; cell < CELL_COUNT; cell++)
        given |= (uint8_t)(line[cell] > '0');
    return given;
}

static uint8_t all_bits_if(bool condition) {
    return (uint8_t)-condition;
}

/* A table would be simpler, but this becomes vector code. Each bit of a digit's number, counted
 * from 0, says which half of the first eight candidates it is in. */
static inline Candidates candidates_written(char byte) {
    const uint8_t number = (uint8_t)(byte - '1');
    const uint8_t blank = all_bits_if((int8_t)number < 0);
    const uint8_t nine = all_bits_if(byte == '9');
    const uint8_t below_nine = (all_bits_if(!(number & 1)) ^ 0xAA) &
                               (all_bits_if(!(number & 2)) ^ 0xCC) &
                               (all_bits_if(!(number & 4)) ^ 0xF0);
    const uint8_t low = (uint8_t)((below_nine & ~nine) | blank);
    const uint8_t high = (nine | blank) & 1;
    return (Candidates)(low | high << 8);
}

bool clean_line_read(const char *restrict line, Board *restrict board) {
    if (!is_clean(line) || !has_given_in_tail(line))
        return false;
    for (Cell cell = 0; cell < BULK; cell++)
        board->cells[cell] = candidates_written(line[cell]);
    board->cells[BULK] = symbol_candidates(line[BULK]);
    return true;
}
