/* Checks a chain's proof link by link, from the rules alone. It reads the proof's structs, and
 * calls nothing of the program's. */
#ifndef SUPPORT_PROOF_CHECK_H
#define SUPPORT_PROOF_CHECK_H

#include "logic/chains/proof.h"

/* NULL if the step follows from these marks by its proof, and otherwise what is wrong. */
const char *proof_check(const Board *marks, const Step *step);

#endif
