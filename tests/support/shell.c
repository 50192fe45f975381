#include "support/shell.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Not a measure of speed: only so that a test that hangs fails. */
enum { PATIENCE_SECONDS = 120 };

static char project[PATH_MAX];
static char scratch[PATH_MAX];

static void set_path(const char *name, const char *first, const char *second) {
    Buffer value = {0};
    buffer_format(&value, "%s%s", first, second);
    assert_int_equal(setenv(name, buffer_string(&value), 1), 0);
    buffer_free(&value);
}

static void set_environment(void) {
    static const char *const settings[][2] = {
        {"EASY", EASY},      {"HARD", HARD},    {"TWO", TWO_SOLUTIONS},
        {"CLASH", CLASHING}, {"EMPTY", EMPTY},  {"BEYOND", BEYOND},
        {"LC_ALL", "C"},     {"TERM", "xterm"}, {"NO_COLOR", ""},
    };
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        set_path(settings[i][0], settings[i][1], "");
    assert_non_null(getcwd(project, sizeof project));
    assert_non_null(getenv("PROGRAM_DIRECTORY"));
    set_path("PATH", getenv("PROGRAM_DIRECTORY"), ":/usr/local/bin:/usr/bin:/bin");
    set_path("PROJECT", project, "");
    set_path("FIXTURES", project, "/tests/fixtures");
    set_path("SAMPLES", project, "/puzzles");
}

static void become_shell(const char *script) {
    (void)alarm(PATIENCE_SECONDS);
    execl("/bin/sh", "sh", "-c", script, (char *)NULL);
    _exit(127);
}

static int wait_for(pid_t process) {
    int status = 0;
    assert_int_equal(waitpid(process, &status, 0), process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static int run(const char *script) {
    const pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0)
        become_shell(script);
    return wait_for(process);
}

int shell_set_up(void **state) {
    (void)state;
    set_environment();
    (void)snprintf(scratch, sizeof scratch, "%s/../scratch-XXXXXX", getenv("PROGRAM_DIRECTORY"));
    return !mkdtemp(scratch) || setenv("SCRATCH", scratch, 1) || chdir(scratch) ||
           run("mkdir work") || chdir("work");
}

int shell_tear_down(void **state) {
    (void)state;
    return chdir(project) || run("rm -rf \"$SCRATCH\"");
}

void expect(const char *script, int status, const char *output, const char *messages) {
    Buffer command = {0};
    Buffer printed = {0};
    Buffer said = {0};
    buffer_format(&command, "exec </dev/null >../output 2>../messages\n%s", script);
    const int ended = run(buffer_string(&command));
    read_file("../output", &printed);
    read_file("../messages", &said);
    if (ended != status || strcmp(buffer_string(&printed), output) != 0 ||
        strcmp(buffer_string(&said), messages) != 0) {
        print_error("%s\nexpected status %d and:\n%s%s", script, status, output, messages);
        fail_msg("got status %d and:\n%s%s", ended, buffer_string(&printed), buffer_string(&said));
    }
    buffer_free(&command);
    buffer_free(&printed);
    buffer_free(&said);
}

void expect_refusals(const char *const cases[][2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        Buffer script = {0};
        Buffer message = {0};
        buffer_format(&script, "sudoku %s", cases[i][0]);
        buffer_format(&message, "sudoku: %s\n", cases[i][1]);
        expect(buffer_string(&script), 2, "", buffer_string(&message));
        buffer_free(&script);
        buffer_free(&message);
    }
}

void require_posix(void) {
    const char *platform = getenv("PLATFORM");
    if (platform && strcmp(platform, "iso") == 0)
        skip();
}

/* In the child: its ends become the standard streams. */
static void become_dialogue(const char *script, const Dialogue *parent, int input, int output) {
    if (dup2(input, STDIN_FILENO) < 0 || dup2(output, STDOUT_FILENO) < 0 ||
        dup2(output, STDERR_FILENO) < 0 || close(parent->input) != 0)
        _exit(127);
    become_shell(script);
}

Dialogue dialogue_start(const char *script, bool on_terminal) {
    int to_child[2];
    int from_child[2];
    if (on_terminal) {
        const int master = posix_openpt(O_RDWR | O_NOCTTY);
        assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
        const int terminal = open(ptsname(master), O_RDWR | O_NOCTTY);
        assert_true(terminal >= 0);
        to_child[0] = terminal;
        to_child[1] = dup(master);
        from_child[0] = master;
        from_child[1] = dup(terminal);
    } else {
        assert_int_equal(pipe(to_child), 0);
        assert_int_equal(pipe(from_child), 0);
    }
    const Dialogue dialogue = {.process = fork(), .input = to_child[1], .output = from_child[0]};
    assert_true(dialogue.process >= 0);
    if (dialogue.process == 0)
        become_dialogue(script, &dialogue, to_child[0], from_child[1]);
    assert_int_equal(close(to_child[0]) | close(from_child[1]), 0);
    return dialogue;
}

void dialogue_say(Dialogue *dialogue, const char *text) {
    assert_int_equal(write(dialogue->input, text, strlen(text)), strlen(text));
}

void dialogue_await(Dialogue *dialogue, const char *text) {
    const char *found;
    while (!(found = strstr(buffer_string(&dialogue->heard) + dialogue->consumed, text))) {
        struct pollfd request = {.fd = dialogue->output, .events = POLLIN};
        char bytes[4096];
        const ssize_t size = poll(&request, 1, 1000 * PATIENCE_SECONDS / 4) > 0
                                 ? read(dialogue->output, bytes, sizeof bytes)
                                 : 0;
        if (size <= 0)
            fail_msg("awaited:\n%s\nheard:\n%s", text, buffer_string(&dialogue->heard));
        buffer_add_bytes(&dialogue->heard, bytes, (size_t)size);
    }
    dialogue->consumed = (size_t)(found - dialogue->heard.bytes) + strlen(text);
}

int dialogue_finish(Dialogue *dialogue) {
    assert_int_equal(close(dialogue->input), 0);
    const int status = wait_for(dialogue->process);
    assert_int_equal(close(dialogue->output), 0);
    buffer_free(&dialogue->heard);
    return status;
}
