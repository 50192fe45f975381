/* Each member searches a board. Whenever it reports its progress, it tops up a pool with its oldest
 * saved boards, and a member that has finished takes its next board from there. */
#include "cli/commands/parallel_count.h"

/* Fewer are counted before more threads could help. */
enum { SOLUTIONS_BEFORE_THREADS = 16 * SOLUTIONS_PER_REPORT };

enum { SPARE_BOARDS_PER_HELPER = 2 };

typedef struct Crew {
    Job *job;
    uint64_t limit;
    Thread *helpers[MOST_THREADS];
    bool helpers_called;

    Monitor *monitor; /* guards the rest */
    uint64_t solutions, guesses;
    size_t helper_count, working, spare_count;
    Board spare[SPARE_BOARDS_PER_HELPER * MOST_THREADS];
} Crew;

typedef struct Member {
    Crew *crew;
    Solver *solver;
    bool leads;
    uint64_t reported; /* of the solutions of its present board */
} Member;

static void run_helper(void *crew);

/* Only for the puzzle that the output is waiting for, so that there is one crew at a time. The
 * plain engine would give them nothing. */
static void call_helpers(Crew *crew) {
    const Job *job = crew->job;
    if (crew->helpers_called || !job->solver.lanes || !delivery_is_turn(job->delivery, job->batch))
        return;
    crew->helpers_called = true;
    platform_lock(crew->monitor);
    crew->helper_count =
        platform_start_threads(crew->helpers, job->options->threads - 1, run_helper, crew);
    platform_unlock(crew->monitor);
}

static bool report_solutions(void *context, uint64_t solutions) {
    Member *member = context;
    Crew *crew = member->crew;
    platform_lock(crew->monitor);
    crew->solutions += solutions - member->reported;
    const uint64_t total = crew->solutions;
    platform_unlock(crew->monitor);
    member->reported = solutions;
    if (member->leads) {
        job_show_solutions(crew->job, total);
        if (total >= SOLUTIONS_BEFORE_THREADS)
            call_helpers(crew);
    }
    return total < crew->limit;
}

static bool add_spare_board(void *context, const Board *board) {
    Crew *crew = ((Member *)context)->crew;
    platform_lock(crew->monitor);
    const bool wanted = crew->spare_count < SPARE_BOARDS_PER_HELPER * crew->helper_count;
    if (wanted) {
        crew->spare[crew->spare_count++] = *board;
        platform_wake_all(crew->monitor);
    }
    platform_unlock(crew->monitor);
    return wanted;
}

/* False if the count is complete. */
static bool take_spare_board(Crew *crew, Board *board) {
    platform_lock(crew->monitor);
    while (crew->spare_count == 0 && crew->working > 0)
        platform_wait(crew->monitor);
    const bool found = crew->spare_count > 0 && crew->solutions < crew->limit;
    if (found) {
        *board = crew->spare[--crew->spare_count];
        crew->working++;
    }
    platform_unlock(crew->monitor);
    return found;
}

static void count_boards(Member *member) {
    Crew *crew = member->crew;
    const Watcher watcher = {
        .on_progress = report_solutions, .take_over = add_spare_board, .context = member};
    Board board;
    while (take_spare_board(crew, &board)) {
        Outcome outcome;
        member->reported = 0;
        solver_explore(member->solver, &board, crew->limit, &watcher, &outcome);
        platform_lock(crew->monitor);
        crew->solutions += outcome.solutions - member->reported;
        crew->guesses += outcome.guesses;
        if (--crew->working == 0)
            platform_wake_all(crew->monitor);
        platform_unlock(crew->monitor);
    }
}

/* A helper that gets no memory leaves the work to the others. */
static void run_helper(void *crew) {
    Solver solver;
    Member member = {.crew = crew, .solver = &solver};
    if (solver_init(&solver, member.crew->job->options->kernel))
        count_boards(&member);
    solver_free(&solver);
}

uint64_t crew_count(Job *job, const Board *puzzle, uint64_t limit) {
    Crew crew = {
        .job = job, .limit = limit, .monitor = job->monitor, .spare_count = 1, .spare = {*puzzle}};
    Member leader = {.crew = &crew, .solver = &job->solver, .leads = true};
    count_boards(&leader);
    platform_join_threads(crew.helpers, crew.helper_count);
    job->batch->guesses += crew.guesses;
    return crew.solutions < limit ? crew.solutions : limit;
}
