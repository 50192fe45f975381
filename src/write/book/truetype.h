/* Reads what a PDF must know of a TrueType font: which glyph a character has, and how large that
 * is. The outlines are left to the program that shows the PDF. Any bytes are safe to give it. */
#ifndef WRITE_BOOK_TRUETYPE_H
#define WRITE_BOOK_TRUETYPE_H

#include <stdint.h>

#include "base/span.h"

/* The number of a glyph in its font. */
typedef uint16_t Glyph;

enum { NO_GLYPH = 0 };

/* It points into the file's bytes. Measures are in thousandths of the font's size. */
typedef struct TrueType {
    Span file;
    Span character_map, advances; /* a subtable of `cmap`, and `hmtx` */
    unsigned glyph_count, advance_count, units_per_em;
    int bounds[4]; /* of all glyphs: left, bottom, right, top */
    int ascent, descent;
    int digit_middle; /* above the baseline */
    char name[64];    /* only letters, digits and hyphens */
} TrueType;

/* Returns NULL, or why the font cannot be used. */
const char *truetype_read(TrueType *font, Span file);

/* NO_GLYPH if the font lacks the character. */
Glyph truetype_glyph(const TrueType *font, uint32_t code);

/* How far the glyph moves the pen. */
int truetype_advance(const TrueType *font, Glyph glyph);

#endif
