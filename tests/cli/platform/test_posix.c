/* A signal may find a replacement at any stage, and may be handled on any thread. */
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "cli/platform/platform.h"
#include "support/shell.h"

static void sleep_for(long microseconds) {
    (void)nanosleep(&(struct timespec){.tv_nsec = 1000 * microseconds}, NULL);
}

/* The linker sends the handler's last call here. On a busy machine, other threads can run on for
 * this long after it has removed the file. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
int __real_raise(int number);
int __wrap_raise(int number);

int __wrap_raise(int number) {
    sleep_for(2000);
    return __real_raise(number);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static atomic_bool has_replaced;

/* Any failure would become a false message. */
static void *replace_for_ever(void *path) {
    for (;;) {
        File *file = platform_begin_replacement(path);
        if (!file || !platform_write(file, "whole", strlen("whole")) ||
            !platform_commit_replacement(file, false))
            _exit(EXIT_FAILURE);
        has_replaced = true;
    }
}

_Noreturn static void signal_a_writer(bool on_its_thread, long delay) {
    static char path[] = "directory/file";
    (void)signal(SIGTERM, SIG_DFL);
    platform_start();
    pthread_t writer;
    if (pthread_create(&writer, NULL, replace_for_ever, path) != 0)
        _exit(EXIT_FAILURE);
    while (!has_replaced)
        sleep_for(100);
    sleep_for(delay);
    // NOLINTNEXTLINE(bugprone-bad-signal-to-kill-thread,cert-pos44-c): it is to end the process
    (void)pthread_kill(on_its_thread ? writer : pthread_self(), SIGTERM);
    (void)sleep(10);
    _exit(EXIT_FAILURE);
}

TEST(a_signal_leaves_a_whole_file_and_nothing_else) {
    for (long round = 0; round < 100; round++) {
        assert_int_equal(mkdir("directory", 0777), 0);
        const pid_t child = fork();
        if (child == 0)
            signal_a_writer(round % 2 == 0, 7 * round);
        int status = 0;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);

        Buffer text = {0};
        read_file("directory/file", &text);
        assert_string_equal(buffer_string(&text), "whole");
        buffer_free(&text);
        assert_int_equal(unlink("directory/file"), 0);
        assert_int_equal(rmdir("directory"), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test_setup_teardown(
        a_signal_leaves_a_whole_file_and_nothing_else, shell_set_up, shell_tear_down)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
