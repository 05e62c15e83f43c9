// Which spot of the layout is meant: the one under the pointer, or the one the arrows have reached.
#include "scenes/table/kit.h"

#include <stdlib.h>

enum { SIDESTEP_COST = 4 }; // Against a pixel in the arrow's own direction.

static bool is_shown(const table_t *table, int spot)
{
    return table->layout.bets[spot].area && !table_describe(table, spot).is_hidden;
}

static bool is_measured(const table_t *table)
{
    set_shot_t camera = closeup_camera(table->closeup);
    return set_same_view(&camera, &table->layout.camera);
}

// Controls are listed for every event, which is too often to project a whole layout.
void table_measure_spots(table_t *table)
{
    if (closeup_is_moving(table->closeup) || is_measured(table)) {
        return;
    }
    table->layout.camera = closeup_camera(table->closeup);
    for (int spot = 0; spot < table->game->spot_count; spot++) {
        table_bet_t *bet = &table->layout.bets[spot];
        bet->on_screen = bet->area ? closeup_rect(table->closeup, bet->area) : (rect_t){0};
    }
}

rect_t table_spot_rect(const table_t *table, int spot)
{
    const table_bet_t *bet = &table->layout.bets[spot];
    return is_measured(table) ? bet->on_screen : closeup_rect(table->closeup, bet->area);
}

static bool covers(const set_spot_t *area, vector_t point)
{
    vector_t offset = vector_minus(point, area->centre);
    if (area->yaw != 0) {
        fixed_t sine = fixed_sin(area->yaw);
        fixed_t cosine = fixed_cos(area->yaw);
        offset = (vector_t){fixed_mul(offset.x, cosine) - fixed_mul(offset.z, sine), 0,
                            fixed_mul(offset.x, sine) + fixed_mul(offset.z, cosine)};
    }
    return abs(offset.x) <= area->half_size.x && abs(offset.z) <= area->half_size.z;
}

// Later spots lie on top, as controls do.
int table_spot_at(const table_t *table, int x, int y)
{
    vector_t point = {0, 0, 0};
    fixed_t picked_height = -1;
    bool is_picked = false;
    for (int spot = table->game->spot_count - 1; spot >= 0; spot--) {
        const set_spot_t *area = table->layout.bets[spot].area;
        if (area && area->centre.y != picked_height) {
            picked_height = area->centre.y;
            is_picked = closeup_pick(table->closeup, x, y, picked_height, &point);
        }
        if (area && is_picked && covers(area, point) && is_shown(table, spot)) {
            return spot;
        }
    }
    return -1;
}

void table_update_hover(table_t *table)
{
    const control_tracker_t *tracker = table->stage->tracker;
    table_measure_spots(table);
    // Beside a fresh result, a lit bet would pass for a winning one.
    if (table->phase != TABLE_BETTING || table->exit.warning || table->layout.is_idle) {
        table->hovered_spot = -1;
    } else if (table->layout.cursor >= 0) {
        table->hovered_spot = table->layout.cursor;
    } else {
        bool is_on_felt = tracker->is_pointing && tracker->pointer_y < TABLE_BAR_TOP;
        table->hovered_spot =
            is_on_felt ? table_spot_at(table, tracker->pointer_x, tracker->pointer_y) : -1;
    }
}

void table_use_spot(table_t *table, int spot)
{
    int kind = table->layout.is_taking ? TABLE_MOVE_TAKE : TABLE_MOVE_BET;
    table_submit(table, (move_t){kind, spot, 0});
}

static screen_point_t middle_of(const table_t *table, int spot)
{
    return closeup_project(table->closeup, table->layout.bets[spot].area->centre);
}

// Negative if the arrow does not lead that way.
static int cost_of_step(screen_point_t from, screen_point_t to, scan_code_t arrow)
{
    bool is_sideways = arrow == KEY_LEFT || arrow == KEY_RIGHT;
    int sign = arrow == KEY_RIGHT || arrow == KEY_DOWN ? 1 : -1;
    int ahead = sign * (is_sideways ? to.x - from.x : to.y - from.y);
    int aside = abs(is_sideways ? to.y - from.y : to.x - from.x);
    return ahead > 0 && aside < SIDESTEP_COST * ahead ? ahead + SIDESTEP_COST * aside : -1;
}

// With no spot to start from, the first that is shown.
static int neighbour(const table_t *table, int from, scan_code_t arrow)
{
    int best = from;
    int best_cost = INT32_MAX;
    for (int spot = 0; spot < table->game->spot_count; spot++) {
        if (!is_shown(table, spot)) {
            continue;
        }
        int cost =
            from < 0 ? 0 : cost_of_step(middle_of(table, from), middle_of(table, spot), arrow);
        if (cost >= 0 && cost < best_cost) {
            best = spot;
            best_cost = cost;
        }
    }
    return best;
}

bool table_take_cursor_key(table_t *table, scan_code_t key)
{
    if (!table_has_layout(table) || !table_takes_bets(table)) {
        return false;
    }
    bool is_arrow = key == KEY_LEFT || key == KEY_RIGHT || key == KEY_UP || key == KEY_DOWN;
    if (is_arrow && table->phase == TABLE_PAYING) {
        table_cut_payout(table);
    }
    table->layout.is_idle &= !is_arrow;
    table_update_hover(table);
    if (is_arrow) {
        table->layout.cursor = neighbour(table, table->hovered_spot, key);
        table_update_hover(table);
        ui_sound(table->stage->ui, UI_SOUND_HOVER);
        return true;
    }
    if ((key == KEY_ENTER || key == KEY_PAD_ENTER) && table->hovered_spot >= 0) {
        table_use_spot(table, table->hovered_spot);
        return true;
    }
    return false;
}
