// One function for each parser: it parses any bytes, and uses whatever is accepted as the game
// would. docs/reliability.md says how they are run.
#ifndef FUZZ_TARGETS_H
#define FUZZ_TARGETS_H
#include "assets/store.h"

// True if the parser accepted the contents, which lie in the arena.
typedef bool fuzz_target_t(bytes_t contents, arena_t *arena);

fuzz_target_t fuzz_anm1, fuzz_gzip, fuzz_wav, fuzz_mesh, fuzz_room, fuzz_fig1, fuzz_song, fuzz_font;
fuzz_target_t fuzz_plan, fuzz_set, fuzz_sheet, fuzz_film, fuzz_strings, fuzz_save, fuzz_signed_save,
    fuzz_settings, fuzz_script;
fuzz_target_t fuzz_materials, fuzz_areas, fuzz_traffic, fuzz_cast;
fuzz_target_t fuzz_cues, fuzz_motions, fuzz_layout, fuzz_gesture, fuzz_anchors, fuzz_reel;

// Gives the bytes to the target of that name, which must exist.
bool fuzz_run(const char *name, bytes_t input);
// Aborts unless it holds.
void fuzz_require(bool holds, const char *promise);
// Reads the memory, so that the sanitizers object if it is not all there.
void fuzz_touch(const void *memory, size_t size);
// Counts what is reported.
reporter_t fuzz_reporter(int *troubles);
// For a parser that only the store reaches: makes the contents a loose file under the working
// directory, and gives a store that finds it.
asset_store_t *fuzz_store_with(const char *folder, const char *name, bytes_t contents,
                               int *troubles);
#endif
