/* Writes a chain out as a proof. */
#ifndef LOGIC_CHAINS_PROVE_H
#define LOGIC_CHAINS_PROVE_H

#include "logic/chains/nesting.h"
#include "logic/chains/proof.h"

/* `depths` is the memory in which inner chains are followed again, and may be NULL if there are
 * none. False if those do not fit in the proof, or memory is short. */
bool prove_argument(Proof *proof, const Argument *argument, Depth *depths);

#endif
