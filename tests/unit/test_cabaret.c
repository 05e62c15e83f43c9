// The show's cue sheets: what they accept, how cues are found, and that they fit their songs.
#include "assets/song.h"
#include "check.h"
#include "reporters.h"
#include "scenes/cabaret/show.h"

#include <stdlib.h>
#include <string.h>

#define TIMES "times 1 2 3 4 100\n"

static arena_t arena;
static problem_t problem;
static asset_store_t *assets;

static const cue_sheet_t *parse(const char *text)
{
    return cue_sheet_parse((bytes_t){(const uint8_t *)text, strlen(text)}, &arena, &problem);
}

static void test_a_cue_holds_until_the_next_and_easing_is_half_way_in_the_middle(void)
{
    const cue_sheet_t *sheet = parse("\xef\xbb\xbfTIMES 1 2 3 4 100\r\n\r\ncurtain\r\nat 10 200\r\n"
                                     "at 30 600\r\nat 30 0\r\n");
    CHECK(sheet != NULL);
    if (sheet) {
        CHECK(!track_cue_at(&sheet->curtain, 9) && !track_cue_at(&sheet->wash, 50));
        CHECK_EQ(track_cue_at(&sheet->curtain, 29)->values[CURTAIN_DRAWN], 200);
        CHECK_EQ(track_eased_at(&sheet->curtain, 20).values[CURTAIN_DRAWN], 400);
        CHECK_EQ(track_eased_at(&sheet->curtain, 30).values[CURTAIN_DRAWN], 0);
    }
}

static void test_a_bad_sheet_is_refused_with_its_cause(void)
{
    static const char *const FAULTS[][2] = {
        {"curtain\nat 0 0", "no `times`"},
        {"times 5 4 3 2 1", "in order of time"},
        {TIMES "at 0 0", "must follow"},
        {TIMES "curtain\nat 9 0\nat 8 0", "in order of time"},
        {TIMES "wash\nat 0 1 2", "MS VALUE"},
        {TIMES "performer ../x 0 0 100 0 0 0 0 0 0", "role's name"},
        {TIMES "performer x 0 0 0 0 0 0 0 0 0", "PIXELS"},
        {TIMES "sound 0 a/b", "sound's name"},
    };
    for (int index = 0; index < COUNT_OF(FAULTS); index++) {
        CHECK(!parse(FAULTS[index][0]));
        CHECK_CONTAINS(problem.text, FAULTS[index][1]);
    }
}

static void check_performer(const performer_t *performer)
{
    char path[128];
    snprintf(path, sizeof path, "cabaret/%s.anm", performer->role);
    int frame_count = figure_pack_load(assets, path, &arena)->frame_count;
    int last_frame = 0;
    for (int index = 0; index < performer->steps.count; index++) {
        last_frame = max_int(last_frame, performer->steps.cues[index].values[STEP_FRAME]);
    }
    CHECK(last_frame > 0 && last_frame < frame_count);
}

static void test_each_number_ends_on_its_songs_last_chord_and_has_its_pictures(void)
{
    for (int number = 0; number < NUMBER_COUNT; number++) {
        char path[128];
        snprintf(path, sizeof path, "music/%s.song", SHOW_NUMBERS[number]);
        const song_t *song = song_load(assets, path);
        const cue_sheet_t *sheet = cue_sheet_load(assets, SHOW_NUMBERS[number]);
        int nearest_ms = sheet->length_ms;
        for (int note = song->note_count - 8; note < song->note_count; note++) {
            int ms = sheet->strikes_up_ms + song->notes[note].start_ms;
            nearest_ms = min_int(nearest_ms, abs(ms - sheet->last_chord_ms));
        }
        CHECK(nearest_ms <= 13); // The players are up to 12 ms late.
        CHECK_EQ(sheet->performer_count, 2 * DANCER_COUNT + 1);
        CHECK_EQ(track_eased_at(&sheet->curtain, sheet->length_ms).values[CURTAIN_DRAWN], 0);
        for (int index = 0; index < sheet->performer_count; index++) {
            check_performer(&sheet->performers[index]);
        }
    }
}

int main(void)
{
    assets = asset_store_create(NULL, (reporter_t){fail_on_report, NULL});
    RUN(test_a_cue_holds_until_the_next_and_easing_is_half_way_in_the_middle);
    RUN(test_a_bad_sheet_is_refused_with_its_cause);
    RUN(test_each_number_ends_on_its_songs_last_chord_and_has_its_pictures);
    asset_store_destroy(assets);
    arena_release(&arena);
    return check_finish();
}
