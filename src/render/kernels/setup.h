// Projects quads eight at a time into outlines and surfaces.
// Edges are homogeneous lines, so a quad that passes behind the camera needs no clipping.
#ifndef RENDER_KERNELS_SETUP_H
#define RENDER_KERNELS_SETUP_H
#include "render/culling.h"
#include "render/kernels/sampling.h"

// Every edge moves out by this many pixels. Neighbours then overlap slightly, which closes the
// pinholes that rounding and T-junctions would leave between them.
#define EDGE_OVERLAP 0.04F

// Eight points. Projected, each is at pixel (x / z, y / z).
typedef struct {
    floats_t x, y, z;
} points_t;

typedef struct {
    floats_t left, right, top, bottom;
} bounds_t;

INLINE points_t points_minus(points_t a, points_t b)
{
    return (points_t){f_sub(a.x, b.x), f_sub(a.y, b.y), f_sub(a.z, b.z)};
}

INLINE points_t points_scaled(points_t a, floats_t factor)
{
    return (points_t){f_mul(a.x, factor), f_mul(a.y, factor), f_mul(a.z, factor)};
}

INLINE floats_t points_dot(points_t a, points_t b)
{
    return f_mad(a.x, b.x, f_mad(a.y, b.y, f_mul(a.z, b.z)));
}

INLINE points_t points_cross(points_t a, points_t b)
{
    return (points_t){f_sub(f_mul(a.y, b.z), f_mul(a.z, b.y)),
                      f_sub(f_mul(a.z, b.x), f_mul(a.x, b.z)),
                      f_sub(f_mul(a.x, b.y), f_mul(a.y, b.x))};
}

INLINE points_t points_set(const float point[3])
{
    return (points_t){f_set(point[0]), f_set(point[1]), f_set(point[2])};
}

INLINE points_t corner_from_eye(const projection_t *projection, const quads_t *quads, int corner)
{
    points_t position = {f_load(quads->corners[corner][0]), f_load(quads->corners[corner][1]),
                         f_load(quads->corners[corner][2])};
    return points_minus(position, points_set(projection->eye));
}

INLINE points_t project_corner(const projection_t *projection, const quads_t *quads, int corner)
{
    points_t offset = corner_from_eye(projection, quads, corner);
    // The camera never rolls, so height has no part in x.
    floats_t x = f_add(f_scale(offset.x, projection->matrix[0][0]),
                       f_scale(offset.z, projection->matrix[0][2]));
    return (points_t){x, points_dot(offset, points_set(projection->matrix[1])),
                      points_dot(offset, points_set(projection->matrix[2]))};
}

// A corner's value of every plane but nearness. The sphere map is looked up by the normal's parts
// across and up the line of sight.
INLINE void corner_values(const projection_t *projection, const quads_t *quads, int corner,
                          floats_t values[PLANE_NEARNESS])
{
    const corner_attributes_t *attributes = &quads->attributes[corner];
    const float middle = (float)SPHERE_MAP_SIDE / 2;
    ints_t light = i_load(attributes->light);
    ints_t packed = i_load(attributes->normal);
    points_t normal = {f_plus(f_from_byte(packed, 0), -middle),
                       f_plus(f_from_byte(packed, 1), -middle),
                       f_plus(f_from_byte(packed, 2), -middle)};
    points_t sight = corner_from_eye(projection, quads, corner);
    floats_t level_square = f_plus(f_mad(sight.x, sight.x, f_square(sight.z)), 1e-6F);
    floats_t per_level = f_inverse(f_sqrt(level_square));
    floats_t per_length = f_div(per_level, f_sqrt(f_mad(sight.y, sight.y, level_square)));
    floats_t across = f_sub(f_mul(normal.x, sight.z), f_mul(normal.z, sight.x));
    floats_t along = f_mad(normal.x, sight.x, f_mul(normal.z, sight.z));
    floats_t down = f_sub(f_mul(along, sight.y), f_mul(normal.y, level_square));
    values[PLANE_U] = f_load(attributes->u);
    values[PLANE_V] = f_load(attributes->v);
    values[PLANE_LIGHT_U] = f_from(i_mask(light, UINT16_MAX));
    values[PLANE_LIGHT_V] = f_from(i_shr(light, 16));
    values[PLANE_SPHERE_U] = f_plus(f_mul(across, per_level), middle);
    values[PLANE_SPHERE_V] = f_plus(f_mul(down, per_length), middle);
}

// Each quad's texture words, with its size on screen and its light origin folded in. Afterwards
// the low half of words[k] is quad k's and the high half is quad k + 4's.
INLINE void gather_textures(const projection_t *projection, const quads_t *quads,
                            floats_t texture_area, floats_t words[4])
{
    // Texels per pixel, squared, is texels * area * z^3; a float's bits serve as its logarithm.
    ints_t scale = i_add(i_bits(f_abs(texture_area)), i_set(MIP_BIAS - FLOAT_ONE_BITS));
    words[0] = words[1] = f_set(0);
    words[2] = f_bits(i_mask(scale, ~TEXTURE_LAST_LEVEL_MASK));
    words[3] = f_bits(i_set(projection->light_origin));
    f_transpose4(words);
    UNROLLED (quad, 4) {
        floats_t textures = f_load_halves(&projection->textures[quads->materials[quad]],
                                          &projection->textures[quads->materials[quad + 4]]);
        words[quad] = f_bits(i_add(i_bits(words[quad]), i_bits(textures)));
    }
}

// Writes the surfaces of the live quads one after another; returns the plane of nearness.
INLINE points_t set_up_surfaces(const projection_t *projection, const quads_t *quads,
                                const points_t corners[3], int live, surface_t *surface)
{
    points_t first_side = points_minus(corners[1], corners[0]);
    points_t second_side = points_minus(corners[2], corners[0]);
    points_t normal = points_cross(first_side, second_side);
    floats_t per_volume = f_inverse(points_dot(normal, corners[0]));
    // Screen planes of nearness and of the second and third corners' weights.
    points_t nearness = points_scaled(normal, per_volume);
    points_t second = points_scaled(points_cross(second_side, corners[0]), per_volume);
    points_t third = points_scaled(points_cross(corners[0], first_side), per_volume);

    floats_t values[3][PLANE_NEARNESS];
    UNROLLED (corner, 3) {
        corner_values(projection, quads, corner, values[corner]);
    }
    floats_t per_column[8];
    floats_t per_row[8];
    floats_t at_origin[8];
    points_t steps[PLANE_NEARNESS];
    UNROLLED (plane, PLANE_NEARNESS) {
        floats_t first = values[0][plane];
        steps[plane] =
            (points_t){first, f_sub(values[1][plane], first), f_sub(values[2][plane], first)};
        per_column[plane] = points_dot(steps[plane], (points_t){nearness.x, second.x, third.x});
        per_row[plane] = points_dot(steps[plane], (points_t){nearness.y, second.y, third.y});
        at_origin[plane] = points_dot(steps[plane], (points_t){nearness.z, second.z, third.z});
    }
    per_column[PLANE_NEARNESS] = per_column[PLANE_COUNT] = nearness.x;
    per_row[PLANE_NEARNESS] = per_row[PLANE_COUNT] = nearness.y;
    at_origin[PLANE_NEARNESS] = at_origin[PLANE_COUNT] = nearness.z;
    f_transpose8(per_column);
    f_transpose8(per_row);
    f_transpose8(at_origin);

    floats_t words[4];
    floats_t area = points_cross(steps[PLANE_U], steps[PLANE_V]).x;
    gather_textures(projection, quads, f_mul(area, per_volume), words);
    // A dead quad is written too, and overwritten by the next: cheaper than a branch.
    UNROLLED (quad, PACKET_QUADS) {
        f_store(surface->per_column, per_column[quad]);
        f_store(surface->per_row, per_row[quad]);
        f_store(surface->at_origin, at_origin[quad]);
        floats_t own = quad < 4 ? words[quad & 3] : f_high_halves(words[quad & 3], words[quad & 3]);
        i_store((int32_t *)&surface->texture, i_bits(own));
        surface += live >> quad & 1;
    }
    return nearness;
}

// The raycaster finds the shell's pixels, so the shell needs surfaces only.
static void set_up_shell(frame_t *frame)
{
    const piece_t *shell = &frame->view.room->pieces[0];
    projection_t projection = project_piece(frame, shell);
    for (int index = 0; index < shell->mesh->packet_count; index++) {
        const quads_t *quads = &shell->mesh->packets[index].quads;
        points_t corners[3];
        UNROLLED (corner, 3) {
            corners[corner] = project_corner(&projection, quads, corner);
        }
        set_up_surfaces(&projection, quads, corners, ALL_LANES,
                        &frame->surfaces[(size_t)index * PACKET_QUADS]);
    }
}

INLINE void bounds_include(bounds_t *bounds, ints_t valid, floats_t x, floats_t y)
{
    bounds->left = f_pick(valid, f_min(bounds->left, x), bounds->left);
    bounds->right = f_pick(valid, f_max(bounds->right, x), bounds->right);
    bounds->top = f_pick(valid, f_min(bounds->top, y), bounds->top);
    bounds->bottom = f_pick(valid, f_max(bounds->bottom, y), bounds->bottom);
}

// The screen bounds of what lies beyond the near plane.
INLINE bounds_t find_bounds(const points_t corners[4], int live)
{
    bounds_t bounds = {f_set(FAR_OFF_SCREEN), f_set(-FAR_OFF_SCREEN), f_set(FAR_OFF_SCREEN),
                       f_set(-FAR_OFF_SCREEN)};
    ints_t is_ahead[4];
    int all_ahead = ALL_LANES;
    UNROLLED (corner, 4) {
        floats_t nearness = f_inverse(corners[corner].z);
        is_ahead[corner] = f_less(f_set(NEAR_PLANE), corners[corner].z);
        all_ahead &= i_signs(is_ahead[corner]);
        bounds_include(&bounds, is_ahead[corner], f_mul(corners[corner].x, nearness),
                       f_mul(corners[corner].y, nearness));
    }
    if (live & ~all_ahead) {
        UNROLLED (corner, 4) {
            points_t from = corners[corner];
            points_t to = corners[(corner + 1) & 3];
            floats_t t = f_div(f_sub(f_set(NEAR_PLANE), from.z), f_sub(to.z, from.z));
            bounds_include(&bounds, i_xor(is_ahead[corner], is_ahead[(corner + 1) & 3]),
                           f_scale(f_lerp(from.x, to.x, t), 1 / NEAR_PLANE),
                           f_scale(f_lerp(from.y, to.y, t), 1 / NEAR_PLANE));
        }
    }
    return bounds;
}

// The first pixel whose centre is at or past a position.
INLINE ints_t first_pixel_from(floats_t position, float shift, int pixel_count)
{
    return i_ceiling(f_clamp(f_plus(position, shift), 0, (float)pixel_count));
}

// Fills slopes and offsets, and returns a bit for each left edge.
INLINE ints_t set_up_edges(const points_t corners[4], floats_t slopes[4], floats_t offsets[4])
{
    ints_t left_edges = i_set(0);
    UNROLLED (edge, 4) {
        points_t line = points_cross(corners[edge], corners[(edge + 1) & 3]);
        ints_t is_level = i_equal(i_bits(f_abs(line.x)), i_set(0));
        ints_t is_absent = i_and(is_level, i_equal(i_bits(f_abs(line.y)), i_set(0)));
        // A level edge becomes one that is all but level; a triangle's fourth is far to the left.
        floats_t across = f_pick(is_level, f_scale(line.y, 1e-12F), line.x);
        floats_t scale = f_div(f_set(-1), f_pick(is_absent, f_set(1), across));
        floats_t overlap = f_scale(f_add(f_abs(line.x), f_abs(line.y)), EDGE_OVERLAP);
        floats_t offset = f_plus(f_mul(f_add(line.z, overlap), scale), -column_centre(0));
        slopes[edge] = f_mul(line.y, scale);
        offsets[edge] = f_pick(is_absent, f_set(-FAR_OFF_SCREEN), offset);
        left_edges = i_or(left_edges, i_shl(i_shr(i_bits(scale), 31), edge));
    }
    return left_edges;
}

// Culls and sets up eight quads; returns the next free surface number.
static int set_up_packet(frame_t *frame, const projection_t *projection, const packet_t *packet,
                         int number)
{
    points_t normal = {f_load(packet->planes[0]), f_load(packet->planes[1]),
                       f_load(packet->planes[2])};
    floats_t facing =
        f_add(points_dot(normal, points_set(projection->eye)), f_load(packet->planes[3]));
    int live = i_signs(f_less(f_set(1e-10F), facing));
    if (!live) {
        return number;
    }
    points_t corners[4];
    UNROLLED (corner, 4) {
        corners[corner] = project_corner(projection, &packet->quads, corner);
    }
    bounds_t bounds = find_bounds(corners, live);
    float to_column = -column_centre(0);
    float to_row = -row_centre(frame, 0);
    ints_t left = first_pixel_from(bounds.left, to_column - EDGE_OVERLAP, SCREEN_WIDTH);
    ints_t right = first_pixel_from(bounds.right, to_column + EDGE_OVERLAP, SCREEN_WIDTH);
    ints_t top = first_pixel_from(bounds.top, to_row - EDGE_OVERLAP, BANDS * BAND_ROWS);
    ints_t bottom = first_pixel_from(bounds.bottom, to_row + EDGE_OVERLAP, BANDS * BAND_ROWS);
    live &= i_signs(i_and(i_greater(right, left), i_greater(bottom, top)));
    if (!live) {
        return number;
    }

    points_t nearness =
        set_up_surfaces(projection, &packet->quads, corners, live, &frame->surfaces[number]);
    floats_t edges[8];
    ints_t left_edges = set_up_edges(corners, edges, edges + 4);
    floats_t rest[8] = {nearness.x,    nearness.y,  nearness.z,     f_from(left),
                        f_from(right), f_bits(top), f_bits(bottom), f_bits(left_edges)};
    f_transpose8(edges);
    f_transpose8(rest);
    UNROLLED (quad, PACKET_QUADS) {
        float *outline = (float *)&frame->outlines[number];
        f_store(outline, edges[quad]);
        f_store(outline + LANES, rest[quad]);
        number += live >> quad & 1;
    }
    return number;
}
#endif
