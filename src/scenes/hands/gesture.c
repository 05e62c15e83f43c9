// Loads a gesture's sheet and pictures, and keeps the pictures at one byte a pixel.
#include "scenes/hands/gesture.h"

#include <stdio.h>

#include "assets/fields.h"
#include "render/canvas_blend.h"

enum { SHEET_SIZE_LIMIT = 8 * 1024, NAME_CAPACITY = 64, FARTHEST_PIXEL = 2000 };
enum { LEAST_PIXELS_PER_METRE = 100, MOST_PIXELS_PER_METRE = 4000, LOOKUP_SLOTS = 4093 };

typedef struct {
    asset_store_t *assets;
    const char *name;
} source_t;

// A gesture whose sheet has been read, and where its pictures are to come from.
typedef struct {
    gesture_t gesture;
    char path[NAME_CAPACITY];
    arena_t *arena;
} loading_t;

static bool read_scale(void *target, fields_t *fields, problem_t *problem)
{
    (void)problem;
    gesture_t *gesture = target;
    gesture->pixels_per_metre =
        fields_integer(fields, LEAST_PIXELS_PER_METRE, MOST_PIXELS_PER_METRE);
    return true;
}

static bool read_frame(void *target, fields_t *fields, problem_t *problem)
{
    gesture_t *gesture = target;
    if (gesture->frame_count == GESTURE_MOST_FRAMES) {
        return problem_set(problem, "there are more than %d frames", GESTURE_MOST_FRAMES);
    }
    gesture_frame_t *frame = &gesture->frames[gesture->frame_count++];
    frame->grip_x = fields_integer(fields, -FARTHEST_PIXEL, FARTHEST_PIXEL);
    frame->grip_y = fields_integer(fields, -FARTHEST_PIXEL, FARTHEST_PIXEL);
    frame->sleeve_top = fields_integer(fields, 0, FARTHEST_PIXEL);
    frame->sleeve_bottom = fields_integer(fields, 0, FARTHEST_PIXEL);
    return true;
}

// The colour's place in the palette, to which it is added if new. 0 when there is no room.
static uint8_t index_of(gesture_t *gesture, uint32_t colour)
{
    for (int index = 1; index < GESTURE_COLOURS; index++) {
        if (gesture->palette[index] == 0 || gesture->palette[index] == colour) {
            gesture->palette[index] = colour;
            return (uint8_t)index;
        }
    }
    return 0;
}

static bool take_pictures(gesture_t *gesture, const animation_t *pack, arena_t *arena,
                          problem_t *problem)
{
    if (pack->frame_count != gesture->frame_count || pack->height < GESTURE_SLEEVE_ROWS) {
        return problem_set(problem, "it needs a pack of %d frames, at least %d pixels tall",
                           gesture->frame_count, GESTURE_SLEEVE_ROWS);
    }
    size_t count = (size_t)pack->width * (size_t)pack->height * (size_t)pack->frame_count;
    uint8_t *pixels = ARENA_NEW(arena, uint8_t, count);
    uint8_t last_found[LOOKUP_SLOTS] = {0};
    for (size_t at = 0; at < count; at++) {
        if (pack->pixels[at] >> 24 <= OPAQUE_ALPHA / 2) {
            continue;
        }
        uint32_t colour = pack->pixels[at] | ALPHA_MASK;
        uint8_t *index = &last_found[colour % LOOKUP_SLOTS];
        if (gesture->palette[*index] != colour) {
            *index = index_of(gesture, colour);
        }
        if (*index == 0) {
            return problem_set(problem, "its pack has more than %d colours", GESTURE_COLOURS - 1);
        }
        pixels[at] = *index;
    }
    gesture->width = pack->width;
    gesture->height = pack->height;
    gesture->pixels = pixels;
    return true;
}

static bool load_pictures(asset_store_t *assets, loading_t *loading, problem_t *problem)
{
    arena_t temporary = {0};
    const animation_t *pack = asset_animation_into(assets, loading->path, &temporary);
    bool is_valid = take_pictures(&loading->gesture, pack, loading->arena, problem);
    arena_release(&temporary);
    return is_valid;
}

static void load_built_in_pictures(asset_store_t *assets, void *context)
{
    loading_t *loading = context;
    problem_t problem;
    if (!load_pictures(assets, loading, &problem)) {
        asset_report_lack(assets, loading->path, &problem);
    }
}

static void *parse_gesture(bytes_t contents, arena_t *arena, const void *context,
                           problem_t *problem)
{
    static const line_kind_t KINDS[] = {
        {"pixels_per_metre", "COUNT", read_scale},
        {"frame", "GRIP_X GRIP_Y SLEEVE_TOP SLEEVE_BOTTOM", read_frame}};
    const source_t *source = context;
    loading_t *loading = ARENA_NEW(arena, loading_t, 1);
    loading->arena = arena;
    gesture_t *gesture = &loading->gesture;
    if (!fields_read_file(contents, KINDS, COUNT_OF(KINDS), gesture, arena, problem)) {
        return NULL;
    }
    if (gesture->pixels_per_metre == 0) {
        problem_set(problem, "`pixels_per_metre` is missing");
        return NULL;
    }
    snprintf(loading->path, sizeof loading->path, "hands/%s.anm", source->name);
    animation_t shape;
    if (!asset_animation_shape(source->assets, loading->path, &shape)) {
        // A loose file must be checked now.
        return load_pictures(source->assets, loading, problem) ? gesture : NULL;
    }
    gesture->width = shape.width;
    gesture->height = shape.height;
    asset_store_defer(source->assets, load_built_in_pictures, loading);
    return gesture;
}

const gesture_t *gesture_load(asset_store_t *assets, const char *name)
{
    static const asset_format_t FORMAT = {.size_limit = SHEET_SIZE_LIMIT, .parse = parse_gesture};
    static const gesture_t BLANK = {.frame_count = 1, .pixels_per_metre = MOST_PIXELS_PER_METRE};
    char path[NAME_CAPACITY];
    snprintf(path, sizeof path, "hands/%s.txt", name);
    source_t source = {assets, name};
    const gesture_t *gesture = asset_load_for_visit(assets, path, &FORMAT, &source);
    return gesture ? gesture : &BLANK;
}

int gesture_frame_at(const gesture_t *gesture, int elapsed, int duration)
{
    if (elapsed >= duration) {
        return gesture->frame_count - 1;
    }
    return elapsed <= 0 ? 0 : (int)((int64_t)elapsed * gesture->frame_count / duration);
}
