// Paints a lane's monitor in the dots of a scoring computer.
#include "scenes/bowling/monitor.h"

#include "scenes/cabinet/dots.h"
#include "scenes/opponents/opponents.h"

#include <stdio.h>

enum { HEADER = 13, CARD_HEIGHT = 39, NAME_HEIGHT = 21, CELL_WIDTH = 17, MARK_PITCH = 7 };
enum { WIDEST_NAME = 128, BANNER_MS = 2400, FLASH_MS = 200, BLINK_MS = 640 };
enum { BLUE = 0x10288c, DEEP = 0x081450, BRIGHT = 0x2c58d0, CORAL = 0xd03848 };
enum { WHITE = 0xf0f4ff, YELLOW = 0xffe050, CYAN = 0x70e8f0 };

typedef struct {
    canvas_t canvas;
    const stage_t *stage;
    const animation_t *font;
} tube_t;

const char *bowler_name(const stage_t *stage, regular_t bowler)
{
    return bowler == LANE_PLAYER ? strings_get(stage->strings, "bowling.you")
                                 : regular_name(stage->strings, bowler);
}

phrase_t roll_verdict(const lane_t *lane, const stage_t *stage)
{
    const lane_roll_t *roll = &lane->last;
    const char *key = "bowling.roll.pins";
    if (roll->mark == 'X' || roll->mark == '/') {
        key = roll->mark == 'X' ? "bowling.roll.strike" : "bowling.roll.spare";
    } else if (roll->pins == 0) {
        key = "bowling.roll.miss";
    } else if (rack_is_split(lane->standing)) {
        key = "bowling.roll.split";
    }
    return STRINGS_FORMAT(stage->strings, key, NUMBER_ARGUMENT("pins", roll->pins));
}

static void print(tube_t *tube, int x, int y, dots_t style, const char *text)
{
    style.font = tube->font;
    dots_draw(&tube->canvas, style, x, y, text);
}

static void band(tube_t *tube, int y, int height, uint32_t colour)
{
    canvas_fill(&tube->canvas, (rect_t){0, y, tube->canvas.width, height}, colour, OPAQUE_ALPHA);
}

static void paint_card(tube_t *tube, const lane_t *lane, int bowler)
{
    const bowling_t *card = &lane->cards[bowler];
    int top = HEADER + 2 + bowler * CARD_HEIGHT;
    int turn = lane->phase == LANE_READY ? bowling_turn(lane->cards) : lane->last.bowler;
    band(tube, top, NAME_HEIGHT - 1, turn == bowler ? BRIGHT : BLUE);
    const char *name = bowler_name(tube->stage, lane->bowlers[bowler]);
    dots_t style = {tube->font, turn == bowler ? YELLOW : WHITE, ALIGN_LEFT, 2};
    style.size = dots_width(style, name) > WIDEST_NAME ? 1 : 2;
    print(tube, 4, top + (NAME_HEIGHT - 1 - DOTS_HEIGHT * style.size) / 2, style, name);
    print(tube, tube->canvas.width - 4, top + 3, (dots_t){NULL, WHITE, ALIGN_RIGHT, 2},
          strings_number(tube->stage->strings, bowling_score(card)).text);
    for (int frame = 0; frame < BOWLING_FRAMES; frame++) {
        int x = frame * CELL_WIDTH;
        int width = frame < BOWLING_FRAMES - 1 ? CELL_WIDTH - 1 : tube->canvas.width - x;
        canvas_fill(&tube->canvas, (rect_t){x, top + NAME_HEIGHT, width, 15}, BLUE, OPAQUE_ALPHA);
        bowling_marks_t marks = bowling_marks(card, frame + 1);
        for (int ball = 0; marks.text[ball]; ball++) {
            const char mark[] = {marks.text[ball], '\0'};
            uint32_t colour = mark[0] == 'X' || mark[0] == '/' ? YELLOW : CYAN;
            print(tube, x + 2 + ball * MARK_PITCH, top + NAME_HEIGHT + 4,
                  (dots_t){NULL, colour, ALIGN_LEFT, 1}, mark);
        }
    }
}

static void paint_game(tube_t *tube, const lane_t *lane)
{
    static const char *const PHASES[] = {"bowling.tube.ready", "bowling.tube.rolling",
                                         "bowling.tube.resetting", "bowling.tube.returning"};
    const strings_t *strings = tube->stage->strings;
    int middle = tube->canvas.width / 2;
    int frame = min_int(bowling_frame(&lane->cards[1]), BOWLING_FRAMES);
    print(tube, tube->canvas.width - 4, 3, (dots_t){NULL, WHITE, ALIGN_RIGHT, 1},
          STRINGS_FORMAT(strings, "bowling.frame", NUMBER_ARGUMENT("frame", frame)).text);
    for (int bowler = 0; bowler < BOWLING_PLAYERS; bowler++) {
        paint_card(tube, lane, bowler);
    }
    bool is_over = lane->phase == LANE_READY && bowling_turn(lane->cards) < 0;
    print(tube, middle, tube->canvas.height - 13, (dots_t){NULL, CYAN, ALIGN_CENTRE, 1},
          strings_get(strings, is_over ? "bowling.tube.over" : PHASES[lane->phase]));
    if (lane->phase == LANE_RESETTING && lane->phase_ms < BANNER_MS &&
        lane_roll_is_good(&lane->last)) {
        bool is_lit = stage_blinks(tube->stage, lane->phase_ms, FLASH_MS);
        band(tube, HEADER + 18, 44, is_lit ? CORAL : YELLOW);
        print(tube, middle, HEADER + 30, (dots_t){NULL, is_lit ? YELLOW : CORAL, ALIGN_CENTRE, 3},
              roll_verdict(lane, tube->stage).text);
    }
}

static void paint_vacancy(tube_t *tube, const lane_t *lane)
{
    const strings_t *strings = tube->stage->strings;
    int middle = tube->canvas.width / 2;
    band(tube, HEADER + 2, 62, BLUE);
    print(tube, middle, HEADER + 12, (dots_t){NULL, YELLOW, ALIGN_CENTRE, 6},
          strings_number(strings, lane->index + 1).text);
    bool is_lit = stage_blinks(tube->stage, tube->stage->tick * TICK_MS, BLINK_MS);
    print(tube, middle, HEADER + 73, (dots_t){NULL, is_lit ? WHITE : CYAN, ALIGN_CENTRE, 2},
          strings_get(strings, "bowling.tube.free"));
}

void monitor_dress(const lane_t *lane, const stage_t *stage, vector_t origin, prop_list_t *props)
{
    closeup_t *closeup = world_closeup(stage->world);
    char name[ASSET_NAME_SIZE];
    snprintf(name, sizeof name, "screen%d", lane->index);
    tube_t tube = {closeup_screen(closeup, closeup_material(closeup, name)), stage,
                   dots_load(stage->assets)};
    band(&tube, 0, tube.canvas.height, DEEP);
    band(&tube, 0, HEADER, CORAL);
    phrase_t title = STRINGS_FORMAT(stage->strings, "bowling.tube.lane",
                                    NUMBER_ARGUMENT("number", lane->index + 1));
    print(&tube, 4, 3, (dots_t){NULL, WHITE, ALIGN_LEFT, 1}, title.text);
    if (lane->has_game) {
        paint_game(&tube, lane);
    } else {
        paint_vacancy(&tube, lane);
    }
    props_add(props, closeup_model(closeup, name), origin);
}
