/* Text that grows as it is written. */
#ifndef TEXT_BUFFER_H
#define TEXT_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define VPRINTF_LIKE(format_index) __attribute__((format(printf, format_index, 0)))
#else
#define PRINTF_LIKE(format_index)
#define VPRINTF_LIKE(format_index)
#endif

/* A zeroed struct is an empty buffer. Once memory has run short, `failed` stays set and the text is
 * incomplete, so a writer need check only once, before it uses the text. */
typedef struct Buffer {
    char *bytes;
    size_t size, capacity;
    bool failed;
} Buffer;

void buffer_free(Buffer *buffer);

/* Adds `size` bytes for the caller to fill, and returns them. NULL if memory is short. */
char *buffer_extend(Buffer *buffer, size_t size);

void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t size);
void buffer_add(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, char character);
void buffer_add_number(Buffer *buffer, unsigned long long number);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) VPRINTF_LIKE(2);

/* The text with a NUL after it, valid until more is added. Empty if the buffer has failed. */
const char *buffer_string(Buffer *buffer);

#endif
