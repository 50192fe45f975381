/* Lends the threads that have no batch to work on to a puzzle that takes long. */
#ifndef CLI_RUN_IDLE_THREADS_H
#define CLI_RUN_IDLE_THREADS_H

#include <stdatomic.h>

#include "base/threads.h"

/* The count starts at all of the run's threads. It falls below 0 if one gets a batch while another
 * works in its place. */
typedef struct IdleThreads {
    atomic_int count;
} IdleThreads;

/* A thread calls these around its own work. */
void idle_threads_leave(IdleThreads *idle);
void idle_threads_rejoin(IdleThreads *idle);

Threads idle_threads_lend(IdleThreads *idle);

#endif
