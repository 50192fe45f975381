#include "logic/ladder.h"

#define FINDER(constant, name, title, family, finder, size) finder,
static Finder *const finders[TECHNIQUE_COUNT] = {EACH_TECHNIQUE(FINDER)};

static bool run_finder(const Query *query) {
    if (query->skips.uniqueness && technique_assumes_uniqueness(query->technique))
        return false;
    return finders[query->technique](query);
}

/* The search of one rung. */
typedef struct Climb {
    const Ladder *ladder;
    Workspace *workspace;
    Query query;
    const Rung *rung;
    const Step *best; /* so far */
    Rank best_rank;
    Visitor listener; /* instead of those two, when steps are listed */
} Climb;

const Rung *ladder_rung(const Ladder *ladder, Technique technique) {
    for (size_t i = 0; i < ladder->rung_count; i++)
        if (ladder->rungs[i].technique == technique)
            return &ladder->rungs[i];
    return NULL;
}

/* The technique's rung, if it is the present one or competes with that. */
static const Rung *find_competing(const Climb *climb, Technique technique) {
    const Rung *end = climb->ladder->rungs + climb->ladder->rung_count;
    const Rung *rung = climb->rung;
    while (rung->technique != technique)
        if (++rung == end || rung->choice != WITH_RUNG_ABOVE)
            return NULL;
    return rung;
}

static bool take_if_best(void *context, const Step *step) {
    Climb *climb = context;
    const Rung *rung = find_competing(climb, step_technique(step));
    if (!rung)
        return false;
    climb->query.step->rating = climb->ladder->value(rung, step);
    if (climb->rung->choice == TAKE_FIRST) {
        climb->best = step;
        return true;
    }
    const Rank rank = climb->ladder->rank(step);
    if (!climb->best || rank < climb->best_rank) {
        climb->best = workspace_keep(climb->workspace, step);
        climb->best_rank = rank;
    }
    return false;
}

/* Ranks made-up chains of several lengths, to find the longest that would beat the best. */
static size_t longest_to_win(void *context, Technique technique, ProofKind kind) {
    const Climb *climb = context;
    const Rung *rung = find_competing(climb, technique);
    if (!climb->best || !rung)
        return LONGEST_CHAIN;
    Step trial;
    step_start(&trial, technique, (Pattern){0});
    size_t longest = 0;
    for (size_t stride = 4; stride > 0 && longest < LONGEST_CHAIN;) {
        trial.chain = (Chain){kind, longest + stride, NULL};
        trial.rating = climb->ladder->value(rung, &trial);
        const bool wins = climb->ladder->rank(&trial) < climb->best_rank;
        longest += wins ? stride : 0;
        stride = wins ? longest / 2 + 1 : stride / 2;
    }
    return longest < LONGEST_CHAIN ? longest : LONGEST_CHAIN;
}

const Step *ladder_next_step(const Ladder *ladder, Workspace *workspace, const Position *position,
                             const Grid *solution, Rating ceiling) {
    assert(position->open_count > 0);
    Climb climb = {.ladder = ladder, .workspace = workspace};
    climb.query = workspace_query(workspace, position, solution, ladder->skips,
                                  (Visitor){take_if_best, longest_to_win, &climb});
    const Rung *end = ladder->rungs + ladder->rung_count;
    for (const Rung *rung = ladder->rungs; !climb.best && rung < end && rung->lowest <= ceiling;
         rung++) {
        if (rung->choice == WITH_RUNG_ABOVE) {
            assert(climb.rung && finders[rung->technique] == finders[climb.rung->technique]);
            continue;
        }
        climb.rung = rung;
        climb.query.technique = rung->technique;
        (void)run_finder(&climb.query);
    }
    return climb.best;
}

static bool pass_on(void *context, const Step *step) {
    const Climb *climb = context;
    if (step_technique(step) != climb->rung->technique)
        return false;
    climb->query.step->rating = climb->ladder->value(climb->rung, step);
    return climb->listener.visit(climb->listener.context, step);
}

bool ladder_list_steps(const Ladder *ladder, Workspace *workspace, const Position *position,
                       const Grid *solution, Technique technique, StepVisit *visit, void *context) {
    Climb climb = {.ladder = ladder,
                   .rung = ladder_rung(ladder, technique),
                   .listener = {visit, NULL, context}};
    assert(climb.rung);
    climb.query = workspace_query(workspace, position, solution, ladder->skips,
                                  (Visitor){pass_on, NULL, &climb});
    climb.query.technique = technique;
    return run_finder(&climb.query);
}
