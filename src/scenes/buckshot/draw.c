// What lies over the duel's picture: the count of shells, the items' keys and names, and the shock.
#include <stdlib.h>
#include <string.h>

#include "scenes/buckshot/buckshot.h"

enum { PLATE_X = 12, PLATE_Y = 10, PLATE_WIDTH = 214, PADDING = 12, ROW = 26, NOTE_ROW = 20 };
enum { SHELL_WIDTH = 9, SHELL_HEIGHT = 20, SHELL_PITCH = 12, BRASS_HEIGHT = 6, MOST_NOTES = 4 };
enum { GUN_SMOKE = MILLIMETRES(320), CANDLE_SMOKE = MILLIMETRES(150) };
enum { NEAREST_SMOKE = MILLIMETRES(150), SMOKE_TICKS = 18, MOST_JOLT = 40 };
enum { KEY_DROP = 9, LABEL_RISE = 22 };
static const uint32_t HULLS[] = {[DUEL_BLANK] = 0x78a8d8, [DUEL_LIVE] = 0xd83828};
static const uint32_t INKS[] = {[DUEL_BLANK] = 0xa8d0f0, [DUEL_LIVE] = INK_LOSS};
static const char *const KINDS[] = {[DUEL_BLANK] = "blank", [DUEL_LIVE] = "live"};

typedef struct {
    const char *text;
    uint32_t ink;
} note_t;

// What the Hare saw in his mirror stays his.
static int list_notes(const buckshot_t *game, note_t notes[MOST_NOTES])
{
    duel_view_t view = game->shown;
    view.seen = view.turn == DUEL_PLAYER ? view.seen : DUEL_UNSEEN;
    duel_shell_t known = duel_known_shell(&view);
    int count = 0;
    if (known != DUEL_UNSEEN) {
        notes[count++] = (note_t){buckshot_text(game, "next", KINDS[known]), INKS[known]};
    } else if (view.is_inverted) {
        notes[count++] = (note_t){buckshot_text(game, "note", "inverted"), INK_BRASS};
    }
    if (view.is_hot) {
        notes[count++] = (note_t){buckshot_text(game, "note", "hot"), INK_BRASS};
    }
    for (int side = 0; side < DUEL_SIDES; side++) {
        if (view.sides[side].tar == DUEL_STUCK) {
            notes[count++] = (note_t){
                buckshot_text(game, "stuck", side == DUEL_PLAYER ? "player" : "hare"), INK_TEXT};
        }
    }
    return count;
}

static void draw_count(const buckshot_t *game, const stage_t *stage, canvas_t *canvas)
{
    note_t notes[MOST_NOTES];
    int note_count = list_notes(game, notes);
    rect_t plate = {PLATE_X, PLATE_Y, PLATE_WIDTH, 2 * (ROW + PADDING) + note_count * NOTE_ROW};
    rect_t row = {PLATE_X + UI_MARGIN, PLATE_Y + PADDING, PLATE_WIDTH - 2 * UI_MARGIN, ROW};
    ui_panel(stage->ui, canvas, plate);
    for (int kind = DUEL_LIVE; kind >= DUEL_BLANK; kind--, row.y += ROW) {
        int left = game->shown.left[kind];
        ui_text_in(stage->ui, canvas, row, STYLE(FONT_BODY, INKS[kind], ALIGN_LEFT),
                   STRINGS_FORMAT(stage->strings,
                                  kind == DUEL_LIVE ? "buckshot.left.live" : "buckshot.left.blank",
                                  NUMBER_ARGUMENT("shells", left))
                       .text);
        for (int shell = 1; shell <= left; shell++) {
            rect_t hull = {row.x + row.width - shell * SHELL_PITCH,
                           row.y + (ROW - SHELL_HEIGHT) / 2, SHELL_WIDTH, SHELL_HEIGHT};
            rect_t head = {hull.x, hull.y + SHELL_HEIGHT - BRASS_HEIGHT, SHELL_WIDTH, BRASS_HEIGHT};
            canvas_fill(canvas, hull, HULLS[kind], OPAQUE_ALPHA);
            canvas_fill(canvas, head, INK_BRASS, OPAQUE_ALPHA);
            canvas_fill(canvas, (rect_t){hull.x + 2, hull.y, 2, SHELL_HEIGHT}, 0xffffff, 70);
            canvas_fill(canvas, (rect_t){hull.x + SHELL_WIDTH - 2, hull.y, 2, SHELL_HEIGHT}, 0, 90);
        }
    }
    row.height = NOTE_ROW;
    for (int note = 0; note < note_count; note++, row.y += NOTE_ROW) {
        ui_text_in(stage->ui, canvas, row, STYLE(FONT_SMALL, notes[note].ink, ALIGN_LEFT),
                   notes[note].text);
    }
}

// Either side's items say what they do when they are pointed at.
static void draw_items(const buckshot_t *game, const stage_t *stage, canvas_t *canvas)
{
    const table_t *table = &game->table;
    const char *hint = NULL;
    rect_t hinted = {0};
    for (int index = 0; index < DUEL_SIDES * DUEL_SLOTS; index++) {
        int side = index / DUEL_SLOTS;
        int slot = index % DUEL_SLOTS;
        int item = game->slots[side][slot];
        if (item == DUEL_NO_ITEM) {
            continue;
        }
        set_spot_t spot = *game->models.slots[slot];
        spot.centre = buckshot_on_side(spot.centre, side);
        rect_t area = closeup_rect(table->closeup, &spot);
        bool is_own = side == DUEL_PLAYER;
        if (is_own) {
            ui_slim_keycap(stage->ui, canvas, area.x + area.width / 2,
                           area.y + area.height + KEY_DROP, (scan_code_t)(KEY_1 + slot));
        }
        if (rect_contains(area, stage->tracker->pointer_x, stage->tracker->pointer_y) ||
            (is_own && table_look_of(table, spot.name, area).focused)) {
            hint = buckshot_text(game, "item", BUCKSHOT_STEP_NAMES[item]);
            hinted = area;
        }
    }
    if (hint) {
        table_label_at(table, canvas, hinted.x + hinted.width / 2, hinted.y - LABEL_RISE, INK_TEXT,
                       hint);
    }
}

static void draw_wisp(const buckshot_t *game, canvas_t *canvas, joint_t foot, fixed_t tall,
                      int opacity)
{
    const animation_t *smoke = game->models.smoke;
    const closeup_t *closeup = game->table.closeup;
    screen_point_t seen = closeup_project(closeup, joint_point(foot));
    if (seen.is_ahead && seen.depth > NEAREST_SMOKE && opacity > 0) {
        int height = closeup_camera(closeup).focal_length * tall / seen.depth;
        int width = height * smoke->width / smoke->height;
        int frame = (int)(game->table.stage->tick / SMOKE_TICKS % smoke->frame_count);
        canvas_blit_scaled(canvas, animation_frame(smoke, frame),
                           (rect_t){seen.x - width / 2, seen.y - height, width, height}, opacity);
    }
}

// From the muzzle after a shot, and from the candle that went out last.
static void draw_smoke(const buckshot_t *game, moment_t moment, canvas_t *canvas)
{
    const gunplay_t *gunplay = &game->gunplay;
    draw_wisp(game, canvas, gunplay_join(gunplay, buckshot_gun(game), "muzzle"), GUN_SMOKE,
              (int)(moment_share(moment, "smoke") * OPAQUE_ALPHA));
    for (int side = 0; side < DUEL_SIDES; side++) {
        int lives = game->shown.sides[side].lives;
        if (lives < DUEL_LIVES) {
            joint_t wick =
                gunplay_join(gunplay, joint_at(buckshot_candle(game, side, lives)), "wick");
            draw_wisp(game, canvas, wick, CANDLE_SMOKE, OPAQUE_ALPHA);
        }
    }
}

// The picture jumps by so many rows. Its edge is left as it was.
static void jolt(canvas_t *canvas, int rows)
{
    size_t moved = (size_t)abs(rows) * (size_t)canvas->width;
    size_t kept = (size_t)canvas->height * (size_t)canvas->width - moved;
    memmove(canvas->pixels + (rows > 0 ? moved : 0), canvas->pixels + (rows > 0 ? 0 : moved),
            kept * sizeof *canvas->pixels);
}

void buckshot_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const buckshot_t *game = state;
    moment_t moment = buckshot_moment(game);
    int rows = clamp_int((int)moment_value(moment, "jolt"), -MOST_JOLT, MOST_JOLT);
    draw_smoke(game, moment, canvas);
    if (rows != 0 && !stage->settings->reduced_motion) {
        jolt(canvas, rows);
    }
    if (buckshot_victim(game) == DUEL_PLAYER) {
        gunplay_draw_sight(motions_at(moment.all, "stunned", moment.ms), stage, canvas);
    } else if (game->mover == DUEL_PLAYER ? !buckshot_is_at(game, STEP_AIM_OTHER)
                                          : !buckshot_is_at(game, STEP_AIM_SELF)) {
        gunplay_draw_sight(moment, stage, canvas);
    }
    if (stage->overlay != OVERLAY_NONE || !table_is_in_round(&game->table)) {
        return;
    }
    if (duel_shells_left(&game->shown) > 0 && !duel_is_over(&game->shown)) {
        draw_count(game, stage, canvas);
    }
    if (buckshot_is_at(game, STEP_TURN)) {
        draw_items(game, stage, canvas);
    }
}
