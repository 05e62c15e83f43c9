// Areas' sounds: the built-in list, following the player, and the list's reader.
#include "check.h"
#include "reporters.h"
#include "world/ambience.h"
#include "world/ambience_areas.h"

enum { TENTH = MIXER_RATE / 10 };

static arena_t arena;
static asset_store_t *assets;

// Of the last tenth of a second: the mean square of the sound, and of its steps, which is treble.
typedef struct {
    double power, treble;
} heard_t;

static heard_t listen(mixer_t *mixer, int tenths)
{
    static int16_t samples[TENTH][2];
    for (int tenth = 0; tenth < tenths; tenth++) {
        mixer_render(mixer, samples[0], TENTH);
    }
    heard_t heard = {0, 0};
    for (int i = 1; i < TENTH; i++) {
        double step = samples[i][0] - samples[i - 1][0];
        heard.power += (double)samples[i][0] * samples[i][0] / TENTH;
        heard.treble += step * step / TENTH;
    }
    return heard;
}

static ambience_t *start(mixer_t *mixer)
{
    return ambience_create(assets, mixer, plan_load(assets, "house/plan.txt"), &arena);
}

static void test_every_area_loads_and_has_songs_to_take_turns(void)
{
    mixer_t *mixer = mixer_create(assets, 1);
    ambience_t *ambience = start(mixer);
    const area_sounds_t *sounds = area_sounds_load(assets);
    for (int index = 0; index < sounds->count; index++) {
        const area_sound_t *area = &sounds->areas[index];
        ambience_visit(ambience, area->id);
        CHECK(area->music.song_count != 1);
        CHECK_EQ(mixer_song(mixer)[0] != '\0', area->music.song_count > 0);
    }
    mixer_destroy(mixer);
}

static void test_music_follows_the_player_and_shared_loops_do_not_restart(void)
{
    mixer_t *mixer = mixer_create(assets, 1);
    ambience_t *ambience = start(mixer);
    ambience_tick(ambience, "main");
    const char *first = mixer_song(mixer);
    listen(mixer, 1);
    ambience_tick(ambience, "lobby");
    CHECK_TEXT(mixer_song(mixer), first);
    ambience_tick(ambience, "wing");
    CHECK(strcmp(mixer_song(mixer), first) != 0);
    ambience_tick(ambience, "an area that is not listed");
    CHECK_TEXT(mixer_song(mixer), first);
    CHECK_EQ(mixer_play_count(mixer, "hall_tone"), 1);
    mixer_destroy(mixer);
}

static void test_a_visit_shuts_out_the_house_until_it_ends(void)
{
    mixer_t *mixer = mixer_create(assets, 1);
    ambience_t *ambience = start(mixer);
    ambience_tick(ambience, "main");
    CHECK(listen(mixer, 10).power > 1000);
    ambience_visit(ambience, "silence");
    ambience_tick(ambience, "wing");
    CHECK(listen(mixer, 35).power == 0);
    ambience_visit(ambience, NULL);
    ambience_tick(ambience, "wing");
    CHECK(listen(mixer, 10).power > 1000);
    mixer_destroy(mixer);
}

static heard_t hear_music_from(const char *area_id)
{
    mixer_t *mixer = mixer_create(assets, 1);
    mixer_set_volumes(mixer, (mixer_volumes_t){.master = 100, .effects = 0, .music = 100});
    ambience_visit(start(mixer), area_id);
    heard_t heard = listen(mixer, 20);
    mixer_destroy(mixer);
    return heard;
}

static void test_the_street_hears_the_music_through_a_wall(void)
{
    heard_t inside = hear_music_from("main");
    heard_t outside = hear_music_from("street");
    CHECK(outside.power > 0 && outside.power < inside.power / 2);
    CHECK(outside.treble / outside.power < inside.treble / inside.power / 2);
}

static void test_a_bad_list_names_line_and_cause(void)
{
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } cases[] = {
        {"# nothing\n", 0, "no area"},
        {"loop 5 rain\n", 1, "first line"},
        {"area a\r\n\r\nAREA A\r\n", 3, "twice"},
        {"area a\nloop 0 rain\n", 2, "1 to 100"},
        {"area a\nloop 10\n", 2, "VOLUME SOUND"},
        {"area a\nmusic 100 0\n", 2, "SONG..."},
        {"area a\nmusic 100 0 a b c d e f g h i\n", 2, "at most 8"},
        {"area a\nnoise\n", 2, "`noise`"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        problem_t problem = {0, ""};
        bytes_t text = {(const uint8_t *)cases[i].text, strlen(cases[i].text)};
        CHECK(!area_sounds_parse(text, &arena, &problem));
        CHECK_EQ(problem.line, cases[i].line);
        CHECK_CONTAINS(problem.text, cases[i].cause);
    }
}

int main(void)
{
    assets = asset_store_create(NULL, (reporter_t){fail_on_report, NULL});
    RUN(test_every_area_loads_and_has_songs_to_take_turns);
    RUN(test_music_follows_the_player_and_shared_loops_do_not_restart);
    RUN(test_a_visit_shuts_out_the_house_until_it_ends);
    RUN(test_the_street_hears_the_music_through_a_wall);
    RUN(test_a_bad_list_names_line_and_cause);
    asset_store_destroy(assets);
    arena_release(&arena);
    return check_finish();
}
