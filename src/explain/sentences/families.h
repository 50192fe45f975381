/* Why a step holds, for the families whose sentences have files of their own. */
#ifndef EXPLAIN_SENTENCES_FAMILIES_H
#define EXPLAIN_SENTENCES_FAMILIES_H

#include "board/names.h"
#include "logic/step.h"

void uniqueness_write_reason(Buffer *out, const Step *step, const Position *position);
void aligned_write_reason(Buffer *out, const Step *step, const Position *position);
void chains_write_reason(Buffer *out, const Chain *chain);
void alternating_write_reason(Buffer *out, const Step *step);
void single_digit_write_finned_fish(Buffer *out, const Step *step, const Position *position);
void single_digit_write_coloring(Buffer *out, const Step *step);
void cell_sets_write_sue_de_coq(Buffer *out, const Step *step, const Position *position);
void cell_sets_write_almost_locked(Buffer *out, const Step *step, const Position *position);

#endif
