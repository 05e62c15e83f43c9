// The things on the duelling table: candles, items, shells, the gun and the hands that use them.
#include <stdio.h>

#include "scenes/buckshot/buckshot.h"

#define HOT_GLOW 0.5F
#define HOVER_GLOW 0.22F
#define DIMMED 0.45F
#define ITEM_SCALE 1.15F
#define SHELL_PITCH_MM 44.0F

enum { NAME_CAPACITY = 16, FLICKER_TICKS = 37, CANDLE_LIGHT = 0x281404 };
enum { NERVES = 3, SCATTER_MM = 130 };

void buckshot_load(void *state, stage_t *stage, closeup_t *closeup)
{
    buckshot_t *game = state;
    buckshot_models_t *models = &game->models;
    models->smoke = asset_animation(stage->assets, "sprites/smoke.anm");
    gunplay_load(&game->gunplay, &game->table, "guns/buckshot.txt");
    for (int item = 0; item < DUEL_ITEM_KINDS; item++) {
        models->items[item] = closeup_model(closeup, BUCKSHOT_STEP_NAMES[item]);
    }
    for (int slot = 0; slot < DUEL_SLOTS; slot++) {
        char name[NAME_CAPACITY];
        snprintf(name, sizeof name, "item%d", slot + 1);
        models->slots[slot] = closeup_spot(closeup, name);
    }
    models->shells[DUEL_BLANK] = closeup_model(closeup, "blank");
    models->shells[DUEL_LIVE] = closeup_model(closeup, "live");
    models->pump = closeup_model(closeup, "pump");
    models->heat = closeup_model(closeup, "heat");
    models->box = closeup_model(closeup, "box");
    models->lid = closeup_model(closeup, "lid");
    models->candle = closeup_model(closeup, "candle");
    models->flame = closeup_model(closeup, "flame");
    models->puddle = closeup_model(closeup, "puddle");
    models->trunk = closeup_model(closeup, "trunk");
    models->mask = closeup_model(closeup, "mask");
    models->ear = closeup_model(closeup, "ear");
    models->face = closeup_material(closeup, "hare_mask_4");
    models->candles = closeup_spot(closeup, "candles");
}

vector_t buckshot_on_side(vector_t point, int side)
{
    return side == DUEL_PLAYER ? point : (vector_t){-point.x, point.y, -point.z};
}

static vector_t on_cloth(vector_t point)
{
    return (vector_t){point.x, GUN_TABLE_TOP, point.z};
}

vector_t buckshot_candle(const buckshot_t *game, int side, int life)
{
    const set_spot_t *row = game->models.candles;
    vector_t foot = row->centre;
    foot.x -= row->half_size.x * (DUEL_LIVES - 1 - 2 * life) / DUEL_LIVES;
    return buckshot_on_side(foot, side);
}

static void dress_candles(const buckshot_t *game, prop_list_t *props, int side)
{
    for (int life = 0; life < DUEL_LIVES; life++) {
        vector_t foot = buckshot_candle(game, side, life);
        bool is_lit = life < game->shown.sides[side].lives;
        prop_t *candle = props_add(props, game->models.candle, foot);
        candle->light = is_lit ? 1 : DIMMED;
        candle->glow = is_lit ? HOVER_GLOW : 0;
        if (is_lit) {
            float flicker = gunplay_swing(game->table.stage, FLICKER_TICKS + 7 * life + 3 * side);
            joint_t wick = gunplay_join(&game->gunplay, joint_at(foot), "wick");
            prop_scale(
                joint_show(props, game->models.flame, joint_turned(wick, POSE_ROLL, 4 * flicker)),
                1, 1 + flicker / 9, 1);
            set_spot_t pool = {.centre = foot};
            stain_t *glow = props_add_glow(props, &pool, CANDLE_LIGHT);
            glow->radius = 0.04F;
            glow->softness = 0.07F;
        }
    }
}

// On an arc that is `height` metres above the straight way at its middle.
static joint_t flying(joint_t from, joint_t to, float share, float height)
{
    joint_t joint = joint_between(from, to, share);
    joint.position[1] += 4 * share * (1 - share) * height;
    return joint;
}

static joint_t slot_of(const buckshot_t *game, int side, int slot)
{
    return joint_at(on_cloth(buckshot_on_side(game->models.slots[slot]->centre, side)));
}

static prop_t *add_item(const buckshot_t *game, prop_list_t *props, int item, joint_t joint)
{
    prop_t *prop = joint_show(props, game->models.items[item], joint);
    prop_scale(prop, ITEM_SCALE, ITEM_SCALE, ITEM_SCALE);
    gunplay_add_shadow(props, joint, 0.03F);
    return prop;
}

static void dress_slots(const buckshot_t *game, prop_list_t *props, moment_t moment, int side)
{
    const table_t *table = &game->table;
    joint_t box = gunplay_place(&game->gunplay, "box_open");
    const char *track = side == DUEL_PLAYER ? "dealt" : "kept";
    for (int slot = 0; slot < DUEL_SLOTS; slot++) {
        int item = game->slots[side][slot];
        float dealt = game->is_fresh[side][slot] ? moment_share(moment, track) : 1;
        if (item == DUEL_NO_ITEM || dealt <= 0) {
            continue;
        }
        prop_t *prop =
            add_item(game, props, item, flying(box, slot_of(game, side, slot), dealt, 0.16F));
        const set_spot_t *spot = game->models.slots[slot];
        if (side == DUEL_PLAYER && buckshot_is_at(game, STEP_TURN)) {
            bool is_hovered =
                table_look_of(table, spot->name, closeup_rect(table->closeup, spot)).hovered;
            prop->light = duel_check(&game->shown, item) == DUEL_ALLOWED ? 1 : DIMMED;
            prop->glow = is_hovered ? HOVER_GLOW : 0;
        }
    }
}

static joint_t placed(moment_t moment, const char *track)
{
    return joint_within(joint_at((vector_t){0, 0, 0}), moment_pose(moment, track));
}

// The box of items, the row of shells and the coin that decides who starts.
static void dress_preparations(const buckshot_t *game, prop_list_t *props, moment_t moment)
{
    const buckshot_models_t *models = &game->models;
    if (buckshot_is_at(game, STEP_TREATS)) {
        joint_t box = placed(moment, "box");
        joint_show(props, models->box, box);
        joint_show(props, models->lid,
                   joint_turned(gunplay_join(&game->gunplay, box, "hinge"), POSE_PITCH,
                                moment_value(moment, "lid")));
        gunplay_add_shadow(props, box, 0.1F);
    } else if (buckshot_is_at(game, STEP_TOSS)) {
        joint_t coin =
            joint_turned(placed(moment, "coin"), POSE_PITCH, moment_value(moment, "spin"));
        bool is_tails = game->shown.turn == DUEL_DEALER;
        add_item(game, props, DUEL_COIN, joint_turned(coin, POSE_YAW, is_tails ? 180 : 0));
    } else if (buckshot_is_at(game, STEP_SHELLS) || buckshot_is_at(game, STEP_GATHER)) {
        int count = duel_shells_left(&game->shown);
        for (int shell = 0; shell < count; shell++) {
            // They come one after another, and leave the same way.
            moment_t own = moment;
            own.ms -= shell * (int)moment_value(moment, "stagger");
            float aside = SHELL_PITCH_MM * ((float)shell - (float)(count - 1) / 2);
            joint_t stand =
                joint_within(gunplay_place(&game->gunplay, "row"), (motion_pose_t){{aside}});
            joint_t joint = flying(gunplay_place(&game->gunplay, "pocket"), stand,
                                   moment_share(own, "laid"), 0.2F);
            joint_show(props, models->shells[shell < game->shown.left[DUEL_LIVE]], joint);
            gunplay_add_shadow(props, joint, 0.014F);
        }
    }
}

static void dress_spent(const buckshot_t *game, prop_list_t *props, moment_t moment, joint_t gun)
{
    const gunplay_t *gunplay = &game->gunplay;
    joint_t port = gunplay_join(gunplay, gun, "port");
    if (buckshot_is_at(game, DUEL_MIRROR) && game->mover == DUEL_PLAYER &&
        moment_value(moment, "pump") > 0) {
        joint_show(props, game->models.shells[game->shell],
                   joint_between(gunplay_join(gunplay, gun, "chambered"), port,
                                 moment_share(moment, "peek")));
    }
    for (int index = 0; index < game->spent_count; index++) {
        int row = index / 2;
        motion_pose_t scatter = {{(float)(index * 83 % SCATTER_MM), 0, (float)row * 34,
                                  (float)(index * 67 % 70 + 55), 90}};
        joint_t rest = joint_within(gunplay_place(gunplay, "litter"), scatter);
        bool is_newest = index + 1 == game->spent_count && moment_since_beat_ms(moment) > 0;
        float flown = is_newest ? moment_share(moment, "flight") : 1;
        joint_t joint = joint_turned(flying(port, rest, flown, 0.22F), POSE_PITCH, 720 * flown);
        joint_show(props, game->models.shells[game->spent[index]], joint);
        gunplay_add_shadow(props, joint, 0.018F);
    }
}

static void dress_hands(const buckshot_t *game, prop_list_t *props, moment_t moment,
                        const shooter_t *mover, joint_t gun)
{
    const gunplay_t *gunplay = &game->gunplay;
    joint_t pump = joint_within(gunplay_join(gunplay, gun, "pump"),
                                (motion_pose_t){{0, 0, -moment_value(moment, "pump")}});
    joint_show(props, game->models.pump, pump);
    gunplay_dress_arm(gunplay, props, mover, HOLD_CRADLE,
                      joint_turned(pump, POSE_YAW, moment_value(moment, "swivel")),
                      moment_share(moment, "left"));
    joint_t held = joint_within(mover->eyes, moment_pose(moment, "item"));
    if (table_is_in_round(&game->table) && game->table.step < DUEL_ITEM_KINDS) {
        joint_t slot = slot_of(game, game->mover, game->slot);
        held = joint_between(joint_turned(slot, POSE_YAW, mover->is_hare ? 180 : 0), held,
                             moment_share(moment, "taken"));
        add_item(game, props, game->table.step, joint_within(held, moment_pose(moment, "loose")));
    }
    float pinch = moment_share(moment, "pinch");
    float right = moment_share(moment, "right");
    gunplay_dress_arm(gunplay, props, mover, pinch > right ? HOLD_PINCH : HOLD_GRIP,
                      pinch > right ? held : gun, pinch > right ? pinch : right);
}

static void dress_tar(const buckshot_t *game, prop_list_t *props, moment_t moment,
                      const shooter_t *mover, int side)
{
    if (game->shown.sides[side].tar != DUEL_STUCK) {
        return;
    }
    vector_t place = buckshot_on_side(joint_point(gunplay_place(&game->gunplay, "puddle")), side);
    joint_t tin = joint_within(mover->eyes, moment_pose(moment, "item"));
    joint_t blob =
        flying(joint_at(joint_point(tin)), joint_at(place), moment_share(moment, "poured"), 0.05F);
    float size = moment_share(moment, "puddle");
    prop_scale(joint_show(props, game->models.puddle, blob), size, 1 / size, size);
}

static shooter_t find_mover(const buckshot_t *game)
{
    if (game->mover == DUEL_DEALER) {
        return buckshot_hare(game);
    }
    return (shooter_t){.eyes = gunplay_place(&game->gunplay, "eyes")};
}

joint_t buckshot_gun(const buckshot_t *game)
{
    shooter_t mover = find_mover(game);
    return gunplay_gun(&game->gunplay, &game->table, buckshot_moment(game), &mover,
                       mover.is_hare ? 0 : NERVES);
}

void buckshot_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    const buckshot_t *game = state;
    const gunplay_t *gunplay = &game->gunplay;
    moment_t moment = buckshot_moment(game);
    shooter_t hare = buckshot_hare(game);
    shooter_t mover = find_mover(game);
    joint_t gun = buckshot_gun(game);
    mover.squeeze = moment_share(moment, "trigger");
    buckshot_dress_hare(game, props);
    gunplay_dress_gun(gunplay, &game->table, props, moment, gun);
    if (game->shown.is_hot) {
        joint_show(props, game->models.heat, gun)->glow =
            HOT_GLOW * (1 + gunplay_swing(stage, 8 * FLICKER_TICKS));
    }
    dress_hands(game, props, moment, &mover, gun);
    if (!mover.is_hare) {
        gunplay_dress_arm(gunplay, props, &hare, HOLD_PINCH, gun, 0);
        gunplay_dress_arm(gunplay, props, &hare, HOLD_LEFT_PINCH, gun, 0);
    }
    for (int side = 0; side < DUEL_SIDES; side++) {
        dress_candles(game, props, side);
        dress_slots(game, props, moment, side);
        dress_tar(game, props, moment, &mover, side);
    }
    dress_preparations(game, props, moment);
    dress_spent(game, props, moment, gun);
}
