// Meshes, rooms, material lists and plans: damage is refused with a cause, or is harmless to draw.
#include "base/random.h"
#include "hall_fixture.h"
#include "render/renderer.h"

static hall_fixture_t hall;
static uint32_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT];

static void *keep_bytes(bytes_t contents, arena_t *arena, const void *context, problem_t *problem)
{
    (void)context;
    (void)problem;
    bytes_t *kept = ARENA_NEW(arena, bytes_t, 1);
    *kept = contents;
    return kept;
}

static bytes_t unpacked(const char *path)
{
    static const asset_format_t FORMAT = {ROOM_SIZE_LIMIT, keep_bytes, NULL};
    return *(const bytes_t *)asset_load_into(hall.store, path, &FORMAT, NULL, &hall.arena);
}

// A copy with some of its first words replaced by extreme integers and floats.
static bytes_t damaged(bytes_t file, size_t reach, int words, random_t *random, arena_t *arena)
{
    static const uint32_t EXTREMES[] = {0,          1,          0xffffffff, 0x7fffffff, 0x7f800000,
                                        0x80000000, 0x45000000, 0xc2000000, 0x00010000};
    uint32_t *copy = memcpy(arena_allocate(arena, file.size), file.data, file.size);
    for (; words > 0; words--) {
        int word = random_below(random, (int)(reach < file.size ? reach : file.size) / 4);
        copy[word] = EXTREMES[random_below(random, COUNT_OF(EXTREMES))];
    }
    return (bytes_t){(const uint8_t *)copy, file.size};
}

static void draw_from_the_entrance(renderer_t *renderer, const room_t *room, angle_t pitch)
{
    pose_t entrance = hall.plan->entrance;
    view_t view = {.camera = {fixed_to_float(entrance.x), 1.58F, fixed_to_float(entrance.y),
                              entrance.heading, pitch, 590, 232},
                   .room = room,
                   .materials = hall.materials,
                   .sphere_map = asset_animation(hall.store, "house/sphere_map.anm")->pixels,
                   .brightness_percent = 100};
    pixels[0] = 0;
    renderer_draw(renderer, &view, pixels);
    CHECK_EQ(pixels[0] >> 24, UINT8_MAX);
}

static void test_a_cut_or_padded_mesh_is_refused(void)
{
    bytes_t file = unpacked("meshes/hall_shell.mesh");
    arena_t arena = {NULL};
    problem_t problem;
    CHECK(mesh_parse(file, hall.materials, &arena, &problem) != NULL);
    for (size_t size = 0; size < file.size; size += size < 64 ? 1 : 331) {
        CHECK(!mesh_parse((bytes_t){file.data, size}, hall.materials, &arena, &problem));
        CHECK_CONTAINS(problem.text, size < 4 ? "MSH1" : "shorter");
    }
    uint8_t *padded = memcpy(arena_allocate(&arena, file.size + 1), file.data, file.size);
    CHECK(!mesh_parse((bytes_t){padded, file.size + 1}, hall.materials, &arena, &problem));
    CHECK_CONTAINS(problem.text, "longer");
    arena_release(&arena);
}

static void test_a_damaged_mesh_is_refused_or_safe_to_draw(void)
{
    random_t random = random_stream(1, "meshes");
    bytes_t file = unpacked("meshes/hall_shell.mesh");
    renderer_t *renderer = renderer_create(1, INSTRUCTIONS_BEST);
    int drawn = 0;
    for (int trial = 0; trial < 600; trial++) {
        arena_t arena = {NULL};
        problem_t problem = {0};
        bytes_t contents =
            damaged(file, trial % 2 ? file.size : 1024, 1 + trial % 12, &random, &arena);
        const mesh_t *mesh = mesh_parse(contents, hall.materials, &arena, &problem);
        CHECK(mesh || problem.text[0]);
        if (mesh && trial % 12 > 3 && drawn < 8) {
            room_t room = *hall.room;
            room.pieces = &(piece_t){.mesh = mesh};
            room.piece_count = 1;
            draw_from_the_entrance(renderer, &room, (angle_t)(drawn++ % 2));
        }
        arena_release(&arena);
    }
    CHECK_EQ(drawn, 8);
    renderer_destroy(renderer);
}

// The hall's own meshes, which its file names in the order that its pieces first use them.
static const mesh_t *next_mesh(void *context, const char *name)
{
    (void)name;
    for (int *piece = context; *piece < hall.room->piece_count; ++*piece) {
        const mesh_t *mesh = hall.room->pieces[*piece].mesh;
        int first = 0;
        while (hall.room->pieces[first].mesh != mesh) {
            first++;
        }
        if (first == *piece) {
            ++*piece;
            return mesh;
        }
    }
    return NULL;
}

static void test_a_damaged_room_is_refused_or_safe_to_draw(void)
{
    random_t random = random_stream(1, "rooms");
    bytes_t file = unpacked("house/hall.room");
    size_t before_light = file.size - (size_t)hall.room->light_count * 4;
    renderer_t *renderer = renderer_create(1, INSTRUCTIONS_BEST);
    int drawn = 0;
    int refused = 0;
    for (int trial = 0; trial < 200 && drawn < 6; trial++) {
        arena_t arena = {NULL};
        problem_t problem = {0};
        int piece = 0;
        room_supplies_t supplies = {hall.materials, next_mesh, &piece};
        bytes_t contents = damaged(file, trial % 4 ? before_light : 64, 3, &random, &arena);
        const room_t *room = room_parse(contents, &supplies, &arena, &problem);
        refused += !room && CHECK(problem.text[0]);
        if (room) {
            draw_from_the_entrance(renderer, room, 0);
            drawn++;
        }
        arena_release(&arena);
    }
    CHECK(drawn > 0 && refused > 0);
    renderer_destroy(renderer);
}

static bytes_t text_bytes(const char *text)
{
    return (bytes_t){(const uint8_t *)text, strlen(text)};
}

static void test_a_material_list_names_its_faults(void)
{
    static const char *const CASES[][2] = {
        {"a\n../b", "not a material name"},
        {"a\nb gloss 256", "0 to 255"},
        {"a\nb frame_ms", "needs a number"},
        {"a\nb shiny", "unknown trait `shiny`"},
    };
    problem_t problem;
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        CHECK(!material_list_parse(text_bytes(CASES[index][0]), &hall.arena, &problem));
        CHECK_CONTAINS(problem.text, CASES[index][1]);
        CHECK_EQ(problem.line, 2);
    }
    const material_set_t *set = material_list_parse(
        text_bytes("\xef\xbb\xbf\r\nfelt GLOSS 9  Mirror\r\n"), &hall.arena, &problem);
    CHECK(set && set->count == 1 && set->materials[0].gloss == 9 &&
          set->materials[0].flags == TEXTURE_MIRROR);
}

#define SMALL_PLAN                                                                                 \
    "room a open\nroom b closed\ncell a a main 0 3 - - -\ncell b b b 0 3 - - -\nrow .b.\nrow "     \
    "aa.\nentrance 1.5 0.5 90\n"

static void test_a_plan_counts_rows_from_the_south_and_closed_rooms_as_solid(void)
{
    problem_t problem;
    const plan_t *plan = plan_parse(text_bytes(SMALL_PLAN "PLACE bar 0.25 0.5 -90 0 0.5 # Here."),
                                    &hall.arena, &problem);
    if (CHECK(plan != NULL)) {
        CHECK(plan_open_cell(plan, 0, 0) && plan_open_cell(plan, 1, 0));
        CHECK(!plan_open_cell(plan, 2, 0) && !plan_open_cell(plan, 1, 1) &&
              !plan_open_cell(plan, -1, 0));
        CHECK_EQ(plan->entrance.heading, ANGLE_QUARTER);
        CHECK_EQ(plan_find_place(plan, "Bar")->spot.x, FIXED_ONE / 4);
        CHECK_EQ(plan_find_place(plan, "bar")->spot.heading, 3 * ANGLE_QUARTER);
    }
}

static void test_a_plan_names_its_faults(void)
{
    static const char *const CASES[][2] = {
        {SMALL_PLAN "row aa", "this row has 2 cells"},
        {SMALL_PLAN "row axa", "column 2"},
        {SMALL_PLAN "cell c cellar c 0 3 - - -", "no `room cellar`"},
        {SMALL_PLAN "place bar 1 one 0 1 1", "expected `place ID"},
        {SMALL_PLAN "carpet 1 1 2 2 2", "expected `carpet"},
        {SMALL_PLAN "seat bar 1 1 1 0 0", "no `place bar`"},
        {SMALL_PLAN "window 1", "unknown kind of line"},
    };
    problem_t problem;
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        CHECK(!plan_parse(text_bytes(CASES[index][0]), &hall.arena, &problem));
        CHECK_CONTAINS(problem.text, CASES[index][1]);
        CHECK_EQ(problem.line, 8);
    }
    CHECK(!plan_parse(text_bytes(SMALL_PLAN "entrance 1.5 1.5 0"), &hall.arena, &problem));
    CHECK_CONTAINS(problem.text, "inside an open room");
}

int main(void)
{
    hall = hall_fixture_open();
    RUN(test_a_cut_or_padded_mesh_is_refused);
    RUN(test_a_damaged_mesh_is_refused_or_safe_to_draw);
    RUN(test_a_damaged_room_is_refused_or_safe_to_draw);
    RUN(test_a_material_list_names_its_faults);
    RUN(test_a_plan_counts_rows_from_the_south_and_closed_rooms_as_solid);
    RUN(test_a_plan_names_its_faults);
    hall_fixture_close(&hall);
    return check_finish();
}
