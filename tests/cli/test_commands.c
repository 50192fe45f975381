/* The commands, their options, and their exit statuses. */
#include "support/shell.h"

#define CLASH_MESSAGE "unsolvable: 7 is twice in box 5 (r4c4 and r6c5)\n"
#define FIRST_OF_TWO \
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
#define SECOND_OF_TWO \
    "813752649942683175675491283154237896369845721287169534521974368438526917796318452"

TEST(a_puzzle_comes_from_a_file_a_pipe_or_an_argument) {
    expect("echo $EASY >a; echo $HARD | sudoku a - $EASY", 0,
           EASY_SOLVED "\n" HARD_SOLVED "\n" EASY_SOLVED "\n", "");
    expect("sudoku solve <a", 0, EASY_SOLVED "\n", "");
    expect("sudoku $(echo $HARD | tr . -)", 0, HARD_SOLVED "\n", "");
    expect("echo $HARD >$EASY; sudoku $EASY", 0, HARD_SOLVED "\n", "");
    expect("cp a count; cp a ./-q; sudoku -- count -q", 0, EASY_SOLVED "\n" EASY_SOLVED "\n", "");
}

TEST(the_samples_are_proper_puzzles_of_their_levels) {
    expect("cd \"$SAMPLES\"; sudoku rate easy.txt medium.txt hard.txt very-hard.txt | cut -f5", 0,
           "easy\nmedium\nhard\nextreme\n", "");
}

TEST(every_puzzle_gets_one_line_and_the_highest_status_wins) {
    expect("sudoku $TWO", 1, FIRST_OF_TWO "\tmultiple\n",
           "sudoku: <argument>:1: multiple solutions\n");
    expect("printf '%s\\n' $CLASH ${EASY}1 $EASY >a; sudoku a", 2,
           "unsolvable\ninvalid\n" EASY_SOLVED "\n",
           "sudoku: a:1: " CLASH_MESSAGE "sudoku: a:2: line has 82 cells, 81 needed\n");
    expect(
        "echo 9${HARD#.} | sudoku", 1, "unsolvable\n",
        "sudoku: <stdin>:1: unsolvable: no two givens clash, but the grid cannot be completed\n");
    expect("sudoku", 2, "", "sudoku: <stdin>: no puzzle found (the file is empty)\n");
}

TEST(every_listed_verdict_is_given_and_every_clash_named) {
    expect(
        "sudoku -v -f csv \"$FIXTURES/verdicts.tsv\" 2>said | awk -F, 'NR > 1 {print $(NF-1)}' >a\n"
        "cut -f2 \"$FIXTURES/verdicts.tsv\" | sed s/clash/unsolvable/ | cmp - a &&\n"
        "grep -c 'is twice in .* (r[1-9]c[1-9] and r[1-9]c[1-9])$' said",
        0, "8\n", "");
}

TEST(first_needs_no_proof) {
    expect("sudoku --first $TWO", 0, FIRST_OF_TWO "\n", "");
    expect("sudoku --first -f csv $EASY | cut -d, -f4", 0, "status\nsolved\n", "");
}

TEST(all_lists_every_solution_up_to_the_limit) {
    expect("sudoku --all $TWO $EASY", 0, FIRST_OF_TWO "\n" SECOND_OF_TWO "\n" EASY_SOLVED "\n", "");
    expect("sudoku --all -q $CLASH", 1, "unsolvable\n", "");
    expect("sudoku --all --limit 7000 $EMPTY | sort -u | sudoku count | uniq -c | xargs", 0,
           "7000 1\n", "sudoku: <argument>:1: stopped at 7000 solutions; --limit 0 lists all\n");
}

TEST(no_guess_stops_where_singles_run_out) {
    expect("sudoku --no-guess $EASY $HARD", 1,
           EASY_SOLVED "\n....2.7..72..9...85.4.7.3.2..7.82...2.6....8.4..3...2.1..2........5.1...."
                       "..7....6\tstuck\n",
           "sudoku: <argument>:1: stuck: no naked or hidden single is left\n");
    expect("sudoku --no-guess $CLASH", 1, "unsolvable\n", "sudoku: <argument>:1: " CLASH_MESSAGE);
    expect("for f in line rows grid candidates csv json; do\n"
           "sudoku --no-guess -q -f $f $HARD | sudoku; done | uniq -c | xargs",
           0, "6 " HARD_SOLVED "\n", "");
}

TEST(any_count_is_an_answer) {
    expect("sudoku count $EASY $TWO $CLASH", 0, "1\n2\n0\n",
           "sudoku: <argument>:1: " CLASH_MESSAGE);
    expect("sudoku count --limit=2 $EASY $TWO", 0, "1\n2+\n", "");
    expect("sudoku --limit 5000 count $EMPTY", 0, "5000+\n", "");
    expect("sudoku count --limit 0 $TWO ${TWO}1 -q", 2, "2\ninvalid\n", "");
}

TEST(convert_judges_nothing) {
    expect("echo $CLASH | tr . 0 | sudoku convert", 0, CLASHING "\n", "");
    expect("cd \"$FIXTURES/accept\"; sudoku convert sukaku-dots.txt | cmp - sukaku-dots.txt", 0, "",
           "");
    expect("cd \"$FIXTURES/accept\"; sudoku $(cat sukaku-dots.txt) | cmp - sukaku-dots.solution", 0,
           "", "");
}

TEST(a_number_above_a_grid_does_not_replace_its_empty_first_row) {
    expect("{ echo 202474860; sudoku convert -f grid $(echo $HARD | tr 7 .); } | sudoku convert", 2,
           "invalid\n", "sudoku: <stdin>:1: 10 rows, 9 needed\n");
}

TEST(an_unreadable_file_does_not_stop_the_others) {
    expect("echo $EASY >a; echo hello >b; sudoku a missing.txt b 2024 a", 2,
           EASY_SOLVED "\n" EASY_SOLVED "\n",
           "sudoku: missing.txt: No such file or directory\nsudoku: b: no puzzle found\n"
           "sudoku: 2024: No such file or directory\n");
}

TEST(ten_messages_are_shown_and_the_rest_counted) {
    expect("yes $TWO 2>/dev/null | head -n 13 >a; sudoku a 2>&1 >/dev/null | tail -n 2", 0,
           "sudoku: a:10: multiple solutions\nsudoku: 3 more messages not shown; -v shows all\n",
           "");
    expect("sudoku -qv a 2>&1 >/dev/null | grep -c multiple", 0, "13\n", "");
    expect("sudoku a --quiet missing.txt >/dev/null", 2, "",
           "sudoku: missing.txt: No such file or directory\n");
}

TEST(statistics_go_to_standard_error) {
    expect(
        "sudoku -q --stats $EASY $TWO $CLASH ${EASY}1 2>&1 >/dev/null | sed 's/, [0-9.]* s,.*//'",
        0, "sudoku: 4 puzzles: 1 unique, 1 multiple, 1 unsolvable, 1 invalid\nsudoku: 1 guess\n",
        "");
}

TEST(help_fits_a_screen_and_version_names_the_kernel) {
    expect("for c in '' solve count convert check hint explain rate generate minimize; do\n"
           "sudoku $c --help |\n"
           "awk 'length > 80 || NR > 23 {print \"too big\"} NR == 1 {print $3}'; done",
           0, "[COMMAND]\nsolve\ncount\nconvert\ncheck\nhint\nexplain\nrate\ngenerate\nminimize\n",
           "");
    expect("sudoku --kernel plain --version", 0, "sudoku 1.0.0 (kernel plain)\n", "");
}

TEST(wrong_usage_is_named_with_the_nearest_right_word) {
    static const char *const cases[][2] = {
        {"--fromat=csv", "unknown option '--fromat'; did you mean '--format'?"},
        {"-output a", "unknown option '-output'; did you mean '--output'?"},
        {"-z", "unknown option '-z'; see 'sudoku --help'"},
        {"cuont a", "no command or file 'cuont'; did you mean 'count'?"},
        {"--against a b", "--against goes with check, hint or explain"},
        {"check --against -", "the puzzles and the attempts cannot both come from standard input"},
        {"rate --seed 1", "--seed is an option of generate, not of rate"},
        {"rate -f svg", "--format svg goes with solve, convert, generate or minimize"},
        {"--solutions", "--solutions goes with --format html"},
        {"-f jsn", "unknown format 'jsn'; did you mean 'json'?"},
        {"--color=sometimes", "unknown --color 'sometimes'; use auto, always or never"},
        {"--kernel plane", "unknown kernel 'plane'; did you mean 'plain'?"},
        {"-f", "--format needs a value"},
        {"--stats=1", "--stats takes no value"},
        {"-j0", "--threads needs a whole number from 1 up, not '0'"},
        {"count --limit -1", "--limit needs a whole number from 0 up, not '-1'"},
        {"--limit 5", "--limit goes with count or with --all"},
        {"--all --first", "--first and --all cannot be used together"},
        {"count --first", "--first is an option of solve, not of count"},
        {"-o a --output-dir b", "--output and --output-dir cannot be used together"},
    };
    expect_refusals(cases, COUNT_OF(cases));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_puzzle_comes_from_a_file_a_pipe_or_an_argument),
        SHELL_TEST(the_samples_are_proper_puzzles_of_their_levels),
        SHELL_TEST(every_puzzle_gets_one_line_and_the_highest_status_wins),
        SHELL_TEST(every_listed_verdict_is_given_and_every_clash_named),
        SHELL_TEST(first_needs_no_proof),
        SHELL_TEST(all_lists_every_solution_up_to_the_limit),
        SHELL_TEST(no_guess_stops_where_singles_run_out),
        SHELL_TEST(any_count_is_an_answer),
        SHELL_TEST(convert_judges_nothing),
        SHELL_TEST(a_number_above_a_grid_does_not_replace_its_empty_first_row),
        SHELL_TEST(an_unreadable_file_does_not_stop_the_others),
        SHELL_TEST(ten_messages_are_shown_and_the_rest_counted),
        SHELL_TEST(statistics_go_to_standard_error),
        SHELL_TEST(help_fits_a_screen_and_version_names_the_kernel),
        SHELL_TEST(wrong_usage_is_named_with_the_nearest_right_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
