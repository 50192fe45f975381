/* coach: finds its puzzle, then carries lines between the player and explain/coach.h. */
#include "explain/coach.h"

#include <stdlib.h>

#include "cli/commands/explain.h"
#include "cli/commands/table.h"
#include "cli/console.h"
#include "cli/input/prompt.h"
#include "cli/input/source.h"
#include "cli/options/common.h"
#include "cli/options/request_options.h"
#include "cli/run/summary.h"
#include "explain/lessons.h"
#include "generate/generate.h"

/* A drill on a technique that none of so many new puzzles needs is on the example of its lesson. */
enum { MOST_DRILL_TRIALS = 3000, TRIALS_AT_ONCE = 8 };

enum { LONGEST_SAVED_LINE = 4096 };

typedef struct Session {
    Coach coach;
    Request request;
    bool makes_puzzle;
    bool output_failed; /* and a message has said so */
    Buffer reply;
} Session;

static bool is_drill(const Coach *coach) {
    return coach->now.drill != EASIEST_TECHNIQUE;
}

static bool find_drill(Coach *coach, Rating ceiling) {
    return game_play_until(&coach->now.game, &coach->request.steps, coach->workspace,
                           &coach->solution, ceiling);
}

static bool make_drill(Coach *coach, const Board *puzzle, const Grid *solution) {
    coach->now.game = game_start(puzzle, NULL);
    coach->solution = *solution;
    return !is_drill(coach) ||
           find_drill(coach, ladder_rung(&coach->request.steps.ladder, coach->now.drill)->highest);
}

static Status make_puzzle(Session *session, Job *job) {
    Coach *coach = &session->coach;
    const Generator generator = {&session->request, job->scratch, &job->solver,
                                 .workspace = job->workspace};
    for (Trials trials = {0, TRIALS_AT_ONCE}; !is_drill(coach) || trials.first < MOST_DRILL_TRIALS;
         trials.first += trials.count) {
        size_t kept[MOST_DIGS];
        const size_t count = generate_puzzles(&generator, trials, trials.count, kept);
        for (size_t i = 0; i < count; i++)
            if (make_drill(coach, &generator.digger->digs[kept[i]].puzzle,
                           &generator.digger->digs[kept[i]].solution))
                return STATUS_ANSWERED;
    }
    if (request_needs_rating(&session->request)) {
        console_say("no puzzle of that level was found with %s in it; leave out --level",
                    techniques[coach->now.drill].name);
        return STATUS_UNANSWERED;
    }
    lessons_example(coach->now.drill, job->workspace, &coach->now.game, &coach->solution);
    return STATUS_ANSWERED;
}

/* The first item of the batch, which is to be the only puzzle. */
static Status take_puzzle(Session *session, Job *job) {
    Coach *coach = &session->coach;
    Batch *batch = job->batch;
    if (batch->item_count == 0) {
        console_say("no puzzle found");
        return STATUS_ERROR;
    }
    job_prove(job);
    const Item *item = job_item(job);
    Record record = {.puzzle = batch->puzzles, .pencil_marks = item->pencil_marks};
    const bool is_proper =
        item->kind == ITEM_PUZZLE && item->message == 0 &&
        explain_find_game(job, batch->outcomes, &record, &coach->now.game, &coach->solution);
    if (batch->strings.failed)
        console_say("out of memory");
    else if (!is_proper)
        summary_message(batch, item);
    if (!is_proper || batch->strings.failed)
        return item->status == STATUS_UNANSWERED && !batch->strings.failed ? STATUS_UNANSWERED
                                                                           : STATUS_ERROR;
    if (batch->item_count > 1)
        console_say("the input holds more; this is its first puzzle");
    coach_take_back_mistakes(coach, &session->reply);
    if (!is_drill(coach) || find_drill(coach, RATING_BEYOND))
        return STATUS_ANSWERED;
    console_say("%s is never the next step in this puzzle; leave out the puzzle to get one",
                techniques[coach->now.drill].name);
    return STATUS_UNANSWERED;
}

static Status read_puzzle(Session *session, Job *job) {
    const Settings *settings = job->settings;
    Inputs inputs;
    inputs_start(&inputs, settings->operands, settings->operand_count);
    void *source = source_of_inputs.open(settings, &inputs);
    if (source) {
        (void)source_of_inputs.fill(source, job->batch, 2, 0);
        source_of_inputs.close(source);
    }
    inputs_free(&inputs);
    return source ? take_puzzle(session, job) : STATUS_ERROR;
}

/* Why the file must stay as it is, or NULL. */
static const char *guard_file(const char *path, const Game *game) {
    FileInfo old;
    if (!platform_output_info(path, &old))
        return strerror(errno);
    if (old.kind != FILE_REGULAR)
        return NULL;
    char text[LONGEST_SAVED_LINE];
    size_t size = sizeof text;
    File *file = platform_open(path);
    const char *refusal = file && platform_read(file, text, &size) ? NULL : strerror(errno);
    if (file)
        (void)platform_close(file); /* nothing read can be lost by it */
    if (refusal || size == 0 ||
        (size < sizeof text && game_is_saved_in(game, (Span){text, text + size})))
        return refusal;
    return "it holds something other than a saved game of this puzzle; choose another name";
}

static const char *replace_file(const char *path, const Buffer *line) {
    File *file = platform_begin_replacement(path);
    if (!file)
        return strerror(errno);
    if (platform_write(file, line->bytes, line->size))
        return platform_commit_replacement(file, true) ? NULL : strerror(errno);
    const int error = errno;
    platform_abandon_replacement(file);
    return strerror(error);
}

static bool save(Session *session, const char *path) {
    const Game *game = &session->coach.now.game;
    Buffer line = {0};
    game_write_line(&line, game);
    const char *fault = line.failed ? strerror(ENOMEM) : guard_file(path, game);
    fault = fault ? fault : replace_file(path, &line);
    if (fault)
        console_say("%s: cannot write: %s", path, fault);
    buffer_add(&session->reply, fault ? "Not saved.\n" : "Saved.\n");
    buffer_free(&line);
    return !fault;
}

/* A reply that lacked memory is lost, but a shorter one may still get through. */
static bool send_reply(Session *session) {
    const bool is_sent = !session->output_failed && console_answer(&session->reply);
    session->output_failed = !is_sent && !session->reply.failed;
    buffer_free(&session->reply);
    return is_sent;
}

/* However it ends, the last line holds the game. A save that failed counts until one succeeds. */
static Status converse(Session *session) {
    Coach *coach = &session->coach;
    Buffer *reply = &session->reply;
    Buffer typed = {0};
    const bool prompts = platform_is_terminal(STANDARD_INPUT);
    bool is_sound = true, is_saved = true;
    platform_defer_interruption();
    coach_greet(coach, reply);
    CoachWish wish = cells_count(coach->now.game.filled) < CELL_COUNT ? COACH_GO_ON : COACH_QUIT;
    while (wish != COACH_QUIT) {
        buffer_add(reply, prompts ? "> " : "");
        typed.size = 0;
        is_sound = send_reply(session);
        const LineEnd end = is_sound ? prompt_read_line(&typed) : LINE_FAILED;
        is_sound = end != LINE_FAILED;
        if (end != LINE_READ) {
            buffer_add(reply, prompts ? "\n" : "");
            break;
        }
        const char *text = buffer_string(&typed);
        Span line = {text, text + typed.size};
        wish = coach_reply(coach, &line, reply);
        if (wish == COACH_SAVE) {
            typed.size = (size_t)(line.end - text);
            is_saved = save(session, buffer_string(&typed) + (line.at - text));
        }
    }
    buffer_free(&typed);
    coach_finish(coach, reply);
    is_sound &= send_reply(session);
    game_write_line(reply, &coach->now.game);
    is_sound &= send_reply(session);
    return is_sound && is_saved ? STATUS_ANSWERED : STATUS_ERROR;
}

static bool is_interrupted(void *context) {
    (void)context;
    return platform_interrupted();
}

static Status run(const Settings *settings) {
    Session *session = settings->state;
    Job *job = job_create(settings, NULL);
    if (!job) {
        console_say("out of memory");
        return STATUS_ERROR;
    }
    session->coach.workspace = job->workspace;
    session->coach.style = settings->presentation.style;
    session->coach.request.steps.cancel.is_wanted = is_interrupted;
    Status status = (session->makes_puzzle ? make_puzzle : read_puzzle)(session, job);
    if (status == STATUS_ANSWERED)
        status = converse(session);
    buffer_free(&session->reply);
    job_destroy(job);
    return status;
}

static const Option against = {"against", 0, "FILE", .help = "start from your grid in FILE"};
static const Option technique = {
    "technique", 0, "NAME", "a drill: start where this is the next step", common_technique_name};

/* The request for a new puzzle knows only the level and the seed. */
static bool configure(const Given *given, Settings *settings) {
    Session *session = settings->state;
    Given wish = {0};
    for (RequestOption id = OPTION_SEED; id <= OPTION_LEVEL; id++)
        if (option_value(given, &request_options[id]))
            option_set(&wish, &request_options[id], option_value(given, &request_options[id]));
    if (!request_options_parse(&wish, &session->request) ||
        !explain_choose_ladder(given, &technique, LADDER_PLAYER, settings,
                               &session->coach.request.steps))
        return false;
    session->coach.now.drill = session->coach.request.steps.technique;
    const bool has_level = option_value(given, &request_options[OPTION_LEVEL]) != NULL;
    settings->against = option_value(given, &against);
    session->makes_puzzle = !settings->against && settings->operand_count == 0 &&
                            (has_level || is_drill(&session->coach));
    if (technique_is_nested(session->coach.now.drill)) {
        console_say("there is no drill on nested chains");
        return false;
    }
    if (settings->operand_count > 1) {
        console_say("coach takes one input, not %zu", settings->operand_count);
        return false;
    }
    if (wish.count > 0 && !session->makes_puzzle) {
        console_say("--%s is for a new puzzle: give --level or --technique, and no input",
                    wish.options[0]->name);
        return false;
    }
    if (settings->operand_count == 1 && strcmp(settings->operands[0], "-") == 0)
        settings->operand_count = 0;
    return true;
}

const Command command_coach = {
    .name = "coach",
    .summary = "solve a puzzle yourself, with hints by degrees",
    .group = GROUP_LEARNING,
    .operands = " [INPUT]",
    .examples =
        "  sudoku coach puzzle.txt            or a saved game; with no input, type the rows\n"
        "  sudoku coach --level hard          on a new puzzle\n"
        "  sudoku coach --technique x-wing    a drill\n"
        "\n"
        "Press Enter for a hint, type a move such as r4c5=7, or type help.\n",
    .options = (const Option *const[]){&against, &request_options[OPTION_LEVEL], &technique,
                                       &request_options[OPTION_SEED], &explain_no_uniqueness_option,
                                       &common_ladder_option, NULL},
    .state_size = sizeof(Session),
    .run = run,
    .task = {.talks = true,
             .needs_workspace = true,
             .keeps_strikes = true,
             .scratch_size = sizeof(Digger)},
    .configure = configure,
};
