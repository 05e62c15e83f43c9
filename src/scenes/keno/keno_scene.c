// Keno's moves, and the course of a draw.
#include "scenes/keno/keno_scene.h"

#include <stdio.h>
#include <string.h>

#include "scenes/journal/events.h"
#include "scenes/keno/keno_counter.h"

enum { MOVE_MARK, MOVE_UNMARK, MOVE_QUICK_PICK, MOVE_CLEAR, MOVE_SAME_AGAIN, MOVE_HURRY };
enum { STEP_MIXING, STEP_DRAWING, STEP_CHECKING };
enum { MIXING_MS = 1000, BALL_MS = 540, SUSPENSE_MS = 800, CHECKING_MS = 900, GLIDE_MS = 700 };
enum { HURRIED_SPEED = 5, USUAL_PICKS = 6 };
enum { IDLE_AIR = FIXED_ONE * 22 / 100, AIR_RISE = FIXED_ONE / 100 };

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    keno_counter_t *counter = state;
    keno_ticket_load(counter, stage);
    balls_load(&counter->balls, closeup, stage->mixer);
    counter->board_screen = closeup_material(closeup, "board");
    counter->lamps = asset_animation_for_visit(stage->assets, "draws/keno_lamps.anm");
    counter->glass = asset_animation_for_visit(stage->assets, "draws/glass.anm");
    const char *sounds[] = {"keno_blower", "keno_hit",   "lamp_relay", "pencil_cross",
                            "pencil_ring", "pencil_rub", "caller"};
    for (int sound = 0; sound < COUNT_OF(sounds); sound++) {
        mixer_load(stage->mixer, sounds[sound]);
    }
}

// Marks that the two tickets share stay on the paper.
static void change_ticket(keno_counter_t *counter, keno_ticket_t ticket)
{
    bool is_rubbed = false;
    for (int number = 1; number <= KENO_NUMBERS; number++) {
        if (!keno_is_picked(&ticket, number)) {
            is_rubbed = is_rubbed || counter->cross_ms[number] > 0;
            counter->cross_ms[number] = 0;
        }
    }
    if (is_rubbed) {
        mixer_play(counter->table.stage->mixer, "pencil_rub");
    }
    memset(counter->ring_ms, 0, sizeof counter->ring_ms);
    counter->ticket = ticket;
    counter->is_checked = false;
}

static void enter(void *state, stage_t *stage)
{
    (void)stage;
    keno_counter_t *counter = state;
    change_ticket(counter, counter->ticket);
    counter->released = counter->called = counter->cursor = counter->hovered = 0;
    counter->pencil.in_ms = counter->pencil.linger_ms = 0;
    balls_reset(&counter->balls, KENO_NUMBERS, KENO_BALLS_DRAWN);
}

static void leave(void *state, stage_t *stage)
{
    (void)state;
    mixer_stop(stage->mixer, "keno blower");
}

static refusal_t check(const void *state)
{
    const keno_counter_t *counter = state;
    return counter->ticket.pick_count == 0 ? "keno.blank" : NULL;
}

static int64_t payout(const keno_counter_t *counter)
{
    return keno_payout(&counter->ticket, &counter->draw, counter->played_stake);
}

static int64_t begin(void *state, stage_t *stage)
{
    enum { NOTABLE_HITS = 5 };
    keno_counter_t *counter = state;
    change_ticket(counter, counter->ticket);
    counter->last_ticket = counter->ticket;
    counter->draw = keno_draw(stage->outcomes);
    counter->played_stake = table_bet(&counter->table, 0);
    counter->released = counter->called = counter->ball_ms = 0;
    counter->is_checked = true;
    if (keno_hits(&counter->ticket, &counter->draw, KENO_BALLS_DRAWN) >= NOTABLE_HITS) {
        journal_foresee(stage, "keno.five");
    }
    balls_return(&counter->balls);
    table_look(&counter->table, "draw", GLIDE_MS);
    table_dealer_does(&counter->table, "call");
    table_say(&counter->table, table_text(&counter->table, "closed"));
    return payout(counter);
}

static void announce(keno_counter_t *counter, stage_t *stage)
{
    int number = counter->draw.balls[counter->called++];
    counter->lamp_ms = 0;
    mixer_play(stage->mixer, keno_is_picked(&counter->ticket, number) ? "keno_hit" : "lamp_relay");
    const char *line = counter->called == KENO_BALLS_DRAWN ? "keno.last_call" : "keno.call";
    if (!counter->is_hurried) {
        mixer_play_as(stage->mixer, "caller", (playback_t){.channel = "caller"});
    }
    table_say(&counter->table,
              STRINGS_FORMAT(stage->strings, line, NUMBER_ARGUMENT("number", number)).text);
}

// The last ball is kept waiting when it could still raise the prize, whether or not it will.
static int wait_for_ball(const keno_counter_t *counter)
{
    int picks = counter->ticket.pick_count;
    int hits = keno_hits(&counter->ticket, &counter->draw, counter->called);
    bool matters = counter->released == KENO_BALLS_DRAWN - 1 && hits < picks &&
                   keno_prize_tenths(picks, hits + 1) != keno_prize_tenths(picks, hits);
    return BALL_MS + (matters ? SUSPENSE_MS : 0);
}

static void draw_balls(keno_counter_t *counter, stage_t *stage)
{
    counter->ball_ms += TICK_MS * (counter->is_hurried ? HURRIED_SPEED : 1);
    if (counter->called < counter->released) {
        if (counter->ball_ms >= BALLS_EXIT_MS) {
            announce(counter, stage);
        }
    } else if (counter->called == KENO_BALLS_DRAWN) {
        table_go(&counter->table, STEP_CHECKING);
    } else if (counter->released == 0 || counter->ball_ms >= wait_for_ball(counter)) {
        if (counter->released % 2 == 0 && !counter->is_hurried) {
            table_dealer_does(&counter->table, "draw");
        }
        balls_release(&counter->balls, counter->draw.balls[counter->released++]);
        counter->ball_ms = 0;
    }
}

static void play(void *state, stage_t *stage)
{
    keno_counter_t *counter = state;
    table_t *table = &counter->table;
    if (table->step == STEP_MIXING && table->step_ms >= MIXING_MS) {
        table_await(table, STEP_DRAWING);
    } else if (table->step == STEP_DRAWING) {
        draw_balls(counter, stage);
    } else if (table->step == STEP_CHECKING && table->step_ms >= CHECKING_MS) {
        int hits = keno_hits(&counter->ticket, &counter->draw, KENO_BALLS_DRAWN);
        table_settle_bet(table, 0, payout(counter));
        table_finish(table,
                     STRINGS_FORMAT(stage->strings, "keno.result", NUMBER_ARGUMENT("hits", hits),
                                    NUMBER_ARGUMENT("picks", counter->ticket.pick_count))
                         .text);
    }
}

static void tick(void *state, stage_t *stage)
{
    keno_counter_t *counter = state;
    const table_t *table = &counter->table;
    counter->is_hurried = counter->is_hurried && table_is_in_round(&counter->table);
    int speed = (table->is_fast ? 2 : 1) * (counter->is_hurried ? HURRIED_SPEED : 1);
    fixed_t wanted =
        table_is_in_round(&counter->table) && table->step != STEP_CHECKING ? FIXED_ONE : IDLE_AIR;
    fixed_t *air = &counter->balls.drum.air;
    *air += clamp_int(wanted - *air, -AIR_RISE, AIR_RISE);
    mixer_play_as(stage->mixer, "keno_blower",
                  (playback_t){.channel = "keno blower",
                               .loops = true,
                               .is_motion = true,
                               .pan_percent = 40,
                               .volume_percent = 1 + 100 * fixed_mul(*air, *air) / FIXED_ONE});
    balls_tick(&counter->balls, speed);
    keno_ticket_tick(counter, speed);
    counter->lamp_ms = min_int(counter->lamp_ms + TICK_MS, MIXING_MS);
}

static refusal_t refusal_of(const keno_counter_t *counter, int kind, int number)
{
    keno_ticket_t ticket = counter->ticket;
    if (kind == MOVE_HURRY) {
        return NULL;
    }
    if (table_is_in_round(&counter->table)) {
        return "keno.too_late";
    }
    if (kind == MOVE_MARK) {
        return keno_toggle(&ticket, number) ? NULL : "keno.full";
    }
    bool needs_marks = kind == MOVE_UNMARK || kind == MOVE_CLEAR;
    return needs_marks && ticket.pick_count == 0 ? "keno.nothing_marked" : NULL;
}

static void add_button(const keno_counter_t *counter, control_list_t *list, const char *name,
                       scan_code_t key, int kind)
{
    table_add_button(&counter->table, list, name, key, kind, 0)->refusal =
        refusal_of(counter, kind, 0);
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const keno_counter_t *counter = state;
    const table_t *table = &counter->table;
    if (table->phase == TABLE_DECIDING && !counter->is_hurried) {
        add_button(counter, list, "hurry", KEY_SPACE, MOVE_HURRY);
    }
    if (table_is_in_round(&counter->table)) {
        return;
    }
    add_button(counter, list, "quick", KEY_N, MOVE_QUICK_PICK);
    if (counter->ticket.pick_count == 0 && counter->last_ticket.pick_count > 0) {
        add_button(counter, list, "same", KEY_R, MOVE_SAME_AGAIN);
    } else {
        add_button(counter, list, "clear", KEY_C, MOVE_CLEAR);
    }
    table_add_rect(table, list, "undo", (rect_t){0}, MOVE_UNMARK, 0)->key = KEY_BACKSPACE;
    for (int number = 1; number <= KENO_NUMBERS; number++) {
        char name[TABLE_NAME_CAPACITY];
        snprintf(name, sizeof name, "n%d", number);
        table_add_rect(table, list, name, keno_ticket_cell(counter, number), MOVE_MARK, number)
            ->is_cell = true;
    }
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    keno_counter_t *counter = state;
    refusal_t refusal = refusal_of(counter, move.kind, move.target);
    if (refusal) {
        return refusal;
    }
    keno_ticket_t ticket = counter->ticket;
    switch (move.kind) {
    case MOVE_HURRY:
        counter->is_hurried = true;
        return NULL;
    case MOVE_MARK:
        keno_toggle(&ticket, move.target);
        break;
    case MOVE_UNMARK:
        keno_toggle(&ticket, ticket.picks[ticket.pick_count - 1]);
        break;
    case MOVE_QUICK_PICK:
        ticket =
            keno_quick_pick(stage->outcomes, ticket.pick_count ? ticket.pick_count : USUAL_PICKS);
        break;
    case MOVE_SAME_AGAIN:
        ticket = counter->last_ticket;
        break;
    default:
        ticket = (keno_ticket_t){0};
    }
    table_look(&counter->table, "desk", GLIDE_MS);
    change_ticket(counter, ticket);
    return NULL;
}

// The draw is watched from further back than the ticket can be marked from.
static void point_at(keno_counter_t *counter, int number)
{
    keno_ticket_point_at(counter, number);
    table_look(&counter->table, "desk", GLIDE_MS);
}

static void follow_pointer(keno_counter_t *counter, int x, int y)
{
    counter->cursor = counter->hovered = 0;
    for (int number = 1; number <= KENO_NUMBERS; number++) {
        if (rect_contains(keno_ticket_cell(counter, number), x, y)) {
            counter->hovered = number;
            point_at(counter, number);
        }
    }
}

// The cursor wraps round within its row or column.
static void follow_key(keno_counter_t *counter, scan_code_t key)
{
    int right = (key == KEY_RIGHT) - (key == KEY_LEFT);
    int down = (key == KEY_DOWN) - (key == KEY_UP);
    bool is_enter = key == KEY_ENTER || key == KEY_PAD_ENTER;
    if (!right && !down && !is_enter) {
        return;
    }
    if (counter->cursor == 0) {
        counter->cursor = max_int(counter->hovered, 1);
    } else if (is_enter) {
        table_submit(&counter->table, (move_t){.kind = MOVE_MARK, .target = counter->cursor});
    } else {
        int column = (counter->cursor - 1 + right + KENO_COLUMNS) % KENO_COLUMNS;
        int row = ((counter->cursor - 1) / KENO_COLUMNS + down + KENO_ROWS) % KENO_ROWS;
        counter->cursor = row * KENO_COLUMNS + column + 1;
    }
    point_at(counter, counter->cursor);
}

static void input(void *state, stage_t *stage, const input_event_t *event)
{
    (void)stage;
    keno_counter_t *counter = state;
    if (table_is_in_round(&counter->table)) {
        return;
    }
    if (event->kind == INPUT_POINTER_MOVE) {
        follow_pointer(counter, event->x, event->y);
    } else if (event->kind == INPUT_KEY_DOWN) {
        follow_key(counter, event->key);
    }
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const keno_counter_t *counter = state;
    if (table_is_in_round(&counter->table)) {
        *move = (move_t){.kind = MOVE_HURRY};
        return counter->is_hurried ? ADVICE_WAIT : ADVICE_READY;
    }
    if (counter->ticket.pick_count == 0) {
        *move = (move_t){.kind = MOVE_QUICK_PICK};
    }
    return ADVICE_READY;
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const keno_counter_t *counter = state;
    int called = counter->is_checked ? counter->called : 0;
    inspect_number(inspector, "keno.picks", counter->ticket.pick_count);
    inspect_number(inspector, "keno.called", counter->called);
    inspect_number(inspector, "keno.ball", called ? counter->draw.balls[called - 1] : 0);
    inspect_number(inspector, "keno.hits", keno_hits(&counter->ticket, &counter->draw, called));
    inspect_state_bytes(inspector, "picks", counter->ticket.picks, sizeof counter->ticket.picks);
    inspect_state_bytes(inspector, "balls", counter->draw.balls, sizeof counter->draw.balls);
    inspect_state(inspector, "called", counter->called);
}

static const char *const step_names[] = {"mixing", "drawing", "checking"};

static double true_return(const void *state, int spot)
{
    (void)spot;
    const keno_counter_t *counter = state;
    return keno_return(counter->ticket.pick_count) / 10000.0;
}

static const table_game_t keno = {
    .id = "keno",
    .dealer = "keno",
    .lowest = KENO_LOWEST_STAKE,
    .highest = KENO_HIGHEST_STAKE,
    .step_names = step_names,
    .load = load,
    .enter = enter,
    .exit = leave,
    .check = check,
    .begin = begin,
    .play = play,
    .tick = tick,
    .list_controls = list_controls,
    .submit = submit,
    .input = input,
    .advise = advise,
    .dress = keno_dress,
    .glaze = keno_glaze,
    .draw = keno_overlay,
    .true_return = true_return,
    .help = keno_help,
    .inspect = inspect,
};

// Notices keep to the right of the ticket.
const scene_t keno_scene =
    TABLE_SCENE_WITH(keno_counter_t, &keno, .notice_lane = {616, 270, 344, 220});
