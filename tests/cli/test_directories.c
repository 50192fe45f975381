/* Directories as input, and --output-dir. */
#include "support/shell.h"

#define MAKE_TREE \
    "mkdir -p in/b in/.hidden; for f in a B b/c b.txt .d .hidden/e; do echo $EASY >in/$f; done\n"

TEST(a_directory_is_walked_in_byte_order) {
    expect(MAKE_TREE "ln -s b in/link; ln -s .. in/b/up; ln -s a in/z; sudoku -H in/ | cut -f1", 0,
           "in/B:1\nin/a:1\nin/b/c:1\nin/b.txt:1\nin/z:1\n", "");
}

TEST(a_file_with_no_puzzle_is_skipped_in_a_directory_and_an_error_by_name) {
    expect(
        "mkdir in; echo $EASY >in/a; cp \"$FIXTURES/reject/png.txt\" in/b; mkfifo in/c\n"
        "printf 'Puzzles\\n=======\\n\\n1. Easy\\n\\n2024-05-01\\n\\n42\\n' >in/README; sudoku in",
        0, EASY_SOLVED "\n",
        "sudoku: in/README: skipped: no puzzle found\nsudoku: in/b: skipped: not a text file\n"
        "sudoku: in/c: skipped: not a regular file\n");
    expect("sudoku in/README", 2, "", "sudoku: in/README: no puzzle found\n");
    expect("rm in/a; sudoku -q in", 2, "", "sudoku: no puzzle found\n");
}

TEST(a_broken_file_in_a_directory_is_an_error) {
    expect(
        "mkdir in; echo ${EASY}1 >in/a; ln -s nowhere in/b; echo $EASY >in/c; sudoku in", 2,
        "invalid\n" EASY_SOLVED "\n",
        "sudoku: in/a:1: line has 82 cells, 81 needed\nsudoku: in/b: No such file or directory\n");
}

TEST(each_input_gets_a_result_under_its_own_name) {
    expect(MAKE_TREE "echo hello >in/README; mkdir more; printf '%s\\n' $HARD $EASY >more/f\n"
                     "sudoku -q --output-dir out/new in more/f && cd out/new && grep -r . * | sort",
           0,
           "B:" EASY_SOLVED "\na:" EASY_SOLVED "\nb.txt:" EASY_SOLVED "\nb/c:" EASY_SOLVED
           "\nf:" HARD_SOLVED "\nf:" EASY_SOLVED "\n",
           "");
    expect("sudoku -q -f csv --output-dir out/new in && cat out/new/a out/new/B | grep -c ^source",
           0, "2\n", "");
}

TEST(a_long_list_goes_to_the_right_file) {
    expect("mkdir in; echo $EASY >in/a; echo $EMPTY >in/b; echo $TWO >in/c\n"
           "sudoku -q --all --limit 7000 --output-dir out in && grep -c . out/*",
           0, "out/a:1\nout/b:7000\nout/c:2\n", "");
}

TEST(a_result_does_not_depend_on_the_file_before) {
    expect("mkdir in; yes $EASY | head -n 511 >in/a; printf '%s\\n' $EASY $HARD >in/b; sudoku -f "
           "grid --output-dir out in; head -n 1 out/b",
           0, "in/b:1\n", "");
}

TEST(no_input_is_ever_overwritten) {
    expect("mkdir -p in/sub; echo $EASY >in/a; echo $HARD >in/sub/a; sudoku --output-dir ./in in/a",
           2, "", "sudoku: ./in/a: cannot write: that would overwrite an input\n");
    expect("sudoku --output-dir in/sub in; cat in/a in/sub/a in/sub/sub/a", 0,
           EASY "\n" HARD "\n" HARD_SOLVED "\n",
           "sudoku: in/sub/a: cannot write: that would overwrite an input\n");
}

TEST(no_result_overwrites_another) {
    expect(
        "mkdir x y; echo $EASY >x/a; echo $HARD >y/a; sudoku --output-dir out x y; cat out/a", 0,
        EASY_SOLVED "\n",
        "sudoku: out/a: cannot write: it holds the result of another input with the same name\n");
}

TEST(a_result_that_cannot_be_written_does_not_stop_the_others) {
    expect("mkdir -p in out/a; echo $EASY | tee in/a >in/b; sudoku --output-dir out in; echo $?; "
           "cat out/b",
           0, "2\n" EASY_SOLVED "\n", "sudoku: out/a: cannot write: Is a directory\n");
}

TEST(a_result_is_whole_or_absent) {
    expect("mkdir in; yes $EASY 2>/dev/null | head -n 3000 >in/a; echo $EASY >in/b\n"
           "(ulimit -f 8; sudoku --output-dir out in); ls -A out",
           0, "b\n", "sudoku: out/a: cannot write: File too large\n");
    expect("sudoku -q --output-dir new /dev/zero 2>/dev/null; ls -A new", 0, "", "");
    expect("sudoku --output-dir in/b in", 2, "", "sudoku: in/b/: cannot write: Not a directory\n");
}

TEST(a_result_needs_a_name) {
    expect("sudoku --output-dir out", 2, "",
           "sudoku: --output-dir needs files or directories to read, not standard input\n");
    expect("sudoku --output-dir out $EASY", 2, "",
           "sudoku: out/: cannot write: a puzzle given as an argument has no file name\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_directory_is_walked_in_byte_order),
        SHELL_TEST(a_file_with_no_puzzle_is_skipped_in_a_directory_and_an_error_by_name),
        SHELL_TEST(a_broken_file_in_a_directory_is_an_error),
        SHELL_TEST(each_input_gets_a_result_under_its_own_name),
        SHELL_TEST(a_long_list_goes_to_the_right_file),
        SHELL_TEST(a_result_does_not_depend_on_the_file_before),
        SHELL_TEST(no_input_is_ever_overwritten),
        SHELL_TEST(no_result_overwrites_another),
        SHELL_TEST(a_result_that_cannot_be_written_does_not_stop_the_others),
        SHELL_TEST(a_result_is_whole_or_absent),
        SHELL_TEST(a_result_needs_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
