// Picks a set's textures and finds the pixels that its stains and balls may touch.
#include "render/set_placing.h"

#include "render/culling.h"
#include "render/dot_product.h"

// A direction of the set along a stain's own axes.
static void into_stain(const float direction[3], float scale, float sine, float cosine,
                       float own[3])
{
    own[0] = (direction[0] * cosine - direction[2] * sine) * scale;
    own[1] = direction[1] * scale;
    own[2] = (direction[0] * sine + direction[2] * cosine) * scale;
}

// Rows of the projection along the stain's axes give the screen position of its corners.
static rect_t find_area(const frame_t *frame, const placed_stain_t *placed)
{
    const stain_t *stain = placed->stain;
    float focal = frame->view.camera.focal_length;
    float margin = stain->radius + stain->softness / 2;
    float bounds[2][2] = {{FAR_OFF_SCREEN, -FAR_OFF_SCREEN}, {FAR_OFF_SCREEN, -FAR_OFF_SCREEN}};
    int behind = 0;
    for (int corner = 0; corner < 8; corner++) {
        const float own[3] = {(corner & 1 ? 1.0F : -1.0F) * (stain->half_width + margin),
                              corner & 2 ? stain->thickness : -STAIN_DEPTH,
                              (corner & 4 ? 1.0F : -1.0F) * (stain->half_depth + margin)};
        float screen[2] = {0, 0};
        float depth = 0;
        for (int axis = 0; axis < 3; axis++) {
            float offset = own[axis] - placed->from_eye[axis];
            screen[0] += offset * placed->per_column[axis];
            screen[1] += offset * placed->per_row[axis];
            depth += offset * placed->at_origin[axis];
        }
        behind += depth < NEAR_PLANE;
        for (int side = 0; side < 2 && depth >= NEAR_PLANE; side++) {
            float position = screen[side] * focal * focal / depth;
            bounds[side][0] = position < bounds[side][0] ? position : bounds[side][0];
            bounds[side][1] = position > bounds[side][1] ? position : bounds[side][1];
        }
    }
    if (behind > 0) {
        return behind == 8 ? (rect_t){0} : (rect_t){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    }
    return pixels_within(bounds[0][0] - column_centre(0), bounds[1][0] - row_centre(frame, 0),
                         bounds[0][1] - column_centre(0), bounds[1][1] - row_centre(frame, 0));
}

// The projection's rows are square to one another, so it is undone by scaling them.
static float undoing_scale(const projection_t *projection, int row)
{
    return 1 / dot(projection->matrix[row], projection->matrix[row]);
}

static void place_stain(frame_t *frame, const projection_t *projection, const stain_t *stain)
{
    float sine = fixed_to_float(fixed_sin(stain->yaw));
    float cosine = fixed_to_float(fixed_cos(stain->yaw));
    float from_eye[3];
    for (int axis = 0; axis < 3; axis++) {
        from_eye[axis] = projection->eye[axis] - stain->centre[axis];
    }
    placed_stain_t *placed = &frame->stains[frame->stain_count];
    float *planes[3] = {placed->per_column, placed->per_row, placed->at_origin};
    for (int row = 0; row < 3; row++) {
        into_stain(projection->matrix[row], undoing_scale(projection, row), sine, cosine,
                   planes[row]);
    }
    placed->stain = stain;
    into_stain(from_eye, 1, sine, cosine, placed->from_eye);
    placed->area = find_area(frame, placed);
    frame->stain_count += placed->area.width > 0 && placed->area.height > 0;
}

// The pixels round a ball whose centre is this far from the eye. Empty if it reaches the camera.
static rect_t find_ball_area(const frame_t *frame, const projection_t *projection,
                             const prop_t *ball, const float offset[3])
{
    float middle[3];
    float spread[3];
    for (int row = 0; row < 3; row++) {
        const float *direction = projection->matrix[row];
        const float reach[3] = {dot(direction, ball->axes[0]), dot(direction, ball->axes[1]),
                                dot(direction, ball->axes[2])};
        middle[row] = dot(direction, offset);
        spread[row] = sqrtf(dot(reach, reach));
    }
    float nearest = middle[2] - spread[2];
    float farthest = middle[2] + spread[2];
    if (!(nearest > NEAR_PLANE && spread[2] > 0)) {
        return (rect_t){0};
    }
    float bounds[2][2];
    for (int side = 0; side < 2; side++) {
        float low = middle[side] - spread[side];
        float high = middle[side] + spread[side];
        bounds[side][0] = low / (low < 0 ? nearest : farthest) - 1;
        bounds[side][1] = high / (high > 0 ? nearest : farthest) + 1;
    }
    return pixels_within(bounds[0][0] - column_centre(0), bounds[1][0] - row_centre(frame, 0),
                         bounds[0][1] - column_centre(0), bounds[1][1] - row_centre(frame, 0));
}

static void light_ball(const set_t *set, const prop_t *ball, const float offset[3],
                       placed_ball_t *placed)
{
    placed->lighting = prop_find_lighting(ball, set);
    placed->glow = ball->glow;
    float distance = sqrtf(dot(offset, offset));
    for (int lamp = 0; lamp < set->lamp_count; lamp++) {
        float *halfway = placed->halfway[lamp];
        for (int axis = 0; axis < 3; axis++) {
            halfway[axis] = placed->lighting.toward[lamp][axis] - offset[axis] / distance;
        }
        float length = sqrtf(dot(halfway, halfway) + 1e-9F);
        for (int axis = 0; axis < 3; axis++) {
            halfway[axis] /= length;
        }
    }
}

static void place_ball(frame_t *frame, const projection_t *projection, const prop_t *ball)
{
    placed_ball_t *placed = &frame->balls[frame->ball_count];
    float offset[3];
    for (int axis = 0; axis < 3; axis++) {
        offset[axis] = ball->position[axis] - projection->eye[axis];
    }
    placed->area = find_ball_area(frame, projection, ball, offset);
    if (placed->area.width <= 0 || placed->area.height <= 0) {
        return;
    }
    light_ball(frame->view.set->set, ball, offset, placed);
    // The normals' axes, over the volume, undo the ball's own.
    float volume = dot(placed->lighting.normal_axes[0], ball->axes[0]);
    float *planes[3] = {placed->per_column, placed->per_row, placed->at_origin};
    float least_square = FAR_OFF_SCREEN;
    for (int own = 0; own < 3; own++) {
        const float *undoing = placed->lighting.normal_axes[own];
        placed->eye[own] = -dot(undoing, offset) / volume;
        for (int row = 0; row < 3; row++) {
            planes[row][own] =
                dot(undoing, projection->matrix[row]) * undoing_scale(projection, row) / volume;
        }
        float square = dot(ball->axes[own], ball->axes[own]);
        least_square = square < least_square ? square : least_square;
    }
    placed->depth = dot(projection->matrix[2], offset);
    placed->pixels_per_radius =
        sqrtf(least_square) * frame->view.camera.focal_length / placed->depth;
    placed->texture = frame->set_textures[clamp_int(ball->swap_to, 0, MOST_SET_MATERIALS - 1)];
    frame->ball_count += volume > 0;
}

void set_place(frame_t *frame)
{
    const view_t *view = &frame->view;
    frame->stain_count = frame->ball_count = 0;
    if (!view->set) {
        return;
    }
    const material_set_t *materials = view->set->materials;
    const prop_list_t *props = view->set->props;
    for (int number = 0; number < MOST_SET_MATERIALS && materials->count > 0; number++) {
        int shown = min_int(props->shown[number], materials->count - 1);
        frame->set_textures[number] = frame_texture_of(frame, &materials->materials[shown]);
    }
    projection_t projection = project_piece(frame, &view->set->furniture);
    for (int index = 0; index < props->stain_count; index++) {
        place_stain(frame, &projection, &props->stains[index]);
    }
    for (int index = 0; index < props->ball_count; index++) {
        place_ball(frame, &projection, &props->balls[index]);
    }
}
