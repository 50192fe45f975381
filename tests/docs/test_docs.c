/* The docs, the help, the man page and the completions, against an installed copy. */
#include "support/shell.h"

#define INSTALLED "\"$PROGRAM_DIRECTORY\"/.."
#define COMPLETIONS                                                  \
    INSTALLED "/share/bash-completion/completions/sudoku " INSTALLED \
              "/share/zsh/site-functions/_sudoku " INSTALLED         \
              "/share/fish/vendor_completions.d/sudoku.fish"
#define MAN_PAGE INSTALLED "/share/man/man1/sudoku.1"
#define COMMANDS "solve count convert check hint explain rate generate minimize"

TEST(the_examples_run_and_print_what_they_show) {
    expect("export PKG_CONFIG_PATH=" INSTALLED "/lib/pkgconfig\n"
           "cp -R \"$SAMPLES\" .; mkdir tests; ln -s \"$FIXTURES\" tests; echo $HARD >puzzle.txt\n"
           "printf '%s\\n' $EASY $HARD >many.txt\n"
           "for page in \"$PROJECT\"/README.md \"$PROJECT\"/docs/*.md; do\n"
           "\"$PROJECT\"/tests/docs/run-examples.sh \"$page\" || exit; done >counts\n"
           "awk '{ sum += $1 } END { print (sum > 50) }' counts; test -x example",
           0, "1\n", "");
}

TEST(the_picture_is_real_output) {
    expect("cd \"$PROJECT\"; sudoku -f svg puzzles/hard.txt | cmp - docs/solved.svg", 0, "", "");
}

/* The man page has \- for a dash, and fish has `-l name`. */
TEST(help_man_page_and_completions_have_the_options_of_the_program) {
    expect("options() { sed 's/\\\\-/-/g; s/^\\(complete .*\\) -l /\\1 --/; /^ *#/d' | grep -o -e "
           "'--[a-z][a-z-]*' | sort -u; }\n"
           "sed -n 's/^ *\\[OPTION_.* = {\"/--/p' \"$PROJECT\"/src/cli/options/arguments.c | "
           "options >known\n"
           "for command in '' " COMMANDS
           "; do sudoku $command --help; done | options | diff known -\n"
           "for file in " MAN_PAGE " " COMPLETIONS "; do options <\"$file\" | diff known -; done\n"
           "cat \"$PROJECT\"/docs/*.md | options | comm -23 known -; wc -l <known",
           0, "25\n", "");
}

/* The program lists the values that it knows when it is given a wrong one. */
TEST(completions_and_docs_have_every_command_and_value) {
    expect("values() { sudoku generate --$1 0000000000 2>&1 | sed 's/.*; use //; s/,//g; s/ or / "
           "/'; }\n"
           "lacking() { for word in $2; do grep -qw -e $word \"$1\" || echo $word; done; }\n"
           "words=\"" COMMANDS
           " $(for o in format kernel color level symmetry; do values $o; done)\"\n"
           "lacking " MAN_PAGE
           " \"$words\"; lacking \"$PROJECT\"/docs/techniques.md \"$(values technique)\"\n"
           "for file in " COMPLETIONS "; do lacking \"$file\" \"$words $(values technique)\"; done",
           0, "direct-claiming\ndirect-claiming\ndirect-claiming\n", "");
}

TEST(bash_completes_commands_options_and_values) {
    expect(
        ": >chess.txt; try() { bash -c '. " INSTALLED "/share/bash-completion/completions/sudoku\n"
        "COMP_WORDS=(sudoku \"$@\"); COMP_CWORD=$#; _sudoku; echo ${COMPREPLY[@]}' - \"$@\"; }\n"
        "try ch; try generate --s; try generate --level = e; try rate --s",
        0, "chess.txt check\n--stats --solutions --seed --symmetry\neasy expert extreme\n--stats\n",
        "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_examples_run_and_print_what_they_show),
        SHELL_TEST(the_picture_is_real_output),
        SHELL_TEST(help_man_page_and_completions_have_the_options_of_the_program),
        SHELL_TEST(completions_and_docs_have_every_command_and_value),
        SHELL_TEST(bash_completes_commands_options_and_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
