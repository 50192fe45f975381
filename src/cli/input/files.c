#include "cli/input/files.h"

#include <errno.h>

/* How long a pipe must be silent before a grid with nothing after it is taken as ended. A writer
 * that is merely slow gets more time where its next row could change what the grid is. */
enum { PAUSE_LIKELY_MS = 25, PAUSE_DOUBTFUL_MS = 400 };

/* Answers are not held back while this much input goes by without filling the batch. */
enum { MOST_BYTES_PER_BATCH = 4 << 20 };

static bool start(Feed *feed, const Settings *settings, Inputs *inputs, const char *typed) {
    *feed = (Feed){.inputs = inputs,
                   .reader = reader_create(),
                   .read_board = kernel_board_reader(settings->kernel),
                   .typed = typed,
                   .records.keeps_preamble = settings_copy_records(settings),
                   .column_may_be_absent = settings->column_may_be_absent,
                   .copies_records = settings_copy_records(settings),
                   .output_per_input = settings->output_directory != NULL};
    return feed->reader != NULL;
}

static bool add_column(Feed *feed, FieldReader *field, const char *column, bool has_attempts) {
    return !column || fields_start(field, &feed->records, column, has_attempts, feed->read_board);
}

bool feed_start(Feed *feed, const Settings *settings, Inputs *inputs, const char *typed) {
    return start(feed, settings, inputs, typed) &&
           add_column(feed, &feed->field, settings->column, false) &&
           (!settings->inputs_hold_attempts ||
            add_column(feed, &feed->attempt_field, settings->against_column, true));
}

bool feed_start_attempts(Feed *feed, const Settings *settings, Inputs *inputs) {
    if (!start(feed, settings, inputs, NULL))
        return false;
    reader_expect_answers(feed->reader);
    return add_column(feed, &feed->field, settings->against_column, true);
}

void feed_free(Feed *feed) {
    reader_destroy(feed->reader);
    records_free(&feed->records);
    fields_free(&feed->field);
    fields_free(&feed->attempt_field);
    buffer_free(&feed->copier.header);
}

static const char *source_name(const Input *input) {
    return input->kind == INPUT_STANDARD   ? "<stdin>"
           : input->kind == INPUT_ARGUMENT ? "<argument>"
                                           : input->path;
}

static inline Item *add_item(Feed *feed, Batch *batch, ItemKind kind, uint64_t line) {
    if (feed->source == 0)
        feed->source = batch_add_formatted(batch, "%s", source_name(&feed->input));
    Item *item = &batch->items[batch->item_count++];
    *item = (Item){.line = line,
                   .input = feed->input_count - 1,
                   .source = feed->source,
                   .kind = (uint8_t)kind};
    return item;
}

static inline Item *add_answered_item(Feed *feed, Batch *batch, ItemKind kind, uint64_t line) {
    Item *item = add_item(feed, batch, kind, line);
    item->first = feed->answers++ == 0;
    item->several = !item->first || (!feed->output_per_input &&
                                     (feed->input.in_directory || feed->inputs->operand_count > 1));
    /* The first puzzle learns here that it is not alone, if the second has arrived with it. */
    if (feed->answers == 2 && batch->item_count > 1)
        item[-1].several = true;
    batch->puzzle_count += kind == ITEM_PUZZLE;
    return item;
}

static void add_puzzle(Feed *feed, Batch *batch, const Reading *reading) {
    if (reading->is_position || reading->is_beside_puzzle)
        batch->attempts[batch->puzzle_count] =
            reading->is_beside_puzzle ? reading->puzzle : reading->position;
    if (reading->is_position)
        batch->entered[batch->puzzle_count] = cells_without(
            cells_given(&batch->puzzles[batch->puzzle_count]), cells_given(&reading->puzzle));
    Item *item = add_answered_item(feed, batch, ITEM_PUZZLE, reading->line);
    item->pencil_marks = reading->pencil_marks;
    item->other_board = reading->is_beside_puzzle ? OTHER_PUZZLE
                        : reading->is_position    ? OTHER_POSITION
                                                  : OTHER_NONE;
}

static Item *add_malformed(Feed *feed, Batch *batch, uint64_t line, const char *fault) {
    Item *item = add_answered_item(feed, batch, ITEM_MALFORMED, line);
    item->message = batch_add_formatted(batch, "%s", fault);
    item->status = STATUS_ERROR;
    return item;
}

static void end_input(Feed *feed) {
    if (feed->file && feed->input.kind == INPUT_FILE)
        (void)platform_close(feed->file); /* nothing read can be lost by it */
    feed->file = NULL;
    feed->state = FEED_BETWEEN_INPUTS;
}

static void fail_input(Feed *feed, Batch *batch, uint64_t line, const char *cause) {
    Item *item = add_item(feed, batch, ITEM_INPUT_FAILED, line);
    item->message = batch_add_formatted(batch, "%s", cause);
    item->status = STATUS_ERROR;
    end_input(feed);
}

/* A file that is of no use is an error if it was asked for by name. */
static void refuse_input(Feed *feed, Batch *batch, const char *cause) {
    if (!feed->input.in_directory) {
        fail_input(feed, batch, 0, cause);
        return;
    }
    add_item(feed, batch, ITEM_INPUT_SKIPPED, 0)->message = batch_add_formatted(batch, "%s", cause);
    end_input(feed);
}

/* Reading our own output, as in `sudoku a >> a`, would never end. */
static bool is_our_output(const Feed *feed) {
    return inputs_is_file(&feed->input, &feed->inputs->written);
}

/* A name such as `2024` or `a.txt` is a missing file, not a malformed puzzle. */
static bool may_be_puzzle(Reader *reader, const char *argument) {
    enum { FEWEST_CELLS = 16 };
    Span text = {argument, argument + strlen(argument)};
    Board board;
    Reading reading;
    reader_restart(reader, true);
    if (span_size(text) < FEWEST_CELLS && !span_has(text, '+'))
        return false;
    const ReadStatus status = reader_next_in_text(reader, &text, &board, &reading);
    return status <= READ_MALFORMED || status == READ_OUT_OF_MEMORY;
}

static void open_input(Feed *feed, Batch *batch) {
    Input *input = &feed->input;
    const bool has_records = feed->field.column != NULL;
    if (input->kind == INPUT_ARGUMENT && (has_records || !may_be_puzzle(feed->reader, input->path)))
        input->kind = INPUT_FAILED;
    reader_restart(feed->reader, !input->in_directory);
    records_restart(&feed->records);
    feed->state = has_records ? FEED_RECORDS : FEED_READING;
    feed->text = (Span){0};
    if (feed->output_per_input) {
        feed->answers = 0;
        feed->copier.has_begun = false;
    }

    if (input->kind == INPUT_FAILED) {
        fail_input(feed, batch, 0, strerror(input->error));
    } else if (input->kind == INPUT_ARGUMENT || feed->typed) {
        const char *text = feed->typed ? feed->typed : input->path;
        feed->text = (Span){text, text + strlen(text)};
    } else if (input->in_directory && input->info.kind != FILE_REGULAR) {
        refuse_input(feed, batch, "not a regular file");
    } else if (is_our_output(feed)) {
        refuse_input(feed, batch, "the output goes to this file (to replace an input, use -o)");
    } else {
        feed->file = input->kind == INPUT_FILE ? platform_open(input->path)
                                               : platform_standard(STANDARD_INPUT);
        if (!feed->file)
            fail_input(feed, batch, 0, strerror(errno));
    }
}

static bool must_answer_first(const Feed *feed, const Batch *batch, bool must_wait) {
    return batch->item_count > 0 && (must_wait || feed->bytes_read > MOST_BYTES_PER_BATCH);
}

/* Reads into the space, which is NULL if memory is short. False if the input has failed. */
static bool read_bytes(Feed *feed, Batch *batch, char *space, size_t *size) {
    if (space && platform_read(feed->file, space, size)) {
        feed->bytes_read += *size;
        return true;
    }
    fail_input(feed, batch, 0, space ? strerror(errno) : "out of memory");
    return false;
}

/* Gives the reader bytes that were first taken for records. */
static void read_again(Feed *feed, Batch *batch) {
    size_t size = 0;
    char *space = reader_space(feed->reader, &size);
    if (!space) {
        fail_input(feed, batch, 0, "out of memory");
        return;
    }
    size = size < span_size(feed->text) ? size : span_size(feed->text);
    memcpy(space, feed->text.at, size);
    feed->text.at += size;
    reader_accept(feed->reader, size);
}

/* False if the batch should be answered first. */
static bool read_more(Feed *feed, Batch *batch) {
    if (feed->text.at != feed->text.end) {
        read_again(feed, batch);
        return true;
    }
    const bool must_wait = !platform_await_input(feed->file, 0);
    if (must_answer_first(feed, batch, must_wait))
        return false;
    const Readiness readiness = must_wait ? reader_readiness(feed->reader) : READY_NOTHING;
    if (readiness != READY_NOTHING &&
        !platform_await_input(feed->file,
                              readiness == READY_LIKELY ? PAUSE_LIKELY_MS : PAUSE_DOUBTFUL_MS)) {
        reader_release(feed->reader);
        return true;
    }

    size_t size = 0;
    char *space = reader_space(feed->reader, &size);
    if (read_bytes(feed, batch, space, &size))
        reader_accept(feed->reader, size);
    return true;
}

static bool read_clean_lines(Feed *feed, Batch *batch, size_t size) {
    uint64_t line = 0;
    const size_t count = reader_next_clean_lines(feed->reader, feed->read_board,
                                                 &batch->puzzles[batch->puzzle_count],
                                                 size - batch->item_count, &line);
    for (size_t i = 0; i < count; i++)
        (void)add_answered_item(feed, batch, ITEM_PUZZLE, line + i);
    return count > 0;
}

/* False if the batch should be answered first. */
static bool read_next(Feed *feed, Batch *batch) {
    Board *board = &batch->puzzles[batch->puzzle_count];
    Reading reading;
    switch (feed->file ? reader_next(feed->reader, board, &reading)
                       : reader_next_in_text(feed->reader, &feed->text, board, &reading)) {
    case READ_PUZZLE:
        add_puzzle(feed, batch, &reading);
        break;
    case READ_MALFORMED:
        (void)add_malformed(feed, batch, reading.line, reading.fault);
        break;
    case READ_NEEDS_INPUT:
        return read_more(feed, batch);
    case READ_END:
        end_input(feed);
        break;
    case READ_NO_PUZZLE:
        refuse_input(feed, batch, reading.fault);
        break;
    case READ_ABANDONED:
    case READ_OUT_OF_MEMORY:
        fail_input(feed, batch, reading.line, reading.fault);
        break;
    }
    return true;
}

/* A record gives one item, whatever it holds. */
static void add_record(Feed *feed, Batch *batch) {
    const Records *records = &feed->records;
    const size_t index = batch->puzzle_count;
    bool pencil_marks;
    const char *fault = fields_read(&feed->field, records, &batch->puzzles[index], &pencil_marks);
    if (fault) {
        add_malformed(feed, batch, records->line, fault)->attempt =
            records->is_empty_line ? ATTEMPT_MISSING : ATTEMPT_MALFORMED;
        return;
    }
    Item *item = add_answered_item(feed, batch, ITEM_PUZZLE, records->line);
    item->pencil_marks = pencil_marks;
    if (feed->field.is_position) {
        item->other_board = OTHER_POSITION;
        batch->attempts[index] = feed->field.position;
        batch->entered[index] = feed->field.entered;
    }
    if (feed->attempt_field.column)
        fault = fields_read(&feed->attempt_field, records, &batch->attempts[index], &pencil_marks);
    if (fault) {
        item->attempt = ATTEMPT_MALFORMED;
        item->status = STATUS_ERROR;
        item->message = batch_add_formatted(batch, "its attempt: %s", fault);
    }
}

/* False if the input has failed. */
static bool copy_record(Feed *feed, Batch *batch) {
    if (!copies_fit(&feed->copier, &feed->records)) {
        fail_input(feed, batch, 0,
                   "its header or encoding is not that of the first input, so its records cannot "
                   "go in the same file; use --output-dir or -f");
        return false;
    }
    copies_add(&feed->copier, &feed->records,
               feed->output_per_input || !inputs_may_have_more(feed->inputs), batch);
    return true;
}

/* False if the batch should be answered first. */
static bool read_more_records(Feed *feed, Batch *batch) {
    if (must_answer_first(feed, batch, !platform_await_input(feed->file, 0)))
        return false;
    size_t size = 0;
    char *space = records_space(&feed->records, &size);
    if (read_bytes(feed, batch, space, &size))
        records_accept(&feed->records, size);
    return true;
}

/* False if the batch should be answered first. */
static bool read_record(Feed *feed, Batch *batch) {
    switch (records_next(&feed->records)) {
    case RECORDS_FOUND:
        if (feed->copies_records && !copy_record(feed, batch))
            break;
        add_record(feed, batch);
        batch->strings.failed |= feed->field.fault.failed || feed->attempt_field.fault.failed;
        break;
    case RECORDS_NEED_INPUT:
        return read_more_records(feed, batch);
    case RECORDS_END:
        if (feed->records.count > 0)
            end_input(feed);
        else
            refuse_input(feed, batch, "no record found");
        break;
    case RECORDS_BAD_HEADER:
        if (feed->column_may_be_absent) {
            feed->text = records_held_bytes(&feed->records);
            feed->state = FEED_READING;
        } else {
            refuse_input(feed, batch, buffer_string(&feed->records.fault));
        }
        break;
    case RECORDS_NO_MEMORY:
        fail_input(feed, batch, 0, "out of memory");
        break;
    }
    return true;
}

/* False if the batch should be answered first. */
static bool step(Feed *feed, Batch *batch, size_t size) {
    switch (feed->state) {
    case FEED_BETWEEN_INPUTS:
        feed->state = inputs_next(feed->inputs, &feed->input) ? FEED_TO_OPEN : FEED_ENDED;
        feed->input_count++;
        feed->source = 0;
        return true;
    case FEED_TO_OPEN:
        /* Opening a named pipe waits for its writer. */
        if (batch->item_count > 0 && feed->input.kind == INPUT_FILE &&
            feed->input.info.kind == FILE_SPECIAL)
            return false;
        /* The first puzzle of a result file must have room for the second beside it. */
        if (batch->item_count > 0 && feed->output_per_input && batch->item_count + 2 > size)
            return false;
        open_input(feed, batch);
        return true;
    case FEED_READING:
        return read_clean_lines(feed, batch, size) || read_next(feed, batch);
    case FEED_RECORDS:
        return read_record(feed, batch);
    case FEED_ENDED:
        break;
    }
    return false;
}

void feed_fill(Feed *feed, Batch *batch, size_t size) {
    batch_clear(batch);
    feed->source = 0;
    feed->bytes_read = 0;
    while (batch->item_count < size && step(feed, batch, size)) {
    }
}
