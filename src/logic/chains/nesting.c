#include "logic/chains/nesting.h"

#include "logic/chains/forcing.h"

/* What a claim adds at least to the length of one that its inner chain rests on. */
enum { SHORTEST_INNER_CHAIN = 4 };

typedef struct NestedFollower {
    const Nesting *nesting;
    Follower follower;
    bool has_implications;
    /* The marks that inner chains have removed since the last kind of them was tried, if it was. */
    bool has_tried_all;
    size_t fresh_count;
    Claim fresh[PENCIL_MARK_COUNT];
} NestedFollower;

static const Implications *renew_implications(NestedFollower *nested) {
    const Follower *follower = &nested->follower;
    Implications *implications = &nested->nesting->depth->implications;
    if (!nested->has_implications)
        implications_copy(implications, nested->nesting->implications, &follower->remaining);
    nested->has_implications = true;
    implications_renew(implications, &follower->remaining);
    return implications;
}

/* Every victim of a cycle also has a chain. So chains go first, and bound the search for cycles. */
static void search_simple_chains(NestedFollower *nested, Listener listener) {
    Depth *depth = nested->nesting->depth;
    const Implications *implications = renew_implications(nested);
    (void)cycles_search(&nested->follower.remaining, implications, listener, depth->moves);
    depth->round.wants_chains = false;
    depth->round.wants_cycles = true;
    (void)cycles_search(&nested->follower.remaining, implications, listener, depth->moves);
}

// NOLINTNEXTLINE(misc-no-recursion): a nested chain's inner chains are simple
static void search_forcing_chains(NestedFollower *nested, Technique technique, Listener listener) {
    const Nesting *nesting = nested->nesting;
    const Remaining *remaining = &nested->follower.remaining;
    Depth *depth = nesting->depth;
    Forcing forcing = {
        technique,     remaining, listener, &depth->trails, nesting->skips_two_mark_cells,
        .follow = NULL};
    Nesting deeper = {NESTED_CHAIN, remaining,       NULL, nesting->skips_two_mark_cells,
                      depth + 1,    nesting->cancel, NULL};
    if (technique == MULTIPLE_CHAINS) {
        forcing.may_exclude[true] = renew_implications(nested)->excluded;
    } else if (technique == NESTED_CHAIN) {
        deeper.implications = renew_implications(nested);
        forcing.follow = nesting_follow;
        forcing.context = &deeper;
    }
    trails_clear(&depth->trails, remaining->links);
    (void)forcing_search(&forcing);
    if (technique == NESTED_CHAIN && trails_have_failed(&depth->trails))
        nested->follower.trail->inner_chains.failed = true;
}

/* Returns whether the chains of this technique removed anything. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool use_inner_chains(NestedFollower *nested, Technique technique) {
    InnerRound *round = &nested->nesting->depth->round;
    const Listener listener = inner_start_round(round, &nested->follower);
    if (technique == MIXED_CHAIN)
        search_simple_chains(nested, listener);
    else
        search_forcing_chains(nested, technique, listener);
    const Trail *trail = nested->follower.trail;
    const size_t count_before = trail->count[false];
    if (!inner_finish_round(round))
        return false;
    for (size_t i = count_before; i < trail->count[false]; i++)
        nested->fresh[nested->fresh_count++] = trail->order[false][i];
    return true;
}

/* An inner chain that is found from now on was not there when its kind was last tried. So it rests
 * on a mark that some inner chain has removed since, and is longer than that mark's branch. */
static bool may_stay_short(const NestedFollower *nested) {
    const Nesting *nesting = nested->nesting;
    if (!nesting->longest || !nested->has_tried_all || nesting->technique == DOUBLY_NESTED_CHAIN)
        return true;
    const size_t longest = atomic_load(nesting->longest);
    const Trail *trail = nested->follower.trail;
    for (size_t i = 0; i < nested->fresh_count; i++)
        if (trail_measure(&trail, &nested->fresh[i], 1, longest) + SHORTEST_INNER_CHAIN < longest)
            return true;
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion)
void nesting_follow(void *context, Trail *trail, Claim supposed) {
    const Nesting *nesting = context;
    const Technique technique = nesting->technique;
    const Technique last = technique == NESTED_CHAIN             ? MIXED_CHAIN
                           : technique == NESTED_MULTIPLE_CHAINS ? MULTIPLE_CHAINS
                           : technique == NESTED_DYNAMIC_CHAIN   ? DYNAMIC_CHAIN
                                                                 : NESTED_CHAIN;
    const Technique first = technique <= NESTED_MULTIPLE_CHAINS ? MIXED_CHAIN : DYNAMIC_CHAIN;
    NestedFollower nested;
    nested.nesting = nesting;
    nested.fresh_count = 0;
    nested.has_implications = nested.has_tried_all = false;
    follow_start(&nested.follower, trail, nesting->start, follow_means(technique), supposed);
    while (follow_on(&nested.follower) && may_stay_short(&nested) &&
           !cancel_is_wanted(&nesting->cancel)) {
        if (first != last && use_inner_chains(&nested, first))
            continue;
        nested.has_tried_all = true;
        nested.fresh_count = 0;
        if (trail->inner_chains.failed || !use_inner_chains(&nested, last))
            return;
    }
}
