/* A board as SVG elements, all on one line, in a square from 0 to SVG_SIDE. */
#ifndef WRITE_SVG_H
#define WRITE_SVG_H

#include "base/buffer.h"
#include "write/figure.h"

enum { SVG_SIDE = 460 };

#define SVG_FONTS "Helvetica, Arial, sans-serif"

/* With no puzzle, it is an empty grid. */
void svg_draw(Buffer *out, const Figure *figure);

/* FILE:LINE, for a caption. */
void svg_write_source(Buffer *out, const char *source, uint64_t line);

#endif
