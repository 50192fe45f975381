/*
 * Forcing chains. A supposition whose trail contradicts itself is false. And if some suppositions
 * leave no other case, whatever all their trails reach is true.
 *
 * Each conclusion of each set of trails is a step. It is measured first, and its proof is written
 * only if it is short enough for the visitor.
 */
#include "logic/chains/chains.h"

typedef struct ForcingRules {
    Means means;
    bool contradictions, agreements;
} ForcingRules;

static const ForcingRules rules_of[] = {
    [NISHIO] = {{.crossing_out = true}, .contradictions = true},
    [MULTIPLE_CHAINS] = {{.other_digits = true}, .agreements = true},
    [DYNAMIC_CHAIN] = {{.other_digits = true, .crossing_out = true},
                       .contradictions = true,
                       .agreements = true},
    [DYNAMIC_CHAIN_PLUS] = {{.other_digits = true, .crossing_out = true, .patterns = true},
                            .contradictions = true,
                            .agreements = true},
};

typedef struct ForcingSearch {
    const Query *query;
    Chains *chains;
    const Links *links;
    ForcingRules rules;
    ClaimSet followed;                /* the true claims whose trails are kept */
    size_t patterns_used;             /* by those trails */
    size_t longest[PROOF_KIND_COUNT]; /* that the visitor still wants */
    bool stopped;
} ForcingSearch;

enum { NO_LENGTH = LONGEST_CHAIN + 1 };

/* Cases of which one must hold, by their trails. */
typedef struct Cases {
    ProofKind kind;
    Unit unit;
    size_t count;
    const Trail *trails[SIDE];
} Cases;

/* A mark's trail serves its cell and its three units, so it is kept. That of a false claim lasts
 * until the next trail is followed. */
static const Trail *trail_from(ForcingSearch *search, Claim claim) {
    const size_t size = search->links->claim_count;
    const size_t slot = claim_is_true(claim) ? claim / 2U : size / 2;
    Chains *chains = search->chains;
    Trail *trail = &chains->trails[slot];
    if (claims_have(&search->followed, claim))
        return trail;
    trail->causes = chains->causes + slot * size;
    trail->order[false] = chains->orders + slot * size;
    trail->order[true] = trail->order[false] + size / 2;
    trail->patterns = chains->patterns + search->patterns_used;
    trail_follow(trail, search->links, search->rules.means, claim);
    if (claim_is_true(claim)) {
        claims_add(&search->followed, claim);
        search->patterns_used += trail->pattern_count;
    }
    return trail;
}

static void renew_bounds(ForcingSearch *search) {
    const Query *query = search->query;
    for (ProofKind kind = 0; kind < PROOF_KIND_COUNT; kind++)
        search->longest[kind] = search->stopped || kind == PROOF_CYCLE
                                    ? 0
                                    : finder_longest(query, query->technique, kind);
}

/* The length of the branches from each trail to its end, or NO_LENGTH if that is not wanted. */
static size_t measure(const ForcingSearch *search, const Cases *cases, const Claim *ends) {
    const size_t most = search->longest[cases->kind];
    size_t length = 0;
    for (size_t i = 0; i < cases->count; i++)
        length += cases->trails[i]->causes[ends[i]].depth;
    for (size_t i = 0; i < cases->count && length <= most; i++) {
        length -= cases->trails[i]->causes[ends[i]].depth;
        length += trail_size(cases->trails[i], search->links, ends[i], most - length);
    }
    return length <= most ? length : NO_LENGTH;
}

static void report(ForcingSearch *search, ProofKind kind, size_t length, Claim conclusion) {
    const Query *query = search->query;
    proof_start_step(query->step, query->technique, (Chain){kind, length, &search->chains->proof});
    proof_conclude(search->links, conclusion, query->step);
    search->stopped = finder_report(query);
    renew_bounds(search);
}

/* The two ends are measured apart, so that a claim that both need counts twice. */
static void try_contradiction(ForcingSearch *search, const Trail *trail, Claim supposed) {
    if (trail->contradiction == NO_CLAIM)
        return;
    const Claim ends[] = {claim_opposite(trail->contradiction), trail->contradiction};
    const Cases both = {.kind = PROOF_CONTRADICTION, .count = 2, .trails = {trail, trail}};
    const size_t length = measure(search, &both, ends);
    if (length == NO_LENGTH)
        return;
    proof_start(&search->chains->proof, 0);
    proof_add_branch(&search->chains->proof, trail, search->links, ends, 2);
    report(search, PROOF_CONTRADICTION, length, claim_opposite(supposed));
}

static void try_conclusion(ForcingSearch *search, const Cases *cases, Claim conclusion) {
    Claim ends[SIDE];
    for (size_t i = 0; i < cases->count; i++)
        ends[i] = conclusion;
    const size_t length = measure(search, cases, ends);
    if (length == NO_LENGTH)
        return;
    Proof *proof = &search->chains->proof;
    proof_start(proof, cases->unit);
    for (size_t i = 0; i < cases->count; i++)
        proof_add_branch(proof, cases->trails[i], search->links, &conclusion, 1);
    report(search, cases->kind, length, conclusion);
}

static void try_agreement(ForcingSearch *search, const Cases *cases) {
    assert(cases->count > 0);
    ClaimSet agreed;
    uint64_t any = 0;
    for (size_t word = 0; word <= search->links->claim_count / CLAIMS_PER_WORD; word++) {
        agreed.words[word] = UINT64_MAX;
        for (size_t i = 0; i < cases->count; i++)
            agreed.words[word] &= cases->trails[i]->reached.words[word];
        any |= agreed.words[word];
    }
    const Trail *first = cases->trails[0];
    for (unsigned is_true = 2; any != 0 && is_true-- > 0;)
        for (size_t i = 0; i < first->count[is_true]; i++)
            if (claims_have(&agreed, first->order[is_true][i]))
                try_conclusion(search, cases, first->order[is_true][i]);
}

static void add_case(ForcingSearch *search, Cases *cases, Cell cell, Digit digit) {
    cases->trails[cases->count++] =
        trail_from(search, claim_opposite(links_denial(search->links, cell, digit)));
}

/* Each unit and digit is tried once, from its first place. */
static void try_units(ForcingSearch *search, Cell cell, Digit digit) {
    for (unsigned i = 0; i < UNITS_PER_CELL; i++) {
        const Unit unit = units_of_cell[cell][box_row_column[i]];
        Places places = position_places(search->links->position, unit, digit);
        if (units_first_cell(unit, places) != cell)
            continue;
        Cases cases = {.kind = PROOF_EVERY_PLACE, .unit = unit};
        for (; places != 0; places &= (Places)(places - 1))
            add_case(search, &cases, units_first_cell(unit, places), digit);
        try_agreement(search, &cases);
    }
}

static void try_cell(ForcingSearch *search, Cell cell) {
    const ForcingRules *rules = &search->rules;
    const Candidates marks = search->links->position->marks.cells[cell];
    Cases of_cell = {.kind = PROOF_EVERY_MARK};
    FOR_EACH_DIGIT (digit, marks) {
        add_case(search, &of_cell, cell, digit);
        if (rules->contradictions) {
            const Claim denial = links_denial(search->links, cell, digit);
            const Cases both = {PROOF_BOTH_WAYS,
                                0,
                                2,
                                {of_cell.trails[of_cell.count - 1], trail_from(search, denial)}};
            try_contradiction(search, both.trails[0], claim_opposite(denial));
            try_contradiction(search, both.trails[1], denial);
            /* With two marks, these two cases are those of the cell, which come below. */
            if (rules->agreements && candidates_count(marks) > 2)
                try_agreement(search, &both);
        }
        if (rules->agreements)
            try_units(search, cell, digit);
    }
    if (rules->agreements)
        try_agreement(search, &of_cell);
}

bool forcing_find(const Query *query) {
    assert(query->technique < sizeof rules_of / sizeof *rules_of);
    ForcingSearch search = {.query = query,
                            .chains = query->chains,
                            .links = &query->chains->links,
                            .rules = rules_of[query->technique]};
    assert(search.rules.contradictions || search.rules.agreements);
    search.rules.means.skips = query->skips;
    links_build(&query->chains->links, query->position);
    renew_bounds(&search);
    const unsigned fewest_marks =
        query->technique == MULTIPLE_CHAINS && query->skips.two_mark_cells ? 3 : 2;
    FOR_EACH_IN (cell, position_cells_with_marks(query->position, fewest_marks, SIDE))
        if (!search.stopped)
            try_cell(&search, cell);
    return search.stopped;
}
