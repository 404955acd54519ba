#include "base/isa.h"

const char *isa_name(enum isa isa) {
    static const char *const names[ISA_COUNT] = {"portable", "avx2", "avx512"};
    return names[isa];
}

/* These features match the compiler flags of each set in CMakeLists.txt. */
bool isa_supported(enum isa isa) {
#ifdef __x86_64__
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    if (isa == ISA_AVX2)
        return avx2;
    if (isa == ISA_AVX512)
        return avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
#endif
    return isa == ISA_PORTABLE;
}

enum isa isa_best() {
    if (isa_supported(ISA_AVX512))
        return ISA_AVX512;
    return isa_supported(ISA_AVX2) ? ISA_AVX2 : ISA_PORTABLE;
}
