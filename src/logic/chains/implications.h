/*
 * Which marks exclude which, through any number of links. It takes a few microseconds to know this
 * for every mark, and so whether there is any chain at all, before one is searched for.
 *
 * If x excludes y then y excludes x, by the same chain read backwards. A mark that excludes itself
 * is false.
 */
#ifndef LOGIC_CHAINS_IMPLICATIONS_H
#define LOGIC_CHAINS_IMPLICATIONS_H

#include "logic/chains/links.h"

/* What these say of a mark that has been crossed out means nothing. */
typedef struct Implications {
    MarkSet refuted;                     /* the marks that exclude themselves */
    MarkSet excluded[PENCIL_MARK_COUNT]; /* by each mark */
    bool has_link[CONSTRAINT_COUNT];
} Implications;

/* With the weak links alone. */
void implications_start(Implications *implications, const Links *links);
void implications_copy(Implications *copy, const Implications *implications,
                       const Remaining *remaining);

/* Takes in the strong links of those constraints that have come down to two marks. The links of
 * marks that have been crossed out need no undoing: they lead only to what has been crossed out as
 * well. */
void implications_renew(Implications *implications, const Remaining *remaining);

/* Finds the marks that simple chains and cycles remove, and returns whether there are any. */
bool implications_find_refuted(const Implications *implications, const Remaining *remaining,
                               MarkSet *found);

/* The same for multiple chains: the marks that every mark of some constraint excludes. */
bool implications_find_agreed(const Implications *implications, const Remaining *remaining,
                              MarkSet *found);

#endif
