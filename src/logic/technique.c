#include "logic/technique.h"

#define FACTS(constant, name, title, family, finder, size) {name, title, FAMILY_##family, size},
const TechniqueFacts techniques[TECHNIQUE_COUNT] = {EACH_TECHNIQUE(FACTS)};
