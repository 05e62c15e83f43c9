// Opens a set, stands it in the house and looks its parts up.
#include "world/closeup_parts.h"

#include "render/prop_light.h"
#include "world/collision.h"

#include <string.h>

enum { CHART_ROWS = SPARE_LIGHT_ROWS - RAMP_SIDE };
#define FARTHEST_PIECE (3 * FIXED_ONE) // From the place's target.

// What stands in for anything that is missing.
static const set_t EMPTY_SET = {.shots = {{.eye = {0, MILLIMETRES(1500), -FIXED_ONE},
                                           .focal_length = SCREEN_HEIGHT,
                                           .horizon = SCREEN_HEIGHT / 2}}};
static const mesh_t EMPTY_MESH = {0};
static const set_spot_t EMPTY_SPOT = {.name = ""};

closeup_t *closeup_create(asset_store_t *assets, const view_t *scenery, arena_t *arena)
{
    closeup_t *closeup = ARENA_NEW(arena, closeup_t, 1);
    const room_t *room = scenery->room;
    closeup->room = room;
    closeup->name = closeup->piece_name = "";
    stock_start(&closeup->stock, assets, scenery->materials->spare);
    closeup->view = (set_view_t){
        .set = &EMPTY_SET,
        .materials = &closeup->stock.materials,
        .furniture = {.mesh = &EMPTY_MESH, .light_origin = room->light_count},
        .ramp_origin = room->light_count + CHART_ROWS * LIGHTMAP_WIDTH,
        .props = &closeup->props,
    };
    closeup_aim(closeup, EMPTY_SET.shots[0], 0);
    return closeup;
}

void closeup_destroy(closeup_t *closeup)
{
    stock_release(&closeup->stock);
}

static void copy_chart(image_t chart, light_texel_t *light)
{
    for (int y = 0; y < min_int(chart.height, CHART_ROWS); y++) {
        const uint32_t *row = chart.pixels + (ptrdiff_t)y * chart.width;
        const uint32_t *below = y + 1 < chart.height ? row + chart.width : row;
        for (int x = 0; x < min_int(chart.width, LIGHTMAP_WIDTH); x++) {
            for (int channel = 0; channel < 4; channel++) {
                uint8_t *pair = light[y * LIGHTMAP_WIDTH + x].channels[channel];
                pair[0] = (uint8_t)(row[x] >> 8 * channel);
                pair[1] = (uint8_t)(below[x] >> 8 * channel);
            }
        }
    }
}

void closeup_open(closeup_t *closeup, const char *set_name, language_t language)
{
    stock_close_all(&closeup->stock);
    const stocked_set_t *stocked = stock_open(&closeup->stock, set_name, language);
    const mesh_t *furniture = stock_find_model(&closeup->stock, "furniture");
    closeup->name = stocked ? stocked->name.text : "";
    closeup->view.set = stocked ? stocked->set : &EMPTY_SET;
    closeup->view.furniture.mesh = furniture ? furniture : &EMPTY_MESH;
    closeup->camera.name = closeup->to.name = ""; // They belonged to the set as it was loaded.
    props_clear(&closeup->props);
    memset(closeup->screen_contents, 0, sizeof closeup->screen_contents);
    light_texel_t *light = closeup->room->spare_light;
    if (stocked && stocked->light) {
        copy_chart(animation_frame(stocked->light, 0), light);
    }
    prop_paint_ramp(closeup->view.set, light + (ptrdiff_t)CHART_ROWS * LIGHTMAP_WIDTH);
}

static bool begins_with(const char *text, const char *beginning)
{
    return strncmp(text, beginning, strlen(beginning)) == 0;
}

static point_t position_of(const piece_t *piece)
{
    return (point_t){(fixed_t)(piece->position[0] * FIXED_ONE),
                     (fixed_t)(piece->position[2] * FIXED_ONE)};
}

// The nearest piece of this kind, or 0, which is the shell.
static int find_piece(const room_t *room, const char *kind, point_t target)
{
    int nearest = 0;
    fixed_t least = FARTHEST_PIECE;
    for (int index = 1; index < room->piece_count; index++) {
        point_t position = position_of(&room->pieces[index]);
        fixed_t distance = fixed_length(position.x - target.x, position.y - target.y);
        if (distance < least && begins_with(room->pieces[index].name, kind)) {
            nearest = index;
            least = distance;
        }
    }
    return nearest;
}

static bool stands_in_for(const piece_t *piece, const char *set_name)
{
    return begins_with(piece->name, set_name) &&
           strcmp(piece->name + strlen(set_name), "_stand_in") == 0;
}

static void hide_replaced_pieces(closeup_t *closeup, int main_piece)
{
    const set_t *set = closeup->view.set;
    for (int index = 1; index < closeup->room->piece_count; index++) {
        const piece_t *piece = &closeup->room->pieces[index];
        bool is_near = point_is_within(position_of(piece), point_of(closeup->origin), set->reach);
        bool is_hidden = index == main_piece || stands_in_for(piece, closeup->name);
        for (int kind = 1; is_near && kind < set->replaced_count; kind++) {
            is_hidden |= begins_with(piece->name, set->replaced[kind]);
        }
        closeup->view.hides_piece[index] = is_hidden;
    }
}

void closeup_stand(closeup_t *closeup, const plan_place_t *place)
{
    const set_t *set = closeup->view.set;
    if (place) {
        closeup->origin = (pose_t){place->target_x, place->target_y, place->spot.heading};
    }
    int index = set->replaced_count > 0
                    ? find_piece(closeup->room, set->replaced[0], point_of(closeup->origin))
                    : 0;
    const piece_t *piece = &closeup->room->pieces[index];
    if (index > 0) {
        closeup->origin = (pose_t){position_of(piece).x, position_of(piece).y, piece->yaw};
    }
    closeup->floor = (fixed_t)(piece->position[1] * FIXED_ONE);
    closeup->piece_name = index > 0 ? piece->name : "";
    piece_t *furniture = &closeup->view.furniture;
    furniture->position[0] = fixed_to_float(closeup->origin.x);
    furniture->position[1] = fixed_to_float(closeup->floor);
    furniture->position[2] = fixed_to_float(closeup->origin.y);
    furniture->yaw = closeup->origin.heading;
    hide_replaced_pieces(closeup, index);
    closeup_aim(closeup, set->shot_count > 0 ? set->shots[0] : EMPTY_SET.shots[0], 0);
}

void closeup_report_lack(const closeup_t *closeup, const char *kind, const char *name)
{
    problem_t problem;
    problem_set(&problem, "it has no %s `%s`", kind, name);
    asset_report_lack(closeup->stock.store, set_path(closeup->name, "set", ".txt").text, &problem);
}

void closeup_borrow(closeup_t *closeup, const char *set_name)
{
    stock_open(&closeup->stock, set_name, closeup->stock.sets[0].language);
}

const mesh_t *closeup_model(closeup_t *closeup, const char *name)
{
    const mesh_t *model = stock_find_model(&closeup->stock, name);
    if (!model) {
        closeup_report_lack(closeup, "model", name);
    }
    return model ? model : &EMPTY_MESH;
}

int closeup_material(closeup_t *closeup, const char *name)
{
    int number = stock_find_material(&closeup->stock, name);
    if (number < 0) {
        closeup_report_lack(closeup, "material", name);
    }
    return max_int(number, 0);
}

int closeup_add_picture(closeup_t *closeup, promised_picture_t picture)
{
    int number = stock_add_picture(&closeup->stock, picture);
    if (number < 0) {
        closeup_report_lack(closeup, "room for a further", "picture");
    }
    return max_int(number, 0);
}

void closeup_keep_pictures(closeup_t *closeup, const char *name)
{
    stock_keep_pictures(&closeup->stock, name);
}

int closeup_reopen_pictures(closeup_t *closeup, const char *name)
{
    return stock_reopen_pictures(&closeup->stock, name);
}

const set_spot_t *closeup_spot(const closeup_t *closeup, const char *name)
{
    const set_spot_t *spot = set_find_spot(closeup->view.set, name);
    if (!spot) {
        closeup_report_lack(closeup, "spot", name);
    }
    return spot ? spot : &EMPTY_SPOT;
}

const set_t *closeup_set(const closeup_t *closeup)
{
    return closeup->view.set;
}

const char *closeup_piece_name(const closeup_t *closeup)
{
    return closeup->piece_name;
}

canvas_t closeup_screen(closeup_t *closeup, int material)
{
    stock_t *stock = &closeup->stock;
    if (material < 0 || material >= stock->materials.count || !stock->slots[material].is_screen) {
        return canvas_over((uint32_t *)stock->pool.texels, 0, 0);
    }
    texture_t texture = stock->textures[material];
    int width = texture_width(texture);
    int height = texture_height(texture);
    return canvas_over((uint32_t *)stock->pool.texels + (texture.end - width * height), width,
                       height);
}

bool closeup_screen_changes(closeup_t *closeup, int material, uint64_t contents)
{
    if (material < 0 || material >= closeup->stock.materials.count ||
        closeup->screen_contents[material] == contents) {
        return false;
    }
    closeup->screen_contents[material] = contents;
    return true;
}

// A canvas leaves its pixels opaque, where the shader expects their gloss.
static void restore_gloss(closeup_t *closeup, int material)
{
    canvas_t screen = closeup_screen(closeup, material);
    uint32_t gloss = (uint32_t)closeup->stock.slots[material].gloss << 24;
    size_t count = (size_t)screen.width * (size_t)screen.height;
    enum { RUN = 8 }; // A fixed count, so that compilers use vectors without being asked.
    size_t index = 0;
    for (; index + RUN <= count; index += RUN) {
        for (size_t step = 0; step < RUN; step++) {
            screen.pixels[index + step] = (screen.pixels[index + step] & ~ALPHA_MASK) | gloss;
        }
    }
    for (; index < count; index++) {
        screen.pixels[index] = (screen.pixels[index] & ~ALPHA_MASK) | gloss;
    }
}

void closeup_show(closeup_t *closeup, view_t *view)
{
    stock_unpack(&closeup->stock, SPARE_TEXELS);
    for (int material = 0; material < closeup->stock.materials.count; material++) {
        restore_gloss(closeup, material);
    }
    view->set = &closeup->view;
    closeup->drawn = closeup_shot_of(closeup, &view->camera);
}

void closeup_make_room(const closeup_t *closeup, view_t *view, actor_t *actors)
{
    // People are upright pictures, which from overhead would lie across the table as slivers.
    enum { OVERHEAD = ANGLE_FROM_DEGREES(68) };
    if (angle_between(view->camera.pitch, 0) > OVERHEAD) {
        view->actor_count = 0;
        return;
    }
    float room = fixed_to_float(closeup->view.set->elbow_room);
    int kept = 0;
    for (int index = 0; index < view->actor_count; index++) {
        float east = actors[index].foot[0] - view->camera.x;
        float north = actors[index].foot[2] - view->camera.z;
        if (east * east + north * north > room * room) {
            actors[kept++] = actors[index];
        }
    }
    view->actor_count = kept;
}
