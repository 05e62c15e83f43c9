// One function for each parser: it parses any bytes, and uses whatever is accepted as the game
// would. docs/reliability.md says how they are run.
#ifndef FUZZ_TARGETS_H
#define FUZZ_TARGETS_H
#include "base/arena.h"

// True if the parser accepted the contents, which lie in the arena.
typedef bool fuzz_target_t(bytes_t contents, arena_t *arena);

fuzz_target_t fuzz_anm1, fuzz_gzip, fuzz_wav, fuzz_mesh, fuzz_room, fuzz_fig1, fuzz_song, fuzz_font;
fuzz_target_t fuzz_plan, fuzz_set, fuzz_sheet, fuzz_strings, fuzz_save, fuzz_signed_save,
    fuzz_settings, fuzz_script;

// Gives the bytes to the target of that name, which must exist.
bool fuzz_run(const char *name, bytes_t input);
// Aborts unless it holds.
void fuzz_require(bool holds, const char *promise);
// Reads the memory, so that the sanitizers object if it is not all there.
void fuzz_touch(const void *memory, size_t size);
#endif
