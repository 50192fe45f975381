/* The table of formats. */
#ifndef WRITE_FORMATS_H
#define WRITE_FORMATS_H

#include "write/format.h"

/* Each X(name) is the `format_name` of some file in this folder or below. Documents come last. */
#define FORMATS(X) X(line) X(rows) X(grid) X(candidates) X(csv) X(json) X(svg) X(html) X(pdf)

#define FORMAT_DECLARATION(name) extern const Format format_##name;
FORMATS(FORMAT_DECLARATION)

/* NULL past the last. */
const Format *formats_at(size_t index);

#endif
