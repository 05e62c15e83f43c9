// Finds, unpacks, validates and keeps assets. A path is relative to assets/, such as
// "scratch/mat.anm"; whether it or the file ends in ".gz" makes no difference, and a figure's file
// may end in ".fig". A loose file overrides the built-in one. An invalid loose file is reported,
// and the built-in one is used. For one thread at a time.
// Without loose files, any thread may call the two `_into` functions and those that take the store
// as const.
#ifndef ASSETS_STORE_H
#define ASSETS_STORE_H
#include "assets/image.h"
#include "base/arena.h"
#include "base/reporter.h"

typedef struct asset_store asset_store_t;

typedef struct {
    size_t size_limit; // Of the unpacked file; checked before memory is taken for it.
    // Validates the contents and builds the asset in the arena, or sets the problem and returns
    // NULL. The contents lie in the same arena, aligned, so the asset may point into them.
    void *(*parse)(bytes_t contents, arena_t *arena, const void *context, problem_t *problem);
    // Optional. Checks a loose asset against the built-in one that the code was written for, and
    // may borrow from it what it lacks.
    bool (*reconcile)(void *loose, const void *built_in, problem_t *problem);
} asset_format_t;

// `loose_folder` is the assets/ beside the program, or NULL to use built-in files alone.
asset_store_t *asset_store_create(const char *loose_folder, reporter_t reporter);
void asset_store_destroy(asset_store_t *store);
bool asset_store_has_loose_files(const asset_store_t *store);

// Loads on the first call and gives the same asset ever after; `context` goes to the parser. NULL,
// and reported once, if there is no valid file.
const void *asset_load(asset_store_t *store, const char *path, const asset_format_t *format,
                       const void *context);
// Loads into the caller's arena and remembers nothing: for data that is converted and dropped.
void *asset_load_into(asset_store_t *store, const char *path, const asset_format_t *format,
                      const void *context, arena_t *arena);

// The same as asset_load until asset_store_end_visit, which drops the asset. For what is large and
// belongs to one place, whose scene must then load it on every `enter`.
const void *asset_load_for_visit(asset_store_t *store, const char *path,
                                 const asset_format_t *format, const void *context);
void asset_store_end_visit(asset_store_t *store);
bool asset_is_built_in(const char *path);
// A built-in file as it is stored, which lasts as long as the program. It has no data if there is
// none, or if loose files may override it.
bytes_t asset_in_place(const asset_store_t *store, const char *path);
// Unpacks only the beginning of such a file, unchecked, with some bytes of no meaning after it. It
// is all zeroes if asset_in_place has no file.
bytes_t asset_peek(const asset_store_t *store, const char *path, size_t size, arena_t *arena);

// Reports that a file which loaded lacks something that the game asked of it.
void asset_report_lack(asset_store_t *store, const char *path, const problem_t *cause);

// ANM1. Never NULL: without a valid file it is one transparent pixel. A loose pack must have the
// width, height and frame count of the built-in one, so callers can rely on those.
const animation_t *asset_animation(asset_store_t *store, const char *path);
const animation_t *asset_animation_for_visit(asset_store_t *store, const char *path);
const animation_t *asset_animation_into(asset_store_t *store, const char *path, arena_t *arena);
// The width, height and frame count of a built-in pack, without unpacking it. False if it must be
// loaded to learn them.
bool asset_animation_shape(const asset_store_t *store, const char *path, animation_t *shape);

// For a visit, and with its pixels left for later, so that entering a place takes no long frame.
// They must not be read before the place is drawn: each frame of the glide unpacks one pack.
const animation_t *asset_animation_soon(asset_store_t *store, const char *path);
typedef void asset_chore_t(asset_store_t *store, void *context);
// Leaves some other unpacking for a frame of the glide. It is dropped if the visit ends first.
void asset_store_defer(asset_store_t *store, asset_chore_t *unpack, void *context);
// False if none was left.
bool asset_store_unpack_one(asset_store_t *store);
#endif
