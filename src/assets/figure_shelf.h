// The pictures of figures that were unpacked lately. It never grows: those unused longest make
// room.
#ifndef ASSETS_FIGURE_SHELF_H
#define ASSETS_FIGURE_SHELF_H
#include "assets/figure.h"

enum { FIGURE_SMALLEST_SHELF = 2 << 20 }; // Bytes: room for the largest picture and its model.

typedef struct figure_shelf figure_shelf_t;

figure_shelf_t *figure_shelf_create(size_t size, arena_t *arena);
// Unpacks the frame unless it is here. The plane is valid until the next call, and must not be
// changed.
figure_plane_t figure_shelf_get(figure_shelf_t *shelf, const figure_pack_t *pack, int frame);
#endif
