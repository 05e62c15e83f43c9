// Each layer is a box of drops that repeats through the world, of which the one copy in front of
// the camera is drawn. So drops keep their places as the camera moves, and need no state.
#include "render/rain.h"

#include <string.h>

#define NEAREST_DROP 0.45F
#define EXPOSURE_SECONDS 0.032F
#define SPLASH_BOX 10.0F

enum { SPLASH_LAYER = RAIN_LAYERS - 1, SPLASH_MS = 190, DROPLETS = 3 };
enum { JOB_ROWS = SCREEN_HEIGHT / FINISH_JOBS };
_Static_assert(SCREEN_HEIGHT % (4 * FINISH_JOBS) == 0, "the finishing jobs have equal rows");
enum { SPLASH_COUNT = 300, REPEAT_MS = 1 << 20 };

static const float VELOCITY[3] = {-0.9F, -8.5F, 0.7F};
// The side of the box in metres, the drops in it and how strongly they show.
static const struct {
    float side;
    int count;
    float strength;
} LAYERS[SPLASH_LAYER] = {{4.5F, 420, 1.1F}, {12, 1400, 1.1F}, {26, MOST_STREAKS, 0.95F}};
// What a drop adds to a pixel: in the dark, per unit of bloom round it, and under a lamp.
static const float NIGHT_TINT[3] = {36, 27, 21};
static const float BLOOM_TINT = 70;
static const float LAMP_TINT[3] = {34, 74, 110};

// Three fractions from one number.
static void scatter(uint32_t number, float fractions[3])
{
    uint32_t bits = (number + 1) * 0x9e3779b1U;
    bits = (bits ^ bits >> 15) * 0x85ebca6bU;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35U;
    bits ^= bits >> 16;
    for (int axis = 0; axis < 3; axis++) {
        fractions[axis] = (float)(int)(bits >> 10 * axis & 1023) / 1024;
    }
}

// The first copy of a repeating position at or after `lowest`, both in sides of the box.
static float wrapped(float position, float lowest)
{
    float offset = position - lowest;
    float fraction = offset - (float)(int)offset;
    return lowest + fraction + (float)(fraction < 0);
}

typedef struct {
    float x, y, nearness;
} spot_t;

static inline bool project(const frame_t *frame, const float point[3], spot_t *spot)
{
    const camera_t *camera = &frame->view.camera;
    sight_t sight = sight_of(frame, point);
    float depth = sight.ahead * frame->cos_pitch + sight.above * frame->sin_pitch;
    if (depth < NEAREST_DROP) {
        return false;
    }
    float down = sight.ahead * frame->sin_pitch - sight.above * frame->cos_pitch;
    float nearness = 1 / depth;
    *spot = (spot_t){sight.right * camera->focal_length * nearness + (float)SCREEN_WIDTH / 2,
                     down * camera->focal_length * nearness + camera->horizon, nearness};
    return true;
}

static float lamplight_at(const frame_t *frame, const float point[3])
{
    const room_t *room = frame->view.room;
    float light = 0;
    for (const cone_t *cone = room->cones; cone < room->cones + room->cone_count; cone++) {
        float below = cone->y - point[1];
        float radius = frame->air->cone.tip_radius + frame->air->cone.spread * below;
        float east = point[0] - cone->x;
        float north = point[2] - cone->z;
        float inside = radius * radius - east * east - north * north;
        if (inside > 0 && below > 0) {
            light += 2 * inside / (radius * radius * (1 + 0.5F * below));
        }
    }
    return light;
}

static bool is_sheltered(const shelter_t *shelter, const float point[3])
{
    return point[2] > shelter->south && point[2] < shelter->north && point[0] > shelter->west &&
           point[0] < shelter->east && point[1] < shelter->height;
}

static void add_streak(frame_t *frame, int layer, const float head[3], const float tail[3],
                       float strength)
{
    enum { MARGIN = 24, LONGEST = 110 };
    spot_t from;
    spot_t to;
    if (!project(frame, head, &from) || from.x < -MARGIN || from.x > SCREEN_WIDTH + MARGIN ||
        from.y < 0 || from.y > SCREEN_HEIGHT + 2 * MARGIN ||
        is_sheltered(&frame->view.weather->shelter, head) || !project(frame, tail, &to)) {
        return;
    }
    float across = to.x - from.x;
    float down = to.y - from.y;
    int length = (int)(fabsf(across) > fabsf(down) ? fabsf(across) : fabsf(down)) + 1;
    int number = frame->rain[layer].count++;
    int top = max_int((int)(down < 0 ? to.y : from.y), 0);
    int bottom = min_int((int)(down < 0 ? from.y : to.y), SCREEN_HEIGHT - 1);
    for (int job = top / JOB_ROWS; job <= bottom / JOB_ROWS; job++) {
        frame->rain[layer].bins[job][frame->rain[layer].bin_counts[job]++] = (uint16_t)number;
    }
    frame->rain[layer].streaks[number] = (streak_t){.x = from.x,
                                                    .y = from.y,
                                                    .step_x = across / (float)length,
                                                    .step_y = down / (float)length,
                                                    .length = min_int(length, LONGEST),
                                                    .nearness = from.nearness,
                                                    .strength = strength,
                                                    .lamplight = lamplight_at(frame, head)};
}

// The corner of a box that reaches ahead of the camera, in its own sides.
static void find_corner(const frame_t *frame, float side, float corner[3])
{
    const camera_t *camera = &frame->view.camera;
    const float lead = 0.42F;
    corner[0] = camera->x / side - 0.5F + lead * frame->sin_yaw * frame->cos_pitch;
    corner[1] = camera->y / side - 0.5F + lead * frame->sin_pitch;
    float ground = frame->view.weather->ground / side;
    corner[1] = corner[1] > ground ? corner[1] : ground;
    corner[2] = camera->z / side - 0.5F + lead * frame->cos_yaw * frame->cos_pitch;
}

static void place_drops(frame_t *frame, int layer)
{
    float side = LAYERS[layer].side;
    float seconds = (float)(frame->view.time_ms % REPEAT_MS) / 1000;
    float corner[3];
    find_corner(frame, side, corner);
    for (int drop = 0; drop < LAYERS[layer].count; drop++) {
        float head[3];
        float tail[3];
        scatter((uint32_t)(layer * MOST_STREAKS + drop), head);
        float pace = 0.8F + 0.05F * (float)(drop & 7); // Or the pattern would come round again.
        for (int axis = 0; axis < 3; axis++) {
            float velocity = VELOCITY[axis] * pace;
            head[axis] = wrapped(head[axis] + velocity * (seconds / side), corner[axis]) * side;
            tail[axis] = head[axis] - velocity * EXPOSURE_SECONDS;
        }
        add_streak(frame, layer, head, tail,
                   LAYERS[layer].strength * (0.5F + 0.125F * (float)(drop % 5)));
    }
}

// Each splash throws up a little crown of droplets, then starts again somewhere else.
static void place_splashes(frame_t *frame)
{
    float corner[3];
    find_corner(frame, SPLASH_BOX, corner);
    for (int splash = 0; splash < SPLASH_COUNT; splash++) {
        int elapsed = (int)(frame->view.time_ms % REPEAT_MS) + splash * 37;
        float age = (float)(elapsed % SPLASH_MS) / SPLASH_MS;
        float place[3];
        scatter((uint32_t)(elapsed / SPLASH_MS * SPLASH_COUNT + splash), place);
        float east = wrapped(place[0], corner[0]) * SPLASH_BOX;
        float north = wrapped(place[2], corner[2]) * SPLASH_BOX;
        float ground = room_floor_at(frame->view.room, east, north);
        for (int droplet = 0; droplet < DROPLETS; droplet++) {
            float aside = (float)(droplet - 1) * 0.06F * (age + 0.15F);
            float rise = (droplet == 1 ? 0.3F : 0.17F) * (0.5F + place[1]) * age * (1 - age);
            float head[3] = {east + aside * frame->cos_yaw, ground + rise + 0.02F,
                             north - aside * frame->sin_yaw};
            float tail[3] = {(head[0] * 2 + east) / 3, head[1] - 0.018F, (head[2] * 2 + north) / 3};
            add_streak(frame, SPLASH_LAYER, head, tail, 1.7F - age);
        }
    }
}

void rain_place(frame_t *frame, int layer)
{
    frame->rain[layer].count = 0;
    memset(frame->rain[layer].bin_counts, 0, sizeof frame->rain[layer].bin_counts);
    if (layer == SPLASH_LAYER) {
        place_splashes(frame);
    } else {
        place_drops(frame, layer);
    }
}

static uint32_t streak_colour(const frame_t *frame, const streak_t *streak)
{
    enum { WIDE_PIXELS = SCREEN_WIDTH / WIDE_WIDTH, BRIGHTEST = 127 };
    int column = clamp_int((int)streak->x / WIDE_PIXELS, 0, WIDE_WIDTH - 1);
    int row = clamp_int((int)streak->y / WIDE_PIXELS, 0, WIDE_HEIGHT - 1);
    const float *bloom = frame->wide[row + 1][column + 1];
    uint32_t colour = 0;
    for (int channel = 0; channel < 3; channel++) {
        float tint = NIGHT_TINT[channel] + BLOOM_TINT * sqrtf(bloom[channel]) +
                     LAMP_TINT[channel] * streak->lamplight;
        colour |= (uint32_t)min_int((int)(tint * streak->strength), BRIGHTEST) << 8 * channel;
    }
    return colour;
}

// The channels of `light` are under 128.
static uint32_t add_capped(uint32_t pixel, uint32_t light)
{
    const uint32_t top_bits = 0x808080;
    uint32_t sum = (pixel & ~top_bits) + light;
    uint32_t overflowed = sum & pixel & top_bits;
    return sum | (pixel & top_bits) | (overflowed >> 7) * UINT8_MAX;
}

static void draw_streak(const frame_t *frame, const streak_t *streak, int first_row, int end_row)
{
    uint32_t bright = streak_colour(frame, streak);
    uint32_t faint = bright >> 1 & 0x3f3f3f;
    uint32_t *pixels = (uint32_t *)frame->pixels;
    // In 16.16; what is left of the screen or above it wraps round to large numbers.
    uint32_t across = (uint32_t)(int)(streak->x * FIXED_ONE);
    uint32_t down = (uint32_t)(int)(streak->y * FIXED_ONE);
    uint32_t step_across = (uint32_t)(int)(streak->step_x * FIXED_ONE);
    uint32_t step_down = (uint32_t)(int)(streak->step_y * FIXED_ONE);
    const int length = streak->length;
    const float nearness = streak->nearness;
    for (int step = 0; step < length; step++, across += step_across, down += step_down) {
        int x = (int)(across >> 16);
        int y = (int)(down >> 16);
        if (y >= first_row && y < end_row && x < SCREEN_WIDTH) {
            uint32_t *pixel = &pixels[y * SCREEN_WIDTH + x];
            uint32_t light = step * 5 < length * 3 ? bright : faint;
            uint32_t is_seen = frame->farthest[y >> 2][x >> 2] < nearness;
            *pixel = add_capped(*pixel, light * is_seen);
        }
    }
}

// Most of the farthest layer is behind a wall or a car.
static bool is_hidden(const frame_t *frame, const streak_t *streak)
{
    int column = clamp_int((int)streak->x / 4, 0, QUARTER_WIDTH - 1);
    int row = min_int((int)streak->y / 4, QUARTER_HEIGHT - 1);
    return frame->farthest[row][column] >= streak->nearness;
}

void rain_draw(const frame_t *frame, int job)
{
    for (int layer = 0; layer < RAIN_LAYERS; layer++) {
        const uint16_t *bin = frame->rain[layer].bins[job];
        for (int index = 0; index < frame->rain[layer].bin_counts[job]; index++) {
            const streak_t *streak = &frame->rain[layer].streaks[bin[index]];
            if (!is_hidden(frame, streak)) {
                draw_streak(frame, streak, job * JOB_ROWS, (job + 1) * JOB_ROWS);
            }
        }
    }
}
