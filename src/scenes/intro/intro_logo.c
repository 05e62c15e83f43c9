// The logo's choreography. The chip spins in from the distance while the chrome letters fall in
// from behind the camera; at the hit the aces fan out, and GAMES turns over letter by letter.
#include "scenes/intro/intro.h"

#include <stdlib.h>

enum { CHROME_Y = 296, CHROME_PITCH = 138, GOLD_Y = 392, GOLD_PITCH = 70, LETTER_COUNT = 5 };
enum { FLIGHT_MS = 520, LETTER_GAP_MS = 210, GOLD_MS = 2450, SWEEP_MS = 900 };
enum { CHIP_FACE, CHIP_SLICE, CHIP_RADIUS = 87, CHIP_HALF_THICKNESS = 9, SPARK_COUNT = 70 };

static fixed_t eased_out(fixed_t part)
{
    fixed_t left = FIXED_ONE - part;
    return FIXED_ONE - fixed_mul(left, fixed_mul(left, left));
}

static int chrome_x(int letter)
{
    return HUB_X + (letter - LETTER_COUNT / 2) * CHROME_PITCH;
}

// The whole logo jolts at the hit.
static int jolt(const intro_t *intro)
{
    int now_ms = intro->elapsed_ms;
    fixed_t left = FIXED_ONE - intro_part(now_ms, HIT_MS, 420);
    return now_ms < HIT_MS || intro->settings->reduced_motion
               ? 0
               : fixed_mul(fixed_sin((angle_t)((now_ms - HIT_MS) * 600)), left) / 9000;
}

static void draw_aces(const intro_t *intro, canvas_t *canvas)
{
    static const int DEGREES[] = {-66, 66, -25, 25};
    fixed_t open = eased_out(intro_part(intro->elapsed_ms, HIT_MS, 700));
    for (int ace = 0; ace < COUNT_OF(DEGREES) && open > 0; ace++) {
        placing_t placing = placing_at(HUB_X, HUB_Y + 22);
        placing.turn = (angle_t)fixed_mul(open, DEGREES[ace] * ANGLE_TURN / 360);
        int reach = abs(DEGREES[ace]) > 45 ? 122 : 104;
        placing.x += fixed_mul(fixed_sin(placing.turn), open) * reach;
        placing.y -= fixed_mul(fixed_cos(placing.turn), open) * reach;
        placing.across = placing.down = FIXED_ONE / 2 + open / 2;
        canvas_blit_posed(canvas, animation_frame(intro->aces, ace), placing);
    }
}

// The chip's shadow on the aces.
static void draw_shadow(const intro_t *intro, canvas_t *canvas)
{
    int now_ms = intro->elapsed_ms;
    placing_t placing = placing_at(HUB_X, HUB_Y + jolt(intro));
    placing.opacity = now_ms < HIT_MS ? 0 : OPAQUE_ALPHA;
    canvas_blit_posed(canvas, animation_frame(intro->shadow, 0), placing);
}

static void draw_chip(const intro_t *intro, canvas_t *canvas)
{
    fixed_t left = FIXED_ONE - intro_part(intro->elapsed_ms, 0, HIT_MS);
    angle_t spin = (angle_t)(left + 2 * fixed_mul(left, left));
    fixed_t facing = fixed_cos(spin);
    fixed_t size = fixed_div(FIXED_ONE, FIXED_ONE + 2 * left + 4 * fixed_mul(left, left));
    placing_t placing = placing_at(HUB_X, HUB_Y + jolt(intro));
    placing.turn = (angle_t)(left / 7);
    placing.down = size;
    placing.across = max_int(fixed_mul(size, abs(facing)), size / 40);
    // Slices of the edge are stacked from the far face to the near one.
    fixed_t lean = fixed_mul(size, facing < 0 ? -fixed_sin(spin) : fixed_sin(spin));
    for (int slice = -CHIP_HALF_THICKNESS; slice <= CHIP_HALF_THICKNESS; slice++) {
        bool is_face = slice == CHIP_HALF_THICKNESS;
        placing_t layer = placing;
        layer.x += slice * fixed_mul(lean, fixed_cos(placing.turn));
        layer.y += slice * fixed_mul(lean, fixed_sin(placing.turn));
        layer.shade = is_face ? fixed_mul(FIXED_ONE - abs(facing), 150) : 0;
        if (is_face || (lean != 0 && slice % 2)) {
            canvas_blit_posed(
                canvas, animation_frame(intro->chip, is_face ? CHIP_FACE : CHIP_SLICE), layer);
        }
    }
}

// A band of light at `band_x` pixels from the frame's left edge, bent by the letter's bevels.
static void draw_sheen(canvas_t *canvas, image_t sheen, int left, int top, int band_x)
{
    const int half_width = 80;
    for (int y = 0; y < sheen.height; y++) {
        uint32_t *row = canvas->pixels + (ptrdiff_t)(top + y) * canvas->width + left;
        for (int x = 0; x < sheen.width; x++) {
            uint32_t texel = sheen.pixels[y * sheen.width + x];
            int near = half_width - abs((int)(texel & 255) - band_x);
            if (near > 0) {
                int strength = min_int(near * near / 18, OPAQUE_ALPHA);
                row[x] = blend_light(row[x], 0xfff8e8, blend_scale(texel >> 24, strength));
            }
        }
    }
}

static void draw_chrome(const intro_t *intro, canvas_t *canvas)
{
    int now_ms = intro->elapsed_ms;
    fixed_t sweep = intro_part(now_ms, SPARKLE_MS - SWEEP_MS + 100, SWEEP_MS);
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        int lands_ms = HIT_MS - (LETTER_COUNT - 1 - letter) * LETTER_GAP_MS;
        fixed_t left = FIXED_ONE - intro_part(now_ms, lands_ms - FLIGHT_MS, FLIGHT_MS);
        placing_t placing = placing_at(chrome_x(letter), CHROME_Y + jolt(intro));
        fixed_t size = fixed_div(FIXED_ONE, FIXED_ONE - left * 3 / 4);
        placing.x += (size - FIXED_ONE) * (chrome_x(letter) - HUB_X);
        placing.y -= (size - FIXED_ONE) * 70;
        placing.down = size;
        placing.across = fixed_mul(size, fixed_cos((angle_t)(left / 4)));
        placing.turn = (angle_t)(left / 24 * (letter - LETTER_COUNT / 2));
        placing.opacity = fixed_mul(FIXED_ONE - left, 3 * OPAQUE_ALPHA);
        canvas_blit_posed(canvas, animation_frame(intro->chrome, letter), placing);
    }
    for (int letter = 0; letter < LETTER_COUNT && sweep > 0 && sweep < FIXED_ONE; letter++) {
        image_t sheen = animation_frame(intro->sheen, letter);
        int left = chrome_x(letter) - sheen.width / 2;
        draw_sheen(canvas, sheen, left, CHROME_Y - sheen.height / 2,
                   fixed_mul(sweep, SCREEN_WIDTH) - left);
    }
}

static void draw_gold(const intro_t *intro, canvas_t *canvas)
{
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        fixed_t turned = intro_part(intro->elapsed_ms, GOLD_MS + letter * 100, 300);
        placing_t placing = placing_at(HUB_X + (letter - LETTER_COUNT / 2) * GOLD_PITCH, GOLD_Y);
        placing.across = fixed_sin((angle_t)(turned / 4));
        canvas_blit_posed(canvas, animation_frame(intro->gold, letter), placing);
    }
    // Three rules grow outwards on each side, like wings.
    fixed_t spread = eased_out(intro_part(intro->elapsed_ms, GOLD_MS + 500, 600));
    const int gap = GOLD_PITCH * LETTER_COUNT / 2 + 12;
    for (int rule = 0; rule < 3; rule++) {
        int length = fixed_mul(spread, 170 - 44 * rule);
        for (int side = 0; side < 2; side++) {
            rect_t bar = {side ? HUB_X + gap : HUB_X - gap - length, GOLD_Y - 14 + 10 * rule,
                          length, 5};
            canvas_fill(canvas, bar, 0x54300f, OPAQUE_ALPHA);
            bar.height = 3;
            canvas_fill(canvas, bar, 0xd0a038, OPAQUE_ALPHA);
            bar.height = 1;
            canvas_fill(canvas, bar, 0xfff0b0, OPAQUE_ALPHA);
        }
    }
}

void intro_draw_logo(const intro_t *intro, canvas_t *canvas)
{
    draw_aces(intro, canvas);
    draw_shadow(intro, canvas);
    draw_chip(intro, canvas);
    draw_chrome(intro, canvas);
    draw_gold(intro, canvas);
}

static placing_t light_at(int x, int y, fixed_t size)
{
    placing_t placing = placing_at(x, y);
    placing.across = placing.down = size;
    placing.is_light = true;
    return placing;
}

static void draw_sparks(const intro_t *intro, canvas_t *canvas)
{
    int age_ms = intro->elapsed_ms - HIT_MS;
    random_t random = random_stream(1, INTRO_SCENE_ID);
    for (int spark = 0; spark < SPARK_COUNT && age_ms >= 0; spark++) {
        angle_t bearing = (angle_t)random_below(&random, ANGLE_TURN);
        int range = random_between(&random, 60, 440);
        fixed_t spent = intro_part(age_ms, 0, random_between(&random, 700, 1700));
        placing_t placing = light_at(HUB_X, HUB_Y, (FIXED_ONE - spent) * 2 / 5);
        fixed_t flown = eased_out(spent) * range + CHIP_RADIUS * FIXED_ONE;
        placing.x += fixed_mul(fixed_cos(bearing), flown);
        placing.y += fixed_mul(fixed_sin(bearing), flown) * 3 / 5 + fixed_mul(spent, spent) * 110;
        placing.turn = (angle_t)(bearing + age_ms * 20);
        canvas_blit_posed(canvas, animation_frame(intro->flares, FLARE_STAR), placing);
    }
}

// A turning star, with its streak and a chain of ghosts through the middle of the screen.
static void draw_lens_flare(const intro_t *intro, canvas_t *canvas, int x, int y, fixed_t strength)
{
    static const struct {
        int along_percent, size_percent;
    } GHOSTS[] = {{45, 26}, {80, 52}, {135, 34}, {175, 90}, {215, 44}};
    placing_t star = light_at(x, y, strength * 5 / 2);
    star.turn = (angle_t)((intro->elapsed_ms - SPARKLE_MS) * 9);
    canvas_blit_posed(canvas, animation_frame(intro->flares, FLARE_STAR), star);
    placing_t streak = light_at(x, y, strength / 5);
    streak.across = strength * 10;
    canvas_blit_posed(canvas, animation_frame(intro->flares, FLARE_GLOW), streak);
    for (int index = 0; index < COUNT_OF(GHOSTS); index++) {
        int along = GHOSTS[index].along_percent;
        placing_t ghost = light_at(x + (HUB_X - x) * along / 100, y + (CHROME_Y - y) * along / 100,
                                   GHOSTS[index].size_percent * FIXED_ONE / 100);
        ghost.opacity = fixed_mul(strength, 60);
        canvas_blit_posed(canvas, animation_frame(intro->flares, FLARE_GHOST), ghost);
    }
}

void intro_draw_lights(const intro_t *intro, canvas_t *canvas)
{
    static const struct {
        int x, y, start_ms;
    } GLINTS[] = {{118, 236, 4700}, {534, 112, 5050}, {636, 374, 5350}, {392, 240, 5700}};
    int now_ms = intro->elapsed_ms;
    draw_sparks(intro, canvas);
    fixed_t flare = intro_pulse(now_ms, SPARKLE_MS - 160, 800);
    draw_lens_flare(intro, canvas, chrome_x(LETTER_COUNT - 1) + 72, CHROME_Y - 60, flare);
    for (int index = 0; index < COUNT_OF(GLINTS); index++) {
        placing_t glint = light_at(GLINTS[index].x, GLINTS[index].y,
                                   intro_pulse(now_ms, GLINTS[index].start_ms, 520) * 3 / 4);
        glint.turn = (angle_t)(now_ms * 14);
        canvas_blit_posed(canvas, animation_frame(intro->flares, FLARE_STAR), glint);
    }
    fixed_t flash = FIXED_ONE - intro_part(now_ms, HIT_MS, 320);
    if (now_ms >= HIT_MS && !intro->settings->reduced_flashing) {
        placing_t burst = light_at(HUB_X, (HUB_Y + CHROME_Y) / 2, flash * 4);
        burst.across = flash * 12;
        canvas_blit_posed(canvas, animation_frame(intro->flares, FLARE_GLOW), burst);
    }
}
