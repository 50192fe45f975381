#include "cli/input/source.h"

#include <stdlib.h>

#include "cli/console.h"
#include "cli/input/attempts.h"
#include "cli/input/prompt.h"

typedef struct InputSource {
    Buffer typed;
    Feed feed;
    bool has_attempts;
    Attempts attempts;
} InputSource;

static void close_inputs(void *context) {
    InputSource *source = context;
    buffer_free(&source->typed);
    feed_free(&source->feed);
    attempts_free(&source->attempts);
    free(source);
}

static bool start_reading(InputSource *source, const Settings *settings, Inputs *inputs) {
    const bool prompts = settings->operand_count == 0 && !settings->output_directory &&
                         !settings->column &&
                         (platform_is_terminal(STANDARD_INPUT) || settings->task.talks);
    if (prompts && !prompt_for_puzzle(&source->typed))
        return false;
    source->has_attempts = settings->against != NULL;
    if (feed_start(&source->feed, settings, inputs,
                   prompts ? buffer_string(&source->typed) : NULL) &&
        (!source->has_attempts || attempts_start(&source->attempts, settings)))
        return !source->has_attempts || attempts_are_there(&source->attempts);
    console_say("out of memory");
    return false;
}

static void *open_inputs(const Settings *settings, Inputs *inputs) {
    InputSource *source = calloc(1, sizeof *source);
    if (!source)
        console_say("out of memory");
    else if (start_reading(source, settings, inputs))
        return source;
    else
        close_inputs(source);
    return NULL;
}

static bool fill_from_inputs(void *context, Batch *batch, size_t size, uint64_t answers) {
    (void)answers;
    InputSource *source = context;
    feed_fill(&source->feed, batch,
              source->has_attempts ? attempts_await(&source->attempts, size) : size);
    if (source->has_attempts)
        attempts_pair(&source->attempts, batch);
    return source->feed.state != FEED_ENDED;
}

static bool finish_inputs(void *context) {
    InputSource *source = context;
    return !source->has_attempts || attempts_finish(&source->attempts);
}

const Source source_of_inputs = {open_inputs, fill_from_inputs, finish_inputs, close_inputs};
