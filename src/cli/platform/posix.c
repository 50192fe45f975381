/* POSIX, and on Linux the call that tells which processors the process may use. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "cli/platform/platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

struct File {
    int descriptor;
    char *replaces; /* the path that this file is to take, or NULL */
};

static File standard_files[] = {{STDIN_FILENO, NULL}, {STDOUT_FILENO, NULL}, {STDERR_FILENO, NULL}};

/* The unfinished replacement, where a signal handler can find it. */
static char temporary_path[PATH_MAX];
static atomic_bool temporary_exists;

static void remove_temporary(void) {
    const int error = errno;
    if (temporary_exists)
        (void)unlink(temporary_path);
    temporary_exists = false;
    errno = error;
}

static void end_by_signal(int number) {
    if (temporary_exists)
        (void)unlink(temporary_path);
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

/* A signal is ignored under nohup, and in a shell's background jobs. */
static void catch_unless_ignored(int number, void (*handler)(int)) {
    if (signal(number, handler) == SIG_IGN)
        (void)signal(number, SIG_IGN);
}

void platform_start(void) {
    static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGXCPU};
    for (size_t i = 0; i < sizeof endings / sizeof endings[0]; i++)
        catch_unless_ignored(endings[i], end_by_signal);
    (void)signal(SIGPIPE, end_by_signal);
    (void)signal(SIGXFSZ, SIG_IGN); /* the write then fails, and is reported */

    /* Else a file of ours could get the number of a closed stream, and messages land in it. Opened
     * the wrong way round, the stand-in still fails when used. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            (void)open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

static atomic_int interruption;

/* The alarm ends a program that is stuck writing to a reader who does not read. */
static void note_interruption(int number) {
    enum { SECONDS_TO_FINISH = 10 };
    if (atomic_exchange(&interruption, number) == 0)
        (void)alarm(SECONDS_TO_FINISH);
}

void platform_defer_interruption(void) {
    catch_unless_ignored(SIGINT, note_interruption);
    catch_unless_ignored(SIGTERM, note_interruption);
}

bool platform_interrupted(void) {
    return interruption != 0;
}

void platform_end_if_interrupted(void) {
    if (interruption != 0)
        end_by_signal(interruption);
}

double platform_seconds(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Files */

File *platform_standard(StandardFile which) {
    return &standard_files[which];
}

bool platform_is_terminal(StandardFile which) {
    return isatty(standard_files[which].descriptor);
}

static void describe(const struct stat *status, FileInfo *info) {
    info->kind = S_ISREG(status->st_mode)   ? FILE_REGULAR
                 : S_ISDIR(status->st_mode) ? FILE_DIRECTORY
                                            : FILE_SPECIAL;
    info->id = (FileId){(uint64_t)status->st_dev, (uint64_t)status->st_ino};
}

bool platform_standard_info(StandardFile which, FileInfo *info) {
    struct stat status;
    if (fstat(standard_files[which].descriptor, &status) != 0)
        return false;
    describe(&status, info);
    info->is_link = false;
    return true;
}

bool platform_path_info(const char *path, FileInfo *info) {
    struct stat status;
    if (lstat(path, &status) != 0)
        return false;
    info->is_link = S_ISLNK(status.st_mode);
    if (info->is_link && stat(path, &status) != 0)
        return false;
    describe(&status, info);
    return true;
}

bool platform_means_missing(int error) {
    return error == ENOENT || error == ENAMETOOLONG || error == ENOTDIR;
}

static File *wrap(int descriptor) {
    File *file = descriptor < 0 ? NULL : malloc(sizeof *file);
    if (file)
        *file = (File){descriptor, NULL};
    else if (descriptor >= 0)
        (void)close(descriptor);
    return file;
}

File *platform_open(const char *path) {
    return wrap(open(path, O_RDONLY | O_NOCTTY));
}

static bool await(const File *file, short event, int milliseconds) {
    struct pollfd request = {.fd = file->descriptor, .events = event};
    return poll(&request, 1, milliseconds) != 0;
}

bool platform_await_input(File *file, int milliseconds) {
    return await(file, POLLIN, milliseconds);
}

/* The process that started us may have left the descriptor non-blocking. */
static bool may_try_again(const File *file, short event) {
    return errno == EINTR || (errno == EAGAIN && await(file, event, -1));
}

bool platform_read(File *file, char *bytes, size_t *size) {
    ssize_t got;
    while ((got = read(file->descriptor, bytes, *size)) < 0)
        if (!may_try_again(file, POLLIN))
            return false;
    *size = (size_t)got;
    return true;
}

size_t platform_read_unfinished_line(File *terminal, char *bytes, size_t size) {
    struct termios by_line;
    if (tcgetattr(terminal->descriptor, &by_line) != 0)
        return 0;
    struct termios by_byte = by_line;
    by_byte.c_lflag &= ~(tcflag_t)ICANON;
    by_byte.c_cc[VMIN] = by_byte.c_cc[VTIME] = 0;
    if (tcsetattr(terminal->descriptor, TCSANOW, &by_byte) != 0)
        return 0;
    const ssize_t got = read(terminal->descriptor, bytes, size);
    (void)tcsetattr(terminal->descriptor, TCSANOW, &by_line);
    return got > 0 ? (size_t)got : 0;
}

bool platform_write(File *file, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t written = write(file->descriptor, bytes + done, size - done);
        if (written >= 0)
            done += (size_t)written;
        else if (!may_try_again(file, POLLOUT))
            return false;
    }
    return true;
}

bool platform_close(File *file) {
    const bool closed = close(file->descriptor) == 0;
    if (file->descriptor > STDERR_FILENO) {
        free(file->replaces);
        free(file);
    }
    return closed;
}

/* Beside the target, since rename does not cross file systems; hidden, so that it is no input. */
static int create_temporary(const char *target, mode_t mode) {
    const char *slash = strrchr(target, '/');
    const int directory_size = slash ? (int)(slash - target) + 1 : 0;
    for (unsigned attempt = 0;; attempt++) {
        if (snprintf(temporary_path, sizeof temporary_path, "%.*s.sudoku-%ld-%u", directory_size,
                     target, (long)getpid(), attempt) >= (int)sizeof temporary_path) {
            errno = ENAMETOOLONG;
            return -1;
        }
        temporary_exists = true;
        const int descriptor = open(temporary_path, O_WRONLY | O_CREAT | O_EXCL, mode);
        temporary_exists = descriptor >= 0;
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
}

/* Replacing the file behind such a name would lose what else is written to the descriptor. */
static bool names_a_descriptor(const char *path) {
    static const char *const prefixes[] = {"/dev/stdout", "/dev/stderr", "/dev/fd/",
                                           "/proc/self/fd/"};
    for (size_t i = 0; i < sizeof prefixes / sizeof prefixes[0]; i++)
        if (strncmp(path, prefixes[i], strlen(prefixes[i])) == 0)
            return true;
    return false;
}

File *platform_begin_replacement(const char *path) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && (!S_ISREG(old.st_mode) || names_a_descriptor(path)))
        return wrap(open(path, O_WRONLY | O_APPEND | O_NOCTTY));
    if (exists && access(path, W_OK) != 0)
        return NULL;

    /* A link to a file stays a link, and that file is replaced. */
    char *target = exists ? realpath(path, NULL) : strdup(path);
    File *file = target ? wrap(create_temporary(target, exists ? 0600 : 0666)) : NULL;
    if (!file) {
        remove_temporary();
        free(target);
        return NULL;
    }
    file->replaces = target;
    if (exists) {
        /* Only root may give a file away, and some file systems have no modes. */
        const bool same_owner = fchown(file->descriptor, old.st_uid, old.st_gid) == 0;
        (void)fchmod(file->descriptor, old.st_mode & (same_owner ? 07777U : 0777U));
    }
    return file;
}

bool platform_commit_replacement(File *file, bool durable) {
    char *target = file->replaces;
    file->replaces = NULL;
    const bool synced = !target || !durable || fsync(file->descriptor) == 0;
    const bool done =
        platform_close(file) && synced && (!target || rename(temporary_path, target) == 0);
    if (done)
        temporary_exists = false;
    remove_temporary();
    free(target);
    return done;
}

void platform_abandon_replacement(File *file) {
    (void)platform_close(file);
    remove_temporary();
}

/* Directories */

bool platform_list_directory(const char *path, void (*visit)(void *context, const char *name),
                             void *context) {
    DIR *directory = opendir(path);
    if (!directory)
        return false;
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(directory);
        if (!entry)
            break;
        visit(context, entry->d_name);
    }
    const int error = errno;
    (void)closedir(directory);
    errno = error;
    return error == 0;
}

bool platform_make_directory(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return mkdir(path, 0777) == 0 || errno == EEXIST;
    errno = ENOTDIR;
    return S_ISDIR(status.st_mode);
}

/* Threads */

struct Thread {
    pthread_t handle;
    void (*run)(void *context);
    void *context;
};

struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

unsigned platform_processors(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}

static void *run_thread(void *argument) {
    const Thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

size_t platform_start_threads(Thread **threads, size_t count, void (*run)(void *context),
                              void *context) {
    /* Some C libraries would give a thread only 128 KiB. */
    enum { STACK_SIZE = 2 << 20 };
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return 0;
    (void)pthread_attr_setstacksize(&attributes, STACK_SIZE);
    size_t started = 0;
    for (Thread *thread; started < count && (thread = malloc(sizeof *thread)) != NULL; started++) {
        *thread = (Thread){.run = run, .context = context};
        if (pthread_create(&thread->handle, &attributes, run_thread, thread) != 0) {
            free(thread);
            break;
        }
        threads[started] = thread;
    }
    (void)pthread_attr_destroy(&attributes);
    return started;
}

void platform_join_threads(Thread **threads, size_t count) {
    for (size_t i = 0; i < count; i++) {
        (void)pthread_join(threads[i]->handle, NULL);
        free(threads[i]);
    }
}

Monitor *platform_create_monitor(void) {
    Monitor *monitor = malloc(sizeof *monitor);
    if (monitor)
        *monitor = (Monitor){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    return monitor;
}

void platform_destroy_monitor(Monitor *monitor) {
    free(monitor);
}

/* Our locks are held for less time than a thread takes to fall asleep and wake again. */
void platform_lock(Monitor *monitor) {
    enum { TRIES_BEFORE_SLEEP = 4000 };
    for (unsigned i = 0; i < TRIES_BEFORE_SLEEP; i++)
        if (pthread_mutex_trylock(&monitor->mutex) == 0)
            return;
    (void)pthread_mutex_lock(&monitor->mutex);
}

void platform_unlock(Monitor *monitor) {
    (void)pthread_mutex_unlock(&monitor->mutex);
}

void platform_wait(Monitor *monitor) {
    (void)pthread_cond_wait(&monitor->condition, &monitor->mutex);
}

void platform_wake_all(Monitor *monitor) {
    (void)pthread_cond_broadcast(&monitor->condition);
}
