#include "explain/facts.h"

#include "explain/sentences/sentences.h"

static Fact rating_fact(Rating rating) {
    const bool is_beyond = rating == RATING_BEYOND;
    return (Fact){FACT_TENTHS, is_beyond, .number = is_beyond ? LEAST_RATING_BEYOND : rating};
}

const Field facts_difficulty_fields[] = {{"er", IN_ALL},    {"ep", IN_ALL},        {"ed", IN_ALL},
                                         {"level", IN_ALL}, {"technique", IN_ALL}, {0}};

void facts_of_difficulty(const Difficulty *difficulty, Fact facts[DIFFICULTY_FIELD_COUNT]) {
    *facts++ = rating_fact(difficulty->hardest);
    *facts++ = rating_fact(difficulty->to_first_digit);
    *facts++ = rating_fact(difficulty->first);
    *facts++ = fact_text(rating_level_names[rating_level(difficulty->hardest)]);
    *facts = fact_text(rating_technique_name(difficulty));
}

const Field facts_step_fields[] = {{"step", IN_CSV},
                                   {"technique", IN_DATA},
                                   {"rating", IN_DATA},
                                   {"text", IN_DATA},
                                   {"place", IN_JSON},
                                   {"eliminate", IN_JSON},
                                   {0}};

void facts_of_step(const Path *path, Buffer *text, Fact facts[MOST_PART_FIELDS]) {
    const Step *step = path->step;
    text->size = 0;
    sentences_of_step(text, step, &path->position);
    for (size_t i = 0; i < text->size; i++)
        if (text->bytes[i] == '\n')
            text->bytes[i] = ' ';
    *facts++ = fact_number(path->number);
    *facts++ = fact_text(techniques[step_technique(step)].name);
    *facts++ = rating_fact(step->rating);
    *facts++ = fact_text(buffer_string(text));
    *facts++ = (Fact){FACT_MARKS, .number = step_places(step), .marks = &step->placement};
    *facts = (Fact){FACT_MARKS, .number = step->elimination_count, .marks = step->eliminations};
}
