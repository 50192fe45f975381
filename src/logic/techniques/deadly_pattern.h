/* What unique loops and the BUG share. Each is a pattern that would let the puzzle have two
 * solutions, if it were not for a few extra marks. So one of those is true. */
#ifndef LOGIC_TECHNIQUES_DEADLY_PATTERN_H
#define LOGIC_TECHNIQUES_DEADLY_PATTERN_H

#include "logic/finder.h"

typedef struct DeadlyPattern {
    const Query *query;
    Technique technique;
    Pattern pattern;
    CellSet cells;     /* those with extras */
    Candidates digits; /* all extras */
    Board extras;
} DeadlyPattern;

/* Each of these reports its steps, and returns whether the visitor has stopped it. */

/* Type 1: the only cell with extras takes one of them. */
bool deadly_pattern_by_one_cell(const DeadlyPattern *deadly);

/* Type 2: the only extra digit is in one of the cells. */
bool deadly_pattern_by_one_digit(const DeadlyPattern *deadly);

/* Type 3: the cells, all in this unit, act as one that has the extras, and with `size` - 1 others
 * make a naked set. For a ladder that skips some deadly patterns, those others must have every
 * digit of the set between them, but for the `spared` ones. */
bool deadly_pattern_by_naked_set(const DeadlyPattern *deadly, Unit unit, unsigned size,
                                 Candidates spared);

/* Type 3 too: one of two cells takes an extra, so to the pattern's two digits they are one cell. If
 * that makes a hidden set of `size` digits, the set's other cells have no room for more. */
bool deadly_pattern_by_hidden_set(const DeadlyPattern *deadly, Unit unit, unsigned size);

/* Type 4: two cells are the only places of a digit in the unit. One takes that, and one an extra.
 */
bool deadly_pattern_by_locked_digit(const DeadlyPattern *deadly, Unit unit, Candidates locked);

/* Lists the units that hold all the cells: box, row, column. Returns how many there are. */
unsigned deadly_pattern_list_units(const DeadlyPattern *deadly, Unit units[UNITS_PER_CELL]);

#endif
