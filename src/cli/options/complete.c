#include "cli/options/complete.h"

#include "cli/commands/table.h"
#include "cli/options/common.h"

/* The option whose value is the word after this one, as after `--format` or `-qf`; or NULL. */
static const Option *option_awaiting_value(const Command *command, const char *word) {
    const Span text = {word, word + strlen(word)};
    const Option *option = NULL;
    if (span_starts_with(text, "--"))
        option = common_find_option(command, (Span){word + 2, text.end}, 0);
    else if (*word == '-')
        for (const char *letter = word + 1; *letter != '\0'; letter++) {
            if (option && option->value)
                return NULL;
            option = common_find_option(command, text, *letter);
        }
    return option && option->value ? option : NULL;
}

static void write_values(Buffer *out, const Option *option) {
    for (size_t i = 0; option->choice && option->choice(i); i++)
        buffer_format(out, "%s\t\n", option->choice(i));
    buffer_add(out, strcmp(option->value, "FILE") == 0  ? ":files\n"
                    : strcmp(option->value, "DIR") == 0 ? ":directories\n"
                                                        : "");
}

void complete_write(Buffer *out, size_t count, char *const *words) {
    const Command *named = NULL;
    for (size_t i = 0; i < count && !named; i++)
        named = table_command_named(words[i]);
    const Command *command = named ? named : table_command_at(0);
    const Option *option = count > 0 ? option_awaiting_value(command, words[count - 1]) : NULL;
    if (option) {
        write_values(out, option);
        return;
    }
    for (size_t i = 0; !named && table_command_at(i); i++)
        buffer_format(out, "%s\t%s\n", table_command_at(i)->name, table_command_at(i)->summary);
    for (size_t i = 0; (option = common_option_at(command, i)); i++)
        buffer_format(out, "--%s\t%s\n", option->name, option->help);
    buffer_add(out, command->task.source ? "" : ":files\n");
}
