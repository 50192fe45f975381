#include "explain/facts.h"

Fact facts_of_rating(Rating rating) {
    const bool is_beyond = rating == RATING_BEYOND;
    return (Fact){FACT_TENTHS, is_beyond, .number = is_beyond ? LEAST_RATING_BEYOND : rating};
}

const Field facts_difficulty_fields[] = {{"er", IN_ALL},    {"ep", IN_ALL},        {"ed", IN_ALL},
                                         {"level", IN_ALL}, {"technique", IN_ALL}, {0}};

void facts_of_difficulty(const Difficulty *difficulty, Fact facts[DIFFICULTY_FIELD_COUNT]) {
    *facts++ = facts_of_rating(difficulty->hardest);
    *facts++ = facts_of_rating(difficulty->to_first_digit);
    *facts++ = facts_of_rating(difficulty->first);
    *facts++ = fact_text(rating_level_names[rating_level(difficulty->hardest)]);
    *facts = fact_text(rating_technique_name(difficulty));
}
