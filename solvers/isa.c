/* Which vector paths this processor can run. */
#include <pivot/solver.h>

#include <string.h>

static const char *const names[] = {
    [PIVOT_ISA_BEST] = "best",     [PIVOT_ISA_SCALAR] = "scalar", [PIVOT_ISA_AVX2] = "avx2",
    [PIVOT_ISA_AVX512] = "avx512", [PIVOT_ISA_NEON] = "neon",
};
enum { ISA_END = sizeof names / sizeof *names };

const char *pivot_isa_name(pivot_isa isa)
{
    return (unsigned)isa < ISA_END ? names[isa] : NULL;
}

bool pivot_isa_supported(pivot_isa isa)
{
    switch (isa) {
    case PIVOT_ISA_BEST:
    case PIVOT_ISA_SCALAR:
        return true;
#if defined(__x86_64__)
    case PIVOT_ISA_AVX2:
#ifdef PIVOT_X86_LZCNT
        if (!__builtin_cpu_supports("lzcnt"))
            return false;
#endif
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
               __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    case PIVOT_ISA_AVX512:
        return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
               pivot_isa_supported(PIVOT_ISA_AVX2);
#elif defined(__aarch64__)
    case PIVOT_ISA_NEON: /* every AArch64 processor that Linux programs run on has it */
        return true;
#endif
    default:
        return false;
    }
}

pivot_isa pivot_isa_best(void)
{
    pivot_isa isa = ISA_END - 1;
    while (!pivot_isa_supported(isa))
        isa--;
    return isa;
}

static const char *path_name_at(size_t index)
{
    return pivot_isa_name((pivot_isa)(PIVOT_ISA_SCALAR + index));
}

bool pivot_isa_parse(const char *name, pivot_isa *isa, pivot_error *error)
{
    *isa = pivot_isa_best();
    if (!name || !*name)
        return true;
    for (pivot_isa named = PIVOT_ISA_SCALAR; pivot_isa_name(named); named++) {
        if (strcmp(name, names[named]) != 0)
            continue;
        if (!pivot_isa_supported(named))
            return pivot_fail(error, "this processor has no %s path; its widest is %s", name,
                              names[*isa]);
        *isa = named;
        return true;
    }
    pivot_fail(error, "'%s' is not a vector path: use scalar, avx2, avx512 or neon", name);
    return pivot_suggest(error, name, path_name_at);
}
