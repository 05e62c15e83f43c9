// Finds a room's audience, and sets it clapping.
#include "world/cast/applause.h"

#include "world/cast/company.h"

#include <stdio.h>
#include <string.h>

#define APPLAUSE "applause" // The name of the folder and of the action.

enum { RAGGEDNESS_MS = 400, STAGGER_MS = 148 };

// NULL for a figure that has none.
static const figure_action_t *applause_of(const role_t *role, asset_store_t *assets)
{
    char id[FIGURE_PATH_CAPACITY];
    char path[2 * FIGURE_PATH_CAPACITY];
    snprintf(id, sizeof id, "%s/" APPLAUSE, role->figure->id);
    snprintf(path, sizeof path, "people/%s/figure.txt", id);
    const figure_sheet_t *sheet = asset_is_built_in(path) ? figure_sheet_load(assets, id) : NULL;
    return sheet ? figure_find_action(sheet, APPLAUSE) : NULL;
}

static bool sits_in(const cast_t *cast, const person_t *person, const char *room_id)
{
    const plan_cell_t *cell = plan_open_cell_at(cast->plan, person->pose.x, person->pose.y);
    return !person->role->is_guest && person->posture == POSTURE_SEATED && cell &&
           strcmp(cell->room->id, room_id) == 0;
}

void applause_start(cast_t *cast, asset_store_t *assets, const char *room_id)
{
    for (int index = 0; index < cast->count; index++) {
        person_t *person = &cast->people[index];
        const figure_action_t *applause = person != cast->listener && sits_in(cast, person, room_id)
                                              ? applause_of(person->role, assets)
                                              : NULL;
        if (applause) {
            person_play(person, applause, PLAY_ONCE);
            person->action_ms = index * STAGGER_MS % RAGGEDNESS_MS;
        }
    }
}

int applause_count(const cast_t *cast)
{
    int count = 0;
    for (const person_t *person = cast->people; person < cast->people + cast->count; person++) {
        count += person->action && strcmp(person->action->name, APPLAUSE) == 0;
    }
    return count;
}
