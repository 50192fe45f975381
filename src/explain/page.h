/* A path laid out for reading. */
#ifndef EXPLAIN_PAGE_H
#define EXPLAIN_PAGE_H

#include "logic/path.h"
#include "write/draw.h"

/* All the steps, numbered, in lines of at most 80 columns. With a style, each step that is not in a
 * run of singles is shown on the grid of marks. */
void page_write_steps(Buffer *out, Path *path, const Style *grids);

#endif
