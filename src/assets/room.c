// Validates and loads ROM1.
#include "assets/room.h"

#include <stdio.h>
#include <string.h>

#define LARGEST_LENGTH 256.0F

enum { MOST_SOLIDS = 4096, MAGIC_SIZE = 4, LIGHT_ROW_BYTES = LIGHTMAP_WIDTH * 4 };

typedef struct {
    uint32_t width, depth, mesh_count, piece_count, sprite_count, cone_count, solid_count;
    uint32_t light_rows, probe_origin;
} room_header_t;

typedef struct {
    uint32_t mesh;
    float position[3];
    uint32_t yaw;
    int32_t turn_per_second;
    uint32_t light_origin;
} piece_record_t;

typedef struct {
    asset_name_t material;
    float foot[3];
    float height;
    uint32_t phase_ms;
} sprite_record_t;

// The parts of the file before its light, checked for length only.
typedef struct {
    room_header_t header;
    const asset_name_t *mesh_names;
    const piece_record_t *pieces;
    const sprite_record_t *sprites;
} room_file_t;

static bool check_header(const room_header_t *header, problem_t *problem)
{
    if (header->width < 1 || header->width > ROOM_LARGEST_SIDE || header->depth < 1 ||
        header->depth > ROOM_LARGEST_SIDE) {
        return problem_set(problem, "its grid must be 1 to %d cells a side", ROOM_LARGEST_SIDE);
    }
    if (header->piece_count < 1 || header->piece_count > MOST_ROOM_PIECES ||
        header->mesh_count > header->piece_count) {
        return problem_set(problem, "must have 1 to %d pieces, and no more meshes than pieces",
                           MOST_ROOM_PIECES);
    }
    if (header->sprite_count > MOST_SPRITES || header->cone_count > MOST_CONES ||
        header->solid_count > MOST_SOLIDS) {
        return problem_set(problem, "has more than %d sprites, %d light cones or %d solids",
                           MOST_SPRITES, MOST_CONES, MOST_SOLIDS);
    }
    return true;
}

// All that comes before the light.
static size_t outline_size(const room_header_t *header)
{
    return MAGIC_SIZE + sizeof *header + sizeof(asset_name_t) * header->mesh_count +
           sizeof(piece_record_t) * header->piece_count +
           sizeof(sprite_record_t) * header->sprite_count + sizeof(cone_t) * header->cone_count +
           sizeof(solid_t) * header->solid_count + sizeof(cell_t) * header->width * header->depth;
}

// NULL if it is invalid.
static const room_header_t *take_header(reader_t *reader, bytes_t contents, problem_t *problem)
{
    if (!reader_open(reader, contents, "ROM1", problem)) {
        return NULL;
    }
    const room_header_t *header = reader_take(reader, sizeof *header, 1);
    if (!header) {
        reader_close(reader, problem);
        return NULL;
    }
    return check_header(header, problem) ? header : NULL;
}

// The rows of light with which a whole file ends; NULL if it has not the length that it states.
static const uint8_t *find_light(bytes_t contents, problem_t *problem)
{
    reader_t reader;
    const room_header_t *header = take_header(&reader, contents, problem);
    if (!header) {
        return NULL;
    }
    reader_take(&reader, outline_size(header) - MAGIC_SIZE - sizeof *header, 1);
    const uint8_t *light = reader_take(&reader, LIGHT_ROW_BYTES, header->light_rows);
    return reader_close(&reader, problem) ? light : NULL;
}

// The contents hold at least the outline.
static bool split_file(bytes_t contents, room_file_t *file, room_t *room, arena_t *arena,
                       problem_t *problem)
{
    reader_t reader;
    const room_header_t *header = take_header(&reader, contents, problem);
    if (!header) {
        return false;
    }
    file->header = *header;
    file->mesh_names = reader_copy(&reader, sizeof *file->mesh_names, header->mesh_count, arena);
    file->pieces = reader_take(&reader, sizeof *file->pieces, header->piece_count);
    file->sprites = reader_take(&reader, sizeof *file->sprites, header->sprite_count);
    room->cones = reader_copy(&reader, sizeof(cone_t), header->cone_count, arena);
    room->solids = reader_copy(&reader, sizeof(solid_t), header->solid_count, arena);
    room->cells = reader_copy(&reader, sizeof(cell_t), header->width * header->depth, arena);
    room->width = (int)header->width;
    room->depth = (int)header->depth;
    room->piece_count = (int)header->piece_count;
    room->sprite_count = (int)header->sprite_count;
    room->cone_count = (int)header->cone_count;
    room->solid_count = (int)header->solid_count;
    room->light_count = (int)header->light_rows * LIGHTMAP_WIDTH;
    room->probe_origin = (int32_t)header->probe_origin;
    return true;
}

static bool chart_fits(const room_t *room, uint32_t origin, int width, int height)
{
    return origin % LIGHTMAP_WIDTH + (uint32_t)width <= LIGHTMAP_WIDTH &&
           origin / LIGHTMAP_WIDTH + (uint32_t)max_int(height, 1) <=
               (uint32_t)room->light_count / LIGHTMAP_WIDTH;
}

static bool place_pieces(const room_file_t *file, const mesh_t *meshes, room_t *room,
                         arena_t *arena, problem_t *problem)
{
    piece_t *pieces = ARENA_NEW(arena, piece_t, room->piece_count);
    room->pieces = pieces;
    for (int index = 0; index < room->piece_count; index++) {
        const piece_record_t *record = &file->pieces[index];
        if (record->mesh >= file->header.mesh_count ||
            !floats_are_within(record->position, 3, LARGEST_LENGTH)) {
            return problem_set(problem, "piece %d has no mesh or is out of range", index);
        }
        pieces[index] = (piece_t){&meshes[record->mesh],
                                  {record->position[0], record->position[1], record->position[2]},
                                  (angle_t)record->yaw,
                                  record->turn_per_second,
                                  (int32_t)record->light_origin,
                                  file->mesh_names[record->mesh].text};
    }
    return true;
}

static bool place_sprites(const room_file_t *file, const material_set_t *materials, room_t *room,
                          arena_t *arena, problem_t *problem)
{
    sprite_t *sprites = ARENA_NEW(arena, sprite_t, room->sprite_count);
    room->sprites = sprites;
    for (int index = 0; index < room->sprite_count; index++) {
        const sprite_record_t *record = &file->sprites[index];
        int material = material_set_find(materials, &record->material, problem);
        if (material < 0) {
            return false;
        }
        if (!floats_are_within(record->foot, 3, LARGEST_LENGTH) ||
            !(record->height > 0 && record->height <= LARGEST_LENGTH)) {
            return problem_set(problem, "sprite %d is out of range", index);
        }
        sprites[index] = (sprite_t){material,
                                    {record->foot[0], record->foot[1], record->foot[2]},
                                    record->height,
                                    (int)(record->phase_ms & INT16_MAX)};
    }
    if (!chart_fits(room, file->header.probe_origin, room->width * PROBES_PER_METRE + 2,
                    room->depth * PROBES_PER_METRE + 2)) {
        return problem_set(problem, "its light probes are outside the lightmap");
    }
    return true;
}

static bool check_cells(const room_t *room, problem_t *problem)
{
    int surface_count = room->pieces[0].mesh->packet_count * PACKET_QUADS;
    if (surface_count < 1 || surface_count > MOST_SHELL_QUADS) {
        return problem_set(problem, "its shell must have 1 to %d quads", MOST_SHELL_QUADS);
    }
    for (int index = 0; index < room->width * room->depth; index++) {
        const cell_t *cell = &room->cells[index];
        int highest = max_int(cell->floor_surface, cell->ceiling_surface);
        for (int side = 0; side < SIDE_COUNT; side++) {
            highest = max_int(highest, max_int(cell->walls[side], cell->risers[side]));
        }
        if (highest >= surface_count || !floats_are_within(&cell->floor, 1, LARGEST_LENGTH) ||
            !floats_are_within(&cell->ceiling, 1, LARGEST_LENGTH)) {
            return problem_set(problem, "cell %d, %d has a height or a surface out of range",
                               index % room->width, index / room->width);
        }
    }
    return true;
}

static bool is_length(fixed_t length)
{
    return length >= 0 && length <= ROOM_LARGEST_SIDE * FIXED_ONE;
}

static bool check_cones_and_solids(const room_t *room, problem_t *problem)
{
    if (!floats_are_within((const float *)room->cones, (size_t)room->cone_count * 3,
                           LARGEST_LENGTH)) {
        return problem_set(problem, "a light cone is out of range");
    }
    for (int index = 0; index < room->solid_count; index++) {
        const solid_t *solid = &room->solids[index];
        if (!is_length(solid->x) || !is_length(solid->y) || !is_length(solid->half_width) ||
            !is_length(solid->half_depth) || !is_length(solid->radius)) {
            return problem_set(problem, "solid %d is out of range", index);
        }
    }
    return true;
}

static bool read_outline(bytes_t contents, bare_room_t *bare, arena_t *arena, problem_t *problem)
{
    room_t *room = bare->room = ARENA_NEW(arena, room_t, 1);
    room_file_t file;
    if (!split_file(contents, &file, room, arena, problem)) {
        return false;
    }
    bare->mesh_names = file.mesh_names;
    bare->mesh_count = (int)file.header.mesh_count;
    bare->meshes = ARENA_NEW(arena, mesh_t, bare->mesh_count);
    for (int index = 0; index < bare->mesh_count; index++) {
        if (!asset_name_is_valid(&file.mesh_names[index])) {
            return problem_set(problem, "holds an invalid mesh name");
        }
    }
    if (!place_pieces(&file, bare->meshes, room, arena, problem) ||
        !place_sprites(&file, bare->materials, room, arena, problem) ||
        !check_cones_and_solids(room, problem)) {
        return false;
    }
    room->spare_light_count = SPARE_LIGHT_ROWS * LIGHTMAP_WIDTH;
    room->light = bare->light =
        ARENA_NEW(arena, light_texel_t, room->light_count + room->spare_light_count);
    room->spare_light = bare->light + room->light_count;
    room->sprite_light = room->spare_light - LIGHTMAP_WIDTH;
    return true;
}

static bool find_meshes(const bare_room_t *bare, const room_supplies_t *supplies,
                        problem_t *problem)
{
    for (int index = 0; index < bare->mesh_count; index++) {
        const char *name = bare->mesh_names[index].text;
        const mesh_t *mesh = supplies->find_mesh(supplies->context, name);
        if (!mesh) {
            return problem_set(problem, "needs the mesh `%s`", name);
        }
        bare->meshes[index] = *mesh;
    }
    for (int index = 0; index < bare->room->piece_count; index++) {
        const piece_t *piece = &bare->room->pieces[index];
        if (!chart_fits(bare->room, (uint32_t)piece->light_origin, piece->mesh->chart_width,
                        piece->mesh->chart_height)) {
            return problem_set(problem, "the light of piece %d is outside the lightmap", index);
        }
    }
    return true;
}

// The file holds each row as its difference from the row above, which halves its packed size.
static void unpack_light(const uint8_t *differences, int count, light_texel_t *texels)
{
    uint8_t row[LIGHT_ROW_BYTES];
    uint8_t below[LIGHT_ROW_BYTES];
    uint16_t pairs[LIGHT_ROW_BYTES]; // Loops over local arrays become vector code.
    memcpy(row, differences, sizeof row);
    for (int rows_left = count / LIGHTMAP_WIDTH - 1; rows_left > 0; rows_left--) {
        differences += LIGHT_ROW_BYTES;
        memcpy(below, differences, sizeof below);
        for (int byte = 0; byte < LIGHT_ROW_BYTES; byte++) {
            uint8_t value = (uint8_t)(row[byte] + below[byte]);
            pairs[byte] = (uint16_t)(row[byte] | value << 8);
            row[byte] = value;
        }
        memcpy(texels, pairs, sizeof pairs);
        texels += LIGHTMAP_WIDTH;
    }
}

static bool furnish(const bare_room_t *bare, const uint8_t *light, const room_supplies_t *supplies,
                    problem_t *problem)
{
    if (!find_meshes(bare, supplies, problem) || !check_cells(bare->room, problem)) {
        return false;
    }
    unpack_light(light, bare->room->light_count, bare->light);
    return true;
}

room_t *room_parse(bytes_t contents, const room_supplies_t *supplies, arena_t *arena,
                   problem_t *problem)
{
    bare_room_t bare = {.materials = supplies->materials};
    const uint8_t *light = find_light(contents, problem);
    return light && read_outline(contents, &bare, arena, problem) &&
                   furnish(&bare, light, supplies, problem)
               ? bare.room
               : NULL;
}

typedef struct {
    asset_store_t *store;
    const material_set_t *materials;
    arena_t *keep;
    const bare_room_t *bare; // NULL if the outline is wanted too.
} room_request_t;

static const mesh_t *load_named_mesh(void *context, const char *name)
{
    const room_request_t *request = context;
    char path[ASSET_NAME_SIZE + sizeof "meshes/.mesh"];
    snprintf(path, sizeof path, "%s%s.mesh", strchr(name, '/') ? "" : "meshes/", name);
    return mesh_load(request->store, path, request->materials, request->keep);
}

static void *parse_requested(bytes_t contents, arena_t *scratch, const void *context,
                             problem_t *problem)
{
    (void)scratch;
    room_request_t request = *(const room_request_t *)context;
    room_supplies_t supplies = {request.materials, load_named_mesh, &request};
    if (!request.bare) {
        return room_parse(contents, &supplies, request.keep, problem);
    }
    const uint8_t *light = find_light(contents, problem);
    return light && furnish(request.bare, light, &supplies, problem) ? request.bare->room : NULL;
}

static room_t *load_requested(const room_request_t *request, const char *path)
{
    static const asset_format_t FORMAT = {ROOM_SIZE_LIMIT, parse_requested, NULL};
    arena_t scratch = {NULL};
    room_t *room = asset_load_into(request->store, path, &FORMAT, request, &scratch);
    arena_release(&scratch);
    return room;
}

const room_t *room_load(asset_store_t *store, const char *path, const material_set_t *materials,
                        arena_t *arena)
{
    return load_requested(&(room_request_t){store, materials, arena, NULL}, path);
}

static bool peek_at_outline(bare_room_t *bare, const asset_store_t *store, arena_t *arena)
{
    arena_t scratch = {NULL};
    problem_t problem; // A whole load finds it again, and reports it.
    reader_t reader;
    const room_header_t *header = take_header(
        &reader, asset_peek(store, bare->path, MAGIC_SIZE + sizeof *header, &scratch), &problem);
    bool is_read = header && header->light_rows <= ROOM_SIZE_LIMIT / LIGHT_ROW_BYTES &&
                   read_outline(asset_peek(store, bare->path, outline_size(header), &scratch), bare,
                                arena, &problem);
    arena_release(&scratch);
    return is_read;
}

bool room_open(bare_room_t *bare, asset_store_t *store, const char *path,
               const material_set_t *materials, arena_t *arena)
{
    *bare = (bare_room_t){.path = path, .materials = materials};
    if (!peek_at_outline(bare, store, arena)) {
        *bare = (bare_room_t){
            .room = load_requested(&(room_request_t){store, materials, arena, NULL}, path)};
    }
    return bare->room != NULL;
}

bool room_furnish(bare_room_t *bare, asset_store_t *store, arena_t *arena)
{
    if (bare->path &&
        load_requested(&(room_request_t){store, bare->materials, arena, bare}, bare->path)) {
        bare->path = NULL;
    }
    return !bare->path;
}
