// Reads the material list and fills the texel pool.
#include "assets/materials.h"

#include "base/text_file.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_FRAME_MS = 60000 };
enum { POOL_TEXELS = FIGURE_CACHE_TEXELS + SPARE_TEXELS + MOST_MATERIAL_TEXELS };

static bool parse_amount(char **line, const char *trait, int highest, int *amount,
                         problem_t *problem)
{
    const char *word = text_next_word(line);
    int64_t value = 0;
    if (!word || !text_to_integer(word, &value) || value < 0 || value > highest) {
        return problem_set(problem, "`%s` needs a number from 0 to %d", trait, highest);
    }
    *amount = (int)value;
    return true;
}

static bool parse_trait(material_t *material, const char *trait, char **line, problem_t *problem)
{
    if (utf8_equal_ignoring_case(trait, "gloss")) {
        return parse_amount(line, trait, UINT8_MAX, &material->gloss, problem);
    }
    if (utf8_equal_ignoring_case(trait, "frame_ms")) {
        return parse_amount(line, trait, LONGEST_FRAME_MS, &material->frame_ms, problem);
    }
    if (utf8_equal_ignoring_case(trait, "mirror")) {
        material->flags |= TEXTURE_MIRROR;
    } else if (utf8_equal_ignoring_case(trait, "lettering")) {
        material->flags |= TEXTURE_LETTERING;
    } else if (utf8_equal_ignoring_case(trait, "translucent")) {
        material->flags |= TEXTURE_TRANSLUCENT;
    } else if (utf8_equal_ignoring_case(trait, "english")) {
        material->has_english = true;
    } else if (utf8_equal_ignoring_case(trait, "screen")) {
        material->is_screen = true;
    } else {
        return problem_set(problem, "unknown trait `%s`", trait);
    }
    return true;
}

static bool parse_material(material_t *material, char *line, problem_t *problem)
{
    const char *name = text_next_word(&line);
    int length = snprintf(material->name.text, sizeof material->name.text, "%s", name);
    if (length >= ASSET_NAME_SIZE || !asset_name_is_valid(&material->name)) {
        return problem_set(problem, "`%s` is not a material name", name);
    }
    for (const char *trait = text_next_word(&line); trait; trait = text_next_word(&line)) {
        if (!parse_trait(material, trait, &line, problem)) {
            return false;
        }
    }
    return true;
}

material_set_t *material_list_parse(bytes_t contents, arena_t *arena, problem_t *problem)
{
    text_file_t file;
    if (!text_file_open(&file, contents, arena, problem)) {
        return NULL;
    }
    material_set_t *set = ARENA_NEW(arena, material_set_t, 1);
    set->materials = ARENA_NEW(arena, material_t, MOST_MATERIALS);
    for (char *line = text_file_next_line(&file); line; line = text_file_next_line(&file)) {
        if (set->count == MOST_MATERIALS) {
            problem_set_at(problem, file.line, "more than %d materials", MOST_MATERIALS);
            return NULL;
        }
        if (!parse_material(&set->materials[set->count++], line, problem)) {
            problem->line = file.line;
            return NULL;
        }
    }
    return set;
}

int material_set_find(const material_set_t *set, const asset_name_t *name, problem_t *problem)
{
    if (!asset_name_is_valid(name)) {
        problem_set(problem, "holds an invalid material name");
        return -1;
    }
    for (int index = 0; index < set->count; index++) {
        if (strcmp(set->materials[index].name.text, name->text) == 0) {
            return index;
        }
    }
    problem_set(problem, "the material `%s` is not in the material list", name->text);
    return -1;
}

static void *parse_list(bytes_t contents, arena_t *arena, const void *context, problem_t *problem)
{
    (void)context;
    return material_list_parse(contents, arena, problem);
}

// The built-in meshes need every built-in material.
static bool keeps_every_material(void *loose, const void *built_in, problem_t *problem)
{
    const material_set_t *original = built_in;
    for (int index = 0; index < original->count; index++) {
        if (material_set_find(loose, &original->materials[index].name, problem) < 0) {
            return false;
        }
    }
    return true;
}

material_set_t *material_list_load(asset_store_t *store, const char *path, arena_t *arena)
{
    static const asset_format_t FORMAT = {MATERIAL_LIST_SIZE_LIMIT, parse_list,
                                          keeps_every_material};
    return asset_load_into(store, path, &FORMAT, NULL, arena);
}

material_path_t material_path(const material_t *material, language_t language)
{
    material_path_t path;
    snprintf(path.text, sizeof path.text, "%s%s.anm", material->name.text,
             language == LANGUAGE_ENGLISH && material->has_english ? ".en" : "");
    return path;
}

const animation_t *material_load_pictures(asset_store_t *store, const material_t *material,
                                          language_t language, arena_t *arena)
{
    return asset_animation_into(store, material_path(material, language).text, arena);
}

static const texture_t *add_frames(material_set_t *set, material_t *material,
                                   const animation_t *pictures, arena_t *arena)
{
    size_t needed =
        texture_texel_count(animation_frame(pictures, 0)) * (size_t)material->frame_count;
    if ((size_t)set->pool.used + needed > POOL_TEXELS) {
        return NULL;
    }
    texture_t *frames = ARENA_NEW(arena, texture_t, material->frame_count);
    for (int frame = 0; frame < material->frame_count; frame++) {
        frames[frame] = texel_pool_add(&set->pool, animation_frame(pictures, frame),
                                       material->gloss, material->flags);
    }
    return frames;
}

static void add_textures(material_set_t *set, material_t *material, language_t language,
                         asset_store_t *store, arena_t *arena)
{
    arena_t scratch = {NULL};
    const animation_t *pictures = material_load_pictures(store, material, language, &scratch);
    material->frame_count =
        material->frame_count > 0 ? material->frame_count : pictures->frame_count;
    const texture_t *frames = add_frames(set, material, pictures, arena);
    if (!frames) {
        problem_t problem;
        problem_set(&problem, "the materials have more than %d texels", MOST_MATERIAL_TEXELS);
        asset_report_lack(store, material->name.text, &problem);
        frames = &set->blank;
        material->frame_count = 1;
    }
    for (int each = 0; each < LANGUAGE_COUNT; each++) {
        if (each == (int)language || !material->has_english) {
            material->frames[each] = frames;
        }
    }
    arena_release(&scratch);
}

material_set_t *material_set_open(asset_store_t *store, const char *path, arena_t *arena)
{
    material_set_t *set = material_list_load(store, path, arena);
    if (!set) {
        return NULL;
    }
    // One block, so that a texel's address is a 32-bit index. What stays unused is never touched.
    texel_pool_t pool = texel_pool_create(POOL_TEXELS, arena);
    set->texels = pool.texels;
    set->figures = figure_cache_create(pool, arena);
    set->spare = (texel_pool_t){pool.texels, FIGURE_CACHE_TEXELS};
    set->pool = (texel_pool_t){pool.texels, FIGURE_CACHE_TEXELS + SPARE_TEXELS};
    static const uint32_t CLEAR[2 * 2] = {0};
    set->blank = texel_pool_add(&set->pool, (image_t){2, 2, CLEAR}, 0, 0);
    return set;
}

bool material_set_append(material_set_t *set, asset_store_t *store, const char *path)
{
    arena_t scratch = {NULL};
    const material_set_t *more = material_list_load(store, path, &scratch);
    bool fits = more != NULL;
    for (int index = 0; fits && index < more->count; index++) {
        problem_t problem;
        if (material_set_find(set, &more->materials[index].name, &problem) >= 0) {
            continue;
        }
        fits = set->count < MOST_MATERIALS;
        if (fits) {
            set->materials[set->count++] = more->materials[index];
        } else {
            problem_set(&problem, "more than %d materials in all", MOST_MATERIALS);
            asset_report_lack(store, path, &problem);
        }
    }
    arena_release(&scratch);
    return fits;
}

void material_set_fill(material_set_t *set, language_t language, asset_store_t *store,
                       arena_t *arena)
{
    for (int index = 0; index < set->count; index++) {
        if (!set->materials[index].frames[language]) {
            add_textures(set, &set->materials[index], language, store, arena);
        }
    }
}

const material_set_t *material_set_load(asset_store_t *store, const char *path, arena_t *arena)
{
    material_set_t *set = material_set_open(store, path, arena);
    for (int language = 0; set && language < LANGUAGE_COUNT; language++) {
        material_set_fill(set, (language_t)language, store, arena);
    }
    return set;
}
