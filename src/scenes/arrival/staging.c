// Turns the film's tracks into a camera and into places on the screen.
#include "scenes/arrival/staging.h"

#define CIGARETTE_METRES 0.084F
#define THROW_ARC_METRES 0.42F
#define THROW_DEGREES 800.0F
#define BREATHING_MS 3400.0F
#define BREATHING_PIXELS 3.0F

enum { EMBER_INSET = 3 }; // From the tip of the cigarette's picture.

static const street_point_t INTO_THE_DARK = {420, SCREEN_HEIGHT + 80, 150};

static angle_t angle_of(float turns)
{
    return (angle_t)(int64_t)(turns * ANGLE_TURN);
}

float staging_sine(float turns)
{
    return fixed_to_float(fixed_sin(angle_of(turns)));
}

camera_t staging_camera(const film_t *film, float time_ms, bool bobs)
{
    // The head is lowest as a foot lands, at each whole step.
    float steps = film_value(film, TRACK_STRIDE, 0, time_ms);
    float bob = film_value(film, TRACK_STRIDE, 1, time_ms) / 1000 * staging_sine(steps - 0.25F);
    return (camera_t){
        .x = film_value(film, TRACK_PLACE, 0, time_ms) / 100,
        .z = film_value(film, TRACK_PLACE, 1, time_ms) / 100,
        .y = film_value(film, TRACK_PLACE, 2, time_ms) / 100 + (bobs ? bob : 0),
        .yaw = angle_of(film_value(film, TRACK_GAZE, 0, time_ms) / 360),
        .pitch = angle_of(film_value(film, TRACK_GAZE, 1, time_ms) / 360),
        .horizon = film_value(film, TRACK_GAZE, 2, time_ms),
        .focal_length = STREET_FOCAL_LENGTH,
    };
}

// The track places the first frame's anchor. A later frame's moves with the fingers.
static placement_t follow(const film_set_t *set, track_id_t track, prop_id_t prop, float time_ms)
{
    const anchors_t *anchors = set->props.anchors;
    int frame = nearest_int(film_value(set->film, track, 2, time_ms));
    frame = min_int(frame, anchors->counts[prop] - 1);
    anchor_t first = anchors->frames[prop][0];
    anchor_t anchor = anchors->frames[prop][frame];
    screen_spot_t spot = {film_value(set->film, track, 0, time_ms),
                          film_value(set->film, track, 1, time_ms)};
    spot.x += (float)((anchor.x - first.x) * PROP_SCALE);
    spot.y += (float)((anchor.y - first.y) * PROP_SCALE);
    spot.y += BREATHING_PIXELS * staging_sine(time_ms / BREATHING_MS);
    return (placement_t){prop, frame, spot, (float)anchor.degrees, PROP_SCALE};
}

placement_t staging_lighter(const film_set_t *set, float time_ms)
{
    return follow(set, TRACK_LIGHTER, PROP_LIGHTER, time_ms);
}

placement_t staging_hand(const film_set_t *set, float time_ms)
{
    return follow(set, TRACK_HAND, PROP_HAND, time_ms);
}

cigarette_phase_t staging_cigarette_phase(const film_t *film, float time_ms)
{
    if (time_ms < (float)film->take_ms) {
        return CIGARETTE_IN_LIPS;
    }
    if (time_ms <= (float)film->release_ms) {
        return CIGARETTE_HELD;
    }
    return time_ms < (float)film->land_ms ? CIGARETTE_FLYING : CIGARETTE_GONE;
}

static bool find_target(const film_set_t *set, const camera_t *camera, street_point_t *target)
{
    if (!set->street) {
        *target = INTO_THE_DARK;
        return true;
    }
    landmark_t mouth = street_landmark(set->street, LANDMARK_DUMPSTER);
    return street_project(camera, (const float[]){mouth.x, mouth.y, mouth.z}, target);
}

// A parabola in space from the last held place to the dumpster, seen in perspective.
static placement_t throw_from(const film_set_t *set, placement_t held, float time_ms)
{
    const film_t *film = set->film;
    camera_t camera = staging_camera(film, time_ms, false);
    street_point_t target;
    if (!find_target(set, &camera, &target)) {
        held.spot.y = 2 * SCREEN_HEIGHT; // Behind the camera, and so out of sight.
        return held;
    }
    float t = (time_ms - (float)film->release_ms) / (float)(film->land_ms - film->release_ms);
    t = t < 1 ? t : 1;
    float length = (float)set->props.packs[PROP_CIGARETTE]->width;
    float start_depth = camera.focal_length * CIGARETTE_METRES / (length * held.scale);
    // Slower than life at first, or it would shrink to a speck within two frames.
    float along = t * (0.2F + 0.8F * t);
    float end_depth = camera.focal_length / target.pixels_per_metre;
    float depth = start_depth + (end_depth - start_depth) * along;
    float share = along * end_depth / depth;
    float lift = 4 * THROW_ARC_METRES * along * (1 - along) * camera.focal_length / depth;
    held.spot.x += (target.x - held.spot.x) * share;
    held.spot.y += (target.y - held.spot.y) * share - lift;
    held.degrees += THROW_DEGREES * t;
    held.scale *= start_depth / depth;
    return held;
}

// Each phase begins from where the hand has it, so it cannot jump between them.
placement_t staging_cigarette(const film_set_t *set, float time_ms)
{
    const film_t *film = set->film;
    placement_t placement;
    switch (staging_cigarette_phase(film, time_ms)) {
    case CIGARETTE_IN_LIPS:
        placement = staging_hand(set, (float)film->take_ms);
        placement.spot.y += film_value(film, TRACK_LIPS, 0, time_ms);
        break;
    case CIGARETTE_HELD:
        placement = staging_hand(set, time_ms);
        break;
    default:
        placement = throw_from(set, staging_hand(set, (float)film->release_ms), time_ms);
    }
    // Only the first frame is unlit, and any heat at all has lit it.
    float heat = film_value(film, TRACK_EMBER, 0, time_ms) / 100;
    int hottest = set->props.packs[PROP_CIGARETTE]->frame_count - 1;
    placement.prop = PROP_CIGARETTE;
    placement.frame = heat > 0 ? min_int(1 + (int)(heat * (float)hottest), hottest) : 0;
    return placement;
}

screen_spot_t staging_ember(const film_set_t *set, float time_ms)
{
    placement_t cigarette = staging_cigarette(set, time_ms);
    int grip = set->props.anchors->frames[PROP_CIGARETTE][cigarette.frame].x;
    int tip = set->props.packs[PROP_CIGARETTE]->width - EMBER_INSET;
    float reach = (float)(tip - grip) * cigarette.scale;
    float turns = cigarette.degrees / 360;
    return (screen_spot_t){cigarette.spot.x + reach * staging_sine(turns + 0.25F),
                           cigarette.spot.y - reach * staging_sine(turns)};
}
