/* generate and minimize, and the formats for printing. */
#include <signal.h>

#include "support/shell.h"

/* These puzzles are a promise: a seed must give them on every platform. */
TEST(a_seed_gives_the_same_puzzles_everywhere) {
    expect("sudoku generate --seed 1 -n 2", 0,
           FIRST_OF_SEED_1
           "\n"
           ".....14..7.....1.......68.9..7..8...9.21.....6....2....8....5..14.37.9.8........4\n",
           "");
    expect("g='sudoku generate --seed 2 --level hard --symmetry mirror'; $g -n 40 -j1 >a\n"
           "$g -n 40 -j3 | cmp - a; head -n 3 a >b; $g -n 3 --kernel plain | cmp - b; sort -u a | "
           "wc -l",
           0, "40\n", "");
}

TEST(without_a_seed_runs_differ_and_the_statistics_name_it) {
    expect("sudoku generate --stats 2>said >a; sudoku generate | cmp -s - a; echo $?\n"
           "sudoku generate --seed $(sed -n 's/.*seed \\([0-9]*\\),.*/\\1/p' said) | cmp - a",
           0, "1\n", "");
}

TEST(puzzles_are_what_was_asked_for) {
    expect("for l in easy medium hard expert extreme; do sudoku generate --seed 3 -n 3 --level $l; "
           "done | sudoku rate | cut -f5 | uniq",
           0, "easy\nmedium\nhard\nexpert\nextreme\n", "");
    expect("sudoku generate --seed 3 -n 3 --rating 4.1-4.3 | sudoku rate | cut -f2 | uniq\n"
           "sudoku generate --seed 3 -n 3 --technique skyscraper | sudoku rate | cut -f6 | uniq\n"
           "sudoku generate --seed 3 -n 3 --clues -22 | sudoku check | cut -f2,4 | uniq\n"
           "sudoku generate --seed 3 -n 3 --clues 33 --symmetry rotate90 | sudoku check | cut "
           "-f1-3 | uniq",
           0, "4.2\nskyscraper\nclues=22\tminimal=yes\nunique\tclues=33\tsymmetry=rotate90\n", "");
}

TEST(last_cells_only_take_the_part_of_a_range_that_has_them) {
    expect("sudoku generate --seed 1 --rating 1 --clues 50-80 | sudoku rate | cut -f2", 0, "1.0\n",
           "");
}

TEST(an_answer_sheet_is_solved_even_where_singles_stop) {
    expect("sudoku -q --no-guess -f html --solutions $HARD | sed '1,/<h2>/d' | grep -o '<text' | "
           "wc -l",
           0, "81\n", "");
}

TEST(records_include_the_solution) {
    expect("sudoku generate --seed 1 -n 2 -f csv >a; cut -d, -f1,2,4 a; sed 1d a | cut -d, -f5 >b; "
           "sudoku a | cmp - b",
           0, "source,line,status\n<generated>,1,unique\n<generated>,2,unique\n", "");
    expect("sudoku minimize -f json $EASY | grep -c '\"solution\":\"" EASY_SOLVED "\"'", 0, "1\n",
           "");
}

TEST(a_request_that_cannot_be_met_is_refused_with_what_can) {
    static const char *const cases[][2] = {
        {"generate --clues 16", "a puzzle with one solution has from 17 to 80 clues"},
        {"generate --clues 81", "a puzzle with one solution has from 17 to 80 clues"},
        {"generate --clues 22-23 --symmetry rotate90",
         "a puzzle with one solution and this symmetry has from 20 to 80 clues: a multiple of 4, "
         "or one more"},
        {"generate --clues 30-25", "--clues 30-25 is an empty range; the lower end goes first"},
        {"generate --rating 2.55", "--rating needs a range such as 2.6-4.4, not '2.55'"},
        {"generate --rating 6.3-6.4",
         "no puzzle has such a rating; those that exist are 1.0, 1.2, 1.5, 1.7, 2.0, 2.3, 2.5-2.6, "
         "2.8, 3.0, 3.2, 3.4, 3.6, 3.8, 4.0, 4.2, 4.4-5.4, 5.6-6.2, 6.5-11.9"},
        {"generate --technique xwing", "unknown technique 'xwing'; did you mean 'x-wing'?"},
        {"generate --technique x-wing --level easy",
         "x-wing is outside the level or rating asked for; it is rated 3.2"},
        {"generate --technique direct-claiming", "no puzzle needs direct-claiming: an easier step "
                                                 "always applies; try direct-pointing or claiming"},
        {"generate --rating 1",
         "a puzzle of last cells only (1.0) has at least 60 clues; add --clues 60-80"},
        {"generate --technique x-chain --rating 6.6",
         "x-chain is outside the level or rating asked for; it is rated 6.7-7.7"},
        {"generate --level hard --clues 78",
         "no puzzle with so many clues is so hard; most hard ones have under 30"},
        {"generate --level hard --rating 3", "--level and --rating cannot be used together"},
        {"generate -n 0", "--number needs a whole number from 1 up, not '0'"},
        {"generate 5", "generate reads no input, such as '5'; for several puzzles, use -n"},
        {"generate --output-dir d",
         "generate has no input files to name its results by; use --output"},
    };
    expect_refusals(cases, COUNT_OF(cases));
}

TEST(an_interruption_loses_no_puzzle_and_ends_the_page) {
    require_posix();
    Dialogue dialogue = dialogue_start(
        "exec sudoku generate --seed 1 -n 1000000 --level expert -f html -o a", true);
    dialogue_await(&dialogue, " of 1000000 found in ");
    assert_int_equal(kill(dialogue.process, SIGINT), 0);
    assert_int_equal(dialogue_finish(&dialogue), 128 + SIGINT);
    expect("grep -c -m1 '<figure>' a; tail -n 1 a; ls -A", 0, "1\n</html>\na\n", "");
}

TEST(minimize_keeps_the_solution) {
    expect("sudoku minimize $EASY $HARD >a; sudoku a; sudoku check a | cut -f4; tail -n 1 a", 0,
           EASY_SOLVED "\n" HARD_SOLVED "\nminimal=yes\nminimal=yes\n" HARD "\n", "");
}

TEST(a_picture_tells_givens_from_solved_cells) {
    expect("sudoku -f svg $HARD | sed 's/<g /\\n/g' | grep class= | while read -r group; do\n"
           "echo \"$group\" | cut -d'\"' -f4; echo \"$group\" | grep -o '<text' | wc -l; done",
           0, "given\n22\nsolved\n59\n", "");
    expect("sudoku -q -f svg $HARD $EASY $CLASH >a; grep -c xmlns a; grep -o '^<svg x=\"[0-9]*\" "
           "y=\"[0-9]*\"' a; grep -c trouble a",
           0, "1\n<svg x=\"0\" y=\"0\"\n<svg x=\"490\" y=\"0\"\n<svg x=\"0\" y=\"526\"\n1\n", "");
}

TEST(a_page_has_levels_and_its_answers_last) {
    expect(
        "sudoku convert -f html --solutions $HARD $TWO >a; grep -o '<b>[0-9]</b> [a-z]*\\|<h2>.*' "
        "a; grep -c class=.solved a",
        0,
        "<b>1</b> hard\n<b>2</b> multiple\n<h2>Answers</h2>\n<b>1</b> hard\n<b>2</b> multiple\n1\n",
        "");
    expect("for o in 'solve' 'solve --solutions' convert; do sudoku $o -f html $HARD | grep "
           "'<figure' | awk '{ printf \"%d\", /solved/ } END { print \"\" }'; done",
           0, "1\n01\n0\n", "");
}

TEST(each_result_file_is_a_whole_document) {
    require_posix();
    expect("mkdir in; echo $HARD >in/a; echo $EASY >in/b; sudoku -f html --output-dir out in\n"
           "for f in out/*; do grep -c '^<!DOCTYPE\\|^<figure\\|^</html>' $f; done",
           0, "3\n3\n", "");
    expect("sudoku -f svg $HARD >/dev/full", 2, "",
           "sudoku: standard output: cannot write: No space left on device\n");
}

TEST(markup_in_a_file_name_stays_text) {
    expect("name=$(printf '<b>&\"\\001\\377'); echo $HARD >\"$name\"\n"
           "for f in svg html; do sudoku -f $f \"$name\" | grep -o '>&#60.*ff:1<'; done | uniq -c "
           "| tr -s ' '",
           0, " 2 >&#60;b&#62;&#38;&#34;\\x01\\xff:1<\n", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_seed_gives_the_same_puzzles_everywhere),
        SHELL_TEST(without_a_seed_runs_differ_and_the_statistics_name_it),
        SHELL_TEST(puzzles_are_what_was_asked_for),
        SHELL_TEST(last_cells_only_take_the_part_of_a_range_that_has_them),
        SHELL_TEST(an_answer_sheet_is_solved_even_where_singles_stop),
        SHELL_TEST(records_include_the_solution),
        SHELL_TEST(a_request_that_cannot_be_met_is_refused_with_what_can),
        SHELL_TEST(an_interruption_loses_no_puzzle_and_ends_the_page),
        SHELL_TEST(minimize_keeps_the_solution),
        SHELL_TEST(a_picture_tells_givens_from_solved_cells),
        SHELL_TEST(a_page_has_levels_and_its_answers_last),
        SHELL_TEST(each_result_file_is_a_whole_document),
        SHELL_TEST(markup_in_a_file_name_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
