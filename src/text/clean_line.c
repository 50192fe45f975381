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

bool clean_line_read(const char line[CELL_COUNT], Board *board) {
    if (!is_clean(line) || !has_given_in_tail(line))
        return false;
    /* A triad to a turn, so that the loop's own work is small beside the copying. */
    const unsigned char *bytes = (const unsigned char *)line;
    for (Candidates *triad = board->cells; triad < board->cells + CELL_COUNT;
         triad += BOX_SIDE, bytes += BOX_SIDE) {
        triad[0] = symbols_meanings[bytes[0]].candidates;
        triad[1] = symbols_meanings[bytes[1]].candidates;
        triad[2] = symbols_meanings[bytes[2]].candidates;
    }
    return true;
}
