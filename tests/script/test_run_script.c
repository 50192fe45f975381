/* That the runner of scripts can fail. This is no script, as a runner that passed everything would
 * pass that too. */
#include <stdlib.h>

#include "support/shell.h"

#define SHELL_TEST(name) cmocka_unit_test_setup_teardown(name, shell_set_up, shell_tear_down)

/* Runs a script of one case. It must fail with the complaint, or pass if that is NULL. */
static void expect(const char *lines, const char *complaint) {
    assert_int_equal(setenv("LINES_OF_CASE", lines, 1), 0);
    shell_start("lines '== case' \"$LINES_OF_CASE\" >a.t; cd \"$PROJECT\"\n"
                "\"$SCRIPT_RUNNER\" \"$OLDPWD/a.t\" 2>&1 && echo 'the runner passed'",
                CONNECT_FILES);
    const char *output = buffer_string(&shell_finish()->output);
    const bool passed = strstr(output, "the runner passed") != NULL;
    if (complaint ? passed || !strstr(output, complaint) : !passed)
        fail_msg("%s\nshould %s, but gave:\n%s", lines, complaint ? "fail" : "pass", output);
}

TEST(what_is_stated_passes) {
    expect("$ lines a '' $EASY '$ b'\n> echo c >&2\na\n\n$EASY\n1> $ b\n2> c\n\n# d", NULL);
    expect("$ sh -c 'exit 2' | cat\n[2 | 0]\n$ exit 3\n[3]", NULL);
    expect("tty$ test -t 0; read -r a; echo \"<$a>\"\nsend \"b\\n\"\nawait \"<b>\"", NULL);
}

TEST(wrong_output_fails) {
    expect("$ echo a\nb", "output expected:\nb\n--- but got:\na\n");
    expect("$ true\n$ echo a", "a.t:3: this command");
    expect("$ printf 'a\\n\\0'\na", "output expected");
    expect("$ echo a >&2\na", "messages expected");
    expect("pipe$ echo a\nawait \"b\"", "never came");
    expect("pipe$ echo a\nawait 2 \"a\"", "never came");
}

TEST(a_wrong_status_fails) {
    expect("$ false", "but got:\n[1]");
    expect("$ true\n[1]", "failures expected:\n[1]");
    expect("$ sh -c 'exit 2'\n[1]", "but got:\n[2]");
    expect("pipe$ false", "but got:\n[1]");
    expect("$ kill $$", "but got:\n[143]");
}

TEST(a_failure_that_the_last_status_hides_fails) {
    expect("$ false | cat", "but got:\n[1 | 0]");
    expect("$ sh -c 'exit 2' | false\n[0 | 1]", "but got:\n[2 | 1]");
    expect("$ false; true", "but got:\n[1]");
    expect("$ true $(false)", "but got:\n[1]");
    expect("$ cat <(false)", "but got:\n[1]");
    expect("$ for c in false true; do $c; done | cat", "but got:\n[1]");
}

TEST(a_mistake_in_the_script_fails) {
    expect("", "no command");
    expect("echo a", "must start with");
    expect("$ echo\n$NO_SUCH_NAME", "no such variable");
    expect("pipe$ echo a\na", "a dialogue has only");
}

TEST(a_sanitizer_report_fails_though_status_and_messages_are_thrown_away) {
    const char *compiler = getenv("COMPILER");
    if (!compiler || !strstr(compiler, "-fsanitize=address,undefined"))
        skip();
    shell_start("lines '#include <stdlib.h>' 'int main(int n, char **v) {' \\\n"
                "'char *volatile p = malloc(1); return n == 1 ? p[n] : n + 2147483647; }' >a.c\n"
                "$COMPILER a.c -o faulty",
                CONNECT_FILES);
    assert_string_equal(buffer_string(&shell_finish()->failures), "");
    shell_start("pwd | tr -d '\\n'", CONNECT_FILES);
    assert_int_equal(setenv("BUILT", buffer_string(&shell_finish()->output), 1), 0);
    expect("$ \"$BUILT\"/faulty 2>/dev/null | cat || true", "sanitizer reports expected");
    expect("$ \"$BUILT\"/faulty sum 2>/dev/null | cat || true", "sanitizer reports expected");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(what_is_stated_passes),
        SHELL_TEST(wrong_output_fails),
        SHELL_TEST(a_wrong_status_fails),
        SHELL_TEST(a_failure_that_the_last_status_hides_fails),
        SHELL_TEST(a_mistake_in_the_script_fails),
        SHELL_TEST(a_sanitizer_report_fails_though_status_and_messages_are_thrown_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
