/* cmocka, with the headers that it needs first, and what several tests share. */
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "logic/step.h"
#include "support/transcript.h"

#define TEST(name) static void name(void **state __attribute__((unused)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Singles alone solve it. */
#define EASY "6..9.1.8.89.6.435..7.2.3..6.5.3..8.4.6..1.9.2..7.9.1.5..9.456..5.6.2..4.7.4..6.1."
#define EASY_SOLVED \
    "643951287892674351175283496951362874468517932237498165319745628586129743724836519"
#define EASY_WRONG \
    "463951287892674351175283496951362874468517932237498165319745628586129743724836519"
#define EASY_ALL_BUT_ONE \
    "64395128789267435117528349695136287446851793223749816531974562858612974372483651."
#define EASY_ARRAY                                                                                 \
    "[[6,0,0,9,0,1,0,8,0],[8,9,0,6,0,4,3,5,0],[0,7,0,2,0,3,0,0,6],[0,5,0,3,0,0,8,0,4],[0,6,0,0,1," \
    "0,9,0,2],[0,0,7,0,9,0,1,0,5],[0,0,9,0,4,5,6,0,0],[5,0,6,0,2,0,0,4,0],[7,0,4,0,0,6,0,1,0]]"
/* It takes guesses. */
#define HARD "......7...2..9...85.4.7.3....7.8....2.6....8.4..3...2.1..2........5.1......7....6"
#define HARD_SOLVED \
    "369825741721493568584176392917682435236954187458317629173268954692541873845739216"
#define TWO_SOLUTIONS \
    "81.75.64994.68.175675491283154237896369845721287169534521974368438526917796318452"
#define FIRST_OF_SEED_1 \
    "....5..29.8.7.....9.....5..8.45.6..1....2....3......74.2.6..4.564.....9......1..."
/* Easter Monster, which is beyond the techniques. */
#define BEYOND "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
/* By Arto Inkala. Sudoku Explainer rates it 10.5/1.2/1.2. */
#define AI_ESCARGOT \
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
/* 7 in r4c4 and r6c5. */
#define CLASHING "..............................7..................7..............................."
#define EMPTY "................................................................................."

/* The first 81 characters of the text: digits, and anything else for a blank. */
Board board_of(const char *text);

/* The first field of a fixture's line: 81 cells or 729 pencil marks. */
Board board_of_line(const char *line);

/* Those of the cells that have any of the digits. */
CellSet cells_with(const Board *marks, CellSet among, unsigned digits);

bool are_peers(Cell a, Cell b);

/* Whether the step does something, and nothing that the solution forbids. */
bool agrees_with_solution(const Step *step, const Grid *solution);

/* Adds the file's bytes, or fails the test. */
void read_file(const char *path, Buffer *bytes);

/* Fails the test, showing a text and what was read from it. */
void transcript_fail(Transcript *read, Buffer *text);

/* Frees `read`. */
void expect_transcript(Transcript read, const char *answers, const char *faults);

#endif
