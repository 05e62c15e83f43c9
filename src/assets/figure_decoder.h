// Unpacks one picture of a FIG1 file.
#ifndef ASSETS_FIGURE_DECODER_H
#define ASSETS_FIGURE_DECODER_H
#include "assets/figure.h"

// A plane has this many clear pixels all round, so that each of its own has neighbours.
enum { PLANE_MARGIN = 2 };

size_t figure_odds_size(void);
size_t figure_plane_size(rect_t bounds);
figure_plane_t figure_plane_over(uint8_t *memory, rect_t bounds);
// The plane must hold what the picture's model shows there, and be clear otherwise. Any data gives
// some picture in the pack's colours.
void figure_decode(const figure_pack_t *pack, bytes_t data, figure_plane_t plane);
#endif
