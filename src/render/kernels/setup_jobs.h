// Shares a frame's pieces, props and sprites among the set-up jobs, and sorts quads into bands.
#ifndef RENDER_KERNELS_SETUP_JOBS_H
#define RENDER_KERNELS_SETUP_JOBS_H
#include "render/kernels/placing.h"

#include <string.h>

// Where a job is in its range of surface numbers.
typedef struct {
    int next, limit;
    bool overflowed;
} numbering_t;

static void set_up_packets(frame_t *frame, const projection_t *projection, const packet_t *packets,
                           int count, numbering_t *numbering)
{
    enum { CACHE_LINE = 64 };
    for (int index = 0; index < count; index++) {
        if (numbering->next + PACKET_QUADS >= numbering->limit) {
            numbering->overflowed = true;
            return;
        }
        const char *later = (const char *)&packets[min_int(index + 2, count - 1)];
        UNROLLED (half, 2) {
            UNROLLED (line, (int)sizeof(packet_t) / CACHE_LINE / 2) {
                prefetch(later + (size_t)(line * 2 + half) * CACHE_LINE);
            }
        }
        numbering->next = set_up_packet(frame, projection, &packets[index], numbering->next);
    }
}

// Pieces are dealt to the jobs in turn, which evens out their work. A large one is shared by all,
// a cluster each in turn.
static void set_up_piece(frame_t *frame, const piece_t *piece, const texture_t *textures, int turn,
                         numbering_t *numbering)
{
    enum { MOST_UNSHARED_CLUSTERS = 32 };
    const mesh_t *mesh = piece->mesh;
    bool is_shared = mesh->cluster_count > MOST_UNSHARED_CLUSTERS;
    if ((turn != 0 && !is_shared) ||
        pillar_is_out_of_sight(frame, sight_of(frame, piece->position),
                               (pillar_t){mesh->reach, mesh->lowest, mesh->highest})) {
        return;
    }
    projection_t projection = project_piece(frame, piece);
    projection.textures = textures;
    for (int index = turn; index < mesh->cluster_count; index += is_shared ? SETUP_JOBS : 1) {
        const cluster_t *cluster = &mesh->clusters[index];
        int level = cluster_detail_level(frame, &projection, cluster);
        if (level != CLUSTER_HIDDEN) {
            uint32_t first = cluster->packets[level].first;
            int count = (int)(cluster->packets[level].end - first);
            set_up_packets(frame, &projection, &mesh->packets[first], count, numbering);
        }
    }
}

// Props are dealt to the jobs in turn too.
static void set_up_props(frame_t *frame, int job, numbering_t *numbering)
{
    const set_view_t *view = frame->view.set;
    projection_t projection = project_piece(frame, &view->furniture);
    projection.textures = frame->set_textures;
    projection.light_origin = view->ramp_origin;
    for (int index = job; index < view->props->prop_count; index += SETUP_JOBS) {
        const prop_t *prop = &view->props->props[index];
        prop_lighting_t lighting = prop_find_lighting(prop, view->set);
        for (int number = 0; number < prop->model->packet_count; number++) {
            packet_t packet;
            if (place_packet(prop, &lighting, projection.eye, &prop->model->packets[number].quads,
                             &packet)) {
                set_up_packets(frame, &projection, &packet, 1, numbering);
            }
        }
    }
}

static void sort_into_bands(frame_t *frame, job_output_t *output, int first, int end)
{
    memset(output->bin_counts, 0, sizeof output->bin_counts);
    for (int number = first; number < end; number++) {
        outline_t *outline = &frame->outlines[number];
        outline->flags |= frame->surfaces[number].texture.flags & TEXTURE_CUT_OUT;
        int last_band = (outline->bottom - 1) / BAND_ROWS;
        for (int band = outline->top / BAND_ROWS; band <= last_band; band++) {
            output->bins[band][output->bin_counts[band]++] = (uint16_t)number;
        }
    }
}

static void set_up_meshes(frame_t *frame, int job)
{
    enum { MESHES_AHEAD = 24 };
    const room_t *room = frame->view.room;
    int first = MOST_SHELL_QUADS + job * JOB_QUADS;
    numbering_t numbering = {first, first + JOB_QUADS, false};
    const set_view_t *set = frame->view.set;
    if (set) {
        set_up_props(frame, job, &numbering);
        set_up_piece(frame, &set->furniture, frame->set_textures, job, &numbering);
    }
    for (int index = frame->is_raycast ? 1 : 0; index < room->piece_count; index++) {
        prefetch(&room->pieces[min_int(index + MESHES_AHEAD, room->piece_count - 1)].mesh->reach);
        if (!set || !set->hides_piece[index]) {
            set_up_piece(frame, &room->pieces[index], frame->textures, (index + job) % SETUP_JOBS,
                         &numbering);
        }
    }
    if (job == SETUP_JOBS - 1) {
        frame->first_upright = frame->sin_pitch == 0 ? numbering.next : MOST_SURFACES;
        piece_t sprites = {.light_origin = (int32_t)(room->sprite_light - room->light)};
        projection_t projection = project_piece(frame, &sprites);
        int count = (frame->cut_out_count + PACKET_QUADS - 1) / PACKET_QUADS;
        set_up_packets(frame, &projection, frame->sprite_packets, count, &numbering);
    }
    job_output_t *output = &frame->jobs[job];
    sort_into_bands(frame, output, first, numbering.next);
    output->quad_count = numbering.next - first;
    output->overflowed = numbering.overflowed;
}
#endif
