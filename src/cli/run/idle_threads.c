#include "cli/run/idle_threads.h"

#include "cli/platform/platform.h"

void idle_threads_leave(IdleThreads *idle) {
    atomic_fetch_sub(&idle->count, 1);
}

void idle_threads_rejoin(IdleThreads *idle) {
    atomic_fetch_add(&idle->count, 1);
}

/* As many as there are, up to `most`. Returns how many. */
static int take(IdleThreads *idle, int most) {
    for (int count = atomic_load(&idle->count); count > 0;) {
        const int taken = count < most ? count : most;
        if (atomic_compare_exchange_weak(&idle->count, &count, count - taken))
            return taken;
    }
    return 0;
}

typedef struct SharedWork {
    ThreadWork *work;
    void *shared;
    atomic_uint workers;
} SharedWork;

static void run_helper(void *context) {
    SharedWork *work = context;
    work->work(work->shared, atomic_fetch_add(&work->workers, 1));
}

static void run(void *context, ThreadWork *work, void *shared) {
    IdleThreads *idle = context;
    SharedWork shared_work = {work, shared, 1};
    Thread *helpers[MOST_WORKERS];
    const int taken = take(idle, MOST_WORKERS - 1);
    const size_t started = platform_start_threads(helpers, (size_t)taken, run_helper, &shared_work);
    work(shared, 0);
    platform_join_threads(helpers, started);
    atomic_fetch_add(&idle->count, taken);
}

Threads idle_threads_lend(IdleThreads *idle) {
    return (Threads){run, idle};
}
