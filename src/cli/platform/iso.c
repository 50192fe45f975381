/* The platform in ISO C alone. Error numbers that ISO C does not name are used where they exist. */
#include "cli/platform/platform.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifndef ENOSYS
#define ENOSYS EDOM
#endif

struct File {
    FILE *stream;
    bool seekable; /* then it is no pipe or terminal, and reading it never waits */
    char *replaces, *temporary;
};

static File standard_files[3];

void platform_start(void) {
    standard_files[STANDARD_INPUT] = (File){.stream = stdin, .seekable = ftell(stdin) >= 0};
    standard_files[STANDARD_OUTPUT].stream = stdout;
    standard_files[STANDARD_ERROR].stream = stderr;
#ifdef SIGPIPE
    (void)signal(SIGPIPE, SIG_DFL);
#endif
}

static volatile sig_atomic_t interruption;

static void note_interruption(int number) {
    interruption = number;
    (void)signal(number, note_interruption); /* ISO C may have put the default back */
}

void platform_defer_interruption(void) {
    (void)signal(SIGINT, note_interruption);
    (void)signal(SIGTERM, note_interruption);
}

bool platform_interrupted(void) {
    return interruption != 0;
}

void platform_end_if_interrupted(void) {
    if (interruption != 0 && signal(interruption, SIG_DFL) != SIG_ERR)
        (void)raise(interruption);
}

double platform_seconds(void) {
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Files */

File *platform_standard(StandardFile which) {
    return &standard_files[which];
}

bool platform_is_terminal(StandardFile which) {
    (void)which;
    return false;
}

bool platform_standard_info(StandardFile which, FileInfo *info) {
    (void)which;
    *info = (FileInfo){.kind = FILE_SPECIAL};
    return true;
}

/* A file is known only by its name, so its id is a hash of that. */
bool platform_path_info(const char *path, FileInfo *info) {
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return false;
    *info = (FileInfo){.kind = FILE_REGULAR};
    for (; *path != '\0'; path++)
        info->id.number = info->id.number * 1000003 + (unsigned char)*path;
    return fclose(stream) == 0;
}

bool platform_means_missing(int error) {
    (void)error;
    return true;
}

static File *wrap(FILE *stream) {
    File *file = stream ? malloc(sizeof *file) : NULL;
    if (file)
        *file = (File){.stream = stream, .seekable = ftell(stream) >= 0};
    else if (stream)
        (void)fclose(stream);
    return file;
}

File *platform_open(const char *path) {
    return wrap(fopen(path, "rb"));
}

/* fread would wait for a pipe until the buffer is full, so a pipe is read a line at a time. */
bool platform_read(File *file, char *bytes, size_t *size) {
    size_t got = file->seekable ? fread(bytes, 1, *size, file->stream) : 0;
    for (int byte = 0; !file->seekable && got < *size && byte != '\n';) {
        byte = getc(file->stream);
        if (byte == EOF)
            break;
        bytes[got++] = (char)byte;
    }
    *size = got;
    return got > 0 || !ferror(file->stream);
}

/* There is no way to look ahead in a pipe. Assume that nothing is there now, so that answers are
 * flushed, and that more will come, so that no grid is ended early. */
bool platform_await_input(File *file, int milliseconds) {
    return file->seekable || milliseconds > 0;
}

size_t platform_read_unfinished_line(File *terminal, char *bytes, size_t size) {
    (void)terminal;
    (void)bytes;
    (void)size;
    return 0;
}

bool platform_write(File *file, const char *bytes, size_t size) {
    return size == 0 || (fwrite(bytes, 1, size, file->stream) == size && fflush(file->stream) == 0);
}

bool platform_close(File *file) {
    if (file->stream == stdin || file->stream == stdout)
        return !ferror(file->stream);
    const bool closed = fclose(file->stream) == 0;
    free(file);
    return closed;
}

File *platform_begin_replacement(const char *path) {
    /* A device cannot be told from a file but by its name, and renaming would destroy it. */
    const char *slash = strrchr(path, '/');
    if ((strncmp(path, "/dev/", strlen("/dev/")) == 0 && slash == path + strlen("/dev")) ||
        strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0)
        return wrap(fopen(path, "ab"));

    enum { ATTEMPTS = 100 };
    const size_t size = strlen(path) + sizeof ".99.part";
    char *names = malloc(2 * size);
    File *file = NULL;
    for (unsigned attempt = 0; names && !file && attempt < ATTEMPTS; attempt++) {
        (void)snprintf(names + size, size, "%s.%u.part", path, attempt);
        file = wrap(fopen(names + size, "wbx"));
    }
    if (!file) {
        free(names);
        return NULL;
    }
    file->replaces = memcpy(names, path, strlen(path) + 1);
    file->temporary = names + size;
    return file;
}

static bool end_replacement(File *file, bool keep) {
    const File names = *file;
    const bool closed = platform_close(file);
    if (!names.replaces)
        return closed;
    const bool done = keep && closed && rename(names.temporary, names.replaces) == 0;
    const int error = errno;
    if (!done)
        (void)remove(names.temporary);
    free(names.replaces);
    errno = error;
    return done;
}

bool platform_commit_replacement(File *file, bool durable) {
    (void)durable;
    return end_replacement(file, true);
}

void platform_abandon_replacement(File *file) {
    (void)end_replacement(file, false);
}

/* Directories */

bool platform_list_directory(const char *path, void (*visit)(void *context, const char *name),
                             void *context) {
    (void)visit;
    (void)context;
    return platform_make_directory(path);
}

bool platform_make_directory(const char *path) {
    (void)path;
    errno = ENOSYS;
    return false;
}

/* Threads: with only one, a monitor has nothing to do. */

struct Monitor {
    char unused;
};

unsigned platform_processors(void) {
    return 1;
}

size_t platform_start_threads(Thread **threads, size_t count, void (*run)(void *context),
                              void *context) {
    (void)threads;
    (void)count;
    (void)run;
    (void)context;
    return 0;
}

void platform_join_threads(Thread **threads, size_t count) {
    (void)threads;
    (void)count;
}

Monitor *platform_create_monitor(void) {
    return malloc(sizeof(Monitor));
}

void platform_destroy_monitor(Monitor *monitor) {
    free(monitor);
}

void platform_lock(Monitor *monitor) {
    (void)monitor;
}

void platform_unlock(Monitor *monitor) {
    (void)monitor;
}

void platform_wait(Monitor *monitor) {
    (void)monitor;
}

void platform_wake_all(Monitor *monitor) {
    (void)monitor;
}
