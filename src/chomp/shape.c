#include "chomp/shape.h"

#include "base/numbers.h"

uint64_t shape_height(struct shape shape) {
    uint64_t height = 0;
    for (size_t i = 0; i < shape.runs; i++)
        height = add_capped(height, shape.run[i].rows);
    return height;
}

uint64_t shape_squares(struct shape shape) {
    uint64_t squares = 0;
    for (size_t i = 0; i < shape.runs; i++)
        squares = add_capped(squares, multiply_capped(shape.run[i].length, shape.run[i].rows));
    return squares;
}

uint64_t shape_row(struct shape shape, uint64_t row) {
    for (size_t i = 0; i < shape.runs; row -= shape.run[i++].rows)
        if (row <= shape.run[i].rows)
            return shape.run[i].length;
    return 0;
}

uint64_t shape_diagonal(struct shape shape) {
    uint64_t side = 0;
    uint64_t height = 0;
    for (size_t i = 0; i < shape.runs; i++) {
        height += shape.run[i].rows;
        side = max_u64(side, min_u64(height, shape.run[i].length));
    }
    return side;
}

void shape_lengths(struct shape shape, bool turned, uint32_t *lengths, uint32_t count) {
    uint32_t filled = 0;
    if (turned) {
        uint64_t height = shape_height(shape);
        for (size_t i = shape.runs; i-- > 0; height -= shape.run[i].rows)
            while (filled < shape.run[i].length)
                lengths[filled++] = (uint32_t)height;
    } else {
        for (size_t i = 0; i < shape.runs; i++)
            for (uint64_t row = 0; row < shape.run[i].rows; row++)
                lengths[filled++] = (uint32_t)shape.run[i].length;
    }
    while (filled < count)
        lengths[filled++] = 0;
}

sprague_status shape_begin(struct shape_builder *builder, struct job *job, word_array *words) {
    *builder = (struct shape_builder){.job = job, .words = words, .start = words->count};
    return PUSH(job, words, 0);
}

sprague_status shape_add(struct shape_builder *builder, uint64_t length, uint64_t rows) {
    word_array *words = builder->words;
    if (length == 0 || rows == 0)
        return SPRAGUE_OK;
    if (words->at[builder->start] > 0 && words->at[words->count - 2] == length) {
        words->at[words->count - 1] = add_capped(words->at[words->count - 1], rows);
        return SPRAGUE_OK;
    }
    words->at[builder->start] += 2;
    return words_append(builder->job, words, (const uint64_t[]){length, rows}, 2);
}

sprague_status shape_bite(struct job *job, struct shape shape, sprague_bite bite,
                          word_array *after) {
    struct shape_builder builder;
    TRY(shape_begin(&builder, job, after));
    uint64_t whole_rows = bite.row - 1;
    for (size_t i = 0; i < shape.runs; i++) {
        const struct run run = shape.run[i];
        const uint64_t spared = min_u64(run.rows, whole_rows);
        TRY(shape_add(&builder, run.length, spared));
        TRY(shape_add(&builder, min_u64(run.length, bite.column - 1), run.rows - spared));
        whole_rows -= spared;
    }
    return SPRAGUE_OK;
}

sprague_status shape_turn(struct job *job, struct shape shape, word_array *turned) {
    struct shape_builder builder;
    TRY(shape_begin(&builder, job, turned));
    uint64_t height = shape_height(shape);
    for (size_t i = shape.runs; i-- > 0; height -= shape.run[i].rows)
        TRY(shape_add(&builder, height,
                      shape.run[i].length - (i + 1 < shape.runs ? shape.run[i + 1].length : 0)));
    return SPRAGUE_OK;
}
