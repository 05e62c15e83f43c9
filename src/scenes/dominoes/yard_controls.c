// The player's side of the domino table: its controls, the moves that they make, and advice.
#include <stdio.h>

#include "scenes/dominoes/yard.h"

enum { TILE_HALF_WIDTH = MILLIMETRES(30), END_TARGET = 56 };

// These keep clear of the player's tiles and the slate.
static const rect_t view_button = {634, TABLE_BAR_TOP + 8, 140, 38};
static const rect_t upper_button = {6, TABLE_BAR_TOP - 78, 196, 34};
static const rect_t lower_button = {6, TABLE_BAR_TOP - 40, 196, 34};

static const refusal_t refusals[] = {
    [DOMINO_ACCEPTED] = NULL,
    [DOMINO_DEAL_IS_OVER] = "dominoes.not_your_turn",
    [DOMINO_NOT_HELD] = "dominoes.not_held",
    [DOMINO_MUST_OPEN_WITH_ONES] = "dominoes.open_with_ones",
    [DOMINO_DOES_NOT_FIT] = "dominoes.does_not_fit",
    [DOMINO_NO_TWO_DOUBLES] = "dominoes.no_two_doubles",
    [DOMINO_MUST_PLAY] = "dominoes.must_play",
};

bool yard_is_choosing(const yard_t *yard)
{
    return yard->table.phase == TABLE_DECIDING && yard->table.step == STEP_CHOOSING;
}

static refusal_t refusal_of(const yard_t *yard, domino_move_t move)
{
    return refusals[domino_judge(&yard->match.table, yard->match.hands[PLAYER_SEAT], move)];
}

bool yard_fits(const yard_t *yard, int tile, int end)
{
    return !refusal_of(yard, (domino_move_t){DOMINO_PLAY, tile, end});
}

rect_t yard_tile_rect(const yard_t *yard, int tile)
{
    vector_t at = yard->tiles.tiles[tile].to.at;
    vector_t side = {TILE_HALF_WIDTH, 0, 0};
    screen_point_t left = closeup_project(yard->table.closeup, vector_minus(at, side));
    int right = closeup_project(yard->table.closeup, vector_add(at, side)).x;
    int width = right - left.x;
    return (rect_t){left.x, left.y - width, width, width * 9 / 5};
}

static void list_tiles(const yard_t *yard, control_list_t *list)
{
    for (int tile = 0, place = 0; tile < DOMINO_TILES; tile++) {
        if (yard->match.hands[PLAYER_SEAT] & domino_only(tile)) {
            char name[TABLE_NAME_CAPACITY];
            snprintf(name, sizeof name, "tile%d", place + 1);
            table_add_rect(&yard->table, list, name, yard_tile_rect(yard, tile), MOVE_PICK, tile)
                ->key = (scan_code_t)(KEY_1 + place++);
        }
    }
}

// An arm that has turned may cross over, so the ends are named by where they are.
static void list_ends(const yard_t *yard, control_list_t *list)
{
    const chain_place_t *ends = yard->tiles.chain.ends;
    for (int end = 0; end < DOMINO_ENDS; end++) {
        bool is_left = (ends[0].x <= ends[1].x) == (end == 0);
        screen_point_t at =
            closeup_project(yard->table.closeup, tiles_point(&yard->tiles, ends[end]));
        rect_t rect = {at.x - END_TARGET / 2, at.y - END_TARGET / 2, END_TARGET, END_TARGET};
        table_add_rect(&yard->table, list, is_left ? "left" : "right", rect, MOVE_END, end)->key =
            is_left ? KEY_LEFT : KEY_RIGHT;
    }
    table_add_button(&yard->table, list, "put_back", KEY_BACKSPACE, MOVE_PUT_BACK, 0)->rect =
        lower_button;
}

static void list_choices(const yard_t *yard, control_list_t *list)
{
    const table_t *table = &yard->table;
    list_tiles(yard, list);
    if (yard->picked != NO_TILE) {
        list_ends(yard, list);
    }
    domino_move_t first = yard->bot.moves[0];
    if (first.kind == DOMINO_TWO_DOUBLES) {
        table_add_button(table, list, "doubles", KEY_D, MOVE_TWO_DOUBLES, 0)->rect = upper_button;
    }
    if (first.kind == DOMINO_PLAY && yard->bot.move_count == 1) {
        table_add_button(table, list, "only", KEY_SPACE, MOVE_PICK, first.tile);
    } else {
        table_add_button(table, list, "knock", KEY_SPACE, MOVE_KNOCK, 0)->refusal =
            refusal_of(yard, (domino_move_t){.kind = DOMINO_KNOCK});
    }
}

void yard_list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const yard_t *yard = state;
    const table_t *table = &yard->table;
    if (table->phase == TABLE_DECIDING) {
        control_t *view = table_add_button(table, list, "view", KEY_V, MOVE_VIEW, 0);
        view->selected = yard->is_seen_from_above;
        view->rect = view_button;
    }
    if (yard_is_choosing(yard)) {
        list_choices(yard, list);
    } else if (table->phase == TABLE_DECIDING) {
        table_add_button(table, list, "next", KEY_SPACE, MOVE_NEXT_DEAL, 0);
    } else if (table->phase == TABLE_PLAYING) {
        control_t *play = table_add_button(table, list, "play", KEY_SPACE, TABLE_MOVE_PLAY, 0);
        snprintf(play->label, sizeof play->label, "%s", table_text(table, "in_play"));
    } else {
        opponents_add_grade_button(&yard->opponents, list, yard->grade, MOVE_GRADE);
        control_t *length = table_add_button(table, list, "length", KEY_M, MOVE_LENGTH, 0);
        if (yard->is_one_deal) {
            snprintf(length->label, sizeof length->label, "%s", table_text(table, "one_deal"));
        }
    }
}

static refusal_t pick(yard_t *yard, int tile)
{
    const int *ends = yard->match.table.ends;
    if (yard_fits(yard, tile, 0) && yard_fits(yard, tile, 1) && ends[0] != ends[1]) {
        yard->picked = tile;
        return NULL;
    }
    return refusals[yard_make_move(yard,
                                   (domino_move_t){DOMINO_PLAY, tile, yard_fits(yard, tile, 1)})];
}

refusal_t yard_decide(yard_t *yard, move_t move)
{
    if (yard_is_choosing(yard) == (move.kind == MOVE_NEXT_DEAL)) {
        return "dominoes.not_your_turn";
    }
    switch (move.kind) {
    case MOVE_PICK:
        return pick(yard, move.target);
    case MOVE_END:
        return refusals[yard_make_move(yard,
                                       (domino_move_t){DOMINO_PLAY, yard->picked, move.target})];
    case MOVE_PUT_BACK:
        yard->picked = NO_TILE;
        return NULL;
    case MOVE_TWO_DOUBLES:
        return refusals[yard_make_move(yard, (domino_move_t){.kind = DOMINO_TWO_DOUBLES})];
    case MOVE_KNOCK:
        return refusals[yard_make_move(yard, (domino_move_t){.kind = DOMINO_KNOCK})];
    case MOVE_NEXT_DEAL:
        yard_begin_deal(yard);
        return NULL;
    default:
        return "dominoes.match_is_on";
    }
}

advice_t yard_advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const yard_t *yard = state;
    if (yard->table.phase != TABLE_DECIDING) {
        return ADVICE_READY;
    }
    if (!yard_is_choosing(yard)) {
        *move = (move_t){.kind = MOVE_NEXT_DEAL};
        return ADVICE_READY;
    }
    domino_move_t best = domino_bot_choice(&yard->bot);
    if (best.kind != DOMINO_PLAY) {
        *move = (move_t){.kind = best.kind == DOMINO_KNOCK ? MOVE_KNOCK : MOVE_TWO_DOUBLES};
    } else if (best.tile == yard->picked) {
        *move = (move_t){.kind = MOVE_END, .target = best.end};
    } else {
        *move = (move_t){.kind = MOVE_PICK, .target = best.tile};
    }
    return yard->has_thought ? ADVICE_READY : ADVICE_WAIT;
}

phrase_t yard_explain(const void *state, const stage_t *stage, move_t move)
{
    const yard_t *yard = state;
    if (move.kind != MOVE_PICK && move.kind != MOVE_END) {
        return (phrase_t){""};
    }
    const domino_table_t *table = &yard->match.table;
    domino_move_t best = domino_bot_choice(&yard->bot);
    return STRINGS_FORMAT(stage->strings,
                          table->chain_length ? "dominoes.advice_play" : "dominoes.advice_lead",
                          NUMBER_ARGUMENT("high", domino_high(best.tile)),
                          NUMBER_ARGUMENT("low", domino_low(best.tile)),
                          NUMBER_ARGUMENT("end", table->ends[best.end]));
}
