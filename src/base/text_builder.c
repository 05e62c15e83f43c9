// Appends formatted text.
#include "base/text_builder.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

text_builder_t text_builder_over(char *buffer, size_t capacity)
{
    buffer[0] = '\0';
    return (text_builder_t){buffer, capacity, 0};
}

bool text_builder_add(text_builder_t *builder, const char *pattern, ...)
{
    char *end = builder->text + builder->size;
    size_t room = builder->capacity - builder->size;
    va_list arguments;
    va_start(arguments, pattern);
    int wanted = vsnprintf(end, room, pattern, arguments);
    va_end(arguments);
    if (wanted >= 0 && (size_t)wanted < room) {
        builder->size += wanted;
        return true;
    }
    end[room - 1] = '\0';
    builder->size += utf8_valid_size(end);
    builder->text[builder->size] = '\0';
    return false;
}

bytes_t text_builder_bytes(const text_builder_t *builder)
{
    return (bytes_t){(const uint8_t *)builder->text, builder->size};
}
