/* The puzzles come from workshop.h. */
#include "cli/commands/command.h"

static void answer_puzzle(Job *job, const Outcome *outcome, Answer *answer) {
    answer->verdict = VERDICT_UNIQUE;
    answer->solution = &outcome->first;
    answer->is_new = true;
    job_write(job, answer);
}

const Command command_generate = {
    .name = "generate",
    .help = "  sudoku generate -n 10 --level hard --symmetry rotate180\n"
            "  sudoku generate -n 12 -f html --solutions -o book.html\n"
            "\n"
            "  -n, --number N        how many puzzles (1)\n"
            "      --seed S          a number; the same one gives the same puzzles\n"
            "      --level L         easy, medium, hard, expert or extreme\n"
            "      --rating LOW-HIGH or one figure, on the scale of 'sudoku rate'\n"
            "      --technique NAME  the hardest step needed, such as x-wing\n"
            "      --symmetry S      none, rotate180, rotate90, mirror, flip, diagonal or\n"
            "                        antidiagonal\n"
            "      --clues LOW-HIGH  or one number; by default, as few as can be left\n",
    .subject = SUBJECT_NEW_PUZZLE,
    .digs = true,
    .answer = answer_puzzle,
};
