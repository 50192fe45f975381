/*
 * The patterns that a chain may use when its links run out. All are one argument: if the marks of n
 * constraints (the bases) lie within n others (the covers), then the covers' true marks are among
 * them, and the covers' other marks are false. Bases and covers together are a covering.
 *
 *                  bases                     covers
 *   pointing       a digit in a box          that digit in a line
 *   claiming       a digit in a line         that digit in a box
 *   hidden pair    two digits in a unit      two cells
 *   naked pair     two cells                 two digits in a unit
 *   X-wing         a digit in two lines      that digit in two lines across
 */
#ifndef LOGIC_CHAINS_COVERINGS_H
#define LOGIC_CHAINS_COVERINGS_H

#include "logic/chains/links.h"

/* An intersection has its base twice, and its cover. */
typedef struct Covering {
    Constraint bases[2], covers[2];
} Covering;

/* In the order in which they are tried. */
typedef enum CoveringKind {
    COVERING_INTERSECTION,
    COVERING_HIDDEN_PAIR,
    COVERING_NAKED_PAIR,
    COVERING_X_WING,
    COVERING_KINDS,
} CoveringKind;

/* A constraint, with the two or three marks that it has come down to. */
typedef struct Narrowed {
    Constraint constraint;
    Places left;
} Narrowed;

typedef void CoveringVisit(void *context, Covering covering);

/* Reports those of one kind that remove something and have one of these bases, in the order in
 * which the finders of the same techniques would. A base that has lost more marks since is passed
 * over. */
void coverings_find(const Remaining *remaining, CoveringKind kind, const Narrowed *bases,
                    size_t count, CoveringVisit *visit, void *context);

/* The marks that it removes, and the marks that must be false for it to hold. */
void coverings_find_victims(const Remaining *remaining, Covering covering, MarkSet *victims);
void coverings_find_premises(const Remaining *remaining, Covering covering, MarkSet *premises);

Pattern coverings_describe(Covering covering);

#endif
