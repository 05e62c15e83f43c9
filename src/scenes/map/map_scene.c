// Opens the map, follows the choice of a place, and carries it out. Only the hall opens it, so it
// is never a way out of a round.
#include "scenes/map/map.h"

#include "render/canvas_posed.h"
#include "scenes/glasses/glasses.h"

#include <stdio.h>
#include <string.h>

enum { MAP_PIN, MAP_GO, MAP_CLOSE };
enum { OPENING_MS = 140, FADE_OUT_MS = 200, TRAVEL_MS = 460, PULSE_MS = 1200 };
enum { GO_TOP = 428, GO_HEIGHT = 40, CLOSE_TOP = 475, CLOSE_HEIGHT = 32 };

static const animation_t *load(map_t *map, const stage_t *stage, const char *path)
{
    return asset_animation_into(stage->assets, path, &map->arena);
}

static void blit_centred(canvas_t *canvas, image_t image, dot_t at)
{
    canvas_blit(canvas, image, at.x - image.width / 2, at.y - image.height / 2);
}

static void print_sheet(map_t *map, const stage_t *stage)
{
    const map_layout_t *layout = &map->layout;
    uint32_t *pixels = ARENA_NEW(&map->arena, uint32_t, SCREEN_WIDTH * SCREEN_HEIGHT);
    canvas_t canvas = canvas_over(pixels, SCREEN_WIDTH, SCREEN_HEIGHT);
    canvas_blit(&canvas, animation_frame(load(map, stage, "map/sheet.anm"), 0), 0, 0);
    map_print_house(layout, stage, &canvas);
    map_print_words(layout, stage, &canvas);
    map_print_legend(map, stage, &canvas);
    for (const pin_t *pin = layout->pins; pin < layout->pins + layout->pin_count; pin++) {
        blit_centred(&canvas, map_icon(map->icons, pin), pin->at);
        if (pin->refusal) {
            rect_t rect = map_pin_rect(pin);
            map_line(&canvas, (dot_t){rect.x, rect.y},
                     (dot_t){rect.x + rect.width, rect.y + rect.height}, INK_RED);
            map_line(&canvas, (dot_t){rect.x + rect.width, rect.y},
                     (dot_t){rect.x, rect.y + rect.height}, INK_RED);
        }
    }
    uint64_t standing = glasses_standing(stage);
    for (int mark = 0; mark < layout->plan->mark_count; mark++) {
        if (standing >> mark & 1) {
            blit_centred(&canvas, animation_frame(map->glass, 0),
                         map_dot(layout, point_of(layout->plan->marks[mark].pose)));
        }
    }
    map->sheet = (image_t){SCREEN_WIDTH, SCREEN_HEIGHT, pixels};
}

static void enter(void *state, stage_t *stage)
{
    map_t *map = state;
    *map = (map_t){.chosen = 0};
    map->icons = load(map, stage, "map/icons.anm");
    map->signs = load(map, stage, "map/signs.anm");
    map->player = load(map, stage, "map/player.anm");
    map->glass = load(map, stage, "map/glass.anm");
    map_lay_out(&map->layout, stage);
    map->chosen =
        map_pin_nearest(&map->layout, map_dot(&map->layout, point_of(world_player(stage->world))));
    print_sheet(map, stage);
    mixer_play(stage->mixer, "page_turn");
}

static void close_map(void *state, stage_t *stage)
{
    map_t *map = state;
    if (map->travel_ms == 0) {
        ui_sound(stage->ui, UI_SOUND_CLOSE);
    }
    arena_release(&map->arena);
    *map = (map_t){.chosen = 0};
}

static bool is_guided_to(const stage_t *stage, const pin_t *pin)
{
    return stage->guided_to && strcmp(stage->guided_to, pin->place->id) == 0;
}

static void list_buttons(const map_t *map, const stage_t *stage, control_list_t *list)
{
    const pin_t *pin = &map->layout.pins[map->chosen];
    const char *label = is_guided_to(stage, pin) ? "map.hide_way" : "map.show_way";
    control_t *go =
        control_add(list, "map.go", MAP_GO, (rect_t){CARD_LEFT, GO_TOP, CARD_WIDTH, GO_HEIGHT},
                    strings_get(stage->strings, pin->is_visited ? "map.go" : label));
    go->style = CONTROL_PRIMARY;
    go->key = KEY_SPACE;
    go->other_key = KEY_ENTER;
    go->refusal = pin->refusal;
    control_add(list, "map.close", MAP_CLOSE,
                (rect_t){CARD_LEFT, CLOSE_TOP, CARD_WIDTH, CLOSE_HEIGHT},
                strings_get(stage->strings, "map.close"))
        ->key = KEY_ESCAPE;
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    const map_t *map = state;
    if (map->travel_ms > 0) {
        return;
    }
    list_buttons(map, stage, list);
    for (int index = 0; index < map->layout.pin_count; index++) {
        const pin_t *pin = &map->layout.pins[index];
        char id[CONTROL_ID_CAPACITY];
        snprintf(id, sizeof id, "map.%s", pin->place->id);
        if (control_find(list, id)) {
            snprintf(id, sizeof id, "map.%s.2", pin->place->id);
        }
        control_t *control = control_add(list, id, MAP_PIN, map_pin_rect(pin), "");
        control->style = CONTROL_AREA;
        control->is_cell = true;
        control->selected = index == map->chosen;
        control->argument = index;
        control->refusal = pin->refusal;
    }
}

static void activate(void *state, stage_t *stage, const control_t *control)
{
    map_t *map = state;
    map->chosen = control->action == MAP_PIN ? control->argument : map->chosen;
    const pin_t *pin = &map->layout.pins[map->chosen];
    if (control->action != MAP_CLOSE && pin->is_visited) {
        map->travel_ms = TICK_MS;
        return;
    }
    if (control->action != MAP_CLOSE) {
        stage->guided_to = is_guided_to(stage, pin) ? NULL : pin->place->id;
    }
    stage_show_overlay(stage, OVERLAY_NONE);
}

static scan_code_t arrow_for(const stage_t *stage, scan_code_t key)
{
    static const scan_code_t ARROWS[ACTION_COUNT + 1] = {[ACTION_FORWARD] = KEY_UP,
                                                         [ACTION_BACK] = KEY_DOWN,
                                                         [ACTION_LEFT] = KEY_LEFT,
                                                         [ACTION_RIGHT] = KEY_RIGHT};
    bool is_arrow = key == KEY_UP || key == KEY_DOWN || key == KEY_LEFT || key == KEY_RIGHT;
    return is_arrow ? key : ARROWS[settings_action_of(stage->settings, key)];
}

static void input(void *state, stage_t *stage, const input_event_t *event)
{
    map_t *map = state;
    int chosen = map->chosen;
    if (event->kind == INPUT_KEY_DOWN && arrow_for(stage, event->key) != KEY_NONE) {
        chosen = map_pin_toward(&map->layout, chosen, arrow_for(stage, event->key));
    } else if (event->kind == INPUT_POINTER_MOVE) {
        int nearest = map_pin_nearest(&map->layout, (dot_t){event->x, event->y});
        chosen = rect_contains(map_pin_rect(&map->layout.pins[nearest]), event->x, event->y)
                     ? nearest
                     : chosen;
    }
    if (chosen != map->chosen && map->travel_ms == 0) {
        map->chosen = chosen;
        ui_sound(stage->ui, UI_SOUND_HOVER);
    }
}

static void tick(void *state, stage_t *stage)
{
    map_t *map = state;
    map->open_ms += TICK_MS;
    map->travel_ms += map->travel_ms > 0 ? TICK_MS : 0;
    if (map->travel_ms == FADE_OUT_MS) {
        world_stand_at(stage->world, map->layout.pins[map->chosen].place->spot);
    } else if (map->travel_ms >= TRAVEL_MS) {
        stage_show_overlay(stage, OVERLAY_NONE);
    }
}

static void draw_ring(canvas_t *canvas, rect_t rect, int reach, uint32_t ink)
{
    enum { WIDTH = 2 };
    rect_t ring = rect_grown(rect, reach);
    for (int far = 0; far < 2; far++) {
        canvas_fill(
            canvas,
            (rect_t){ring.x + 1, ring.y + far * (ring.height - WIDTH), ring.width - 2, WIDTH}, ink,
            OPAQUE_ALPHA);
        canvas_fill(
            canvas,
            (rect_t){ring.x + far * (ring.width - WIDTH), ring.y + 1, WIDTH, ring.height - 2}, ink,
            OPAQUE_ALPHA);
    }
}

static void draw_player(const map_t *map, const stage_t *stage, canvas_t *canvas)
{
    pose_t player = world_player(stage->world);
    dot_t at = map_dot(&map->layout, point_of(player));
    placing_t placing = placing_at(at.x, at.y);
    placing.turn = player.heading;
    int pulse_ms = stage->settings->reduced_motion ? 0 : map->open_ms % PULSE_MS;
    placing.across = placing.down =
        FIXED_ONE * 3 / 4 + fixed_sin((angle_t)(pulse_ms * ANGLE_HALF / PULSE_MS)) / 6;
    canvas_blit_posed(canvas, animation_frame(map->player, 0), placing);
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const map_t *map = state;
    if (map->travel_ms >= FADE_OUT_MS) {
        canvas_fill(canvas, canvas->clip, 0,
                    max_int(TRAVEL_MS - map->travel_ms, 0) * OPAQUE_ALPHA /
                        (TRAVEL_MS - FADE_OUT_MS));
        return;
    }
    canvas_blit_faded(canvas, map->sheet, 0, 0,
                      min_int(map->open_ms, OPENING_MS) * OPAQUE_ALPHA / OPENING_MS);
    if (map->open_ms < OPENING_MS / 2) {
        return;
    }
    draw_ring(canvas, map_pin_rect(&map->layout.pins[map->chosen]), 3, INK_RED);
    draw_player(map, stage, canvas);
    map_draw_card(map, stage, canvas);
    control_list_t list = {.count = 0};
    list_buttons(map, stage, &list);
    ui_controls(stage->ui, canvas, &list, stage->tracker);
    if (map->travel_ms > 0) {
        canvas_fill(canvas, canvas->clip, 0, map->travel_ms * OPAQUE_ALPHA / FADE_OUT_MS);
    }
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    const map_t *map = state;
    bool is_open = map->layout.pin_count > 0;
    inspect_word(inspector, "map.chosen",
                 is_open ? map->layout.pins[map->chosen].place->id : "none");
    inspect_word(inspector, "map.way", stage->guided_to ? stage->guided_to : "none");
}

const scene_t map_scene = {
    .state_size = sizeof(map_t),
    .notice_lane = {0, UI_MARGIN, CARD_LEFT, SCREEN_HEIGHT - UI_MARGIN},
    .enter = enter,
    .exit = close_map,
    .tick = tick,
    .draw = draw,
    .list_controls = list_controls,
    .activate = activate,
    .input = input,
    .inspect = inspect,
};
