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
    static const Candidates cell_of_byte['9' + 1] = {
        ['.'] = ALL_CANDIDATES, ['0'] = ALL_CANDIDATES, ['1'] = 1 << 0, ['2'] = 1 << 1,
        ['3'] = 1 << 2,         ['4'] = 1 << 3,         ['5'] = 1 << 4, ['6'] = 1 << 5,
        ['7'] = 1 << 6,         ['8'] = 1 << 7,         ['9'] = 1 << 8,
    };
    if (!is_clean(line) || !has_given_in_tail(line))
        return false;
    /* A triad to a turn, so that the loop's own work is small beside the copying. */
    const unsigned char *bytes = (const unsigned char *)line;
    for (Candidates *triad = board->cells; triad < board->cells + CELL_COUNT;
         triad += BOX_SIDE, bytes += BOX_SIDE) {
        triad[0] = cell_of_byte[bytes[0]];
        triad[1] = cell_of_byte[bytes[1]];
        triad[2] = cell_of_byte[bytes[2]];
    }
    return true;
}
