#include "support/shell.h"

#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Not a measure of speed: only so that a test that hangs fails. */
enum { PATIENCE_SECONDS = 120 };

static char project[PATH_MAX];

/* Commands run in its folder `work`, and what is recorded of them lies beside that. */
static char scratch[PATH_MAX];

/* The running command's process, which leads a group of its own. 0 if there is none. */
static volatile sig_atomic_t leader;

static struct {
    Connection connection;
    int input, output;
    Buffer heard;
    size_t awaited; /* bytes of `heard` */
    ShellResult result;
} running;

static void set_variable(const char *name, const char *first, const char *second) {
    Buffer value = {0};
    buffer_format(&value, "%s%s", first, second);
    assert_int_equal(setenv(name, buffer_string(&value), 1), 0);
    buffer_free(&value);
}

static void set_environment(const char *program_directory) {
    static const char *const settings[][2] = {
        {"EASY", EASY},         {"EASY_SOLVED", EASY_SOLVED},
        {"HARD", HARD},         {"HARD_SOLVED", HARD_SOLVED},
        {"TWO", TWO_SOLUTIONS}, {"CLASH", CLASHING},
        {"EMPTY", EMPTY},       {"BEYOND", BEYOND},
        {"ESC", "\x1b"},        {"FIRST_OF_SEED_1", FIRST_OF_SEED_1},
        {"LC_ALL", "C"},        {"TERM", "xterm"},
        {"NO_COLOR", ""},
    };
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        set_variable(settings[i][0], settings[i][1], "");
    set_variable("PATH", program_directory, ":/usr/local/bin:/usr/bin:/bin");
    set_variable("INSTALLED", program_directory, "/..");
    set_variable("PROJECT", project, "");
    set_variable("FIXTURES", project, "/tests/fixtures");
    set_variable("SAMPLES", project, "/puzzles");
    set_variable("SCRATCH", scratch, "");
}

/* The command's group does not get the signals of our terminal. */
static void end_with_command(int number) {
    if (leader)
        (void)kill(-leader, SIGKILL);
    _exit(128 + number);
}

int shell_set_up(void **state) {
    (void)state;
    const char *program_directory = getenv("PROGRAM_DIRECTORY");
    if (!program_directory || !getcwd(project, sizeof project))
        return -1;
    (void)snprintf(scratch, sizeof scratch, "%s/../scratch-XXXXXX", program_directory);
    if (!mkdtemp(scratch))
        return -1;
    set_environment(program_directory);
    (void)signal(SIGINT, end_with_command);
    (void)signal(SIGTERM, end_with_command);
    (void)signal(SIGPIPE, SIG_IGN);
    return chdir(scratch) || mkdir("work", 0777) || chdir("work");
}

/* Returns the status as waitpid gives it. */
static int wait_for_command(void) {
    int status = 0;
    assert_int_equal(waitpid(leader, &status, 0), leader);
    (void)kill(-leader, SIGKILL);
    leader = 0;
    return status;
}

static void forget_command(void) {
    buffer_free(&running.heard);
    buffer_free(&running.result.output);
    buffer_free(&running.result.messages);
    buffer_free(&running.result.failures);
    buffer_free(&running.result.reports);
    memset(&running, 0, sizeof running);
}

int shell_tear_down(void **state) {
    (void)state;
    if (leader) {
        (void)kill(-leader, SIGKILL);
        (void)shell_finish();
    }
    shell_start("rm -rf \"$SCRATCH\"", CONNECT_FILES);
    const int status = wait_for_command();
    forget_command();
    return chdir(project) || status;
}

static int create(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
}

/* Makes the command's standard input, output and error, and our ends of them. */
static void connect_streams(int streams[3]) {
    if (running.connection == CONNECT_FILES) {
        streams[0] = open("/dev/null", O_RDONLY);
        streams[1] = create("../output");
        streams[2] = create("../messages");
        return;
    }
    if (running.connection == CONNECT_TERMINAL) {
        const int master = posix_openpt(O_RDWR | O_NOCTTY);
        assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
        streams[0] = open(ptsname(master), O_RDWR | O_NOCTTY);
        streams[1] = dup(streams[0]);
        running.input = dup(master);
        running.output = master;
    } else {
        int to_command[2];
        int from_command[2];
        assert_int_equal(pipe(to_command), 0);
        assert_int_equal(pipe(from_command), 0);
        streams[0] = to_command[0];
        streams[1] = from_command[1];
        running.input = to_command[1];
        running.output = from_command[0];
    }
    streams[2] = dup(streams[1]);
    assert_int_equal(fcntl(running.input, F_SETFD, FD_CLOEXEC), 0);
    assert_int_equal(fcntl(running.output, F_SETFD, FD_CLOEXEC), 0);
}

static void become_shell(const char *command, const int streams[3]) {
    for (int i = 0; i < 3; i++)
        if (dup2(streams[i], i) < 0 || close(streams[i]) != 0)
            _exit(127);
    (void)setpgid(0, 0);
    (void)signal(SIGPIPE, SIG_DFL);
    (void)signal(SIGHUP, SIG_DFL); /* the tests may run under nohup */
    (void)alarm(PATIENCE_SECONDS);
    Buffer script = {0};
    buffer_format(&script, ". \"$PROJECT/tests/script/prelude.sh\"; %s", command);
    execlp("bash", "bash", "--norc", "-c", buffer_string(&script), (char *)NULL);
    _exit(127);
}

void shell_start(const char *command, Connection connection) {
    assert_int_equal(leader, 0);
    forget_command();
    running.connection = connection;
    assert_int_equal(close(create("../failures")), 0);
    int streams[3];
    connect_streams(streams);
    const pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0)
        become_shell(command, streams);
    (void)setpgid(process, process); /* whichever of the two runs first */
    leader = process;
    for (int i = 0; i < 3; i++)
        assert_int_equal(close(streams[i]), 0);
}

void shell_send(const char *text) {
    assert_int_equal(write(running.input, text, strlen(text)), strlen(text));
}

void shell_interrupt(void) {
    assert_int_equal(kill(leader, SIGINT), 0);
}

bool shell_await(const char *text) {
    const char *found;
    while (!(found = strstr(buffer_string(&running.heard) + running.awaited, text))) {
        struct pollfd request = {.fd = running.output, .events = POLLIN};
        char bytes[4096];
        const ssize_t size = poll(&request, 1, 1000 * PATIENCE_SECONDS / 4) > 0
                                 ? read(running.output, bytes, sizeof bytes)
                                 : 0;
        if (size <= 0) {
            (void)fprintf(stderr, "heard:\n%s\n", buffer_string(&running.heard));
            return false;
        }
        buffer_add_bytes(&running.heard, bytes, (size_t)size);
    }
    running.awaited = (size_t)(found - buffer_string(&running.heard)) + strlen(text);
    return true;
}

static void read_reports(Buffer *reports) {
    glob_t files;
    if (glob("../sanitizer.*", 0, NULL, &files) == 0)
        for (size_t i = 0; i < files.gl_pathc; i++)
            read_file(files.gl_pathv[i], reports);
    globfree(&files);
}

ShellResult *shell_finish(void) {
    ShellResult *result = &running.result;
    if (running.connection != CONNECT_FILES)
        assert_int_equal(close(running.input), 0);
    const int status = wait_for_command();
    if (running.connection == CONNECT_FILES) {
        read_file("../output", &result->output);
        read_file("../messages", &result->messages);
    } else {
        assert_int_equal(close(running.output), 0);
    }
    read_reports(&result->reports);
    read_file("../failures", &result->failures);
    /* The prelude's trap does not see the shell itself end, as after `exec` or `exit`. */
    if (WIFSIGNALED(status))
        buffer_format(&result->failures, "[%d]\n", 128 + WTERMSIG(status));
    else if (WEXITSTATUS(status) != 0 && result->failures.size == 0)
        buffer_format(&result->failures, "[%d]\n", WEXITSTATUS(status));
    return result;
}
