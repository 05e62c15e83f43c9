// Targets for the files that one scene reads.
#include "targets.h"

#include "scenes/arrival/props.h"
#include "scenes/cabaret/cue_sheet.h"
#include "scenes/credits/reel.h"
#include "scenes/guns/motions.h"
#include "scenes/hands/gesture.h"
#include "scenes/scratch/layout.h"

bool fuzz_cues(bytes_t contents, arena_t *arena)
{
    enum { MOMENTS = 8 };
    problem_t problem;
    const cue_sheet_t *sheet = cue_sheet_parse(contents, arena, &problem);
    for (int moment = 0; sheet && moment <= MOMENTS; moment++) {
        int ms = sheet->length_ms * moment / MOMENTS;
        track_eased_at(&sheet->curtain, ms);
        track_eased_at(&sheet->wash, ms);
        for (int index = 0; index < sheet->performer_count; index++) {
            track_eased_at(&sheet->performers[index].steps, ms);
        }
    }
    return sheet != NULL;
}

bool fuzz_motions(bytes_t contents, arena_t *arena)
{
    problem_t problem;
    const motions_t *motions = motions_format.parse(contents, arena, NULL, &problem);
    for (int ms = 0; ms < 3000; ms += 700) {
        moment_pose(motions_at(motions, "idle", ms), "gun");
    }
    return motions != NULL;
}

bool fuzz_layout(bytes_t contents, arena_t *arena)
{
    static const animation_t PICTURE = {.width = 800, .height = 600, .frame_count = 1};
    static const ticket_bounds_t BOUNDS = {.field_count = 1, .paper = &PICTURE, .foil = &PICTURE};
    problem_t problem;
    return ticket_layout_format.parse(contents, arena, &BOUNDS, &problem) != NULL;
}

bool fuzz_gesture(bytes_t contents, arena_t *arena)
{
    (void)arena;
    int troubles = 0;
    asset_store_t *store = fuzz_store_with("hands", "glass.txt", contents, &troubles);
    const gesture_t *gesture = gesture_load(store, "glass");
    fuzz_touch(gesture->pixels, (size_t)gesture->width * gesture->height * gesture->frame_count);
    asset_store_destroy(store);
    return troubles == 0;
}

bool fuzz_anchors(bytes_t contents, arena_t *arena)
{
    static arena_t lasting;
    static props_t props;
    int troubles = 0;
    asset_store_t *store = fuzz_store_with("arrival", "anchors.txt", contents, &troubles);
    while (props_load_next(&props, store, &lasting)) {
    }
    fuzz_require(props_load(&props, store, arena), "a refused file gives way to the built-in one");
    asset_store_destroy(store);
    return troubles == 0;
}

bool fuzz_reel(bytes_t contents, arena_t *arena)
{
    (void)arena;
    int troubles = 0;
    asset_store_t *store = fuzz_store_with("house", "credits.txt", contents, &troubles);
    fuzz_require(reel_load(store)->count > 0, "a reel has a shot");
    asset_store_destroy(store);
    return troubles == 0;
}
