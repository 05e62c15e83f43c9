// The player's cups in the card room's case, and news of a tournament from the last launch.
#include "scenes/tournament/tournament_scene.h"

#include <stdio.h>
#include <string.h>

#include "scenes/credits/credits_scene.h"
#include "scenes/tournament/contest.h"

enum { PLATE_LACQUER = 0x241010, PLATE_SHEEN = 0x68401c, PLATE_RIM = 2, ROW = 20 };

typedef struct {
    bool has_walked, is_shown;
    bool is_due; // The cups may have changed since they were counted.
    int counts[TOURNAMENT_KIND_COUNT], total;
} trophy_case_t;

static void start(void *state, stage_t *stage, uint64_t seed)
{
    (void)seed;
    ((trophy_case_t *)state)->is_due = true;
    world_keep_set(stage->world, NULL, strings_language(stage->strings));
}

static void count_cups(trophy_case_t *shelf, const profile_t *profile)
{
    shelf->total = 0;
    for (int kind = 0; kind < TOURNAMENT_KIND_COUNT; kind++) {
        shelf->counts[kind] = record_cups(profile, (tournament_kind_t)kind);
        shelf->total += shelf->counts[kind] > 0;
    }
}

static void tick(void *state, stage_t *stage)
{
    trophy_case_t *shelf = state;
    bool is_walking = strcmp(stage->scene_id, HALL_SCENE_ID) == 0 ||
                      strcmp(stage->scene_id, CREDITS_SCENE_ID) == 0;
    if (is_walking && shelf->is_due) {
        record_conclude_aloud(stage);
        count_cups(shelf, stage->profile);
    }
    poker_field_t field;
    if (is_walking && !shelf->has_walked && record_load(stage->profile, &field)) {
        stage_notify(stage, strings_format(stage->strings, "tournament.waiting", NULL, 0));
    }
    shelf->has_walked |= is_walking;
    shelf->is_due = !is_walking;
    bool is_shown =
        is_walking && shelf->total > 0 && strcmp(world_room_id(stage->world), "cardroom") == 0;
    if (is_shown || shelf->is_shown) {
        world_keep_set(stage->world, is_shown ? TOURNAMENT_ID : NULL,
                       strings_language(stage->strings));
    }
    shelf->is_shown = is_shown;
}

// The winner's name, and under each cup how often it has been won.
static void engrave(const trophy_case_t *shelf, const stage_t *stage, closeup_t *closeup)
{
    canvas_t plate = closeup_screen(closeup, closeup_material(closeup, "winners_plate"));
    text_style_t style = STYLE(FONT_NAME, INK_GOLD, ALIGN_CENTRE);
    rect_t field = {PLATE_RIM, PLATE_RIM, plate.width - 2 * PLATE_RIM,
                    plate.height - 2 * PLATE_RIM};
    canvas_fill(&plate, plate.clip, INK_BRASS, OPAQUE_ALPHA);
    canvas_fill(&plate, field, PLATE_LACQUER, OPAQUE_ALPHA);
    for (int row = 0; row < ROW; row++) {
        canvas_fill(&plate, (rect_t){field.x, field.y + row, field.width, 1}, PLATE_SHEEN,
                    OPAQUE_ALPHA * (ROW - row) / ROW);
    }
    ui_text_in(stage->ui, &plate, (rect_t){field.x, field.y + ROW, field.width, ROW}, style,
               stage->profile->name);
    int width = plate.width / TOURNAMENT_KIND_COUNT;
    for (int kind = 0; kind < TOURNAMENT_KIND_COUNT; kind++) {
        phrase_t times = STRINGS_FORMAT(stage->strings, "tournament.times",
                                        NUMBER_ARGUMENT("count", shelf->counts[kind]));
        ui_text_in(stage->ui, &plate, (rect_t){kind * width, field.y, width, ROW}, style,
                   shelf->counts[kind] > 0 ? times.text : "");
    }
}

static void dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    static const float heights[TOURNAMENT_KIND_COUNT] = {0.28F, 0.31F, 0.34F, 0.36F};
    const trophy_case_t *shelf = state;
    if (!world_has_set(stage->world, TOURNAMENT_ID)) {
        return;
    }
    closeup_t *closeup = world_closeup(stage->world);
    const mesh_t *models[TOURNAMENT_KIND_COUNT];
    trophy_load(closeup, models);
    engrave(shelf, stage, closeup);
    for (int kind = 0; kind < TOURNAMENT_KIND_COUNT; kind++) {
        char name[POKER_KEY_CAPACITY];
        snprintf(name, sizeof name, "stand%d", kind);
        if (shelf->counts[kind] > 0) {
            prop_t *cup = props_add(props, models[kind], closeup_spot(closeup, name)->centre);
            prop_scale(cup, heights[kind], heights[kind], heights[kind]);
        }
    }
}

static void inspect(const void *state, inspector_t *inspector)
{
    const trophy_case_t *shelf = state;
    inspect_number(inspector, "trophies.shown", shelf->is_shown ? shelf->total : 0);
}

const ambient_t trophy_case_ambient = {sizeof(trophy_case_t), start, tick, dress, inspect};
