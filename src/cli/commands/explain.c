/* explain and hint, which differ in how far they go. */
#include "cli/commands/explain.h"

#include "board/names.h"
#include "cli/commands/table.h"
#include "cli/commands/verdicts.h"
#include "cli/console.h"
#include "cli/options/common.h"
#include "explain/step_facts.h"
#include "solve/diagnose.h"

static bool has_one_solution(Job *job, const Board *board, Grid *solution) {
    Outcome outcome;
    solver_solve(&job->solver, board, 1, LIMIT_PROOF, &outcome);
    *solution = outcome.first;
    return outcome.solutions == 1;
}

/* A saved position was solved with its entries as givens, and without its struck candidates. If
 * that fails, an entry may be wrong; or it is a puzzle of pencil marks, which needs the strikes. */
static bool resume_position(Job *job, const Outcome *outcome, const Board *read, Game *game,
                            Grid *solution) {
    const size_t index = (size_t)(read - job->batch->puzzles);
    *game = (Game){outcome->solutions > 1 ? job->batch->attempts[index] : *read,
                   job->batch->attempts[index], cells_given(read)};
    if (outcome->solutions > 1 && !has_one_solution(job, &game->puzzle, solution))
        return false;
    if (outcome->solutions == 1 && job->settings->ladder == LADDER_EXPLAINER)
        return true; /* version 1.0 draws the entries as givens */
    FOR_EACH_IN (cell, job->batch->entered[index])
        game->puzzle.cells[cell] = ALL_CANDIDATES;
    return outcome->solutions > 0 || has_one_solution(job, &game->puzzle, solution);
}

/* `wrong` has the wrong entries if they are known. Otherwise the digits are all alike, and any one
 * without which the rest can be completed is a suspect. */
static void report_improper(Job *job, const Outcome *outcome, Record *record, CellSet wrong) {
    verdicts_judge(job, outcome, record);
    if (record->verdict != VERDICT_UNSOLVABLE || cells_any(record->trouble))
        return;
    const CellSet cells =
        cells_any(wrong) ? wrong : diagnose_suspects(&job->solver, record->puzzle);
    Buffer advice = {0};
    buffer_add(&advice, cells_any(wrong)   ? "wrong: "
                        : cells_any(cells) ? "the likely mistake is "
                                           : "more than one is wrong");
    names_list_cells(&advice, cells, cells_any(wrong) ? " and " : " or ");
    if (!cells_any(wrong) && cells_count(cells) != 1)
        buffer_add(&advice, "; to find your wrong entries, run 'sudoku hint --against YOUR-GRID "
                            "PUZZLE'");
    job_report(job, STATUS_UNANSWERED,
               "unsolvable: no two givens clash, but the grid cannot be completed; %s",
               buffer_string(&advice));
    buffer_finish_with(&job->batch->strings, &advice);
    if (job->settings->ladder == LADDER_PLAYER)
        record->trouble = cells;
}

bool explain_find_game(Job *job, const Outcome *outcome, Record *record, Game *game,
                       Grid *solution) {
    const bool is_player = job->settings->ladder == LADDER_PLAYER;
    const bool has_attempt = settings_have_attempts(job->settings);
    const bool is_position = job_item(job)->other_board == OTHER_POSITION;
    bool is_proper = outcome->solutions == 1;
    CellSet wrong = {{0}};
    *solution = outcome->first;
    if (is_position && !has_attempt) {
        is_proper = resume_position(job, outcome, record->puzzle, game, solution);
        if (is_proper && outcome->solutions == 0 && !is_player) {
            wrong = game_wrong_cells(game, solution);
            is_proper = false; /* as version 1.0 answered */
        }
    } else {
        const size_t index = (size_t)(record->puzzle - job->batch->puzzles);
        const bool is_read = has_attempt && job_item(job)->attempt == ATTEMPT_READ;
        *game = game_start(record->puzzle, is_read ? &job->batch->attempts[index] : NULL);
        if (is_player && !is_position)
            game_reopen_singles(game, record->pencil_marks);
    }
    record->verdict = VERDICT_UNIQUE;
    if (!is_proper)
        report_improper(job, outcome, record, wrong);
    return is_proper;
}

static void answer(Job *job, const Outcome *outcome, Record *record) {
    const HintRequest *request = job->settings->state;
    Fact facts[] = {{0}, fact_text(ladders_names[job->settings->ladder])};
    Game game;
    Grid solution;
    if (!explain_find_game(job, outcome, record, &game, &solution)) {
        job_write(job, record, facts);
        return;
    }
    if (settings_have_attempts(job->settings) && !verdicts_require_attempt(job, record, facts))
        return;
    Hint hint;
    hint_start(&hint, request, &game, &solution, job->workspace);
    const Parts steps = step_facts_parts(&hint);
    Record shown = *record;
    shown.parts = &steps;
    if (cells_any(hint.wrong)) {
        shown.verdict = VERDICT_WRONG;
        facts[0] = fact_cells(hint.wrong);
        job_set_status(job, STATUS_UNANSWERED);
    } else if (path_finds_nothing(&hint.path)) {
        job_report(job, STATUS_UNANSWERED, "no %s here", techniques[request->steps.technique].name);
    }
    job_write(job, &shown, facts);
    hint_finish(&hint, &job->batch->output);
}

static const char *reveal_name(size_t index) {
    return index < REVEAL_COUNT ? reveal_names[index] : NULL;
}

static const Option against = {"against", 0, "FILE",
                               .help = "start from the player's grid in FILE; if it has wrong "
                                       "entries, point those out instead"};
static const Option reveal = {"reveal", 0, "WHAT", "how much of each step to tell", reveal_name};
static const Option technique_option = {"technique", 0, "NAME",
                                        "look for this alone, whatever easier steps there are",
                                        common_technique_name};
static const Option all = {"all", .help = "every instance of that technique, or of the easiest"};
const Option explain_no_uniqueness_option = {"no-uniqueness",
                                             .help = "no techniques that assume a single solution"};

bool explain_choose_ladder(const Given *given, const Option *technique, LadderKind usual,
                           Settings *settings, PathRequest *request) {
    size_t named = EASIEST_TECHNIQUE;
    if (!option_choice(given, technique, &named))
        return false;
    request->technique = (Technique)named;
    const bool is_named = named != EASIEST_TECHNIQUE;
    if (!common_ladder(given, ladders_with(request->technique, usual), settings))
        return false;
    request->ladder =
        ladders_get(settings->ladder, !option_value(given, &explain_no_uniqueness_option));
    request->prunes = settings->ladder == LADDER_PLAYER;
    if (is_named && !ladder_rung(&request->ladder, request->technique))
        console_say("%s is not on the %s's ladder; leave out --ladder", techniques[named].name,
                    ladders_names[settings->ladder]);
    else if (is_named && request->ladder.skips.uniqueness &&
             technique_assumes_uniqueness(request->technique))
        console_say("%s assumes a single solution; leave out --no-uniqueness",
                    techniques[named].name);
    else
        return true;
    return false;
}

/* Whether version 1.0 could have been asked the same, with the answer going to a pipe or a file. */
static bool is_released_use(const Given *given) {
    const char *format = option_value(given, &common_options[OPTION_FORMAT]);
    return !common_writes_to_terminal(given) && !option_value(given, &reveal) &&
           !option_value(given, &technique_option) && !option_value(given, &all) &&
           !option_value(given, &explain_no_uniqueness_option) &&
           !(format && (strcmp(format, "svg") == 0 || strcmp(format, "html") == 0));
}

static bool configure(const Given *given, Settings *settings, PathGoal goal) {
    HintRequest *request = settings->state;
    size_t degree = REVEAL_STEP;
    const bool is_sound =
        common_attempts(given, &against, settings) && option_choice(given, &reveal, &degree) &&
        explain_choose_ladder(given, &technique_option,
                              is_released_use(given) ? LADDER_EXPLAINER : LADDER_PLAYER, settings,
                              &request->steps);
    settings->is_full |= technique_is_nested(request->steps.technique);
    request->steps.goal = goal;
    request->reveal = (Reveal)degree;
    request->as_released = is_released_use(given) && settings->ladder == LADDER_EXPLAINER;
    return is_sound;
}

static bool configure_hint(const Given *given, Settings *settings) {
    return configure(given, settings,
                     option_value(given, &all)                ? PATH_EVERY_INSTANCE
                     : option_value(given, &technique_option) ? PATH_ONE_INSTANCE
                                                              : PATH_TO_DIGIT);
}

static bool configure_explain(const Given *given, Settings *settings) {
    return configure(given, settings, PATH_TO_SOLUTION);
}

static const Field fields[] = {{"wrong", IN_DATA}, {"ladder", IN_JSON}, {0}};
static const Schema schema = {FOCUS_PROSE, fields, "steps", step_facts_fields};

#define ABOUT_LADDERS                                                                    \
    "\nThe ladder is the player's on a terminal, in a picture, or with an option that\n" \
    "shapes the steps. Otherwise it is Sudoku Explainer's.\n"

const Command command_hint = {
    .name = "hint",
    .summary = "give the easiest steps up to the next digit",
    .group = GROUP_LEARNING,
    .examples = "  sudoku hint puzzle.txt             the easiest steps up to the next digit\n"
                "  sudoku hint --reveal where --against mine.txt puzzle.txt\n"
                "  sudoku hint --technique x-wing -f svg -o step.svg puzzle.txt\n" ABOUT_LADDERS,
    .options =
        (const Option *const[]){&against, &common_against_column_option, &reveal, &technique_option,
                                &all, &explain_no_uniqueness_option, &common_ladder_option, NULL},
    .state_size = sizeof(HintRequest),
    .task = {.schema = &schema,
             .pace = PACE_SLOW,
             .needs_workspace = true,
             .keeps_strikes = true,
             .prepare = job_prove,
             .answer = answer},
    .configure = configure_hint,
};

const Command command_explain = {
    .name = "explain",
    .summary = "give every step to the solution, with its reason",
    .group = GROUP_LEARNING,
    .examples = "  sudoku explain puzzle.txt          every step to the solution, with its reason\n"
                "  sudoku explain -f candidates puzzle.txt      with the marks at each step\n"
                "  sudoku explain -f html -o steps.html puzzle.txt\n" ABOUT_LADDERS,
    .options = (const Option *const[]){&against, &common_against_column_option,
                                       &explain_no_uniqueness_option, &common_ladder_option, NULL},
    .state_size = sizeof(HintRequest),
    .task = {.schema = &schema,
             .pace = PACE_SLOW,
             .needs_workspace = true,
             .keeps_strikes = true,
             .prepare = job_prove,
             .answer = answer},
    .configure = configure_explain,
};
