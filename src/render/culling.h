// Places pieces before the camera and decides which of their clusters to draw, and how finely.
#ifndef RENDER_CULLING_H
#define RENDER_CULLING_H
#include "render/frame.h"

enum { CLUSTER_HIDDEN = -1 };

// An upright cylinder. Heights are measured from its foot.
typedef struct {
    float radius, bottom, top;
} pillar_t;

projection_t project_piece(const frame_t *frame, const piece_t *piece);
// True if all within `radius` of an upright line is behind the camera, beside the screen or behind
// the raycast walls.
bool is_out_of_sight(const frame_t *frame, sight_t line, float radius);
// The same where the height is known, which also rules out what a pitched camera misses.
bool pillar_is_out_of_sight(const frame_t *frame, sight_t foot, pillar_t pillar);
// Lists the lamps' cones that may be seen.
void cones_place(frame_t *frame);
// The level of detail, or CLUSTER_HIDDEN when it is off the screen or behind the raycast walls.
int cluster_detail_level(const frame_t *frame, const projection_t *projection,
                         const cluster_t *cluster);
#endif
