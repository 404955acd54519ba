/* Mex and the nim product against their definitions. */
#include "support/support.h"

static void mex_is_the_least_missing_number(void **state) {
    for (unsigned trial = 0; trial < 1000; trial++) {
        uint64_t numbers[20];
        bool present[22] = {false};
        const unsigned count = random_between(0, 20);
        for (unsigned i = 0; i < count; i++) {
            numbers[i] = random_between(0, 9) ? random_between(0, count) : random_word();
            present[numbers[i] < 21 ? numbers[i] : 21] = true;
        }
        unsigned least = 0;
        while (present[least])
            least++;
        assert_int_equal(sprague_mex(numbers, count), least);
    }
}

/* a * b is the least number that is no a' * b + a * b' + a' * b'. */
static void small_products_follow_the_definition(void **state) {
    static uint8_t product[40][40];
    for (unsigned a = 0; a < 40; a++) {
        for (unsigned b = 0; b < 40; b++) {
            bool excluded[257] = {false};
            for (unsigned i = 0; i < a * b; i++)
                excluded[product[i / b][b] ^ product[a][i % b] ^ product[i / b][i % b]] = true;
            while (excluded[product[a][b]])
                product[a][b]++;
            assert_int_equal(sprague_nim_product(a, b), product[a][b]);
        }
    }
}

static void large_products_make_a_field(void **state) {
    for (unsigned trial = 0; trial < 1000; trial++) {
        const uint64_t a = random_word();
        const uint64_t b = random_word();
        const uint64_t c = random_word();
        assert_int_equal(sprague_nim_product(sprague_nim_product(a, b), c),
                         sprague_nim_product(sprague_nim_product(c, b), a));
        assert_int_equal(sprague_nim_product(a, sprague_nim_sum(b, c)),
                         sprague_nim_product(b, a) ^ sprague_nim_product(c, a));
    }
}

static void products_agree_with_the_published_ones(void **state) {
    if (!have_references())
        skip();
    struct reference table = reference_open("nim_products.tsv");
    for (; reference_next(&table); table.used++)
        assert_int_equal(
            sprague_nim_product(reference_number(&table, 0), reference_number(&table, 1)),
            reference_number(&table, 2));
    reference_close(&table);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mex_is_the_least_missing_number),
        cmocka_unit_test(small_products_follow_the_definition),
        cmocka_unit_test(large_products_make_a_field),
        cmocka_unit_test(products_agree_with_the_published_ones),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
