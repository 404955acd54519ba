/* What libFuzzer calls. FUZZ_TARGET names the target; scripts/fuzz runs it. */
#include <string.h>

#include "fuzz/scratch.h"
#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const char *data, size_t size);

static const struct target *target_named(const char *name) {
    size_t index = 0;
    while (name && target_at(index) && strcmp(target_at(index)->name, name) != 0)
        index++;
    REQUIRE(name && target_at(index));
    return target_at(index);
}

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    static const struct target *target;
    if (!target) {
        target = target_named(getenv("FUZZ_TARGET"));
        scratch_enter();
    }
    target_run(target, (struct span){data, data + size});
    return 0;
}
