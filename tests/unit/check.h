// The unit tests' harness. Each test file is one program: its `main` calls RUN for every test and
// returns check_finish().
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { CHECK_MOST_REPORTS = 20 }; // A failing property test would otherwise print for pages.

static int check_failures;

static inline bool check_report(bool passed, const char *file, int line, const char *what)
{
    if (!passed && check_failures++ < CHECK_MOST_REPORTS) {
        printf("%s:%d: failed: %s\n", file, line, what);
    }
    return passed;
}

static inline bool check_equal(int64_t actual, int64_t expected, const char *file, int line,
                               const char *what)
{
    bool passed = check_report(actual == expected, file, line, what);
    if (!passed && check_failures <= CHECK_MOST_REPORTS) {
        printf("    got %" PRId64 ", expected %" PRId64 "\n", actual, expected);
    }
    return passed;
}

static inline bool check_text(bool passed, const char *actual, const char *file, int line,
                              const char *what)
{
    if (!check_report(passed, file, line, what) && check_failures <= CHECK_MOST_REPORTS) {
        printf("    got \"%s\"\n", actual);
    }
    return passed;
}

static inline void check_run(void (*test)(void), const char *name)
{
    int before = check_failures;
    test();
    printf("%s %s\n", check_failures == before ? "ok    " : "FAILED", name);
}

static inline int check_finish(void)
{
    return check_failures != 0;
}

// Each gives its verdict, so a test can stop before using a value that failed.
#define CHECK(condition) check_report((condition), __FILE__, __LINE__, #condition)
#define CHECK_EQ(actual, expected)                                                                 \
    check_equal((int64_t)(actual), (int64_t)(expected), __FILE__, __LINE__,                        \
                #actual " == " #expected)
#define CHECK_TEXT(actual, expected)                                                               \
    check_text(strcmp(actual, expected) == 0, actual, __FILE__, __LINE__, #actual " is " #expected)
#define CHECK_CONTAINS(actual, part)                                                               \
    check_text(strstr(actual, part) != NULL, actual, __FILE__, __LINE__, #actual " holds " #part)
#define RUN(test) check_run(test, #test)
#endif
