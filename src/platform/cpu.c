// Whether the AVX2 kernels may run: the build, the processor and the system must all allow it.
#include "platform/platform.h"

#if defined(KAZIK_NO_AVX2)
bool platform_has_avx2(void)
{
    return false;
}
#elif defined(_MSC_VER)
#include <intrin.h>

bool platform_has_avx2(void)
{
    enum { EAX, EBX, ECX, EDX, REGISTER_COUNT };
    enum { EXTENDED_LEAF = 7, AVX2 = 1 << 5, OSXSAVE = 1 << 27, SAVES_XMM_AND_YMM = 6 };
    int leaves[REGISTER_COUNT];
    int basic[REGISTER_COUNT];
    int extended[REGISTER_COUNT];
    __cpuid(leaves, 0);
    __cpuid(basic, 1);
    __cpuidex(extended, EXTENDED_LEAF, 0);
    return leaves[EAX] >= EXTENDED_LEAF && (extended[EBX] & AVX2) && (basic[ECX] & OSXSAVE) &&
           (_xgetbv(0) & SAVES_XMM_AND_YMM) == SAVES_XMM_AND_YMM;
}
#else
bool platform_has_avx2(void)
{
    return __builtin_cpu_supports("avx2");
}
#endif
