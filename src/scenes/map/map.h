// What the map's files share.
#ifndef SCENES_MAP_MAP_H
#define SCENES_MAP_MAP_H
#include "scenes/map/map_scene.h"
#include "ui/ui.h"

enum { MAP_ICON_SIDE = 24, MAP_KEY_CAPACITY = 64, CARD_LEFT = 704, CARD_WIDTH = 220 };
enum { INK_PRINT = 0x30281c, INK_FAINT = 0x6c6048, INK_GREEN = 0x1c7040, INK_RED = 0xc02018 };
enum { INK_BALLPOINT = 0x24389c };

typedef struct {
    int x, y;
} dot_t;

// How one storey lies on the sheet.
typedef struct {
    rect_t cells;  // Those that are shown; y runs north.
    dot_t origin;  // Where the plan's corner would be.
    int cell_side; // Pixels.
} storey_t;

typedef struct {
    const plan_place_t *place;
    dot_t at;
    bool is_visited;
    const char *refusal; // Why it cannot be chosen, or NULL.
} pin_t;

typedef struct {
    const plan_t *plan;
    storey_t ground, roof;
    pin_t pins[PLAN_MOST_ENTRIES];
    int pin_count;
} map_layout_t;

typedef struct {
    arena_t arena; // The pictures, which are dropped when the map is closed.
    const animation_t *icons, *signs, *player, *glass;
    image_t sheet; // With all that does not change while it is open.
    map_layout_t layout;
    int chosen; // A pin.
    int open_ms;
    int travel_ms; // 0 until the player sets off.
} map_t;

// map_layout.c
bool map_is_visited(const stage_t *stage, const char *place_id);
void map_lay_out(map_layout_t *layout, const stage_t *stage);
const storey_t *map_storey_of(const map_layout_t *layout, point_t point);
dot_t map_dot(const map_layout_t *layout, point_t point);
rect_t map_pin_rect(const pin_t *pin);
// The pin that an arrow key leads to; `from` if there is none that way.
int map_pin_toward(const map_layout_t *layout, int from, scan_code_t arrow);
int map_pin_nearest(const map_layout_t *layout, dot_t dot);

// map_sheet.c: the house. map_words.c: what is printed and scribbled round it.
void map_print_house(const map_layout_t *layout, const stage_t *stage, canvas_t *canvas);
void map_print_words(const map_layout_t *layout, const stage_t *stage, canvas_t *canvas);
// An anti-aliased line one pixel wide.
void map_line(canvas_t *canvas, dot_t from, dot_t to, uint32_t ink);
// NULL if there is no string `map.KIND.ID`.
const char *map_text(const stage_t *stage, const char *kind, const char *id);

// map_card.c
image_t map_icon(const animation_t *pack, const pin_t *pin);
void map_print_legend(const map_t *map, const stage_t *stage, canvas_t *canvas);
void map_draw_card(const map_t *map, const stage_t *stage, canvas_t *canvas);
#endif
