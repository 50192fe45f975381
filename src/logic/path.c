#include "logic/path.h"

#include "explain/sentences/sentences.h"
#include "logic/ladders/rating.h"
#include "write/escape.h"

bool lesson_advance(Lesson *lesson) {
    if (lesson->step)
        step_apply(lesson->step, &lesson->position);
    if (lesson->position.open_count == 0 ||
        (!lesson->to_the_end && lesson->step && step_places(lesson->step)))
        return false;
    lesson->step = ladder_next_step_or_guess(lesson->ladder, &lesson->position, lesson->solution);
    lesson->number++;
    return true;
}

void lesson_write_text(Buffer *out, const Lesson *lesson) {
    const size_t start = out->size;
    words_of_step(out, lesson->step, &lesson->position);
    for (size_t i = start; i < out->size; i++)
        if (out->bytes[i] == '\n')
            out->bytes[i] = ' ';
}

static void write_json_marks(Buffer *out, const char *name, const Mark *marks, size_t count) {
    buffer_format(out, ",\"%s\":[", name);
    for (size_t i = 0; i < count; i++)
        buffer_format(out, "%s{\"cell\":\"%s\",\"digit\":%d}", i == 0 ? "" : ",",
                      names_cell(marks[i].cell).text, marks[i].digit);
    buffer_add_char(out, ']');
}

void lesson_write_json(Buffer *out, Lesson *lesson) {
    Buffer text = {0};
    buffer_add_char(out, '[');
    while (lesson_advance(lesson)) {
        const Step *step = lesson->step;
        const char *quote = step->rating == RATING_BEYOND ? "\"" : "";
        buffer_format(out, "%s{\"technique\":\"%s\",\"rating\":%s%s%s,\"text\":",
                      lesson->number == 1 ? "" : ",", techniques[step_technique(step)].name, quote,
                      rating_text(step->rating).text, quote);
        text.size = 0;
        lesson_write_text(&text, lesson);
        escape_json(out, buffer_string(&text));
        write_json_marks(out, "place", &step->placement, step_places(step));
        write_json_marks(out, "eliminate", step->eliminations, step->elimination_count);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
    buffer_finish_with(out, &text);
}
