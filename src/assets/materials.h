// The textures that rooms share: one pool of mipmapped texels and a table that describes them.
#ifndef ASSETS_MATERIALS_H
#define ASSETS_MATERIALS_H
#include "assets/figure_cache.h"
#include "assets/reader.h"

enum { MATERIAL_LIST_SIZE_LIMIT = 256 << 10, MOST_MATERIALS = 2048 };
enum { MOST_MATERIAL_TEXELS = 18 << 20, SPARE_TEXELS = 5 << 20 };

typedef struct {
    asset_name_t name; // Also the path of its pictures, less the ending.
    int gloss;         // 0 to 255.
    int frame_ms;
    int32_t flags;
    bool has_english; // NAME.en.anm holds its English pictures.
    bool is_screen;   // A scene paints it.
    int frame_count;
    const texture_t *frames[LANGUAGE_COUNT];
} material_t;

typedef struct {
    material_t *materials;
    int count;
    const int32_t *texels;
    // These three share those texels.
    figure_cache_t *figures;
    texel_pool_t spare; // SPARE_TEXELS for the materials of a set.
    texel_pool_t pool;  // The materials' own.
    texture_t blank;    // For those that do not fit.
} material_set_t;

// Reads the list alone; the materials have no textures yet.
material_set_t *material_list_parse(bytes_t contents, arena_t *arena, problem_t *problem);
// The same from a file. NULL, and reported, without a valid one.
material_set_t *material_list_load(asset_store_t *store, const char *path, arena_t *arena);
typedef struct {
    char text[ASSET_NAME_SIZE + sizeof ".en.anm"];
} material_path_t;
material_path_t material_path(const material_t *material, language_t language);
const animation_t *material_load_pictures(asset_store_t *store, const material_t *material,
                                          language_t language, arena_t *arena);
// Reads the list and every picture it names. NULL, and reported, without a valid list.
const material_set_t *material_set_load(asset_store_t *store, const char *path, arena_t *arena);
// The same in two steps. Meshes can be loaded after the first; drawing needs the second,
// for the language that it is in.
material_set_t *material_set_open(asset_store_t *store, const char *path, arena_t *arena);
// Between those steps: adds whatever of another list it lacks. False, and reported, if it cannot.
bool material_set_append(material_set_t *set, asset_store_t *store, const char *path);
void material_set_fill(material_set_t *set, language_t language, asset_store_t *store,
                       arena_t *arena);
// The material's index, or -1 with the problem set.
int material_set_find(const material_set_t *set, const asset_name_t *name, problem_t *problem);

// The texture that a material shows at this time.
static inline texture_t material_texture(const material_t *material, language_t language,
                                         int64_t time_ms)
{
    int64_t frame = material->frame_ms > 0 ? time_ms / material->frame_ms : 0;
    return material->frames[language][frame % material->frame_count];
}
#endif
