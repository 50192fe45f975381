/* A TrueType font with just the tables that a book reads. */
#ifndef SUPPORT_TINY_FONT_H
#define SUPPORT_TINY_FONT_H

#include <stdint.h>

#include "base/buffer.h"

/* Glyph 1 is the space, and ASCII follows up to the tilde; then come U+03A9 and, in a map of format
 * 12, U+1F600. Each is 600 thousandths wide, and reaches from 0 to 700. */
enum { TINY_OMEGA_GLYPH = 96, TINY_SMILE_GLYPH = 97, TINY_GLYPH_COUNT = 98 };

/* `map_format` is 4 or 12, and `rights` is fsType. Adds to an empty buffer. */
void tiny_font_build(Buffer *file, unsigned map_format, unsigned rights);

/* Zeroes the checksums, so that damage gets past them. */
void tiny_font_drop_checksums(Buffer *file);

#endif
