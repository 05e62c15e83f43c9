// Pours tokens into a heap. Each is given its place when it leaves the chute.
#include "scenes/slots/hopper.h"

#include <string.h>

enum { SLOWEST_GAP_MS = 110, FASTEST_GAP_MS = 12, USUAL_POUR_MS = 2800, CHINK_GAP_MS = 36 };
enum { FALL_MS = 240, BOUNCE_MS = 160, REST_MS = FALL_MS + BOUNCE_MS };
enum { LAYER = MILLIMETRES(6), JITTER = MILLIMETRES(9), BOUNCE = MILLIMETRES(12) };
enum { TOSS = MILLIMETRES(14), SPILL_AHEAD = MILLIMETRES(130), SPILL_DOWN = MILLIMETRES(30) };
enum { FLAT_TILT = ANGLE_TURN / 90, HEAPED_TILT = ANGLE_TURN / 14 };

void hopper_load(hopper_t *hopper, closeup_t *closeup)
{
    hopper->chute = closeup_spot(closeup, "chute");
    hopper->tray = closeup_spot(closeup, "tray");
    hopper->model = closeup_model(closeup, "coin");
}

void hopper_empty(hopper_t *hopper)
{
    hopper->token_count = hopper->spilt_count = hopper->owed = 0;
    memset(hopper->depths, 0, sizeof hopper->depths);
}

void hopper_pay(hopper_t *hopper, int count)
{
    hopper->owed += count;
    hopper->gap_ms = clamp_int(USUAL_POUR_MS / hopper->owed, FASTEST_GAP_MS, SLOWEST_GAP_MS);
}

void hopper_take_one(hopper_t *hopper)
{
    if (hopper->token_count > 0 && hopper->owed == 0) {
        hopper->depths[hopper->tokens[--hopper->token_count].cell]--;
    }
}

// The shallower of two cells, both likelier near the middle, so that a mound forms.
static int choose_cell(const hopper_t *hopper, random_t *random)
{
    int cells[2];
    for (int index = 0; index < 2; index++) {
        int column = random_between(random, 0, TRAY_COLUMNS / 2);
        column += random_between(random, 0, TRAY_COLUMNS / 2);
        cells[index] = column + TRAY_COLUMNS * random_below(random, TRAY_ROWS);
    }
    return cells[hopper->depths[cells[1]] < hopper->depths[cells[0]]];
}

static token_t drop_token(const hopper_t *hopper, random_t *random)
{
    token_t token = {.from = hopper->chute->centre, .to = hopper->tray->centre};
    token.cell = choose_cell(hopper, random);
    vector_t half = hopper->tray->half_size;
    int depth = hopper->depths[token.cell];
    token.from.x += random_between(random, -hopper->chute->half_size.x, hopper->chute->half_size.x);
    token.to.x +=
        half.x * (2 * (token.cell % TRAY_COLUMNS) + 1 - TRAY_COLUMNS) / (TRAY_COLUMNS - 1);
    token.to.x += random_between(random, -JITTER, JITTER);
    token.to.z += half.z * (2 * (token.cell / TRAY_COLUMNS) + 1 - TRAY_ROWS) / (TRAY_ROWS - 1);
    token.to.z += random_between(random, -JITTER, JITTER);
    token.to.y += LAYER / 4 + depth * LAYER;
    token.spin = (angle_t)random_below(random, ANGLE_TURN);
    token.tilt = (angle_t)-random_below(random, depth > 0 ? HEAPED_TILT : FLAT_TILT);
    return token;
}

static void release(hopper_t *hopper, random_t *random)
{
    token_t token = drop_token(hopper, random);
    if (hopper->token_count < TRAY_CAPACITY) {
        hopper->depths[token.cell]++;
        hopper->tokens[hopper->token_count++] = token;
    } else {
        token.to.y = hopper->tray->centre.y - SPILL_DOWN;
        token.to.z -= SPILL_AHEAD;
        hopper->spilling[hopper->spilt_count++ % MOST_SPILLING] = token;
    }
}

// True if any of them lands in this tick.
static bool age_tokens(token_t *tokens, int count)
{
    bool lands = false;
    for (int index = 0; index < count; index++) {
        tokens[index].age_ms = min_int(tokens[index].age_ms + TICK_MS, REST_MS);
        lands |= tokens[index].age_ms == FALL_MS;
    }
    return lands;
}

void hopper_tick(hopper_t *hopper, random_t *random, mixer_t *mixer)
{
    hopper->wait_ms = max_int(hopper->wait_ms - TICK_MS, 0);
    if (hopper->owed > 0 && hopper->wait_ms == 0) {
        hopper->owed--;
        hopper->wait_ms = hopper->gap_ms;
        release(hopper, random);
    }
    bool lands = age_tokens(hopper->tokens, hopper->token_count);
    lands |= age_tokens(hopper->spilling, min_int(hopper->spilt_count, MOST_SPILLING));
    hopper->quiet_ms = min_int(hopper->quiet_ms + TICK_MS, CHINK_GAP_MS);
    if (lands && hopper->quiet_ms == CHINK_GAP_MS) {
        hopper->quiet_ms = 0;
        mixer_play(mixer, "slots_coin");
    }
}

static fixed_t arc(fixed_t share, fixed_t height)
{
    return 4 * fixed_mul(fixed_mul(share, FIXED_ONE - share), height);
}

static void dress_token(const hopper_t *hopper, const token_t *token, fixed_t toss,
                        prop_list_t *props)
{
    fixed_t fallen = min_int(token->age_ms, FALL_MS) * FIXED_ONE / FALL_MS;
    fixed_t bounced = max_int(token->age_ms - FALL_MS, 0) * FIXED_ONE / BOUNCE_MS;
    vector_t at = vector_between(token->from, token->to, fallen);
    at.y += arc(fallen, toss) + arc(bounced, BOUNCE);
    prop_t *prop = props_add(props, hopper->model, at);
    int tumble = (REST_MS - token->age_ms) * (ANGLE_TURN / REST_MS);
    prop_turn(prop, AXIS_Y, token->spin);
    prop_turn(prop, AXIS_X, (angle_t)(token->tilt + tumble));
    prop_turn(prop, AXIS_Y, (angle_t)(token->spin / 4 - ANGLE_QUARTER / 2));
}

void hopper_dress(const hopper_t *hopper, prop_list_t *props)
{
    for (int index = 0; index < hopper->token_count; index++) {
        dress_token(hopper, &hopper->tokens[index], TOSS, props);
    }
    for (int index = 0; index < min_int(hopper->spilt_count, MOST_SPILLING); index++) {
        if (hopper->spilling[index].age_ms < FALL_MS) {
            dress_token(hopper, &hopper->spilling[index], 4 * TOSS, props);
        }
    }
}
