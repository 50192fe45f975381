#include "read/costs.h"

#include "read/grid.h"

/* A heading explains a row better than spacing does. Rows of two puzzles nearly always clash when
 * they are put together, so any spacing is likelier than a clash; and anything is likelier than a
 * fault. */
typedef uint32_t Cost;
enum {
    COST_HEADING = 0,
    COST_SPACER = 1,
    COST_CLASH = 2 * MOST_ROWS_HELD,
    COST_FAULT = 128 * COST_CLASH,
    COST_IMPOSSIBLE = 1 << 30,
};

enum { LONGEST_CAPTION = 4, LONGEST_TOP_HEADING = 16 };
enum { WIDEST_SPACING = 4 };

/* A block and the plan being made for it. */
typedef struct Planner {
    const Row *rows;
    size_t count, height;
    unsigned width;
    bool unfinished;
    Layout *layout;
} Planner;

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

static bool may_be_heading(const Planner *planner, size_t index) {
    const Row *row = &planner->rows[index];
    if (grid_row_fits(row, planner->width))
        return row->may_be_title;
    return layout_is_caption(row) || (index == 0 && row->count <= LONGEST_TOP_HEADING);
}

/* What it costs to leave each row out of every grid. */
static void price_skips(const Planner *planner, Cost *costs) {
    const Row *rows = planner->rows;
    for (size_t start = 0; start < planner->count;) {
        size_t end = start;
        while (end < planner->count && may_be_heading(planner, end))
            end++;
        const bool headings = end > start && end - start <= MOST_HEADINGS_TOGETHER;
        end += end == start;
        for (; start < end; start++) {
            const bool is_row_too_many = start == 0 && planner->count % SIDE == 1 &&
                                         planner->height == SIDE && rows[0].givens == 0;
            if (headings || layout_is_column_numbers(&rows[start]))
                costs[start] = COST_HEADING;
            else if (layout_is_spacer(&rows[start]) || is_row_too_many)
                costs[start] = COST_SPACER;
            else
                costs[start] =
                    grid_row_fits(&rows[start], planner->width) ? COST_IMPOSSIBLE : COST_FAULT;
        }
    }
}

/* In a sheet with margins only the columns are known, not the boxes. */
static bool has_clash(const Row *rows, unsigned width) {
    Candidates columns[WIDEST_ROW] = {0};
    Candidates boxes[SIDE] = {0};
    Candidates twice = NO_CANDIDATES;
    for (unsigned row = 0; row < SIDE; row++)
        for (unsigned column = 0; column < width && rows[row].count == width; column++) {
            const Candidates cell = rows[row].cells[column];
            const Candidates given = (Candidates)(cell * candidates_are_single(cell));
            twice |= columns[column] & given;
            columns[column] |= given;
            if (width == SIDE) {
                Candidates *box = &boxes[row - row % BOX_SIDE + column / BOX_SIDE];
                twice |= *box & given;
                *box |= given;
            }
        }
    return twice != NO_CANDIDATES;
}

static Cost price_grid(const Planner *planner, size_t start) {
    const Row *rows = &planner->rows[start];
    bool only_spacers = true;
    for (const Row *row = rows; row < rows + planner->height; row++) {
        if (!grid_row_fits(row, planner->width))
            return COST_FAULT;
        only_spacers = only_spacers && layout_is_spacer(row);
    }
    if (only_spacers)
        return COST_IMPOSSIBLE;
    return planner->height == SIDE && has_clash(rows, planner->width) ? COST_CLASH : 0;
}

/* Two or more sound grids from row `first` on, with `spacing` spacers between each two and only
 * spacers around them. */
static bool plan_regular(const Planner *planner, size_t first, size_t spacing) {
    const size_t stride = planner->height + spacing;
    if (first + stride + planner->height > planner->count)
        return false;
    const size_t whole = planner->count - (planner->count - first) % stride;
    Layout *layout = planner->layout;
    layout->end = planner->unfinished ? whole : planner->count;
    for (size_t i = 0; i < layout->end;) {
        const bool starts_grid =
            i >= first && (i - first) % stride == 0 && i + planner->height <= layout->end;
        if (starts_grid ? price_grid(planner, i) != 0 : !layout_is_spacer(&planner->rows[i]))
            return false;
        layout->roles[i] = starts_grid ? ROLE_STARTS_GRID : ROLE_SKIPPED;
        i += starts_grid ? planner->height : 1;
    }
    return true;
}

/* Even spacing tells the empty rows between grids from those at a grid's edge. */
static bool plan_evenly_spaced(const Planner *planner) {
    for (size_t first = 0; first <= WIDEST_SPACING; first++) {
        for (size_t spacing = 1; spacing <= WIDEST_SPACING; spacing++)
            if (plan_regular(planner, first, spacing))
                return true;
        if (!layout_is_spacer(&planner->rows[first]))
            break;
    }
    return false;
}

/* The common case: grids back to back, and no reason to look further. */
static bool plan_unspaced(const Planner *planner) {
    Layout *layout = planner->layout;
    layout->end = planner->count - planner->count % planner->height;
    if (layout->end < planner->count && !planner->unfinished)
        return false;
    for (size_t start = 0; start < layout->end; start += planner->height) {
        if (price_grid(planner, start) != 0)
            return false;
        layout->roles[start] = ROLE_STARTS_GRID;
    }
    return true;
}

/* The cheapest ways on from a row: by starting a grid there, by skipping it, or both. */
typedef struct Way {
    Cost cost;
    bool by_grid, by_skip;
} Way;

/* Works back from the end. Returns the row from which on no grid may start. */
static size_t price_ways(const Planner *planner, const Cost *skips, Way *ways) {
    const size_t height = planner->height;
    const size_t last = planner->unfinished ? planner->count - height + 1 : planner->count;
    for (size_t i = last; i <= planner->count; i++)
        ways[i] = (Way){0};
    for (size_t i = last; i-- > 0;) {
        const bool room = i + height <= planner->count && ways[i + height].cost < COST_IMPOSSIBLE;
        const Cost grid = room ? price_grid(planner, i) + ways[i + height].cost : COST_IMPOSSIBLE;
        const Cost skip = skips[i] + ways[i + 1].cost;
        const Cost cheaper = grid < skip ? grid : skip;
        ways[i] = (Way){cheaper < COST_IMPOSSIBLE ? cheaper : COST_IMPOSSIBLE,
                        room && grid == cheaper, skip == cheaper};
    }
    return last;
}

/* Follows the cheapest plan that starts each grid as early as it can. A grid is sure if the one
 * that starts each as late as it can has it too. */
static bool plan_cheapest(const Planner *planner) {
    Cost skips[MOST_ROWS_HELD];
    Way ways[MOST_ROWS_HELD + 1];
    price_skips(planner, skips);
    const size_t last = price_ways(planner, skips, ways);
    if (ways[0].cost >= COST_IMPOSSIBLE)
        return false;

    Layout *layout = planner->layout;
    bool has_grid = false;
    size_t late = 0;
    for (layout->end = 0; layout->end < last;) {
        const size_t early = layout->end;
        while (late < early)
            late += ways[late].by_skip ? 1 : planner->height;
        /* The rows still to come may settle what is a tie so far. */
        const bool sure = planner->unfinished || (late == early && !ways[late].by_skip);
        if (ways[early].by_grid)
            layout->roles[early] = sure ? ROLE_STARTS_GRID : ROLE_STARTS_UNSURE_GRID;
        else
            layout->roles[early] = skips[early] < COST_FAULT ? ROLE_SKIPPED : ROLE_BAD_ROW;
        has_grid |= ways[early].by_grid;
        layout->end += ways[early].by_grid ? planner->height : 1;
    }
    return has_grid || planner->unfinished;
}

bool layout_plan(const Row *rows, size_t count, unsigned width, bool unfinished, Layout *layout) {
    const Planner planner = {rows, count, grid_height(width), width, unfinished, layout};
    return count >= planner.height && ((planner.height == SIDE && plan_evenly_spaced(&planner)) ||
                                       plan_unspaced(&planner) || plan_cheapest(&planner));
}
