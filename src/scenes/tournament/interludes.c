// What comes before the first hand and after the last: arrivals, the owner's words and the cup.
#include "scenes/tournament/contest.h"

#include <stdio.h>
#include <string.h>

#include "scenes/credits/credits_scene.h"
#include "scenes/journal/events.h"

enum { ARRIVAL_MS = 3400, ENTRANCE_MS = PARTY_ARRIVAL_MS + 300, CAMERA_MS = 1400 };
enum { VERDICT_MS = 900, CUP_MS = 1500 }; // Space, which dealt a moment ago, must not skip them.

// The fast pace does not hurry people's legs.
static bool has_lasted(const contest_t *contest, int clock_ms)
{
    const table_t *table = &contest->sitting.table;
    return table_paced(table, table->step_ms) >= clock_ms;
}

static const person_t *find_owner(const stage_t *stage)
{
    const cast_t *cast = world_cast(stage->world);
    for (int index = 0; index < cast_count(cast); index++) {
        if (strcmp(cast_person(cast, index)->role->id, regular_id(REGULAR_OWNER)) == 0) {
            return cast_person(cast, index);
        }
    }
    return NULL;
}

// False past his last line, and without him, as under a loose cast list.
static bool say_next_line(contest_t *contest)
{
    stage_t *stage = contest->sitting.table.stage;
    const person_t *owner = find_owner(stage);
    line_t line = {.mood = contest_place(contest) == 0 ? MOOD_PLAIN : MOOD_PLEASED};
    snprintf(line.key, sizeof line.key, TOURNAMENT_ID ".%s.%d", contest->speech, ++contest->line);
    if (!owner || !strings_has(stage->strings, line.key)) {
        return false;
    }
    hall_talk_say(&contest->talk, stage, owner, line);
    opponents_act(&contest->sitting.opponents, OWNERS_SEAT, ACT_TALK);
    return true;
}

static void open_play(contest_t *contest)
{
    sitting_t *sitting = &contest->sitting;
    table_t *table = &sitting->table;
    bool is_new = contest->field.standings.hands == 0;
    table->is_bare = false;
    table_say(table, table_text(table, is_new ? "says.start" : "says.resumed"));
    if (is_new) {
        mixer_play(table->stage->mixer, "tournament_bell");
    }
    course_go(sitting, is_new ? STEP_BUYING_IN : STEP_RESULT, CAMERA_MS / 2);
}

static void end_speech(contest_t *contest)
{
    contest->talk.speaker = NULL;
    if (contest_place(contest) == 0) {
        open_play(contest);
    } else if (contest_place(contest) == 1) {
        interlude_begin(contest, INTERLUDE_CUP);
    } else {
        rounds_pay(contest);
    }
}

static void begin_speech(contest_t *contest, const char *speech)
{
    felt_clear(&contest->sitting);
    contest->speech = speech;
    contest->line = 0;
    interlude_begin(contest, INTERLUDE_SPEECH);
    if (!say_next_line(contest)) {
        end_speech(contest);
    }
}

static void present_cup(contest_t *contest)
{
    table_t *table = &contest->sitting.table;
    felt_clear(&contest->sitting);
    table_dealer_does(table, "pay");
    mixer_play_as(table->stage->mixer, "win_large", (playback_t){.channel = "celebration"});
    mixer_play(table->stage->mixer, "tournament_applause");
    final_audience_react(contest, true);
}

void interlude_begin(contest_t *contest, interlude_t interlude)
{
    table_t *table = &contest->sitting.table;
    contest->interlude = interlude;
    contest->sitting.is_log_open = false;
    course_go(&contest->sitting, STEP_INTERLUDE, 0);
    table->is_bare = interlude == INTERLUDE_ENTRANCE || interlude == INTERLUDE_SPEECH ||
                     interlude == INTERLUDE_CUP;
    if (table->is_bare) {
        table_hush(table);
    }
    if (interlude == INTERLUDE_ARRIVAL && contest_is_final(contest)) {
        table_say(table, table_text(table, "says.owner"));
    } else if (interlude == INTERLUDE_ARRIVAL) {
        table_look(table, "seat", CAMERA_MS);
    } else if (interlude == INTERLUDE_ENTRANCE) {
        mixer_play(table->stage->mixer, "tournament_entrance");
        opponents_seat(&contest->sitting.opponents, OWNERS_SEAT, REGULAR_OWNER, "owner");
        closeup_go_to(table->closeup, "seat", PARTY_ARRIVAL_MS);
        journal_meet(table->stage, "owner");
    } else if (interlude == INTERLUDE_CUP) {
        present_cup(contest);
    }
}

static void greet(contest_t *contest)
{
    const profile_t *profile = contest->sitting.table.stage->profile;
    begin_speech(contest, contest->field.standings.hands > 0                       ? "resumed"
                          : record_cups(profile, TOURNAMENT_FINAL) > 0             ? "return_match"
                          : tally_value(&profile->journal, "tournament.final") > 1 ? "again"
                                                                                   : "welcome");
}

void interlude_play(contest_t *contest)
{
    if (contest->interlude == INTERLUDE_ARRIVAL && has_lasted(contest, ARRIVAL_MS)) {
        if (contest_is_final(contest)) {
            interlude_begin(contest, INTERLUDE_ENTRANCE);
        } else {
            open_play(contest);
        }
    } else if (contest->interlude == INTERLUDE_ENTRANCE && has_lasted(contest, ENTRANCE_MS)) {
        greet(contest);
    }
}

bool interlude_awaits_player(const contest_t *contest)
{
    return contest_is_in(contest, INTERLUDE_SPEECH) ||
           (contest_is_in(contest, INTERLUDE_VERDICT) && has_lasted(contest, VERDICT_MS)) ||
           (contest_is_in(contest, INTERLUDE_CUP) && has_lasted(contest, CUP_MS));
}

void interlude_go_on(contest_t *contest, bool with_credits)
{
    bool has_won = contest_place(contest) == 1;
    if (contest->interlude == INTERLUDE_SPEECH) {
        if (contest->talk.elapsed_ms < contest->talk.speaking_ms) {
            contest->talk.elapsed_ms = contest->talk.speaking_ms;
        } else if (!say_next_line(contest)) {
            end_speech(contest);
        }
    } else if (contest->interlude == INTERLUDE_VERDICT && contest_is_final(contest)) {
        begin_speech(contest, has_won ? "beaten" : "unbeaten");
    } else if (contest->interlude == INTERLUDE_VERDICT && has_won) {
        interlude_begin(contest, INTERLUDE_CUP);
    } else {
        rounds_pay(contest);
        if (has_won && contest_is_final(contest) && with_credits) {
            stage_go(contest->sitting.table.stage, CREDITS_SCENE_ID);
        }
    }
}
