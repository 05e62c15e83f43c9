// Clocks and facts about the machine, on Windows.
#include "platform/win32/system.h"

#include <ntsecapi.h>

void platform_exit_at_once(int code)
{
    TerminateProcess(GetCurrentProcess(), (UINT)code);
}

// Whole seconds first: multiplying the count itself would overflow after ten days of uptime.
int64_t microseconds_from_counter(int64_t counts)
{
    LARGE_INTEGER frequency;
    QueryPerformanceFrequency(&frequency);
    return counts / frequency.QuadPart * US_PER_SECOND +
           counts % frequency.QuadPart * US_PER_SECOND / frequency.QuadPart;
}

int64_t platform_time_us(void)
{
    LARGE_INTEGER now;
    QueryPerformanceCounter(&now);
    return microseconds_from_counter(now.QuadPart);
}

int platform_minute_of_day(void)
{
    SYSTEMTIME now;
    GetLocalTime(&now);
    return now.wHour * 60 + now.wMinute;
}

date_t platform_date(void)
{
    SYSTEMTIME now;
    GetLocalTime(&now);
    return (date_t){now.wYear, now.wMonth, now.wDay};
}

uint64_t platform_entropy(void)
{
    uint64_t value = 0;
    return RtlGenRandom(&value, sizeof value) ? value : (uint64_t)platform_time_us();
}

language_t platform_language(void)
{
    bool is_russian = PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_RUSSIAN;
    return is_russian ? LANGUAGE_RUSSIAN : LANGUAGE_ENGLISH;
}

void platform_discard_memory(void *start, size_t size)
{
    enum { PAGE = 64 << 10 }; // A multiple of the real one on every processor.
    size_t skipped = PAGE - (uintptr_t)start % PAGE;
    if (size >= skipped + PAGE) {
        void *first = (uint8_t *)start + skipped;
        size = (size - skipped) / PAGE * PAGE;
        VirtualAlloc(first, size, MEM_RESET, PAGE_READWRITE);
        VirtualUnlock(first, size); // On pages that are not locked, it trims the working set.
    }
}

int platform_core_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return max_int(1, (int)system.dwNumberOfProcessors);
}
