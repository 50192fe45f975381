#include "support/proof_check.h"

static bool has_mark(const Board *marks, unsigned cell, unsigned digit) {
    return marks->cells[cell] >> (digit - 1) & 1;
}

static bool is_same(Mark a, Mark b) {
    return a.cell == b.cell && a.digit == b.digit;
}

static bool are_opposite(const Inference *a, const Inference *b) {
    return is_same(a->mark, b->mark) && a->is_true != b->is_true;
}

/* Rows, then columns, then boxes. */
static bool is_in_unit(unsigned cell, unsigned unit) {
    return unit == cell / 9 || unit == 9 + cell % 9 || unit == 18 + cell / 27 * 3 + cell % 9 / 3;
}

static bool is_in_any(unsigned cell, uint32_t units) {
    for (unsigned unit = 0; unit < 27; unit++)
        if ((units >> unit & 1) && is_in_unit(cell, unit))
            return true;
    return false;
}

static bool exclude_each_other(Mark a, Mark b) {
    if (a.cell == b.cell || a.digit != b.digit)
        return a.cell == b.cell && a.digit != b.digit;
    for (unsigned unit = 0; unit < 27; unit++)
        if (is_in_unit(a.cell, unit) && is_in_unit(b.cell, unit))
            return true;
    return false;
}

static void cross_out(Board *marks, Mark mark) {
    marks->cells[mark.cell] &= (Candidates) ~(1U << (mark.digit - 1));
}

/* Whether the mark's cell, or its digit in one of these units, has nothing else left. */
static bool is_last(const Board *left, Mark mark, bool in_cell, uint32_t units) {
    if (in_cell)
        return (left->cells[mark.cell] & ~(1U << (mark.digit - 1))) == 0;
    for (unsigned cell = 0; cell < 81; cell++)
        if (cell != mark.cell && is_in_any(cell, units) && has_mark(left, cell, mark.digit))
            return false;
    return is_in_any(mark.cell, units);
}

static unsigned count_bits(uint32_t bits) {
    unsigned count = 0;
    for (; bits != 0; bits >>= 1)
        count += bits & 1;
    return count;
}

/* Every pattern lies in one unit, or is about one digit in parallel units. */
static bool pattern_removes(const Board *left, const Pattern *pattern, Mark mark) {
    const bool is_its_digit = pattern->digits >> (mark.digit - 1) & 1;
    unsigned within_digits = 0, with_digits = 0, uncovered = 0;
    for (unsigned cell = 0; cell < 81; cell++) {
        const bool has_some =
            is_in_any(cell, pattern->bases) && (left->cells[cell] & pattern->digits);
        within_digits += has_some && !(left->cells[cell] & ~pattern->digits) && cell != mark.cell;
        with_digits += has_some;
        uncovered += has_some && !is_in_any(cell, pattern->covers);
    }
    const bool is_in_base = is_in_any(mark.cell, pattern->bases);
    const bool is_pair = count_bits(pattern->bases) == 1 && count_bits(pattern->digits) == 2;
    if (pattern->technique == NAKED_PAIR)
        return is_pair && within_digits >= 2 && is_in_base && is_its_digit;
    if (pattern->technique == HIDDEN_PAIR)
        return is_pair && with_digits == 2 && is_in_base && !is_its_digit &&
               (left->cells[mark.cell] & pattern->digits);
    const bool are_parallel = (pattern->bases >> 18 != 0) + ((pattern->bases >> 9 & 0777) != 0) +
                                  ((pattern->bases & 0777) != 0) ==
                              1;
    return are_parallel && count_bits(pattern->digits) == 1 &&
           count_bits(pattern->bases) == count_bits(pattern->covers) && uncovered == 0 &&
           is_its_digit && !is_in_base && is_in_any(mark.cell, pattern->covers);
}

/* Whether the supposition under which `premise` was reached still stands at `user`. */
static bool is_in_scope(const Inference *premise, const Inference *user) {
    for (const Inference *at = premise + 1; at <= user; at++)
        if (at->depth < premise->depth ||
            (at->depth == premise->depth && at->reason == REASON_SUPPOSED))
            return false;
    return premise < user;
}

/* One of the suppositions must hold. `left` lacks the marks that are known to be false. */
static bool leave_no_other_case(Board left, const Inference *const *cases, size_t count,
                                ProofKind kind, uint32_t units) {
    if (kind == PROOF_BOTH_WAYS)
        return count == 2 && are_opposite(cases[0], cases[1]);
    for (size_t i = 0; i < count; i++) {
        if (!cases[i]->is_true)
            return false;
        cross_out(&left, cases[i]->mark);
    }
    return count > 0 && count_bits(units) == (kind == PROOF_EVERY_PLACE) &&
           is_last(&left, cases[0]->mark, kind == PROOF_EVERY_MARK, units);
}

static const char *check_inner_chain(const Board *marks, const Inference *all,
                                     const Inference *conclusion) {
    const Inference *cases[9];
    size_t count = 0;
    const Inference *start = conclusion;
    while (start[-1].depth > conclusion->depth)
        start--;
    for (const Inference *at = start; at < conclusion && count < 9; at++)
        if (at->depth == conclusion->depth + 1 && at->reason == REASON_SUPPOSED)
            cases[count++] = at;
    const bool is_contradiction = conclusion->kind == PROOF_CONTRADICTION;
    const size_t end_count = is_contradiction ? 2 : count;
    if (count == 0 || conclusion->premise_count < end_count)
        return "an inner chain lacks a case or an end";
    Board left = *marks;
    for (size_t i = 0; i < conclusion->premise_count; i++) {
        const Inference *premise = &all[conclusion->premises[i]];
        if (i >= end_count) {
            if (premise->is_true || !is_in_scope(premise, conclusion))
                return "a case is left out for a reason that does not hold";
            cross_out(&left, premise->mark);
            continue;
        }
        const size_t of_case = is_contradiction ? 0 : i;
        const Inference *last = (of_case + 1 < count ? cases[of_case + 1] : conclusion) - 1;
        if (premise->depth > conclusion->depth + 1 ||
            (premise != last && !is_in_scope(premise, last)))
            return "an end is not of its case";
        if (!is_contradiction &&
            (!is_same(premise->mark, conclusion->mark) || premise->is_true != conclusion->is_true))
            return "a case ends in something else";
    }
    if (is_contradiction)
        return count == 1 &&
                       are_opposite(&all[conclusion->premises[0]], &all[conclusion->premises[1]]) &&
                       are_opposite(cases[0], conclusion)
                   ? NULL
                   : "an inner chain has no contradiction";
    return leave_no_other_case(left, cases, count, (ProofKind)conclusion->kind,
                               conclusion->pattern.bases)
               ? NULL
               : "an inner chain misses a case";
}

static const char *check_inference(const Board *marks, const Inference *all,
                                   const Inference *inference) {
    const Mark mark = inference->mark;
    if (!has_mark(marks, mark.cell, mark.digit))
        return "a claim is about no mark";
    if (inference == all || inference->reason == REASON_SUPPOSED)
        return inference->reason == REASON_SUPPOSED &&
                       (inference == all) == (inference->depth == 0) &&
                       (inference == all || inference->depth <= inference[-1].depth + 1)
                   ? NULL
                   : "a supposition is out of place";
    if (inference->depth + (inference->reason == REASON_INNER_CHAIN) != inference[-1].depth)
        return "an inner chain lacks its supposition or its conclusion";
    if (inference->reason == REASON_INNER_CHAIN)
        return check_inner_chain(marks, all, inference);
    Board left = *marks;
    for (unsigned i = 0; i < inference->premise_count; i++) {
        const Inference *premise = &all[inference->premises[i]];
        if (!is_in_scope(premise, inference))
            return "a premise is out of scope";
        if (inference->reason == REASON_WEAK_LINK)
            return premise->is_true && !inference->is_true &&
                           exclude_each_other(premise->mark, mark)
                       ? NULL
                       : "there is no such weak link";
        if (!premise->is_true)
            cross_out(&left, premise->mark);
    }
    if (inference->reason == REASON_PATTERN)
        return !inference->is_true && pattern_removes(&left, &inference->pattern, mark)
                   ? NULL
                   : "there is no such pattern";
    return inference->is_true && inference->reason <= REASON_LAST_MARK &&
                   is_last(&left, mark, inference->reason == REASON_LAST_MARK,
                           UINT32_C(1) << inference->reason)
               ? NULL
               : "a mark is not the last";
}

/* A cycle's claims each follow from the one before, and the first from the last. */
static const char *check_cycle(const Board *marks, const Branch *branch, const Step *step) {
    const Inference *first = branch->inferences, *last = first + branch->count - 1;
    for (size_t i = 1; i < branch->count; i++)
        if (first[i].premise_count != 1 || first[i].premises[0] != i - 1)
            return "a cycle has a gap";
    Board left = *marks;
    cross_out(&left, last->mark);
    bool closes = is_last(&left, first->mark, true, 0);
    for (unsigned unit = 0; unit < 27; unit++)
        closes |= is_last(&left, first->mark, false, UINT32_C(1) << unit);
    for (size_t i = 0; i < step->elimination_count; i++) {
        bool sees[2] = {false, false};
        for (const Inference *at = first; at <= last; at++)
            sees[at->is_true] |= exclude_each_other(at->mark, step->eliminations[i]);
        closes &= sees[false] && sees[true];
    }
    return closes && first->is_true && !last->is_true && step->placement.digit == 0
               ? NULL
               : "a cycle does not close, or misses a victim";
}

static const char *check_conclusion(const Board *marks, const Step *step) {
    const Proof *proof = step->chain.proof;
    const bool places = step->placement.digit != 0;
    const Inference concluded = {.mark = places ? step->placement : step->eliminations[0],
                                 .is_true = places};
    const Inference *cases[9] = {0};
    if (step->elimination_count != !places)
        return "a chain has more than one conclusion";
    for (size_t i = 0; i < proof->branch_count; i++) {
        const Inference *first = cases[i] = proof->branches[i].inferences;
        const Inference *last = first + proof->branches[i].count - 1;
        bool is_contradictory = false;
        for (const Inference *at = first; at < last; at++)
            is_contradictory |= at->depth == 0 && are_opposite(at, last);
        if (step->chain.kind == PROOF_CONTRADICTION)
            return is_contradictory && are_opposite(first, &concluded)
                       ? NULL
                       : "there is no contradiction";
        if (!is_same(last->mark, concluded.mark) || last->is_true != places)
            return "a branch ends in something else";
    }
    const uint32_t units = step->chain.kind == PROOF_EVERY_PLACE ? UINT32_C(1) << proof->unit : 0;
    return leave_no_other_case(*marks, cases, proof->branch_count, step->chain.kind, units)
               ? NULL
               : "a case is missing";
}

const char *proof_check(const Board *marks, const Step *step) {
    const Proof *proof = step->chain.proof;
    if (proof->branch_count == 0)
        return "there is no proof";
    for (const Branch *branch = proof->branches; branch < proof->branches + proof->branch_count;
         branch++) {
        if (branch->count == 0 || branch->inferences[branch->count - 1].depth > 0)
            return "a branch is unfinished";
        for (size_t i = 0; i < branch->count; i++) {
            const char *fault = check_inference(marks, branch->inferences, &branch->inferences[i]);
            if (fault)
                return fault;
        }
    }
    return step->chain.kind == PROOF_CYCLE ? check_cycle(marks, proof->branches, step)
                                           : check_conclusion(marks, step);
}
