// Turns keys and mouse movement into steering, and offers the place or person that the player
// faces.
#include "scenes/hall/hall_scene.h"

#include "scenes/bar/bar_scene.h"
#include "scenes/hall/hall_guide.h"
#include "scenes/hall/hall_lessons.h"
#include "scenes/hall/hall_talk.h"
#include "scenes/hall/hall_trail.h"
#include "scenes/hall/hall_tray.h"
#include "scenes/rank_limits.h"
#include "scenes/talismans/rebates.h"
#include "ui/ui.h"

#include <stdio.h>
#include <string.h>

enum { TURN_PER_COUNT = 16 }; // Angle units at 100% sensitivity: 4,096 counts make a whole turn.
enum { LARGEST_LOOK_COUNTS = 100000, KEY_CAPACITY = 64 };
enum { BANK_X = 16, BANK_Y = SCREEN_HEIGHT - 16 - UI_BANK_HEIGHT, PLATE_GAP = 6 };

typedef struct {
    bool held[KEY_LIMIT];
    int look_remainders[2]; // Hundredths of an angle unit, so that slow movements add up.
    hall_lessons_t lessons;
    hall_trail_t trail;
    hall_tray_t tray;
    trinkets_t trinkets;
    bool is_being_paid; // The barman is answering, which he may do at the bar's own spot.
    hall_talk_t talk;
} hall_t;

static void steer(const hall_t *hall, stage_t *stage)
{
    bool wanted[ACTION_COUNT + 1] = {false};
    for (int key = 0; key < KEY_LIMIT; key++) {
        if (hall->held[key]) {
            wanted[settings_action_of(stage->settings, (scan_code_t)key)] = true;
        }
    }
    world_steer(stage->world, (steering_t){
                                  .forward = wanted[ACTION_FORWARD] - wanted[ACTION_BACK],
                                  .rightward = wanted[ACTION_RIGHT] - wanted[ACTION_LEFT],
                                  .turn = wanted[ACTION_TURN_RIGHT] - wanted[ACTION_TURN_LEFT],
                                  .look_up = wanted[ACTION_LOOK_UP] - wanted[ACTION_LOOK_DOWN],
                                  .is_running = wanted[ACTION_RUN],
                                  .haste = (int)talisman_increase(stage->profile, TALISMAN_PYATAK,
                                                                  TALISMAN_WHOLE) -
                                           TALISMAN_WHOLE,
                              });
}

static void release_keys(void *state, stage_t *stage)
{
    hall_t *hall = state;
    memset(hall->held, 0, sizeof hall->held);
    steer(hall, stage);
}

int hall_look_counts(const settings_t *settings, int turn)
{
    return turn * 100 / (TURN_PER_COUNT * settings->sensitivity_percent);
}

static int turn_for(int counts, const settings_t *settings, int *remainder)
{
    counts = clamp_int(counts, -LARGEST_LOOK_COUNTS, LARGEST_LOOK_COUNTS);
    int hundredths = counts * TURN_PER_COUNT * settings->sensitivity_percent + *remainder;
    *remainder = hundredths % 100;
    return hundredths / 100;
}

static void look(hall_t *hall, stage_t *stage, const input_event_t *event)
{
    int right = turn_for(event->x, stage->settings, &hall->look_remainders[0]);
    int down = turn_for(event->y, stage->settings, &hall->look_remainders[1]);
    world_look(stage->world, right, stage->settings->inverted_look ? down : -down);
}

// Only places that are built can be faced, so the others show no prompt.
static const place_t *faced_place(const stage_t *stage)
{
    const place_t *faced = NULL;
    int least_aim = ANGLE_HALF;
    for (int index = 0; index < stage->place_count; index++) {
        int aim = world_aim_at_place(stage->world, stage->places[index].id);
        if (aim < least_aim) {
            faced = &stage->places[index];
            least_aim = aim;
        }
    }
    return faced && world_place_is_taken(stage->world, faced->id) ? NULL : faced;
}

// What the use key would do. At most one is set.
typedef struct {
    const place_t *place;
    const person_t *person;
    const spot_t *seat;
    bool is_door, is_glass, is_wage;
} offer_t;

static offer_t find_offer(const stage_t *stage)
{
    if (world_is_sitting(stage->world)) {
        return (offer_t){.place = NULL};
    }
    const place_t *place = faced_place(stage);
    const person_t *person = cast_faced(world_cast(stage->world), world_player(stage->world));
    bool is_at_bar =
        (place && strcmp(place->id, "bar") == 0) || (person && person == bar_barman(stage));
    if (is_at_bar && glasses_tray(stage).count > 0) {
        return (offer_t){.is_wage = true};
    }
    if (glasses_faced(stage) >= 0) {
        return (offer_t){.is_glass = true};
    }
    if (place && !(person && world_prefers_person(stage->world, place->id, person))) {
        return (offer_t){.place = place};
    }
    if (person) {
        return (offer_t){.person = person};
    }
    if (world_faces_door(stage->world)) {
        return (offer_t){.is_door = true};
    }
    return (offer_t){.seat = cast_faced_seat(world_cast(stage->world), world_player(stage->world))};
}

static void hand_in(hall_t *hall, stage_t *stage)
{
    int chips = glasses_tray(stage).count * GLASS_WAGE;
    line_t line = {.mood = MOOD_PLEASED};
    utf8_copy(line.key, sizeof line.key, hall_tray_hand_in(stage));
    if (bar_barman(stage)) {
        hall_talk_say(&hall->talk, stage, bar_barman(stage), line);
        hall->talk.bank = chips; // The line names the wage.
        hall->is_being_paid = true;
    }
}

static void use(hall_t *hall, stage_t *stage)
{
    offer_t offer = find_offer(stage);
    if (offer.place && hall->talk.speaker && hall->is_being_paid) {
        hall_talk_end(&hall->talk, stage);
    } else if (offer.place && stage_is_closed(stage, offer.place)) {
        stage_refuse(stage, "hall.guns_off.why");
    } else if (offer.place) {
        hall_lessons_learn(&hall->lessons, stage, LESSON_PLAY);
        stage_go(stage, offer.place->id);
    } else if (offer.is_wage) {
        hand_in(hall, stage);
    } else if (offer.is_glass) {
        hall_talk_end(&hall->talk, stage);
        hall_tray_take(&hall->tray, stage, glasses_faced(stage));
    } else if (offer.person) {
        hall_talk_to(&hall->talk, stage, offer.person);
    } else if (offer.is_door) {
        world_open_door(stage->world);
    } else if (offer.seat && !hall->talk.speaker) {
        world_sit(stage->world, offer.seat->pose);
    } else {
        hall_talk_end(&hall->talk, stage);
        world_rise(stage->world);
    }
}

// Also forgets the last profile's trinkets, whose pictures are about to be dropped.
static void start(void *state, stage_t *stage, const void *definition)
{
    (void)definition;
    hall_t *hall = state;
    hall->trinkets.spark = figure_pack_load(stage->assets, "glasses/spark.anm", stage->arena);
    hall->trinkets.glasses = figure_pack_load(stage->assets, "glasses/standing.anm", stage->arena);
    hall_tray_load(&hall->tray, stage);
    world_show_trinkets(stage->world, NULL, 0);
}

static void leave(void *state, stage_t *stage)
{
    hall_t *hall = state;
    release_keys(hall, stage);
    hall_talk_end(&hall->talk, stage);
    world_show_trinkets(stage->world, NULL, 0);
}

static void input(void *state, stage_t *stage, const input_event_t *event)
{
    hall_t *hall = state;
    bool is_press = event->kind == INPUT_KEY_DOWN;
    int action = is_press ? (int)settings_action_of(stage->settings, event->key) : ACTION_COUNT;
    if (action == ACTION_FORWARD || action == ACTION_BACK) {
        world_rise(stage->world);
    }
    if (event->kind == INPUT_POINTER_DOWN || action == ACTION_USE) {
        use(hall, stage);
    } else if ((is_press || event->kind == INPUT_KEY_UP) && event->key < KEY_LIMIT) {
        hall->held[event->key] = is_press;
        steer(hall, stage);
    } else if (event->kind == INPUT_LOOK) {
        look(hall, stage, event);
    } else if (event->kind == INPUT_RELEASE_ALL) { // It is also the sign of an overlay opening.
        release_keys(hall, stage);
        if (stage->wanted_overlay == OVERLAY_MAP || stage->wanted_overlay == OVERLAY_JOURNAL) {
            hall_lessons_learn(&hall->lessons, stage,
                               stage->wanted_overlay == OVERLAY_MAP ? LESSON_MAP : LESSON_JOURNAL);
        }
    }
}

static void tick(void *state, stage_t *stage)
{
    hall_t *hall = state;
    hall_lessons_tick(&hall->lessons, stage);
    if (stage->guided_to && world_aim_at_place(stage->world, stage->guided_to) < ANGLE_HALF) {
        stage->guided_to = NULL;
    }
    hall->trinkets.count = 0;
    hall_tray_tick(&hall->tray, stage, &hall->trinkets);
    hall_trail_tick(&hall->trail, stage, &hall->trinkets);
    world_show_trinkets(stage->world, hall->trinkets.actors, hall->trinkets.count);
    hall->is_being_paid &= hall->talk.speaker == bar_barman(stage);
    if (hall->talk.speaker && !hall->is_being_paid && find_offer(stage).place) {
        hall_talk_end(&hall->talk, stage); // The plate would cover the place's prompt.
    }
    hall_talk_tick(&hall->talk, stage);
}

// An unknown key is its own text, so the key must outlive the result.
static const char *text_of(const stage_t *stage, const char *prefix, const char *suffix,
                           char key[KEY_CAPACITY])
{
    snprintf(key, KEY_CAPACITY, "%s.%s", prefix, suffix);
    return strings_get(stage->strings, key);
}

static bool has_prompt(const stage_t *stage, offer_t offer)
{
    return offer.place || offer.person || offer.seat || offer.is_door || offer.is_glass ||
           offer.is_wage || world_is_sitting(stage->world);
}

static void draw_prompt(const stage_t *stage, canvas_t *canvas, offer_t offer)
{
    const strings_t *strings = stage->strings;
    scan_code_t key = stage->settings->keys[ACTION_USE];
    char keys[2][KEY_CAPACITY];
    if (offer.person) {
        hall_talk_draw_prompt(stage, canvas, offer.person);
    } else if (offer.is_wage) {
        int chips = glasses_tray(stage).count * GLASS_WAGE;
        ui_prompt(
            stage->ui, canvas, key, strings_get(strings, "hall.glasses.hand_in"),
            STRINGS_FORMAT(strings, "hall.glasses.wage", NUMBER_ARGUMENT("chips", chips)).text);
    } else if (offer.is_glass || offer.is_door) {
        ui_prompt(stage->ui, canvas, key,
                  strings_get(strings, offer.is_door ? "hall.open_door" : "hall.glasses.take"), "");
    } else if (offer.seat || world_is_sitting(stage->world)) {
        ui_prompt(stage->ui, canvas, key,
                  strings_get(strings, offer.seat ? "hall.sit" : "hall.rise"), "");
    } else if (offer.place && stage_is_closed(stage, offer.place)) {
        ui_prompt(stage->ui, canvas, key, strings_get(strings, "hall.guns_off"),
                  strings_get(strings, "hall.guns_off.detail"));
    } else if (offer.place && world_glide_progress(stage->world) == 0) {
        ui_prompt(stage->ui, canvas, key, text_of(stage, offer.place->id, "prompt", keys[0]),
                  limit_in_prompt(stage, offer.place->id).text);
    }
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const hall_t *hall = state;
    if (stage->overlay != OVERLAY_NONE) {
        return;
    }
    bar_draw_haze(stage, canvas);
    hall_tray_draw(&hall->tray, stage, canvas);
    char key[KEY_CAPACITY];
    ui_room_plate(stage->ui, canvas, text_of(stage, "hall.area", world_area_id(stage->world), key),
                  stage->minute_of_day);
    ui_bank(stage->ui, canvas, BANK_X, BANK_Y, UI_BANK_WIDTH, stage->ledger->bank);
    talisman_draw_worn(stage, canvas, (rect_t){BANK_X, BANK_Y, UI_BANK_WIDTH, UI_BANK_HEIGHT},
                       NULL);
    offer_t offer = find_offer(stage);
    if (hall->talk.speaker) {
        hall_talk_draw(&hall->talk, stage, canvas, offer.person);
        return;
    }
    hall_tray_draw_plate(stage, canvas, (rect_t){BANK_X, BANK_Y, UI_BANK_WIDTH, UI_BANK_HEIGHT});
    if (hall->tray.raised_ms == 0) {
        hall_guide_draw_reminder(stage, canvas);
    }
    // The plates stack up from the bottom centre.
    int bottom = has_prompt(stage, offer) ? BANK_Y - PLATE_GAP : SCREEN_HEIGHT - UI_MARGIN;
    bool prompt_is_lesson = hall->lessons.shown == LESSON_PLAY && has_prompt(stage, offer);
    if (!prompt_is_lesson && hall_lessons_draw(&hall->lessons, stage, canvas, bottom)) {
        bottom -= LESSON_PLATE_HEIGHT + PLATE_GAP;
    }
    hall_trail_draw(&hall->trail, stage, canvas, bottom);
    draw_prompt(stage, canvas, offer);
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    (void)state;
    hall_guide_fill_help(stage, page);
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    const hall_t *hall = state;
    offer_t offer = find_offer(stage);
    hall_talk_inspect(&hall->talk, stage, offer.person, inspector);
    inspect_word(inspector, "hall.prompt", offer.place ? offer.place->id : "none");
    inspect_word(inspector, "hall.prompt_detail",
                 offer.place ? limit_in_prompt(stage, offer.place->id).text : "none");
    inspect_word(inspector, "hall.lesson", hall_lessons_name(&hall->lessons));
    inspect_number(inspector, "hall.way_metres", hall->trail.metres);
    inspect_number(inspector, "hall.glass_offered", offer.is_glass);
    inspect_number(inspector, "hall.glasses_wanted", glasses_are_wanted(stage));
    inspect_number(inspector, "hall.tray", glasses_tray(stage).count);
    inspect_number(inspector, "hall.seat_offered", offer.seat != NULL);
    inspect_number(inspector, "hall.door_offered", offer.is_door);
    inspect_number(inspector, "hall.doors_open", world_open_door_count(stage->world));
    inspect_fixed(inspector, "hall.floor", world_walker(stage->world)->now.floor);
    inspect_number(inspector, "hall.sitting", world_is_sitting(stage->world));
    inspect_word(inspector, "hall.area", world_area_id(stage->world));
    inspect_fixed(inspector, "hall.gaze", world_walker(stage->world)->now.gaze);
}

const scene_t hall_scene = {
    .state_size = sizeof(hall_t),
    .is_walking = true,
    .start = start,
    .enter = release_keys,
    .exit = leave,
    .tick = tick,
    .draw = draw,
    .input = input,
    .help = help,
    .inspect = inspect,
};
