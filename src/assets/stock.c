// Loads sets into the spare end of the house's texel pool.
#include "assets/stock.h"

#include "platform/platform.h"

#include <stdio.h>
#include <string.h>

void stock_start(stock_t *stock, asset_store_t *store, texel_pool_t pool)
{
    stock->store = store;
    stock->materials = (material_set_t){.materials = stock->slots, .texels = pool.texels};
    stock->pool = pool;
    stock->first_texel = pool.used;
}

// Drops the sets that are loaded but no longer open, before something overwrites them.
static void drop_closed_sets(stock_t *stock)
{
    while (stock->loaded_count > stock->open_count) {
        arena_release(&stock->sets[--stock->loaded_count].arena);
    }
}

void stock_close_all(stock_t *stock)
{
    stock->open_count = stock->materials.count = 0;
    stock->pool.used = stock->first_texel;
}

void stock_release(stock_t *stock)
{
    stock_close_all(stock);
    drop_closed_sets(stock);
}

void stock_trim(stock_t *stock)
{
    drop_closed_sets(stock);
    size_t unused = (size_t)(stock->first_texel + SPARE_TEXELS - stock->pool.used);
    platform_discard_memory(&stock->pool.texels[stock->pool.used], sizeof(int32_t) * unused);
}

static bool add_frame(stock_t *stock, const material_t *material, image_t picture)
{
    size_t used = (size_t)(stock->pool.used - stock->first_texel);
    if (stock->materials.count == MOST_SET_MATERIALS ||
        used + texture_texel_count(picture) > SPARE_TEXELS ||
        (material->is_screen && max_int(picture.width, picture.height) > TEXTURE_LARGEST_SIDE)) {
        return false;
    }
    int number = stock->materials.count++;
    texture_t *texture = &stock->textures[number];
    stock->owed[number] =
        (owed_material_t){.flags = material->flags, .first_texel = stock->pool.used};
    if (material->is_screen) {
        *texture = texel_pool_claim_screen(&stock->pool, picture.width, picture.height,
                                           material->gloss > 0);
    } else if (picture.pixels) {
        *texture = texel_pool_add(&stock->pool, picture, material->gloss, material->flags);
    } else {
        stock->pool.used += (int32_t)texture_texel_count(picture);
    }
    stock->slots[number] = (material_t){.gloss = material->gloss,
                                        .is_screen = material->is_screen,
                                        .frame_count = 1,
                                        .frames = {texture, texture}};
    return true;
}

static bool add_material(stock_t *stock, const material_t *material, language_t language)
{
    arena_t scratch = {NULL};
    material_path_t path = material_path(material, language);
    animation_t shape;
    const animation_t *pictures = asset_animation_shape(stock->store, path.text, &shape)
                                      ? &shape
                                      : asset_animation_into(stock->store, path.text, &scratch);
    int first = stock->materials.count;
    bool fits = true;
    for (int frame = 0; fits && frame < pictures->frame_count; frame++) {
        image_t blank = {pictures->width, pictures->height, NULL};
        fits =
            add_frame(stock, material, pictures->pixels ? animation_frame(pictures, frame) : blank);
    }
    if (fits) {
        stock->slots[first].name = material->name;
        stock->slots[first].frame_ms = material->frame_ms;
        stock->slots[first].frame_count = pictures->frame_count;
        stock->owed[first].is_owed = !pictures->pixels && !material->is_screen;
        stock->owed[first].path = path;
    }
    arena_release(&scratch);
    return fits;
}

static animation_t owed_frames(const stock_t *stock, const owed_material_t *owed, arena_t *scratch)
{
    const promised_picture_t *promised = &owed->picture;
    if (!promised->paint) {
        return *asset_animation_into(stock->store, owed->path.text, scratch);
    }
    image_t picture = promised->paint(promised->context, promised->number, scratch);
    return (animation_t){picture.width, picture.height, 1, picture.pixels};
}

void stock_unpack(stock_t *stock, int texel_count)
{
    for (int first = 0; first < stock->materials.count && texel_count > 0; first++) {
        owed_material_t *owed = &stock->owed[first];
        if (!owed->is_owed) {
            continue;
        }
        owed->is_owed = false;
        arena_t scratch = {NULL};
        animation_t frames = owed_frames(stock, owed, &scratch);
        texel_pool_t pool = {stock->pool.texels, owed->first_texel};
        for (int frame = 0; frame < stock->slots[first].frame_count; frame++) {
            stock->textures[first + frame] = texel_pool_add(&pool, animation_frame(&frames, frame),
                                                            stock->slots[first].gloss, owed->flags);
        }
        texel_count -= pool.used - owed->first_texel;
        arena_release(&scratch);
    }
}

static bool load_materials(stock_t *stock, const char *name, language_t language)
{
    arena_t scratch = {NULL};
    set_path_t path = set_path(name, "materials", ".txt");
    const material_set_t *list = material_list_load(stock->store, path.text, &scratch);
    bool is_loaded = list != NULL;
    for (int index = 0; is_loaded && index < list->count; index++) {
        is_loaded = add_material(stock, &list->materials[index], language);
    }
    if (list && !is_loaded) {
        problem_t problem;
        problem_set(&problem, "the open sets have more than %d materials or %d texels",
                    MOST_SET_MATERIALS, SPARE_TEXELS);
        asset_report_lack(stock->store, path.text, &problem);
    }
    arena_release(&scratch);
    return is_loaded;
}

static bool load_set(stock_t *stock, stocked_set_t *stocked)
{
    const char *name = stocked->name.text;
    stocked->set = set_load(stock->store, name, &stocked->arena);
    if (!stocked->set || !load_materials(stock, name, stocked->language)) {
        return false;
    }
    for (int index = 0; index < stocked->set->model_count; index++) {
        const char *model = stocked->set->models[index];
        stocked->models[index] = mesh_load(stock->store, set_path(name, model, ".mesh").text,
                                           &stock->materials, &stocked->arena);
        if (strcmp(model, "furniture") == 0) {
            stocked->light = asset_animation_into(
                stock->store, set_path(name, "light", ".anm").text, &stocked->arena);
        }
    }
    stocked->material_end = stock->materials.count;
    stocked->texel_end = stock->pool.used;
    return true;
}

static void open_next(stock_t *stock)
{
    const stocked_set_t *stocked = &stock->sets[stock->open_count++];
    stock->materials.count = stocked->material_end;
    stock->pool.used = stocked->texel_end;
}

const stocked_set_t *stock_open(stock_t *stock, const char *name, language_t language)
{
    if (stock->open_count == STOCK_MOST_SETS) {
        return NULL;
    }
    stocked_set_t *stocked = &stock->sets[stock->open_count];
    if (stock->open_count == stock->loaded_count || stocked->language != language ||
        strcmp(stocked->name.text, name) != 0) {
        drop_closed_sets(stock);
        *stocked = (stocked_set_t){.language = language};
        snprintf(stocked->name.text, sizeof stocked->name.text, "%s", name);
        if (!load_set(stock, stocked)) {
            arena_release(&stocked->arena);
            return NULL;
        }
        stock->loaded_count++;
    }
    open_next(stock);
    return stocked;
}

int stock_add_picture(stock_t *stock, promised_picture_t picture)
{
    static const material_t PICTURE = {.flags = TEXTURE_LETTERING};
    drop_closed_sets(stock);
    int number = stock->materials.count;
    if (!add_frame(stock, &PICTURE, (image_t){picture.width, picture.height, NULL})) {
        return -1;
    }
    stock->owed[number].is_owed = true;
    stock->owed[number].picture = picture;
    return number;
}

void stock_keep_pictures(stock_t *stock, const char *name)
{
    static const set_t NO_MODELS = {.model_count = 0};
    drop_closed_sets(stock);
    if (stock->open_count < STOCK_MOST_SETS) {
        stocked_set_t *kept = &stock->sets[stock->loaded_count++];
        *kept = (stocked_set_t){.set = &NO_MODELS,
                                .material_end = stock->materials.count,
                                .texel_end = stock->pool.used};
        snprintf(kept->name.text, sizeof kept->name.text, "%s", name);
        open_next(stock);
    }
}

int stock_reopen_pictures(stock_t *stock, const char *name)
{
    if (stock->open_count == stock->loaded_count ||
        strcmp(stock->sets[stock->open_count].name.text, name) != 0) {
        return -1;
    }
    int first = stock->materials.count;
    open_next(stock);
    return first;
}

const mesh_t *stock_find_model(const stock_t *stock, const char *name)
{
    for (const stocked_set_t *stocked = stock->sets; stocked < stock->sets + stock->open_count;
         stocked++) {
        for (int index = 0; index < stocked->set->model_count; index++) {
            if (strcmp(stocked->set->models[index], name) == 0) {
                return stocked->models[index];
            }
        }
    }
    return NULL;
}

int stock_find_material(const stock_t *stock, const char *name)
{
    for (int number = 0; number < stock->materials.count; number++) {
        const char *last_slash = strrchr(stock->slots[number].name.text, '/');
        if (last_slash && strcmp(last_slash + 1, name) == 0) {
            return number;
        }
    }
    return -1;
}
