/* How long work borrows its caller's threads. The library starts none itself. */
#ifndef BASE_THREADS_H
#define BASE_THREADS_H

enum { MOST_WORKERS = 64 };

/* Each call has a number of its own below MOST_WORKERS. */
typedef void ThreadWork(void *shared, unsigned worker);

/* All zero if there are none to borrow. */
typedef struct Threads {
    /* Calls `work` on this thread, as worker 0, and on any that are idle. Returns when all have. */
    void (*run)(void *context, ThreadWork *work, void *shared);
    void *context;
} Threads;

static inline void threads_run(const Threads *threads, ThreadWork *work, void *shared) {
    if (threads->run)
        threads->run(threads->context, work, shared);
    else
        work(shared, 0);
}

#endif
