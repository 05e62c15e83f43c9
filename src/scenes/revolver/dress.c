// The picture of the revolver's table: the gun in the hand, the glasses, the odds and the alley.
#include <stdio.h>

#include "scenes/revolver/revolver_table.h"

#define HOP_METRES 0.07F

enum { NAME_CAPACITY = 24, FIRST_NERVES = 2, CAPTION_Y = 440 };
enum { ODDS_PADDING = 14, ODDS_LINE = 22, CHAMBER_RADIUS = 7, DRUM_RADIUS = 25, DRUM_ORBIT = 16 };
enum { DRUM_STEEL = 0x8890a0, CHAMBER_SPENT = 0x08060a };
static const rect_t ODDS_PLATE = {12, 10, 280, 78};

void revolver_load(void *state, stage_t *stage, closeup_t *closeup)
{
    (void)stage;
    revolver_table_t *game = state;
    gunplay_load(&game->gunplay, &game->table, "guns/revolver.txt");
    game->crane = closeup_model(closeup, "crane");
    game->cylinder = closeup_model(closeup, "cylinder");
    game->hammer = closeup_model(closeup, "hammer");
    game->cartridge = closeup_model(closeup, "cartridge");
    game->glass = closeup_model(closeup, "glass");
    game->marker = closeup_model(closeup, "marker");
    game->ladder = closeup_spot(closeup, "ladder");
    for (int rung = 0; rung < REVOLVER_MOST_PULLS; rung++) {
        char name[NAME_CAPACITY];
        snprintf(name, sizeof name, "glass%d", rung + 1);
        game->glasses[rung] = closeup_spot(closeup, name);
    }
}

// A glass is turned over for each pull survived.
static void dress_ladder(const revolver_table_t *game, prop_list_t *props, moment_t moment)
{
    for (int rung = 0; rung < REVOLVER_MOST_PULLS; rung++) {
        float turned = rung + 1 == game->survived ? moment_share(moment, "glass")
                                                  : (float)(rung < game->survived);
        joint_t glass = joint_at(game->glasses[rung]->centre);
        glass.position[1] += 4 * turned * (1 - turned) * HOP_METRES;
        joint_show(props, game->glass, joint_turned(glass, POSE_ROLL, 180 * turned));
        vector_t foot = game->glasses[rung]->centre;
        foot.y = GUN_TABLE_TOP;
        props_add_shadow(props, foot, 0.024F, 0.01F);
        if (rung + 1 == game->survived) {
            foot.z = game->ladder->centre.z;
            props_add(props, game->marker, foot);
        }
    }
}

// The cartridge goes from the table to the left hand to its chamber, and is seen only until the
// cylinder shuts.
static void dress_cartridge(const revolver_table_t *game, prop_list_t *props, moment_t moment,
                            const shooter_t *player, joint_t cylinder)
{
    const gunplay_t *gunplay = &game->gunplay;
    joint_t chamber = gunplay_join(gunplay, cylinder, "chamber");
    joint_t standing = gunplay_place(gunplay, "standing");
    joint_t carried =
        joint_between(standing, joint_within(chamber, moment_pose(moment, "cartridge")),
                      moment_share(moment, "carry"));
    if (moment_value(moment, "carry") < 100 || moment_value(moment, "crane") > 0) {
        joint_show(props, game->cartridge, carried);
    }
    joint_t still = joint_turned(cylinder, POSE_ROLL, -moment_value(moment, "cylinder"));
    joint_t touched =
        moment_since_beat_ms(moment) > 0 ? gunplay_join(gunplay, still, "chamber") : carried;
    joint_t fingers = joint_within(joint_at(joint_point(touched)), moment_pose(moment, "flick"));
    gunplay_dress_arm(gunplay, props, player, HOLD_LEFT_PINCH, fingers,
                      moment_share(moment, "left"));
}

void revolver_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    const revolver_table_t *game = state;
    const gunplay_t *gunplay = &game->gunplay;
    moment_t moment = revolver_moment(game);
    shooter_t player = {.eyes = gunplay_place(gunplay, "eyes"),
                        .squeeze = moment_share(moment, "trigger")};
    joint_t gun =
        gunplay_gun(gunplay, &game->table, moment, &player, FIRST_NERVES + game->survived);
    joint_t crane =
        joint_turned(gunplay_join(gunplay, gun, "crane"), POSE_ROLL, moment_value(moment, "crane"));
    joint_t cylinder = joint_turned(gunplay_join(gunplay, crane, "cylinder"), POSE_ROLL,
                                    moment_value(moment, "cylinder"));
    gunplay_dress_gun(gunplay, &game->table, props, moment, gun);
    joint_show(props, game->crane, crane);
    joint_show(props, game->cylinder, cylinder);
    joint_show(props, game->hammer,
               joint_turned(gunplay_join(gunplay, gun, "hammer"), POSE_PITCH,
                            moment_value(moment, "hammer")));
    gunplay_dress_arm(gunplay, props, &player, HOLD_GRIP, gun, moment_share(moment, "right"));
    dress_cartridge(game, props, moment, &player, cylinder);
    dress_ladder(game, props, moment);
}

static void draw_disc(canvas_t *canvas, int x, int y, int radius, uint32_t colour)
{
    for (int row = -radius; row < radius; row++) {
        int twice = 2 * row + 1;
        int half = ((int)integer_sqrt((uint64_t)(4 * radius * radius - twice * twice)) + 1) / 2;
        canvas_fill(canvas, (rect_t){x - half, y + row, 2 * half, 1}, colour, OPAQUE_ALPHA);
    }
}

// The cylinder with the chambers that may still hold the cartridge, and what the next pull offers.
static void draw_odds(const revolver_table_t *game, const stage_t *stage, canvas_t *canvas)
{
    int x = ODDS_PLATE.x + ODDS_PADDING + DRUM_RADIUS;
    int y = ODDS_PLATE.y + ODDS_PLATE.height / 2;
    ui_panel(stage->ui, canvas, ODDS_PLATE);
    draw_disc(canvas, x, y, DRUM_RADIUS, DRUM_STEEL);
    for (int chamber = 0; chamber < REVOLVER_CHAMBERS; chamber++) {
        angle_t angle = (angle_t)((chamber - game->survived) * ANGLE_TURN / REVOLVER_CHAMBERS);
        int column = x + fixed_mul(DRUM_ORBIT, fixed_sin(angle));
        int row = y - fixed_mul(DRUM_ORBIT, fixed_cos(angle));
        draw_disc(canvas, column, row, CHAMBER_RADIUS, CHAMBER_SPENT);
        if (chamber >= game->survived) {
            ui_text(stage->ui, canvas, column, row, STYLE(FONT_CAPTION, INK_BRASS, ALIGN_CENTRE),
                    "?");
        }
    }
    int64_t prize = game->round.stake * revolver_prize_tenths(game->survived + 1) / 10;
    rect_t line = {x + DRUM_RADIUS + ODDS_PADDING, y - ODDS_LINE, 0, ODDS_LINE};
    line.width = ODDS_PLATE.x + ODDS_PLATE.width - ODDS_PADDING - line.x;
    ui_text_in(stage->ui, canvas, line, STYLE(FONT_BODY, INK_LOSS, ALIGN_LEFT),
               STRINGS_FORMAT(stage->strings, "revolver.risk",
                              NUMBER_ARGUMENT("chambers", REVOLVER_CHAMBERS - game->survived))
                   .text);
    line.y += ODDS_LINE;
    ui_text_in(
        stage->ui, canvas, line, STYLE(FONT_BODY, INK_WIN, ALIGN_LEFT),
        STRINGS_FORMAT(stage->strings, "revolver.prize", NUMBER_ARGUMENT("chips", prize)).text);
}

static void draw_alley(const revolver_table_t *game, const stage_t *stage, moment_t moment,
                       canvas_t *canvas)
{
    motion_pose_t head = stage->settings->reduced_motion ? motions_pose(moment.all, "sitting")
                                                         : moment_pose(moment, "head");
    joint_t eyes = joint_within(joint_at((vector_t){0, 0, 0}), head);
    street_view_t view = {
        .camera = {.x = eyes.position[0],
                   .y = eyes.position[1],
                   .z = eyes.position[2],
                   .yaw = (angle_t)(int)(head.values[POSE_YAW] * ANGLE_TURN / 360),
                   .pitch = (angle_t)(int)(head.values[POSE_PITCH] * ANGLE_TURN / 360),
                   .focal_length = STREET_FOCAL_LENGTH,
                   .horizon = STREET_HORIZON},
        .time_ms = moment.ms,
        .brightness_percent = stage->settings->brightness_percent,
    };
    street_draw(game->street, world_renderer(stage->world), &view, canvas);
}

void revolver_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const revolver_table_t *game = state;
    moment_t moment = revolver_moment(game);
    if (game->street) {
        draw_alley(game, stage, moment, canvas);
    } else if (table_scene_is_elsewhere(game)) {
        canvas_fill(canvas, canvas->clip, 0, OPAQUE_ALPHA);
    }
    gunplay_draw_sight(moment, stage, canvas);
    if (stage->overlay != OVERLAY_NONE) {
        return;
    }
    if (revolver_is_at(game, STEP_READY)) {
        draw_odds(game, stage, canvas);
    } else if (revolver_is_at(game, STEP_ALLEY)) {
        text_style_t style = STYLE(FONT_TITLE, INK_TEXT, ALIGN_CENTRE);
        style.fade = OPAQUE_ALPHA - (int)(moment_share(moment, "caption") * OPAQUE_ALPHA);
        ui_text(stage->ui, canvas, SCREEN_WIDTH / 2, CAPTION_Y, style,
                table_text(&game->table, "alley"));
    }
}
