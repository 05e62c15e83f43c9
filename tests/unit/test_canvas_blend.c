// Every blend that can happen, against plain division.
#include "check.h"
#include "render/canvas_kernels.h"

enum { LEVELS = 256 };

static const canvas_kernels_t *const kernel_sets[] = {
    &canvas_plain_kernels,
#ifdef CANVAS_HAS_SSE2
    &canvas_sse2_kernels,
#endif
};

// 255 is odd, so no quotient lies exactly halfway.
static uint32_t nearest_255th(uint32_t value)
{
    return (2 * value + 255) / 510;
}

// Each channel runs through all 256 levels as `level` does, and differs from the other two.
static uint32_t colour_of(uint32_t level)
{
    return level << 16 | (255 - level) << 8 | (level * 7 + 3) % LEVELS;
}

static uint32_t expected_blend(uint32_t under, uint32_t source, uint32_t alpha)
{
    uint32_t red = (source >> 16 & 255) * alpha + (under >> 16 & 255) * (255 - alpha);
    uint32_t green = (source >> 8 & 255) * alpha + (under >> 8 & 255) * (255 - alpha);
    uint32_t blue = (source & 255) * alpha + (under & 255) * (255 - alpha);
    return ALPHA_MASK | nearest_255th(red) << 16 | nearest_255th(green) << 8 | nearest_255th(blue);
}

static void test_scaling_rounds_to_the_nearest(void)
{
    for (uint32_t a = 0; a < LEVELS; a++) {
        for (uint32_t b = 0; b < LEVELS; b++) {
            CHECK_EQ(blend_scale(a, b), nearest_255th(a * b));
        }
    }
}

// One source and alpha over all 256 backgrounds, through blend_pixel and every kernel.
static void check_over_every_background(const uint32_t *under, uint32_t colour, uint32_t alpha)
{
    uint32_t expected[LEVELS];
    uint32_t source[LEVELS];
    uint32_t rows[4][LEVELS];
    uint8_t coverage[LEVELS];
    memset(coverage, (int)alpha, sizeof coverage);
    for (int at = 0; at < LEVELS; at++) {
        expected[at] = expected_blend(under[at], colour, alpha);
        source[at] = alpha << 24 | colour;
        rows[0][at] = blend_pixel(under[at], source[at], alpha);
    }
    CHECK(memcmp(rows[0], expected, sizeof expected) == 0);
    for (int set = 0; set < COUNT_OF(kernel_sets); set++) {
        for (int row = 0; row < COUNT_OF(rows); row++) {
            memcpy(rows[row], under, sizeof expected);
        }
        kernel_sets[set]->fill(rows[0], LEVELS, colour, alpha);
        kernel_sets[set]->blend(rows[1], source, LEVELS, OPAQUE_ALPHA);
        kernel_sets[set]->mix(rows[2], source, LEVELS, alpha);
        kernel_sets[set]->tint(rows[3], coverage, LEVELS, colour, OPAQUE_ALPHA);
        for (int row = 0; row < COUNT_OF(rows); row++) {
            CHECK(memcmp(rows[row], expected, sizeof expected) == 0);
        }
    }
}

static void test_every_source_background_and_alpha_blends_exactly(void)
{
    uint32_t under[LEVELS];
    for (uint32_t level = 0; level < LEVELS; level++) {
        under[level] = ALPHA_MASK | colour_of(level);
    }
    for (uint32_t alpha = 0; alpha < LEVELS; alpha++) {
        for (uint32_t level = 0; level < LEVELS; level++) {
            check_over_every_background(under, colour_of(level), alpha);
        }
    }
}

// White over black shows the effective alpha itself.
static void test_every_opacity_scales_every_alpha_exactly(void)
{
    enum { WHITE = 0xffffff, GREY_STEP = 0x010101 };
    for (int set = 0; set < COUNT_OF(kernel_sets); set++) {
        for (uint32_t opacity = 0; opacity < LEVELS; opacity++) {
            uint32_t source[LEVELS];
            uint32_t blended[LEVELS];
            uint32_t tinted[LEVELS];
            uint8_t coverage[LEVELS];
            for (uint32_t alpha = 0; alpha < LEVELS; alpha++) {
                source[alpha] = alpha << 24 | WHITE;
                coverage[alpha] = (uint8_t)alpha;
                blended[alpha] = tinted[alpha] = ALPHA_MASK;
            }
            kernel_sets[set]->blend(blended, source, LEVELS, opacity);
            kernel_sets[set]->tint(tinted, coverage, LEVELS, WHITE, opacity);
            for (uint32_t alpha = 0; alpha < LEVELS; alpha++) {
                uint32_t expected = ALPHA_MASK | nearest_255th(alpha * opacity) * GREY_STEP;
                CHECK_EQ(blended[alpha], expected);
                CHECK_EQ(tinted[alpha], expected);
            }
        }
    }
}

int main(void)
{
    RUN(test_scaling_rounds_to_the_nearest);
    RUN(test_every_source_background_and_alpha_blends_exactly);
    RUN(test_every_opacity_scales_every_alpha_exactly);
    return check_finish();
}
