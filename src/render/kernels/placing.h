// Moves a prop's quads into the set and lights their corners, eight quads at a time.
#ifndef RENDER_KERNELS_PLACING_H
#define RENDER_KERNELS_PLACING_H
#include "render/kernels/setup.h"
#include "render/prop_light.h"

INLINE points_t along_axes(points_t own, const float axes[3][3])
{
    floats_t sums[3];
    UNROLLED (axis, 3) {
        sums[axis] = points_dot(
            own, (points_t){f_set(axes[0][axis]), f_set(axes[1][axis]), f_set(axes[2][axis])});
    }
    return (points_t){sums[0], sums[1], sums[2]};
}

INLINE ints_t ramp_position(floats_t light)
{
    enum { TEXEL = 1 << LIGHT_FRACTION_BITS };
    floats_t root = f_sqrt(f_clamp(light, 0, RAMP_BRIGHTEST * RAMP_BRIGHTEST));
    return i_from(f_plus(f_scale(root, RAMP_STEPS * TEXEL), RAMP_MARGIN * TEXEL));
}

INLINE floats_t lamplight_on(points_t normal, const prop_lighting_t *lighting)
{
    floats_t light = f_set(0);
    for (int lamp = 0; lamp < lighting->lamp_count; lamp++) {
        floats_t facing = points_dot(normal, points_set(lighting->toward[lamp]));
        // The wrapped light fades just past the edge of the shadow, where the baker cuts it off.
        floats_t share = f_max(f_plus(f_scale(facing, 1 - WRAPPED_LIGHT), WRAPPED_LIGHT), f_set(0));
        light = f_add(light, f_scale(share, lighting->strength[lamp]));
    }
    return light;
}

// In place of a chart position, a prop's corner holds its glow and how much light it scatters.
INLINE void light_corner(const prop_t *prop, const prop_lighting_t *lighting,
                         const corner_attributes_t *own, corner_attributes_t *placed)
{
    const float middle = (float)SPHERE_MAP_SIDE / 2;
    const float per_step = 1.0F / (64 << LIGHT_FRACTION_BITS);
    ints_t packed = i_load(own->normal);
    points_t normal = along_axes((points_t){f_plus(f_from_byte(packed, 0), -middle),
                                            f_plus(f_from_byte(packed, 1), -middle),
                                            f_plus(f_from_byte(packed, 2), -middle)},
                                 lighting->normal_axes);
    normal = points_scaled(normal, f_inverse(f_sqrt(f_plus(points_dot(normal, normal), 1e-30F))));
    const floats_t parts[3] = {normal.x, normal.y, normal.z};
    packed = i_set(0);
    UNROLLED (axis, 3) {
        ints_t part = i_from(f_plus(f_scale(parts[axis], middle - 1), middle + 0.5F));
        packed = i_or(packed, i_shl(part, 8 * axis));
    }

    ints_t traits = i_load(own->light);
    floats_t glow = f_scale(f_from(i_mask(traits, UINT16_MAX)), per_step * prop->light);
    floats_t scatter = f_scale(f_from(i_shr(traits, 16)), per_step);
    floats_t ambient = f_scale(f_plus(f_scale(normal.y, AMBIENT_SLOPE), 1), lighting->ambient);
    ints_t column = ramp_position(f_mul(lamplight_on(normal, lighting), scatter));
    ints_t row = ramp_position(f_mad(ambient, scatter, f_plus(glow, prop->glow)));
    f_store(placed->u, f_load(own->u));
    f_store(placed->v, f_load(own->v));
    i_store(placed->light, i_or(column, i_shl(row, 16)));
    i_store(placed->normal, packed);
}

// False, with the packet unfinished, if every quad faces away from the eye.
STAGE bool place_packet(const prop_t *prop, const prop_lighting_t *lighting, const float eye[3],
                        const quads_t *quads, packet_t *packet)
{
    points_t corners[4];
    UNROLLED (corner, 4) {
        const float(*own)[PACKET_QUADS] = quads->corners[corner];
        points_t offset =
            along_axes((points_t){f_load(own[0]), f_load(own[1]), f_load(own[2])}, prop->axes);
        corners[corner] =
            (points_t){f_plus(offset.x, prop->position[0]), f_plus(offset.y, prop->position[1]),
                       f_plus(offset.z, prop->position[2])};
        f_store(packet->quads.corners[corner][0], corners[corner].x);
        f_store(packet->quads.corners[corner][1], corners[corner].y);
        f_store(packet->quads.corners[corner][2], corners[corner].z);
    }
    points_t normal =
        points_cross(points_minus(corners[1], corners[0]), points_minus(corners[2], corners[0]));
    if (!i_signs(f_less(f_set(0), points_dot(normal, points_minus(points_set(eye), corners[0]))))) {
        return false;
    }
    f_store(packet->planes[0], normal.x);
    f_store(packet->planes[1], normal.y);
    f_store(packet->planes[2], normal.z);
    f_store(packet->planes[3], f_scale(points_dot(normal, corners[0]), -1));
    UNROLLED (corner, 3) {
        light_corner(prop, lighting, &quads->attributes[corner], &packet->quads.attributes[corner]);
    }
    ints_t materials = i_load(quads->materials);
    i_store(packet->quads.materials,
            i_pick(i_equal(materials, i_set(prop->swap_from)),
                   i_set(clamp_int(prop->swap_to, 0, MOST_SET_MATERIALS - 1)), materials));
    return true;
}
#endif
