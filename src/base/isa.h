/* The instruction sets that vector kernels are compiled for, and the choice among them. */
#ifndef SPRAGUE_BASE_ISA_H
#define SPRAGUE_BASE_ISA_H

enum isa { ISA_PORTABLE, ISA_AVX2, ISA_AVX512, ISA_COUNT };

const char *isa_name(enum isa isa);
bool isa_supported(enum isa isa);
enum isa isa_best();

/* The build compiles a kernel's file once for each set, with KERNEL_ISA set to the set's name.
 * The file defines KERNEL(name), and KERNEL_FOR(isa, name) points to the right one. */
#define KERNEL_JOIN(name, isa) name##_##isa
#define KERNEL_NAME(name, isa) KERNEL_JOIN(name, isa)
#define KERNEL(name) KERNEL_NAME(name, KERNEL_ISA)
#define DECLARE_KERNEL(type, name) type name##_portable, name##_avx2, name##_avx512

#ifdef __x86_64__
#define KERNEL_FOR(isa, name) \
    ((isa) == ISA_AVX512 ? &name##_avx512 : (isa) == ISA_AVX2 ? &name##_avx2 : &name##_portable)
#else
#define KERNEL_FOR(isa, name) ((void)(isa), &name##_portable)
#endif

#endif
