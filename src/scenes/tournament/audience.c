// The regulars who watch the final: four in the empty chairs, and two on their feet.
#include "scenes/tournament/contest.h"

#include <stdio.h>

#include "world/cast/troupe.h"

static const regular_t SEATED[MOST_OPPONENTS] = {REGULAR_KABAN, REGULAR_GRAFINYA, REGULAR_OWNER,
                                                 REGULAR_ZINA, REGULAR_DOCENT};
static const regular_t STANDING[ONLOOKER_COUNT] = {REGULAR_STREKOZA, REGULAR_BOTSMAN};

void final_audience_call(contest_t *contest)
{
    const table_t *table = &contest->sitting.table;
    char name[POKER_KEY_CAPACITY];
    for (int seat = 0; seat < MOST_OPPONENTS; seat++) {
        snprintf(name, sizeof name, "chair%d", seat);
        if (seat != OWNERS_SEAT) {
            opponents_seat(&contest->sitting.opponents, seat, SEATED[seat], name);
        }
    }
    for (int index = 0; index < ONLOOKER_COUNT; index++) {
        snprintf(name, sizeof name, "onlooker%d", index);
        const set_spot_t *spot = closeup_spot(table->closeup, name);
        contest->onlookers[index] =
            troupe_call(world_cast(table->stage->world), regular_id(STANDING[index]),
                        closeup_to_house(table->closeup, spot->centre, spot->yaw));
    }
}

void final_audience_tick(contest_t *contest)
{
    for (int index = 0; index < ONLOOKER_COUNT; index++) {
        person_t *onlooker = contest->onlookers[index];
        if (troupe_has(onlooker) && person_animate(onlooker)) {
            person_play(onlooker, onlooker->role->habits.standing[GESTURE_NONE], PLAY_LOOP);
        }
    }
}

// They are on the player's side.
void final_audience_react(contest_t *contest, bool is_pleased)
{
    opponents_t *opponents = &contest->sitting.opponents;
    if (!contest_is_final(contest)) {
        return;
    }
    for (int seat = 0; seat < MOST_OPPONENTS; seat++) {
        if (seat != OWNERS_SEAT) {
            opponents_act(opponents, seat, is_pleased ? ACT_WIN : ACT_LOSE);
        }
    }
    for (int index = 0; index < ONLOOKER_COUNT; index++) {
        person_t *onlooker = contest->onlookers[index];
        if (troupe_has(onlooker)) {
            mannerism_t gesture = is_pleased ? GESTURE_CHEER : GESTURE_DRINK;
            person_play(onlooker, onlooker->role->habits.standing[gesture], PLAY_ONCE);
        }
    }
    if (is_pleased && contest_place(contest) == 0) {
        mixer_play_as(opponents->table->stage->mixer, "tournament_applause",
                      (playback_t){.volume_percent = 45});
    }
}

void final_audience_dismiss(contest_t *contest)
{
    for (int index = 0; index < ONLOOKER_COUNT; index++) {
        troupe_release(contest->onlookers[index]);
        contest->onlookers[index] = NULL;
    }
}
