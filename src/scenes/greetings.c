// A greeting is greetings.VOICE.RANK. The croupiers share three manners between them.
#include "scenes/greetings.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "scenes/journal/events.h"

enum { CROUPIER_MANNERS = 3 };

static const char CROUPIER_FIGURE[] = "croupier_";

greeting_t greeting_from(const stage_t *stage, const char *person_id)
{
    const role_t *role = person_id ? cast_role(world_cast(stage->world), person_id) : NULL;
    greeting_t greeting = {""};
    if (!role) {
        return greeting;
    }
    if (strncmp(role->figure->id, CROUPIER_FIGURE, strlen(CROUPIER_FIGURE)) == 0) {
        snprintf(greeting.key, sizeof greeting.key, "greetings.croupier%d.%d",
                 1 + (int)(hash_text(HASH_START, role->id) % CROUPIER_MANNERS),
                 journal_rank(stage));
    } else {
        snprintf(greeting.key, sizeof greeting.key, "greetings.%.32s.%d", role->voice,
                 journal_rank(stage));
    }
    return strings_has(stage->strings, greeting.key) ? greeting : (greeting_t){""};
}

phrase_t greeting_text(const stage_t *stage, greeting_t greeting)
{
    return STRINGS_FORMAT(stage->strings, greeting.key,
                          TEXT_ARGUMENT("name", stage->profile->name));
}
