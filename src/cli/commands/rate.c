#include "cli/commands/command.h"
#include "logic/ladders/rating.h"

static void answer_puzzle(Job *job, const Outcome *outcome, Answer *answer) {
    if (!command_require_unique(job, outcome, answer))
        return;
    const Difficulty difficulty =
        rating_of_puzzle(job->workspace, answer->puzzle, &outcome->first, RATING_BEYOND);
    const RatingText er = rating_text(difficulty.hardest);
    const RatingText ep = rating_text(difficulty.to_first_digit);
    const RatingText ed = rating_text(difficulty.first);
    const Fact facts[] = {
        {FACT_NUMBER, er.text},
        {FACT_NUMBER, ep.text},
        {FACT_NUMBER, ed.text},
        {FACT_TEXT, rating_level_names[rating_level(difficulty.hardest)]},
        {FACT_TEXT, rating_technique_name(&difficulty)},
    };
    job_write_facts(job, answer, facts);
}

const Command command_rate = {
    .name = "rate",
    .help = "  sudoku rate puzzle.txt             ER, EP, ED, level and hardest technique\n"
            "  sudoku rate many.txt | sort -k2n   from the easiest to the hardest\n"
            "\n"
            "The scale is Sudoku Explainer's. ER is the hardest step, EP the hardest up to\n"
            "the first digit, and ED the first. 9.5+ is beyond the techniques known here.\n\n",
    .subject = SUBJECT_RATING,
    .fact_names = (const char *const[]){"er", "ep", "ed", "level", "technique", NULL},
    .reasons = true,
    .prepare = command_prove_all,
    .answer = answer_puzzle,
};
