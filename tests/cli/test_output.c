/* Writes that fail, and -o. */
#include "support/shell.h"

#define MAKE_MANY "yes $EASY 2>/dev/null | head -n 3000 >many\n"

TEST(a_full_disk_is_an_error) {
    expect("sudoku $EASY >/dev/full", 2, "",
           "sudoku: standard output: cannot write: No space left on device\n");
    expect("sudoku --help >/dev/full", 2, "",
           "sudoku: standard output: cannot write: No space left on device\n");
    expect("ln -s /dev/full full; sudoku --stats $EASY 2>full", 2, EASY_SOLVED "\n", "");
}

TEST(a_closed_pipe_ends_the_program_quietly) {
    expect("trap '' PIPE; sudoku --all --limit 0 $EMPTY | head -n 1 | wc -c | xargs", 0, "82\n",
           "");
}

TEST(the_output_may_be_the_input) {
    expect(MAKE_MANY "sudoku many -o many && uniq -c many | xargs && ls -A", 0,
           "3000 " EASY_SOLVED "\nmany\n", "");
    expect("sudoku -o - $EASY", 0, EASY_SOLVED "\n", "");
}

TEST(a_failed_write_leaves_the_old_file) {
    expect(
        MAKE_MANY
        "echo old >out; (trap '' XFSZ; ulimit -f 8; sudoku many -o out); echo $?; cat out; ls -A",
        0, "2\nold\nmany\nout\n", "sudoku: out: cannot write: File too large\n");
    expect("sudoku many -o nowhere/out", 2, "",
           "sudoku: nowhere/out: cannot write: No such file or directory\n");
}

TEST(a_failed_read_leaves_the_old_file) {
    expect("echo old >out; sudoku $EASY missing.txt -o out; cat out", 0, "old\n",
           "sudoku: missing.txt: No such file or directory\n"
           "sudoku: out: left as it was: not all input could be read\n");
    expect("sudoku -q 20241225120000123 -o out; cat out", 0, "old\n",
           "sudoku: out: left as it was: no puzzle could be read\n");
    expect("sudoku missing.txt -o new 2>/dev/null; ls -A", 0, "out\n", "");
    expect("sudoku missing.txt $EASY -o new 2>/dev/null; cat new", 0, EASY_SOLVED "\n", "");
}

TEST(a_malformed_puzzle_is_not_lost_by_replacing_its_file) {
    expect("printf '%s\\n' $EASY ${EASY}1 >a; echo old >b; sudoku -q a -o a; sudoku -q a -o b; cat "
           "a b",
           0, EASY "\n" EASY "1\n" EASY_SOLVED "\ninvalid\n",
           "sudoku: a: left as it was: its malformed puzzles would be lost\n");
}

TEST(an_interruption_leaves_the_old_file_and_nothing_else) {
    require_posix();
    expect("echo old >out; sudoku --all --limit 0 $EMPTY -o out &\n"
           "until [ -s .sudoku-* ]; do sleep 0.01; done\n"
           "kill $!; wait $! 2>/dev/null; echo $?; cat out; ls -A",
           0, "143\nold\nout\n", "");
}

TEST(a_replaced_file_keeps_its_mode_and_its_links) {
    require_posix();
    expect("echo old >out; chmod 640 out; ln -s out link; sudoku $EASY -o link\n"
           "ls -l link out | cut -c1-10; cat out",
           0, "lrwxrwxrwx\n-rw-r-----\n" EASY_SOLVED "\n", "");
}

TEST(what_is_no_file_is_written_to_and_not_replaced) {
    require_posix();
    expect("mkfifo pipe; cat pipe & sudoku $EASY -o pipe; wait; test -p pipe", 0, EASY_SOLVED "\n",
           "");
    expect("ln -s /dev/stdout here; echo first; sudoku $EASY -o here", 0,
           "first\n" EASY_SOLVED "\n", "");
}

TEST(the_file_behind_a_descriptor_is_added_to) {
    expect("echo old >log; sudoku $EASY -o /dev/fd/3 3>>log; cat log", 0, "old\n" EASY_SOLVED "\n",
           "");
}

TEST(the_program_does_not_read_its_own_output) {
    require_posix();
    expect("echo $EASY >a; sudoku a >>a", 2, "",
           "sudoku: a: the output goes to this file (to replace an input, use -o)\n");
}

TEST(a_closed_stream_is_not_mistaken_for_a_file) {
    require_posix();
    expect("sudoku $TWO -o out 2>&-; cut -f2 out", 0, "multiple\n", "");
    expect("sudoku $EASY >&-", 2, "",
           "sudoku: standard output: cannot write: Bad file descriptor\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_full_disk_is_an_error),
        SHELL_TEST(a_closed_pipe_ends_the_program_quietly),
        SHELL_TEST(the_output_may_be_the_input),
        SHELL_TEST(a_failed_write_leaves_the_old_file),
        SHELL_TEST(a_failed_read_leaves_the_old_file),
        SHELL_TEST(a_malformed_puzzle_is_not_lost_by_replacing_its_file),
        SHELL_TEST(an_interruption_leaves_the_old_file_and_nothing_else),
        SHELL_TEST(a_replaced_file_keeps_its_mode_and_its_links),
        SHELL_TEST(what_is_no_file_is_written_to_and_not_replaced),
        SHELL_TEST(the_file_behind_a_descriptor_is_added_to),
        SHELL_TEST(the_program_does_not_read_its_own_output),
        SHELL_TEST(a_closed_stream_is_not_mistaken_for_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
