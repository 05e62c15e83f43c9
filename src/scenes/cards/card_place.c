// The geometry of cards' places.
#include "scenes/cards/card_pose.h"

#include "base/turning.h"

static fixed_t size_of(card_place_t place)
{
    return place.size_percent ? place.size_percent * FIXED_ONE / 100 : FIXED_ONE;
}

// Moves it along its own axes: x to its right, y out of its upper side, z to its top.
static card_place_t shifted(card_place_t place, vector_t step)
{
    vector_t offset =
        vector_turned(vector_raised(vector_turned(step, place.spin), place.tilt), place.heading);
    place.position = vector_add(place.position, offset);
    return place;
}

card_place_t card_place_at(const set_spot_t *spot, bool is_face_up)
{
    card_place_t place = {.position = spot->centre, .heading = spot->yaw, .is_face_up = is_face_up};
    place.position.y += CARD_LAYER;
    return place;
}

card_place_t card_place_in_row(card_place_t first, int index, int right_mm, int up_mm)
{
    vector_t step = {MILLIMETRES(index * right_mm), 0, MILLIMETRES(index * up_mm)};
    step = vector_scaled(step, size_of(first));
    step.y = index * CARD_LAYER;
    return shifted(first, step);
}

card_place_t card_place_leaning(card_place_t place, int degrees)
{
    place.tilt = ANGLE_FROM_DEGREES(degrees);
    fixed_t half_height = fixed_mul(MILLIMETRES(CARD_HEIGHT_MM / 2), size_of(place));
    place.position.y += fixed_mul(half_height, fixed_sin(place.tilt));
    return place;
}

card_place_t card_place_askew(card_place_t place, int salt, int most_degrees)
{
    random_t hand = {(uint64_t)salt};
    int most = ANGLE_FROM_DEGREES(most_degrees);
    place.spin = (angle_t)(place.spin + random_between(&hand, -most, most));
    return place;
}

card_place_t card_place_on_stack(card_place_t place, int count)
{
    return shifted(place, (vector_t){0, count * CARD_THICKNESS + CARD_LAYER, 0});
}

card_pose_t card_pose_of(const card_kit_t *kit, card_place_t place)
{
    card_pose_t pose = {place.position,
                        place.spin,
                        place.tilt,
                        place.heading,
                        size_of(place),
                        place.is_face_up ? FIXED_ONE : 0,
                        0};
    if (place.is_held) {
        set_shot_t camera = closeup_camera(kit->closeup);
        vector_t offset = vector_turned(vector_raised(place.position, camera.pitch), camera.yaw);
        pose.position = vector_add(camera.eye, offset);
        pose.tilt = (angle_t)(pose.tilt + camera.pitch);
        pose.heading = (angle_t)(pose.heading + camera.yaw);
        pose.closeness = FIXED_ONE;
    }
    return pose;
}

card_pose_t card_pose_between(card_pose_t from, card_pose_t to, fixed_t share)
{
    return (card_pose_t){
        .position = vector_between(from.position, to.position, share),
        .spin = angle_toward(from.spin, to.spin, share),
        .tilt = angle_toward(from.tilt, to.tilt, share),
        .heading = angle_toward(from.heading, to.heading, share),
        .size = from.size + fixed_mul(to.size - from.size, share),
        .openness = from.openness + fixed_mul(to.openness - from.openness, share),
        .closeness = from.closeness + fixed_mul(to.closeness - from.closeness, share),
    };
}

rect_t cards_rect(const card_kit_t *kit, card_place_t place)
{
    vector_t half = {MILLIMETRES(CARD_WIDTH_MM / 2), 0, MILLIMETRES(CARD_HEIGHT_MM / 2)};
    half = vector_scaled(half, size_of(place));
    int left = INT32_MAX;
    int top = INT32_MAX;
    int right = INT32_MIN;
    int bottom = INT32_MIN;
    for (int corner = 0; corner < 4; corner++) {
        vector_t step = {corner & 1 ? half.x : -half.x, 0, corner & 2 ? half.z : -half.z};
        screen_point_t point =
            closeup_project(kit->closeup, card_pose_of(kit, shifted(place, step)).position);
        left = min_int(left, point.x);
        top = min_int(top, point.y);
        right = max_int(right, point.x);
        bottom = max_int(bottom, point.y);
    }
    return (rect_t){left, top, right - left, bottom - top};
}
