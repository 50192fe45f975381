#include "read/grid.h"

bool grid_row_fits(const Row *row, unsigned width) {
    /* In a padded sheet, a row with no empty field has already shed its margins. */
    const bool shed_margins = row->count == SIDE && !grid_is_wrapped_at(width);
    return !row->foreign && (row->count == width || shed_margins);
}

/* The fault of a row as it would be if each of its symbols were taken for a cell. */
static void add_fault_by_symbols(const Row *row, Finds *finds) {
    Row plain = *row;
    plain.count = row->symbols;
    row_add_fault(&plain, SIDE, finds);
}

static bool has_a_word_for_each_cell(const Row rows[SIDE]) {
    for (const Row *row = rows; row < rows + SIDE; row++)
        if (row->words != row->count)
            return false;
    return true;
}

/* One row of pencil marks, or one with spaces for blanks, among eight ordinary rows is an ordinary
 * row with a cell too many or too few. And among pencil marks, every cell is a word. Only a
 * player marks some cells and leaves others blank. */
static bool check_style(const Row rows[SIDE], bool *pencil_marks, Finds *finds) {
    unsigned marked = 0;
    unsigned spaced = 0;
    for (unsigned i = 0; i < SIDE; i++) {
        marked += rows[i].pencil_marks;
        spaced += (rows[i].blanks & BLANK_UNWRITTEN) != 0;
    }
    *pencil_marks = marked > (finds->are_answers ? 0 : 1);
    if (finds->are_answers && marked > 0 && has_a_word_for_each_cell(rows))
        return true;
    for (const Row *row = rows; row < rows + SIDE; row++) {
        if ((marked == 1 && row->pencil_marks) || (spaced == 1 && row->unsure_blanks)) {
            add_fault_by_symbols(row, finds);
            return false;
        }
        if (marked > 1 && (row->words != row->count || row->blanks)) {
            finds_add_fault(finds, row->line,
                            "row of a pencil-mark grid has %u words%s, 9 words of digits needed",
                            row->words, row->blanks ? " and a blank" : "");
            return false;
        }
    }
    return true;
}

/* Empty lines may follow each band or each row. Anywhere else they may part two broken grids. */
static bool check_empty_lines(const Row rows[SIDE], Finds *finds) {
    unsigned gaps = 0;
    unsigned first_stray = 0;
    for (unsigned i = SIDE - 1; i > 0; i--) {
        gaps += rows[i].empty_lines_before > 0;
        if (rows[i].empty_lines_before > 0 && i % BOX_SIDE != 0)
            first_stray = i;
    }
    if (first_stray == 0 || gaps == SIDE - 1)
        return true;
    finds_add_fault(finds, rows[0].line, "%u row%s, 9 needed: an empty line parts the grid there",
                    first_stray, first_stray == 1 ? "" : "s");
    return false;
}

/* With a line for each cell, as in indented JSON, the brackets between show where rows end. */
static bool check_brackets(const Row rows[CELL_COUNT], Finds *finds) {
    for (Cell cell = 1; cell < CELL_COUNT; cell++)
        if (rows[cell].border_before && cell % BOX_SIDE != 0) {
            finds_add_fault(finds, rows[cell - 1].line,
                            "a row ends after %u cells in all, not a multiple of 9", cell);
            return false;
        }
    return true;
}

/* The column counts the rows, from 1 or from 0. */
static bool is_row_numbers(const Row rows[SIDE], unsigned column, unsigned width) {
    const unsigned first = candidates_digit(rows[0].cells[column]);
    for (unsigned i = 0; i < SIDE; i++)
        if (rows[i].count != width || candidates_digit(rows[i].cells[column]) != first + i)
            return false;
    return true;
}

static bool is_empty_fields(const Row rows[SIDE], unsigned column, unsigned width) {
    for (const Row *row = rows; row < rows + SIDE; row++)
        if (row->count == width &&
            (row->cells[column] != ALL_CANDIDATES || !(row->blanks & BLANK_UNWRITTEN)))
            return false;
    return true;
}

/* Finds the first of the nine columns that are the grid, between margins of row numbers or of
 * empty fields. */
static bool find_left_edge(const Row rows[SIDE], unsigned width, unsigned *edge, Finds *finds) {
    unsigned left = 0;
    unsigned right = width;
    while (left < width && is_empty_fields(rows, left, width))
        left++;
    while (right > left && is_empty_fields(rows, right - 1, width))
        right--;
    unsigned lowest = 0;
    if (left + SIDE < width && is_row_numbers(rows, left, width)) {
        lowest = ++left;
        right -= right > left + SIDE && is_row_numbers(rows, right - 1, width);
    }
    if (right > lowest + SIDE)
        lowest = right - SIDE;
    const unsigned highest = left < width - SIDE ? left : width - SIDE;

    *edge = lowest;
    if (lowest > highest) {
        while (rows->count != width)
            rows++;
        row_add_fault(rows, SIDE, finds);
    } else if (lowest < highest) {
        finds_add_fault(finds, rows[0].line,
                        "rows have %u cells, 9 needed: "
                        "cannot tell which empty columns are part of the grid",
                        width);
    }
    return lowest == highest;
}

void grid_read(const Row *rows, unsigned width, Finds *finds) {
    const unsigned height = grid_height(width);
    const unsigned used = CELL_COUNT / height;
    bool has_margins = false;
    for (const Row *row = rows; row < rows + height; row++) {
        if (!grid_row_fits(row, width)) {
            row_add_fault(row, width, finds);
            return;
        }
        has_margins |= row->count > used;
    }

    if (width == 1 && !check_brackets(rows, finds))
        return;
    bool pencil_marks = false;
    unsigned edge = 0;
    if (height == SIDE &&
        !(check_style(rows, &pencil_marks, finds) && check_empty_lines(rows, finds) &&
          (!has_margins || find_left_edge(rows, width, &edge, finds))))
        return;

    Board board;
    for (size_t i = 0; i < height; i++)
        memcpy(&board.cells[i * used], &rows[i].cells[rows[i].count == used ? 0 : edge],
               used * sizeof board.cells[0]);
    finds_add_puzzle(finds, rows[0].line, &board, pencil_marks);
}
