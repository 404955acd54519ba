/* A bar's count is a binomial. Any other shape is counted from the top down, keeping for each cap
 * the number of tails under it. The top and the bottom run take binomials, so only the rows between
 * them cost an addition a square, and a hook of any size costs next to nothing. */
#include "chomp/count.h"

#include <math.h>

#include "chomp/budget.h"
#include "theory/tally.h"

/* In additions of one digit; this many take about a minute. */
static constexpr double MOST_WORK = 2e12;

static void count_bar(mpz_t count, struct run bar) {
    mpz_bin_uiui(count, bar.length + bar.rows, min_u64(bar.length, bar.rows));
}

/* No fewer than the count has: a shape has no more positions than its runs have, taken apart. */
static double most_digits(struct shape shape) {
    double digits = 0;
    for (size_t i = 0; i < shape.runs; i++)
        digits += bar_digits(shape.run[i].rows, shape.run[i].length);
    return fmin(digits, bar_digits(shape_height(shape), shape_width(shape)));
}

static double work_for(struct shape shape, const struct tally *tally) {
    const double digits = most_digits(shape) + 200; /* with the cost of a call */
    const double between = (double)shape_squares((struct shape){shape.run + 1, shape.runs - 2});
    /* The bottom run takes a long multiplication for each cap. */
    const double per_cap = digits * fmin(digits / 20, 300);
    return between * (tally->modulus ? 400 : digits) + (double)shape.run[1].length * per_cap;
}

static sprague_status poll_at(const struct tally *tally, uint64_t cap) {
    return cap % 256 ? SPRAGUE_OK : job_poll(tally->job, -1);
}

static sprague_status count_top_run(struct tally *tally, struct run top, mpz_t *tails) {
    mpz_set_ui(tails[0], 1);
    for (uint64_t cap = 1; cap <= top.length; cap++) {
        TRY(poll_at(tally, cap));
        mpz_mul_ui(tails[cap], tails[cap - 1], top.rows + cap);
        mpz_divexact_ui(tails[cap], tails[cap], cap);
    }
    return SPRAGUE_OK;
}

static sprague_status count_run_between(struct tally *tally, struct run run, uint64_t length_above,
                                        mpz_t *tails) {
    for (uint64_t cap = length_above + 1; cap <= run.length; cap++)
        mpz_set(tails[cap], tails[length_above]);
    for (uint64_t row = 0; row < run.rows; row++) {
        for (uint64_t cap = 1; cap <= run.length; cap++) {
            TRY(poll_at(tally, row + cap));
            mpz_add(tails[cap], tails[cap], tails[cap - 1]);
            if (tally->modulus)
                mpz_fdiv_r_ui(tails[cap], tails[cap], tally->modulus);
        }
    }
    return SPRAGUE_OK;
}

/* Under a row of length x, the bottom run is a bar that is x shorter. */
static sprague_status count_bottom_run(struct tally *tally, struct run bottom,
                                       uint64_t length_above, mpz_t *tails, mpz_t count) {
    mpz_t bar;
    mpz_init(bar);
    count_bar(bar, (struct run){.length = bottom.length - length_above, .rows = bottom.rows});
    sprague_status status = SPRAGUE_OK;
    for (uint64_t x = length_above; x > 0 && status == SPRAGUE_OK; x--) {
        mpz_sub(tails[x], tails[x], tails[x - 1]);
        mpz_addmul(count, tails[x], bar);
        mpz_mul_ui(bar, bar, bottom.length - x + 1 + bottom.rows);
        mpz_divexact_ui(bar, bar, bottom.length - x + 1);
        status = job_poll(tally->job, -1);
    }
    mpz_add(count, count, bar);
    mpz_clear(bar);
    return status;
}

static sprague_status count_runs(struct tally *tally, struct shape shape, mpz_t *tails,
                                 mpz_t count) {
    TRY(count_top_run(tally, shape.run[shape.runs - 1], tails));
    for (size_t i = shape.runs - 2; i > 0; i--)
        TRY(count_run_between(tally, shape.run[i], shape.run[i + 1].length, tails));
    return count_bottom_run(tally, shape.run[0], shape.run[1].length, tails, count);
}

static sprague_status count_shape(struct tally *tally, struct shape shape, mpz_t count) {
    if (work_for(shape, tally) > MOST_WORK)
        return FAIL(tally->job, SPRAGUE_LIMIT,
                    "counting this shape needs about %.1g digit additions, and the limit is %.1g",
                    work_for(shape, tally), MOST_WORK);
    const uint64_t caps = shape.run[1].length + 1;
    TRY(tally_expect(tally, most_digits(shape), (double)caps + 2));
    mpz_t *tails = allocate(tally->job, caps, sizeof *tails);
    if (!tails)
        return job_failure(tally->job);
    for (uint64_t cap = 0; cap < caps; cap++)
        mpz_init(tails[cap]);
    const sprague_status status = count_runs(tally, shape, tails, count);
    for (uint64_t cap = 0; cap < caps; cap++)
        mpz_clear(tails[cap]);
    release(tails);
    return status;
}

static sprague_status count_either_way(struct tally *tally, struct shape shape, mpz_t count) {
    if (shape.runs == 1) {
        TRY(tally_expect(tally, most_digits(shape), 1));
        count_bar(count, shape.run[0]);
        return SPRAGUE_OK;
    }
    word_array turned = {};
    sprague_status status = shape_turn(tally->job, shape, &turned);
    if (status == SPRAGUE_OK) {
        const struct shape other = shape_of(turned.at);
        status = count_shape(tally, work_for(other, tally) < work_for(shape, tally) ? other : shape,
                             count);
    }
    release(turned.at);
    return status;
}

sprague_status chomp_count(const uint64_t *piece, struct tally *tally) {
    mpz_t count;
    mpz_init(count);
    sprague_status status = count_either_way(tally, shape_of(piece), count);
    if (status == SPRAGUE_OK)
        status = tally_multiply(tally, count);
    mpz_clear(count);
    return status;
}
