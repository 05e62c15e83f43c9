// Output, clocks and facts about the machine, on POSIX.
#include "platform/crash.h"
#include "platform/platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

void platform_print(const char *text)
{
    fputs(text, stdout);
    fflush(stdout);
}

void platform_print_error(const char *text)
{
    fputs(text, stderr);
    fflush(stderr);
}

void platform_exit_at_once(int code)
{
    _exit(code);
}

int64_t platform_time_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int platform_minute_of_day(void)
{
    time_t now = time(NULL);
    struct tm local;
    return localtime_r(&now, &local) ? local.tm_hour * 60 + local.tm_min : 0;
}

date_t platform_date(void)
{
    time_t now = time(NULL);
    struct tm local = {.tm_mday = 1};
    localtime_r(&now, &local);
    return (date_t){local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

uint64_t platform_entropy(void)
{
    uint64_t value;
    return getentropy(&value, sizeof value) == 0 ? value : (uint64_t)platform_time_us();
}

language_t platform_language(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale) {
            return strncmp(locale, "ru", 2) == 0 ? LANGUAGE_RUSSIAN : LANGUAGE_ENGLISH;
        }
    }
    return LANGUAGE_ENGLISH;
}

void platform_discard_memory(void *start, size_t size)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t skipped = page - (uintptr_t)start % page;
    if (size > skipped) {
        madvise((uint8_t *)start + skipped, (size - skipped) / page * page, MADV_DONTNEED);
    }
}

int platform_core_count(void)
{
    return max_int(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
}

void platform_report_crashes(const crash_plan_t *plan)
{
    (void)plan;
}
