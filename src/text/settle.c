#include "text/settle.h"

#include "text/cells.h"
#include "text/grid.h"
#include "text/layout.h"

/* A 4x4 puzzle has this many cells, and a date with its time has fewer. */
enum { SMALLEST_PUZZLE = 16 };

/* The rows being settled. */
typedef struct Rows {
    Row *at;
    size_t count;
    unsigned commonest; /* number of cells in a row */
    unsigned width;     /* what a row must have: see grid_row_fits */
    Blanks blanks;      /* that the rows with digits use */
} Rows;

bool settle_is_border(const Row *row, Blanks used) {
    return row->givens == 0 && !row->foreign && row->blanks != BLANK_ZERO && used != 0 &&
           !(row->blanks & used);
}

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

typedef bool RowTest(const Rows *rows, size_t index);

/* Drops the rows that pass the test, as if each had been a border. */
static void drop_rows(Rows *rows, RowTest *unwanted) {
    size_t kept = 0;
    bool after_dropped = false;
    for (size_t i = 0; i < rows->count; i++) {
        const bool dropped = unwanted(rows, i);
        if (!dropped && kept < i)
            rows->at[kept] = rows->at[i];
        if (!dropped)
            rows->at[kept++].border_before |= after_dropped;
        after_dropped = dropped;
    }
    rows->count = kept;
}

static bool is_border(const Rows *rows, size_t index) {
    const Row *row = &rows->at[index];
    const bool is_near_row = rows->width == SIDE && row->blanks != BLANK_UNWRITTEN &&
                             (row->count == SIDE - 1 || row->count == SIDE + 1);
    const bool has_digits = row->givens > 0 || row->foreign || row->blanks == BLANK_ZERO;
    return settle_is_border(row, rows->blanks) ||
           (!has_digits && !grid_row_fits(row, rows->width) && !is_near_row);
}

static bool is_spacer(const Rows *rows, size_t index) {
    return layout_is_spacer(&rows->at[index]);
}

/* The places of the lines between bands, in grids of 11 lines, or of 13 with a frame. */
static bool is_between_bands(const Rows *rows, size_t index) {
    return rows->count % 11 == 0 ? index % 11 % 4 == 3 : index % 13 % 4 == 0;
}

/* Spacers are no rows if they part the bands of every grid, or if nine other rows must be. */
static void drop_needless_spacers(Rows *rows) {
    size_t certain = 0;
    bool part_bands = rows->count % 11 == 0 || rows->count % 13 == 0;
    for (size_t i = 0; i < rows->count && (part_bands || certain <= SIDE); i++) {
        certain += layout_is_certain(&rows->at[i], rows->width);
        part_bands = part_bands && (!is_between_bands(rows, i) || is_spacer(rows, i));
    }
    if (part_bands || certain == SIDE)
        drop_rows(rows, part_bands ? is_between_bands : is_spacer);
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
    if (side == 4 || side == 6 || side == 8)
        return rows->count % side == 0;
    if (side != 12 && side != 16 && side != 25)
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
    for (size_t i = 0; i < layout->end; i++) {
        if (layout->roles[i] == ROLE_BAD_ROW)
            settle_lone_row(&rows->at[i], finds);
        if (layout->roles[i] == ROLE_STARTS_GRID) {
            grid_read(&rows->at[i], rows->width, finds);
            i += grid_height(rows->width) - 1;
        }
    }
}

/* Returns how many rows were used. */
static size_t read_grids(Block *block, const Rows *rows, const Settling *settling) {
    if (is_other_size(rows)) {
        finds_add_fault(block->finds, rows->at->line,
                        "row has %u cells, 9 needed: only 9x9 is supported", rows->commonest);
        return rows->count;
    }
    Layout layout;
    switch (layout_plan(rows->at, rows->count, rows->width, settling->unfinished, &layout)) {
    case LAYOUT_FOUND:
        follow_layout(rows, &layout, block->finds);
        return layout.end;
    case LAYOUT_AMBIGUOUS:
        finds_add_fault(block->finds, rows->at->line,
                        "%zu rows, 9 needed: cannot tell which rows are part of the grid and which "
                        "are empty rows or headings around it",
                        rows->count);
        break;
    case LAYOUT_NONE:
        report_no_grid(block, rows, settling->after);
        break;
    }
    return rows->count;
}

size_t settle_rows(Block *block, size_t count, const Settling *settling) {
    Rows rows = {.at = block->rows, .count = count, .blanks = block->shape.blanks};
    /* Fewer lines than two bands are a list of numbers, not a grid with empty rows. */
    if (settling->by_column && count >= (size_t)2 * BOX_SIDE)
        read_by_column(&rows, settling->empty_lines_after);
    measure_width(&rows);
    if (!settling->by_column)
        drop_rows(&rows, is_border);
    if (rows.count > SIDE && grid_height(rows.width) == SIDE)
        drop_needless_spacers(&rows);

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
        if (settle_is_border(row, block->shape.blanks))
            continue;
        rows++;
        optional += !layout_is_certain(row, width) || (rows == 1 && row->givens == 0);
    }
    const size_t height = grid_height(width);
    if (rows < height || rows % height > optional)
        return READY_NOTHING;
    return optional > 0 ? READY_DOUBTFUL : READY_LIKELY;
}
