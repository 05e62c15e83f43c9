// The set behind and under the logo: wheeling rays, a rush of stars and suits, a polished floor.
#include "scenes/intro/intro.h"

#include <stdlib.h>

enum { SKY_COLUMNS = SCREEN_WIDTH / 2, SKY_ROWS = FLOOR_Y / 2 };
enum { BEARINGS = 1024, FARTHEST = 576, LEVELS = 64, LEVEL_STEP = 16 };
enum { POOL_STEP = 16 }; // Pixels of floor that share one level of light.
enum { STAR_COUNT = 150, STARS_TO_A_PIP = 6, STAR_DEPTH = 4096, STAR_FOCAL_LENGTH = 500 };

// Along a row the bearing only ever turns toward the east, so it is stepped, not searched for.
// `turned` counts bearings from the north or the south, whichever is nearer.
static int turn_toward(int turned, int east, int south)
{
    enum { STEP = ANGLE_TURN / BEARINGS };
    for (; turned < BEARINGS / 4; turned++) {
        angle_t edge = (angle_t)(turned * STEP + (south < 0 ? 1 : STEP));
        if (fixed_sin(edge) * abs(south) > fixed_cos(edge) * east) {
            break;
        }
    }
    return turned;
}

const sky_point_t *intro_map_sky(arena_t *arena)
{
    sky_point_t *sky = ARENA_NEW(arena, sky_point_t, SKY_COLUMNS * SKY_ROWS);
    for (int row = 0; row < SKY_ROWS; row++) {
        sky_point_t *middle = sky + (ptrdiff_t)row * SKY_COLUMNS + SKY_COLUMNS / 2;
        int south = 2 * row + 1 - HUB_Y;
        int turned = 0;
        for (int column = 0; column < SKY_COLUMNS / 2; column++) {
            int east = 2 * column + 1;
            turned = turn_toward(turned, east, south);
            int bearing = south < 0 ? BEARINGS / 2 - turned : turned;
            uint16_t distance = (uint16_t)integer_sqrt(east * east + south * south);
            middle[column] = (sky_point_t){(uint16_t)bearing, distance};
            middle[-1 - column] = (sky_point_t){(uint16_t)(BEARINGS - 1 - bearing), distance};
        }
    }
    return sky;
}

// From night through royal blue to white.
static void fill_palette(uint32_t *palette)
{
    static const uint32_t STOPS[] = {0x020208, 0x0c0c34, 0x1c1c70, 0x2c44b0, 0x5080e0,
                                     0x88b8f8, 0xc0e0ff, 0xe8f4ff, 0xffffff};
    const int span = LEVELS / (COUNT_OF(STOPS) - 1);
    for (int level = 0; level < LEVELS; level++) {
        const uint32_t *stop = &STOPS[level / span];
        palette[level] = blend_pixel(stop[0], stop[1], level % span * OPAQUE_ALPHA / span);
    }
}

// Two fans of rays that turn against each other, 0 to 256.
static void fill_rays(int *rays, int now_ms)
{
    for (int bearing = 0; bearing < BEARINGS; bearing++) {
        int angle = bearing * (ANGLE_TURN / BEARINGS);
        fixed_t broad = clamp_int(2 * fixed_sin((angle_t)(13 * angle - 17 * now_ms)), 0, FIXED_ONE);
        fixed_t fine = fixed_sin((angle_t)(31 * angle + 23 * now_ms));
        rays[bearing] = fixed_mul(broad, 150) + fixed_mul(fine + FIXED_ONE, 40);
    }
}

// By distance from the hub: the even glow, and the strength of the rays.
static void fill_rings(int *glow, int *beams, int now_ms, bool flashes)
{
    fixed_t swell = intro_part(now_ms, 0, HIT_MS);
    fixed_t afterglow = FIXED_ONE - intro_part(now_ms, HIT_MS, 1100);
    fixed_t blaze =
        now_ms < HIT_MS ? fixed_mul(swell, swell) / 2 : FIXED_ONE + fixed_mul(afterglow, afterglow);
    blaze = flashes ? blaze : swell;
    int wave = flashes ? (now_ms - HIT_MS) * 4 / 5 : 2 * SCREEN_WIDTH;
    for (int distance = 0; distance < FARTHEST; distance++) {
        fixed_t near = FIXED_ONE - distance * FIXED_ONE / FARTHEST;
        fixed_t close = fixed_mul(near, near);
        glow[distance] = fixed_mul(blaze, fixed_mul(fixed_mul(close, close), 420) + 24);
        beams[distance] = fixed_mul(blaze, fixed_mul(close, 330) + fixed_mul(near, 60));
        int behind = wave - distance;
        if (behind >= 0 && behind < 70) {
            glow[distance] += fixed_mul(near, (70 - behind) * (70 - behind) / 6);
        }
    }
}

static void draw_rays(const intro_t *intro, canvas_t *canvas)
{
    uint32_t palette[LEVELS];
    int rays[BEARINGS];
    int glow[FARTHEST];
    int beams[FARTHEST];
    fill_palette(palette);
    fill_rays(rays, intro->elapsed_ms);
    fill_rings(glow, beams, intro->elapsed_ms, !intro->settings->reduced_flashing);
    const int brightest = (LEVELS - 1) * LEVEL_STEP;
    const sky_point_t *point = intro->sky;
    for (int y = 0; y < FLOOR_Y; y += 2) {
        uint32_t *upper = canvas->pixels + (ptrdiff_t)y * canvas->width;
        uint32_t *lower = upper + canvas->width;
        for (int x = 0; x < SCREEN_WIDTH; x += 2, point++) {
            int light = glow[point->distance] + rays[point->bearing] * beams[point->distance] / 256;
            light = min_int(light, brightest);
            // An ordered dither, as a screen of 256 colours would have.
            upper[x] = palette[light / LEVEL_STEP];
            lower[x + 1] = palette[(light + LEVEL_STEP / 4) / LEVEL_STEP];
            upper[x + 1] = palette[(light + LEVEL_STEP / 2) / LEVEL_STEP];
            lower[x] = palette[(light + 3 * LEVEL_STEP / 4) / LEVEL_STEP];
        }
    }
}

// The camera gathers speed until the hit, and drifts from then on.
static int distance_flown(int now_ms)
{
    int rush_ms = min_int(now_ms, HIT_MS);
    return rush_ms * rush_ms / 900 + rush_ms + now_ms / 5;
}

static void draw_stars(const intro_t *intro, canvas_t *canvas)
{
    int now_ms = intro->elapsed_ms;
    int flown = distance_flown(now_ms);
    int streak = flown - distance_flown(max_int(now_ms - 40, 0));
    random_t random = random_stream(0, INTRO_SCENE_ID);
    for (int star = 0; star < STAR_COUNT; star++) {
        angle_t bearing = (angle_t)random_below(&random, ANGLE_TURN);
        int aside = random_between(&random, 500, 2200) * STAR_FOCAL_LENGTH;
        int depth = STAR_DEPTH - (random_below(&random, STAR_DEPTH) + flown) % STAR_DEPTH;
        if (aside / depth > FARTHEST + 40) {
            continue;
        }
        int opacity = (STAR_DEPTH - depth) / 8;
        bool is_pip = star % STARS_TO_A_PIP == 0;
        fixed_t head = (fixed_t)((int64_t)aside * FIXED_ONE / depth);
        fixed_t tail = is_pip ? head : (fixed_t)((int64_t)aside * FIXED_ONE / (depth + streak));
        placing_t placing = placing_at(HUB_X, HUB_Y);
        placing.x += fixed_mul(fixed_cos(bearing), (head + tail) / 2);
        placing.y += fixed_mul(fixed_sin(bearing), (head + tail) / 2);
        if (is_pip) {
            angle_t spin = (angle_t)(bearing + 12 * now_ms);
            placing.down = FIXED_ONE * 1000 / depth;
            placing.across = fixed_mul(placing.down, abs(fixed_cos(spin)));
            placing.turn = (angle_t)(fixed_sin(bearing) / 16);
            placing.opacity = opacity - fixed_mul(intro_part(now_ms, HIT_MS, 300), 2 * opacity / 3);
            canvas_blit_posed(canvas, animation_frame(intro->pips, star / STARS_TO_A_PIP % 4),
                              placing);
            continue;
        }
        placing.down = FIXED_ONE / 14;
        placing.across = placing.down + (head - tail) / 40;
        placing.turn = bearing;
        placing.opacity = opacity;
        placing.is_light = true;
        canvas_blit_posed(canvas, animation_frame(intro->flares, FLARE_GLOW), placing);
    }
}

void intro_draw_sky(const intro_t *intro, canvas_t *canvas)
{
    draw_rays(intro, canvas);
    draw_stars(intro, canvas);
}

void intro_draw_floor(const intro_t *intro, canvas_t *canvas)
{
    const int rows = SCREEN_HEIGHT - FLOOR_Y;
    int slide = distance_flown(intro->elapsed_ms);
    for (int row = 0; row < rows; row++) {
        uint32_t *floor = canvas->pixels + (ptrdiff_t)(FLOOR_Y + row) * canvas->width;
        const uint32_t *mirrored = floor - (ptrdiff_t)(2 * row + 1) * canvas->width;
        // Chequered marble, in perspective towards a horizon a little above its far edge.
        int nearness = row + 30;
        int rank = (120000 / nearness + slide) / 512;
        int file_step = FIXED_ONE * 5 / (8 * nearness);
        int file = 1024 * FIXED_ONE - HUB_X * file_step;
        int polish = 4 + 120 * (rows - row) / rows * (rows - row) / rows * (rows - row) / rows;
        for (int x = 0; x < SCREEN_WIDTH; x += POOL_STEP) {
            int pool = (HUB_X - abs(x - HUB_X)) * (rows - row) / (rows * 8);
            const uint32_t stones[2] = {ALPHA_MASK, blend_pixel(0, 0x6078ff, (uint32_t)pool)};
            for (int at = x; at < x + POOL_STEP; at++, file += file_step) {
                floor[at] = stones[(uint32_t)(rank + file / FIXED_ONE) % 2];
            }
        }
        canvas_blit_faded(canvas, (image_t){SCREEN_WIDTH, 1, mirrored}, 0, FLOOR_Y + row, polish);
    }
}
