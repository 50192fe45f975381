#include "read/split.h"

#include "read/borders.h"
#include "read/cells.h"
#include "read/costs.h"
#include "read/grid.h"

/* A 4x4 puzzle has this many cells, and a date with its time has fewer. */
enum { SMALLEST_PUZZLE = 16 };

static void measure_width(Rows *rows) {
    size_t with_count[WIDEST_ROW + 1] = {0};
    for (const Row *row = rows->at; row < rows->at + rows->count; row++)
        with_count[row->count] += row->givens > 0 || !(row->blanks & BLANKS_THAT_DRAW_LINES);
    rows->commonest = SIDE;
    for (unsigned count = 1; count <= WIDEST_ROW; count++)
        if (with_count[count] > with_count[rows->commonest])
            rows->commonest = count;

    const unsigned common = rows->commonest;
    if (grid_is_wrapped_at(common))
        rows->width = 3 * rows->count > grid_height(common) ? common : SIDE;
    else
        rows->width = common > SIDE ? common : SIDE;
    /* The full rows of a padded sheet have shed their margins, and may be the majority. */
    for (const Row *row = rows->at; rows->width == SIDE && row < rows->at + rows->count; row++)
        if (row->count > SIDE && (row->blanks & BLANK_UNWRITTEN) && row->givens > 0 &&
            with_count[row->count] > 2)
            rows->width = row->count;
}

/* Reads each row by its columns, and makes an empty row of each empty line. */
static void read_by_column(Rows *rows, uint8_t empty_lines_after) {
    Row empty = {.fits_by_column = true};
    memset(empty.columns, ' ', SIDE);
    cells_read_columns(empty.columns, &empty);

    size_t count = rows->count + empty_lines_after;
    for (size_t i = 0; i < rows->count; i++)
        count += rows->at[i].empty_lines_before;
    Row *to = rows->at + count;
    for (empty.line = rows->at[rows->count - 1].line + empty_lines_after; empty_lines_after > 0;
         empty_lines_after--, empty.line--)
        *--to = empty;
    for (size_t i = rows->count; i-- > 0;) {
        Row row = rows->at[i];
        const uint8_t empty_lines = row.empty_lines_before;
        cells_read_columns(row.columns, &row);
        row.empty_lines_before = 0;
        *--to = row;
        for (empty.line = row.line - 1; empty.line + empty_lines >= row.line; empty.line--)
            *--to = empty;
    }
    rows->count = count;
}

static bool is_other_size(const Rows *rows) {
    const unsigned side = rows->commonest;
    if (side == 4 || side == 6 || side == 8) {
        size_t matching = 0;
        for (const Row *row = rows->at; row < rows->at + rows->count; row++)
            matching += row->count == side;
        return matching >= side && rows->count % side == 0;
    }
    if (!row_is_of_larger_board(side))
        return false;
    /* A sheet padded to such a width has empty fields, and no row that fills it. */
    for (const Row *row = rows->at; row < rows->at + rows->count; row++)
        if (row->count == side && row->symbols > SIDE + 2)
            return rows->count > 2;
    return false;
}

void settle_lone_row(const Row *row, Finds *finds) {
    if (row->count == SIDE && !row->foreign)
        finds_add_fault(finds, row->line, "1 row, 9 needed");
    else if (row->count <= SIDE + 2 || row->foreign)
        row_add_fault(row, SIDE, finds);
    else
        finds_add_wrong_length(finds, row->line, row->count, false);
}

/* A few cells on a line of their own may be a page number or what is left of a puzzle. Among
 * prose they are let pass, and among puzzles they are not, unless they count or number them. */
static bool is_worth_a_message(const Block *block, const Row *row, Neighbour after) {
    if (row->may_be_title || layout_is_column_numbers(row))
        return false;
    if (row->symbols >= SMALLEST_PUZZLE)
        return true;
    if (block->before != NEIGHBOUR_PUZZLE)
        return after == NEIGHBOUR_PUZZLE && !layout_is_caption(row) &&
               !(row->is_number && row->count < SIDE);
    uint64_t number = 0;
    for (unsigned i = 0; i < row->count && layout_is_caption(row); i++)
        if (row->is_number || i + 1 < row->count) /* `12.` is a number too */
            number = 10 * number + candidates_digit(row->cells[i]);
    return after != NEIGHBOUR_PUZZLE || number != block->finds->total + 1;
}

/* The rows make no grid: either they are one broken grid, or each stands alone. */
static void report_no_grid(Block *block, const Rows *rows, Neighbour after) {
    const unsigned height = grid_height(rows->width);
    size_t telling = 0;
    size_t of_grid = 0;
    const Row *first = NULL;
    for (const Row *row = rows->at; row < rows->at + rows->count; row++) {
        const bool is_near = row->count + 2 >= SIDE && row->count <= SIDE + 2;
        if (height == SIDE ? is_near || (row->count == rows->width && row->words > 1)
                           : row->count == rows->width) {
            first = first ? first : row;
            of_grid++;
            /* A few titles or dotted lines are nothing, but many are a grid. */
            const bool is_written = !layout_is_spacer(row) && rows->count > BOX_SIDE;
            telling += is_written || (row->givens > 0 && !row->may_be_title);
        }
    }
    if (telling >= 2 && height != SIDE) {
        finds_add_fault(block->finds, first->line, "%zu lines of %u cell%s, %u needed", of_grid,
                        rows->width, rows->width == 1 ? "" : "s", height);
    } else if (telling >= 2) {
        finds_add_fault(block->finds, first->line, "%zu rows, 9 needed%s", of_grid,
                        of_grid > (size_t)2 * SIDE - 2 ? " for each grid" : "");
    } else {
        for (const Row *row = rows->at; row < rows->at + rows->count; row++) {
            if (row->givens == 0)
                continue;
            if (is_worth_a_message(block, row, after))
                settle_lone_row(row, block->finds);
            else if (block->stray.line == 0 && !row->may_be_title)
                block->stray = *row;
        }
    }
}

static void follow_layout(const Rows *rows, const Layout *layout, Finds *finds) {
    for (size_t i = 0; i < layout->end;) {
        const Role role = layout->roles[i];
        if (role == ROLE_STARTS_GRID)
            grid_read(&rows->at[i], rows->width, finds);
        else if (role == ROLE_STARTS_UNSURE_GRID)
            finds_add_fault(finds, rows->at[i].line,
                            "cannot tell which rows are part of the grid, and which are empty rows "
                            "or headings around it");
        else if (role == ROLE_BAD_ROW)
            settle_lone_row(&rows->at[i], finds);
        i += role <= ROLE_STARTS_UNSURE_GRID ? grid_height(rows->width) : 1;
    }
}

/* More than half a grid of rows that have givens and the right length. */
static bool resembles_a_grid(const Rows *rows) {
    size_t likely = 0;
    for (const Row *row = rows->at; row < rows->at + rows->count; row++) {
        const bool may_be_other_width =
            (row->blanks & BLANK_UNWRITTEN) || grid_is_wrapped_at(rows->width);
        const bool fits = row->count == SIDE || (row->count == rows->width && may_be_other_width);
        likely += fits && row->givens > 0 && (!row->may_be_title || row->foreign);
    }
    return 2 * likely > grid_height(rows->width) && 2 * likely > rows->count;
}

/* Returns how many rows were used. */
static size_t read_grids(Block *block, const Rows *rows, const Settling *settling) {
    Finds *finds = block->finds;
    Layout layout;
    if (is_other_size(rows)) {
        finds->convincing |= rows->count % rows->commonest == 0;
        finds_add_fault(finds, rows->at->line, "row has %u cells, 9 needed: only 9x9 is supported",
                        rows->commonest);
        return rows->count;
    }
    finds->convincing = finds->convincing || resembles_a_grid(rows);
    if (!layout_plan(rows->at, rows->count, rows->width, settling->unfinished, &layout)) {
        report_no_grid(block, rows, settling->after);
        return rows->count;
    }
    follow_layout(rows, &layout, finds);
    return layout.end;
}

size_t settle_rows(Block *block, size_t count, const Settling *settling) {
    Rows rows = {.at = block->rows, .count = count, .blanks = block->shape.blanks};
    /* Fewer lines than two bands are a list of numbers, not a grid with empty rows. */
    if (settling->by_column && count >= (size_t)2 * BOX_SIDE)
        read_by_column(&rows, settling->empty_lines_after);
    measure_width(&rows);
    if (!settling->by_column)
        sift_borders(&rows);
    if (grid_height(rows.width) == SIDE)
        sift_headers_and_spacers(&rows);

    const uint64_t finds_before = block->finds->total;
    const size_t used = read_grids(block, &rows, settling);
    if (block->finds->total > finds_before)
        block->before = NEIGHBOUR_PUZZLE;
    memmove(rows.at, rows.at + used, (rows.count - used) * sizeof(Row));
    return rows.count - used;
}

Readiness settle_readiness(const Block *block) {
    const unsigned last = block->rows[block->count - 1].count;
    const unsigned width = last > SIDE || grid_is_wrapped_at(last) ? last : SIDE;
    size_t rows = 0;
    size_t optional = 0;
    for (const Row *row = block->rows; row < block->rows + block->count; row++) {
        if (sift_is_border(row, block->shape.blanks))
            continue;
        rows++;
        optional += !layout_is_certain(row, width) || (rows == 1 && row->givens == 0);
    }
    const size_t height = grid_height(width);
    /* A line cut short is owed its answer too. */
    const Row *first = block->rows;
    if (block->count == 1 && first->count != SIDE && !grid_is_wrapped_at(first->count) &&
        first->words == 1 && !(first->blanks & BLANK_UNWRITTEN) && !layout_is_caption(first) &&
        !first->has_space)
        return READY_DOUBTFUL;
    if (rows < height || rows % height > optional)
        return READY_NOTHING;
    return optional > 0 ? READY_DOUBTFUL : READY_LIKELY;
}
