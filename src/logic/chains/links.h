/*
 * Chains reason about claims: that a mark is true, or that it is false. Two marks have a weak link
 * if they cannot both be true: they are in one cell, or are one digit in cells that are peers. They
 * have a strong link if they cannot both be false: they are the only two of a cell, or the only two
 * places of a digit in a unit. So if r1c1 is {3,5}, then 3 being false there makes 5 true.
 */
#ifndef LOGIC_CHAINS_LINKS_H
#define LOGIC_CHAINS_LINKS_H

#include "logic/step.h"

/* Twice the number of a mark in reading order, plus one if the claim is that it is true. */
typedef uint16_t Claim;
enum { MOST_CLAIMS = 2 * PENCIL_MARK_COUNT, NO_CLAIM = MOST_CLAIMS };

static inline bool claim_is_true(Claim claim) {
    return claim & 1;
}

static inline Claim claim_opposite(Claim claim) {
    return claim ^ 1;
}

/* Why a claim follows. The values below UNIT_COUNT say that it is the last place in that unit. */
typedef uint8_t Reason;
enum { REASON_LAST_MARK = UNIT_COUNT, REASON_WEAK_LINK, REASON_PATTERN, REASON_SUPPOSED };

typedef struct Link {
    Claim claim;
    Reason reason;
} Link;

enum { MOST_WEAK_LINKS = SIDE - 1 + PEER_COUNT, MOST_STRONG_LINKS = 1 + UNITS_PER_CELL };

/* The links of one mark. Both lists have those within its cell first. */
typedef struct MarkLinks {
    Mark mark;
    uint8_t weak_count, weak_in_cell, strong_count;
    Link strong[MOST_STRONG_LINKS]; /* true if the mark is false */
    Claim weak[MOST_WEAK_LINKS];    /* false if the mark is true */
} MarkLinks;

typedef struct Links {
    const Position *position;
    size_t claim_count;
    CellSet with_digit[SIDE];
    Claim denials[CELL_COUNT][SIDE]; /* that a mark is false, for the marks that there are */
    MarkLinks of[PENCIL_MARK_COUNT];
} Links;

void links_build(Links *links, const Position *position);

/* Finds the marks that would be true without this one in `position`, which may have fewer marks
 * than the links were built on. Returns how many there are. */
unsigned links_find_strong(const Links *links, const Position *position, Mark mark,
                           Link strong[MOST_STRONG_LINKS]);

static inline Claim links_denial(const Links *links, Cell cell, Digit digit) {
    return links->denials[cell][digit - 1];
}

static inline const MarkLinks *links_of(const Links *links, Claim claim) {
    return &links->of[claim / 2];
}

#endif
