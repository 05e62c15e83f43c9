// The one reader of text files: turns bytes into UTF-8 lines, and lines into words and numbers.
#ifndef BASE_TEXT_FILE_H
#define BASE_TEXT_FILE_H
#include "base/arena.h"
#include "base/problem.h"

typedef struct {
    char *rest;
    int line; // The number of the line given last, counted from 1.
} text_file_t;

// Takes UTF-8 and UTF-16 in either byte order, with or without a BOM, with any line endings. The
// text is copied into the arena, where the lines and words cut from it stay valid. After a
// failure the file can still be read, with U+FFFD for whatever was not text.
bool text_file_open(text_file_t *file, bytes_t contents, arena_t *arena, problem_t *problem);
// The next line, trimmed, passing over blank lines and those that start with `#`. NULL at the end.
char *text_file_next_line(text_file_t *file);

// Ends the line at its first `#` and trims it, for formats that allow a comment after the content.
char *text_strip_comment(char *line);
// Cuts the first word off a line, which then starts at the next word. NULL when none is left.
char *text_next_word(char **line);
// Cuts `key = value` in two and trims both. False without `=` or without a key.
bool text_split_pair(char *line, char **key, char **value);

// The whole word must be the number, with an optional sign.
bool text_to_integer(const char *word, int64_t *value);
// "-7.5" gives -7500. Digits beyond the third decimal are rounded.
bool text_to_thousandths(const char *word, int64_t *value);
#endif
