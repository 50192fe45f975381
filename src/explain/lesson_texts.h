/* What each lesson says, and the grid that it shows. */
#ifndef EXPLAIN_LESSON_TEXTS_H
#define EXPLAIN_LESSON_TEXTS_H

#include "logic/technique.h"

typedef struct LessonText {
    /* A position from a puzzle of `sudoku generate`. The technique is its next step, or comes after
     * a few eliminations. The few that hardly ever come next apply at once, beside easier ones. */
    const char *example;
    const char *text;
} LessonText;

extern const LessonText lesson_texts[TECHNIQUE_COUNT];

#endif
