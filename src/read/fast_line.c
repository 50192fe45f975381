#include "read/fast_line.h"

#include "read/results.h"

/* Loops over a multiple of sixteen bytes, with no early exit, become vector code. */
enum { HEAD = 32, TAIL = 64 };
_Static_assert(HEAD + TAIL >= CELL_COUNT, "together they cover the line");
_Static_assert(CELL_COUNT - TAIL >= SPREADSHEET_DIGITS, "a spreadsheet zeroes all the tail");

/* Zero if all are blanks, and above nine if one is no cell. */
static inline uint8_t largest_digit(const char *text, size_t size) {
    uint8_t largest = 0;
    for (size_t i = 0; i < size; i++) {
        const uint8_t digit = (uint8_t)(text[i] - '0') & (uint8_t) - (text[i] != '.');
        largest = digit > largest ? digit : largest;
    }
    return largest;
}

/* Nothing but blanks to the end may be a spreadsheet's doing, and needs a closer look. */
bool clean_line_check(const char line[CELL_COUNT]) {
    const uint8_t in_tail = largest_digit(line + CELL_COUNT - TAIL, TAIL);
    return in_tail > 0 && in_tail <= SIDE && largest_digit(line, HEAD) <= SIDE;
}
