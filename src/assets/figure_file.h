// Reads FIG1, the format of the built-in people. docs/figures.md describes it.
#ifndef ASSETS_FIGURE_FILE_H
#define ASSETS_FIGURE_FILE_H
#include "assets/figure.h"

bool figure_file_is(bytes_t contents);
// Checks everything but the packed pictures themselves, which no data can make unsafe. The pack
// points into the contents, which must be aligned to four bytes.
figure_pack_t *figure_file_parse(bytes_t contents, arena_t *arena, problem_t *problem);
// The same for a file in the program, whose pages it leaves out of memory. NULL if it is no FIG1.
figure_pack_t *figure_file_parse_built_in(bytes_t file, arena_t *arena);
#endif
