// One person's body: where it is, which way it turns and which action it plays.
#ifndef WORLD_CAST_PERSON_H
#define WORLD_CAST_PERSON_H
#include "world/cast/cast_list.h"
#include "world/flood.h"

typedef enum {
    POSTURE_STANDING,
    POSTURE_WALKING,
    POSTURE_SITTING_DOWN,
    POSTURE_SEATED,
    POSTURE_RISING
} posture_t;

enum { USUAL_TEMPO = 100 }; // Percent.
enum { FADING_TICKS = 240 / TICK_MS };

typedef enum { PLAY_LOOP, PLAY_ONCE, PLAY_AND_HOLD } play_t;

typedef struct {
    point_t from;
    angle_t heading;
    fixed_t length, covered;
} leg_t;

// A guest's way to the next spot. No other guest plans a way across what is left of it.
typedef struct {
    const spot_t *goal; // Reserved. NULL when they are going nowhere.
    path_t path;
    int next_corner;
    leg_t leg;
    fixed_t speed, walked;
    fixed_t player_gap; // They stop this short of a player who steps into the way.
    int still_ticks;
} trip_t;

// A guest's part in a game against the player.
typedef struct {
    const spot_t *seat; // NULL unless they are one of the party.
    spot_t seats[2];    // They may still be on their last one when they are given the next.
    const figure_action_t *wait;
    bool is_leaving; // Dismissed, and not yet settled anywhere else.
    int late_ticks;  // Until they are put on the seat, wherever they have got to.
} membership_t;

typedef struct person {
    const role_t *role;
    pose_t pose;    // A seated guest's is the seat's footing, which stays theirs.
    point_t before; // A tick ago.
    posture_t posture;
    const figure_action_t *action;
    play_t play;
    int action_ms, tempo;
    bool has_turned_to_player; // Spares working out the bearing again while neither moves.
    // Someone who has to be elsewhere at once fades out, and in again there.
    bool is_fading;
    int faded_ticks;

    // The rest is for guests alone.
    const spot_t *spot; // Reserved: they are on it, or between it and its entry. Or NULL.
    bool is_settled;    // On the spot, and seated if it is a seat.
    trip_t trip;
    const spot_t *interrupted_goal; // Not reserved, but still preferred.
    bool is_thwarted;               // Found no way last time, so will be less particular.
    int stay_ticks;                 // Until they want to move on.
    int pause_ticks;                // Until the next gesture.
    mannerism_t gesture, cue; // The one being made, and the one that a neighbour has prompted.
    const struct person *companion; // Whom they have turned to.
    angle_t toward_companion;
    int pushed_ticks; // How long the player has leaned on them.
    membership_t party;
    bool is_in_troupe;
    pose_t mark; // Where they join it.
} person_t;

void person_play(person_t *person, const figure_action_t *action, play_t play);
// Advances the action by a tick. True once it has run to its end, unless it loops.
bool person_animate(person_t *person);
// Turns a tick's worth. Returns the angle that is left.
int person_turn(person_t *person, angle_t heading);
// Someone seated looks round at the player, and answers for as long as they are speaking.
void person_heed(person_t *person, bool is_speaking);
bool person_is_heeding(const person_t *person);
bool person_is_on_seat(const person_t *person);
fixed_t person_seat_height(const person_t *person);
point_t person_centre(const person_t *person);   // The seat's centre while on one.
point_t person_body(const person_t *person);     // What the player bumps into.
bool person_is_at_table(const person_t *person); // Seated as one of the party.
// The frame of their action, or of a variant of it.
int person_frame(const person_t *person, const figure_action_t *action);
#endif
