#include "generate/generate.h"

#include <stdlib.h>

#include "api/call.h"
#include "generate/clue_pattern.h"
#include "generate/feasible.h"
#include "generate/sections.h"
#include "write/draw.h"

static sudoku_status set_pattern(Request *request, const char *pattern) {
    Buffer text = {0};
    buffer_add(&text, pattern);
    Reader *reader = reader_create();
    const PatternReading found =
        reader && text.size > 0 ? clue_pattern_read(reader, &text) : (PatternReading){0};
    const bool has_memory = reader && !text.failed;
    const CellSet clues = found.clues;
    reader_destroy(reader);
    buffer_free(&text);
    if (!has_memory)
        return SUDOKU_OUT_OF_MEMORY;
    if (found.fault[0] != '\0' || cells_count(clues) < request->fewest_clues ||
        cells_count(clues) > request->most_clues || !symmetry_holds(request->symmetry, clues))
        return SUDOKU_INVALID;
    request_set_pattern(request, clues);
    return SUDOKU_OK;
}

static sudoku_status make_section(const Call *call, size_t count, Sections *sections) {
    const sudoku_options *options = &call->options;
    const bool has_level = options->level != SUDOKU_ANY_LEVEL;
    const bool has_clues = options->fewest_clues > 0 || options->most_clues > 0;
    const Level level = has_level ? (Level)(options->level - SUDOKU_EASY) : LEVEL_COUNT;
    if (has_level ? options->lowest_rating > 0 || options->highest_rating > 0 : options->as_section)
        return SUDOKU_INVALID;
    Request request = request_any(options->seed);
    request.symmetry = (Symmetry)options->symmetry;
    request.technique = call->technique;
    request.ladder = call_ladder(call, LADDER_EXPLAINER);
    request.lowest = (Rating)options->lowest_rating;
    if (options->highest_rating > 0 && options->highest_rating < RATING_BEYOND)
        request.highest = (Rating)options->highest_rating;
    if (has_level)
        request_set_level(&request, level);
    if (!options->full)
        feasible_round_highest(&request);
    if (options->fewest_clues > FEWEST_CLUES)
        request.fewest_clues = (unsigned)options->fewest_clues;
    if (options->most_clues > 0 && options->most_clues < MOST_CLUES)
        request.most_clues = (unsigned)options->most_clues;

    const sudoku_status status =
        options->pattern ? set_pattern(&request, options->pattern) : SUDOKU_OK;
    if (!options->pattern && has_clues)
        feasible_narrow_clues(&request);
    else if (!options->pattern && options->as_section)
        sections_choose_clues(&request, level);
    *sections = options->as_section ? (Sections){0} : sections_of_request(&request, count);
    if (options->as_section && count > 0)
        (void)sections_add(sections, level, &request, count);
    return status != SUDOKU_OK                                 ? status
           : feasible_find_obstacle(&request) == OBSTACLE_NONE ? SUDOKU_OK
                                                               : SUDOKU_INVALID;
}

/* A workspace that gives up may have let a puzzle pass unrated, so those trials are dropped. */
static bool make_puzzles(const Generator *generator, const Section *section, bool is_in_book,
                         char (*puzzles)[SUDOKU_SOLUTION_SIZE]) {
    GridSet used = {0};
    size_t made = 0;
    for (uint64_t tried = 0; made < section->count && !used.failed &&
                             !workspace_should_give_up(generator->workspace);) {
        Trials trials = generate_next_trials(&section->request, tried, section->count);
        tried += trials.count;
        trials.first += section->first_trial;
        size_t kept[MOST_DIGS];
        const size_t count = generate_puzzles(generator, trials, section->count - made, kept);
        for (size_t i = 0; i < count && !workspace_has_given_up(generator->workspace); i++) {
            const Dig *dig = &generator->digger->digs[kept[i]];
            Grid givens;
            board_to_grid(&dig->puzzle, &givens);
            if (!is_in_book || sections_claim_solution(&used, &dig->solution))
                draw_digits_to_string(puzzles[made++], &givens);
        }
    }
    grid_set_free(&used);
    return made == section->count;
}

sudoku_status sudoku_generate_with(const sudoku_options *options, size_t count,
                                   char (*puzzles)[SUDOKU_SOLUTION_SIZE]) {
    for (size_t i = 0; i < count; i++)
        puzzles[i][0] = '\0';
    Call call;
    Sections sections;
    sudoku_status status = call_start(&call, options);
    if (status == SUDOKU_OK)
        status = make_section(&call, count, &sections);
    if (status != SUDOKU_OK || count == 0)
        return call_end(&call, status);
    Solver solver;
    const Generator generator = {
        &sections.list->request, malloc(sizeof(Digger)), &solver,
        call.workspace,          malloc(sizeof(Walk)),   call_cancel(&call)};
    const bool is_done =
        solver_init(&solver, kernel_best()) && generator.digger && generator.walk &&
        make_puzzles(&generator, sections.list, call.options.as_section != 0, puzzles);
    solver_free(&solver);
    free(generator.digger);
    free(generator.walk);
    return call_end(&call, is_done ? SUDOKU_OK : SUDOKU_OUT_OF_MEMORY);
}

sudoku_status sudoku_generate(uint64_t seed, sudoku_level level, sudoku_symmetry symmetry,
                              size_t count, char (*puzzles)[SUDOKU_SOLUTION_SIZE]) {
    const sudoku_options options = {
        .size = sizeof options, .seed = seed, .level = level, .symmetry = symmetry};
    return sudoku_generate_with(&options, count, puzzles);
}
