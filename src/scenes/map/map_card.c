// The column beside the plan: the chosen place, and the key to the signs.
#include "scenes/map/map.h"

#include "scenes/glasses/glasses.h"
#include "scenes/rank_limits.h"

#include <stdio.h>
#include <string.h>

enum { SIGN_TOP = 38, NAME_Y = 124, AREA_Y = 146, DETAIL_TOP = 162, REMARK_TOP = 222 };
enum { LEGEND_TOP = 296, LEGEND_PITCH = 27, LEGEND_INDENT = 34 };

// As in tools/art/wayfinding/pictograms.py, which ends with one for any other place.
static const char *const PICTOGRAMS[] = {
    "scratch",  "roulette", "coin",       "cups",       "craps",      "sicbo",     "keno",
    "bingo",    "slots",    "videopoker", "skillcheck", "durak",      "eightball", "pyramid",
    "holdem",   "omaha",    "stud",       "draw",       "tournament", "dominoes",  "blackjack",
    "baccarat", "war",      "reddog",     "andarbahar", "bowling",    "revolver",  "buckshot",
    "clover",   "shop",     "bar",        "cabaret",    "fortune",    "rooftop"};

image_t map_icon(const animation_t *pack, const pin_t *pin)
{
    int index = 0;
    while (index < COUNT_OF(PICTOGRAMS) && strcmp(PICTOGRAMS[index], pin->place->id) != 0) {
        index++;
    }
    return animation_frame(pack, 2 * index + pin->is_visited);
}

static void print_entry(const stage_t *stage, canvas_t *canvas, int row, image_t image,
                        const char *text)
{
    int y = LEGEND_TOP + (row + 1) * LEGEND_PITCH;
    canvas_blit(canvas, image, CARD_LEFT + (MAP_ICON_SIDE - image.width) / 2, y - image.height / 2);
    ui_text(stage->ui, canvas, CARD_LEFT + LEGEND_INDENT, y,
            PRINTED(FONT_SMALL, INK_PRINT, ALIGN_LEFT), text);
}

void map_print_legend(const map_t *map, const stage_t *stage, canvas_t *canvas)
{
    const strings_t *strings = stage->strings;
    int visited = 0;
    for (int index = 0; index < stage->place_count; index++) {
        visited += map_is_visited(stage, stage->places[index].id);
    }
    canvas_fill(canvas, (rect_t){CARD_LEFT, LEGEND_TOP - 14, CARD_WIDTH, 1}, INK_GREEN,
                OPAQUE_ALPHA);
    ui_text(stage->ui, canvas, CARD_LEFT + CARD_WIDTH / 2, LEGEND_TOP,
            PRINTED(FONT_CAPTION, INK_GREEN, ALIGN_CENTRE), strings_get(strings, "map.legend"));
    int plain = 2 * COUNT_OF(PICTOGRAMS);
    print_entry(stage, canvas, 0, animation_frame(map->player, 0),
                strings_get(strings, "map.legend.player"));
    print_entry(stage, canvas, 1, animation_frame(map->icons, plain + 1),
                STRINGS_FORMAT(strings, "map.legend.visited", NUMBER_ARGUMENT("visited", visited),
                               NUMBER_ARGUMENT("all", stage->place_count))
                    .text);
    print_entry(stage, canvas, 2, animation_frame(map->icons, plain),
                strings_get(strings, "map.legend.new"));
    if (glasses_standing(stage) != 0) {
        print_entry(stage, canvas, 3, animation_frame(map->glass, 0),
                    strings_get(strings, "map.legend.glass"));
    }
}

static void print_line(const stage_t *stage, canvas_t *canvas, int y, text_style_t style,
                       const char *text)
{
    ui_text_in(stage->ui, canvas, (rect_t){CARD_LEFT, y, CARD_WIDTH, 0}, style, text);
}

// In lines of even length, so that no word is left alone on the last.
static void print_paragraph(const stage_t *stage, canvas_t *canvas, int top, int bottom,
                            text_style_t style, const char *text)
{
    int width = ui_paragraph_width(stage->ui, style.font, CARD_WIDTH, text);
    rect_t box = {CARD_LEFT + (CARD_WIDTH - width) / 2, top, width, bottom - top};
    ui_paragraph(stage->ui, canvas, box, style, text);
}

void map_draw_card(const map_t *map, const stage_t *stage, canvas_t *canvas)
{
    const pin_t *pin = &map->layout.pins[map->chosen];
    const plan_place_t *place = pin->place;
    image_t sign = map_icon(map->signs, pin);
    canvas_blit(canvas, sign, CARD_LEFT + (CARD_WIDTH - sign.width) / 2, SIGN_TOP);
    print_line(stage, canvas, NAME_Y, PRINTED(FONT_TITLE, INK_PRINT, ALIGN_CENTRE),
               map_place_name(stage, place->id));
    char key[MAP_KEY_CAPACITY];
    snprintf(key, sizeof key, "hall.area.%s",
             plan_open_cell_at(map->layout.plan, place->spot.x, place->spot.y)->area);
    print_line(stage, canvas, AREA_Y, PRINTED(FONT_SMALL, INK_GREEN, ALIGN_CENTRE),
               strings_get(stage->strings, key));
    phrase_t detail = limit_in_prompt(stage, place->id);
    print_paragraph(stage, canvas, DETAIL_TOP, REMARK_TOP,
                    PRINTED(FONT_SMALL, pin->refusal ? INK_RED : INK_PRINT, ALIGN_CENTRE),
                    pin->refusal ? strings_get(stage->strings, pin->refusal) : detail.text);
    const char *remark = map_text(stage, "remark", place->id);
    if (remark) {
        print_paragraph(stage, canvas, REMARK_TOP, LEGEND_TOP,
                        PRINTED(FONT_PEN, INK_BALLPOINT, ALIGN_CENTRE), remark);
    }
}
