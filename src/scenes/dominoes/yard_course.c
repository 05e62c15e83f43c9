// The course of a match: washing, dealing, turns, and the reckoning after each deal.
#include "scenes/dominoes/yard.h"

enum { STIR_MS = 120, DEAL_STAGGER_MS = 70, DEALING_MS = 900, OBJECTION_MS = 2200 };
enum { SHOW_STAGGER_MS = 50, CHALK_AT_MS = 1200, SHOWING_MS = 2100 };
enum { SLAM_JOLT = MILLIMETRES(42), LAY_JOLT = MILLIMETRES(5), SLAM_ONE_IN = 4 };

static void go(yard_t *yard, yard_step_t step)
{
    yard->cue = 0;
    if (step == STEP_CHOOSING || step == STEP_RESTING) {
        table_await(&yard->table, (int)step);
    } else {
        table_go(&yard->table, (int)step);
    }
}

// True once, when the step's happening of this number falls due.
static bool is_cue(yard_t *yard, int cue, int at_ms)
{
    bool is_due = yard->cue == cue && yard->table.step_ms >= at_ms;
    yard->cue += is_due;
    return is_due;
}

static void sound(const yard_t *yard, const char *name, int seat)
{
    static const int pans[DOMINO_SEATS] = {0, -55, 0, 55};
    mixer_play_as(yard->table.stage->mixer, name, (playback_t){.pan_percent = pans[seat]});
}

// The player's own words come from his side of the table.
static void say(yard_t *yard, int seat, const char *name)
{
    const char *text = table_text(&yard->table, name);
    if (seat == PLAYER_SEAT) {
        table_say_at(&yard->table, closeup_spot(yard->table.closeup, "own_voice")->centre, text);
    } else {
        opponents_say(&yard->opponents, seat - 1, text);
    }
}

void yard_begin_deal(yard_t *yard)
{
    yard->redeals_to_show = domino_deal(&yard->match, yard->table.stage->outcomes);
    yard->are_hands_shown = false;
    go(yard, STEP_WASHING);
}

static void wash(yard_t *yard)
{
    int stirred_ms = (yard->cue - 1) * STIR_MS;
    if (is_cue(yard, 0, 0)) {
        tiles_gather(&yard->tiles, yard->table.stage->cosmetics, YARD_GATHER_MS);
        sound(yard, "domino_wash", PLAYER_SEAT);
    } else if (yard->table.step_ms >= YARD_WASH_MS) {
        go(yard, STEP_DEALING);
    } else if (is_cue(yard, yard->cue, YARD_GATHER_MS + stirred_ms)) {
        tiles_stir(&yard->tiles, stirred_ms + STIR_MS, STIR_MS);
    }
}

static void begin_turn(yard_t *yard)
{
    int seat = yard->match.table.turn;
    domino_view_t view = domino_view(&yard->match);
    domino_bot_begin(&yard->bot, &view, seat == PLAYER_SEAT ? GRADE_STRONG : yard->grade,
                     random_next(yard->table.stage->outcomes));
    yard->has_thought = false;
    yard->picked = NO_TILE;
    if (seat != PLAYER_SEAT) {
        yard->thought_ms = opponents_think(&yard->opponents, seat - 1, yard->bot.move_count == 1);
    }
    go(yard, seat == PLAYER_SEAT ? STEP_CHOOSING : STEP_THINKING);
}

// Hands that have to be dealt again are never turned up.
static void deal(yard_t *yard)
{
    bool stands = yard->redeals_to_show == 0;
    if (is_cue(yard, 0, 0)) {
        tiles_shuffle(&yard->tiles, yard->table.stage->cosmetics);
        tiles_arrange(&yard->tiles, &yard->match, stands ? HANDS_HELD : HANDS_UNSEEN,
                      DEAL_STAGGER_MS);
        sound(yard, "domino_draw", PLAYER_SEAT);
        for (int seat = 1; seat < DOMINO_SEATS; seat++) {
            opponents_act(&yard->opponents, seat - 1, ACT_PLAY);
        }
    } else if (is_cue(yard, 1, DEALING_MS)) {
        if (stands) {
            begin_turn(yard);
        } else {
            say(yard, PARTNER_SEAT, "say_redeal");
        }
    } else if (is_cue(yard, 2, OBJECTION_MS)) {
        yard->redeals_to_show = 0;
        go(yard, STEP_WASHING);
    }
}

// Between two ends that are alike, the shorter arm is taken.
static domino_move_t on_shorter_arm(const domino_table_t *table, domino_move_t move)
{
    if (table->chain_length > 0 && table->ends[0] == table->ends[1]) {
        int lead = 0;
        for (int link = 1; link < table->chain_length; link++) {
            lead += table->chain[link].end == 0 ? 1 : -1;
        }
        move.end = lead > 0;
    }
    return move;
}

domino_verdict_t yard_make_move(yard_t *yard, domino_move_t move)
{
    const domino_table_t *table = &yard->match.table;
    int seat = table->turn;
    int length = table->chain_length;
    domino_verdict_t verdict = domino_move(&yard->match, on_shorter_arm(table, move));
    if (verdict != DOMINO_ACCEPTED) {
        return verdict;
    }
    if (domino_match_is_over(table)) {
        table_set_leaving(&yard->table,
                          domino_payout(table, PLAYER_PAIR, table_bet(&yard->table, 0)));
    }
    yard->mover = seat;
    yard->laid_count = table->chain_length - length;
    yard->picked = NO_TILE;
    go(yard, yard->laid_count > 0 ? STEP_LAYING : STEP_KNOCKING);
    return DOMINO_ACCEPTED;
}

static void swing(yard_t *yard)
{
    const domino_table_t *table = &yard->match.table;
    bool feels_like_it = random_below(yard->table.stage->cosmetics, SLAM_ONE_IN) == 0;
    yard->is_slam = feels_like_it || table->ending != DOMINO_IN_PLAY ||
                    domino_is_double(table->chain[table->chain_length - 1].tile);
    tiles_arrange(&yard->tiles, &yard->match, HANDS_HELD, 0);
    tile_motion_t slam = yard->mover == PLAYER_SEAT ? TILE_IS_SLAMMED : TILE_IS_HURLED;
    for (int link = table->chain_length - yard->laid_count; link < table->chain_length; link++) {
        tiles_put_down(&yard->tiles, table->chain[link].tile, yard->is_slam ? slam : TILE_IS_LAID);
    }
    if (yard->mover != PLAYER_SEAT) {
        opponents_act(&yard->opponents, yard->mover - 1, yard->is_slam ? ACT_SLAM : ACT_PLAY);
    }
}

static void land(yard_t *yard)
{
    const domino_table_t *table = &yard->match.table;
    vector_t blow = tiles_point(&yard->tiles, yard->tiles.chain.places[table->chain_length - 1]);
    tiles_jolt(&yard->tiles, blow, yard->is_slam ? SLAM_JOLT : LAY_JOLT,
               yard->table.stage->cosmetics);
    sound(yard, yard->is_slam ? "domino_slam" : "domino_lay", yard->mover);
    if (table->ending != DOMINO_IN_PLAY) {
        say(yard, yard->mover, table->ending == DOMINO_WENT_OUT ? "say_out" : "say_fish");
    } else if (yard->laid_count > 1) {
        say(yard, yard->mover, "say_two_doubles");
    } else if (yard->mover != PLAYER_SEAT && table->chain_length == 1 && table->deal_number == 1) {
        say(yard, yard->mover, "say_ones");
    } else if (yard->mover != PLAYER_SEAT && yard->is_slam) {
        opponents_remark(&yard->opponents, yard->mover - 1, REMARK_ATTACK);
    }
}

static void lay(yard_t *yard)
{
    if (is_cue(yard, 0, 0)) {
        swing(yard);
    } else if (is_cue(yard, 1, yard->is_slam ? TILE_SLAM_MS : TILE_LAY_MS)) {
        land(yard);
    } else if (is_cue(yard, 2, YARD_LAYING_MS)) {
        if (yard->match.table.ending == DOMINO_IN_PLAY) {
            begin_turn(yard);
        } else {
            go(yard, STEP_SHOWING);
        }
    }
}

static void knock(yard_t *yard)
{
    static const char *const words[] = {"say_knock.1", "say_knock.2", "say_knock.3"};
    if (is_cue(yard, 0, 0) && yard->mover != PLAYER_SEAT) {
        opponents_act(&yard->opponents, yard->mover - 1, ACT_KNOCK);
    } else if (is_cue(yard, 1, ACT_KNOCK_MS)) {
        sound(yard, "domino_knock", yard->mover);
        say(yard, yard->mover, words[random_below(yard->table.stage->cosmetics, COUNT_OF(words))]);
    } else if (is_cue(yard, 2, YARD_KNOCK_MS)) {
        begin_turn(yard);
    }
}

static void react(yard_t *yard)
{
    int losers = yard->match.table.losing_pair;
    if (losers == DOMINO_NOBODY) {
        say(yard, PARTNER_SEAT, "say_eggs");
        return;
    }
    int first = random_below(yard->table.stage->cosmetics, DOMINO_SEATS - 1);
    for (int offset = 0; offset < DOMINO_SEATS - 1; offset++) {
        int index = (first + offset) % (DOMINO_SEATS - 1);
        bool has_lost = (index + 1) % DOMINO_PAIRS == losers;
        opponents_remark(&yard->opponents, index, has_lost ? REMARK_LOSE : REMARK_WIN);
    }
}

static void finish(yard_t *yard)
{
    table_t *table = &yard->table;
    const domino_table_t *ended = &yard->match.table;
    const char *decided = ended->losing_pair == PLAYER_PAIR ? "lost" : "won";
    table_settle_bet(table, 0, domino_payout(ended, PLAYER_PAIR, table_bet(table, 0)));
    table_finish(table, table_text(table, ended->ending == DOMINO_EGGS ? "drawn" : decided));
}

static void show(yard_t *yard)
{
    if (is_cue(yard, 0, 0)) {
        yard->are_hands_shown = true;
        tiles_arrange(&yard->tiles, &yard->match, HANDS_SHOWN, SHOW_STAGGER_MS);
        sound(yard, "domino_draw", PARTNER_SEAT);
    } else if (is_cue(yard, 1, CHALK_AT_MS)) {
        if (slate_record(&yard->slate, &yard->match.table)) {
            sound(yard, "domino_chalk", DOMINO_SEATS - 1);
        }
        react(yard);
    } else if (is_cue(yard, 2, SHOWING_MS)) {
        if (domino_match_is_over(&yard->match.table)) {
            finish(yard);
        } else {
            go(yard, STEP_RESTING);
        }
    }
}

void yard_play(void *state, stage_t *stage)
{
    (void)stage;
    yard_t *yard = state;
    switch ((yard_step_t)yard->table.step) {
    case STEP_WASHING:
        wash(yard);
        break;
    case STEP_DEALING:
        deal(yard);
        break;
    case STEP_THINKING:
        if (domino_bot_think(&yard->bot) && yard->table.step_ms >= yard->thought_ms) {
            yard_make_move(yard, domino_bot_choice(&yard->bot));
        }
        break;
    case STEP_CHOOSING:
        yard->has_thought = domino_bot_think(&yard->bot);
        break;
    case STEP_LAYING:
        lay(yard);
        break;
    case STEP_KNOCKING:
        knock(yard);
        break;
    case STEP_SHOWING:
        show(yard);
        break;
    case STEP_RESTING:
        break;
    }
}
