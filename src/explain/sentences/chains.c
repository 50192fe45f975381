/* A chain, a line for each mark that it makes true. The false claims stand inside those lines, each
 * with the true one that caused it. */
#include "explain/sentences/families.h"
#include "logic/chains/proof.h"

static Name cell_of(const Inference *inference) {
    return names_cell(inference->mark.cell);
}

static const Inference *premise_of(const Branch *branch, const Inference *inference, unsigned n) {
    return &branch->inferences[inference->premises[n]];
}

static const Inference *last_of(const Branch *branch) {
    return &branch->inferences[branch->count - 1];
}

/* "r1c2 is not 3" */
static void write_claim(Buffer *out, const Inference *inference) {
    buffer_format(out, "%s is %s%d", cell_of(inference).text, inference->is_true ? "" : "not ",
                  inference->mark.digit);
}

static void write_source(Buffer *out, const Branch *branch, const Inference *inference) {
    if (inference->reason != REASON_WEAK_LINK) {
        buffer_add(out, inference->reason == REASON_SUPPOSED ? " (supposed)" : " (above)");
        return;
    }
    const Inference *source = premise_of(branch, inference, 0);
    if (source->mark.cell == inference->mark.cell)
        buffer_format(out, " (it is %d)", source->mark.digit);
    else
        buffer_format(out, " (it sees %s=%d)", cell_of(source).text, source->mark.digit);
}

static void write_with_source(Buffer *out, const Branch *branch, const Inference *inference) {
    write_claim(out, inference);
    write_source(out, branch, inference);
}

static void write_single(Buffer *out, const Branch *branch, const Inference *inference) {
    const bool in_cell = inference->reason == REASON_LAST_MARK;
    if (in_cell)
        buffer_format(out, "\n%s cannot be ", cell_of(inference).text);
    else
        buffer_format(out, "\nIn %s, %d cannot go in ", names_unit(inference->reason).text,
                      inference->mark.digit);
    for (unsigned n = 0; n < inference->premise_count; n++) {
        const Inference *premise = premise_of(branch, inference, n);
        buffer_add(out, names_joint(n, inference->premise_count, " or "));
        if (in_cell)
            buffer_add_number(out, premise->mark.digit);
        else
            buffer_add(out, cell_of(premise).text);
        write_source(out, branch, premise);
    }
    buffer_format(out, ", so %s is %d.", cell_of(inference).text, inference->mark.digit);
}

static void write_pattern(Buffer *out, const Branch *branch, const Inference *inference) {
    const Pattern *pattern = &inference->pattern;
    const Name digits = names_digits(pattern->digits, " and ");
    buffer_add_char(out, '\n');
    for (unsigned n = 0; n < inference->premise_count; n++) {
        buffer_add(out, names_joint(n, inference->premise_count, " and "));
        write_with_source(out, branch, premise_of(branch, inference, n));
    }
    buffer_add(out, ". Now in ");
    names_list_units(out, pattern->bases);
    buffer_add(out, ", ");
    if (pattern->technique == NAKED_PAIR) {
        names_list_cells(out, pattern->cells, " and ");
        buffer_format(out, " need both %s", digits.text);
    } else {
        buffer_format(out, "the digit%s %s can go only in ",
                      pattern->technique == HIDDEN_PAIR ? "s" : "", digits.text);
        if (pattern->technique == HIDDEN_PAIR)
            names_list_cells(out, pattern->cells, " and ");
        else
            names_list_units(out, pattern->covers);
    }
    buffer_format(out, " (%s), so ", techniques[pattern->technique].title);
    write_claim(out, inference);
    buffer_add_char(out, '.');
}

static void write_branch(Buffer *out, const Branch *branch) {
    buffer_add(out, "Suppose ");
    write_claim(out, branch->inferences);
    buffer_add_char(out, '.');
    for (const Inference *inference = branch->inferences + 1; inference <= last_of(branch);
         inference++)
        if (inference->reason == REASON_PATTERN)
            write_pattern(out, branch, inference);
        else if (inference->is_true)
            write_single(out, branch, inference);
}

static void write_contradiction(Buffer *out, const Branch *branch) {
    const Inference *last = last_of(branch);
    const Inference *opposite = branch->inferences;
    while (opposite->mark.cell != last->mark.cell || opposite->mark.digit != last->mark.digit)
        opposite++;
    write_branch(out, branch);
    buffer_add(out, "\nThen ");
    write_with_source(out, branch, opposite);
    buffer_add(out, ", and yet ");
    write_with_source(out, branch, last);
    buffer_add(out, ". The supposition is wrong.");
}

/* Every second mark of a cycle. */
static void write_alternate_marks(Buffer *out, const Branch *branch, size_t first) {
    for (size_t i = first; i < branch->count; i += 2)
        buffer_format(out, "%s%s=%d", names_joint(i / 2, branch->count / 2, " and "),
                      cell_of(&branch->inferences[i]).text, branch->inferences[i].mark.digit);
}

static void write_cycle(Buffer *out, const Branch *branch) {
    write_branch(out, branch);
    buffer_add(out, "\nThen ");
    write_with_source(out, branch, last_of(branch));
    buffer_format(out,
                  ".\nIf instead %s is not %d, then %s must be %d, and the same links run "
                  "backwards. That makes either ",
                  cell_of(branch->inferences).text, branch->inferences->mark.digit,
                  cell_of(last_of(branch)).text, last_of(branch)->mark.digit);
    write_alternate_marks(out, branch, 0);
    buffer_add(out, ", or else ");
    write_alternate_marks(out, branch, 1);
    buffer_add(out, ". A cell that sees a digit in both lists cannot have it.");
}

static void write_cases(Buffer *out, const Chain *chain) {
    const Proof *proof = chain->proof;
    CellSet cells = {{0}};
    Candidates digits = NO_CANDIDATES;
    for (size_t i = 0; i < proof->branch_count; i++) {
        cells_add(&cells, proof->branches[i].inferences->mark.cell);
        digits |= candidates_of(proof->branches[i].inferences->mark.digit);
    }
    if (chain->kind == PROOF_EVERY_PLACE) {
        buffer_format(out, "In %s, %d goes in ", names_unit(proof->unit).text,
                      candidates_first(digits));
        names_list_cells(out, cells, " or ");
    } else {
        buffer_format(out, "%s is %s%s", names_cell(cells_first(cells)).text,
                      names_digits(digits, " or ").text,
                      chain->kind == PROOF_BOTH_WAYS ? " or it is not" : "");
    }
    buffer_add_char(out, '.');
}

static void write_agreement(Buffer *out, const Chain *chain) {
    const Proof *proof = chain->proof;
    write_cases(out, chain);
    for (const Branch *branch = proof->branches; branch < proof->branches + proof->branch_count;
         branch++) {
        buffer_format(out, "\nCase %d. ", (int)(branch - proof->branches) + 1);
        write_branch(out, branch);
        if (last_of(branch)->reason == REASON_WEAK_LINK) {
            buffer_add(out, " Then ");
            write_with_source(out, branch, last_of(branch));
            buffer_add_char(out, '.');
        }
    }
    buffer_add(out, "\nIn every case ");
    write_claim(out, last_of(proof->branches));
    buffer_add_char(out, '.');
}

void chains_write_reason(Buffer *out, const Chain *chain) {
    if (chain->kind == PROOF_CONTRADICTION)
        write_contradiction(out, chain->proof->branches);
    else if (chain->kind == PROOF_CYCLE)
        write_cycle(out, chain->proof->branches);
    else
        write_agreement(out, chain);
}
