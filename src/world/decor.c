// Opens the two rooms and their materials, and fills them in by two preloads.
#include "world/decor.h"

static void furnish(void *context)
{
    decor_t *decor = context;
    decor->is_furnished = room_furnish(&decor->house, decor->assets, &decor->meshes) &&
                          room_furnish(&decor->roof, decor->assets, &decor->meshes);
}

static void paint(void *context)
{
    decor_t *decor = context;
    material_set_fill(decor->materials, decor->language, decor->assets, &decor->textures);
}

bool decor_open(decor_t *decor, asset_store_t *assets, language_t language, arena_t *arena)
{
    material_set_t *materials = material_set_open(assets, "house/materials.txt", arena);
    *decor = (decor_t){.assets = assets,
                       .materials = materials,
                       .furnishing = {.work = furnish, .context = decor},
                       .painting = {.work = paint, .context = decor},
                       .language = language};
    if (!materials || !material_set_append(materials, assets, "rooftop/materials.txt")) {
        return false;
    }
    return room_open(&decor->house, assets, "house/hall.room", materials, arena) &&
           room_open(&decor->roof, assets, "rooftop/rooftop.room", materials, arena) &&
           (!asset_store_has_loose_files(assets) || decor_finish(decor, language));
}

void decor_load_ahead(decor_t *decor)
{
    preload_start(&decor->furnishing, decor->assets);
    preload_start(&decor->painting, decor->assets);
}

bool decor_is_loading(const decor_t *decor)
{
    return preload_is_running(&decor->furnishing) || preload_is_running(&decor->painting);
}

bool decor_finish(decor_t *decor, language_t language)
{
    preload_finish(&decor->furnishing);
    preload_stop(&decor->painting);
    if (language != decor->language) {
        decor->language = language;
        paint(decor);
    }
    preload_finish(&decor->painting);
    return decor->is_furnished;
}

void decor_release(decor_t *decor)
{
    preload_stop(&decor->furnishing);
    preload_stop(&decor->painting);
    arena_release(&decor->meshes);
    arena_release(&decor->textures);
}
