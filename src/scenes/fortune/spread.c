// A reading from the shuffle to the verdict, and where each card goes. The order of the cards comes
// from the place's cosmetic stream.
#include "scenes/fortune/fortune.h"

#include "scenes/journal/events.h"

#define CARD_THICKNESS (FIXED_ONE / 1500)
#define DECK_AT ((vector_t){0, 0, MILLIMETRES(110)})
#define ASIDE_AT ((vector_t){MILLIMETRES(-310), 0, MILLIMETRES(20)})
#define FAN_PIVOT ((vector_t){0, 0, MILLIMETRES(-560)})
#define FAN_RADIUS MILLIMETRES(760)
#define PICKED_PITCH MILLIMETRES(105)
#define PICKED_AHEAD MILLIMETRES(62)
#define WASH_RADIUS MILLIMETRES(150)

enum { FAN_STEP = ANGLE_TURN * 37 / 3600, RAISED_LEAN = ANGLE_TURN * 155 / 3600 };
enum { WASH_MS = 400, WASHES = 3, FANS_MS = (WASHES + 1) * WASH_MS, FANNED_MS = FANS_MS + 760 };
enum { MOVE_MS = 340, RAISE_MS = 700, STAGGER_MS = 36, FIRST_TURN_MS = 900, CAMERA_MS = 800 };

static attitude_t face_down(const fortune_t *fortune, vector_t at, int layer, int yaw)
{
    at = vector_add(at, closeup_spot(fortune->closeup, "cloth")->centre);
    at.y += layer * CARD_THICKNESS;
    return (attitude_t){at, ANGLE_HALF, ANGLE_QUARTER, yaw, FIXED_ONE};
}

static attitude_t in_deck(const fortune_t *fortune, vector_t at, int place)
{
    enum { UNTIDINESS = ANGLE_TURN / 200 };
    return face_down(fortune, at, place, (place * 3 % 5 - 2) * UNTIDINESS);
}

static vector_t toward(vector_t from, int yaw, fixed_t distance)
{
    vector_t way = {fixed_sin((angle_t)yaw), 0, fixed_cos((angle_t)yaw)};
    return vector_add(from, vector_scaled(way, distance));
}

static attitude_t in_fan(const fortune_t *fortune, int place)
{
    int yaw = (2 * place + 1 - OMEN_COUNT) * FAN_STEP / 2;
    return face_down(fortune, toward(FAN_PIVOT, yaw, FAN_RADIUS), place, yaw);
}

void spread_lay_out(fortune_t *fortune)
{
    fortune->spread = (spread_t){.cursor = -1};
    for (int place = 0; place < OMEN_COUNT; place++) {
        mover_put(&fortune->spread.cards[place], in_deck(fortune, DECK_AT, place));
    }
}

bool spread_is_picked(const spread_t *spread, int place)
{
    bool is_picked = false;
    for (int position = 0; position < spread->pick_count; position++) {
        is_picked |= spread->picks[position] == place;
    }
    return is_picked;
}

// The deck makes way for the case, and for the three cards.
void spread_gather(fortune_t *fortune)
{
    spread_t *spread = &fortune->spread;
    bool is_reading = fortune->step == FORTUNE_READING;
    vector_t at = is_reading || fortune->step == FORTUNE_BROWSING ? ASIDE_AT : DECK_AT;
    spread->pick_count = is_reading ? spread->pick_count : 0;
    for (int place = 0; place < OMEN_COUNT; place++) {
        if (!spread_is_picked(spread, place)) {
            mover_send(&spread->cards[place], in_deck(fortune, at, place), 0, MOVE_MS, 0);
        }
    }
    mixer_play(fortune->stage->mixer, "card_sweep");
}

void spread_shuffle(fortune_t *fortune)
{
    fortune_go(fortune, FORTUNE_SHUFFLING);
    fortune->spread.lines_read = 0;
    fortune->spread.cursor = -1;
    spread_gather(fortune);
    closeup_go_to(fortune->closeup, "close", CAMERA_MS);
    teller_remark(fortune, TOPIC_SHUFFLE, 0);
    mixer_play_as(fortune->stage->mixer, "fortune_ball", (playback_t){.channel = FORTUNE_ID});
}

// The cards whirl face down round the middle of the cloth.
static void wash(fortune_t *fortune)
{
    random_t *random = fortune->stage->cosmetics;
    for (int place = 0; place < OMEN_COUNT; place++) {
        int bearing = random_below(random, ANGLE_TURN);
        fixed_t reach = WASH_RADIUS / 3 + random_below(random, WASH_RADIUS);
        vector_t at = toward(DECK_AT, bearing, reach);
        at.z = (at.z + DECK_AT.z) / 2;
        mover_send(&fortune->spread.cards[place],
                   face_down(fortune, at, place, bearing - ANGLE_HALF), 0, WASH_MS, 0);
    }
    mixer_play(fortune->stage->mixer, "card_slide");
}

static void fan_out(fortune_t *fortune)
{
    spread_t *spread = &fortune->spread;
    for (int place = 0; place < OMEN_COUNT; place++) {
        int other = random_below(fortune->stage->cosmetics, place + 1);
        spread->omens[place] = spread->omens[other];
        spread->omens[other] = place;
        mover_send(&spread->cards[place], in_fan(fortune, place), place * STAGGER_MS, MOVE_MS, 0);
    }
    mixer_play(fortune->stage->mixer, "card_shuffle");
    teller_remark(fortune, TOPIC_PICK, 0);
}

void spread_pick(fortune_t *fortune, int place)
{
    spread_t *spread = &fortune->spread;
    while (place < 0 || spread_is_picked(spread, place)) {
        place = random_below(fortune->stage->cosmetics, OMEN_COUNT);
    }
    vector_t at = {(spread->pick_count - 1) * PICKED_PITCH, 0, PICKED_AHEAD};
    mover_send(&spread->cards[place], face_down(fortune, at, 0, 0), 0, MOVE_MS, MILLIMETRES(30));
    spread->picks[spread->pick_count++] = place;
    mixer_play(fortune->stage->mixer, "card_draw");
    if (spread->pick_count == SPREAD_SIZE) {
        fortune_go(fortune, FORTUNE_READING);
        spread_gather(fortune);
        closeup_go_to(fortune->closeup, "seat", CAMERA_MS);
    }
}

static void turn_up(fortune_t *fortune, int position)
{
    spread_t *spread = &fortune->spread;
    int place = spread->picks[position];
    attitude_t raised = {fortune_spot(fortune, "raised", position)->centre, 0, RAISED_LEAN, 0,
                         FIXED_ONE};
    mover_send(&spread->cards[place], raised, 0, RAISE_MS, MILLIMETRES(20));
    mixer_play(fortune->stage->mixer, "card_flip");
    mixer_play(fortune->stage->mixer, "fortune_omen");
    teller_say(fortune, reading_of_card(spread->omens[place], position));
}

void spread_go_on(fortune_t *fortune)
{
    enum { MOST_TURNS = 2520 }; // Every count of facts divides it.
    spread_t *spread = &fortune->spread;
    stage_t *stage = fortune->stage;
    int line = spread->lines_read++;
    if (line < SPREAD_SIZE) {
        turn_up(fortune, line);
    } else if (line == READING_HISTORY) {
        int64_t turn = tally_value(&stage->profile->journal, "fortune.reading") % MOST_TURNS;
        teller_say(fortune, reading_of_history(stage->profile, (int)turn));
        mixer_play_as(stage->mixer, "fortune_ball", (playback_t){.channel = FORTUNE_ID});
    } else {
        int omens[SPREAD_SIZE];
        for (int position = 0; position < SPREAD_SIZE; position++) {
            omens[position] = spread->omens[spread->picks[position]];
        }
        teller_say(fortune, reading_verdict(omens, stage->cosmetics));
        journal_count(stage, "fortune.reading");
    }
}

void spread_tick(fortune_t *fortune)
{
    int ms = fortune->step_ms;
    for (int place = 0; place < OMEN_COUNT; place++) {
        mover_tick(&fortune->spread.cards[place]);
    }
    if (fortune->step == FORTUNE_SHUFFLING) {
        if (ms < FANS_MS && ms % WASH_MS == 0) {
            wash(fortune);
        } else if (ms == FANS_MS) {
            fan_out(fortune);
        } else if (ms >= FANNED_MS) {
            fortune_go(fortune, FORTUNE_PICKING);
        }
    } else if (fortune->step == FORTUNE_READING && ms >= FIRST_TURN_MS &&
               fortune->spread.lines_read == 0) {
        spread_go_on(fortune);
    }
}
