// Where the bottle, the glass and the player's hand are at each moment of a drink.
#include "scenes/bar/bar.h"

#include "scenes/hands/hand.h"

#include <stdio.h>

#define BOTTLE_NECK MILLIMETRES(170) // From the grip to the lip.
#define BOTTLE_AHEAD MILLIMETRES(30) // Of the barman's hand.
#define GLASS_MIDDLE MILLIMETRES(62)
#define BOTTLE_GRIP MILLIMETRES(110) // From the foot.
#define CHOSEN_GLOW 0.22F
#define SERVED_AT ((vector_t){MILLIMETRES(60), 0, MILLIMETRES(-70)})
#define AT_LIPS ((vector_t){MILLIMETRES(12), MILLIMETRES(-118), MILLIMETRES(270)}) // From the eye.

enum { BOTTLE_TIP = ANGLE_TURN * 104 / 360, GLASS_TIP = ANGLE_TURN * 28 / 360 };

// Eases from 0 to FIXED_ONE between two moments.
static fixed_t between(const bar_t *bar, int from_ms, int to_ms)
{
    return fixed_smoothstep(bar->ms - from_ms, to_ms - from_ms);
}

typedef struct {
    char text[32];
} part_name_t;

static part_name_t name_of(int drink, const char *part)
{
    part_name_t name;
    snprintf(name.text, sizeof name.text, "%s_%s", DRINKS[drink].id, part);
    return name;
}

void bar_find_wares(bar_t *bar)
{
    for (int drink = 0; drink < DRINK_COUNT; drink++) {
        bar->bottles[drink] = closeup_spot(bar->closeup, name_of(drink, "bottle").text);
        bar->cards[drink] = closeup_spot(bar->closeup, name_of(drink, "card").text);
    }
}

static vector_t barman_grip(const bar_t *bar, const stage_t *stage, int ms)
{
    closeup_t *closeup = world_closeup(stage->world);
    vector_t grip;
    if (!cast_grip(world_cast(stage->world), bar->barman, "pour", ms, &grip)) {
        return vector_add(closeup_spot(closeup, "mat")->centre, (vector_t){0, 2 * BOTTLE_NECK, 0});
    }
    return vector_add(closeup_from_house(closeup, grip.x, grip.z, grip.y),
                      (vector_t){0, 0, -BOTTLE_AHEAD});
}

static vector_t bottle_lip(const bar_t *bar, const stage_t *stage)
{
    vector_t neck = {fixed_sin(BOTTLE_TIP), fixed_cos(BOTTLE_TIP), 0};
    return vector_add(barman_grip(bar, stage, BAR_POURS_MS), vector_scaled(neck, BOTTLE_NECK));
}

static fixed_t raised_share(const bar_t *bar)
{
    return between(bar, BAR_GRIPS_MS, BAR_SIPS_MS) - between(bar, BAR_DRUNK_MS, BAR_SETS_DOWN_MS);
}

static vector_t glass_middle(const bar_t *bar, const stage_t *stage)
{
    const closeup_t *closeup = world_closeup(stage->world);
    vector_t served = vector_add(closeup_spot(closeup, "mat")->centre, SERVED_AT);
    served.y += GLASS_MIDDLE;
    vector_t filled = bottle_lip(bar, stage);
    filled.y = served.y;
    vector_t resting = vector_between(filled, served, between(bar, BAR_SERVES_MS, BAR_SERVED_MS));
    return vector_between(resting, vector_add(closeup_camera(closeup).eye, AT_LIPS),
                          raised_share(bar));
}

static void add_bottle(const bar_t *bar, const stage_t *stage, prop_list_t *props, fixed_t floor)
{
    closeup_t *closeup = world_closeup(stage->world);
    prop_t *bottle = props_add(props, closeup_model(closeup, name_of(bar->drink, "bottle").text),
                               barman_grip(bar, stage, bar->ms));
    fixed_t tip =
        between(bar, BAR_TIPS_MS, BAR_POURS_MS) - between(bar, BAR_POURED_MS, BAR_UPRIGHT_MS);
    prop_turn(bottle, AXIS_Z, (angle_t)-fixed_mul(BOTTLE_TIP, tip));
    if (bar->ms >= BAR_POURS_MS && bar->ms < BAR_POURED_MS) {
        vector_t lip = bottle_lip(bar, stage);
        prop_t *stream =
            props_add(props, closeup_model(closeup, name_of(bar->drink, "stream").text), lip);
        float glug = 1 + 0.3F * fixed_to_float(fixed_sin((angle_t)(bar->ms * ANGLE_TURN / 145)));
        prop_scale(stream, glug, fixed_to_float(lip.y - floor) - GLASS_FOOT, glug);
        stream->glow = 0.3F;
    }
}

static void stand_bottle(const bar_t *bar, const stage_t *stage, prop_list_t *props, int drink)
{
    const mesh_t *model = closeup_model(world_closeup(stage->world), name_of(drink, "bottle").text);
    control_look_t look = bar_look_of(bar, stage, drink);
    const set_spot_t *spot = bar->bottles[drink];
    vector_t foot = vector_minus(spot->centre, (vector_t){.y = spot->half_size.y});
    prop_t *bottle = props_add(props, model, vector_add(foot, (vector_t){.y = BOTTLE_GRIP}));
    prop_turn(bottle, AXIS_Y, spot->yaw);
    bottle->glow = look.hovered || look.focused ? CHOSEN_GLOW : 0;
    props_add_shadow(props, foot, fixed_to_float(spot->half_size.x), 0);
}

void bar_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    const bar_t *bar = state;
    closeup_t *closeup = world_closeup(stage->world);
    vector_t mat = closeup_spot(closeup, "mat")->centre;
    for (int drink = 0; drink < DRINK_COUNT; drink++) {
        stand_bottle(bar, stage, props, drink);
    }
    if (!bar->has_glass) {
        return;
    }
    vector_t middle = glass_middle(bar, stage);
    if (raised_share(bar) == 0) {
        props_add_shadow(props, (vector_t){middle.x, mat.y, middle.z}, GLASS_RADIUS, 0);
    }
    if (bar->ms < BAR_SERVES_MS) {
        add_bottle(bar, stage, props, mat.y);
    }
}

// As the glass is raised the drink runs up to the near lip, and stays there while it drains.
void bar_glaze(const void *state, canvas_t *canvas)
{
    const bar_t *bar = state;
    if (!bar->has_glass) {
        return;
    }
    fixed_t drunk = between(bar, BAR_SIPS_MS, BAR_DRUNK_MS);
    glass_t glass = {
        .middle = glass_middle(bar, bar->stage), .drink = &DRINKS[bar->drink], .ms = bar->ms};
    glass.tip =
        (angle_t)fixed_mul(GLASS_TIP, fixed_mul(raised_share(bar), (FIXED_ONE + 2 * drunk) / 3));
    float full = (float)glass.drink->depth_mm / 1000 *
                 fixed_to_float(between(bar, BAR_POURS_MS, BAR_POURED_MS));
    glass.level =
        GLASS_FOOT + full - (full + GLASS_HEIGHT) * fixed_to_float(fixed_mul(drunk, drunk));
    float poured = fixed_to_float(between(bar, BAR_GRIPS_MS, BAR_SIPS_MS) -
                                  between(bar, BAR_DRUNK_MS - 100, BAR_DRUNK_MS));
    glass.slope = poured * (GLASS_HEIGHT - 0.004F - glass.level) / GLASS_RADIUS;
    bar_trace_glass(&glass, bar->closeup, canvas);
}

void bar_draw_hand(const bar_t *bar, const stage_t *stage, canvas_t *canvas)
{
    fixed_t reach = hand_reach(bar->ms - BAR_SERVED_MS, BAR_GRIPS_MS - BAR_SERVED_MS,
                               BAR_SETS_DOWN_MS - BAR_GRIPS_MS, BAR_DONE_MS - BAR_SETS_DOWN_MS);
    if (bar->ms > BAR_SERVED_MS && bar->ms < BAR_DONE_MS) {
        hand_t hand =
            hand_in_set(bar->hand, 0, world_closeup(stage->world), glass_middle(bar, stage));
        hand_draw(hand_reaching(hand, reach), canvas);
    }
}
