/* Runs the program as a user would: from a shell, in a scratch directory. There `sudoku` is the
 * build under test, $PROJECT, $FIXTURES and $SAMPLES are the project's folders, and $EASY, $HARD,
 * $TWO, $CLASH, $EMPTY and $BEYOND are the puzzles of testing.h. */
#ifndef SUPPORT_SHELL_H
#define SUPPORT_SHELL_H

#include <sys/types.h>

#include "support/testing.h"

/* Gives each test a new scratch directory. */
#define SHELL_TEST(name) cmocka_unit_test_setup_teardown(name, shell_set_up, shell_tear_down)
int shell_set_up(void **state);
int shell_tear_down(void **state);

/* Fails the test unless the script has exactly this status, output and messages. */
void expect(const char *script, int status, const char *output, const char *messages);

/* The same for each pair of arguments to sudoku and the message that refuses them. */
void expect_refusals(const char *const cases[][2], size_t count);

/* Skips the test on the ISO C platform. */
void require_posix(void);

/* A script that is still running, on pipes or on a terminal. */
typedef struct Dialogue {
    pid_t process;
    int input, output;
    Buffer heard;
    size_t consumed;
} Dialogue;

Dialogue dialogue_start(const char *script, bool on_terminal);
void dialogue_say(Dialogue *dialogue, const char *text);

/* Reads until the text has come, after whatever was awaited before. Fails if it never does. */
void dialogue_await(Dialogue *dialogue, const char *text);

/* Closes the input of a script on pipes, waits for the end, and returns the exit status. */
int dialogue_finish(Dialogue *dialogue);

#endif
