// The models and materials of the sets that are open. They form a stack, so that opening the same
// sets again in the same order loads nothing.
#ifndef ASSETS_STOCK_H
#define ASSETS_STOCK_H
#include "assets/set.h"

enum { STOCK_MOST_SETS = 8 };

typedef struct {
    asset_name_t name;
    language_t language;
    const set_t *set;
    const mesh_t *models[SET_MOST_MODELS]; // NULL where a file is missing.
    const animation_t *light;              // Its furniture's chart, or NULL.
    arena_t arena;
    int material_end; // How far the materials and texels were used once it was loaded.
    int32_t texel_end;
} stocked_set_t;

// A picture that is painted only once its turn comes, perhaps into `scratch`.
typedef struct {
    int width, height, number;
    image_t (*paint)(const void *context, int number, arena_t *scratch);
    const void *context;
} promised_picture_t;

// A material whose texels are set aside but not yet unpacked.
typedef struct {
    bool is_owed;
    material_path_t path;
    promised_picture_t picture; // Instead of a path.
    int32_t flags, first_texel;
} owed_material_t;

typedef struct {
    asset_store_t *store;
    material_set_t materials; // One for each frame; only a first frame has a name.
    material_t slots[MOST_SET_MATERIALS];
    texture_t textures[MOST_SET_MATERIALS];
    owed_material_t owed[MOST_SET_MATERIALS];
    texel_pool_t pool;
    int32_t first_texel;
    stocked_set_t sets[STOCK_MOST_SETS];
    int open_count, loaded_count;
} stock_t;

// Takes over SPARE_TEXELS from the pool's first free texel on.
void stock_start(stock_t *stock, asset_store_t *store, texel_pool_t pool);
void stock_release(stock_t *stock);
void stock_close_all(stock_t *stock);
// Gives back the memory of the texels that no open set uses.
void stock_trim(stock_t *stock);
// NULL, and reported, if the set is invalid or does not fit.
const stocked_set_t *stock_open(stock_t *stock, const char *name, language_t language);
// Opening a set leaves its pictures packed, since unpacking them all would take a long frame. This
// unpacks some, stopping once it has done this many texels. All must be before the set is drawn.
void stock_unpack(stock_t *stock, int texel_count);
// The new material's number, or -1 if it does not fit. stock_unpack has it painted.
int stock_add_picture(stock_t *stock, promised_picture_t picture);
// Puts the pictures added since the last set on the stack, like a set of this name.
void stock_keep_pictures(stock_t *stock, const char *name);
// The first one's number if they are next on the stack, or else -1.
int stock_reopen_pictures(stock_t *stock, const char *name);

const mesh_t *stock_find_model(const stock_t *stock, const char *name); // NULL if there is none.
int stock_find_material(const stock_t *stock, const char *name);        // -1 if there is none.
#endif
