// Chooses what someone says next. A line is the string `cast.VOICE.TOPIC.NUMBER`, and each is said
// once in a sitting.
#ifndef SCENES_HALL_LINES_H
#define SCENES_HALL_LINES_H
#include "assets/strings.h"
#include "base/random.h"
#include "world/cast/cast.h"

enum { LINE_KEY_CAPACITY = 96, LINES_REMEMBERED = 2048 };

typedef enum { MOOD_PLAIN, MOOD_PLEASED, MOOD_SOUR } mood_t;

typedef struct {
    char key[LINE_KEY_CAPACITY];
    mood_t mood;
} line_t;

// What a line may depend on.
typedef struct {
    const char *voice;
    const char *haunt; // Or NULL.
    posture_t posture;
    int64_t bank;
} occasion_t;

typedef struct {                     // All zeroes is a sitting in which nothing has been said.
    uint64_t said[LINES_REMEMBERED]; // Hashes of keys.
    int said_count;
    int excuse_count;
} hall_lines_t;

// Notes a line from elsewhere as said. False if it had been already.
bool hall_lines_note(hall_lines_t *lines, line_t line);
line_t hall_lines_next(hall_lines_t *lines, const strings_t *strings, random_t *random,
                       occasion_t occasion);
#endif
