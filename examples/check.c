/* The checker of proofs as a program of its own, with none of the solver in it:
 *
 *     cc -O2 -o check examples/check.c src/checker/checker.c
 *     ./check < bar.proof
 */
#include <stdlib.h>

#include "../src/checker/checker.h"

static void *allocate(void *data, uint64_t count, size_t size) {
    return count <= SIZE_MAX ? calloc((size_t)count, size) : nullptr;
}

static bool go_on(void *data, double fraction_done) {
    return true;
}

int main() {
    static struct proof_claim claim;
    if (!proof_holds(stdin, (struct proof_host){allocate, free, go_on, nullptr}, &claim)) {
        fprintf(stderr, "%s\n", *claim.flaw ? claim.flaw : "out of memory");
        return EXIT_FAILURE;
    }
    puts("The claim at the top of the file holds.");
    return EXIT_SUCCESS;
}
