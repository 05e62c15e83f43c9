// UTF-8, the encoding of all text inside the program.
#ifndef BASE_UTF8_H
#define BASE_UTF8_H
#include "base/common.h"

enum { UTF8_LONGEST = 4 }; // Bytes in a character.
enum { UTF8_NO_BREAK_SPACE = 0xa0, UTF8_REPLACEMENT = 0xfffd };

// Reads one character and steps over it. Gives 0 at the end, where it stays, and UTF8_REPLACEMENT
// for a byte that starts no valid character.
uint32_t utf8_next(const char **text);
// Writes one character without a terminator and returns its size.
int utf8_encode(uint32_t character, char bytes[UTF8_LONGEST]);
// The size of the longest valid beginning: all of the text if it is valid.
size_t utf8_valid_size(const char *text);
int utf8_length(const char *text); // In characters.

// Both cut between characters when there is no room, and always terminate.
void utf8_copy(char *target, size_t capacity, const char *text);
void utf8_append(char *target, size_t capacity, const char *text);

// Knows the letter cases of Latin-1 and Cyrillic.
bool utf8_equal_ignoring_case(const char *a, const char *b);
#endif
