/*
 * Cycles and simple chains. From a supposed claim, false and true claims follow in turn, each from
 * the one before. If they lead to its opposite, that holds: a chain. If they lead from a true mark
 * back to it, they form a cycle, in which either every true claim holds or every one is reversed.
 *
 * The search is breadth first, so the shortest come first. It stops at the length where nothing
 * could beat the best so far.
 */
#include <string.h>

#include "logic/chains/chains.h"
#include "logic/finders.h"

/* The links that a pass uses: on one digit, through cells of two marks, or all. */
typedef enum Pass { PASS_X, PASS_Y, PASS_MIXED, PASS_COUNT } Pass;

enum { SHORTEST_CYCLE = 4, TURBOT_CLAIMS = 6 };

static const Technique cycle_of_pass[PASS_COUNT] = {X_CYCLE, Y_CYCLE, MIXED_CYCLE};

typedef struct Search {
    const Hunt *hunt;
    const Links *links;
    Pass pass;
    Trail trail; /* only its causes and its claims reached */
    Claim queue[MOST_CLAIMS];
    uint64_t best_rank;
    size_t longest_cycle, longest_chain; /* that could still win in this pass */
} Search;

static Rating value_of(Technique technique, size_t length) {
    return techniques[technique].lowest + links_length_bonus(length);
}

/* The lowest value wins, then the fewest claims, then the earliest pass. The scale adds up values
 * in binary fractions, where these four of an X-chain come out a hair below their decimal figures.
 */
static uint64_t rank_of(Technique technique, size_t length, Pass pass) {
    const Rating value = value_of(technique, length);
    const bool is_low =
        technique == X_CHAIN && (value == 67 || value == 69 || value == 72 || value == 74);
    return ((2 * (uint64_t)value - is_low) * (MOST_CLAIMS + 1) + length) * PASS_COUNT + pass;
}

static Technique chain_of_pass(Pass pass) {
    return pass == PASS_X ? X_CHAIN : MIXED_CHAIN;
}

/* Both kinds have an even number of claims. */
static size_t longest_to_win(const Search *search, Technique technique) {
    size_t length = 2;
    if (search->best_rank == UINT64_MAX)
        return MOST_CLAIMS;
    while (length < MOST_CLAIMS && rank_of(technique, length + 2, search->pass) < search->best_rank)
        length += 2;
    return length;
}

static void renew_bounds(Search *search) {
    search->longest_cycle = longest_to_win(search, cycle_of_pass[search->pass]);
    search->longest_chain =
        search->pass == PASS_Y ? 0 : longest_to_win(search, chain_of_pass(search->pass));
}

static bool share_line(const Inference *a, const Inference *b, UnitKind kind) {
    return units_of_cell[a->mark.cell][kind] == units_of_cell[b->mark.cell][kind];
}

/* Two lines with two places each, joined at one end: parallel lines by a third, or a row and a
 * column by a box. */
static Technique name_turbot_fish(const Inference *chain) {
    for (UnitKind kind = UNIT_ROW; kind <= UNIT_COLUMN && chain->is_true; kind++) {
        const UnitKind across = kind == UNIT_ROW ? UNIT_COLUMN : UNIT_ROW;
        if (!share_line(&chain[1], &chain[2], kind))
            continue;
        if (share_line(&chain[3], &chain[4], kind) && share_line(&chain[2], &chain[3], across))
            return SKYSCRAPER;
        if (share_line(&chain[3], &chain[4], across) && share_line(&chain[2], &chain[3], UNIT_BOX))
            return TWO_STRING_KITE;
    }
    return TURBOT_FISH;
}

/* An XY-chain goes from cell to cell by one digit, and within each cell to its other mark. */
static Technique name_chain(const Branch *chain, Pass pass) {
    if (pass == PASS_X)
        return chain->count == TURBOT_CLAIMS ? name_turbot_fish(chain->inferences) : X_CHAIN;
    for (const Inference *at = chain->inferences + 1; at < chain->inferences + chain->count; at++)
        if (at->is_true != (at->mark.cell == at[-1].mark.cell))
            return MIXED_CHAIN;
    return chain->inferences->is_true ? XY_CHAIN : MIXED_CHAIN;
}

static const Proof *write_proof(const Search *search, ProofKind kind, Claim last) {
    Proof *proof = &search->hunt->chains->proof;
    proof_start(proof, kind);
    proof_add_branch(proof, &search->trail, search->links, &last, 1);
    return proof;
}

static void take_chain(Search *search, Claim conclusion) {
    const Proof *proof = write_proof(search, PROOF_CONTRADICTION, conclusion);
    const size_t length = proof->branches->count;
    const Technique technique = chain_of_pass(search->pass);
    proof_start_step(proof, name_chain(proof->branches, search->pass), value_of(technique, length),
                     search->hunt->step);
    proof_conclude(search->links, conclusion, search->hunt->step);
    search->best_rank = rank_of(technique, length, search->pass);
    renew_bounds(search);
}

/* A cell outside the cycle cannot have a digit that it sees among both the true claims and the
 * false ones. Returns whether any has; false too if `last` is already on the path. */
static bool find_victims(const Search *search, Claim before_last, Claim last,
                         CellSet victims[SIDE]) {
    CellSet seeing[2][SIDE] = {{{{0}}}};
    CellSet on_cycle = {{0}};
    for (Claim claim = last, next = before_last; claim != NO_CLAIM;) {
        const Mark mark = links_of(search->links, claim)->mark;
        CellSet *seen = &seeing[claim_is_true(claim)][mark.digit - 1];
        *seen = cells_in_either(*seen, cells_peers(mark.cell));
        cells_add(&on_cycle, mark.cell);
        claim = next;
        if (claim == last)
            return false;
        next = claim == NO_CLAIM ? NO_CLAIM : search->trail.causes[claim].source;
    }
    bool any = false;
    for (Digit digit = 1; digit <= SIDE; digit++) {
        const CellSet seeing_both =
            cells_in_both(seeing[false][digit - 1], seeing[true][digit - 1]);
        victims[digit - 1] = cells_without(
            cells_in_both(seeing_both, search->links->with_digit[digit - 1]), on_cycle);
        any |= cells_any(victims[digit - 1]);
    }
    return any;
}

/* `last` has most likely been reached by a shorter way, so it has this cause only for a moment. */
static void try_cycle(Search *search, Claim before_last, Claim last, size_t length) {
    CellSet victims[SIDE];
    if (!find_victims(search, before_last, last, victims))
        return;
    const Cause shorter = search->trail.causes[last];
    search->trail.causes[last] = (Cause){before_last, REASON_RIVAL, 0};
    const Proof *proof = write_proof(search, PROOF_CYCLE, last);
    search->trail.causes[last] = shorter;

    const Technique technique = cycle_of_pass[search->pass];
    Step *step = search->hunt->step;
    proof_start_step(proof, technique, value_of(technique, length), step);
    for (Digit digit = 1; digit <= SIDE; digit++)
        step_eliminate_in(step, search->links->position, victims[digit - 1], candidates_of(digit));
    search->best_rank = rank_of(technique, length, search->pass);
    renew_bounds(search);
}

static bool may_use(Pass pass, Link heir) {
    return pass == PASS_MIXED || (heir.reason == REASON_LAST_MARK) == (pass == PASS_Y);
}

/* What the search knows of each claim. A closer is a false claim that makes the start true. */
enum { REACHED = 1, CLOSER = 2 };

static void search_from(Search *search, Claim start) {
    const Links *links = search->links;
    const Pass pass = search->pass;
    Cause *causes = search->trail.causes;
    uint8_t known[MOST_CLAIMS];
    memset(known, 0, links->claim_count);
    bool may_close = false;
    const MarkLinks *of_start = links_of(links, start);
    for (unsigned i = 0; i < of_start->heir_count && claim_is_true(start); i++)
        if (may_use(pass, of_start->heirs[i])) {
            known[claim_opposite(of_start->heirs[i].claim)] = CLOSER;
            may_close = true;
        }

    Claim *next = search->queue;
    Claim *end = next;
    *end++ = start;
    known[start] = REACHED;
    causes[start] = (Cause){NO_CLAIM, REASON_SUPPOSED, 0};
    size_t chain_length = 0;
    /* Each turn adds the claims that make a path this long. */
    for (size_t length = 2; next < end && ((may_close && length <= search->longest_cycle) ||
                                           (chain_length == 0 && length <= search->longest_chain));
         length++) {
        for (const Claim *level_end = end; next < level_end; next++) {
            const MarkLinks *of = links_of(links, *next);
            if (!claim_is_true(*next)) {
                for (const Link *heir = of->heirs; heir < of->heirs + of->heir_count; heir++)
                    if (!known[heir->claim] && may_use(pass, *heir)) {
                        known[ *end++ = heir->claim] = REACHED;
                        causes[heir->claim] = (Cause){*next, heir->reason, 0};
                    }
                continue;
            }
            for (unsigned i = pass == PASS_X ? of->rivals_in_cell : 0; i < of->rival_count; i++) {
                const Claim rival = of->rivals[i];
                if ((known[rival] & CLOSER) && length >= SHORTEST_CYCLE &&
                    length <= search->longest_cycle)
                    try_cycle(search, *next, rival, length);
                if (!(known[rival] & REACHED)) {
                    known[ *end++ = rival] |= REACHED;
                    causes[rival] = (Cause){*next, REASON_RIVAL, 0};
                }
            }
        }
        if (chain_length == 0 && known[claim_opposite(start)])
            chain_length = length;
    }
    if (chain_length > 0 && chain_length <= search->longest_chain)
        take_chain(search, claim_opposite(start));
}

bool cycles_find(const Hunt *hunt, Technique technique) {
    (void)technique;
    Links *links = &hunt->chains->links;
    links_build(links, hunt->position);
    Search search = {.hunt = hunt,
                     .links = links,
                     .trail.causes = hunt->chains->causes,
                     .best_rank = UINT64_MAX};
    for (search.pass = 0; search.pass < PASS_COUNT; search.pass++) {
        renew_bounds(&search);
        for (Claim denial = 0; denial < links->claim_count; denial += 2) {
            search_from(&search, claim_opposite(denial));
            search_from(&search, denial);
        }
    }
    return search.best_rank != UINT64_MAX;
}
