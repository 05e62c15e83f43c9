// Validates and loads MSH1.
#include "assets/mesh.h"

#include <math.h>

#define LARGEST_COORDINATE 4096.0F

enum { MOST_MESH_MATERIALS = 256, TALLEST_CHART = 1023 };

typedef struct {
    uint32_t chart_width, chart_height, material_count, cluster_count, packet_count;
} mesh_header_t;

void packet_find_planes(packet_t *packet)
{
    for (int quad = 0; quad < PACKET_QUADS; quad++) {
        float origin[3];
        float first[3];
        float second[3];
        for (int axis = 0; axis < 3; axis++) {
            origin[axis] = packet->quads.corners[0][axis][quad];
            first[axis] = packet->quads.corners[1][axis][quad] - origin[axis];
            second[axis] = packet->quads.corners[2][axis][quad] - origin[axis];
        }
        float offset = 0;
        for (int axis = 0; axis < 3; axis++) {
            int next = (axis + 1) % 3;
            int last = (axis + 2) % 3;
            float normal = first[next] * second[last] - first[last] * second[next];
            packet->planes[axis][quad] = normal;
            offset -= normal * origin[axis];
        }
        packet->planes[3][quad] = offset;
    }
}

static bool find_materials(const asset_name_t *names, uint32_t count, const material_set_t *set,
                           int32_t *indices, problem_t *problem)
{
    for (uint32_t number = 0; number < count; number++) {
        indices[number] = material_set_find(set, &names[number], problem);
        if (indices[number] < 0) {
            return false;
        }
    }
    return true;
}

static bool check_cluster(const cluster_t *cluster, uint32_t packet_count, problem_t *problem)
{
    if (!floats_are_within(cluster->centre, 3, LARGEST_COORDINATE) ||
        !floats_are_within(cluster->half_size, 3, LARGEST_COORDINATE)) {
        return problem_set(problem, "a cluster's box is out of range");
    }
    for (int level = 0; level < MESH_DETAIL_LEVELS; level++) {
        if (cluster->packets[level].first > cluster->packets[level].end ||
            cluster->packets[level].end > packet_count) {
            return problem_set(problem, "a cluster names packets that are not in the file");
        }
    }
    return true;
}

// Lightmap positions and normals need no check: the shader confines whatever they give.
static bool check_coordinates(const quads_t *quads)
{
    bool within = floats_are_within((const float *)quads->corners,
                                    sizeof quads->corners / sizeof(float), LARGEST_COORDINATE);
    for (int corner = 0; corner < 3; corner++) {
        const corner_attributes_t *attributes = &quads->attributes[corner];
        within = within && floats_are_within(attributes->u, PACKET_QUADS, LARGEST_COORDINATE) &&
                 floats_are_within(attributes->v, PACKET_QUADS, LARGEST_COORDINATE);
    }
    return within;
}

static bool fill_packet(packet_t *packet, const quads_t *quads, const int32_t *material_indices,
                        uint32_t material_count, problem_t *problem)
{
    if (!check_coordinates(quads)) {
        return problem_set(problem, "a coordinate is out of range");
    }
    packet->quads = *quads;
    for (int quad = 0; quad < PACKET_QUADS; quad++) {
        if ((uint32_t)quads->materials[quad] >= material_count) {
            return problem_set(problem, "a quad names a material that is not in the file");
        }
        packet->quads.materials[quad] = material_indices[quads->materials[quad]];
    }
    packet_find_planes(packet);
    return true;
}

static bool check_header(const mesh_header_t *header, problem_t *problem)
{
    if (header->chart_width > LIGHTMAP_WIDTH || header->chart_height > TALLEST_CHART) {
        return problem_set(problem, "its light chart is larger than %d by %d", LIGHTMAP_WIDTH,
                           TALLEST_CHART);
    }
    if (header->material_count > MOST_MESH_MATERIALS) {
        return problem_set(problem, "has more than %d materials", MOST_MESH_MATERIALS);
    }
    return true;
}

static void find_extent(mesh_t *mesh)
{
    float square = 0;
    for (int index = 0; index < mesh->cluster_count; index++) {
        const cluster_t *cluster = &mesh->clusters[index];
        float east = fabsf(cluster->centre[0]) + cluster->half_size[0];
        float north = fabsf(cluster->centre[2]) + cluster->half_size[2];
        square = fmaxf(square, east * east + north * north);
        mesh->lowest = fminf(mesh->lowest, cluster->centre[1] - cluster->half_size[1]);
        mesh->highest = fmaxf(mesh->highest, cluster->centre[1] + cluster->half_size[1]);
    }
    mesh->reach = sqrtf(square);
}

mesh_t *mesh_parse(bytes_t contents, const material_set_t *materials, arena_t *arena,
                   problem_t *problem)
{
    reader_t reader;
    if (!reader_open(&reader, contents, "MSH1", problem)) {
        return NULL;
    }
    const mesh_header_t *header = reader_take(&reader, sizeof *header, 1);
    if (!header) {
        reader_close(&reader, problem);
        return NULL;
    }
    const asset_name_t *names = reader_take(&reader, sizeof *names, header->material_count);
    cluster_t *clusters = reader_copy(&reader, sizeof *clusters, header->cluster_count, arena);
    const quads_t *quads = reader_take(&reader, sizeof *quads, header->packet_count);
    int32_t indices[MOST_MESH_MATERIALS];
    if (!reader_close(&reader, problem) || !check_header(header, problem) ||
        !find_materials(names, header->material_count, materials, indices, problem)) {
        return NULL;
    }
    for (uint32_t index = 0; index < header->cluster_count; index++) {
        if (!check_cluster(&clusters[index], header->packet_count, problem)) {
            return NULL;
        }
    }
    packet_t *packets = ARENA_NEW(arena, packet_t, header->packet_count);
    for (uint32_t index = 0; index < header->packet_count; index++) {
        if (!fill_packet(&packets[index], &quads[index], indices, header->material_count,
                         problem)) {
            return NULL;
        }
    }
    mesh_t *mesh = ARENA_NEW(arena, mesh_t, 1);
    *mesh = (mesh_t){.chart_width = (int)header->chart_width,
                     .chart_height = (int)header->chart_height,
                     .clusters = clusters,
                     .cluster_count = (int)header->cluster_count,
                     .packets = packets,
                     .packet_count = (int)header->packet_count};
    find_extent(mesh);
    return mesh;
}

typedef struct {
    const material_set_t *materials;
    arena_t *keep;
} mesh_request_t;

static void *parse_requested(bytes_t contents, arena_t *scratch, const void *context,
                             problem_t *problem)
{
    (void)scratch;
    const mesh_request_t *request = context;
    return mesh_parse(contents, request->materials, request->keep, problem);
}

// The rooms' lightmaps were baked for the built-in chart.
static bool has_same_chart(void *loose, const void *built_in, problem_t *problem)
{
    const mesh_t *changed = loose;
    const mesh_t *original = built_in;
    if (changed->chart_width != original->chart_width ||
        changed->chart_height != original->chart_height) {
        return problem_set(problem, "its light chart must be %d by %d", original->chart_width,
                           original->chart_height);
    }
    return true;
}

const mesh_t *mesh_load(asset_store_t *store, const char *path, const material_set_t *materials,
                        arena_t *arena)
{
    static const asset_format_t FORMAT = {MESH_SIZE_LIMIT, parse_requested, has_same_chart};
    mesh_request_t request = {materials, arena};
    arena_t scratch = {NULL};
    const mesh_t *mesh = asset_load_into(store, path, &FORMAT, &request, &scratch);
    arena_release(&scratch);
    return mesh;
}
