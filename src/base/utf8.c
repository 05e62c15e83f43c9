// Decodes, encodes and compares UTF-8.
#include "base/utf8.h"

#include <string.h>

enum { LAST_CHARACTER = 0x10ffff, FIRST_SURROGATE = 0xd800, LAST_SURROGATE = 0xdfff };

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xc0) == 0x80;
}

// Returns the character's size, or 0 if it is malformed, overlong or a surrogate.
static int decode(const char *text, uint32_t *character)
{
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t lead = (uint8_t)text[0];
    *character = lead;
    if (lead < 0x80) {
        return 1;
    }
    if (lead < 0xc0 || lead >= 0xf8) {
        return 0;
    }
    int size = 2 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t value = lead & (0x7fU >> size);
    for (int index = 1; index < size; index++) {
        if (!is_continuation(text[index])) {
            return 0;
        }
        value = value << 6 | ((uint8_t)text[index] & 0x3fU);
    }
    *character = value;
    bool is_surrogate = value >= FIRST_SURROGATE && value <= LAST_SURROGATE;
    return value >= SMALLEST[size] && value <= LAST_CHARACTER && !is_surrogate ? size : 0;
}

uint32_t utf8_next(const char **text)
{
    if (**text == '\0') {
        return 0;
    }
    uint32_t character = 0;
    int size = decode(*text, &character);
    *text += max_int(size, 1);
    return size ? character : UTF8_REPLACEMENT;
}

int utf8_encode(uint32_t character, char bytes[UTF8_LONGEST])
{
    static const uint8_t LEADS[] = {0, 0x00, 0xc0, 0xe0, 0xf0};
    if (character > LAST_CHARACTER ||
        (character >= FIRST_SURROGATE && character <= LAST_SURROGATE)) {
        character = UTF8_REPLACEMENT;
    }
    int size = 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int index = size - 1; index > 0; index--) {
        bytes[index] = (char)(0x80 | (character & 0x3f));
        character >>= 6;
    }
    bytes[0] = (char)(LEADS[size] | character);
    return size;
}

size_t utf8_valid_size(const char *text)
{
    size_t valid = 0;
    while (text[valid]) {
        uint32_t character = 0;
        int size = decode(text + valid, &character);
        if (size == 0) {
            break;
        }
        valid += size;
    }
    return valid;
}

int utf8_length(const char *text)
{
    int length = 0;
    while (utf8_next(&text)) {
        length++;
    }
    return length;
}

void utf8_copy(char *target, size_t capacity, const char *text)
{
    size_t size = strlen(text);
    if (size >= capacity) {
        size = capacity - 1;
        while (size > 0 && is_continuation(text[size])) {
            size--;
        }
    }
    memmove(target, text, size);
    target[size] = '\0';
}

void utf8_append(char *target, size_t capacity, const char *text)
{
    size_t used = strlen(target);
    utf8_copy(target + used, capacity - used, text);
}

static uint32_t lower_case(uint32_t character)
{
    bool is_latin = (character >= 'A' && character <= 'Z') ||
                    (character >= 0xc0 && character <= 0xde && character != 0xd7);
    if (is_latin || (character >= 0x410 && character <= 0x42f)) {
        return character + 0x20;
    }
    if (character >= 0x400 && character <= 0x40f) { // Ё and its neighbours.
        return character + 0x50;
    }
    return character;
}

bool utf8_equal_ignoring_case(const char *a, const char *b)
{
    while (*a && *b) {
        if (lower_case(utf8_next(&a)) != lower_case(utf8_next(&b))) {
            return false;
        }
    }
    return *a == *b;
}
