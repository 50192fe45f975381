#include "text/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

/* One byte is always kept spare for a NUL. */
char *buffer_extend(Buffer *buffer, size_t size) {
    if (buffer->capacity - buffer->size <= size) {
        const size_t capacity = 2 * (buffer->size + size) + 64;
        char *bytes = realloc(buffer->bytes, capacity);
        if (!bytes) {
            buffer->failed = true;
            return NULL;
        }
        buffer->bytes = bytes;
        buffer->capacity = capacity;
    }
    buffer->size += size;
    return buffer->bytes + buffer->size - size;
}

void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t size) {
    char *space = buffer_extend(buffer, size);
    if (space && size > 0)
        memcpy(space, bytes, size);
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_char(Buffer *buffer, char character) {
    buffer_add_bytes(buffer, &character, 1);
}

void buffer_add_number(Buffer *buffer, unsigned long long number) {
    buffer_format(buffer, "%llu", number);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char short_text[256];
    const int size = vsnprintf(short_text, sizeof short_text, format, arguments);
    char *space = size < 0 ? NULL : buffer_extend(buffer, (size_t)size);
    if (!space)
        buffer->failed = true;
    else if ((size_t)size < sizeof short_text)
        memcpy(space, short_text, (size_t)size);
    else
        (void)vsnprintf(space, (size_t)size + 1, format, again);
    va_end(again);
}

const char *buffer_string(Buffer *buffer) {
    if (buffer->failed || !buffer->bytes)
        return "";
    buffer->bytes[buffer->size] = '\0';
    return buffer->bytes;
}
