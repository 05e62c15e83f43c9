// Builds up text in a caller's buffer.
#ifndef BASE_TEXT_BUILDER_H
#define BASE_TEXT_BUILDER_H
#include "base/common.h"

typedef struct {
    char *text;
    size_t capacity;
    size_t size;
} text_builder_t;

text_builder_t text_builder_over(char *buffer, size_t capacity);
// What does not fit is left off, at a character's boundary, and the result is then false.
bool text_builder_add(text_builder_t *builder, const char *pattern, ...) PRINTF_LIKE(2, 3);
bytes_t text_builder_bytes(const text_builder_t *builder);
#endif
