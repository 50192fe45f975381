#include "text/layout.h"

#include "text/grid.h"

/* A heading explains a row better than spacing does, and anything is better than a fault. */
typedef uint32_t Cost;
enum {
    COST_HEADING = 0,
    COST_SPACER = 1,
    COST_FAULT = 2 * MOST_ROWS_HELD,
    COST_IMPOSSIBLE = 1 << 30,
};

enum { MOST_HEADINGS_TOGETHER = 3, LONGEST_CAPTION = 4, LONGEST_TOP_HEADING = 16 };

bool layout_is_spacer(const Row *row) {
    return row->givens == 0 && !row->foreign &&
           (row->blanks == BLANK_UNWRITTEN || row->blanks == BLANK_DASH);
}

bool layout_is_column_numbers(const Row *row) {
    if (row->givens != SIDE && !(row->givens == SIDE - 1 && (row->blanks & BLANK_ZERO)))
        return false;
    unsigned first = 0;
    while (first < 2 && row->cells[first] == ALL_CANDIDATES)
        first++;
    if (first + row->givens > row->count || (row->givens < SIDE && first == 0))
        return false;
    for (unsigned i = 0; i < row->givens; i++)
        if (candidates_digit(row->cells[first + i]) != i + 1)
            return false;
    return true;
}

bool layout_is_caption(const Row *row) {
    return row->may_be_title || row->count <= LONGEST_CAPTION;
}

bool layout_is_certain(const Row *row, unsigned width) {
    return grid_row_fits(row, width) && !row->may_be_title && !layout_is_spacer(row) &&
           !layout_is_column_numbers(row);
}

static bool may_be_heading(const Row *rows, size_t index, unsigned width) {
    const Row *row = &rows[index];
    if (grid_row_fits(row, width))
        return row->may_be_title;
    return layout_is_caption(row) || (index == 0 && row->count <= LONGEST_TOP_HEADING);
}

/* What it costs to leave each row out of every grid. */
static void price_skips(const Row *rows, size_t count, unsigned width, Cost *costs) {
    for (size_t start = 0; start < count;) {
        size_t end = start;
        while (end < count && may_be_heading(rows, end, width))
            end++;
        const bool headings = end > start && end - start <= MOST_HEADINGS_TOGETHER;
        end += end == start;
        for (; start < end; start++) {
            if (headings || layout_is_column_numbers(&rows[start]))
                costs[start] = COST_HEADING;
            else if (layout_is_spacer(&rows[start]))
                costs[start] = COST_SPACER;
            else
                costs[start] = grid_row_fits(&rows[start], width) ? COST_IMPOSSIBLE : COST_FAULT;
        }
    }
    /* One row too many, and the first is empty: a table's header, if a rule is drawn under it or
     * if it is not the kind of row that could as well be spacing at the bottom. */
    if (count > SIDE && count % SIDE == 1 && grid_height(width) == SIDE && rows[0].givens == 0 &&
        (rows[1].border_before || !layout_is_spacer(&rows[0])))
        costs[0] = COST_HEADING;
}

static Cost price_grid(const Row *rows, unsigned width) {
    bool only_spacers = true;
    for (const Row *row = rows; row < rows + grid_height(width); row++) {
        if (!grid_row_fits(row, width))
            return COST_FAULT;
        only_spacers = only_spacers && layout_is_spacer(row);
    }
    return only_spacers ? COST_IMPOSSIBLE : 0;
}

/* Equal stretches of rows: a grid each, and `before` or `after` it one row that is no part of it.
 */
typedef struct Pattern {
    unsigned before, after;
} Pattern;

static bool plan_regular(const Row *rows, size_t count, unsigned width, Pattern pattern,
                         bool unfinished, Layout *layout) {
    const size_t height = grid_height(width);
    const size_t stride = pattern.before + height + pattern.after;
    layout->end = unfinished ? count - count % stride : count;
    if (layout->end % stride != 0 && layout->end % stride != stride - pattern.after)
        return false;
    for (size_t i = 0; i < layout->end;) {
        const bool starts_grid = i % stride == pattern.before;
        const bool is_heading = pattern.before && layout_is_column_numbers(&rows[i]);
        if (starts_grid ? price_grid(&rows[i], width) != 0
                        : !is_heading && !layout_is_spacer(&rows[i]))
            return false;
        layout->roles[i] = starts_grid ? ROLE_STARTS_GRID : ROLE_SKIPPED;
        i += starts_grid ? height : 1;
    }
    return true;
}

/* Works back from the end: the cheapest way on from a row either starts a grid there or skips the
 * row. Returns the cost from the first row. */
static Cost plan_cheapest(const Row *rows, size_t count, unsigned width, bool unfinished,
                          Layout *layout, bool *tied) {
    const size_t height = grid_height(width);
    Cost skips[MOST_ROWS_HELD];
    Cost onward[MOST_ROWS_HELD + 1];
    bool ties[MOST_ROWS_HELD + 1];
    price_skips(rows, count, width, skips);

    const size_t last_start = unfinished ? count - height + 1 : count;
    for (size_t i = last_start; i <= count; i++) {
        onward[i] = 0;
        ties[i] = false;
    }
    for (size_t i = last_start; i-- > 0;) {
        const bool room = i + height <= count && onward[i + height] < COST_IMPOSSIBLE;
        const Cost take = room ? price_grid(&rows[i], width) + onward[i + height] : COST_IMPOSSIBLE;
        const Cost skip = skips[i] + onward[i + 1];
        if (room && take <= skip) {
            layout->roles[i] = ROLE_STARTS_GRID;
            ties[i] = take == skip || ties[i + height];
        } else {
            layout->roles[i] = skips[i] < COST_FAULT ? ROLE_SKIPPED : ROLE_BAD_ROW;
            ties[i] = ties[i + 1];
        }
        const Cost cheaper = take < skip ? take : skip;
        onward[i] = cheaper < COST_IMPOSSIBLE ? cheaper : COST_IMPOSSIBLE;
    }

    bool has_grid = false;
    for (layout->end = 0; layout->end < last_start;) {
        const bool starts_grid = layout->roles[layout->end] == ROLE_STARTS_GRID;
        has_grid |= starts_grid;
        layout->end += starts_grid ? height : 1;
    }
    *tied = ties[0];
    return has_grid || unfinished ? onward[0] : COST_IMPOSSIBLE;
}

LayoutResult layout_plan(const Row *rows, size_t count, unsigned width, bool unfinished,
                         Layout *layout) {
    const size_t height = grid_height(width);
    if (count < height)
        return LAYOUT_NONE;
    /* Nine grids with a header each have as many rows as ten without, so the bare pattern is last.
     */
    static const Pattern patterns[] = {{1, 0}, {0, 1}, {0, 0}};
    for (size_t i = count > 2 * height ? 0 : 2; i < sizeof patterns / sizeof patterns[0]; i++)
        if (plan_regular(rows, count, width, patterns[i], unfinished, layout))
            return LAYOUT_FOUND;

    bool tied;
    if (plan_cheapest(rows, count, width, unfinished, layout, &tied) >= COST_IMPOSSIBLE)
        return LAYOUT_NONE;
    return tied && !unfinished ? LAYOUT_AMBIGUOUS : LAYOUT_FOUND;
}
