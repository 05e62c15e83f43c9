// Chooses between loose and built-in files, and remembers what was loaded.
#include "assets/store.h"

#include "base/gzip.h"
#include "base/text_builder.h"
#include "base/utf8.h"
#include "platform/platform.h"

#include <string.h>

enum { ASSET_NAME_CAPACITY = 160, MOST_CHORES = 32 };

static const char *const SUFFIXES[] = {"", ".gz", ".fig"};

typedef struct {
    char text[ASSET_NAME_CAPACITY]; // The path without ".gz".
} asset_name_t;

typedef struct entry {
    struct entry *older;
    asset_name_t name;
    const asset_format_t *format;
    const void *asset;
    bool is_loaded, is_kept;
    animation_t
        promised;  // What asset_animation_soon gave out. It has no pixels while they are owed.
    arena_t arena; // Its own, so that a parser may load other assets and then fail.
} entry_t;

typedef struct {
    asset_chore_t *unpack;
    void *context;
} chore_t;

struct asset_store {
    arena_t arena;
    char loose_folder[PATH_CAPACITY]; // Empty if there is none.
    reporter_t reporter;
    entry_t *newest;
    chore_t chores[MOST_CHORES];
    int chore_count;
};

typedef struct {
    const asset_store_t *store;
    asset_name_t name;
    const asset_format_t *format;
    const void *context;
    arena_t *arena;
} request_t;

asset_store_t *asset_store_create(const char *loose_folder, reporter_t reporter)
{
    arena_t arena = {0};
    asset_store_t *store = ARENA_NEW(&arena, asset_store_t, 1);
    store->arena = arena;
    store->reporter = reporter;
    if (loose_folder && platform_is_folder(loose_folder)) {
        utf8_copy(store->loose_folder, sizeof store->loose_folder, loose_folder);
    }
    return store;
}

void asset_store_destroy(asset_store_t *store)
{
    for (entry_t *entry = store->newest; entry; entry = entry->older) {
        arena_release(&entry->arena);
    }
    arena_t arena = store->arena;
    arena_release(&arena);
}

static asset_name_t name_of(const char *path)
{
    asset_name_t name;
    utf8_copy(name.text, sizeof name.text, path);
    char *suffix = strrchr(name.text, '.');
    if (suffix && strcmp(suffix, ".gz") == 0) {
        *suffix = '\0';
    }
    return name;
}

// Packing is told by the contents, since browsers and archivers unpack files without renaming them.
static void *parse_file(const request_t *request, bytes_t file, bool is_built_in,
                        problem_t *problem)
{
    size_t limit = request->format->size_limit;
    bytes_t contents = {NULL, file.size};
    if (gzip_is_packed(file)) {
        if (!(is_built_in ? gzip_unpack_trusted : gzip_unpack)(file, limit, request->arena,
                                                               &contents, problem)) {
            return NULL;
        }
    } else if (file.size <= limit) {
        contents.data = memcpy(arena_allocate(request->arena, file.size), file.data, file.size);
    } else {
        problem_set(problem, "larger than the limit of %u bytes", (unsigned)limit);
        return NULL;
    }
    return request->format->parse(contents, request->arena, request->context, problem);
}

static bytes_t find_built_in(const asset_name_t *name)
{
    bytes_t file = {NULL, 0};
    for (int suffix = 0; suffix < COUNT_OF(SUFFIXES) && !file.data; suffix++) {
        char path[PATH_CAPACITY];
        text_builder_t builder = text_builder_over(path, sizeof path);
        text_builder_add(&builder, "%s%s", name->text, SUFFIXES[suffix]);
        file = platform_embedded_file(path);
    }
    return file;
}

static void *load_built_in(const request_t *request, problem_t *problem)
{
    bytes_t file = find_built_in(&request->name);
    if (!file.data) {
        problem_set(problem, "no such file is built in");
        return NULL;
    }
    arena_t temporary = {0};
    uint8_t *copy = arena_allocate(&temporary, file.size);
    platform_copy_embedded(copy, file);
    void *asset = parse_file(request, (bytes_t){copy, file.size}, true, problem);
    arena_release(&temporary);
    return asset;
}

bool asset_is_built_in(const char *path)
{
    asset_name_t name = name_of(path);
    return find_built_in(&name).data != NULL;
}

bytes_t asset_in_place(const asset_store_t *store, const char *path)
{
    asset_name_t name = name_of(path);
    return asset_store_has_loose_files(store) ? (bytes_t){NULL, 0} : find_built_in(&name);
}

bytes_t asset_peek(const asset_store_t *store, const char *path, size_t size, arena_t *arena)
{
    size += GZIP_PEEK_SLACK;
    uint8_t *beginning = arena_allocate(arena, size);
    bytes_t file = asset_in_place(store, path);
    if (file.data) {
        // Ample for the longest table of codes, and for data that packing has made larger.
        size_t enough = 2 * size + GZIP_PEEK_SLACK;
        file.size = file.size < enough ? file.size : enough;
        arena_t mark = arena_mark(arena);
        uint8_t *packed = arena_allocate(arena, file.size);
        platform_copy_embedded(packed, file);
        gzip_peek((bytes_t){packed, file.size}, beginning, size);
        arena_rewind(arena, mark);
    }
    return (bytes_t){beginning, size};
}

static bool suits_built_in(const request_t *request, void *loose, problem_t *problem)
{
    if (!request->format->reconcile) {
        return true;
    }
    const void *built_in = load_built_in(request, problem);
    return !built_in || request->format->reconcile(loose, built_in, problem);
}

static void *load_loose(const request_t *request, const char *suffix)
{
    char path[PATH_CAPACITY];
    text_builder_t builder = text_builder_over(path, sizeof path);
    text_builder_add(&builder, "%s/%s%s", request->store->loose_folder, request->name.text, suffix);

    arena_t temporary = {0};
    arena_t mark = arena_mark(request->arena);
    bytes_t file;
    problem_t problem;
    file_status_t status =
        platform_read_file(path, request->format->size_limit, &temporary, &file, &problem);
    void *asset = status == FILE_READ ? parse_file(request, file, false, &problem) : NULL;
    arena_release(&temporary);
    if (asset && suits_built_in(request, asset, &problem)) {
        return asset;
    }
    arena_rewind(request->arena, mark);
    if (status != FILE_MISSING) {
        report_trouble(request->store->reporter, TROUBLE_ASSET_REFUSED, path, &problem);
    }
    return NULL;
}

void *asset_load_into(asset_store_t *store, const char *path, const asset_format_t *format,
                      const void *context, arena_t *arena)
{
    request_t request = {store, name_of(path), format, context, arena};
    for (int suffix = 0; store->loose_folder[0] && suffix < COUNT_OF(SUFFIXES); suffix++) {
        void *loose = load_loose(&request, SUFFIXES[suffix]);
        if (loose) {
            return loose;
        }
    }
    arena_t mark = arena_mark(arena);
    problem_t problem;
    void *asset = load_built_in(&request, &problem);
    if (!asset) {
        arena_rewind(arena, mark);
        report_trouble(store->reporter, TROUBLE_ASSET_MISSING, path, &problem);
    }
    return asset;
}

static entry_t *entry_for(asset_store_t *store, const char *path, const asset_format_t *format)
{
    asset_name_t name = name_of(path);
    entry_t *entry = store->newest;
    while (entry && (entry->format != format || strcmp(entry->name.text, name.text) != 0)) {
        entry = entry->older;
    }
    if (!entry) {
        entry = ARENA_NEW(&store->arena, entry_t, 1);
        *entry = (entry_t){.older = store->newest, .name = name, .format = format};
        store->newest = entry;
    }
    return entry;
}

static entry_t *loaded_entry(asset_store_t *store, const char *path, const asset_format_t *format,
                             const void *context)
{
    entry_t *entry = entry_for(store, path, format);
    if (!entry->is_loaded) {
        entry->is_loaded = true;
        entry->asset = asset_load_into(store, path, format, context, &entry->arena);
    }
    return entry;
}

const void *asset_load(asset_store_t *store, const char *path, const asset_format_t *format,
                       const void *context)
{
    entry_t *entry = loaded_entry(store, path, format, context);
    entry->is_kept = true;
    return entry->asset;
}

const void *asset_load_for_visit(asset_store_t *store, const char *path,
                                 const asset_format_t *format, const void *context)
{
    return loaded_entry(store, path, format, context)->asset;
}

void asset_store_end_visit(asset_store_t *store)
{
    store->chore_count = 0;
    for (entry_t *entry = store->newest; entry; entry = entry->older) {
        entry->promised = (animation_t){0};
        if (entry->asset && !entry->is_kept) { // A failure is remembered, so it is reported once.
            arena_release(&entry->arena);
            entry->asset = NULL;
            entry->is_loaded = false;
        }
    }
}

bool asset_store_has_loose_files(const asset_store_t *store)
{
    return store->loose_folder[0] != '\0';
}

void asset_report_lack(asset_store_t *store, const char *path, const problem_t *cause)
{
    report_trouble(store->reporter, TROUBLE_ASSET_MISSING, path, cause);
}

static void *parse_animation(bytes_t contents, arena_t *arena, const void *context,
                             problem_t *problem)
{
    (void)context;
    animation_t *animation = ARENA_NEW(arena, animation_t, 1);
    return animation_parse(contents, animation, problem) ? animation : NULL;
}

static bool has_same_shape(void *loose, const void *built_in, problem_t *problem)
{
    const animation_t *given = loose;
    const animation_t *needed = built_in;
    return (given->width == needed->width && given->height == needed->height &&
            given->frame_count == needed->frame_count) ||
           problem_set(problem, "it has %d frames of %dx%d, and the game needs %d of %dx%d",
                       given->frame_count, given->width, given->height, needed->frame_count,
                       needed->width, needed->height);
}

static const asset_format_t ANM1_FORMAT = {ANM1_SIZE_LIMIT, parse_animation, has_same_shape};

static const animation_t *or_blank(const animation_t *animation)
{
    static const uint32_t TRANSPARENT_PIXEL = 0;
    static const animation_t BLANK = {1, 1, 1, &TRANSPARENT_PIXEL};
    return animation ? animation : &BLANK;
}

const animation_t *asset_animation(asset_store_t *store, const char *path)
{
    return or_blank(asset_load(store, path, &ANM1_FORMAT, NULL));
}

const animation_t *asset_animation_for_visit(asset_store_t *store, const char *path)
{
    return or_blank(asset_load_for_visit(store, path, &ANM1_FORMAT, NULL));
}

const animation_t *asset_animation_into(asset_store_t *store, const char *path, arena_t *arena)
{
    return or_blank(asset_load_into(store, path, &ANM1_FORMAT, NULL, arena));
}

bool asset_animation_shape(const asset_store_t *store, const char *path, animation_t *shape)
{
    arena_t scratch = {NULL};
    const uint8_t *header = asset_peek(store, path, 4 * sizeof(uint32_t), &scratch).data;
    *shape = (animation_t){(int)read_le32(header + 4), (int)read_le32(header + 8),
                           (int)read_le32(header + 12), NULL};
    bool is_known = memcmp(header, "ANM1", 4) == 0;
    arena_release(&scratch);
    return is_known;
}

static void keep_promise(asset_store_t *store, void *context)
{
    entry_t *entry = context;
    entry->promised = *asset_animation_for_visit(store, entry->name.text);
}

const animation_t *asset_animation_soon(asset_store_t *store, const char *path)
{
    entry_t *entry = entry_for(store, path, &ANM1_FORMAT);
    animation_t shape;
    if (entry->is_loaded || !asset_animation_shape(store, path, &shape)) {
        return asset_animation_for_visit(store, path);
    }
    entry->promised = shape;
    asset_store_defer(store, keep_promise, entry);
    return &entry->promised;
}

void asset_store_defer(asset_store_t *store, asset_chore_t *unpack, void *context)
{
    if (store->chore_count == MOST_CHORES) {
        unpack(store, context);
        return;
    }
    store->chores[store->chore_count++] = (chore_t){unpack, context};
}

bool asset_store_unpack_one(asset_store_t *store)
{
    if (store->chore_count == 0) {
        return false;
    }
    chore_t chore = store->chores[--store->chore_count];
    chore.unpack(store, chore.context);
    return true;
}
