// The course of a duel: loads, turns, and what is seen and said at each move.
#include <stdio.h>
#include <string.h>

#include "bots/duel_bot.h"
#include "scenes/buckshot/buckshot.h"
#include "scenes/journal/events.h"

enum { LOOK_MS = 600, NAME_CAPACITY = 40, LINES_PER_OCCASION = 3 };

const char *const BUCKSHOT_STEP_NAMES[STEP_COUNT] = {
    "mirror",   "ramrod",    "coin",       "powder",      "iodine",    "tar",
    "aim_self", "aim_other", "blank_self", "blank_other", "live_self", "live_other",
    "rack",     "toss",      "treats",     "shells",      "gather",    "insert",
    "loaded",   "turn",      "think",      "end"};

bool buckshot_is_at(const buckshot_t *game, int step)
{
    return table_is_in_round(&game->table) && game->table.step == step;
}

moment_t buckshot_moment(const buckshot_t *game)
{
    return motions_at(game->gunplay.motions,
                      table_is_in_round(&game->table) ? BUCKSHOT_STEP_NAMES[game->table.step]
                                                      : "idle",
                      game->table.step_ms);
}

int buckshot_victim(const buckshot_t *game)
{
    if (buckshot_is_at(game, STEP_LIVE_SELF)) {
        return game->mover;
    }
    return buckshot_is_at(game, STEP_LIVE_OTHER) ? !game->mover : -1;
}

const char *buckshot_text(const buckshot_t *game, const char *group, const char *name)
{
    char key[NAME_CAPACITY];
    snprintf(key, sizeof key, "%s.%s", group, name);
    return table_text(&game->table, key);
}

int buckshot_slot_of(const buckshot_t *game, int side, int item)
{
    const uint8_t *found = memchr(game->slots[side], item, DUEL_SLOTS);
    return found ? (int)(found - game->slots[side]) : -1;
}

static void remark(buckshot_t *game, const char *occasion)
{
    char name[NAME_CAPACITY / 2];
    snprintf(name, sizeof name, "%s.%d", occasion,
             random_between(game->table.stage->cosmetics, 1, LINES_PER_OCCASION));
    table_say(&game->table, buckshot_text(game, "says", name));
}

void buckshot_clear(buckshot_t *game)
{
    memset(game->slots, DUEL_NO_ITEM, sizeof game->slots);
    game->shown = (duel_view_t){.sides = {{.lives = DUEL_LIVES}, {.lives = DUEL_LIVES}}};
    game->spent_count = 0;
}

int64_t buckshot_begin(void *state, stage_t *stage)
{
    buckshot_t *game = state;
    game->was_hare_beaten = game->shown.sides[DUEL_DEALER].lives == 0;
    buckshot_clear(game);
    game->duel = duel_begin(stage->outcomes);
    game->shown = game->duel.view;
    game->mover = DUEL_DEALER;
    table_hush(&game->table);
    table_go(&game->table, STEP_TOSS);
    return 0;
}

static void reload(buckshot_t *game, stage_t *stage)
{
    duel_load(&game->duel, stage->outcomes);
    memset(game->is_fresh, 0, sizeof game->is_fresh);
    for (int side = 0; side < DUEL_SIDES; side++) {
        for (int item = 0; item < DUEL_ITEM_KINDS; item++) {
            int dealt =
                game->duel.view.sides[side].items[item] - game->shown.sides[side].items[item];
            for (; dealt > 0; dealt--) {
                int slot = buckshot_slot_of(game, side, DUEL_NO_ITEM);
                game->slots[side][slot] = (uint8_t)item;
                game->is_fresh[side][slot] = true;
            }
        }
    }
    game->mover = DUEL_DEALER;
    game->inserted = 0;
    table_go(&game->table, STEP_TREATS);
}

static void show_shells(buckshot_t *game, const stage_t *stage)
{
    game->shown = game->duel.view;
    game->spent_count = 0;
    table_look(&game->table, "shells", LOOK_MS);
    table_say(&game->table, STRINGS_FORMAT(stage->strings, "buckshot.says.load",
                                           NUMBER_ARGUMENT("live", game->shown.left[DUEL_LIVE]),
                                           NUMBER_ARGUMENT("blank", game->shown.left[DUEL_BLANK]))
                                .text);
    table_go(&game->table, STEP_SHELLS);
}

static void next_turn(buckshot_t *game, stage_t *stage)
{
    table_t *table = &game->table;
    game->mover = game->shown.turn;
    table_look(table, "seat", LOOK_MS);
    if (duel_is_over(&game->shown)) {
        remark(game, game->shown.sides[DUEL_PLAYER].lives > 0 ? "beaten" : "victor");
        table_go(table, STEP_END);
    } else if (duel_shells_left(&game->shown) == 0) {
        reload(game, stage);
    } else if (game->mover == DUEL_PLAYER) {
        table_await(table, STEP_TURN);
    } else {
        table_go(table, STEP_THINK);
    }
}

void buckshot_move(buckshot_t *game, int move, int slot)
{
    table_t *table = &game->table;
    game->shell = duel_next_shell(&game->duel);
    game->slot = slot;
    if (move < DUEL_ITEM_KINDS) {
        game->slots[game->mover][slot] = DUEL_NO_ITEM;
    }
    duel_play(&game->duel, move);
    table_set_leaving(table, duel_payout(&game->duel.view, table_bet(table, 0)));
    table_hush(table);
    if (game->mover == DUEL_DEALER) {
        table_look(table, "hare", LOOK_MS);
    } else if (move >= DUEL_ITEM_KINDS) {
        table_look(table, "aim", LOOK_MS);
    }
    if (game->mover == DUEL_DEALER && move < DUEL_ITEM_KINDS) {
        table_say(table, buckshot_text(game, "says", BUCKSHOT_STEP_NAMES[move]));
    }
    table_go(table, move);
}

// Once the smoke has cleared. After the last shot he has other things to say.
static void remark_on_shot(buckshot_t *game)
{
    bool is_hares = game->mover == DUEL_DEALER;
    int victim = buckshot_victim(game);
    if (victim < 0) {
        remark(game, is_hares == buckshot_is_at(game, STEP_BLANK_SELF) ? "spared" : "lucky");
    } else if (!duel_is_over(&game->shown)) {
        remark(game, victim == DUEL_DEALER ? "hurt" : is_hares ? "hit" : "own_goal");
    }
}

static void show_effect(buckshot_t *game, stage_t *stage)
{
    int step = game->table.step;
    if (step == STEP_RACK || step == DUEL_RAMROD) {
        game->spent[game->spent_count++] = (uint8_t)game->shell;
    }
    if (step < DUEL_ITEM_KINDS) {
        game->shown = game->duel.view;
        if (game->mover == DUEL_PLAYER) {
            journal_count(stage, "buckshot.item");
        }
    } else if (step >= STEP_BLANK_SELF && step <= STEP_LIVE_OTHER) {
        game->shown = game->duel.view;
        if (step == STEP_BLANK_SELF && game->mover == DUEL_PLAYER) {
            journal_count(stage, "buckshot.blank");
        }
    } else if (step == STEP_TOSS) {
        table_say(&game->table, buckshot_text(game, "says.first",
                                              game->shown.turn == DUEL_PLAYER ? "player" : "hare"));
    }
}

static void settle(buckshot_t *game)
{
    table_t *table = &game->table;
    int64_t payout = duel_payout(&game->duel.view, table_bet(table, 0));
    table_settle_bet(table, 0, payout);
    table_finish(table, table_text(table, payout ? "won" : "lost"));
}

static void go_on(buckshot_t *game, stage_t *stage)
{
    table_t *table = &game->table;
    int step = table->step;
    if (step == STEP_AIM_SELF || step == STEP_AIM_OTHER) {
        int first = game->shell == DUEL_LIVE ? STEP_LIVE_SELF : STEP_BLANK_SELF;
        table_go(table, first + (step == STEP_AIM_OTHER));
    } else if (step >= STEP_BLANK_SELF && step <= STEP_LIVE_OTHER) {
        table_look(table, "seat", LOOK_MS);
        remark_on_shot(game);
        table_go(table, STEP_RACK);
    } else if (step == STEP_TREATS) {
        show_shells(game, stage);
    } else if (step == STEP_SHELLS) {
        table_look(table, "seat", LOOK_MS);
        table_go(table, STEP_GATHER);
    } else if (step == STEP_GATHER || step == STEP_INSERT) {
        bool is_full = game->inserted++ == duel_shells_left(&game->shown);
        table_go(table, is_full ? STEP_LOADED : STEP_INSERT);
    } else if (step == STEP_THINK) {
        int move = duel_bot_move(&game->duel.view, DUEL_BOT_POSITIONS);
        buckshot_move(game, move, buckshot_slot_of(game, DUEL_DEALER, move));
    } else if (step == STEP_END) {
        settle(game);
    } else if (step != STEP_TURN) {
        next_turn(game, stage);
    }
}

void buckshot_play(void *state, stage_t *stage)
{
    buckshot_t *game = state;
    moment_t moment = buckshot_moment(game);
    moment_play_sounds(moment, stage->mixer);
    if (buckshot_victim(game) == DUEL_PLAYER) {
        moment_play_sounds(motions_at(moment.all, "stunned", moment.ms), stage->mixer);
    }
    if (gunplay_is_beat(moment)) {
        show_effect(game, stage);
    }
    if (moment_is_over(moment)) {
        go_on(game, stage);
    }
}
