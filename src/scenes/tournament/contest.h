// The state of a sitting at the tournament table, and what the scene's files ask of one another.
// The hands are played by scenes/poker/.
#ifndef SCENES_TOURNAMENT_CONTEST_H
#define SCENES_TOURNAMENT_CONTEST_H
#include "scenes/hall/hall_talk.h"
#include "scenes/poker/sitting.h"
#include "scenes/tournament/record.h"

enum { OWNERS_SEAT = 2, ONLOOKER_COUNT = 2 };

typedef enum {
    MOVE_FINAL = POKER_MOVE_KIND_COUNT,
    MOVE_CREDITS,
    MOVE_RESIGN, // `target` 1 asks the question and 0 withdraws it.
    MOVE_CONFIRM_RESIGNING,
    MOVE_GO_ON, // `target` 1 goes without the credits, as the adviser does.
} contest_move_kind_t;

// What happens in STEP_INTERLUDE.
typedef enum {
    INTERLUDE_ARRIVAL,  // The rivals, or the final's audience, sit down.
    INTERLUDE_ENTRANCE, // The owner does.
    INTERLUDE_SPEECH,   // His, before the final or after it.
    INTERLUDE_VERDICT,  // The player's last hand stays on the table.
    INTERLUDE_CUP,
    INTERLUDE_COUNT
} interlude_t;

typedef struct {
    sitting_t sitting;
    poker_field_t field; // As the last hand left it.
    interlude_t interlude;
    bool is_resigning;
    int parting_ms; // Until those who are out get up.
    int rise_ms;    // The board marks new blinds for so long.
    int clock_ms;   // For what turns and blinks.

    const char *speech; // Its lines are tournament.SPEECH.NUMBER.
    int line;
    hall_talk_t talk;
    person_t *onlookers[ONLOOKER_COUNT];

    const mesh_t *cups[TOURNAMENT_KIND_COUNT];
    int display; // The board's material.
} contest_t;

static inline bool contest_is_on(const contest_t *contest)
{
    return contest->sitting.table.phase == TABLE_DECIDING;
}

static inline bool contest_is_final(const contest_t *contest)
{
    return contest->field.standings.kind == TOURNAMENT_FINAL;
}

static inline bool contest_is_in(const contest_t *contest, interlude_t interlude)
{
    return sitting_is_at(&contest->sitting, STEP_INTERLUDE) && contest->interlude == interlude;
}

static inline int contest_place(const contest_t *contest)
{
    return contest->field.standings.places[PLAYER_CHAIR];
}

// ---- rounds.c: from the entry to the prize.

extern const poker_format_t TOURNAMENT_FORMAT;
tournament_kind_t rounds_chosen_kind(const contest_t *contest); // By the stake on the selector.
void rounds_clear_table(contest_t *contest);
void rounds_begin(contest_t *contest, tournament_kind_t kind);
void rounds_take_seats(contest_t *contest); // As `field` has them.
void rounds_tick(contest_t *contest);
void rounds_resign(contest_t *contest);
void rounds_pay(contest_t *contest);
void rounds_leave(contest_t *contest);
const char *rounds_place_name(const contest_t *contest, int place);

// ---- interludes.c

void interlude_begin(contest_t *contest, interlude_t interlude);
void interlude_play(contest_t *contest);
bool interlude_awaits_player(const contest_t *contest);
void interlude_go_on(contest_t *contest, bool with_credits);

// ---- audience.c

void final_audience_call(contest_t *contest);
void final_audience_tick(contest_t *contest);
void final_audience_react(contest_t *contest, bool is_pleased);
void final_audience_dismiss(contest_t *contest);

// ---- board.c and trophy.c

void contest_paint_board(const contest_t *contest);
void trophy_load(closeup_t *closeup, const mesh_t *models[TOURNAMENT_KIND_COUNT]);
void trophy_dress(const contest_t *contest, prop_list_t *props);
void trophy_draw_presentation(const contest_t *contest, canvas_t *canvas);

// ---- choices.c: the kit's hooks for controls, moves and advice.

refusal_t choices_check(const void *state);
void choices_list(const void *state, const stage_t *stage, control_list_t *list);
refusal_t choices_submit(void *state, stage_t *stage, move_t move);
advice_t choices_advise(const void *state, const stage_t *stage, move_t *move);
#endif
