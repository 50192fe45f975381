/* Aligned exclusion: for each mark removed, every way to fill the other cells, and why it fails. */
#include "explain/sentences/families.h"

typedef struct Filling {
    unsigned count;
    Mark marks[MOST_ALIGNED];
} Filling;

static bool would_clash(const Filling *filling, Cell cell, Digit digit) {
    for (unsigned i = 0; i < filling->count; i++)
        if (filling->marks[i].digit == digit && cells_are_peers(filling->marks[i].cell, cell))
            return true;
    return false;
}

static Cell find_emptied(const Filling *filling, const Step *step, const Position *position) {
    Candidates used = NO_CANDIDATES;
    for (unsigned i = 0; i < filling->count; i++)
        used |= candidates_of(filling->marks[i].digit);
    FOR_EACH_IN (excluder, step->excluders)
        if (candidates_without(position->marks.cells[excluder], used) == NO_CANDIDATES)
            return excluder;
    return NO_CELL;
}

static void write_failure(Buffer *out, const Filling *filling, Cell emptied) {
    buffer_add_char(out, '\n');
    for (unsigned i = 0; i < filling->count; i++)
        buffer_format(out, "%s%s=%d", names_joint(i, filling->count, " and "),
                      names_cell(filling->marks[i].cell).text, filling->marks[i].digit);
    buffer_format(out, " would leave %s no candidate.", names_cell(emptied).text);
}

/* Returns whether it has left out a filling because that repeats a digit among peers. */
// NOLINTNEXTLINE(misc-no-recursion): one level for each aligned cell
static bool write_fillings(Buffer *out, const Step *step, const Position *position, Filling filling,
                           CellSet unfilled) {
    const Cell emptied = find_emptied(&filling, step, position);
    if (emptied != NO_CELL) {
        write_failure(out, &filling, emptied);
        return false;
    }
    const Cell cell = cells_take(&unfilled);
    assert(cell != NO_CELL);
    bool can_be_filled = false;
    bool passed_over = false;
    FOR_EACH_DIGIT (digit, position->marks.cells[cell]) {
        Filling longer = filling;
        longer.marks[longer.count++] = (Mark){(uint8_t)cell, digit};
        const bool clashes = would_clash(&filling, cell, digit);
        passed_over |= clashes || write_fillings(out, step, position, longer, unfilled);
        can_be_filled |= !clashes;
    }
    if (!can_be_filled)
        write_failure(out, &filling, cell);
    return passed_over;
}

void aligned_write_reason(Buffer *out, const Step *step, const Position *position) {
    names_list_with_marks(out, step->pattern.cells, &position->marks);
    buffer_add(out, " each see ");
    names_list_with_marks(out, step->excluders, &position->marks);
    buffer_add_char(out, '.');
    bool passed_over = false;
    for (const Mark *mark = step->eliminations; mark < step->eliminations + step->elimination_count;
         mark++)
        passed_over |= write_fillings(out, step, position, (Filling){1, {*mark}},
                                      cells_without(step->pattern.cells, cells_only(mark->cell)));
    buffer_add(out, passed_over ? "\nAny other way repeats a digit in cells that see each other."
                                : "\nThere is no other way.");
}
