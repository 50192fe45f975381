#include <errno.h>
#include <string.h>

#include "cli/commands/command.h"
#include "cli/console.h"
#include "cli/input/prompt.h"
#include "cli/options/help.h"
#include "cli/platform/platform.h"
#include "cli/run/pipeline.h"

static Status print(const Buffer *text) {
    if (!text->failed &&
        platform_write(platform_standard(STANDARD_OUTPUT), text->bytes, text->size))
        return STATUS_ANSWERED;
    console_say("standard output: cannot write: %s", strerror(errno));
    return STATUS_ERROR;
}

static Status run(const Options *options, Buffer *text) {
    if (options->help || options->version) {
        (options->help ? help_write : help_write_version)(text, options);
        return print(text);
    }
    if (options->command == &command_generate) {
        platform_defer_interruption();
        return pipeline_run(options, NULL);
    }
    if (options->operand_count > 0 || options->output_directory ||
        !platform_is_terminal(STANDARD_INPUT))
        return pipeline_run(options, NULL);
    return prompt_for_puzzle(text) ? pipeline_run(options, buffer_string(text)) : STATUS_ERROR;
}

int main(int argc, char **argv) {
    platform_start();
    Options options;
    if (argc < 1 || !options_parse(&options, (size_t)argc - 1, argv + 1))
        return STATUS_ERROR;
    Buffer text = {0};
    const Status status = run(&options, &text);
    buffer_free(&text);
    platform_end_if_interrupted();
    return (int)(console_failed() ? STATUS_ERROR : status);
}
