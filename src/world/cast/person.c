// Plays actions and turns.
#include "world/cast/person.h"

#include <stdlib.h>

// Each of the eight directions shows for an eighth of a second.
enum { TURN_PER_TICK = ANGLE_TURN / TICKS_PER_SECOND };

void person_play(person_t *person, const figure_action_t *action, play_t play)
{
    person->action = action;
    person->play = play;
    person->action_ms = 0;
    person->tempo = USUAL_TEMPO;
}

bool person_animate(person_t *person)
{
    int duration_ms = person->action->duration_ms;
    person->action_ms += max_int(TICK_MS * person->tempo / USUAL_TEMPO, 1);
    if (person->action_ms < duration_ms) {
        return false;
    }
    person->action_ms = person->play == PLAY_LOOP ? 0 : duration_ms;
    return person->play != PLAY_LOOP;
}

int person_turn(person_t *person, angle_t heading)
{
    int wanted = angle_between(person->pose.heading, heading);
    int turn = clamp_int(wanted, -TURN_PER_TICK, TURN_PER_TICK);
    person->pose.heading = (angle_t)(person->pose.heading + turn);
    return abs(wanted - turn);
}

void person_heed(person_t *person, bool is_speaking)
{
    const figure_action_t *action = is_speaking ? person->role->answer : person->role->heed;
    if (action && person->action != action) {
        person_play(person, action, PLAY_LOOP);
    }
}

bool person_is_heeding(const person_t *person)
{
    return person->action == person->role->heed || person->action == person->role->answer;
}

bool person_is_on_seat(const person_t *person)
{
    return person->posture != POSTURE_STANDING && person->posture != POSTURE_WALKING;
}

fixed_t person_seat_height(const person_t *person)
{
    return person->spot ? person->spot->seat_height : person->role->seat_height;
}

point_t person_centre(const person_t *person)
{
    return point_of(person->spot && person_is_on_seat(person) ? person->spot->pose : person->pose);
}

point_t person_body(const person_t *person)
{
    return person->posture == POSTURE_SEATED ? person_centre(person) : point_of(person->pose);
}

bool person_is_at_table(const person_t *person)
{
    return person->party.seat && person->spot == person->party.seat &&
           person->posture == POSTURE_SEATED;
}

int person_frame(const person_t *person, const figure_action_t *action)
{
    if (action->stride > 0) {
        return figure_frame_after(action, person->trip.walked);
    }
    int elapsed_ms = person->posture == POSTURE_RISING ? action->duration_ms - 1 - person->action_ms
                                                       : person->action_ms;
    return figure_step_at(action, elapsed_ms)->frame;
}
