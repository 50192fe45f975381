/* One deduction as data: what follows, and all that is needed to say why. */
#ifndef LOGIC_STEP_H
#define LOGIC_STEP_H

#include "logic/position.h"
#include "logic/technique.h"

/*
 *                      digits       cells                 bases           covers
 *   single             the digit    its cell              its unit
 *   pointing, fish     the digit    where the two cross   where it is     what it leaves
 *   hidden set         the set      the set               its unit
 *   naked set          the set      the set               its unit
 *   wing               z            the pivot
 *   loop               the pair     the loop              see UniquenessType
 *   grave              the extras   the cells with them   see UniquenessType
 *   aligned exclusion               the aligned cells
 *
 * A direct pointing or claiming has, among its covers, the unit of the single that follows.
 */
typedef struct Pattern {
    CellSet cells;
    UnitSet bases, covers;
    Candidates digits;
    uint8_t technique;
} Pattern;

/* How a loop or a grave is kept from giving the puzzle two solutions. Players know them by number.
 * The last three lie in one unit, the pattern's base. */
typedef enum UniquenessType {
    ONE_EXTRA_CELL,    /* type 1 */
    ONE_EXTRA_DIGIT,   /* type 2 */
    WITH_NAKED_SET,    /* type 3 */
    WITH_HIDDEN_SET,   /* type 3 */
    WITH_LOCKED_DIGIT, /* type 4 */
} UniquenessType;

enum { MOST_ALIGNED = 3 };

typedef struct Proof Proof;

typedef struct Step {
    Rating rating;
    Pattern pattern;
    Mark placement; /* its digit is NO_DIGIT if there is none */
    size_t elimination_count;

    /* The wings; the cells that exclude aligned ones; the other cells of a loop's set. */
    CellSet helpers;
    /* Of a loop or a grave. */
    UniquenessType loop_kind;
    Candidates set_digits; /* those of its set, or its locked digit */
    Board extras;
    /* Of a chain, and valid until the next step is looked for. Otherwise NULL. */
    const Proof *proof;

    Mark eliminations[PENCIL_MARK_COUNT];
} Step;

/* Starts a step that does nothing yet, with its technique's lowest value. */
void step_start(Step *step, Technique technique, Pattern pattern);

/* Adds those of the digits that the cell has. */
void step_eliminate(Step *step, const Position *position, Cell cell, Candidates digits);
void step_eliminate_in(Step *step, const Position *position, CellSet cells, Candidates digits);

static inline void step_place(Step *step, Cell cell, Digit digit) {
    step->placement = (Mark){(uint8_t)cell, digit};
}

static inline bool step_places(const Step *step) {
    return step->placement.digit != NO_DIGIT;
}

static inline Technique step_technique(const Step *step) {
    return (Technique)step->pattern.technique;
}

void step_apply(const Step *step, Position *position);

#endif
