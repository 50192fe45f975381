/* Runs commands as a user would: in bash, in a scratch directory, with the build under test as
 * `sudoku`. tests/script/prelude.sh is read before each. One command runs at a time. */
#ifndef SUPPORT_SHELL_H
#define SUPPORT_SHELL_H

#include "support/testing.h"

/* cmocka's fixtures: they give a test a new scratch directory, and end whatever it left running. */
int shell_set_up(void **state);
int shell_tear_down(void **state);

typedef enum Connection {
    CONNECT_FILES, /* no input; output and messages are kept apart, for shell_finish */
    CONNECT_PIPES,
    CONNECT_TERMINAL
} Connection;

typedef struct ShellResult {
    Buffer output, messages; /* under CONNECT_FILES */
    Buffer failures;         /* a line for each pipeline that failed, such as `[2 | 0]` */
    Buffer reports;          /* of the sanitizers, from any process */
} ShellResult;

void shell_start(const char *command, Connection connection);

/* These three are for a command on pipes or on a terminal. */
void shell_send(const char *text);
void shell_interrupt(void);

/* Reads until the text has come, after whatever was awaited before. If it never does, returns
 * false and prints what came. */
bool shell_await(const char *text);

/* Closes the input of a command on pipes, and waits for its end. The result lasts until the next
 * command starts. */
ShellResult *shell_finish(void);

#endif
