#include "read/borders.h"

#include "read/costs.h"
#include "read/grid.h"

/* `kept` of the rows before this one have been kept. Only the later ones are still in place. */
typedef bool RowTest(const Rows *rows, size_t index, size_t kept);

/* Drops the rows that pass the test, as if each had been a border. */
static void drop_rows(Rows *rows, RowTest *unwanted) {
    size_t kept = 0;
    bool after_dropped = false;
    for (size_t i = 0; i < rows->count; i++) {
        const bool dropped = unwanted(rows, i, kept);
        if (!dropped && kept < i)
            rows->at[kept] = rows->at[i];
        if (!dropped)
            rows->at[kept++].border_before |= after_dropped;
        after_dropped = dropped;
    }
    rows->count = kept;
}

bool sift_is_border(const Row *row, Blanks used) {
    return row->givens == 0 && !row->foreign && row->blanks != BLANK_ZERO && used != 0 &&
           !(row->blanks & used);
}

static bool is_border(const Rows *rows, size_t index, size_t kept) {
    (void)kept;
    const Row *row = &rows->at[index];
    const bool is_near_row = rows->width == SIDE && row->blanks != BLANK_UNWRITTEN &&
                             (row->count == SIDE - 1 || row->count == SIDE + 1);
    const bool has_digits = row->givens > 0 || row->foreign || row->blanks == BLANK_ZERO;
    return sift_is_border(row, rows->blanks) ||
           (!has_digits && !grid_row_fits(row, rows->width) && !is_near_row);
}

void sift_borders(Rows *rows) {
    drop_rows(rows, is_border);
}

/* A slip of the pen makes one clash with the first row. Column numbers make several. */
static bool clashes_like_a_header(const Row *header, size_t rows_below) {
    enum { FEWEST_GIVENS = 16 };
    unsigned clashes = 0;
    unsigned givens = 0;
    for (const Row *row = header + 1; row <= header + rows_below && row < header + SIDE; row++) {
        if (row->count != header->count || !row->blanks)
            continue;
        givens += row->givens;
        const bool shares_boxes = row < header + BOX_SIDE && row->count == SIDE;
        for (unsigned i = 0; i < row->count; i++) {
            const Candidates *box = &header->cells[i - i % BOX_SIDE];
            const Candidates above = shares_boxes ? box[0] | box[1] | box[2] : header->cells[i];
            clashes += candidates_are_single(row->cells[i]) && above != ALL_CANDIDATES &&
                       (row->cells[i] & above);
        }
    }
    return clashes > 1 && givens >= FEWEST_GIVENS;
}

/* Such a row must not stand in for one that is missing below it. */
static bool is_header(const Rows *rows, size_t index, size_t kept) {
    const Row *row = &rows->at[index];
    const size_t below = rows->count - index - 1;
    if (kept % SIDE != 0 || below < BOX_SIDE)
        return false;
    if (row->may_be_title && !row->foreign && rows->blanks && (row->blanks & ~rows->blanks))
        return true;
    const bool is_underlined = row[1].border_before && !row[2].border_before;
    if (layout_is_column_numbers(row))
        return is_underlined || clashes_like_a_header(row, below);
    return is_underlined && row->givens == 0 && row->blanks == BLANK_UNWRITTEN;
}

static bool is_spacer(const Rows *rows, size_t index, size_t kept) {
    (void)kept;
    return layout_is_spacer(&rows->at[index]);
}

/* The places of the lines between bands, in grids of 11 lines, or of 13 with a frame. */
static bool is_between_bands(const Rows *rows, size_t index, size_t kept) {
    (void)kept;
    return rows->count % 11 == 0 ? index % 11 % 4 == 3 : index % 13 % 4 == 0;
}

/* Spacers are no rows if they part the bands of every grid, or if nine other rows must be. */
void sift_headers_and_spacers(Rows *rows) {
    drop_rows(rows, is_header);
    size_t certain = 0;
    bool part_bands = rows->count % 11 == 0 || rows->count % 13 == 0;
    for (size_t i = 0; i < rows->count && (part_bands || certain <= SIDE); i++) {
        certain += layout_is_certain(&rows->at[i], rows->width);
        part_bands = part_bands && (!is_between_bands(rows, i, i) || is_spacer(rows, i, i));
    }
    if (part_bands || certain == SIDE)
        drop_rows(rows, part_bands ? is_between_bands : is_spacer);
}
