// What the umpire says, the tips and the help page.
#include "scenes/billiards/billiards.h"

#include "ui/pad_hints.h"

#include <stdio.h>

enum { KEY_CAPACITY = 64 };

#define NO_NEWS ""

const char *billiards_text(const billiards_t *game, const char *name)
{
    if (!*name) {
        return name;
    }
    char key[KEY_CAPACITY];
    snprintf(key, sizeof key, "billiards.%s", name);
    const char *text = strings_get(game->table.stage->strings, key);
    return text == key ? "" : text;
}

static phrase_t phrase_of(const billiards_t *game, const char *name)
{
    phrase_t phrase;
    utf8_copy(phrase.text, sizeof phrase.text, billiards_text(game, name));
    return phrase;
}

const char *billiards_side_name(const billiards_t *game, int side)
{
    static const char *const NAMES[COMPANY_COUNT][2] = {
        {"side.you"}, {"side.you", "side.you_again"}, {"side.first", "side.second"}};
    return billiards_is_guest(game, side) ? opponents_name(&game->opponents, RIVAL_CHAIR)
                                          : billiards_text(game, NAMES[game->company][side]);
}

// Otherwise the side is "you".
static bool is_named(const billiards_t *game, int side)
{
    return game->company == TWO_PLAYERS || billiards_is_guest(game, side);
}

static phrase_t about_side(const billiards_t *game, const char *key, int side)
{
    return STRINGS_FORMAT(game->table.stage->strings, key,
                          TEXT_ARGUMENT("name", billiards_side_name(game, side)));
}

static const char *good_news(const billiards_t *game)
{
    const pool_rules_t *rules = &game->match.rules;
    const pool_verdict_t *verdict = &game->match.verdict;
    if (rules->phase == POOL_TO_CHOOSE) {
        return "news.weak_break";
    }
    if (verdict->took_group) {
        return rules->groups[verdict->shooter] == POOL_SOLIDS ? "news.solids" : "news.stripes";
    }
    if (!billiards_is_pyramid(game)) {
        return verdict->respotted                      ? "news.respotted"
               : verdict->down && !verdict->keeps_turn ? "news.not_called"
                                                       : NO_NEWS;
    }
    return count_bits(verdict->down) > 1                                  ? "news.several"
           : pool_set_has(verdict->down, game->match.balls.record.struck) ? "news.in_off"
           : verdict->down                                                ? "news.pot"
                                                                          : NO_NEWS;
}

phrase_t billiards_news(const billiards_t *game)
{
    static const char *const FOULS[POOL_FOULS] = {
        [POOL_FOUL_OFF_TABLE] = "foul.off_table",   [POOL_FOUL_NO_CONTACT] = "foul.no_contact",
        [POOL_FOUL_SCRATCH] = "foul.scratch",       [POOL_FOUL_WRONG_BALL] = "foul.wrong_ball",
        [POOL_FOUL_NO_CUSHION] = "foul.no_cushion", [POOL_FOUL_WEAK_SHOT] = "foul.weak_shot",
        [POOL_FOUL_WEAK_BREAK] = "foul.weak_break"};
    static const char *const ENDINGS[POOL_ENDINGS] = {
        [POOL_WON_ON_EIGHT] = "end.eight",
        [POOL_WON_ON_POINTS] = "end.points",
        [POOL_LOST_EIGHT_EARLY] = "end.early",
        [POOL_LOST_EIGHT_WITH_LAST_BALL] = "end.with_last_ball",
        [POOL_LOST_EIGHT_WRONG_POCKET] = "end.wrong_pocket",
        [POOL_LOST_EIGHT_ON_FOUL] = "end.on_foul",
        [POOL_LOST_EIGHT_OFF_TABLE] = "end.off_table"};
    const pool_match_t *match = &game->match;
    if (match->rules.phase == POOL_OVER) {
        return phrase_of(game, ENDINGS[match->rules.ending]);
    }
    if (game->is_safety && billiards_cue(game).is_seen) {
        return phrase_of(game, "news.safety");
    }
    if (game->has_verdict) {
        return phrase_of(game, match->verdict.foul ? FOULS[match->verdict.foul] : good_news(game));
    }
    bool is_to_break =
        match->rules.is_break && !billiards_is_between_racks(game) && !match->is_moving;
    if (is_to_break && is_named(game, match->rules.turn)) {
        return about_side(game, "billiards.news.breaker", match->rules.turn);
    }
    return phrase_of(game, is_to_break ? "news.your_break" : NO_NEWS);
}

const char *billiards_prompt(const billiards_t *game)
{
    enum { SHOTS_WITH_HINTS = 4 };
    static const char *const PROMPTS[STEP_COUNT] = {
        [STEP_CHOOSE] = "do.choose",   [STEP_PLACE] = "do.place", [STEP_PICK] = "do.pick",
        [STEP_PENALTY] = "do.penalty", [STEP_CALL] = "do.call",   [STEP_AIM] = "do.aim"};
    if (game->table.phase != TABLE_DECIDING) {
        return "";
    }
    if (game->grip.kind >= GRIP_CUE) {
        return billiards_text(game, game->grip.is_latched ? "do.click" : "do.release");
    }
    bool is_known = game->table.step == STEP_AIM && game->match.shots >= SHOTS_WITH_HINTS;
    bool is_by_pad = game->table.step == STEP_AIM && ui_shows_pad(game->table.stage->ui);
    return is_known ? ""
                    : billiards_text(game, is_by_pad ? "do.aim_pad" : PROMPTS[game->table.step]);
}

phrase_t billiards_ending(const billiards_t *game)
{
    int winner = game->match.rules.winner;
    if (is_named(game, winner)) {
        return about_side(game, "billiards.winner", winner);
    }
    return phrase_of(game, game->company == ALONE ? "finished" : "won");
}

// Advice on the craft, never the shot to play.
phrase_t billiards_tip(const void *state, const stage_t *stage, move_t move)
{
    (void)stage;
    (void)move;
    static const char *const TIPS[] = {"tip.speed", "tip.draw", "tip.follow", "tip.side",
                                       "tip.safety"};
    const billiards_t *game = state;
    const pool_rules_t *rules = &game->match.rules;
    if (billiards_is_between_racks(game)) {
        return (phrase_t){""};
    }
    if (rules->is_break) {
        return phrase_of(game, billiards_is_pyramid(game) ? "tip.pyramid_break" : "tip.break");
    }
    if (billiards_is_at(game, STEP_PLACE) || billiards_is_at(game, STEP_PICK)) {
        return phrase_of(game, billiards_is_at(game, STEP_PLACE) ? "tip.in_hand" : "tip.in_off");
    }
    return phrase_of(game, TIPS[game->match.shots % COUNT_OF(TIPS)]);
}

void billiards_help(const void *state, const stage_t *stage, help_page_t *page)
{
    static const struct {
        const char *name;
        scan_code_t keys[HELP_MOST_KEYCAPS];
    } KEYS[] = {{"key.aim", {KEY_LEFT, KEY_RIGHT}},
                {"key.fine", {KEY_LEFT_SHIFT}},
                {"key.power", {KEY_UP, KEY_DOWN}},
                {"strike", {KEY_SPACE}},
                {"key.tip", {KEY_W, KEY_A, KEY_S, KEY_D}},
                {"key.centre", {KEY_X}},
                {"key.next", {KEY_N}}};
    const billiards_t *game = state;
    help_add_paragraph(page, billiards_text(game, "help.mouse"));
    opponents_help_grades(&game->opponents, page);
    phrase_t prize =
        STRINGS_FORMAT(stage->strings, "billiards.times", NUMBER_ARGUMENT("count", WIN_PAYS));
    help_add_row(page, billiards_text(game, "row.win"), "", prize.text);
    help_set_return(page, billiards_text(game, "return"));
    for (int index = 0; index < COUNT_OF(KEYS); index++) {
        help_key_t *row = help_add_key(page, KEY_NONE, billiards_text(game, KEYS[index].name));
        for (int key = 0; key < HELP_MOST_KEYCAPS; key++) {
            row->keys[key] = KEYS[index].keys[key];
        }
    }
}
