// Draws the first-person layers, from the farthest to the nearest.
#include "scenes/arrival/layers.h"

#include "base/random.h"
#include "scenes/eyelids.h"

enum { FLAME_FRAME_MS = 55, WISP_FRAME_MS = 50, BREATH_SCALE = 3 };
enum { WISP_LAG_MS = 5 }; // Each row of smoke left the ember this long before the row under it.
enum { FLAME_LIGHT = 0x9c5418, FLAME_REACH = 100, EMBER_LIGHT = 0xe05010, EMBER_REACH = 30 };
enum { SPARK = 0xffb040, SPENT_SPARK = 0xc02808, SPARK_COUNT = 20, SPARK_GAP_MS = 11 };
enum { SPARK_FALL = 16, SPLASH_REACH = 30, SPLASH_MS = 420 };

static anchor_t anchor_of(const props_t *props, placement_t placement)
{
    return props->anchors->frames[placement.prop][placement.frame];
}

// Most of a frame is empty, so only the stretch of a row that shows anything is enlarged.
static void draw_row(canvas_t *canvas, image_t image, int row, int x, int y, int scale, int opacity)
{
    const uint32_t *source = image.pixels + row * image.width;
    int first = 0;
    int end = min_int(image.width, SCREEN_WIDTH / scale);
    while (first < end && !(source[first] & ALPHA_MASK)) {
        first++;
    }
    while (end > first && !(source[end - 1] & ALPHA_MASK)) {
        end--;
    }
    uint32_t line[SCREEN_WIDTH];
    int width = 0;
    for (int column = first; column < end; column++) {
        for (int copy = 0; copy < scale; copy++) {
            line[width++] = source[column];
        }
    }
    for (int copy = 0; width > 0 && copy < scale; copy++) {
        canvas_blit_faded(canvas, (image_t){width, 1, line}, x + first * scale, y + copy, opacity);
    }
}

static rect_t area_of(const props_t *props, placement_t placement)
{
    const animation_t *pack = props->packs[placement.prop];
    anchor_t anchor = anchor_of(props, placement);
    return (rect_t){nearest_int(placement.spot.x - (float)anchor.x * placement.scale),
                    nearest_int(placement.spot.y - (float)anchor.y * placement.scale),
                    nearest_int((float)pack->width * placement.scale),
                    nearest_int((float)pack->height * placement.scale)};
}

// At a whole scale.
static void draw_upright(const props_t *props, placement_t placement, canvas_t *canvas)
{
    image_t image = animation_frame(props->packs[placement.prop], placement.frame);
    rect_t area = area_of(props, placement);
    int scale = (int)placement.scale;
    for (int row = 0; row < image.height && area.y + row * scale < canvas->height; row++) {
        draw_row(canvas, image, row, area.x, area.y + row * scale, scale, OPAQUE_ALPHA);
    }
}

static rect_t square_around(const canvas_t *canvas, screen_spot_t centre, int reach)
{
    rect_t square = {nearest_int(centre.x) - reach, nearest_int(centre.y) - reach, 2 * reach,
                     2 * reach};
    return canvas_clipped(canvas, square).clip;
}

// Each screen pixel looks up its own texel, so the picture has no holes at any angle.
void layers_draw_turned(const props_t *props, placement_t placement, canvas_t *canvas)
{
    image_t image = animation_frame(props->packs[placement.prop], placement.frame);
    anchor_t anchor = anchor_of(props, placement);
    float sine = staging_sine(placement.degrees / 360) / placement.scale;
    float cosine = staging_sine(placement.degrees / 360 + 0.25F) / placement.scale;
    rect_t area = square_around(canvas, placement.spot,
                                nearest_int((float)image.width * placement.scale) + 1);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            float right = (float)x - placement.spot.x;
            float down = (float)y - placement.spot.y;
            int column = anchor.x + nearest_int(right * cosine - down * sine);
            int row = anchor.y + nearest_int(right * sine + down * cosine);
            if (rect_contains((rect_t){0, 0, image.width, image.height}, column, row) &&
                (image.pixels[row * image.width + column] & ALPHA_MASK)) {
                canvas->pixels[y * canvas->width + x] =
                    image.pixels[row * image.width + column] | ALPHA_MASK;
            }
        }
    }
}

static uint32_t add_light(uint32_t pixel, uint32_t light, uint32_t amount)
{
    uint32_t lit = ALPHA_MASK;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t sum = (pixel >> shift & 0xff) + blend_scale(light >> shift & 0xff, amount);
        lit |= (sum < 0xff ? sum : 0xff) << shift;
    }
    return lit;
}

// Light in the wet air round a flame. `strength` runs from 0 to 1.
static void draw_glow(canvas_t *canvas, screen_spot_t centre, int reach, uint32_t light,
                      float strength)
{
    rect_t area = square_around(canvas, centre, strength > 0 ? reach : 0);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            float right = (float)x - centre.x;
            float down = (float)y - centre.y;
            float spread = (right * right + down * down) / (float)(reach * reach);
            if (spread < 1) {
                float amount = strength * (1 - spread) * (1 - spread) / (1 + 14 * spread);
                uint32_t *pixel = &canvas->pixels[y * canvas->width + x];
                *pixel = add_light(*pixel, light, (uint32_t)(amount * OPAQUE_ALPHA));
            }
        }
    }
}

static int looped_frame(const film_set_t *set, prop_id_t prop, float time_ms, int frame_ms)
{
    return (int)time_ms / frame_ms % set->props.packs[prop]->frame_count;
}

static void draw_lighter(const film_set_t *set, float time_ms, canvas_t *canvas)
{
    placement_t lighter = staging_lighter(set, time_ms);
    float size = film_value(set->film, TRACK_FLAME, 0, time_ms) / 100;
    draw_upright(&set->props, lighter, canvas);
    if (size > 0) {
        int frame = looped_frame(set, PROP_FLAME, time_ms, FLAME_FRAME_MS);
        float flicker = 0.85F + 0.15F * staging_sine(time_ms / 130) * staging_sine(time_ms / 370);
        screen_spot_t heart = {lighter.spot.x, lighter.spot.y - 20 * size};
        draw_glow(canvas, heart, FLAME_REACH, FLAME_LIGHT, (size < 1 ? size : 1) * flicker);
        placement_t flame = {PROP_FLAME, frame, lighter.spot, 0, PROP_SCALE * size};
        canvas_blit_scaled(canvas, animation_frame(set->props.packs[PROP_FLAME], frame),
                           area_of(&set->props, flame), OPAQUE_ALPHA);
    }
}

// The plume starts on the ember, and its higher rows trail where the ember was.
static void draw_wisp(const film_set_t *set, float time_ms, canvas_t *canvas)
{
    int opacity = (int)(film_value(set->film, TRACK_EMBER, 1, time_ms) * OPAQUE_ALPHA / 100);
    int frame = looped_frame(set, PROP_WISP, time_ms, WISP_FRAME_MS);
    image_t wisp = animation_frame(set->props.packs[PROP_WISP], frame);
    anchor_t root = set->props.anchors->frames[PROP_WISP][frame];
    // In the dumpster it smoulders on, smaller for the distance.
    int scale = staging_cigarette_phase(set->film, time_ms) == CIGARETTE_GONE ? 1 : PROP_SCALE;
    int bottom = nearest_int(staging_ember(set, time_ms).y);
    for (int rise = 0; opacity > 0 && rise <= root.y; rise++) {
        float lag_ms = scale == PROP_SCALE ? (float)(rise * WISP_LAG_MS) : 0;
        int x = nearest_int(staging_ember(set, time_ms - lag_ms).x);
        draw_row(canvas, wisp, root.y - rise, x - root.x * scale, bottom - rise * scale, scale,
                 opacity);
    }
}

// `age` runs from 0 to 1.
static void draw_spark(canvas_t *canvas, screen_spot_t spot, float age)
{
    rect_t speck = {nearest_int(spot.x), nearest_int(spot.y), 2, 2};
    canvas_fill(canvas, speck, blend_pixel(SPARK, SPENT_SPARK, (uint32_t)(age * OPAQUE_ALPHA)),
                OPAQUE_ALPHA);
}

static void draw_trail(const film_set_t *set, float time_ms, canvas_t *canvas)
{
    for (int spark = 1; spark <= SPARK_COUNT; spark++) {
        float shed_ms = time_ms - (float)(spark * SPARK_GAP_MS);
        if (staging_cigarette_phase(set->film, shed_ms) == CIGARETTE_FLYING) {
            float age = (float)spark / SPARK_COUNT;
            screen_spot_t spot = staging_ember(set, shed_ms);
            spot.y += SPARK_FALL * age * age;
            draw_spark(canvas, spot, age);
        }
    }
}

// The ember bursts on what lies in the dumpster.
static void draw_splash(const film_set_t *set, float time_ms, canvas_t *canvas)
{
    float t = (time_ms - (float)set->film->land_ms) / SPLASH_MS;
    if (t < 0 || t > 1) {
        return;
    }
    screen_spot_t source = staging_ember(set, time_ms);
    random_t scatter = {0}; // The same sparks in every frame.
    for (int spark = 0; spark < SPARK_COUNT; spark++) {
        float aside = (float)random_between(&scatter, -SPLASH_REACH, SPLASH_REACH);
        float height = (float)random_between(&scatter, SPLASH_REACH / 4, SPLASH_REACH);
        draw_spark(canvas,
                   (screen_spot_t){source.x + aside * t, source.y - 4 * height * t * (1 - t)}, t);
    }
}

static void draw_breath(const film_set_t *set, float time_ms, canvas_t *canvas)
{
    float progress = film_value(set->film, TRACK_BREATH, 0, time_ms) / 100;
    if (progress > 0 && progress < 1) {
        int frame = (int)(progress * (float)set->props.packs[PROP_BREATH]->frame_count);
        screen_spot_t mouth = {(float)SCREEN_WIDTH / 2, SCREEN_HEIGHT};
        draw_upright(&set->props, (placement_t){PROP_BREATH, frame, mouth, 0, BREATH_SCALE},
                     canvas);
    }
}

void layers_draw_smoking(const film_set_t *set, float time_ms, canvas_t *canvas)
{
    placement_t hand = staging_hand(set, time_ms);
    placement_t cigarette = staging_cigarette(set, time_ms);
    cigarette_phase_t phase = staging_cigarette_phase(set->film, time_ms);
    draw_breath(set, time_ms, canvas);
    draw_lighter(set, time_ms, canvas);
    draw_trail(set, time_ms, canvas);
    draw_splash(set, time_ms, canvas);
    draw_upright(&set->props, hand, canvas);
    if (phase != CIGARETTE_GONE) {
        layers_draw_turned(&set->props, cigarette, canvas);
    }
    hand.prop = PROP_FINGERS;
    draw_upright(&set->props, hand, canvas);
    draw_wisp(set, time_ms, canvas);
    if (phase != CIGARETTE_GONE) {
        int reach = nearest_int(EMBER_REACH * (cigarette.scale + 1) / (PROP_SCALE + 1));
        draw_glow(canvas, staging_ember(set, time_ms), reach, EMBER_LIGHT,
                  film_value(set->film, TRACK_EMBER, 0, time_ms) / 100);
    }
}

void layers_draw_eyes(const film_t *film, float time_ms, canvas_t *canvas)
{
    float open = film_value(film, TRACK_EYES, 0, time_ms) / 100;
    int light = nearest_int(film_value(film, TRACK_EYES, 1, time_ms) * OPAQUE_ALPHA / 100);
    eyelids_draw(open, light, canvas);
}
