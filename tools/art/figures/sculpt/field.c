#include "field.h"
#include <immintrin.h>
#include <stdlib.h>

#define HALF_DIAGONAL 0.87f // Of a cell, in cells.
#define BOUNDS_REACH 3.0f   // Beyond this a part's capsule stands in for it.

static shape_function_t *const SHAPES[] = {
    [SHAPE_HEAD] = head_shape,   [SHAPE_EYEWEAR] = eyewear_shape, [SHAPE_HAT] = hat_shape,
    [SHAPE_TORSO] = torso_shape, [SHAPE_COLLAR] = collar_shape,   [SHAPE_ARM] = arm_shape,
    [SHAPE_HAND] = hand_shape,   [SHAPE_LEG] = leg_shape,         [SHAPE_SHOE] = shoe_shape,
    [SHAPE_SKIRT] = skirt_shape, [SHAPE_PROP] = prop_shape,       [SHAPE_SLEEVE] = sleeve_shape};

static float bounds_distance(const part_t *part, vec_t point)
{
    return cone(point, part->start, part->end, part->radius, part->radius);
}

static float part_distance(const model_t *model, const part_t *part, vec_t point)
{
    return SHAPES[part->shape](model, part, point, NULL);
}

field_t *field_create(const model_t *model)
{
    field_t shell = {model, .low = vec(FAR_AWAY, FAR_AWAY, FAR_AWAY)};
    shell.high = -shell.low;
    for (int i = 0; i < model->part_count; i++) {
        const part_t *part = &model->parts[i];
        float reach = part->radius + 2 * model->cell;
        for (int axis = 0; axis < 3; axis++) {
            float start = part->start[axis], end = part->end[axis];
            shell.low[axis] = fminf(shell.low[axis], fminf(start, end) - reach);
            shell.high[axis] = fmaxf(shell.high[axis], fmaxf(start, end) + reach);
        }
        shell.seen |= (uint32_t)(part->role != ROLE_GHOST) << i;
        shell.shading |= (uint32_t)(part->role != ROLE_SHADOWLESS) << i;
    }
    size_t cell_count = 1;
    for (int axis = 0; axis < 3; axis++) {
        shell.counts[axis] = (int)((shell.high[axis] - shell.low[axis]) / model->cell) + 2;
        cell_count *= shell.counts[axis];
    }
    field_t *field = calloc(1, sizeof shell + cell_count * sizeof(cell_t));
    if (field) {
        *field = shell;
    }
    return field;
}

void field_destroy(field_t *field)
{
    free(field);
}

__attribute__((noinline)) static cell_t survey(const field_t *field, vec_t centre)
{
    const model_t *model = field->model;
    float distances[MOST_PARTS], nearest = FAR_AWAY, nearest_solid = FAR_AWAY;
    for (int i = 0; i < model->part_count; i++) {
        const part_t *part = &model->parts[i];
        float bounds = bounds_distance(part, centre);
        distances[i] =
            bounds > BOUNDS_REACH ? bounds + 1 : fmaxf(bounds, part_distance(model, part, centre));
        nearest = fminf(nearest, distances[i]);
        if ((field->seen & field->shading) >> i & 1) {
            nearest_solid = fminf(nearest_solid, distances[i]);
        }
    }
    cell_t cell = {nearest, 0};
    float margin = fmaxf(nearest_solid, 0) + 1.5f * HALF_DIAGONAL * model->cell;
    for (int i = 0; i < model->part_count; i++) {
        cell.parts |= (uint32_t)(distances[i] < margin + model->parts[i].blend) << i;
    }
    return cell;
}

static inline cell_t cell_at(field_t *field, int x, int y, int z)
{
    cell_t *cell = &field->cells[(y * field->counts[2] + z) * field->counts[0] + x];
    if (!cell->parts) {
        *cell = survey(field, field->low + vec((float)x, (float)y, (float)z) * field->model->cell);
    }
    return *cell;
}

// In cells, kept within the grid.
static vec_t grid_place(const field_t *field, vec_t point)
{
    point = _mm_min_ps(_mm_max_ps(point, field->low), field->high - 0.01f);
    return (point - field->low) / field->model->cell;
}

static cell_t nearest_cell(field_t *field, vec_t point)
{
    ints_t place = __builtin_convertvector(grid_place(field, point) + 0.5f, ints_t);
    return cell_at(field, place[0], place[1], place[2]);
}

static float blended_distance(const model_t *model, vec_t point, uint32_t parts)
{
    float d = 4 * BOUNDS_REACH;
    for (; parts; parts &= parts - 1) {
        const part_t *part = &model->parts[__builtin_ctz(parts)];
        d = join(d, part_distance(model, part, point), part->blend + 1e-3f);
    }
    return d;
}

float field_distance(field_t *field, vec_t point, uint32_t parts)
{
    return blended_distance(field->model, point, nearest_cell(field, point).parts & parts);
}

float field_step(field_t *field, vec_t point, float near)
{
    cell_t cell = nearest_cell(field, point);
    float size = field->model->cell, clear = cell.distance - HALF_DIAGONAL * size;
    if (clear > near + 0.25f * size) {
        return clear;
    }
    return fminf(blended_distance(field->model, point, cell.parts & field->seen), near + size);
}

float field_rough_distance(field_t *field, vec_t point)
{
    vec_t place = grid_place(field, point);
    ints_t low = __builtin_convertvector(place, ints_t);
    vec_t t = place - __builtin_convertvector(low, vec_t), face;
    for (int corner = 0; corner < 4; corner++) {
        int y = low[1] + (corner & 1), z = low[2] + (corner >> 1);
        face[corner] = mix(cell_at(field, low[0], y, z).distance,
                           cell_at(field, low[0] + 1, y, z).distance, t[0]);
    }
    return mix(mix(face[0], face[1], t[1]), mix(face[2], face[3], t[1]), t[2]);
}

uint32_t field_parts_at(field_t *field, vec_t point)
{
    return nearest_cell(field, point).parts & field->seen;
}

hit_t field_hit(const field_t *field, vec_t point, uint32_t parts)
{
    const model_t *model = field->model;
    hit_t hit = {.part = model->parts, .point = point, .distance = 4 * BOUNDS_REACH};
    float least = FAR_AWAY;
    for (; parts; parts &= parts - 1) {
        const part_t *part = &model->parts[__builtin_ctz(parts)];
        surface_t surface = {.pixel = model->pixel};
        float d = SHAPES[part->shape](model, part, point, &surface);
        if (d < least) {
            least = d;
            hit.part = part;
            hit.surface = surface;
        }
        if (d < model->pixel + part->blend + 0.5f) {
            hit.nearby |= parts & -parts;
            hit.distance = join(hit.distance, d, part->blend + 1e-3f);
        }
    }
    for (int axis = 0; axis < 3; axis++) {
        vec_t beside = point;
        beside[axis] += model->pixel * 0.1f;
        hit.normal[axis] = blended_distance(model, beside, hit.nearby) - hit.distance;
    }
    hit.normal = unit(hit.normal);
    return hit;
}
