// Loads the deck into a set, and turns cards into props and shadows.
#include "scenes/cards/card_pose.h"

#include "profile/card_backs.h"

#include <math.h>
#include <stdio.h>

#define METRES(millimetres) ((float)(millimetres) / 1000)
#define CORNER_RADIUS METRES(6)
#define HALO_WIDTH METRES(7)
#define HALO_COLOUR 0xc86818
// Paper is evened out between lamplight and a light of its own, so that it reads at the table's
// edge and in the hand, where the lamp is behind it.
#define LAMP_SHARE 0.36F
#define OWN_LIGHT 0.31F
#define HELD_LIGHT 0.35F
#define LIT_LIGHT 0.07F
#define DIMMED_SHARE 0.6F

static image_t paint_back(const void *stage, int number, arena_t *scratch)
{
    (void)number;
    (void)scratch;
    return deck_back(stage);
}

static image_t paint_face(const void *stage, int card, arena_t *scratch)
{
    deck_t deck = deck_load(stage);
    return deck_paint_face(&deck, (card_t)card, ARENA_NEW(scratch, uint32_t, DECK_PICTURE_SIZE));
}

// Returns the back's material, which the faces follow. Sitting down again prints nothing.
static int print_deck(const stage_t *stage, closeup_t *closeup)
{
    asset_name_t name;
    snprintf(name.text, sizeof name.text, "deck %d %d", card_back_equipped(stage->profile),
             stage->settings->four_colour_deck);
    int back = closeup_reopen_pictures(closeup, name.text);
    if (back >= 0) {
        return back;
    }
    image_t shape = deck_back(stage);
    back = closeup_add_picture(
        closeup, (promised_picture_t){shape.width, shape.height, 0, paint_back, stage});
    for (int card = 0; card < DECK_SIZE; card++) {
        closeup_add_picture(closeup, (promised_picture_t){DECK_PICTURE_WIDTH, DECK_PICTURE_HEIGHT,
                                                          card, paint_face, stage});
    }
    closeup_keep_pictures(closeup, name.text);
    return back;
}

void cards_open(card_kit_t *kit, stage_t *stage, fixed_t cloth_height, const char *dealer_id)
{
    static const char *const sounds[] = {"card_draw", "card_land",  "card_slap",
                                         "card_flip", "card_slide", "card_sweep"};
    for (int index = 0; index < COUNT_OF(sounds); index++) {
        mixer_load(stage->mixer, sounds[index]);
    }
    closeup_t *closeup = world_closeup(stage->world);
    closeup_borrow(closeup, "cards");
    kit->closeup = closeup;
    kit->cloth_height = cloth_height;
    kit->dealer_id = dealer_id;
    kit->card_model = closeup_model(closeup, "card");
    kit->stack_model = closeup_model(closeup, "card_stack");
    kit->face_blank = closeup_material(closeup, "card_face");
    kit->back_blank = closeup_material(closeup, "card_back");

    kit->back = print_deck(stage, closeup);
    kit->first_face = kit->back + 1;
}

static angle_t flip_of(card_pose_t pose)
{
    return (angle_t)fixed_mul(FIXED_ONE - pose.openness, ANGLE_HALF);
}

static void orient(prop_t *prop, card_pose_t pose)
{
    prop_turn(prop, AXIS_Y, pose.spin);
    prop_turn(prop, AXIS_X, (angle_t)-pose.tilt);
    prop_turn(prop, AXIS_Y, pose.heading);
    prop->light = LAMP_SHARE;
    prop->glow = OWN_LIGHT + HELD_LIGHT * fixed_to_float(pose.closeness);
}

// The patch of cloth under the card.
static stain_t *add_shadow(const card_kit_t *kit, prop_list_t *props, card_pose_t pose)
{
    float size = fixed_to_float(pose.size);
    vector_t under = {pose.position.x, kit->cloth_height, pose.position.z};
    float lift = fixed_to_float(pose.position.y - kit->cloth_height);
    stain_t *shadow = props_add_shadow(props, under, CORNER_RADIUS, lift);
    float across = size * fabsf(fixed_to_float(fixed_cos(flip_of(pose))));
    float along = size * fabsf(fixed_to_float(fixed_cos(pose.tilt)));
    shadow->half_width = fmaxf(across * METRES(CARD_WIDTH_MM) / 2 - CORNER_RADIUS / 2, 0);
    shadow->half_depth = fmaxf(along * METRES(CARD_HEIGHT_MM) / 2 - CORNER_RADIUS / 2, 0);
    shadow->thickness = fixed_to_float(CARD_LAYER / 2); // Never on the card itself.
    shadow->yaw = (angle_t)(pose.heading + pose.spin);
    shadow->darkness *= 1 - fixed_to_float(pose.closeness);
    return shadow;
}

static void dress_card(const card_kit_t *kit, prop_list_t *props, const table_card_t *card)
{
    card_pose_t pose = card->now;
    // A card turns over on its edge.
    fixed_t half_width = fixed_mul(MILLIMETRES(CARD_WIDTH_MM / 2), pose.size);
    pose.position.y += fixed_mul(half_width, fixed_sin(flip_of(pose)));

    prop_t *prop = props_add(props, kit->card_model, pose.position);
    float size = fixed_to_float(pose.size);
    prop_scale(prop, size, size, size);
    prop_turn(prop, AXIS_Z, flip_of(pose));
    orient(prop, pose);
    prop->swap_from = kit->face_blank;
    prop->swap_to = card->card < DECK_SIZE ? kit->first_face + card->card : kit->back;

    float emphasis = fixed_to_float(card->emphasis);
    float dimming = 1 + DIMMED_SHARE * fminf(emphasis, 0);
    prop->light *= dimming;
    prop->glow = prop->glow * dimming + LIT_LIGHT * fmaxf(emphasis, 0);
    if (pose.closeness == FIXED_ONE) {
        return;
    }
    stain_t *shadow = add_shadow(kit, props, pose);
    if (emphasis > 0) {
        shadow->darkness = 0;
        shadow->radius += HALO_WIDTH * emphasis;
        shadow->glow =
            blend_pixel(0, HALO_COLOUR, (uint32_t)(emphasis * OPAQUE_ALPHA)) & ~ALPHA_MASK;
    }
}

void cards_dress(const card_kit_t *kit, prop_list_t *props)
{
    props_swap(props, kit->back_blank, kit->back);
    for (const table_card_t *card = kit->cards; card < kit->cards + CARD_KIT_SIZE; card++) {
        bool is_in_shoe = card->motion == CARD_DEALT && card->elapsed_ms <= 0;
        if (card->motion != CARD_ABSENT && !is_in_shoe) {
            dress_card(kit, props, card);
        }
    }
}

void cards_dress_fan(const card_kit_t *kit, prop_list_t *props, card_place_t pivot, int count)
{
    enum { WIDEST_STEP = ANGLE_FROM_DEGREES(14), WIDEST_FAN = ANGLE_FROM_DEGREES(100) };
    enum { GRIPPED_MM = 14 };
    int step = min_int(WIDEST_STEP, WIDEST_FAN / max_int(count - 1, 1));
    for (int index = 0; index < count; index++) {
        card_place_t place = card_place_in_row(pivot, index, 0, 0);
        place.spin = (angle_t)((2 * index - (count - 1)) * step / 2);
        place = card_place_in_row(place, 1, 0, CARD_HEIGHT_MM / 2 - GRIPPED_MM);
        table_card_t card = {.card = NO_CARD, .now = card_pose_of(kit, place)};
        card.now.closeness = FIXED_ONE; // Lit like the player's own, and without a shadow.
        dress_card(kit, props, &card);
    }
}

void cards_dress_stack(const card_kit_t *kit, prop_list_t *props, card_place_t place, int count)
{
    if (count <= 0) {
        return;
    }
    card_pose_t pose = card_pose_of(kit, place);
    float size = fixed_to_float(pose.size);
    prop_t *prop = props_add(props, kit->stack_model, pose.position);
    // The model is as tall as one deck.
    prop_scale(prop, size, (float)count / DECK_SIZE, size);
    orient(prop, pose);
    prop->swap_from = kit->back_blank;
    prop->swap_to = kit->back;
    add_shadow(kit, props, pose);
}
