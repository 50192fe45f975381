/* The processor quota of a Linux container, as set by `docker run --cpus`. Such a container sees
 * all the machine's processors, but its threads are stopped once they have used its share. */
#ifndef CLI_OPTIONS_QUOTA_H
#define CLI_OPTIONS_QUOTA_H

/* Where a container finds its own control group. */
#define QUOTA_DIRECTORY "/sys/fs/cgroup"

/* How many of the processors the quota keeps busy, rounded up. All of them if there is none. */
unsigned quota_limit(const char *directory, unsigned processors);

#endif
