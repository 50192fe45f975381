/*
 * Cycles and simple chains. From a supposed claim, false and true claims follow in turn, each from
 * the one before. If they lead to its opposite, that holds: a chain. If they lead from a true mark
 * back to it, they form a cycle, in which either every true claim holds or every one is reversed.
 *
 * The search from each claim is breadth first. It reports the shortest chain, and the cycles that
 * the shortest paths close, up to the length that the visitor still wants.
 */
#include <string.h>

#include "logic/chains/chains.h"

/* The links that a pass uses: on one digit, through cells of two marks, or all. */
typedef enum Pass { PASS_X, PASS_Y, PASS_MIXED, PASS_COUNT } Pass;

enum { SHORTEST_CYCLE = 4, TURBOT_CLAIMS = 6 };

static const Technique cycle_of_pass[PASS_COUNT] = {X_CYCLE, Y_CYCLE, MIXED_CYCLE};

/* What a search knows of a claim. A false claim closes a cycle if it makes the start true. */
enum { REACHED = 1, ENDS_CHAIN = 2, ENDS_CYCLE = 4, CLOSES_CYCLE = 8 };

typedef struct Arrival {
    Link link;
    Claim source;
} Arrival;

typedef struct CycleSearch {
    const Query *query;
    const Links *links;
    Pass pass;
    Moves *moves;                        /* of each claim, in this pass */
    size_t longest_cycle, longest_chain; /* that are still wanted in this pass */
    bool stopped;

    /* From one start. */
    Trail trail; /* only its causes */
    uint8_t known[MOST_CLAIMS];
    Arrival queue[MOST_CLAIMS + 1];
    size_t level, end; /* the claims last added to the queue */
    bool met_opposites;
} CycleSearch;

/* Both kinds have an even number of claims. A chain's bound also holds for its named shapes. */
static size_t longest_wanted(const CycleSearch *search, Technique technique, ProofKind kind) {
    return search->stopped ? 0 : finder_longest(search->query, technique, kind) / 2 * 2;
}

/* A chain through cells of two marks is left to the mixed pass. */
static void renew_bounds(CycleSearch *search) {
    const Pass pass = search->pass;
    search->longest_cycle = longest_wanted(search, cycle_of_pass[pass], PROOF_CYCLE);
    search->longest_chain =
        pass == PASS_Y
            ? 0
            : longest_wanted(search, pass == PASS_X ? X_CHAIN : MIXED_CHAIN, PROOF_CONTRADICTION);
}

static void report(CycleSearch *search) {
    search->stopped = finder_report(search->query);
    renew_bounds(search);
}

static bool share_line(const Inference *a, const Inference *b, UnitKind kind) {
    return units_of_cell[a->mark.cell][kind] == units_of_cell[b->mark.cell][kind];
}

/* Two lines each have the digit in two places. In a skyscraper they are parallel, and one end of
 * each is in a line across them. In a kite, a row and a column have one end each in one box. */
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

static const Proof *write_proof(const CycleSearch *search, Claim last) {
    Proof *proof = &search->query->chains->proof;
    proof_start(proof, 0);
    proof_add_branch(proof, &search->trail, search->links, &last, 1);
    return proof;
}

static void report_chain(CycleSearch *search, Claim conclusion) {
    const Proof *proof = write_proof(search, conclusion);
    proof_start_step(search->query->step, name_chain(proof->branches, search->pass),
                     (Chain){PROOF_CONTRADICTION, proof->branches->count, proof});
    proof_conclude(search->links, conclusion, search->query->step);
    report(search);
}

/* A cell outside the cycle cannot have a digit that it sees among both the true claims and the
 * false ones. Returns whether any has; false too if `last` is already on the path. */
static bool find_victims(const CycleSearch *search, Claim before_last, Claim last,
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

/* `last` may have been reached by a shorter way already. That cause is put back once the proof of
 * the cycle is written. */
static void try_cycle(CycleSearch *search, Claim before_last, Claim last, size_t length) {
    CellSet victims[SIDE];
    if (!find_victims(search, before_last, last, victims))
        return;
    const Cause shorter = search->trail.causes[last];
    search->trail.causes[last] = (Cause){before_last, REASON_WEAK_LINK, 0};
    const Proof *proof = write_proof(search, last);
    search->trail.causes[last] = shorter;

    Step *step = search->query->step;
    proof_start_step(step, cycle_of_pass[search->pass], (Chain){PROOF_CYCLE, length, proof});
    for (Digit digit = 1; digit <= SIDE; digit++)
        step_eliminate_in(step, search->links->position, victims[digit - 1], candidates_of(digit));
    report(search);
}

static bool may_use(Pass pass, Link strong) {
    return pass == PASS_MIXED || (strong.reason == REASON_LAST_MARK) == (pass == PASS_Y);
}

static void add_move(CycleSearch *search, Claim from, Link link) {
    Moves *moves = &search->moves[from];
    moves->links[moves->count++] = link;
}

/* Lists the links of this pass. A weak link to a mark that has no strong link leads nowhere, and is
 * left out. */
static void list_moves(CycleSearch *search) {
    const Links *links = search->links;
    for (Claim denial = 0; denial < links->claim_count; denial += 2) {
        const MarkLinks *of = links_of(links, denial);
        search->moves[denial].count = search->moves[claim_opposite(denial)].count = 0;
        for (unsigned i = 0; i < of->strong_count; i++)
            if (may_use(search->pass, of->strong[i]))
                add_move(search, denial, of->strong[i]);
    }
    for (Claim denial = 0; denial < links->claim_count; denial += 2) {
        const MarkLinks *of = links_of(links, denial);
        for (unsigned i = search->pass == PASS_X ? of->weak_in_cell : 0; i < of->weak_count; i++)
            if (search->moves[of->weak[i]].count > 0)
                add_move(search, claim_opposite(denial), (Link){of->weak[i], REASON_WEAK_LINK});
    }
}

/* Flags the true claims from which one more link ends a chain, or two a cycle. Links hold both ways
 * round, so these are found by going out from the start. Returns whether any can end a cycle. */
static bool flag_ends(CycleSearch *search, Claim start) {
    const Moves *weak = &search->moves[start];
    for (unsigned i = 0; i < weak->count; i++)
        search->known[claim_opposite(weak->links[i].claim)] |= ENDS_CHAIN;
    const Moves *strong = &search->moves[claim_opposite(start)];
    for (unsigned i = 0; i < strong->count; i++) {
        search->known[claim_opposite(strong->links[i].claim)] |= CLOSES_CYCLE;
        const Moves *before = &search->moves[strong->links[i].claim];
        for (unsigned j = 0; j < before->count; j++)
            search->known[claim_opposite(before->links[j].claim)] |= ENDS_CYCLE;
    }
    return strong->count > 0;
}

/* Adds the claims that follow from those of the last level. To avoid a mispredicted branch, each is
 * written at the end of the queue, but the end moves on only if the claim is new. */
static void add_level(CycleSearch *search) {
    size_t end = search->end;
    for (size_t next = search->level; next < search->end; next++) {
        const Claim source = search->queue[next].link.claim;
        const Moves *moves = &search->moves[source];
        for (const Link *link = moves->links; link < moves->links + moves->count; link++) {
            search->queue[end] = (Arrival){*link, source};
            end += !(search->known[link->claim] & REACHED);
            search->known[link->claim] |= REACHED;
        }
    }
    search->level = search->end;
    search->end = end;
    for (const Arrival *added = search->queue + search->level; added < search->queue + end;
         added++) {
        search->trail.causes[added->link.claim] = (Cause){added->source, added->link.reason, 0};
        search->met_opposites |= search->known[claim_opposite(added->link.claim)] & REACHED;
    }
}

/* Looks through a level of true claims for those that end a cycle of this length. */
static void try_cycles(CycleSearch *search, size_t length) {
    for (size_t at = search->level; at < search->end && length >= SHORTEST_CYCLE; at++) {
        const Claim claim = search->queue[at].link.claim;
        const Moves *moves = &search->moves[claim];
        for (unsigned i = 0; (search->known[claim] & ENDS_CYCLE) && i < moves->count; i++)
            if ((search->known[moves->links[i].claim] & CLOSES_CYCLE) &&
                length <= search->longest_cycle)
                try_cycle(search, claim, moves->links[i].claim, length);
    }
}

static Claim find_chain_end(const CycleSearch *search) {
    for (size_t at = search->level; at < search->end; at++)
        if (search->known[search->queue[at].link.claim] & ENDS_CHAIN)
            return search->queue[at].link.claim;
    return NO_CLAIM;
}

static void start_search(CycleSearch *search, Claim start) {
    memset(search->known, 0, search->links->claim_count);
    search->known[start] = REACHED;
    search->trail.causes[start] = (Cause){NO_CLAIM, REASON_SUPPOSED, 0};
    search->queue[0].link.claim = start;
    search->level = 0;
    search->end = 1;
    search->met_opposites = false;
}

/* Whether a chain that is wanted may yet be found, with paths of this length searched. A chain can
 * be followed from both ends, so by its middle some claim has been reached with its opposite. */
static bool may_find_chain(const CycleSearch *search, size_t length) {
    return length < search->longest_chain &&
           (search->met_opposites || length <= search->longest_chain / 2);
}

/* A cycle goes before a chain of the same length. */
static void search_from_true(CycleSearch *search, Claim start) {
    start_search(search, start);
    const bool has_cycles = flag_ends(search, start);
    bool seeks_chain = true;
    for (size_t length = 2; search->level < search->end; length += 2) {
        if (has_cycles)
            try_cycles(search, length);
        const Claim end = seeks_chain ? find_chain_end(search) : NO_CLAIM;
        if (end != NO_CLAIM && length <= search->longest_chain) {
            search->trail.causes[claim_opposite(start)] = (Cause){end, REASON_WEAK_LINK, 0};
            report_chain(search, claim_opposite(start));
        }
        seeks_chain = seeks_chain && end == NO_CLAIM && length < search->longest_chain &&
                      may_find_chain(search, length - 1);
        if (!seeks_chain && !(has_cycles && length < search->longest_cycle))
            return;
        add_level(search);
        add_level(search);
    }
}

static void search_from_false(CycleSearch *search, Claim start) {
    start_search(search, start);
    for (size_t length = 1; search->level < search->end && may_find_chain(search, length);
         length++) {
        add_level(search);
        if (search->known[claim_opposite(start)] & REACHED) {
            report_chain(search, claim_opposite(start));
            return;
        }
    }
}

bool cycles_find(const Query *query) {
    Chains *chains = query->chains;
    links_build(&chains->links, query->position);
    CycleSearch search = {.query = query,
                          .links = &chains->links,
                          .moves = chains->moves,
                          .trail.causes = chains->causes};
    for (search.pass = 0; search.pass < PASS_COUNT; search.pass++) {
        renew_bounds(&search);
        if (search.longest_cycle < SHORTEST_CYCLE && search.longest_chain < SHORTEST_CYCLE)
            continue;
        list_moves(&search);
        for (Claim denial = 0; denial < chains->links.claim_count && !search.stopped; denial += 2) {
            search_from_true(&search, claim_opposite(denial));
            search_from_false(&search, denial);
        }
    }
    return search.stopped;
}
