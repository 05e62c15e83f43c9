// The cast list and the figures' sheets: what they mean, and how damage to them is refused.
#include "base/random.h"
#include "hall_fixture.h"
#include "platform/platform.h"
#include "reporters.h"
#include "world/cast/cast.h"

#include <stdlib.h>

#define HAUNT "haunt bar rest\n"
#define GUARD "post door guard_boris guard 13.3 2.55 180 idle\n"
#define PACK "pack body\ndirections 8 45\nframes 4\npixels_per_metre 100\n"
#define WALK PACK "action walk\n"

typedef struct {
    const char *text;
    int line;
    const char *cause;
} damage_t;

static hall_fixture_t hall;
static obstacles_t obstacles;
static asset_store_t *quiet_store;

static bytes_t bytes_of(const char *text)
{
    return (bytes_t){(const uint8_t *)text, strlen(text)};
}

static const cast_list_t *parse_list(bytes_t contents, arena_t *arena, problem_t *problem)
{
    return cast_list_parse(contents, &(cast_setting_t){quiet_store, &obstacles}, arena, problem);
}

static void test_a_damaged_list_is_refused_with_its_line_and_cause(void)
{
    static const damage_t DAMAGES[] = {
        {"", 0, "names nobody"},
        {"dance", 1, "unknown kind of line `dance`"},
        {HAUNT "haunt BAR game", 2, "given twice"},
        {"haunt bar", 1, "expected `haunt NAME game|rest`"},
        {"spot bar 12 18 0", 1, "no `haunt bar`"},
        {HAUNT "spot bar 12 north 0", 2, "expected `spot"},
        {HAUNT "spot bar 1 1 0", 2, "not inside an open room"},
        {HAUNT "spot bar 14.9 13.6 0", 2, "furniture is in the way"},
        {HAUNT "spot bar 14.9 13.6 0 0.5", 2, "no room to walk up"},
        {HAUNT "spot bar 12 19 0 0.5", 2, "nothing here to sit on"},
        {HAUNT "spot bar 14 11 0", 2, "in the way of the entrance"},
        {HAUNT "spot bar 16.6 18.2 0", 2, "in the way of the place `bar`"},
        {HAUNT "spot bar 12 19 0\nspot bar 12.2 19 0", 3, "too close to an earlier spot"},
        {HAUNT GUARD "spot bar 13.3 2.2 0", 3, "too close to `door`"},
        {GUARD GUARD, 2, "`door` is given twice"},
        {"post door nobody guard 13.3 2.55 180 idle", 1, "no figure called `nobody`"},
        {"post door ../text guard 13.3 2.55 180 idle", 1, "small letters"},
        {"post door guard_boris guard 13.3 2.55 180 juggle", 1, "no action `juggle`"},
        {HAUNT "guest sidorovich 1 30 1 1 1 bar 1", 2, "has no action"},
        {HAUNT "guest kaban 9 30 1 1 1 bar 1", 2, "expected `guest"},
        {HAUNT "guest kaban 1 30 1 1 1 bar", 2, "expected `guest"},
        {HAUNT "guest kaban 1 30 1 1 1 bar 1\nspot bar 12 19 0", 0, "have 1 spots and need 2"},
        {GUARD "murmur talk_man ghost", 2, "the voice `ghost`"},
    };
    for (const damage_t *damage = DAMAGES; damage < DAMAGES + COUNT_OF(DAMAGES); damage++) {
        problem_t problem = {0};
        CHECK(!parse_list(bytes_of(damage->text), &hall.arena, &problem));
        CHECK_CONTAINS(problem.text, damage->cause);
        CHECK_EQ(problem.line, damage->line);
    }
}

static void test_a_list_reads_however_it_was_saved(void)
{
    const char *text = "\xef\xbb\xbf# A comment\r\n\r\nHAUNT\tBar REST\r\n"
                       "Guest kaban 1.25 30 1 2 3 BAR 4 # Another\r\n"
                       "spot bar 12 19 90\r\nspot bar 13.56 20.31 180 0.47";
    problem_t problem;
    const cast_list_t *list = parse_list(bytes_of(text), &hall.arena, &problem);
    if (CHECK(list)) {
        CHECK_EQ(list->roles[0].habits.speed, FIXED_ONE * 5 / 4);
        CHECK_EQ(list->roles[0].habits.urges[GESTURE_DRINK], 2);
        CHECK_EQ(list->roles[0].habits.tastes[0], 4);
        CHECK_EQ(list->spots[0].footing.y, 19 * FIXED_ONE);
        CHECK(list->spots[1].footing.y < 20 * FIXED_ONE); // In front of the sofa.
    }
}

// Whatever survives a random change of a byte must also run.
static void test_a_scrambled_list_is_refused_or_plays(void)
{
    static const char SCRAMBLES[] = "0123456789 \n-.#a";
    bytes_t original = platform_embedded_file("house/cast.txt");
    random_t random = random_stream(1, "scramble");
    int accepted = 0;
    for (int trial = 0; trial < 40; trial++) {
        arena_t arena = {NULL};
        uint8_t *copy = memcpy(arena_allocate(&arena, original.size), original.data, original.size);
        int place = random_below(&random, (int)original.size);
        copy[place] = (uint8_t)SCRAMBLES[random_below(&random, COUNT_OF(SCRAMBLES) - 1)];
        problem_t problem = {0};
        const cast_list_t *list = parse_list((bytes_t){copy, original.size}, &arena, &problem);
        cast_t *cast = list ? cast_create(list, &obstacles, trial, &arena) : NULL;
        for (int tick = 0; cast && tick < 2 * TICKS_PER_SECOND; tick++) {
            cast_tick(cast, point_of(hall.plan->entrance), (point_t){0, 0});
        }
        CHECK(list || problem.text[0]);
        accepted += list != NULL;
        arena_release(&arena);
    }
    CHECK(accepted > 0 && accepted < 40);
}

static void test_a_damaged_sheet_is_refused_with_its_line_and_cause(void)
{
    static const damage_t DAMAGES[] = {
        {"frames 3", 1, "between a `pack` and its first `action`"},
        {WALK "frames 1", 6, "between a `pack` and its first `action`"},
        {PACK "step 0 1", 5, "no `action` comes before"},
        {"pack ../walk", 1, "small letters"},
        {PACK "action ../walk", 5, "a name of its own"},
        {WALK "action walk", 6, "a name of its own"},
        {PACK "directions 4 45", 5, "expected `directions"},
        {WALK "step 4 100", 6, "has no frame 4"},
        {WALK "step 0 0", 6, "expected `step"},
        {WALK "step 0 10 5 5", 6, "expected `step"},
        {WALK "settle 10 20", 6, "a percentage for each frame"},
        {"pack body\nframes 2\naction walk", 3, "needs a `pack` with `directions`"},
        {WALK "step 0 10\naction walk_near\nstep 0 20", 0, "differ in length"},
    };
    for (const damage_t *damage = DAMAGES; damage < DAMAGES + COUNT_OF(DAMAGES); damage++) {
        problem_t problem = {0};
        CHECK(!figure_sheet_parse(bytes_of(damage->text), "sample", &hall.arena, &problem));
        CHECK_CONTAINS(problem.text, damage->cause);
        CHECK_EQ(problem.line, damage->line);
    }
}

static void test_frames_follow_time_ground_and_viewpoint(void)
{
    const char *text = "colour red\n" WALK "stride 2000\nstep 2 100\nstep 0 50\nstep 3 10";
    problem_t problem;
    const figure_sheet_t *sheet = figure_sheet_parse(bytes_of(text), "a", &hall.arena, &problem);
    if (!CHECK(sheet)) {
        return;
    }
    const figure_action_t *walk = figure_find_action(sheet, "walk");
    CHECK_TEXT(walk->views->path, "people/a/body.anm");
    CHECK_EQ(figure_step_at(walk, 99)->frame, 2);
    CHECK_EQ(figure_step_at(walk, 100)->frame, 0);
    CHECK_EQ(figure_step_at(walk, 9999)->frame, 3);
    CHECK_EQ(figure_frame_after(walk, FIXED_ONE / 2 - 1), 0);
    CHECK_EQ(figure_frame_after(walk, FIXED_ONE * 7 / 2), 3);
    CHECK_EQ(figure_picture(walk->views, ANGLE_FROM_DEGREES(20), 0, 1), 1);
    CHECK_EQ(figure_picture(walk->views, -ANGLE_TURN / 15, 0, 1), 7 * 4 + 1);
    CHECK_EQ(figure_picture(walk->views, ANGLE_QUARTER, 0, 0), 2 * 4);
    CHECK_EQ(figure_picture(walk->views, -ANGLE_HALF, 0, 0), 4 * 4);
    // A fan of five has 0, 35 and 70 degrees, then -70 and -35.
    const figure_views_t fan = {
        .direction_count = 5, .degrees_apart = 35, .layer_count = 2, .frame_count = 10};
    CHECK_EQ(figure_picture(&fan, -ANGLE_QUARTER, 1, 2), 3 * 20 + 12);
    CHECK(figure_is_shown_to(&fan, ANGLE_QUARTER, ANGLE_FROM_DEGREES(21)));
    CHECK(!figure_is_shown_to(&fan, ANGLE_QUARTER, ANGLE_FROM_DEGREES(19)));
}

int main(void)
{
    hall = hall_fixture_open();
    obstacles = (obstacles_t){
        .plan = hall.plan, .solids = hall.room->solids, .solid_count = hall.room->solid_count};
    quiet_store = asset_store_create(NULL, (reporter_t){count_report, NULL});
    RUN(test_a_damaged_list_is_refused_with_its_line_and_cause);
    RUN(test_a_list_reads_however_it_was_saved);
    RUN(test_a_scrambled_list_is_refused_or_plays);
    RUN(test_a_damaged_sheet_is_refused_with_its_line_and_cause);
    RUN(test_frames_follow_time_ground_and_viewpoint);
    asset_store_destroy(quiet_store);
    hall_fixture_close(&hall);
    return check_finish();
}
