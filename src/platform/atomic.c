// Atomic counters, which depend on the compiler rather than on the system.
#include "platform/platform.h"

#ifdef _MSC_VER
#include <intrin.h>

int32_t platform_atomic_add(atomic_counter_t *counter, int32_t amount)
{
    return _InterlockedExchangeAdd((volatile long *)&counter->value, amount);
}

int32_t platform_atomic_load(const atomic_counter_t *counter)
{
    // On x86-64 a plain load is enough, because every store is a locked instruction.
    int32_t value = counter->value;
    _ReadWriteBarrier();
    return value;
}

void platform_atomic_store(atomic_counter_t *counter, int32_t value)
{
    _InterlockedExchange((volatile long *)&counter->value, value);
}
#else
int32_t platform_atomic_add(atomic_counter_t *counter, int32_t amount)
{
    return __atomic_fetch_add(&counter->value, amount, __ATOMIC_SEQ_CST);
}

int32_t platform_atomic_load(const atomic_counter_t *counter)
{
    return __atomic_load_n(&counter->value, __ATOMIC_SEQ_CST);
}

void platform_atomic_store(atomic_counter_t *counter, int32_t value)
{
    __atomic_store_n(&counter->value, value, __ATOMIC_SEQ_CST);
}
#endif
