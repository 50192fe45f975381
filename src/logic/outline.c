#include "logic/outline.h"

#include <string.h>

#include "logic/chains/proof.h"

typedef struct Outliner {
    const Step *step;
    const Position *position;
    Outline *outline;
} Outliner;

/* Adds those of these candidates that are there to the pattern's first part, or to its second. */
static void show(const Outliner *outliner, CellSet cells, Candidates digits, bool as_second) {
    Outline *outline = outliner->outline;
    Board *part = as_second ? &outline->second_marks : &outline->marks;
    FOR_EACH_IN (cell, cells) {
        const Candidates marks = outliner->position->marks.cells[cell] & digits;
        part->cells[cell] |= candidates_without(marks, outline->marks.cells[cell] |
                                                           outline->second_marks.cells[cell]);
        if (marks != NO_CANDIDATES)
            cells_add(&outline->cells, cell);
    }
}

/* The step relies on those of these candidates that are absent. */
static void rely(const Outliner *outliner, CellSet cells, Candidates digits) {
    FOR_EACH_IN (cell, cells)
        outliner->outline->premises.cells[cell] |=
            candidates_without(digits & ALL_CANDIDATES, outliner->position->marks.cells[cell]);
}

/* In these units, the digits can go only in these cells. */
static void rely_on_places(const Outliner *outliner, UnitSet units, CellSet cells,
                           Candidates digits) {
    rely(outliner, cells_without(cells_in_units(units), cells), digits);
}

static void add_link(const Outliner *outliner, Node from, Node to, bool is_strong) {
    Outline *outline = outliner->outline;
    if (outline->link_count < MOST_OUTLINE_LINKS)
        outline->links[outline->link_count++] = (OutlineLink){from, to, is_strong};
}

/* A naked set needs its cells to lack other digits. The rest need their digits to lack other cells.
 */
static void rely_on_pattern(const Outliner *outliner, const Pattern *pattern) {
    const Family family = techniques[pattern->technique].family;
    if (family == FAMILY_NAKED_SET || family == FAMILY_NAKED_SINGLE || family == FAMILY_LAST_CELL ||
        family == FAMILY_GUESS)
        rely(outliner, pattern->cells, (Candidates)~pattern->digits);
    else
        rely_on_places(outliner, pattern->bases, pattern->cells, pattern->digits);
}

static void outline_basic(const Outliner *outliner) {
    const Step *step = outliner->step;
    const Pattern *pattern = &step->pattern;
    show(outliner, pattern->cells, pattern->digits, false);
    rely_on_pattern(outliner, pattern);
    if (!step_places(step) || cells_have(pattern->cells, step->placement.cell))
        return;
    /* A direct form: the hidden single that follows, outside the cells that it has just lost. */
    const Candidates digit = candidates_of(step->placement.digit);
    const UnitSet cleared = pattern->covers & cells_shared_units(pattern->cells);
    const UnitSet unit = cleared ? pattern->covers & ~cleared : pattern->bases;
    rely_on_places(outliner, unit, cleared ? cells_in_units(cleared) : pattern->cells, digit);
    show(outliner, cells_only(step->placement.cell), digit, true);
}

/* Wings and aligned exclusion rest on what some cells can hold. */
static void outline_cells(const Outliner *outliner, CellSet first, CellSet second) {
    show(outliner, first, ALL_CANDIDATES, false);
    show(outliner, second, ALL_CANDIDATES, true);
    rely(outliner, cells_in_either(first, second), ALL_CANDIDATES);
    FOR_EACH_IN (cell, cells_in_either(first, second))
        outliner->outline->digits |= outliner->position->marks.cells[cell];
}

static void outline_uniqueness(const Outliner *outliner) {
    const Pattern *pattern = &outliner->step->pattern;
    const Uniqueness *use = &outliner->step->uniqueness;
    const bool is_bug = step_family(outliner->step) == FAMILY_BUG;
    FOR_EACH_IN (cell, pattern->cells)
        show(outliner, cells_only(cell), use->extras.cells[cell], true);
    show(outliner, pattern->cells, ALL_CANDIDATES, false);
    show(outliner, use->set_cells, use->set_digits, true);
    if (is_bug)
        rely(outliner, position_cells_with_marks(outliner->position, 1, SIDE), ALL_CANDIDATES);
    else
        rely(outliner, pattern->cells, (Candidates)~pattern->digits);
    if (use->type == WITH_NAKED_SET)
        rely(outliner, use->set_cells, (Candidates)~use->set_digits);
    else
        rely_on_places(outliner, pattern->bases, step_cells(outliner->step), use->set_digits);
}

static Node node_of(const Inference *inference) {
    return (Node){cells_only(inference->mark.cell), inference->mark.digit};
}

static void rely_on_cases(const Outliner *outliner, const Branch *branch,
                          const Inference *inner_chain) {
    const Node first = node_of(proof_inner_start(branch, inner_chain));
    if (inner_chain->kind == PROOF_EVERY_MARK)
        rely(outliner, first.cells, ALL_CANDIDATES);
    else if (inner_chain->kind == PROOF_EVERY_PLACE)
        rely(outliner, cells_in_units(inner_chain->pattern.bases), candidates_of(first.digit));
}

static void outline_inference(const Outliner *outliner, const Branch *branch,
                              const Inference *inference) {
    const Node node = node_of(inference);
    show(outliner, node.cells, candidates_of(node.digit), !inference->is_true);
    if (inference->reason == REASON_PATTERN)
        rely_on_pattern(outliner, &inference->pattern);
    else if (inference->reason == REASON_LAST_MARK)
        rely(outliner, node.cells, ALL_CANDIDATES);
    else if (inference->reason < UNIT_COUNT)
        rely(outliner, cells_of_unit[inference->reason], candidates_of(node.digit));
    else if (inference->reason == REASON_INNER_CHAIN)
        rely_on_cases(outliner, branch, inference);
    /* The arrows of inner chains would bury the rest. */
    const bool has_arrows = inference->depth == 0 && inference->reason != REASON_INNER_CHAIN;
    for (unsigned i = 0; has_arrows && i < inference->premise_count; i++)
        add_link(outliner, node_of(&branch->inferences[inference->premises[i]]), node,
                 inference->is_true);
}

static void outline_proof(const Outliner *outliner) {
    const Chain *chain = &outliner->step->chain;
    const Proof *proof = chain->proof;
    for (const Branch *branch = proof->branches; branch < proof->branches + proof->branch_count;
         branch++)
        for (size_t i = 0; i < branch->count; i++)
            outline_inference(outliner, branch, &branch->inferences[i]);
    const Node first = node_of(proof->branches->inferences);
    if (chain->kind == PROOF_EVERY_MARK)
        rely(outliner, first.cells, ALL_CANDIDATES);
    if (chain->kind == PROOF_EVERY_PLACE) {
        rely(outliner, cells_of_unit[proof->unit], candidates_of(first.digit));
        outliner->outline->bases = units_only(proof->unit);
    }
    if (chain->kind == PROOF_CYCLE) { /* the link that closes it */
        const Node last = node_of(&proof->branches->inferences[proof->branches->count - 1]);
        const CellSet ends = cells_in_either(first.cells, last.cells);
        if (first.digit != last.digit)
            rely(outliner, ends, ALL_CANDIDATES);
        else
            rely(outliner, cells_in_units(cells_shared_units(ends)), candidates_of(first.digit));
        add_link(outliner, last, first, true);
    }
}

/* A digit in some units: a finned fish, or a colouring. */
static void outline_two_parts(const Outliner *outliner, CellSet second) {
    const Pattern *pattern = &outliner->step->pattern;
    show(outliner, second, pattern->digits, true);
    show(outliner, pattern->cells, pattern->digits, false);
    rely_on_pattern(outliner, pattern);
}

/* Each unit that was used has one cell of each colour. */
static void outline_coloring(const Outliner *outliner) {
    const Step *step = outliner->step;
    const Digit digit = candidates_first(step->pattern.digits);
    outline_two_parts(outliner, step->second_colour);
    outliner->outline->bases = 0;
    for (UnitSet units = step->pattern.bases; units != 0; units &= units - 1) {
        const CellSet pair = cells_in_both(step->pattern.cells, cells_of_unit[bits_first(units)]);
        add_link(outliner, (Node){cells_without(pair, step->second_colour), digit},
                 (Node){cells_in_both(pair, step->second_colour), digit}, true);
    }
}

static void outline_alternating(const Outliner *outliner) {
    const Alternating *chain = &outliner->step->alternating;
    for (unsigned i = 0; i < chain->length; i++) {
        const StrongLink *link = &chain->links[i];
        show(outliner, link->to.cells, candidates_of(link->to.digit), false);
        show(outliner, link->from.cells, candidates_of(link->from.digit), true);
        if (link->unit == WITHIN_CELL)
            rely(outliner, link->to.cells, ALL_CANDIDATES);
        else
            rely(outliner, cells_of_unit[link->unit], candidates_of(link->to.digit));
        add_link(outliner, link->from, link->to, true);
        if (i + 1 < chain->length || chain->is_loop)
            add_link(outliner, link->to, chain->links[(i + 1) % chain->length].from, false);
    }
}

static void outline_sets(const Outliner *outliner) {
    const Sets *sets = &outliner->step->sets;
    outline_cells(outliner, cells_in_either(sets->cells[0], sets->cells[2]), sets->cells[1]);
    for (unsigned i = 0; i + 1 < sets->count; i++)
        FOR_EACH_DIGIT (digit, sets->links[i]) {
            const CellSet with_digit = position_cells_with_digit(outliner->position, digit);
            add_link(outliner, (Node){cells_in_both(sets->cells[i], with_digit), digit},
                     (Node){cells_in_both(sets->cells[i + 1], with_digit), digit}, false);
        }
}

/* With no `default`, a family that has no outline does not compile. */
#pragma GCC diagnostic error "-Wswitch"
void outline_of(const Step *step, const Position *before, Outline *outline) {
    const Outliner outliner = {step, before, outline};
    memset(outline, 0, offsetof(Outline, links));
    outline->bases = step->pattern.bases;
    outline->covers = step->pattern.covers;
    outline->digits = step->pattern.digits;
    switch (step_family(step)) {
    case FAMILY_LAST_CELL:
    case FAMILY_HIDDEN_SINGLE:
    case FAMILY_NAKED_SINGLE:
    case FAMILY_INTERSECTION:
    case FAMILY_NAKED_SET:
    case FAMILY_HIDDEN_SET:
    case FAMILY_FISH:
    case FAMILY_GUESS:
        outline_basic(&outliner);
        break;
    case FAMILY_WING:
        outline_cells(&outliner, step->pattern.cells, step->wings);
        break;
    case FAMILY_ALIGNED:
        outline_cells(&outliner, step->pattern.cells, step->excluders);
        break;
    case FAMILY_UNIQUE_LOOP:
    case FAMILY_BUG:
        outline_uniqueness(&outliner);
        break;
    case FAMILY_CHAIN:
        outline_proof(&outliner);
        break;
    case FAMILY_ALTERNATING:
        outline_alternating(&outliner);
        break;
    case FAMILY_FINNED_FISH:
        outline_two_parts(&outliner, step->fins);
        break;
    case FAMILY_COLORING:
        outline_coloring(&outliner);
        break;
    case FAMILY_SUE_DE_COQ:
    case FAMILY_ALMOST_LOCKED:
        outline_sets(&outliner);
        break;
    }
}
