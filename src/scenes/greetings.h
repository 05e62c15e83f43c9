// How the staff greet a player of each rank, from a brush-off to full honours.
#ifndef SCENES_GREETINGS_H
#define SCENES_GREETINGS_H
#include "scenes/stage.h"

enum { GREETING_KEY_CAPACITY = 48 };

typedef struct {
    char key[GREETING_KEY_CAPACITY]; // Of a string that may use {name}; empty if there is none.
} greeting_t;

// From someone in the cast, whose ID may be NULL. Only the staff have any.
greeting_t greeting_from(const stage_t *stage, const char *person_id);
phrase_t greeting_text(const stage_t *stage, greeting_t greeting);
#endif
