// A tournament as numbers in the profile.
#include "scenes/tournament/record.h"

#include <stdio.h>

#include "scenes/journal/events.h"

enum { NO_TOURNAMENT = -1, NO_NUMBER = 0 };

typedef struct {
    char text[PROFILE_KEY_CAPACITY];
} record_key_t;

static record_key_t key_of(const char *name, int number)
{
    record_key_t key;
    snprintf(key.text, sizeof key.text, TOURNAMENT_ID ".%s%.0d", name, number);
    return key;
}

static void write_number(profile_t *profile, const char *name, int number, int64_t value)
{
    profile_set_number(profile, key_of(name, number).text, value);
}

// Whatever is missing or out of range is -1.
static int read_number(const profile_t *profile, const char *name, int number, int highest)
{
    int64_t value = profile_number(profile, key_of(name, number).text, -1);
    return value >= 0 && value <= highest ? (int)value : -1;
}

void record_save(profile_t *profile, const poker_field_t *field)
{
    const tournament_t *standings = &field->standings;
    write_number(profile, "kind", NO_NUMBER, standings->kind);
    write_number(profile, "hands", NO_NUMBER, standings->hands);
    write_number(profile, "big_blind", NO_NUMBER, standings->big_blind);
    write_number(profile, "keenness", NO_NUMBER, field->keenness);
    for (int chair = 0; chair < POKER_MOST_SEATS; chair++) {
        write_number(profile, "stack", chair + 1, standings->stacks[chair]);
        write_number(profile, "place", chair + 1, standings->places[chair]);
        write_number(profile, "rival", chair + 1, field->rivals[chair]);
    }
}

bool record_load(const profile_t *profile, poker_field_t *field)
{
    int kind = read_number(profile, "kind", NO_NUMBER, TOURNAMENT_KIND_COUNT - 1);
    if (kind == NO_TOURNAMENT) {
        return false;
    }
    *field = (poker_field_t){
        .standings = {(tournament_kind_t)kind, read_number(profile, "hands", NO_NUMBER, INT32_MAX),
                      .big_blind = read_number(profile, "big_blind", NO_NUMBER, POKER_MOST_SEATS)},
        .keenness = max_int(read_number(profile, "keenness", NO_NUMBER, 100), 0)};
    for (int chair = 0; chair < POKER_MOST_SEATS; chair++) {
        int rival = read_number(profile, "rival", chair + 1, RIVAL_COUNT - 1);
        field->standings.stacks[chair] = read_number(profile, "stack", chair + 1, TOURNAMENT_CHIPS);
        field->standings.places[chair] = read_number(profile, "place", chair + 1, POKER_MOST_SEATS);
        field->rivals[chair] = (regular_t)max_int(rival, 0);
    }
    return field_is_sound(field);
}

int record_cups(const profile_t *profile, tournament_kind_t kind)
{
    return max_int(read_number(profile, "cups", (int)kind + 1, INT32_MAX - 1), 0);
}

static void count_win(stage_t *stage, tournament_kind_t kind)
{
    write_number(stage->profile, "cups", (int)kind + 1, record_cups(stage->profile, kind) + 1);
    if (kind == TOURNAMENT_FINAL) {
        journal_win_final(stage);
    } else {
        journal_count(stage, "tournament.won");
    }
}

int record_conclude(stage_t *stage)
{
    poker_field_t field;
    if (!record_load(stage->profile, &field) || field.standings.places[0] == 0) {
        return 0;
    }
    write_number(stage->profile, "kind", NO_NUMBER, NO_TOURNAMENT);
    if (tournament_winnings(&field.standings, 0) > 0) {
        journal_count(stage, "tournament.cashed");
    }
    if (field.standings.places[0] == 1) {
        count_win(stage, field.standings.kind);
    }
    return field.standings.places[0];
}

void record_conclude_aloud(stage_t *stage)
{
    poker_field_t field;
    int place = record_load(stage->profile, &field) ? record_conclude(stage) : 0;
    if (place == 0) {
        return;
    }
    int64_t prize = tournament_winnings(&field.standings, 0);
    const char *key =
        field.standings.kind == TOURNAMENT_FINAL
            ? (place == 1 ? "tournament.ended.final_won" : "tournament.ended.final_lost")
        : place == 1 ? "tournament.ended.won"
        : prize > 0  ? "tournament.ended.paid"
                     : "tournament.ended.out";
    stage_notify(
        stage, STRINGS_FORMAT(
                   stage->strings, key,
                   TEXT_ARGUMENT("place", strings_get(stage->strings, key_of("nth.", place).text)),
                   NUMBER_ARGUMENT("chips", prize)));
}
