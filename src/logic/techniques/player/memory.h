/* The tables that the searches for alternating chains and for almost locked sets work in. */
#ifndef LOGIC_TECHNIQUES_PLAYER_MEMORY_H
#define LOGIC_TECHNIQUES_PLAYER_MEMORY_H

#include "logic/finder.h"

/* A cell has at most one strong link, and a digit one in each line and three in each box: three
 * places in a line can be parted into one and two in three ways. */
enum { MOST_LINK_ENDS = 2 * (CELL_COUNT + 5 * SIDE * SIDE), END_WORDS = MOST_LINK_ENDS / 32 + 1 };

typedef struct LinkEnd {
    Node node;
    Cell only;    /* its cell, or NO_CELL for a group */
    Unit unit;    /* of its link, as in StrongLink */
    CellSet seen; /* the cells that lose the digit if the node is true */
    /* The ends that are false if this one is true, a bit for each. */
    uint32_t weak[END_WORDS];
} LinkEnd;

/* Grids have a few hundred. If one had more than this, its largest would be passed over. */
enum { MOST_ALMOST_LOCKED = 1024 };

typedef struct AlmostLocked {
    CellSet cells;
    Candidates digits;
    CellSet seen[SIDE]; /* the cells that lose each digit, counted from 0, if the set holds it */
    const struct AlmostLocked *next[SIDE]; /* in the search's list for each digit */
} AlmostLocked;

union PlayerMemory {
    LinkEnd ends[MOST_LINK_ENDS];
    AlmostLocked sets[MOST_ALMOST_LOCKED];
};

#endif
