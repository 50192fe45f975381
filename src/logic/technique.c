#include "logic/technique.h"

#define FACTS(constant, name, title, family, finder, size) {name, title, FAMILY_##family, size},
const TechniqueFacts techniques[TECHNIQUE_COUNT] = {EACH_TECHNIQUE(FACTS)};

bool technique_assumes_uniqueness(Technique technique) {
    const Family family = techniques[technique].family;
    return family == FAMILY_UNIQUE_LOOP || family == FAMILY_BUG;
}
