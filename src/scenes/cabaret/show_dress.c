// Puts the show's performers, light, curtain and flowers into the picture.
#include "scenes/cabaret/show.h"

#include "assets/figure_sheet.h"
#include "base/hash.h"

#include <stdio.h>
#include <string.h>

#define TOES_AHEAD 0.3F // Metres that a picture is brought forward, so that the boards cut no foot.
#define KIT_AHEAD 0.55F // The same for a musician, who has an instrument in front.
#define SHADOW_RADIUS 0.2F
#define POOL_RADIUS 0.62F
#define SMALLEST_CURTAIN 0.12F // Gathered, as a share of its width.
#define BOUQUET_TOSS MILLIMETRES(900)
#define BOUQUET_REST MILLIMETRES(130)
#define BOUQUET_HELD ((vector_t){MILLIMETRES(350), MILLIMETRES(700), MILLIMETRES(-3300)})

enum { FULL_STRENGTH = 1000, HAIR_GREEN = 150, DRESS_BLUE = 215 }; // The last two as photographed.
enum { CURTAIN_TRAIL_MS = 160, CURTAIN_SWING = 5 };

static int channel_of(uint32_t colour, int channel)
{
    return (int)(colour >> 8 * (LIGHT_BLUE - channel) & UINT8_MAX);
}

// Whatever of a colour is pure blue becomes the dye, and pure green the hair. Sheen stays white.
static uint32_t dyed(uint32_t colour, const performer_t *performer)
{
    int red = channel_of(colour, LIGHT_RED);
    int green = channel_of(colour, LIGHT_GREEN);
    int blue = channel_of(colour, LIGHT_BLUE);
    int dress = max_int(blue - green, 0);
    int hair = max_int(green - max_int(red, blue), 0);
    const int undyed[] = {red - clamp_int(red - green, 0, dress), green - hair, blue - dress};
    uint32_t result = colour >> 24;
    for (int channel = 0; channel < WASH_VALUES; channel++) {
        int value = undyed[channel] + dress * channel_of(performer->dye, channel) / DRESS_BLUE +
                    hair * channel_of(performer->hair, channel) / HAIR_GREEN;
        result = result << 8 | (uint32_t)min_int(value, UINT8_MAX);
    }
    return result;
}

static const figure_pack_t *pack_of(show_t *show, stage_t *stage, const char *name)
{
    role_pack_t *role = show->roles;
    while (role < show->roles + SHOW_MOST_ROLES - 1 && role->name &&
           strcmp(role->name, name) != 0) {
        role++;
    }
    if (!role->name) {
        char path[FIGURE_PATH_CAPACITY];
        snprintf(path, sizeof path, "cabaret/%s.anm", name);
        *role = (role_pack_t){name, figure_pack_load(stage->assets, path, stage->arena)};
    }
    return role->pack;
}

void show_load_costumes(show_t *show, stage_t *stage)
{
    for (int index = 0; index < show->sheet->performer_count; index++) {
        const performer_t *performer = &show->sheet->performers[index];
        figure_pack_t *costume = &show->costumes[index];
        *costume = *pack_of(show, stage, performer->role);
        if (performer->dye) {
            costume->dyes = show->dyes[index];
            costume->dye_identity = hash_integer(performer->dye, performer->hair);
            for (int colour = 1; colour <= costume->colour_count; colour++) {
                show->dyes[index][colour] = dyed(costume->palette[colour], performer);
            }
        }
    }
}

// While a request brings the curtain down, a number that has not begun goes no further.
static int shown_ms(const show_t *show)
{
    int cut_ms = show->ms - show->closing_ms;
    return cut_ms < show->sheet->strikes_up_ms ? cut_ms : show->ms;
}

bool show_find_performer(const show_t *show, int performer, vector_t *foot)
{
    const cue_t *step = track_cue_at(&show->sheet->performers[performer].steps, shown_ms(show));
    if (step) {
        *foot = (vector_t){MILLIMETRES(step->values[STEP_X]), MILLIMETRES(step->values[STEP_Y]),
                           MILLIMETRES(step->values[STEP_Z])};
    }
    return step && step->values[STEP_FRAME] >= 0;
}

static void place_in_house(const closeup_t *closeup, vector_t point, float place[3])
{
    pose_t pose = closeup_to_house(closeup, point, 0);
    place[0] = fixed_to_float(pose.x);
    place[1] = fixed_to_float(point.y);
    place[2] = fixed_to_float(pose.y);
}

static uint32_t colour_of(cue_t light, int strength)
{
    uint32_t colour = 0;
    for (int channel = 0; channel < WASH_VALUES; channel++) {
        colour = colour << 8 | (uint32_t)clamp_int(light.values[channel] * strength / FULL_STRENGTH,
                                                   0, UINT8_MAX);
    }
    return colour;
}

static fixed_t closing_share(const show_t *show, int ago_ms)
{
    return fixed_smoothstep(show->closing_ms - ago_ms, SHOW_CLOSING_MS);
}

static fixed_t curtain_drawn(const show_t *show, int ago_ms)
{
    cue_t cue = track_eased_at(&show->sheet->curtain, shown_ms(show) - ago_ms);
    return fixed_mul(MILLIMETRES(cue.values[CURTAIN_DRAWN]),
                     FIXED_ONE - closing_share(show, ago_ms));
}

// Each half gathers toward its own side, and its hem trails behind the runners.
static void add_curtain(closeup_t *closeup, fixed_t drawn, fixed_t speed, prop_list_t *props)
{
    const set_spot_t *track = closeup_spot(closeup, "curtain");
    float spread = 1 - (1 - SMALLEST_CURTAIN) * fixed_to_float(drawn) /
                           fixed_to_float(max_int(track->half_size.x, 1));
    for (int side = -1; side <= 1; side += 2) {
        vector_t hem = track->centre;
        hem.x = side * (fixed_mul(drawn, MILLIMETRES(900)) - speed / 2);
        prop_t *half = props_add(props, closeup_model(closeup, side < 0 ? "left" : "right"), hem);
        prop_scale(half, spread > SMALLEST_CURTAIN ? spread : SMALLEST_CURTAIN, 1, 1);
        half->axes[1][0] = (float)side * fixed_to_float(speed) / CURTAIN_SWING;
    }
}

static void add_performers(const show_t *show, const closeup_t *closeup, bool is_curtain_shut,
                           prop_list_t *props)
{
    cue_t wash = track_eased_at(&show->sheet->wash, shown_ms(show));
    for (int index = 0; index < show->sheet->performer_count; index++) {
        const performer_t *performer = &show->sheet->performers[index];
        vector_t foot;
        if (!show_find_performer(show, index, &foot) ||
            (is_curtain_shut && foot.z > FIXED_ONE / 2)) {
            continue;
        }
        const cue_t *step = track_cue_at(&performer->steps, shown_ms(show));
        bool is_in_band = index >= DANCER_COUNT && foot.z > FIXED_ONE;
        actor_t *actor = &props->performers[props->performer_count++];
        *actor = (actor_t){.pack = &show->costumes[index],
                           .frame = step->values[STEP_FRAME],
                           .anchor = {(float)performer->anchor_x, (float)performer->anchor_y},
                           .metres_per_pixel = 1 / (float)performer->pixels_per_metre,
                           .depth_bias = is_in_band ? KIT_AHEAD : TOES_AHEAD,
                           .is_mirrored = step->values[STEP_IS_MIRRORED] != 0,
                           .spotlight = colour_of(wash, FULL_STRENGTH)};
        place_in_house(closeup, foot, actor->foot);
        if (foot.z < FIXED_ONE / 2) { // The compere, who melts away if a request interrupts him.
            actor->faded = fixed_to_float(closing_share(show, 0));
        }
        props_add_shadow(props, foot, SHADOW_RADIUS, 0)->softness = SHADOW_RADIUS;
    }
}

static void add_beams(const show_t *show, const closeup_t *closeup, prop_list_t *props)
{
    fixed_t boards = closeup_spot(closeup, "apron")->centre.y;
    for (int index = 0; index < show->sheet->spotlight_count; index++) {
        const spotlight_t *spotlight = &show->sheet->spotlights[index];
        cue_t aim = track_eased_at(&spotlight->aims, shown_ms(show));
        int strength = fixed_mul(clamp_int(aim.values[BEAM_STRENGTH], 0, FULL_STRENGTH),
                                 FIXED_ONE - closing_share(show, 0));
        if (strength == 0) {
            continue;
        }
        set_spot_t pool = {
            .centre = {MILLIMETRES(aim.values[BEAM_X]), boards, MILLIMETRES(aim.values[BEAM_Z])}};
        beam_t *beam = &props->beams[props->beam_count++];
        *beam = (beam_t){.radius = POOL_RADIUS,
                         .strength = (float)strength / FULL_STRENGTH,
                         .colour = colour_of(aim, FULL_STRENGTH)};
        place_in_house(closeup, spotlight->lamp, beam->lamp);
        place_in_house(closeup, pool.centre, beam->target);
        stain_t *glow = props_add_glow(props, &pool, colour_of(aim, strength / 3));
        glow->radius = POOL_RADIUS;
        glow->softness = POOL_RADIUS / 3;
    }
}

// Each lands on the apron before its own dancer, and the sixth takes the first one's place.
static void add_bouquets(const show_t *show, closeup_t *closeup, prop_list_t *props)
{
    const set_spot_t *apron = closeup_spot(closeup, "apron");
    for (int number = max_int(show->bouquets - MOST_BOUQUETS, 0); number < show->bouquets;
         number++) {
        int aside = show_bouquet_dancer(number) - DANCER_COUNT / 2;
        vector_t rest =
            vector_add(apron->centre, (vector_t){apron->half_size.x * aside / 2, BOUQUET_REST, 0});
        fixed_t share =
            number < show->bouquets - 1
                ? FIXED_ONE
                : FIXED_ONE * min_int(show->flight_ms, BOUQUET_FLIGHT_MS) / BOUQUET_FLIGHT_MS;
        vector_t place = vector_between(BOUQUET_HELD, rest, share);
        place.y += 4 * fixed_mul(BOUQUET_TOSS, fixed_mul(share, FIXED_ONE - share));
        prop_t *bouquet = props_add(props, closeup_model(closeup, "bouquet"), place);
        prop_turn(bouquet, AXIS_Z, (angle_t)fixed_mul(ANGLE_FROM_DEGREES(78), share));
        prop_turn(bouquet, AXIS_Y,
                  (angle_t)fixed_mul(ANGLE_FROM_DEGREES(number % 2 ? -140 : -35), share));
    }
}

void show_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    const show_t *show = state;
    closeup_t *closeup = world_closeup(stage->world);
    if (!world_has_set(stage->world, CABARET_ID)) {
        return;
    }
    fixed_t drawn = show->sheet ? curtain_drawn(show, 0) : 0;
    add_curtain(closeup, drawn, show->sheet ? drawn - curtain_drawn(show, CURTAIN_TRAIL_MS) : 0,
                props);
    if (show->sheet) {
        add_beams(show, closeup, props);
        add_performers(show, closeup, drawn == 0, props);
        add_bouquets(show, closeup, props);
    }
}
