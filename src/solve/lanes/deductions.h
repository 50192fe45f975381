/*
 * Propagation for all lanes at once. The boards are 81 vectors:
 *
 *               lane 0      lane 1            lane 15
 *   cells[0]  [ r1c1 of A | r1c1 of B | ... | r1c1 of P ]
 *   cells[1]  [ r1c2 of A | r1c2 of B | ... | r1c2 of P ]
 *
 * No operation crosses lanes and none branches, so a sweep reads like code for one board. It
 * visits the nine boxes, and each box knows the others only by their triads.
 */
#ifndef SOLVE_LANES_PROPAGATE_H
#define SOLVE_LANES_PROPAGATE_H

#include "solve/lanes/vector.h"

/* For each triad of a box, the digits that are candidates somewhere in it. */
typedef struct Triads {
    Vector rows[BOX_SIDE];
    Vector columns[BOX_SIDE];
} Triads;

typedef struct Box {
    Vector cells[BOX_SIDE][BOX_SIDE];
    Triads triads;
} Box;

/* What a sweep has seen, lane by lane. */
typedef struct Findings {
    Vector sound_digits;  /* those that no box lacks, and no box has as a single twice */
    Vector no_empty_cell; /* zero if a cell has no candidate */
    /* The sum over the boxes of the set of digits with several places there. The sets only shrink,
     * so it falls with each digit placed, and is zero when the board is full. */
    Vector unplaced;
} Findings;

/* Where a box has its top left cell and its triads, and where the other two boxes of its band and
 * of its stack have theirs. Pointers, since working them out would be a sixth of a sweep's work. */
typedef struct Visit {
    Vector *corner;
    Triads *own;
    const Triads *band[2], *stack[2];
} Visit;

typedef struct Lanes {
    Vector cells[CELL_COUNT];
    Triads triads[SIDE];
    Visit visits[SIDE];
} Lanes;

INLINE unsigned corner_of(unsigned box) {
    return box / BOX_SIDE * BOX_SIDE * SIDE + box % BOX_SIDE * BOX_SIDE;
}

/* Along the diagonals: three boxes in a row of this order share no unit, so none waits for the
 * result of the one before. */
static void plan_visits(Lanes *lanes) {
    for (unsigned i = 0; i < SIDE; i++) {
        const unsigned band = i % BOX_SIDE;
        const unsigned stack = (band + i / BOX_SIDE) % BOX_SIDE;
        Visit *visit = &lanes->visits[i];
        visit->corner = &lanes->cells[corner_of(BOX_SIDE * band + stack)];
        visit->own = &lanes->triads[BOX_SIDE * band + stack];
        for (unsigned n = 0; n < 2; n++) {
            visit->band[n] = &lanes->triads[BOX_SIDE * band + (stack + 1 + n) % BOX_SIDE];
            visit->stack[n] = &lanes->triads[BOX_SIDE * ((band + 1 + n) % BOX_SIDE) + stack];
        }
    }
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments name variables
#define FOR_EACH_TRIAD(i) \
    UNROLL                \
    for (unsigned i = 0; i < BOX_SIDE; i++)
#define FOR_EACH_CELL(row, column) \
    FOR_EACH_TRIAD (row)           \
        FOR_EACH_TRIAD (column)
// NOLINTEND(bugprone-macro-parentheses)

INLINE void load_box(Box *box, const Vector *corner) {
    FOR_EACH_CELL (row, column)
        box->cells[row][column] = corner[row * SIDE + column];
}

INLINE void store_box(const Box *box, Vector *corner) {
    FOR_EACH_CELL (row, column)
        corner[row * SIDE + column] = box->cells[row][column];
}

/* Vector by vector: a struct assignment would be copied through memory in halves. */
INLINE void store_triads(const Box *box, Triads *triads) {
    FOR_EACH_TRIAD (i) {
        triads->rows[i] = box->triads.rows[i];
        triads->columns[i] = box->triads.columns[i];
    }
}

INLINE void renew_triads(Box *box) {
    FOR_EACH_TRIAD (i) {
        box->triads.rows[i] = box->cells[i][0] | box->cells[i][1] | box->cells[i][2];
        box->triads.columns[i] = box->cells[0][i] | box->cells[1][i] | box->cells[2][i];
    }
}

/* Narrows each cell to what both of its triads allow. */
INLINE void obey_triads(Box *box) {
    FOR_EACH_CELL (row, column)
        box->cells[row][column] &= box->triads.rows[row] & box->triads.columns[column];
}

/* A digit stands once in each row of a band and once in each of its boxes. So it can be in row i
 * here only if the boxes `a` and `b` can take it in the other two rows, one way round or the
 * other. The same goes for the columns of a stack. */
INLINE Vector allowed_beside(const Vector a[BOX_SIDE], const Vector b[BOX_SIDE], unsigned i) {
    const unsigned j = (i + 1) % BOX_SIDE;
    const unsigned k = (i + 2) % BOX_SIDE;
    return (a[j] & b[k]) | (a[k] & b[j]);
}

/* This carries naked singles out of their boxes, and turns the hidden single of a row or a
 * column into that of a box. */
INLINE void prune_by_rows_and_columns(Box *box, const Visit *visit) {
    FOR_EACH_TRIAD (i) {
        box->triads.rows[i] = allowed_beside(visit->band[0]->rows, visit->band[1]->rows, i);
        box->triads.columns[i] =
            allowed_beside(visit->stack[0]->columns, visit->stack[1]->columns, i);
    }
    obey_triads(box);
}

/* Naked single: a cell with one candidate takes it from the rest of the box. Returns the digits
 * taken. If two cells have the same one, both keep it. */
INLINE Vector prune_by_naked_singles(Box *box) {
    Vector own[BOX_SIDE][BOX_SIDE];
    Vector taken = vector_of(NO_CANDIDATES);
    FOR_EACH_CELL (row, column) {
        own[row][column] = vector_if_single(box->cells[row][column]);
        taken |= own[row][column];
    }
    FOR_EACH_CELL (row, column)
        box->cells[row][column] = (box->cells[row][column] & ~taken) | own[row][column];
    return taken;
}

/* Three cells need three digits, so a triad that has no more takes them from its two fellows.
 * Testing for a triad with fewer gains nothing. */
INLINE void prune_by_full_triads(Vector triads[BOX_SIDE]) {
    Vector taken[BOX_SIDE];
    FOR_EACH_TRIAD (i) {
        const Vector fourth = vector_drop_lowest(vector_drop_lowest(vector_drop_lowest(triads[i])));
        taken[i] = triads[i] & vector_is_zero(fourth);
    }
    FOR_EACH_TRIAD (i)
        triads[i] &= ~(taken[(i + 1) % BOX_SIDE] | taken[(i + 2) % BOX_SIDE]);
}

INLINE Vector in_two_or_more(const Vector triads[BOX_SIDE]) {
    return (triads[0] & triads[1]) | ((triads[0] | triads[1]) & triads[2]);
}

/* Hidden single: a digit in just one row and one column of the box has one place, so that cell
 * gives up the digits that have other places. Returns those digits. Testing here for two hidden
 * singles in one cell gains nothing: the next sweeps find that contradiction. */
INLINE Vector place_hidden_singles(Box *box, Findings *findings) {
    const Vector unplaced = in_two_or_more(box->triads.rows) | in_two_or_more(box->triads.columns);
    FOR_EACH_CELL (row, column) {
        Vector *cell = &box->cells[row][column];
        *cell &= ~vector_where(unplaced, *cell & ~unplaced);
        findings->no_empty_cell = vector_zero_if_any(findings->no_empty_cell, *cell);
    }
    return unplaced;
}

INLINE void find_all_triads(Lanes *lanes) {
    UNROLL
    for (unsigned i = 0; i < SIDE; i++) {
        Box box;
        load_box(&box, &lanes->cells[corner_of(i)]);
        renew_triads(&box);
        store_triads(&box, &lanes->triads[i]);
    }
}

/* What a sweep looks for, besides pruning by rows and columns. */
typedef unsigned Deductions;
enum { NAKED_SINGLES = 1, FULL_TRIADS = 2, HIDDEN_SINGLES = 4 };

/* A board with nothing unplaced and nothing missing needs no further sweep to confirm it: each of
 * its boxes holds every digit once, and of two boxes that share a unit, the later was pruned by
 * the final state of the earlier. */
INLINE Findings sweep(Lanes *lanes, Deductions deductions) {
    Findings findings = {vector_of(ALL_CANDIDATES), vector_of(1), vector_of(0)};
    /* Unrolling this loop is about 10% slower. */
    for (const Visit *visit = lanes->visits; visit < lanes->visits + SIDE; visit++) {
        Box box;
        load_box(&box, visit->corner);
        prune_by_rows_and_columns(&box, visit);
        const Vector taken =
            deductions & NAKED_SINGLES ? prune_by_naked_singles(&box) : vector_of(0);
        renew_triads(&box);
        if (deductions & FULL_TRIADS) {
            prune_by_full_triads(box.triads.rows);
            prune_by_full_triads(box.triads.columns);
            obey_triads(&box);
        }
        const Vector unplaced =
            deductions & HIDDEN_SINGLES ? place_hidden_singles(&box, &findings) : vector_of(0);
        renew_triads(&box);
        store_box(&box, visit->corner);
        store_triads(&box, visit->own);
        const Vector present = box.triads.rows[0] | box.triads.rows[1] | box.triads.rows[2];
        findings.sound_digits &= present & ~(taken & unplaced);
        findings.unplaced += unplaced;
    }
    return findings;
}

#endif
