#include "read/results.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

void finds_restart(Finds *finds, bool meant_as_puzzles) {
    finds->convincing = meant_as_puzzles;
    finds->next = finds->count = 0;
    finds->total = finds->last_line = 0;
}

const Find *finds_take(Finds *finds) {
    if (!finds->convincing) {
        finds->count = finds->count < MOST_WITHHELD ? finds->count : MOST_WITHHELD;
        return NULL;
    }
    if (finds->next < finds->count)
        return &finds->queue[finds->next++];
    finds->next = finds->count = 0;
    return NULL;
}

static Find *add(Finds *finds, uint64_t line) {
    assert(finds->count < FINDS_CAPACITY);
    Find *find = &finds->queue[finds->count++];
    finds->total++;
    finds->last_line = find->reading.line = line;
    find->reading.pencil_marks = false;
    find->reading.fault[0] = '\0';
    return find;
}

void finds_add_puzzle(Finds *finds, uint64_t line, const Board *board, bool pencil_marks) {
    if (line == finds->last_line && board_is_filled(board))
        return;
    Find *find = add(finds, line);
    finds->convincing = true;
    find->board = *board;
    find->reading.pencil_marks = pencil_marks;
}

/* Givens only where a spreadsheet would have kept them, and in no order that a person trying out
 * a nearly empty grid would type. */
static bool looks_rounded(const Board *board) {
    for (Cell cell = SPREADSHEET_DIGITS; cell < CELL_COUNT; cell++)
        if (board->cells[cell] != ALL_CANDIDATES)
            return false;
    unsigned givens = 0;
    bool counting_up = true;
    for (Cell cell = 0; cell < SPREADSHEET_DIGITS; cell++)
        if (board->cells[cell] != ALL_CANDIDATES) {
            givens++;
            counting_up = counting_up && candidates_digit(board->cells[cell]) == cell + 1;
        }
    return givens > 2 && !counting_up;
}

void finds_add_cells(Finds *finds, uint64_t line, const Board *board, Blanks blanks) {
    if (!(blanks & BLANK_ZERO) || !looks_rounded(board))
        finds_add_puzzle(finds, line, board, false);
    else if (line != finds->last_line) /* otherwise it is what is left of a solution */
        finds_add_fault(finds, line,
                        "only zeros after cell %d: a spreadsheet rounded the puzzle as a number; "
                        "%s (if it is right, write its blanks as dots)",
                        SPREADSHEET_DIGITS, ADVICE_SPREADSHEET);
}

void finds_add_fault(Finds *finds, uint64_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(add(finds, line)->reading.fault, FAULT_SIZE, format, arguments);
    va_end(arguments);
}

void finds_add_wrong_length(Finds *finds, uint64_t line, size_t count, bool may_have_lost_zeros) {
    static const unsigned other_sides[] = {4, 6, 12, 16, 25};
    for (size_t i = 0; i < sizeof other_sides / sizeof other_sides[0]; i++)
        if (count == (size_t)other_sides[i] * other_sides[i]) {
            finds_add_fault(finds, line,
                            "line has %zu cells, 81 needed (a %ux%u puzzle? only 9x9 is supported)",
                            count, other_sides[i], other_sides[i]);
            return;
        }
    finds_add_fault(finds, line, "line has %zu cell%s, %s needed%s", count, count == 1 ? "" : "s",
                    count > (size_t)2 * CELL_COUNT ? "81 or 729" : "81",
                    may_have_lost_zeros && count < CELL_COUNT ? HINT_LOST_ZEROS : "");
}

void finds_add_foreign(Finds *finds, uint64_t line, char symbol, size_t column) {
    if (symbol == SYMBOL_OTHER)
        finds_add_fault(finds, line,
                        "the control or non-ASCII character in column %zu is not a cell", column);
    else
        finds_add_fault(finds, line, "the character '%c' in column %zu is not a cell", symbol,
                        column);
}
