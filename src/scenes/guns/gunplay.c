#include "scenes/guns/gunplay.h"

#include <stdio.h>

#include "scenes/eyelids.h"

#define BONE_METRES 0.3F // As in tools/art/sets/gun_hands.py.
#define TRIGGER_DEGREES (-24.0F)
#define FINGER_DEGREES (-11.0F)
#define CLOSING_SHARE 0.6F // How far a hand has come when its fingers take their hold.

enum { NAME_CAPACITY = 32, WELCOME_LIMIT_MS = 60 * 1000 };
enum { BREATH_TICKS = 900, TREMOR_TICKS = 29, OTHER_TREMOR_TICKS = 41 };
enum { FLASH_COLOUR = 0xfff0d0 };

static const struct {
    const char *name, *side;
} HOLDS[HOLD_COUNT] = {
    {"grip", "right"}, {"pinch", "right"}, {"pinch", "left"}, {"cradle", "left"}};

typedef struct {
    char text[NAME_CAPACITY];
} name_t;

static name_t joined(const char *first, const char *second)
{
    name_t name;
    snprintf(name.text, sizeof name.text, "%s_%s", first, second);
    return name;
}

void gunplay_load(gunplay_t *gunplay, const table_t *table, const char *path)
{
    closeup_t *closeup = table->closeup;
    closeup_borrow(closeup, "gun_hands");
    gunplay->motions = motions_load(table->stage->assets, table->stage->mixer, path);
    for (int hold = 0; hold < HOLD_COUNT; hold++) {
        const char *name = HOLDS[hold].name;
        gunplay->hands[hold] = closeup_model(closeup, joined(name, HOLDS[hold].side).text);
        gunplay->skins[hold] = closeup_material(closeup, joined(name, "skin").text);
        gunplay->gloves[hold] = closeup_material(closeup, joined(name, "glove").text);
    }
    gunplay->finger = closeup_model(closeup, "finger");
    gunplay->bones[0] = closeup_model(closeup, "forearm");
    gunplay->bones[1] = closeup_model(closeup, "upper_arm");
    gunplay->coat = closeup_material(closeup, "coat");
    gunplay->velvet_coat = closeup_material(closeup, "velvet_coat");
    gunplay->frame = closeup_model(closeup, "frame");
    gunplay->trigger = closeup_model(closeup, "trigger");
    gunplay->blaze = closeup_model(closeup, "blaze");
    gunplay->cloth = closeup_model(closeup, "cloth");
}

moment_t gunplay_welcome(const gunplay_t *gunplay)
{
    return motions_at(gunplay->motions, "welcome", gunplay->seated_ms);
}

void gunplay_tick(gunplay_t *gunplay, const table_t *table)
{
    // A player who cannot wait hurries it along.
    for (int step = table->phase == TABLE_BETTING ? 1 : 4; step > 0; step--) {
        gunplay->seated_ms = min_int(gunplay->seated_ms + TICK_MS, WELCOME_LIMIT_MS);
        moment_play_sounds(gunplay_welcome(gunplay), table->stage->mixer);
    }
}

bool gunplay_is_beat(moment_t moment)
{
    int since_ms = moment_since_beat_ms(moment);
    return since_ms > 0 && since_ms <= TICK_MS;
}

joint_t gunplay_join(const gunplay_t *gunplay, joint_t parent, const char *pose)
{
    return joint_within(parent, motions_pose(gunplay->motions, pose));
}

joint_t gunplay_place(const gunplay_t *gunplay, const char *pose)
{
    return gunplay_join(gunplay, joint_at((vector_t){0, 0, 0}), pose);
}

float gunplay_swing(const stage_t *stage, int period_ticks)
{
    return fixed_to_float(
        fixed_sin((angle_t)(stage->tick % period_ticks * ANGLE_TURN / period_ticks)));
}

joint_t gunplay_gun(const gunplay_t *gunplay, const table_t *table, moment_t moment,
                    const shooter_t *shooter, int nerves)
{
    const stage_t *stage = table->stage;
    motion_pose_t pose = moment_pose(moment, "gun");
    float tremor =
        stage->settings->reduced_motion ? 0 : (float)nerves * moment_share(moment, "fear");
    pose.values[POSE_Y] += 2 * gunplay_swing(stage, BREATH_TICKS);
    pose.values[POSE_YAW] += tremor * gunplay_swing(stage, TREMOR_TICKS) / 8;
    pose.values[POSE_PITCH] += tremor * gunplay_swing(stage, OTHER_TREMOR_TICKS) / 8;
    return joint_between(gunplay_place(gunplay, "lying"), joint_within(shooter->eyes, pose),
                         moment_share(moment, "lift"));
}

void gunplay_add_shadow(prop_list_t *props, joint_t joint, float radius)
{
    vector_t below = joint_point(joint);
    float lift = fixed_to_float(max_int(below.y - GUN_TABLE_TOP, 0));
    below.y = GUN_TABLE_TOP;
    props_add_shadow(props, below, radius, lift / 2);
}

void gunplay_dress_gun(const gunplay_t *gunplay, const table_t *table, prop_list_t *props,
                       moment_t moment, joint_t gun)
{
    enum { SHADOWS = 12 };
    moment_t welcome = gunplay_welcome(gunplay);
    if (!moment_is_over(welcome)) {
        joint_show(props, gunplay->cloth,
                   joint_within(joint_at((vector_t){0, 0, 0}), moment_pose(welcome, "cloth")));
    }
    joint_show(props, gunplay->frame, gun);
    joint_show(props, gunplay->trigger,
               joint_turned(gunplay_join(gunplay, gun, "trigger"), POSE_PITCH,
                            TRIGGER_DEGREES * moment_share(moment, "trigger")));
    joint_t muzzle = gunplay_join(gunplay, gun, "muzzle");
    joint_t breech = gunplay_join(gunplay, gun, "breech");
    for (int step = 0; step < SHADOWS; step++) {
        gunplay_add_shadow(props, joint_between(breech, muzzle, (float)step / (SHADOWS - 1)),
                           0.016F);
    }
    gunplay_add_shadow(props, gun, 0.034F);
    float blaze = moment_share(moment, "blaze");
    if (blaze > 0 && !table->stage->settings->reduced_flashing) {
        prop_scale(joint_show(props, gunplay->blaze, muzzle), blaze, blaze, blaze);
    }
}

static void dress_part(prop_t *prop, const shooter_t *shooter, int own, int hares)
{
    prop->swap_from = own;
    prop->swap_to = shooter->is_hare ? hares : own;
}

void gunplay_dress_arm(const gunplay_t *gunplay, prop_list_t *props, const shooter_t *shooter,
                       hold_t hold, joint_t held, float share)
{
    if (share <= 0 && !shooter->is_hare) {
        return; // The player's hands rest out of sight.
    }
    const char *side = HOLDS[hold].side;
    joint_t eyes = shooter->eyes;
    joint_t rest = shooter->is_hare ? gunplay_place(gunplay, joined("paw", side).text)
                                    : gunplay_join(gunplay, eyes, joined("lap", side).text);
    rest.light = eyes.light;
    joint_t holding = gunplay_join(gunplay, held, joined(HOLDS[hold].name, side).text);
    joint_t wrist = joint_between(rest, holding, share);
    wrist.position[1] += share * (1 - share) / 4; // Over whatever stands in the way.
    if (share < CLOSING_SHARE) {
        hold = hold < HOLD_LEFT_PINCH ? HOLD_PINCH : HOLD_LEFT_PINCH;
    }
    dress_part(joint_show(props, gunplay->hands[hold], wrist), shooter, gunplay->skins[hold],
               gunplay->gloves[hold]);
    if (hold == HOLD_GRIP) {
        joint_t finger = joint_turned(gunplay_join(gunplay, wrist, "knuckle"), POSE_PITCH,
                                      FINGER_DEGREES * shooter->squeeze);
        dress_part(joint_show(props, gunplay->finger, finger), shooter, gunplay->skins[hold],
                   gunplay->gloves[hold]);
    }
    gunplay_add_shadow(props, gunplay_join(gunplay, wrist, "palm"), 0.045F);
    joint_t bones[2];
    joint_reach(gunplay_join(gunplay, eyes, joined("shoulder", side).text), wrist,
                gunplay_join(gunplay, eyes, joined("elbow", side).text), BONE_METRES, bones);
    for (int bone = 0; bone < COUNT_OF(bones); bone++) {
        dress_part(joint_show(props, gunplay->bones[bone], bones[bone]), shooter, gunplay->coat,
                   gunplay->velvet_coat);
    }
}

static int opacity_of(moment_t moment, const char *track)
{
    return clamp_int((int)(moment_share(moment, track) * OPAQUE_ALPHA), 0, OPAQUE_ALPHA);
}

void gunplay_draw_sight(moment_t moment, const stage_t *stage, canvas_t *canvas)
{
    float fear = moment_share(moment, "fear");
    if (fear > 0) {
        eyelids_draw_fear(fear, canvas);
    }
    eyelids_draw(moment_share(moment, "eyes"), opacity_of(moment, "light"), canvas);
    int flash = opacity_of(moment, "flash");
    if (flash > 0 && !stage->settings->reduced_flashing) {
        canvas_fill(canvas, canvas->clip, FLASH_COLOUR, flash);
    }
}
