// Bingo's moves, and the course of a game.
#include "scenes/bingo/bingo_scene.h"

#include <stdio.h>

#include "scenes/bingo/bingo_table.h"

enum { MOVE_CARD_COUNT, MOVE_NEW_CARDS, MOVE_SWAP_CARD, MOVE_HURRY };
enum { STEP_MIXING, STEP_CALLING, STEP_CHECKING };
enum { MIXING_MS = 1200, BALL_MS = 1100, LOOKING_MS = 240, CRANK_MS = 520, CHECKING_MS = 1000 };
enum { CLAIM_MS = 900, HURRIED_SPEED = 6, MOST_QUEUED = 14, USUAL_CARDS = 2 };
enum { CRANK_RISE = FIXED_ONE / 40, CAGE_SPEED = ANGLE_TURN / 330, CLOCK_WRAP_MS = 90000 };

#define CARD_COUNT_NAME "bingo.cards"

static const char *const card_names[BINGO_MOST_CARDS] = {"card1", "card2", "card3", "card4"};

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    bingo_table_t *bingo = state;
    bingo_cards_load(bingo, stage);
    bingo_displays_load(bingo, stage);
    balls_load(&bingo->balls, closeup, stage->mixer);
    bingo->cage = closeup_model(closeup, "cage");
    const char *sounds[] = {"bingo_cage", "bingo_daub", "bingo_line", "bingo_waiting",
                            "bingo_card", "lamp_relay", "caller"};
    for (int sound = 0; sound < COUNT_OF(sounds); sound++) {
        mixer_load(stage->mixer, sounds[sound]);
    }
}

static void wipe_cards(bingo_table_t *bingo)
{
    for (int card = 0; card < bingo->game.card_count; card++) {
        bingo_cards_lay(bingo, card, false);
    }
}

static void take_new_card(bingo_table_t *bingo, stage_t *stage, int card)
{
    bingo->game.cards[card] = bingo_print_card(stage->outcomes);
    bingo_cards_lay(bingo, card, true);
}

static void set_card_count(bingo_table_t *bingo, stage_t *stage, int count)
{
    int had = bingo->game.card_count;
    bingo->game.card_count = bingo->table.stake_count = count;
    for (int card = had; card < count; card++) {
        take_new_card(bingo, stage, card);
    }
}

static void enter(void *state, stage_t *stage)
{
    bingo_table_t *bingo = state;
    int64_t count = profile_number(stage->profile, CARD_COUNT_NAME, USUAL_CARDS);
    set_card_count(bingo, stage,
                   count >= 1 && count <= BINGO_MOST_CARDS ? (int)count : USUAL_CARDS);
    wipe_cards(bingo);
    for (int card = 0; card < BINGO_MOST_CARDS; card++) {
        bingo->cards[card].lowered = card < bingo->game.card_count ? 0 : FIXED_ONE;
    }
    bingo->released = bingo->called = bingo->dauber.in_ms = bingo->dauber.linger_ms = 0;
    balls_reset(&bingo->balls, BINGO_NUMBERS, MOST_QUEUED);
}

static void leave(void *state, stage_t *stage)
{
    (void)state;
    mixer_stop(stage->mixer, "bingo cage");
}

static int64_t begin(void *state, stage_t *stage)
{
    bingo_table_t *bingo = state;
    wipe_cards(bingo);
    bingo_draw_balls(&bingo->game, stage->outcomes);
    bingo->played_stake = table_bet(&bingo->table, 0) / bingo->game.card_count;
    bingo->released = bingo->called = bingo->daub_ms = 0;
    bingo->ball_ms = BALL_MS;
    balls_return(&bingo->balls);
    table_dealer_does(&bingo->table, "call");
    table_say(&bingo->table, table_text(&bingo->table, "eyes_down"));
    return bingo_payout(&bingo->game, bingo->played_stake);
}

static int winning_cards(const bingo_table_t *bingo)
{
    int count = 0;
    for (int card = 0; card < bingo->game.card_count; card++) {
        count += bingo->cards[card].winning_call > 0;
    }
    return count;
}

static void announce(bingo_table_t *bingo, stage_t *stage)
{
    char name[TABLE_NAME_CAPACITY];
    snprintf(name, sizeof name, "call.%d", bingo->game.balls[bingo->called++]);
    table_say(&bingo->table, table_text(&bingo->table, name));
    mixer_play(stage->mixer, "lamp_relay");
    if (!bingo->is_hurried) {
        mixer_play_as(stage->mixer, "caller", (playback_t){.channel = "caller", .pan_percent = 40});
    }
    bingo->call_ms = 0;
}

// False once the hand has caught up with the caller, who waits for it and for a claim.
static bool daub(bingo_table_t *bingo, int elapsed_ms)
{
    int winners = winning_cards(bingo);
    bool is_busy = bingo_cards_daub(bingo, elapsed_ms);
    if (winning_cards(bingo) > winners) {
        table_say(&bingo->table, table_text(&bingo->table, "claim"));
        bingo->ball_ms = BALL_MS - CLAIM_MS;
    }
    return is_busy;
}

static void call_balls(bingo_table_t *bingo, stage_t *stage)
{
    int elapsed_ms = TICK_MS * (bingo->is_hurried ? HURRIED_SPEED : 1);
    bingo->ball_ms += elapsed_ms;
    if (bingo->called < bingo->released) {
        if (bingo->ball_ms >= BALLS_EXIT_MS) {
            announce(bingo, stage);
        }
        return;
    }
    bool is_looking = bingo->ball_ms < BALLS_EXIT_MS + LOOKING_MS && bingo->daub_ms == 0;
    if (is_looking || daub(bingo, elapsed_ms)) {
        return;
    }
    if (bingo->called == BINGO_CALLS || winning_cards(bingo) == bingo->game.card_count) {
        table_go(&bingo->table, STEP_CHECKING);
    } else if (bingo->ball_ms >= BALL_MS) {
        if (!bingo->is_hurried) {
            table_dealer_does(&bingo->table, "draw");
        }
        balls_release(&bingo->balls, bingo->game.balls[bingo->released++]);
        bingo->ball_ms = 0;
    }
}

static phrase_t headline(const bingo_table_t *bingo, const strings_t *strings)
{
    int winners = winning_cards(bingo);
    int call = 0;
    for (int card = 0; card < bingo->game.card_count; card++) {
        call = max_int(call, bingo->cards[card].winning_call);
    }
    const char *keys[] = {"bingo.no_line", "bingo.one_line", "bingo.many_lines"};
    return STRINGS_FORMAT(strings, keys[min_int(winners, COUNT_OF(keys) - 1)],
                          NUMBER_ARGUMENT("call", call), NUMBER_ARGUMENT("cards", winners));
}

static void play(void *state, stage_t *stage)
{
    bingo_table_t *bingo = state;
    table_t *table = &bingo->table;
    if (table->step == STEP_MIXING && table->step_ms >= MIXING_MS) {
        table_await(table, STEP_CALLING);
    } else if (table->step == STEP_CALLING) {
        call_balls(bingo, stage);
    } else if (table->step == STEP_CHECKING && table->step_ms >= CHECKING_MS) {
        table_settle_bet(table, 0, bingo_payout(&bingo->game, bingo->played_stake));
        table_finish(table, headline(bingo, stage->strings).text);
    }
}

// The cage is given a turn before each ball, and stands while the number is read.
static void turn_cage(bingo_table_t *bingo, stage_t *stage)
{
    int step = bingo->table.step;
    bool is_due = bingo->ball_ms > BALL_MS - CRANK_MS || bingo->is_hurried;
    bool is_cranked = table_is_in_round(&bingo->table) &&
                      (step == STEP_MIXING || (step == STEP_CALLING && is_due));
    fixed_t *turning = &bingo->balls.drum.turning;
    *turning = clamp_int(*turning + (is_cranked ? CRANK_RISE : -CRANK_RISE / 2), 0, FIXED_ONE);
    bingo->cage_turn = (angle_t)(bingo->cage_turn - fixed_mul(CAGE_SPEED, *turning));
    if (*turning == 0) {
        mixer_stop(stage->mixer, "bingo cage");
        return;
    }
    mixer_play_as(stage->mixer, "bingo_cage",
                  (playback_t){.channel = "bingo cage",
                               .loops = true,
                               .is_motion = true,
                               .fade_ms = 60,
                               .pan_percent = 30,
                               .volume_percent = 1 + 100 * *turning / FIXED_ONE});
}

static void tick(void *state, stage_t *stage)
{
    bingo_table_t *bingo = state;
    const table_t *table = &bingo->table;
    bingo->is_hurried = bingo->is_hurried && table_is_in_round(&bingo->table);
    int speed = (table->is_fast ? 2 : 1) * (bingo->is_hurried ? HURRIED_SPEED : 1);
    turn_cage(bingo, stage);
    balls_tick(&bingo->balls, speed);
    bingo_cards_tick(bingo, speed);
    bingo->call_ms = min_int(bingo->call_ms + TICK_MS * speed, CLOCK_WRAP_MS);
    bingo->clock_ms = (bingo->clock_ms + TICK_MS) % CLOCK_WRAP_MS;
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    const bingo_table_t *bingo = state;
    const table_t *table = &bingo->table;
    int count = bingo->game.card_count;
    if (table->phase == TABLE_DECIDING && !bingo->is_hurried) {
        table_add_button(table, list, "hurry", KEY_SPACE, MOVE_HURRY, 0);
    }
    if (table_is_in_round(&bingo->table)) {
        return;
    }
    control_t *cards = table_add_button(table, list, "cards", KEY_C, MOVE_CARD_COUNT,
                                        count % BINGO_MOST_CARDS + 1);
    phrase_t label = STRINGS_FORMAT(stage->strings, "bingo.cards", NUMBER_ARGUMENT("cards", count));
    snprintf(cards->label, sizeof cards->label, "%.*s", (int)sizeof cards->label - 1, label.text);
    table_add_button(table, list, "new", KEY_N, MOVE_NEW_CARDS, 0);
    table_add_rect(table, list, "fewer_cards", (rect_t){0}, MOVE_CARD_COUNT, count - 1)->key =
        KEY_LEFT;
    table_add_rect(table, list, "more_cards", (rect_t){0}, MOVE_CARD_COUNT, count + 1)->key =
        KEY_RIGHT;
    for (int card = 0; card < count; card++) {
        table_add_rect(table, list, card_names[card], bingo_cards_rect(bingo, card), MOVE_SWAP_CARD,
                       card);
    }
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    bingo_table_t *bingo = state;
    if (move.kind == MOVE_HURRY) {
        bingo->is_hurried = true;
        return NULL;
    }
    if (table_is_in_round(&bingo->table)) {
        return "bingo.too_late";
    }
    if (move.kind == MOVE_CARD_COUNT) {
        if (move.target < 1 || move.target > BINGO_MOST_CARDS) {
            return "bingo.one_to_four";
        }
        set_card_count(bingo, stage, move.target);
        profile_set_number(stage->profile, CARD_COUNT_NAME, move.target);
    }
    for (int card = 0; card < bingo->game.card_count; card++) {
        if (move.kind == MOVE_NEW_CARDS || (move.kind == MOVE_SWAP_CARD && card == move.target)) {
            take_new_card(bingo, stage, card);
        }
    }
    wipe_cards(bingo);
    mixer_play(stage->mixer, "bingo_card");
    return NULL;
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const bingo_table_t *bingo = state;
    if (table_is_in_round(&bingo->table)) {
        *move = (move_t){.kind = MOVE_HURRY};
        return bingo->is_hurried ? ADVICE_WAIT : ADVICE_READY;
    }
    int count = bingo->game.card_count;
    if (count > 1 && table_check_funds(&bingo->table, (int64_t)count * BINGO_LOWEST_STAKE)) {
        *move = (move_t){.kind = MOVE_CARD_COUNT, .target = 1};
    }
    return ADVICE_READY;
}

static phrase_t explain(const void *state, const stage_t *stage, move_t move)
{
    (void)state;
    return move.kind == MOVE_HURRY ? strings_format(stage->strings, "bingo.advice_hurry", NULL, 0)
                                   : (phrase_t){""};
}

static void dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    const bingo_table_t *bingo = state;
    bingo_cards_dress(bingo, stage, props);
    bingo_displays_paint(bingo, stage);
    balls_dress(&bingo->balls, props);
    prop_turn(props_add(props, bingo->cage, bingo->balls.drum_spot->centre), AXIS_X,
              bingo->cage_turn);
}

// A winning card shows its prize, and one that is pointed at offers to be changed.
static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const bingo_table_t *bingo = state;
    const table_t *table = &bingo->table;
    for (int card = 0; card < bingo->game.card_count; card++) {
        rect_t rect = bingo_cards_rect(bingo, card);
        int x = rect.x + rect.width / 2;
        if (bingo->cards[card].winning_call) {
            int64_t prize = bingo_card_payout(&bingo->game, card, bingo->played_stake);
            phrase_t text =
                STRINGS_FORMAT(stage->strings, "bingo.card_won", NUMBER_ARGUMENT("chips", prize));
            table_label_at(table, canvas, x, rect.y + 4, INK_WIN, text.text);
        } else if (!table_is_in_round(&bingo->table) &&
                   table_look_of(table, card_names[card], rect).hovered) {
            table_label_at(table, canvas, x, rect.y + 4, INK_TEXT, table_text(table, "swap"));
        }
    }
    pen_draw(&bingo->dauber, table->closeup, canvas);
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const bingo_table_t *bingo = state;
    const bingo_game_t *game = &bingo->game;
    int waiting = 0;
    int64_t shown = 0;
    for (int card = 0; card < game->card_count; card++) {
        const laid_card_t *laid = &bingo->cards[card];
        waiting += !laid->winning_call && bingo_one_to_go(laid->daubs);
        shown += laid->winning_call ? bingo_ladder[bingo_rung(laid->winning_call)].multiple : 0;
        inspect_state_bytes(inspector, "card", game->cards[card].numbers, BINGO_CELLS);
    }
    inspect_number(inspector, "bingo.cards", game->card_count);
    inspect_number(inspector, "bingo.called", bingo->called);
    inspect_number(inspector, "bingo.ball", bingo->called ? game->balls[bingo->called - 1] : 0);
    inspect_number(inspector, "bingo.waiting", waiting);
    inspect_number(inspector, "bingo.struck", shown * bingo->played_stake);
    inspect_state_bytes(inspector, "balls", game->balls, sizeof game->balls);
    inspect_state(inspector, "called", bingo->called);
}

static const char *const step_names[] = {"mixing", "calling", "checking"};

static double true_return(const void *state, int spot)
{
    (void)state;
    (void)spot;
    return bingo_return() / 10000.0;
}

static const table_game_t bingo_game = {
    .id = "bingo",
    .dealer = "bingo",
    .lowest = BINGO_LOWEST_STAKE,
    .highest = BINGO_HIGHEST_STAKE,
    .step_names = step_names,
    .load = load,
    .enter = enter,
    .exit = leave,
    .begin = begin,
    .play = play,
    .tick = tick,
    .list_controls = list_controls,
    .submit = submit,
    .advise = advise,
    .explain = explain,
    .dress = dress,
    .draw = draw,
    .true_return = true_return,
    .help = bingo_help,
    .inspect = inspect,
};

// Notices hang one at a time between the corner's buttons and the caller's head.
const scene_t bingo_scene =
    TABLE_SCENE_WITH(bingo_table_t, &bingo_game, .notice_lane = {616, 26, 344, 80});
