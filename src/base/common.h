// Constants and one-line helpers that every layer uses.
#ifndef BASE_COMMON_H
#define BASE_COMMON_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SCREEN_WIDTH = 960, SCREEN_HEIGHT = 540 };
enum { TICK_MS = 4, TICKS_PER_SECOND = 1000 / TICK_MS };

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#if defined(__MINGW32__)
#define PRINTF_LIKE(pattern, first) __attribute__((format(gnu_printf, pattern, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))
#else
#define PRINTF_LIKE(pattern, first)
#endif

typedef enum { LANGUAGE_RUSSIAN, LANGUAGE_ENGLISH, LANGUAGE_COUNT } language_t;

// A view of bytes that somebody else owns.
typedef struct {
    const uint8_t *data;
    size_t size;
} bytes_t;

typedef struct {
    int x, y, width, height;
} rect_t;

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int lowest, int highest)
{
    return min_int(max_int(value, lowest), highest);
}

static inline int count_bits(uint64_t bits)
{
    int count = 0;
    for (; bits; bits &= bits - 1) {
        count++;
    }
    return count;
}

static inline bool rect_contains(rect_t rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline bool rects_overlap(rect_t a, rect_t b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

// On every side. A negative margin shrinks it.
static inline rect_t rect_grown(rect_t rect, int margin)
{
    return (rect_t){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                    rect.height + 2 * margin};
}

static inline uint16_t read_le16(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static inline uint32_t read_le32(const uint8_t *bytes)
{
    return (uint32_t)read_le16(bytes) | (uint32_t)read_le16(bytes + 2) << 16;
}
#endif
