#include "chomp/speller.h"

#include <string.h>

#include "base/numbers.h"
#include "chomp/notation.h"

static unsigned count_digits(uint64_t number) {
    unsigned digits = 1;
    for (; number >= 10; number /= 10)
        digits++;
    return digits;
}

/* Writes a number and a slash that end here, and gives their start. */
static char *write_before(char *end, uint32_t number) {
    *--end = '/';
    do
        *--end = (char)('0' + number % 10);
    while (number /= 10);
    return end;
}

static void make_stamps(struct speller *speller) {
    for (uint32_t height = 1; height <= STAMPS; height++) {
        struct stamp *stamp = &speller->stamp[height - 1];
        stamp->width = count_digits(height) + 1;
        for (char *end = stamp->chars + STAMP_SIZE; end >= stamp->chars + stamp->width;)
            end = write_before(end, height);
    }
}

sprague_status speller_init(struct job *job, struct speller *speller, uint32_t rows, uint64_t width,
                            bool turned) {
    const uint64_t numbers = turned ? width : rows;
    const bool has_long_runs = numbers > LONGEST_SPELLED_RUN;
    const uint64_t size =
        has_long_runs ? 0 : STAMP_SIZE + numbers * (count_digits(turned ? rows : width) + 1);
    *speller = (struct speller){.lengths = allocate(job, rows, sizeof *speller->lengths),
                                .turned = turned,
                                .chars = allocate(job, size, 1),
                                .edge = allocate(job, (uint64_t)rows + 1, sizeof *speller->edge),
                                .has_long_runs = has_long_runs,
                                .text.job = job};
    if (!speller->lengths || !speller->chars || !speller->edge)
        return job_failure(job);
    speller->edge[0] = speller->chars + (turned ? size : 0);
    make_stamps(speller);
    return SPRAGUE_OK;
}

void speller_free(struct speller *speller) {
    release(speller->lengths);
    release(speller->chars);
    release(speller->edge);
    release(speller->piece.at);
    text_free(&speller->text);
}

static const char *spell_rows(struct speller *speller, uint32_t row) {
    char *end = speller->edge[row];
    if (row > 0)
        end[-1] = '/';
    for (; row < speller->height; row++) {
        end += count_digits(speller->lengths[row]) + 1;
        write_before(end, speller->lengths[row]);
        speller->edge[row + 1] = end;
    }
    end[-1] = '\0';
    return speller->chars;
}

/* A loop that runs a random few times is mostly mispredicted, so a few columns take one stamp. */
static char *write_columns_before(const struct speller *speller, char *end, uint32_t height,
                                  uint64_t count) {
    if (height <= STAMPS && count * speller->stamp[height - 1].width <= STAMP_SIZE) {
        memcpy(end - STAMP_SIZE, speller->stamp[height - 1].chars, STAMP_SIZE);
        return end - count * speller->stamp[height - 1].width;
    }
    for (; count > 0; count--)
        end = write_before(end, height);
    return end;
}

/* Each row is the top of the columns that it has beyond the next one. */
static const char *spell_columns(struct speller *speller, uint32_t changed_row) {
    uint32_t row = changed_row - (changed_row > 0);
    char *start = speller->edge[row];
    for (; row < speller->height; row++) {
        const uint32_t above = row + 1 < speller->height ? speller->lengths[row + 1] : 0;
        start = write_columns_before(speller, start, row + 1, speller->lengths[row] - above);
        speller->edge[row + 1] = start;
    }
    speller->edge[0][-1] = '\0';
    return start;
}

static sprague_status spell_as_shape(struct speller *speller, const char **text) {
    const uint32_t *lengths = speller->lengths;
    struct shape_builder builder;
    speller->piece.count = 0;
    TRY(shape_begin(&builder, speller->text.job, &speller->piece));
    for (uint32_t i = 0; i < speller->height; i++) {
        const uint32_t down = speller->height - 1 - i;
        if (speller->turned)
            TRY(shape_add(&builder, down + 1, lengths[down] - (i ? lengths[down + 1] : 0)));
        else
            TRY(shape_add(&builder, lengths[i], 1));
    }
    text_clear(&speller->text);
    shape_print(shape_of(speller->piece.at), &speller->text);
    return text_finish(&speller->text, text);
}

sprague_status speller_spell(struct speller *speller, uint32_t changed_row, const char **text) {
    if (speller->has_long_runs)
        return spell_as_shape(speller, text);
    *text = (speller->turned ? spell_columns : spell_rows)(speller, changed_row);
    const bool is_bar = speller->lengths[0] == speller->lengths[speller->height - 1];
    return is_bar ? spell_as_shape(speller, text) : SPRAGUE_OK;
}
