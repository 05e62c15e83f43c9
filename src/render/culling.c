// Frustum and wall culling of clusters, and their level of detail.
#include "render/culling.h"

#include <math.h>

// The baker keeps each level within a pixel of the true shape from this far, at this focal length.
static const float DETAIL_DISTANCES[MESH_DETAIL_LEVELS] = {0, 2.5F, 5, 9};
#define DETAIL_FOCAL_LENGTH 590.0F

projection_t project_piece(const frame_t *frame, const piece_t *piece)
{
    const camera_t *camera = &frame->view.camera;
    angle_t yaw = (angle_t)(piece->yaw + piece->turn_per_second * frame->view.time_ms / 1000);
    float sine = fixed_to_float(fixed_sin(yaw));
    float cosine = fixed_to_float(fixed_cos(yaw));
    // Dividing by the squared length makes this the exact inverse of the rounded turn below, or
    // a far piece would creep against the floor as the camera moved.
    float correction = 1 / (sine * sine + cosine * cosine);
    float east = (camera->x - piece->position[0]) * correction;
    float north = (camera->z - piece->position[2]) * correction;

    float turn_sin = frame->sin_yaw * cosine - frame->cos_yaw * sine;
    float turn_cos = frame->cos_yaw * cosine + frame->sin_yaw * sine;
    float focal = camera->focal_length;
    float rise = frame->sin_pitch;
    float reach = frame->cos_pitch;
    return (projection_t){
        .eye = {east * cosine - north * sine, camera->y - piece->position[1],
                east * sine + north * cosine},
        .matrix = {{focal * turn_cos, 0, -focal * turn_sin},
                   {focal * rise * turn_sin, -focal * reach, focal * rise * turn_cos},
                   {reach * turn_sin, rise, reach * turn_cos}},
        .forward = {turn_sin, 0, turn_cos},
        .light_origin = piece->light_origin,
        .textures = frame->textures};
}

typedef struct {
    float lowest, highest;
} range_t;

// How far the box reaches along one row of the projection.
static range_t range_along(const float row[3], const float offset[3], const float half_size[3])
{
    float middle = 0;
    float spread = 0;
    for (int axis = 0; axis < 3; axis++) {
        middle += row[axis] * offset[axis];
        spread += fabsf(row[axis]) * half_size[axis];
    }
    return (range_t){middle - spread, middle + spread};
}

static bool is_outside(range_t range, float first_edge, float last_edge, range_t depth)
{
    return range.highest < first_edge * (first_edge < 0 ? depth.highest : depth.lowest) ||
           range.lowest > last_edge * (last_edge > 0 ? depth.highest : depth.lowest);
}

static int tile_at(float x)
{
    float column = x + (float)SCREEN_WIDTH / 2;
    return column < 0 ? 0 : column >= SCREEN_WIDTH ? TILES - 1 : (int)column / TILE_COLUMNS;
}

// Outdoors, what rises above the eaves shows over the walls.
static bool rises_above_walls(const frame_t *frame, float above_eye)
{
    const view_t *view = &frame->view;
    return view->weather && view->camera.y + above_eye > EAVES_HEIGHT;
}

// `depth` is measured on the level.
static bool is_behind_walls(const frame_t *frame, range_t across, range_t depth)
{
    if (depth.lowest <= NEAR_PLANE) {
        return false;
    }
    float lens = frame->is_raycast ? 1 : SURVEY_FOCAL_LENGTH / frame->view.camera.focal_length;
    float margin = frame->is_raycast ? 1 : TILE_COLUMNS; // A survey has one ray for each tile.
    float left = across.lowest * lens / (across.lowest > 0 ? depth.highest : depth.lowest);
    float right = across.highest * lens / (across.highest < 0 ? depth.highest : depth.lowest);
    if (!frame->is_raycast && (left < column_centre(0) || right > column_centre(SCREEN_WIDTH))) {
        return false;
    }
    int first = tile_at(left - margin);
    int last = tile_at(right + margin);
    for (int tile = first; tile <= last; tile++) {
        if (frame->wall_distances[tile] >= depth.lowest) {
            return false;
        }
    }
    return true;
}

bool is_out_of_sight(const frame_t *frame, sight_t line, float radius)
{
    float focal = frame->view.camera.focal_length;
    range_t across = {(line.right - radius) * focal, (line.right + radius) * focal};
    range_t depth = {line.ahead - radius, line.ahead + radius};
    bool is_aside =
        depth.highest < 0 || is_outside(across, column_centre(-TILE_COLUMNS),
                                        column_centre(SCREEN_WIDTH + TILE_COLUMNS), depth);
    return (is_aside && frame->sin_pitch == 0) ||
           (!frame->view.weather && is_behind_walls(frame, across, depth));
}

static bool is_off_screen(const frame_t *frame, range_t across, range_t down, range_t depth)
{
    return depth.highest < NEAR_PLANE ||
           is_outside(across, column_centre(-1), column_centre(SCREEN_WIDTH), depth) ||
           is_outside(down, row_centre(frame, -1), row_centre(frame, BANDS * BAND_ROWS), depth);
}

bool pillar_is_out_of_sight(const frame_t *frame, sight_t foot, pillar_t pillar)
{
    const float offset[3] = {foot.right, foot.above + (pillar.bottom + pillar.top) / 2, foot.ahead};
    const float half_size[3] = {pillar.radius, (pillar.top - pillar.bottom) / 2, pillar.radius};
    float focal = frame->view.camera.focal_length;
    const float rows[3][3] = {{focal, 0, 0},
                              {0, -focal * frame->cos_pitch, focal * frame->sin_pitch},
                              {0, frame->sin_pitch, frame->cos_pitch}};
    return is_off_screen(frame, range_along(rows[0], offset, half_size),
                         range_along(rows[1], offset, half_size),
                         range_along(rows[2], offset, half_size)) ||
           is_out_of_sight(frame, foot, pillar.radius);
}

void cones_place(frame_t *frame)
{
    const room_t *room = frame->view.room;
    float widest = frame->air->cone.tip_radius + frame->air->cone.spread * frame->air->cone.length;
    frame->cone_count = 0;
    for (int index = 0; index < room->cone_count && frame->levelness > 0; index++) {
        const cone_t *tip = &room->cones[index];
        sight_t sight = sight_of(frame, (const float[3]){tip->x, tip->y, tip->z});
        if (!is_out_of_sight(frame, sight, widest)) {
            frame->cones[frame->cone_count++] = sight;
        }
    }
}

int cluster_detail_level(const frame_t *frame, const projection_t *projection,
                         const cluster_t *cluster)
{
    float offset[3];
    float squared_gap = 0;
    for (int axis = 0; axis < 3; axis++) {
        offset[axis] = cluster->centre[axis] - projection->eye[axis];
        float gap = fabsf(offset[axis]) - cluster->half_size[axis];
        squared_gap += gap > 0 ? gap * gap : 0;
    }
    range_t depth = range_along(projection->matrix[2], offset, cluster->half_size);
    range_t across = range_along(projection->matrix[0], offset, cluster->half_size);
    range_t down = range_along(projection->matrix[1], offset, cluster->half_size);
    if (is_off_screen(frame, across, down, depth) ||
        (!rises_above_walls(frame, offset[1] + cluster->half_size[1]) &&
         is_behind_walls(frame, across,
                         range_along(projection->forward, offset, cluster->half_size)))) {
        return CLUSTER_HIDDEN;
    }
    float distance = sqrtf(squared_gap) * DETAIL_FOCAL_LENGTH / frame->view.camera.focal_length;
    int level = 0;
    while (level + 1 < MESH_DETAIL_LEVELS && distance > DETAIL_DISTANCES[level + 1]) {
        level++;
    }
    return level;
}
