// The grid raycaster: finds the shell's ceilings, walls and floors in each screen column.
#ifndef RENDER_RAYCAST_H
#define RENDER_RAYCAST_H
#include "render/frame.h"

// False when the camera is pitched or is not in an open cell.
bool raycast_is_possible(const view_t *view);
// Fills one job's share of the frame's runs and wall distances. In a frame that is not raycast
// they say that every column is empty and endless.
void raycast_columns(frame_t *frame, int job);
#endif
