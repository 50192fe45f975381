/*
 * The first step of the reader's grammar: bytes into symbols.
 *
 * Cells are ASCII, so there is no decoding. One table turns the few other byte sequences that
 * matter into the ASCII they stand for, and drops those that have no width.
 */
#ifndef READ_TRANSLATE_H
#define READ_TRANSLATE_H

#include "read/symbols.h"

/* The most symbols that one byte can turn into. */
enum { SYMBOLS_PER_BYTE = 3 };

/* Writes the symbols of a line to `symbols`, as many as fit in `capacity`, and returns how many.
 * Adds the number of control bytes, which text does not have, to `control_bytes`. */
size_t translate_bytes(Span bytes, char *symbols, size_t capacity, size_t *control_bytes);

#endif
