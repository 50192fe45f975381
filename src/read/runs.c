#include "read/runs.h"

/* Ids, dates and the digits within hashes are shorter than a run. */
enum { SHORTEST_RUN = 41, SHORTEST_FRAGMENT = 24 };

/* How far from a puzzle's length something can be and still have been meant as one. */
enum { SLACK = 3 };

/* HoDoKu writes + before a digit that the player placed. */
static bool is_placed_mark(const char *at, const char *end) {
    return *at == '+' && at + 1 < end && symbol_is_digit(at[1]);
}

static Tally tally_of(Span span) {
    Tally tally = {0};
    for (const char *at = span.at; at < span.end; at++) {
        if (symbol_is_cell(*at)) {
            tally.cells++;
            tally.givens += symbol_is_digit(*at);
            tally.blanks |= symbol_blank(*at);
        } else if (!is_placed_mark(at, span.end)) {
            if (tally.foreign++ == 0)
                tally.first_foreign = at;
            tally.mixed_foreign |= *at != *tally.first_foreign;
        }
    }
    return tally;
}

static Run run_of(RunKind kind, Span text) {
    return (Run){kind, text, tally_of(text)};
}

static bool is_puzzle_length(size_t cells) {
    return cells == CELL_COUNT || cells == PENCIL_MARK_COUNT;
}

static bool is_near_puzzle_length(size_t cells) {
    return (cells + SLACK >= CELL_COUNT && cells <= CELL_COUNT + SLACK) ||
           (cells + SLACK >= PENCIL_MARK_COUNT && cells <= PENCIL_MARK_COUNT + SLACK);
}

static inline bool is_in_word(char symbol) {
    return symbol_is_cell(symbol) || symbol_is_letter(symbol) || symbol == '+';
}

static Span next_word(Span rest) {
    while (rest.at < rest.end && !is_in_word(*rest.at))
        rest.at++;
    const char *end = rest.at;
    while (end < rest.end && is_in_word(*end))
        end++;
    return (Span){rest.at, end};
}

/* The first stretch of at least `shortest` cells, or an empty span. */
static Span next_stretch(Span rest, size_t shortest) {
    const char *start = rest.at;
    for (const char *at = rest.at; at < rest.end; at++) {
        if (symbol_is_cell(*at) || is_placed_mark(at, rest.end))
            continue;
        if ((size_t)(at - start) >= shortest)
            return (Span){start, at};
        start = at + 1;
    }
    return (Span){(size_t)(rest.end - start) >= shortest ? start : rest.end, rest.end};
}

/* Punctuation can touch a puzzle and count as blanks: `?0030...` in a URL, `**..3.**`, a full stop.
 * It is told apart by being a kind of blank that the puzzle does not use. */
static Span without_punctuation(Span cells, bool line_has_words) {
    const Blanks own = tally_of((Span){cells.at + SLACK, cells.end - SLACK}).blanks;
    const Blanks punctuation = own ? (Blanks) ~(own | BLANK_ZERO) : 0;
    Span inner = cells;
    while (symbol_blank(*inner.at) & punctuation)
        inner.at++;
    while (symbol_blank(inner.end[-1]) & punctuation)
        inner.end--;
    const bool enclosed = inner.at > cells.at && inner.end < cells.end;
    return line_has_words || enclosed ? inner : cells;
}

/* A rule drawn across the page, perhaps up to a number; the dots of a table of contents; or the
 * coordinates of a drawing, in which zeros, points and minus signs all look like blanks. */
static bool is_ornament(const Tally *tally) {
    const bool drawn = (tally->blanks & BLANKS_THAT_DRAW_LINES) != 0;
    if (tally->givens == 0)
        return drawn || (tally->blanks == BLANK_DOT && !is_near_puzzle_length(tally->cells));
    return drawn && (tally->givens <= 2 || blanks_count(tally->blanks) > 2) &&
           !is_puzzle_length(tally->cells);
}

/* A puzzle with letters typed for some cells, or one of a larger size that needs letters. */
static bool is_damaged_puzzle(Span word) {
    if (span_size(word) > PENCIL_MARK_COUNT + SLACK)
        return false;
    const Tally tally = tally_of(word);
    const size_t size = tally.cells + tally.foreign;
    if (tally.foreign == 0 || tally.givens < SIDE || blanks_count(tally.blanks) > 2)
        return false;
    if (is_near_puzzle_length(size))
        return !tally.mixed_foreign || tally.foreign < size / 4;
    return (size == 144 || size == 256 || size == 625) && tally.foreign < size / 2;
}

/* Such as 4.3E+78: a number with about as many digits as a puzzle. */
static bool is_spreadsheet_number(Span word) {
    if (span_size(word) < sizeof "1E+78" - 1 || !symbol_is_numeral(*word.at))
        return false;
    const char *at = span_skip_numerals(word);
    const bool has_point = at < word.end && *at == '.';
    at = span_skip_numerals((Span){at + has_point, word.end});
    if (at == word.end || (*at != 'E' && *at != 'e'))
        return false;
    const bool has_sign = ++at < word.end && *at == '+';
    const Span exponent = {at + has_sign, word.end};
    return (has_sign || has_point) && span_size(exponent) == 2 &&
           span_skip_numerals(exponent) == word.end && *exponent.at >= '4';
}

/* Where the decimal sign is a comma, the number's first digit is a word of its own. */
static Span with_decimal_comma(Span number, Span line) {
    const bool has_comma = !span_has(number, '.') && number.at - line.at >= 2 &&
                           number.at[-1] == ',' && symbol_is_digit(number.at[-2]);
    return has_comma ? (Span){number.at - 2, number.end} : number;
}

static bool find_run_in_word(RunSearch *search, Span word, Run *run) {
    for (Span rest = word; rest.at < rest.end;) {
        const Span cells = next_stretch(rest, SHORTEST_RUN);
        if (cells.at == cells.end)
            break;
        rest.at = cells.end;
        *run = run_of(RUN_CELLS, cells);
        if (blanks_count(run->tally.blanks) > 1)
            *run = run_of(RUN_CELLS, without_punctuation(cells, search->line_has_words));
        if (is_ornament(&run->tally))
            continue;
        if (!is_puzzle_length(run->tally.cells) && is_damaged_puzzle(word))
            break;
        search->cursor = rest.at;
        return true;
    }
    if (!is_damaged_puzzle(word))
        return false;
    *run = run_of(RUN_WITH_FOREIGN, word);
    return true;
}

/* A long word can hold many runs, so its end is looked for only once. */
static Span resume_or_next_word(RunSearch *search) {
    if (search->cursor < search->word_end)
        return (Span){search->cursor, search->word_end};
    return next_word((Span){search->cursor, search->line.end});
}

static bool find_run(RunSearch *search, Run *run) {
    while (search->cursor < search->line.end) {
        const Span word = resume_or_next_word(search);
        search->cursor = search->word_end = word.end;
        if (span_size(word) >= SHORTEST_RUN) {
            if (find_run_in_word(search, word, run))
                return true;
        } else if (!search->found && is_spreadsheet_number(word)) {
            *run = run_of(RUN_AS_NUMBER, with_decimal_comma(word, search->line));
            return true;
        } else if (span_size(word) >= SHORTEST_FRAGMENT && !symbols_have_letter(word)) {
            const Tally tally = tally_of(word);
            if (!is_ornament(&tally))
                search->fragment = word;
        } else if (search->found && span_starts_with(word, "stuck")) {
            search->after_stuck = span_size(word) == strlen("stuck");
        }
    }
    return false;
}

void runs_start(RunSearch *search, Span line, uint64_t line_number) {
    *search = (RunSearch){.line = line,
                          .line_number = line_number,
                          .cursor = line.at,
                          .word_end = line.at,
                          .line_has_words = symbols_have_letter(line)};
}

/* A later run that has no blank is a solution column, even if it is a digit short. */
static bool is_answer_column(const RunSearch *search, const Run *run) {
    if (!search->found || run->kind != RUN_CELLS)
        return false;
    return search->after_stuck ||
           (run->tally.blanks == 0 && run->tally.cells <= CELL_COUNT + SLACK);
}

/* Whether a run with no blank is the solution of the next run: the columns the other way round. */
static bool solves_next_run(RunSearch search, Span solution) {
    Run next;
    if (!find_run(&search, &next) || span_size(next.text) != span_size(solution) ||
        next.tally.blanks == 0)
        return false;
    for (size_t i = 0; i < span_size(solution); i++)
        if (!symbol_blank(next.text.at[i]) && next.text.at[i] != solution.at[i])
            return false;
    return true;
}

static bool has_solution_next(RunSearch search) {
    Run next;
    return find_run(&search, &next) && next.kind == RUN_CELLS && next.tally.blanks == 0;
}

bool runs_next(RunSearch *search, Run *run) {
    while (find_run(search, run)) {
        const bool skipped = is_answer_column(search, run);
        search->after_stuck = false;
        if (skipped || (search->wants_solutions && !search->found && run->tally.blanks != 0 &&
                        has_solution_next(*search)))
            continue;
        if (!search->found && run->kind == RUN_CELLS && run->tally.blanks == 0) {
            if (solves_next_run(*search, run->text))
                continue;
            /* The solution of a puzzle that was cut short must not pass for the puzzle. */
            if (search->fragment.at)
                *run = run_of(RUN_CELLS, search->fragment);
        }
        search->found = true;
        return true;
    }
    return false;
}

static void read_givens(Span text, uint64_t line, Blanks blanks, Finds *finds) {
    Board board;
    Cell cell = 0;
    for (const char *at = text.at; at < text.end; at++)
        if (*at != '+')
            board.cells[cell++] = symbol_candidates(*at);
    finds_add_cells(finds, line, &board, blanks);
}

/* Nine places for each cell, where each digit stands in its own place or is a blank. */
static void read_pencil_marks(const RunSearch *search, Span text, Finds *finds) {
    Board board = {{0}};
    unsigned place = 0;
    for (const char *at = text.at; at < text.end; at++) {
        if (symbol_is_digit(*at) && (unsigned)(*at - '1') != place % SIDE) {
            finds_add_fault(finds, search->line_number,
                            "line has 729 cells, but is not pencil marks: "
                            "column %zu has %c where only %u can stand",
                            (size_t)(at - search->line.at) + 1, *at, place % SIDE + 1);
            return;
        }
        if (symbol_is_digit(*at))
            board.cells[place / SIDE] |= symbol_candidates(*at);
        place += *at != '+';
    }
    finds_add_puzzle(finds, search->line_number, &board, true);
}

void runs_read(const RunSearch *search, const Run *run, Finds *finds) {
    const uint64_t line = search->line_number;
    const Tally tally = run->tally;
    const size_t size = tally.cells + tally.foreign;
    finds->convincing |= run->kind == RUN_AS_NUMBER ? run->text.at == search->line.at
                                                    : blanks_count(tally.blanks) <= 1;
    if (run->kind == RUN_AS_NUMBER)
        finds_add_fault(finds, line,
                        "no puzzle found: a spreadsheet turned it into the number %.*s; %s",
                        (int)span_size(run->text), run->text.at, ADVICE_SPREADSHEET);
    else if (run->kind == RUN_WITH_FOREIGN && is_near_puzzle_length(size))
        finds_add_foreign(finds, line, *tally.first_foreign,
                          (size_t)(tally.first_foreign - search->line.at) + 1);
    else if (size == CELL_COUNT)
        read_givens(run->text, line, tally.blanks, finds);
    else if (size == PENCIL_MARK_COUNT)
        read_pencil_marks(search, run->text, finds);
    else
        finds_add_wrong_length(finds, line, size,
                               tally.blanks == BLANK_ZERO && *run->text.at != '0');
}
