#include "generate/fill.h"

#include "board/units.h"

static Candidates pick(Random *random, Candidates set) {
    for (unsigned skipped = random_below(random, candidates_count(set)); skipped > 0; skipped--)
        set = candidates_without(set, candidates_lowest(set));
    return candidates_lowest(set);
}

static void toggle(Candidates used[UNIT_COUNT], Cell cell, Candidates digit) {
    for (unsigned kind = 0; kind < UNITS_PER_CELL; kind++)
        used[units_of_cell[cell][kind]] ^= digit;
}

/* Cell by cell, going back where one has no digit left. An empty grid has so many completions that
 * this seldom goes back far. */
void fill_grid(Random *random, Grid *grid) {
    Candidates used[UNIT_COUNT] = {0};
    Candidates untried[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        const uint8_t *units = units_of_cell[cell];
        untried[cell] =
            candidates_without(ALL_CANDIDATES, used[units[0]] | used[units[1]] | used[units[2]]);
        while (cell > 0 && untried[cell] == NO_CANDIDATES) {
            cell--;
            toggle(used, cell, candidates_of(grid->digits[cell]));
        }
        const Candidates digit = pick(random, untried[cell]);
        untried[cell] = candidates_without(untried[cell], digit);
        toggle(used, cell, digit);
        grid->digits[cell] = candidates_first(digit);
    }
}
