#include "theory/tally.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"

/* A count of this length takes a second or two, which is as long as a cancel should wait. */
static constexpr double MOST_DIGITS = 1e7;

/* Covers GMP's own scratch space for a product or a conversion to decimal. */
static constexpr double SCRATCH_BYTES_PER_DIGIT = 6;

sprague_status tally_expect(struct tally *tally, double digits, double numbers) {
    if (digits > MOST_DIGITS)
        return FAIL(tally->job, SPRAGUE_LIMIT,
                    "this count has about %.2g digits, and the limit is 10^7", digits);
    const double bytes_each = sizeof(mpz_t) + 32 + digits * M_LN10 / M_LN2 / 8;
    return memory_expect(tally->job, numbers * bytes_each + digits * SCRATCH_BYTES_PER_DIGIT);
}

static void reduce(const struct tally *tally, mpz_t number) {
    if (tally->modulus)
        mpz_fdiv_r_ui(number, number, tally->modulus);
}

sprague_status tally_multiply(struct tally *tally, mpz_t factor) {
    reduce(tally, factor);
    if (!tally->modulus) {
        long exponent = 0;
        const double mantissa = mpz_get_d_2exp(&exponent, factor);
        tally->digits += log10(mantissa) + (double)exponent * M_LN2 / M_LN10;
        TRY(tally_expect(tally, tally->digits, 2));
    }
    unsigned level = 0;
    for (; tally->factors >> level & 1; level++) {
        mpz_mul(factor, factor, tally->partial[level]);
        reduce(tally, factor);
    }
    mpz_swap(tally->partial[level], factor);
    return ++tally->factors % 4096 ? SPRAGUE_OK : job_poll(tally->job, -1);
}

sprague_status tally_multiply_word(struct tally *tally, uint64_t factor) {
    mpz_t number;
    mpz_init_set_ui(number, factor);
    const sprague_status status = tally_multiply(tally, number);
    mpz_clear(number);
    return status;
}

static sprague_status write_product(const struct tally *tally, int base, struct text *out) {
    mpz_t product;
    mpz_init_set_ui(product, 1);
    for (unsigned level = 0; level < COUNT_OF(tally->partial); level++)
        if (tally->factors >> level & 1)
            mpz_mul(product, product, tally->partial[level]);
    reduce(tally, product);
    const sprague_status status =
        RESERVE(tally->job, &out->chars, mpz_sizeinbase(product, base) + 2);
    if (status == SPRAGUE_OK)
        out->chars.count += strlen(mpz_get_str(out->chars.at + out->chars.count, base, product));
    mpz_clear(product);
    return status;
}

static sprague_status count_terms(struct tally *tally, const sprague_position *position) {
    for (size_t i = 0; i < position->terms.count; i++) {
        const struct term *term = &position->terms.at[i];
        if (!term->rules->game->count)
            return BAD_INPUT(tally->job, "positions are counted for chomp and nim, not for %.80s",
                             term->rules->name);
        FOR_EACH_PIECE (piece, term_pieces(term))
            TRY(term->rules->game->count(piece, tally));
    }
    return SPRAGUE_OK;
}

sprague_status tally_position(struct job *job, const sprague_position *position, uint64_t modulus,
                              int base, struct text *out) {
    struct tally tally = {.job = job, .modulus = modulus};
    for (size_t i = 0; i < COUNT_OF(tally.partial); i++)
        mpz_init(tally.partial[i]);
    sprague_status status = count_terms(&tally, position);
    if (status == SPRAGUE_OK)
        status = write_product(&tally, base, out);
    for (size_t i = 0; i < COUNT_OF(tally.partial); i++)
        mpz_clear(tally.partial[i]);
    return status;
}
