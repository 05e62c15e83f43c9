// A guest's evening: arrive, sit down, drink, talk and cheer for a while, then get up and move on.
#include "world/cast/company.h"

enum { SHORTEST_PAUSE = 2 * TICKS_PER_SECOND, LONGEST_PAUSE = 5 * TICKS_PER_SECOND };
enum { QUICKEST_REPLY = 200 / TICK_MS, SLOWEST_REPLY = 700 / TICK_MS };
enum { IDLE_URGE = 4, THIRST_AT_REST = 2, URGE_TO_TALK_IN_COMPANY = 3, MOST_URGE = 10 };

static void make_gesture(person_t *guest, mannerism_t gesture)
{
    const habits_t *habits = &guest->role->habits;
    const figure_action_t *action =
        (person_is_on_seat(guest) ? habits->seated : habits->standing)[gesture];
    if (person_is_at_table(guest) && guest->party.wait) {
        action = guest->party.wait;
    }
    guest->gesture = gesture;
    person_play(guest, action, gesture == GESTURE_NONE ? PLAY_LOOP : PLAY_ONCE);
}

static void take_posture(person_t *guest, posture_t posture)
{
    guest->posture = posture;
    make_gesture(guest, GESTURE_NONE);
    if (posture == POSTURE_SITTING_DOWN || posture == POSTURE_RISING) {
        person_play(guest, guest->role->habits.sit, PLAY_ONCE);
    }
}

static void settle(cast_t *cast, person_t *guest)
{
    int usual_stay = guest->role->habits.stay_seconds * TICKS_PER_SECOND;
    guest->is_settled = true;
    guest->is_thwarted = false;
    guest->party.is_leaving = false;
    guest->interrupted_goal = NULL;
    guest->stay_ticks = random_between(&cast->random, usual_stay / 2, usual_stay * 3 / 2);
    guest->pause_ticks = random_between(&cast->random, QUICKEST_REPLY, SHORTEST_PAUSE);
    guest->cue = GESTURE_NONE;
    guest->companion = NULL;
}

void guest_halt(cast_t *cast, person_t *guest)
{
    if (cast->planner == guest) {
        cast->planner = NULL;
    }
    if (guest->trip.goal) {
        guest->interrupted_goal = guest->trip.goal;
        guest->trip.goal = NULL;
    }
    if (guest->posture == POSTURE_WALKING) {
        take_posture(guest, POSTURE_STANDING);
    }
}

void guest_place(cast_t *cast, person_t *guest, const spot_t *spot)
{
    guest_halt(cast, guest);
    guest->spot = spot;
    guest->before = spot->footing;
    guest->pose = (pose_t){guest->before.x, guest->before.y, spot->pose.heading};
    take_posture(guest, spot->seat_height > 0 ? POSTURE_SEATED : POSTURE_STANDING);
    settle(cast, guest);
}

static bool is_company(const cast_t *cast, const person_t *guest, const person_t *other)
{
    return other != guest && other != cast->listener && other->is_settled && !other->party.seat &&
           !other->trip.goal &&
           point_is_within(person_centre(guest), person_centre(other), EARSHOT);
}

static person_t *find_company(cast_t *cast, const person_t *guest)
{
    person_t *found = NULL;
    for (person_t *other = cast->people; other < cast->people + cast->count; other++) {
        if (is_company(cast, guest, other) && (!found || other == guest->companion)) {
            found = other;
        }
    }
    return found;
}

static mannerism_t choose_gesture(cast_t *cast, const person_t *guest, const person_t *company)
{
    const int *urges = guest->role->habits.urges;
    bool is_at_game = cast->list->haunts[guest->spot->haunt].is_game;
    bool has_the_floor = company && company->gesture != GESTURE_TALK;
    const int weights[GESTURE_COUNT] = {
        [GESTURE_NONE] = IDLE_URGE,
        [GESTURE_TALK] = has_the_floor ? urges[GESTURE_TALK] * URGE_TO_TALK_IN_COMPANY : 0,
        [GESTURE_DRINK] = urges[GESTURE_DRINK] * (is_at_game ? 1 : THIRST_AT_REST),
        [GESTURE_CHEER] = is_at_game ? urges[GESTURE_CHEER] : 0,
    };
    return (mannerism_t)planner_draw(&cast->random, weights, GESTURE_COUNT);
}

static void turn_to(person_t *guest, const person_t *companion)
{
    guest->companion = companion;
    guest->toward_companion = point_bearing(person_centre(guest), person_centre(companion));
}

// Talk is answered when it ends, and a cheer is joined at once, by those who are inclined to.
static void prompt(cast_t *cast, const person_t *guest, person_t *company, bool was_prompted)
{
    mannerism_t gesture = guest->gesture;
    bool is_catching = gesture == GESTURE_TALK || (gesture == GESTURE_CHEER && !was_prompted);
    if (!is_catching) {
        return;
    }
    bool joins = random_below(&cast->random, MOST_URGE) < company->role->habits.urges[gesture];
    company->cue = joins ? gesture : GESTURE_NONE;
    company->pause_ticks = random_between(&cast->random, QUICKEST_REPLY, SLOWEST_REPLY);
    if (gesture == GESTURE_TALK) {
        company->pause_ticks += guest->action->duration_ms / TICK_MS;
        turn_to(company, guest);
    }
}

static void begin_gesture(cast_t *cast, person_t *guest)
{
    person_t *company = find_company(cast, guest);
    mannerism_t cue = company ? guest->cue : GESTURE_NONE;
    mannerism_t gesture = cue != GESTURE_NONE ? cue : choose_gesture(cast, guest, company);
    guest->cue = GESTURE_NONE;
    guest->pause_ticks = random_between(&cast->random, SHORTEST_PAUSE, LONGEST_PAUSE);
    if (gesture == GESTURE_TALK && company) {
        turn_to(guest, company);
    } else if (cast->list->haunts[guest->spot->haunt].is_game) {
        guest->companion = NULL; // Back to the game.
    }
    if (gesture != GESTURE_NONE) {
        make_gesture(guest, gesture);
    }
    if (company) {
        prompt(cast, guest, company, cue != GESTURE_NONE);
    }
}

static void pass_time(cast_t *cast, person_t *guest)
{
    if (guest->companion && !is_company(cast, guest, guest->companion)) {
        guest->companion = NULL;
    }
    if (guest->posture == POSTURE_STANDING) {
        person_turn(guest, guest->companion ? guest->toward_companion : guest->spot->pose.heading);
    }
    if (guest->gesture == GESTURE_NONE && --guest->pause_ticks <= 0) {
        begin_gesture(cast, guest);
    }
}

static void attend_to_player(const cast_t *cast, person_t *guest)
{
    if (guest->posture == POSTURE_SEATED) {
        guest->gesture = GESTURE_NONE;
        person_heed(guest, cast->speaking_ticks > 0);
        return;
    }
    person_turn(guest, point_bearing(point_of(guest->pose), cast->player));
    if (guest->gesture == GESTURE_DRINK || guest->gesture == GESTURE_CHEER) {
        make_gesture(guest, GESTURE_NONE);
    }
    if (guest->gesture == GESTURE_NONE && cast->speaking_ticks > 0) {
        make_gesture(guest, GESTURE_TALK);
    }
}

static void walk(cast_t *cast, person_t *guest)
{
    trip_status_t status = trip_tick(cast, guest);
    if (status != TRIP_GOES_ON) {
        guest_halt(cast, guest);
    }
    if (status == TRIP_ARRIVED) {
        settle(cast, guest);
        if (guest->spot->seat_height > 0) {
            take_posture(guest, POSTURE_SITTING_DOWN);
        }
    }
}

void guest_set_off(person_t *guest, posture_t posture)
{
    guest->is_settled = false;
    take_posture(guest, posture);
}

static void set_off(cast_t *cast, person_t *guest)
{
    if (guest->posture == POSTURE_SEATED &&
        point_is_within(guest->spot->footing, cast->player, TOUCHING)) {
        guest_halt(cast, guest); // The player is where their feet would go.
        guest->stay_ticks = SHORTEST_PAUSE;
        return;
    }
    guest_set_off(guest, guest->posture == POSTURE_SEATED ? POSTURE_RISING : POSTURE_WALKING);
}

void guest_tick(cast_t *cast, person_t *guest)
{
    guest->before = point_of(guest->pose);
    guest->stay_ticks -= guest->stay_ticks > 0;
    if (person_animate(guest) || (guest != cast->listener && person_is_heeding(guest))) {
        bool is_seated = person_is_on_seat(guest) && guest->posture != POSTURE_RISING;
        take_posture(guest, is_seated ? POSTURE_SEATED : POSTURE_STANDING);
    }
    if (guest->posture == POSTURE_SITTING_DOWN || guest->posture == POSTURE_RISING) {
        return;
    }
    if (guest == cast->listener) {
        attend_to_player(cast, guest);
    } else if (guest->posture == POSTURE_WALKING) {
        walk(cast, guest);
    } else if (guest->trip.goal &&
               (guest->gesture == GESTURE_NONE || guest->pushed_ticks > 0 || guest->party.seat)) {
        set_off(cast, guest);
    } else if (guest->is_settled && !guest->trip.goal && !guest->party.seat) {
        pass_time(cast, guest);
    }
}
