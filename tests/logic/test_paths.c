/* Whole paths through seeded puzzles. Chains are checked link by link, from the rules alone. */
#include "explain/sentences/sentences.h"
#include "logic/chains/proof.h"
#include "logic/ladders/explainer.h"
#include "logic/ladders/rating.h"
#include "logic/path.h"
#include "solve/backtrack.h"
#include "sudoku.h"
#include "support/random.h"
#include "support/testing.h"

static bool is_same_mark(Mark a, Mark b) {
    return a.cell == b.cell && a.digit == b.digit;
}

/* The marks that are left once an inference's premises are crossed out. */
static Board marks_left(const Position *position, const Branch *branch,
                        const Inference *inference) {
    Board left = position->marks;
    for (unsigned i = 0; i < inference->premise_count; i++) {
        const Inference *premise = &branch->inferences[inference->premises[i]];
        assert_true(premise < inference && !premise->is_true);
        left.cells[premise->mark.cell] &= (Candidates)~candidates_of(premise->mark.digit);
    }
    return left;
}

static void check_pattern(const Board *left, const Inference *inference) {
    const Pattern *pattern = &inference->pattern;
    const Cell cell = inference->mark.cell;
    const bool is_its_digit = pattern->digits & candidates_of(inference->mark.digit);
    const CellSet bases = cells_in_units(pattern->bases);
    if (pattern->technique == NAKED_PAIR) {
        assert_false(cells_any(cells_with(left, pattern->cells, (Candidates)~pattern->digits)));
        assert_true(is_its_digit && cells_have(cells_without(bases, pattern->cells), cell));
    } else if (pattern->technique == HIDDEN_PAIR) {
        assert_int_equal(cells_count(cells_with(left, bases, pattern->digits)), 2);
        assert_true(!is_its_digit && cells_have(pattern->cells, cell));
    } else {
        const CellSet covers = cells_in_units(pattern->covers);
        assert_int_equal(bits_count(pattern->bases), bits_count(pattern->covers));
        assert_false(cells_any(cells_with(left, cells_without(bases, covers), pattern->digits)));
        assert_true(is_its_digit && cells_have(cells_without(covers, bases), cell));
    }
}

static void check_inference(const Position *position, const Branch *branch,
                            const Inference *inference) {
    const Mark mark = inference->mark;
    assert_int_not_equal(inference->reason, REASON_SUPPOSED);
    assert_int_equal(inference->is_true, inference->reason <= REASON_LAST_MARK);
    if (inference->reason == REASON_WEAK_LINK) {
        const Inference *source = &branch->inferences[inference->premises[0]];
        assert_true(source < inference && source->is_true);
        assert_true(source->mark.digit == mark.digit ? are_peers(source->mark.cell, mark.cell)
                                                     : source->mark.cell == mark.cell);
        return;
    }
    const Board left = marks_left(position, branch, inference);
    if (inference->reason == REASON_PATTERN) {
        check_pattern(&left, inference);
    } else if (inference->reason == REASON_LAST_MARK) {
        assert_int_equal(left.cells[mark.cell], candidates_of(mark.digit));
    } else {
        const CellSet places =
            cells_with(&left, cells_of_unit[inference->reason], candidates_of(mark.digit));
        assert_true(cells_count(places) == 1 && cells_have(places, mark.cell));
    }
}

static void check_proof(const Position *position, const Step *step) {
    const Proof *proof = step->chain.proof;
    const Mark concluded = step_places(step) ? step->placement : step->eliminations[0];
    const Mark supposed = proof->inferences->mark;
    for (const Branch *branch = proof->branches; branch < proof->branches + proof->branch_count;
         branch++) {
        const Inference *last = branch->inferences + branch->count - 1;
        size_t opposites = 0;
        for (const Inference *inference = branch->inferences; inference <= last; inference++) {
            if (inference > branch->inferences)
                check_inference(position, branch, inference);
            opposites +=
                is_same_mark(inference->mark, last->mark) && inference->is_true != last->is_true;
        }
        if (step->chain.kind == PROOF_CONTRADICTION)
            assert_true(opposites == 1 && is_same_mark(supposed, concluded) &&
                        branch->inferences->is_true != step_places(step));
        else if (step->chain.kind != PROOF_CYCLE)
            assert_true(is_same_mark(last->mark, concluded) && last->is_true == step_places(step));
    }
    if (step->chain.kind == PROOF_EVERY_MARK)
        assert_int_equal(proof->branch_count, position_mark_count(position, supposed.cell));
    if (step->chain.kind == PROOF_EVERY_PLACE)
        assert_int_equal(proof->branch_count,
                         candidates_count(position_places(position, proof->unit, supposed.digit)));
}

/* Returns how many chains were on it. */
static size_t follow_path(Workspace *workspace, const Board *puzzle) {
    Outcome outcome;
    Buffer text = {0};
    size_t chains = 0;
    backtrack_solve(puzzle, LIMIT_PROOF, &outcome);
    assert_int_equal(outcome.solutions, 1);
    Position start;
    position_start(&start, puzzle);
    Path path;
    path_start(&path, &(PathRequest){explainer_ladder, .goal = PATH_TO_SOLUTION}, workspace, &start,
               &outcome.first);
    while (path_advance(&path)) {
        assert_true(agrees_with_solution(path.step, &outcome.first));
        const bool is_chain = step_family(path.step) == FAMILY_CHAIN;
        if (is_chain)
            check_proof(&path.position, path.step);
        chains += is_chain;
        sentences_of_step(&text, path.step, &path.position);
        assert_int_equal(text.bytes[text.size - 1], '.');
    }
    assert_memory_equal(&path.position.placed, &outcome.first, sizeof(Grid));
    buffer_free(&text);
    return chains;
}

TEST(every_step_is_sound_and_every_path_ends_in_the_solution) {
    enum { PUZZLES = 150 };
    static char puzzles[PUZZLES][SUDOKU_SOLUTION_SIZE];
    Workspace *workspace = workspace_create();
    size_t chains = 0;
    assert_int_equal(sudoku_generate(1, SUDOKU_ANY_LEVEL, SUDOKU_NO_SYMMETRY, PUZZLES, puzzles),
                     SUDOKU_OK);
    for (size_t i = 0; i < PUZZLES; i++) {
        const Board puzzle = board_of(puzzles[i]);
        chains += follow_path(workspace, &puzzle);
    }
    assert_true(chains > PUZZLES);
    workspace_destroy(workspace);
}

TEST(so_it_is_beyond_the_ladder) {
    Workspace *workspace = workspace_create();
    const Board puzzle = board_of(BEYOND);
    assert_true(follow_path(workspace, &puzzle) > 0);
    workspace_destroy(workspace);
}

/* Marks are added to a solution for as long as it stays the only one. */
TEST(so_it_is_from_pencil_marks) {
    Random random = {7};
    Workspace *workspace = workspace_create();
    size_t chains = 0;
    for (unsigned round = 0; round < 3; round++) {
        Grid full;
        Board puzzle;
        random_full_grid(&random, &full);
        board_from_grid(&puzzle, &full);
        for (unsigned i = 0; i < 500; i++) {
            Board looser = puzzle;
            Outcome outcome;
            looser.cells[random_below(&random, CELL_COUNT)] |=
                (Candidates)(1U << random_below(&random, SIDE));
            backtrack_solve(&looser, LIMIT_PROOF, &outcome);
            puzzle = outcome.solutions == 1 ? looser : puzzle;
        }
        chains += follow_path(workspace, &puzzle);
    }
    assert_true(chains > 0);
    workspace_destroy(workspace);
}

TEST(ratings_equal_those_of_sudoku_explainer) {
    Buffer examples = {0};
    Workspace *workspace = workspace_create();
    size_t count = 0;
    read_file("tests/fixtures/ratings.tsv", &examples);
    for (const char *line = buffer_string(&examples); *line != '\0';
         line = strchr(line, '\n') + 1, count++) {
        const Board puzzle = board_of(line);
        Outcome outcome;
        backtrack_solve(&puzzle, LIMIT_PROOF, &outcome);
        const Difficulty rated =
            rating_of_puzzle(workspace, &puzzle, &outcome.first, RATING_BEYOND);
        Buffer text = {0};
        buffer_format(&text, "%.81s\t%s/%s/%s\n", line, rating_text(rated.hardest).text,
                      rating_text(rated.to_first_digit).text, rating_text(rated.first).text);
        assert_memory_equal(buffer_string(&text), line, text.size);
        assert_int_equal(rating_level_of_puzzle(workspace, &puzzle, &outcome.first),
                         rating_level(rated.hardest));
        buffer_free(&text);
    }
    assert_true(count > 50);
    workspace_destroy(workspace);
    buffer_free(&examples);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_is_sound_and_every_path_ends_in_the_solution),
        cmocka_unit_test(so_it_is_beyond_the_ladder),
        cmocka_unit_test(so_it_is_from_pencil_marks),
        cmocka_unit_test(ratings_equal_those_of_sudoku_explainer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
