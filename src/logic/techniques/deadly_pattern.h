/* What unique loops and the grave share. Each is a pattern that would let the puzzle have two
 * solutions, if it were not for a few extra marks. So one of those is true. */
#ifndef LOGIC_TECHNIQUES_DEADLY_PATTERN_H
#define LOGIC_TECHNIQUES_DEADLY_PATTERN_H

#include "logic/step.h"

typedef struct DeadlyPattern {
    Technique technique;
    Pattern pattern;
    CellSet cells;     /* those with extras */
    Candidates digits; /* all extras */
    Board extras;
} DeadlyPattern;

/* Each of these makes a step with its technique's lowest value, and returns whether that removes
 * anything. */

/* The only cell with extras takes one of them. */
bool deadly_pattern_by_one_cell(const DeadlyPattern *deadly, const Position *position, Step *step);

/* The only extra digit is in one of the cells. */
bool deadly_pattern_by_one_digit(const DeadlyPattern *deadly, const Position *position, Step *step);

/* The cells, all in this unit, act as one that has the extras, and with `size` - 1 others make a
 * naked set. Those others must have all its digits, but for the `spared` ones. */
bool deadly_pattern_by_naked_set(const DeadlyPattern *deadly, const Position *position, Unit unit,
                                 unsigned size, Candidates spared, Step *step);

/* The two cells, both in this unit, are to hold the `locked` digit and an extra, and nothing else.
 */
bool deadly_pattern_by_locked_digit(const DeadlyPattern *deadly, const Position *position,
                                    Unit unit, Candidates locked, Step *step);

/* Starts such a step. `units` is the one that it lies in, or none. */
void deadly_pattern_start(const DeadlyPattern *deadly, UniquenessType kind, UnitSet units,
                          Step *step);

/* Lists the units that hold all the cells: box, row, column. Returns how many there are. */
unsigned deadly_pattern_list_units(const DeadlyPattern *deadly, Unit units[UNITS_PER_CELL]);

#endif
