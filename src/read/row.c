#include "read/row.h"

void row_add_fault(const Row *row, unsigned needed, Finds *finds) {
    if (row->foreign) {
        finds_add_foreign(finds, row->line, row->foreign, row->foreign_column);
        return;
    }
    const bool may_have_lost_zeros = row->count < needed && row->words == 1 &&
                                     row->blanks == BLANK_ZERO && row->cells[0] != ALL_CANDIDATES;
    finds_add_fault(finds, row->line, "row has %u cell%s, %u needed%s", row->count,
                    row->count == 1 ? "" : "s", needed, may_have_lost_zeros ? HINT_LOST_ZEROS : "");
}

void row_add_puzzle(const Row *row, Finds *finds) {
    finds->convincing |= row_is_near_puzzle(row) && blanks_count(row->blanks) <= 1;
    if (row->foreign) {
        finds_add_foreign(finds, row->line, row->foreign, row->foreign_column);
    } else if (row->uneven) {
        finds_add_fault(finds, row->line, "line has 81 cells, but not 9 in each of its nine rows");
    } else if (row->count != CELL_COUNT) {
        finds_add_wrong_length(finds, row->line, row->count, false);
    } else {
        Board board;
        memcpy(board.cells, row->cells, sizeof board.cells);
        finds_add_cells(finds, row->line, &board, row->blanks);
    }
}
