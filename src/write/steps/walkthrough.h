/* What `html` is for a record of steps: a page that has each beside its picture. */
#ifndef WRITE_STEPS_WALKTHROUGH_H
#define WRITE_STEPS_WALKTHROUGH_H

#include "write/format.h"

extern const Format walkthrough_format;

#endif
