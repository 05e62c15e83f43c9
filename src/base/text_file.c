// Decodes a text file once, then cuts it up in place.
#include "base/text_file.h"

#include "base/utf8.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff, DOS_END_OF_FILE = 0x1a, NOT_TEXT = 0 };
enum { HIGH_SURROGATES = 0xd800, LOW_SURROGATES = 0xdc00, SURROGATE_COUNT = 0x400 };

#define NO_BREAK_SPACE "\xc2\xa0"

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } encoding_t;

typedef struct {
    bytes_t contents;
    size_t position;
    encoding_t encoding;
} decoder_t;

// Without a BOM, UTF-16 shows by the zero halves of its ASCII, all on the same side. A run of
// zeroes left by a bad disk falls on both sides alike.
static encoding_t detect_encoding(bytes_t contents)
{
    uint16_t first = contents.size >= 2 ? read_le16(contents.data) : 0;
    if (first == BYTE_ORDER_MARK || first == 0xfffe) {
        return first == BYTE_ORDER_MARK ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
    }
    size_t zeroes[2] = {0, 0};
    for (size_t index = 0; index < contents.size; index++) {
        zeroes[index % 2] += contents.data[index] == 0;
    }
    size_t margin = contents.size / 32;
    if (zeroes[1] > zeroes[0] + margin) {
        return ENCODING_UTF16_LITTLE;
    }
    return zeroes[0] > zeroes[1] + margin ? ENCODING_UTF16_BIG : ENCODING_UTF8;
}

static uint32_t decode_utf8(decoder_t *decoder)
{
    char window[UTF8_LONGEST + 1] = {0};
    size_t left = decoder->contents.size - decoder->position;
    memcpy(window, decoder->contents.data + decoder->position,
           left < UTF8_LONGEST ? left : UTF8_LONGEST);
    if (utf8_valid_size(window) == 0) {
        decoder->position++;
        return NOT_TEXT;
    }
    const char *next = window;
    uint32_t character = utf8_next(&next);
    decoder->position += next - window;
    return character;
}

static uint32_t peek_utf16_unit(const decoder_t *decoder)
{
    if (decoder->position + 2 > decoder->contents.size) {
        return NOT_TEXT;
    }
    const uint8_t *bytes = decoder->contents.data + decoder->position;
    return decoder->encoding == ENCODING_UTF16_BIG ? bytes[0] << 8 | bytes[1] : read_le16(bytes);
}

static uint32_t decode_utf16(decoder_t *decoder)
{
    uint32_t unit = peek_utf16_unit(decoder);
    decoder->position += 2;
    uint32_t high = unit - HIGH_SURROGATES;
    if (high >= 2 * SURROGATE_COUNT) {
        return unit;
    }
    uint32_t low = peek_utf16_unit(decoder) - LOW_SURROGATES;
    if (high >= SURROGATE_COUNT || low >= SURROGATE_COUNT) {
        return NOT_TEXT;
    }
    decoder->position += 2;
    return 0x10000 + high * SURROGATE_COUNT + low;
}

bool text_file_open(text_file_t *file, bytes_t contents, arena_t *arena, problem_t *problem)
{
    decoder_t decoder = {contents, 0, detect_encoding(contents)};
    // A byte grows at most into the three of U+FFFD.
    char *end = arena_allocate(arena, 3 * contents.size + 1);
    *file = (text_file_t){.rest = end};
    bool is_text = true;
    bool after_return = false;
    for (int line = 1; decoder.position < contents.size;) {
        uint32_t character =
            decoder.encoding == ENCODING_UTF8 ? decode_utf8(&decoder) : decode_utf16(&decoder);
        bool is_second_half = after_return && character == '\n';
        after_return = character == '\r';
        if (is_second_half || character == BYTE_ORDER_MARK || character == DOS_END_OF_FILE) {
            continue;
        }
        if (character == NOT_TEXT && is_text) {
            is_text = problem_set_at(problem, line,
                                     "this is not UTF-8 or UTF-16 text; save the file as UTF-8");
        }
        if (character == '\r' || character == '\n') {
            *end++ = '\n';
            line++;
        } else {
            end += utf8_encode(character == NOT_TEXT ? UTF8_REPLACEMENT : character, end);
        }
    }
    return is_text;
}

// The size of the blank that the text starts with. Text pasted from a page brings no-break ones.
static size_t blank_size(const char *text)
{
    if (*text == ' ' || *text == '\t') {
        return 1;
    }
    return strncmp(text, NO_BREAK_SPACE, 2) == 0 ? 2 : 0;
}

static char *skip_blanks(char *text)
{
    while (blank_size(text)) {
        text += blank_size(text);
    }
    return text;
}

static char *trim(char *text)
{
    text = skip_blanks(text);
    char *end = text;
    for (char *next = text; *next; next = skip_blanks(end)) {
        end = next + 1;
    }
    *end = '\0';
    return text;
}

char *text_file_next_line(text_file_t *file)
{
    while (*file->rest) {
        char *line = file->rest;
        file->rest += strcspn(line, "\n");
        if (*file->rest) {
            *file->rest++ = '\0';
        }
        file->line++;
        line = trim(line);
        if (*line && *line != '#') {
            return line;
        }
    }
    return NULL;
}

char *text_strip_comment(char *line)
{
    line[strcspn(line, "#")] = '\0';
    return trim(line);
}

char *text_next_word(char **line)
{
    char *word = skip_blanks(*line);
    char *end = word;
    while (*end && !blank_size(end)) {
        end++;
    }
    *line = skip_blanks(end);
    *end = '\0';
    return *word ? word : NULL;
}

bool text_split_pair(char *line, char **key, char **value)
{
    char *equals = strchr(line, '=');
    if (!equals) {
        return false;
    }
    *equals = '\0';
    *key = trim(line);
    *value = trim(equals + 1);
    return **key != '\0';
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static int read_sign(const char **text)
{
    char first = **text;
    *text += first == '-' || first == '+';
    return first == '-' ? -1 : 1;
}

// False without a digit, or beyond the limit.
static bool read_digits(const char **text, int64_t limit, int64_t *value)
{
    const char *start = *text;
    for (*value = 0; is_digit(**text); ++*text) {
        int digit = **text - '0';
        if (*value > (limit - digit) / 10) {
            return false;
        }
        *value = *value * 10 + digit;
    }
    return *text != start;
}

bool text_to_integer(const char *word, int64_t *value)
{
    int sign = read_sign(&word);
    int64_t size = 0;
    if (!read_digits(&word, INT64_MAX, &size) || *word) {
        return false;
    }
    *value = sign * size;
    return true;
}

bool text_to_thousandths(const char *word, int64_t *value)
{
    int sign = read_sign(&word);
    int64_t whole = 0;
    bool starts_with_point = word[0] == '.' && is_digit(word[1]);
    if (!starts_with_point && !read_digits(&word, INT64_MAX / 1000 - 1, &whole)) {
        return false;
    }
    int ten_thousandths = 0;
    if (*word == '.') {
        for (int weight = 1000; is_digit(*++word); weight /= 10) {
            ten_thousandths += (*word - '0') * weight;
        }
    }
    if (*word) {
        return false;
    }
    *value = sign * (whole * 1000 + (ten_thousandths + 5) / 10);
    return true;
}
