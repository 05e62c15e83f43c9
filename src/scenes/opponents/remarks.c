// What the guests say at a table, how often, and what they do while they wait.
#include <stdio.h>
#include <string.h>

#include "scenes/opponents/opponents.h"

#include "scenes/journal/events.h"

enum { KEY_CAPACITY = 64, MOST_LINES = 32 };
// The table is quiet for this long after a remark; a great occasion may break in half way.
enum { QUIET_MS = 7000, GREAT_CHANCE = 60 };
enum { SHORTEST_WAIT_MS = 100, PATIENCE_MS = 20000, FIDGET_MS = 14000, FIDGET_SPREAD_MS = 30000 };
enum { MURMUR_VOLUME = 60, MURMUR_PAN = 70 };

static const struct {
    const char *name;
    int chance; // Percent.
} occasions[REMARK_COUNT] = {
    [REMARK_GREET] = {"greet", 100},  [REMARK_THINK] = {"think", 5},
    [REMARK_ATTACK] = {"attack", 25}, [REMARK_GIVE_WAY] = {"give_way", 10},
    [REMARK_WIN] = {"win", 65},       [REMARK_LOSE] = {"lose", 60},
    [REMARK_PRAISE] = {"praise", 60}, [REMARK_HURRY] = {"hurry", 100},
    [REMARK_CALL] = {"call", 8},      [REMARK_ALL_IN] = {"all_in", 90},
    [REMARK_BUST] = {"bust", 100},    [REMARK_OUT] = {"out", 100},
};

// NULL past the last line.
static const char *find_line(const strings_t *strings, regular_t regular, remark_t remark,
                             int number)
{
    char key[KEY_CAPACITY];
    snprintf(key, sizeof key, "opponents.%s.%s.%d", regular_id(regular), occasions[remark].name,
             number);
    return strings_get_or(strings, key, NULL);
}

// Lines come round in order, from one drawn at random. NULL if the guest has none.
static const char *take_line(opponents_t *opponents, regular_t regular, remark_t remark)
{
    const stage_t *stage = opponents->table->stage;
    int count = 0;
    while (count < MOST_LINES && find_line(stage->strings, regular, remark, count + 1)) {
        count++;
    }
    if (count == 0) {
        return NULL;
    }
    uint8_t *next = &opponents->next_line[regular][remark];
    int number = *next ? *next : random_between(stage->cosmetics, 1, count);
    *next = (uint8_t)(number % count + 1);
    return find_line(stage->strings, regular, remark, number);
}

static void murmur(const opponents_t *opponents, const opponent_t *seat)
{
    const table_t *table = opponents->table;
    const cast_t *cast = world_cast(table->stage->world);
    int x = clamp_int(closeup_project(table->closeup, seat->head).x, 0, SCREEN_WIDTH);
    playback_t playback = {"speech", MURMUR_VOLUME,
                           .pan_percent = (2 * x - SCREEN_WIDTH) * MURMUR_PAN / SCREEN_WIDTH};
    for (int index = 0; index < cast_count(cast); index++) {
        const role_t *role = cast_person(cast, index)->role;
        if (role->murmur && strcmp(role->id, regular_id(seat->regular)) == 0) {
            mixer_play_as(table->stage->mixer, role->murmur, playback);
        }
    }
}

void opponents_say(opponents_t *opponents, int index, const char *text)
{
    table_say_at(opponents->table, opponents->seats[index].head, text);
    murmur(opponents, &opponents->seats[index]);
    opponents->quiet_ms = QUIET_MS;
}

void opponents_remark(opponents_t *opponents, int index, remark_t remark)
{
    opponent_t *seat = &opponents->seats[index];
    // A greeting from somebody who is still on the way would come from an empty chair.
    if (remark == REMARK_GREET) {
        seat->owes_greeting = !party_has_arrived(world_cast(opponents->table->stage->world),
                                                 regular_id(seat->regular));
        if (seat->owes_greeting) {
            return;
        }
    }
    if (remark == REMARK_WIN || remark == REMARK_LOSE) {
        opponents_act(opponents, index, remark == REMARK_WIN ? ACT_WIN : ACT_LOSE);
    }
    int chance = occasions[remark].chance;
    bool may_speak =
        remark == REMARK_OUT || opponents->quiet_ms <= (chance >= GREAT_CHANCE ? QUIET_MS / 2 : 0);
    if (!may_speak || random_below(opponents->table->stage->cosmetics, 100) >= chance) {
        return;
    }
    const char *line = take_line(opponents, seat->regular, remark);
    if (!line) {
        return;
    }
    opponents_say(opponents, index, line);
    // On the other occasions the guest's hands are busy.
    if (remark == REMARK_GREET || remark == REMARK_PRAISE || remark == REMARK_HURRY) {
        opponents_act(opponents, index, ACT_TALK);
    }
}

static void hurry_the_player(opponents_t *opponents)
{
    const table_t *table = opponents->table;
    bool is_same_wait = table->phase == TABLE_DECIDING && table->step_ms >= SHORTEST_WAIT_MS;
    opponents->waited_ms = is_same_wait ? opponents->waited_ms + TICK_MS : 0;
    if (opponents->waited_ms < PATIENCE_MS) {
        return;
    }
    int index = random_below(table->stage->cosmetics, MOST_OPPONENTS);
    if (opponents->seats[index].is_seated) {
        opponents_remark(opponents, index, REMARK_HURRY);
        opponents->waited_ms = -2 * PATIENCE_MS; // They do not nag.
    }
}

// The journal learns the habits of whoever is at the table when a round ends.
static void report_company(opponents_t *opponents)
{
    stage_t *stage = opponents->table->stage;
    bool has_ended = stage->ledger->rounds > opponents->rounds_seen;
    opponents->rounds_seen = stage->ledger->rounds;
    for (int index = 0; has_ended && index < MOST_OPPONENTS; index++) {
        if (opponents->seats[index].is_seated) {
            journal_play_with(stage, regular_id(opponents->seats[index].regular));
        }
    }
}

static void list_name_plates(const opponents_t *opponents)
{
    _Static_assert((int)MOST_OPPONENTS <= (int)TABLE_MOST_NAME_PLATES, "each seat has a plate");
    table_talk_t *talk = &opponents->table->talk;
    talk->name_plate_count = 0;
    for (int index = 0; index < MOST_OPPONENTS; index++) {
        if (opponents->seats[index].is_seated) {
            talk->name_plates[talk->name_plate_count++] = opponents->seats[index].plate;
        }
    }
}

void opponents_tick(opponents_t *opponents)
{
    list_name_plates(opponents);
    report_company(opponents);
    opponents->quiet_ms = max_int(opponents->quiet_ms - TICK_MS, 0);
    hurry_the_player(opponents);
    for (int index = 0; index < MOST_OPPONENTS; index++) {
        opponent_t *seat = &opponents->seats[index];
        if (seat->is_seated && seat->owes_greeting) {
            opponents_remark(opponents, index, REMARK_GREET);
        }
        seat->idle_ms = min_int(seat->idle_ms + TICK_MS, FIDGET_MS);
        if (seat->is_seated && seat->idle_ms == FIDGET_MS &&
            random_below(opponents->table->stage->cosmetics, FIDGET_SPREAD_MS / TICK_MS) == 0) {
            opponents_act(opponents, index, ACT_DRINK);
        }
    }
}
