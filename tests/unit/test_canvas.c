// Where the canvas's calls put their pixels, and where they must not.
#include "base/random.h"
#include "check.h"
#include "render/canvas.h"

enum { WIDTH = 300, HEIGHT = 12, AREA = WIDTH * HEIGHT, CALL_KINDS = 8 };

// A canvas whose pixels are letters, so that a picture can be written as text.
typedef struct {
    uint32_t pixels[64];
    canvas_t canvas;
    char text[65];
} sketch_t;

static image_t sketch(sketch_t *drawing, int width, const char *letters)
{
    int count = (int)strlen(letters);
    for (int at = 0; at < count; at++) {
        drawing->pixels[at] = letters[at] == ' ' ? 0 : ALPHA_MASK | (uint32_t)letters[at];
    }
    drawing->canvas = canvas_over(drawing->pixels, width, count / width);
    return (image_t){width, count / width, drawing->pixels};
}

static const char *letters_of(sketch_t *drawing)
{
    int count = drawing->canvas.width * drawing->canvas.height;
    for (int at = 0; at < count; at++) {
        drawing->text[at] = (char)(drawing->pixels[at] & 0x7f);
    }
    drawing->text[count] = '\0';
    return drawing->text;
}

static void test_a_blit_skips_clear_pixels_and_stops_at_the_edges(void)
{
    sketch_t source;
    sketch_t target;
    image_t image = sketch(&source, 3, "abcd f");
    sketch(&target, 4, "............");
    canvas_blit(&target.canvas, image, -1, -1);
    canvas_blit(&target.canvas, image, 2, 2);
    CHECK_TEXT(letters_of(&target), ".f........ab");
}

static void test_a_part_never_reads_outside_its_image(void)
{
    sketch_t source;
    sketch_t target;
    image_t image = sketch(&source, 3, "abcdef");
    sketch(&target, 4, "........");
    canvas_blit_part(&target.canvas, image, (rect_t){1, 1, 9, 9}, 1, 0, OPAQUE_ALPHA);
    CHECK_TEXT(letters_of(&target), ".ef.....");
}

static void test_scaling_takes_the_pixel_under_each_middle(void)
{
    sketch_t source;
    sketch_t target;
    sketch(&target, 4, "........");
    canvas_blit_scaled(&target.canvas, sketch(&source, 2, "ab"), (rect_t){0, 0, 4, 2}, 255);
    CHECK_TEXT(letters_of(&target), "aabbaabb");
    canvas_blit_scaled(&target.canvas, sketch(&source, 6, "uvwxyz"), (rect_t){0, 0, 2, 1}, 255);
    CHECK_TEXT(letters_of(&target), "vybbaabb");
}

static void test_a_nine_slice_keeps_corners_repeats_columns_and_stretches_rows(void)
{
    sketch_t source;
    sketch_t target;
    image_t image = sketch(&source, 4, "AbcD[12]{34}WxyZ");
    sketch(&target, 7, "..........................................");
    canvas_nine_slice(&target.canvas, image, 1, (rect_t){0, 0, 7, 6}, OPAQUE_ALPHA);
    CHECK_TEXT(letters_of(&target), "AbcbcbD[12121][12121]{34343}{34343}WxyxyxZ");

    sketch(&target, 2, "....");
    canvas_nine_slice(&target.canvas, image, 9, (rect_t){0, 0, 2, 2}, OPAQUE_ALPHA);
    CHECK_TEXT(letters_of(&target), "ADWZ");
}

static void test_a_shaded_mask_keeps_its_colours_when_its_top_is_cut_off(void)
{
    static const uint8_t coverage[] = {255, 0, 9, 0, 255, 9, 255, 255, 9};
    static const uint32_t colours[] = {'a', 'b', 'c'};
    sketch_t target;
    sketch(&target, 3, "......");
    canvas_mask_shaded(&target.canvas, (mask_t){coverage, 2, 3, 3}, 0, -1, colours, OPAQUE_ALPHA);
    CHECK_TEXT(letters_of(&target), ".b.cc.");
}

static rect_t random_rect(random_t *random)
{
    rect_t rect;
    rect.x = random_between(random, -WIDTH / 2, WIDTH);
    rect.y = random_between(random, -HEIGHT, HEIGHT);
    rect.width = random_between(random, -2, 2 * WIDTH);
    rect.height = random_between(random, -2, 2 * HEIGHT);
    return rect;
}

// Runs of opaque, clear and translucent pixels, which the vector code treats differently.
static void scribble(random_t *random, uint32_t *pixels)
{
    int kind = 0;
    for (int at = 0; at < AREA; at++) {
        uint64_t bits = random_next(random);
        kind = (bits >> 32) % 24 == 0 ? (kind + 1) % 3 : kind;
        uint32_t pixel = (uint32_t)bits;
        pixels[at] = kind == 0 ? pixel | ALPHA_MASK : kind == 1 ? pixel & ~ALPHA_MASK : pixel;
    }
}

// The generator is a copy, so the same one makes the same call.
static void random_call(random_t random, canvas_t canvas, uint32_t *source)
{
    rect_t area = random_rect(&random);
    rect_t part = random_rect(&random);
    int opacity = random_between(&random, -20, 500);
    int width = random_between(&random, 1, WIDTH);
    image_t image = {width, random_between(&random, 1, HEIGHT), source};
    mask_t mask = {(const uint8_t *)source, width, image.height, WIDTH};
    canvas_t other = canvas_over(source, WIDTH, HEIGHT);
    switch (random_below(&random, CALL_KINDS)) {
    case 0:
        canvas_fill(&canvas, area, source[0], opacity);
        break;
    case 1:
        canvas_blit_faded(&canvas, image, area.x, area.y, opacity);
        break;
    case 2:
        canvas_blit_part(&canvas, image, part, area.x, area.y, opacity);
        break;
    case 3:
        canvas_blit_scaled(&canvas, image, area, opacity);
        break;
    case 4:
        canvas_nine_slice(&canvas, image, random_below(&random, HEIGHT), area, opacity);
        break;
    case 5:
        canvas_mask(&canvas, mask, area.x, area.y, source[0], opacity);
        break;
    case 6:
        canvas_mask_shaded(&canvas, mask, area.x, area.y, source, opacity);
        break;
    default:
        canvas_dissolve(&canvas, &other, opacity);
    }
}

static void test_clipping_only_hides_and_both_paths_agree(void)
{
    static uint32_t source[AREA], before[AREA], whole[AREA], clipped[AREA];
    random_t random = random_stream(1, "canvas");
    for (int round = 0; round < 1500; round++) {
        scribble(&random, source);
        scribble(&random, before);
        memcpy(whole, before, sizeof before);
        memcpy(clipped, before, sizeof before);
        rect_t clip = round % 2 ? random_rect(&random) : (rect_t){0, 0, WIDTH, HEIGHT};
        canvas_t plain = canvas_over(whole, WIDTH, HEIGHT);
        plain.scalar = true;
        canvas_t vector = canvas_over(clipped, WIDTH, HEIGHT);
        random_call(random, plain, source);
        random_call(random, canvas_clipped(&vector, clip), source);

        int wrong = 0;
        for (int at = 0; at < AREA; at++) {
            bool is_inside = rect_contains(clip, at % WIDTH, at / WIDTH);
            wrong += clipped[at] != (is_inside ? whole[at] : before[at]);
        }
        CHECK_EQ(wrong, 0);
    }
}

int main(void)
{
    RUN(test_a_blit_skips_clear_pixels_and_stops_at_the_edges);
    RUN(test_a_part_never_reads_outside_its_image);
    RUN(test_scaling_takes_the_pixel_under_each_middle);
    RUN(test_a_nine_slice_keeps_corners_repeats_columns_and_stretches_rows);
    RUN(test_a_shaded_mask_keeps_its_colours_when_its_top_is_cut_off);
    RUN(test_clipping_only_hides_and_both_paths_agree);
    return check_finish();
}
