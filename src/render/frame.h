// The buffers that the phases of a frame hand to one another. Private to the renderer.
//
// The screen is cut into bands of 8 rows, a band into tiles 4 pixels wide, and a tile into four
// blocks of 4 by 2, which is one vector. "Quarter" images have a cell for 4 by 4 pixels.
// Screen x is measured from the middle column and y down from the horizon. Depth is kept as
// `nearness`, 1/z, which is linear across the screen.
#ifndef RENDER_FRAME_H
#define RENDER_FRAME_H
#include "render/atmosphere.h"
#include "render/prop_light.h"
#include "render/renderer.h"

#include <math.h>

enum { BAND_ROWS = 8, BANDS = (SCREEN_HEIGHT + BAND_ROWS - 1) / BAND_ROWS };
enum { TILE_COLUMNS = 4, TILES = SCREEN_WIDTH / TILE_COLUMNS, TILE_BLOCKS = 4 };
enum { BLOCK_PIXELS = 8, TILE_PIXELS = TILE_BLOCKS * BLOCK_PIXELS };
enum { QUARTER_WIDTH = TILES, QUARTER_HEIGHT = BANDS * 2, CELL_PIXELS = 16 };
enum { WIDE_WIDTH = QUARTER_WIDTH / 4, WIDE_HEIGHT = QUARTER_HEIGHT / 4, HOT_MARGIN = 2 };
enum { LIT_WHITE = 128 };
enum { MOST_RUNS = 47 }; // Of ceiling, wall and floor in one column: eight doorways in a line.

enum { MOST_CUT_OUTS = MOST_SPRITES + MOST_ACTORS };

enum { RAIN_LAYERS = 4, MOST_STREAKS = 1600 }; // The last layer is the splashes.

enum { CAST_JOBS = 4, SETUP_JOBS = 8, MIRROR_JOBS = 10, FINISH_JOBS = 15 };
// Each set-up job owns a range of surface numbers, so thread timing cannot change the picture.
enum { JOB_QUADS = 7168, MOST_SURFACES = MOST_SHELL_QUADS + SETUP_JOBS * JOB_QUADS };

#define NEAR_PLANE 0.03F
#define SURVEY_FOCAL_LENGTH 200.0F // Of the lens for `wall_distances` when the camera is pitched.
#define FAR_OFF_SCREEN 1e9F
#define STAIN_DEPTH 0.006F // How far below its centre a surface still takes a stain.

// Takes a piece's own coordinates to the screen.
typedef struct {
    float eye[3];       // The camera in the piece's coordinates.
    float matrix[3][3]; // From an offset from the eye to x * z, y * z and z.
    float forward[3];   // The way the camera faces, leaving out any pitch.
    int32_t light_origin;
    const texture_t *textures; // By material.
} projection_t;

// What the rasteriser needs of a quad. Edge k crosses row y at slopes[k] * y + offsets[k].
typedef struct {
    float slopes[4], offsets[4];
    float nearness[3]; // Its plane: per column, per row, at the origin.
    float left, right; // Bounds; right and bottom are exclusive.
    int32_t top, bottom;
    int32_t flags; // TEXTURE_CUT_OUT, and bit k if edge k is a left edge.
} outline_t;

// The quantities that vary across a surface. All but nearness are multiplied by it.
enum {
    PLANE_U,
    PLANE_V,
    PLANE_LIGHT_U,
    PLANE_LIGHT_V,
    PLANE_SPHERE_U,
    PLANE_SPHERE_V,
    PLANE_NEARNESS,
    PLANE_COUNT
};

// What the shader needs of a quad.
typedef struct {
    float per_column[8], per_row[8], at_origin[8];
    // Its `mip` also holds the quad's size on screen, and its `flags` the piece's light origin.
    texture_t texture;
    int32_t padding[4];
} surface_t;

// A run of the shell from `top` down, for the four columns of a tile side by side.
typedef struct {
    float top[TILE_COLUMNS];
    float nearness[TILE_COLUMNS], nearness_per_row[TILE_COLUMNS];
    int32_t surface[TILE_COLUMNS];
} runs_t;

// A translucent sprite, placed on the screen.
typedef struct {
    rect_t area; // Clipped to the screen.
    float nearness;
    const int32_t *texels; // Of the mip level that suits its size.
    int width, height;
    int32_t first_u, first_v, texels_per_pixel; // 16.16.
    int light[3];                               // LIT_WHITE is white light.
} veil_t;

// A point as the camera sees it, in metres, leaving out any pitch.
typedef struct {
    float right, above, ahead;
} sight_t;

// A soft round shadow on the floor.
typedef struct {
    sight_t centre;
    float radius;
    rect_t area; // Clipped to the screen.
} shadow_t;

// A stain, placed on the screen. A pixel's offset from its centre, along each of its own axes, is
// `from_eye` plus the pixel's depth times the plane.
typedef struct {
    const stain_t *stain;
    float from_eye[3], per_column[3], per_row[3], at_origin[3];
    rect_t area; // Clipped to the screen.
} placed_stain_t;

// A ball, placed on the screen. In its own space it is a unit sphere, and a pixel's ray runs from
// `eye` along the planes, a metre of depth at a time.
typedef struct {
    float eye[3], per_column[3], per_row[3], at_origin[3];
    prop_lighting_t lighting;
    float halfway[SET_MOST_LAMPS][3]; // The normal that mirrors each lamp into the eye.
    float glow, depth, pixels_per_radius;
    texture_t texture;
    rect_t area; // Clipped to the screen.
} placed_ball_t;

// A raindrop on the screen, from its head.
typedef struct {
    float x, y, step_x, step_y;
    int length;
    float nearness, strength, lamplight;
} streak_t;

// What one set-up job produced.
typedef struct {
    uint16_t bins[BANDS][JOB_QUADS + 32]; // Padded so that the bins do not share cache sets.
    int32_t bin_counts[BANDS];
    int32_t quad_count;
    bool overflowed;
    uint8_t padding[43]; // Up to a cache line.
} job_output_t;

typedef struct {
    outline_t outlines[MOST_SURFACES];
    surface_t surfaces[MOST_SURFACES];
    job_output_t jobs[SETUP_JOBS];
    runs_t runs[MOST_RUNS + 1][TILES]; // Few are used, and this way round they lie together.
    float wall_distances[TILES];       // The farthest that any column of the tile sees.

    // Square roots of blue, green and red with LIT_WHITE for white, and the mirror flag on top.
    int32_t lit[QUARTER_HEIGHT][QUARTER_WIDTH][CELL_PIXELS];
    float mean[QUARTER_HEIGHT][QUARTER_WIDTH][4]; // Square roots.
    // A cell is treated as two layers: its nearest and farthest things, and the nearer's share.
    float nearest[QUARTER_HEIGHT][QUARTER_WIDTH + 8], farthest[QUARTER_HEIGHT][QUARTER_WIDTH + 8];
    float near_share[QUARTER_HEIGHT][QUARTER_WIDTH + 8];
    // Linear light: what is bright enough to bloom, its broad blurs, and the floor's reflection.
    float hot[QUARTER_HEIGHT + 2 * HOT_MARGIN][QUARTER_WIDTH + 8][4];
    float wide[WIDE_HEIGHT + 2][WIDE_WIDTH + 4][4];
    float reflection[QUARTER_HEIGHT + 1][QUARTER_WIDTH + 4][4];
    // Non-zero where a pair of cells shows any mirror; the first pair is at index 1.
    uint8_t has_mirror[QUARTER_HEIGHT + 1][QUARTER_WIDTH / 2 + 8];

    // Outdoors only. The reflection packed like `lit`, and the depth of what each cell reflects.
    int32_t sheen[QUARTER_HEIGHT][QUARTER_WIDTH];
    float source_nearness[QUARTER_HEIGHT][QUARTER_WIDTH];
    struct {
        int count;
        streak_t streaks[MOST_STREAKS];
        int bin_counts[FINISH_JOBS];
        uint16_t bins[FINISH_JOBS][MOST_STREAKS]; // The streaks that each job may have to draw.
    } rain[RAIN_LAYERS];

    // Written before the jobs start, or by the set-up job that has the sprites.
    packet_t sprite_packets[MOST_CUT_OUTS / PACKET_QUADS];
    texture_t textures[MOST_MATERIALS + MOST_CUT_OUTS]; // What each shows now.
    veil_t veils[MOST_SPRITES];                         // Farthest first.
    shadow_t shadows[MOST_ACTORS];
    sight_t cones[MOST_CONES]; // Their tips.
    texture_t set_textures[MOST_SET_MATERIALS];
    placed_stain_t stains[MOST_STAINS];
    placed_ball_t balls[MOST_BALLS];
    int first_upright; // Surfaces from this number on are sprites seen by a level camera.
    int cut_out_count, veil_count, shadow_count, cone_count, stain_count, ball_count;
    view_t view;
    bool is_steady;
    const atmosphere_t *air;
    float sin_yaw, cos_yaw, sin_pitch, cos_pitch;
    bool is_raycast;
    // Reflections and light cones assume a level camera, so they fade out as it pitches.
    float level_horizon, levelness;
    int32_t *pixels;
} frame_t;

// A short loop blinks, and so does a sign; a longer loop is something moving, such as a fish.
static inline texture_t frame_texture_of(const frame_t *frame, const material_t *material)
{
    enum { LONGEST_BLINKING_LOOP = 6 };
    bool is_held = frame->is_steady && (material->frame_count <= LONGEST_BLINKING_LOOP ||
                                        (material->flags & TEXTURE_LETTERING));
    return material_texture(material, frame->view.language, is_held ? 0 : frame->view.time_ms);
}

// The nearest surface at each pixel of one band, tile by tile. Each thread has one.
typedef struct {
    float nearness[TILES * TILE_PIXELS];
    int32_t surfaces[TILES * TILE_PIXELS];
    uint16_t quads[SETUP_JOBS * JOB_QUADS]; // Those that reach into it.
} band_t;

// The vector half of the renderer, compiled once for each kind of processor.
typedef struct {
    void (*set_up_shell)(frame_t *frame);
    void (*set_up_meshes)(frame_t *frame, int job);
    void (*draw_band)(frame_t *frame, band_t *band, int number);
    void (*blur_bloom)(frame_t *frame);
    void (*reflect)(frame_t *frame, int job);
    void (*finish)(frame_t *frame, int job);
} kernels_t;

#if defined(__x86_64__) || defined(_M_X64)
#define RENDER_HAS_SSE2
#endif

extern const kernels_t kernels_avx2;
extern const kernels_t kernels_sse2;
extern const kernels_t kernels_plain;

static inline sight_t sight_of(const frame_t *frame, const float point[3])
{
    const camera_t *camera = &frame->view.camera;
    float east = point[0] - camera->x;
    float north = point[2] - camera->z;
    return (sight_t){east * frame->cos_yaw - north * frame->sin_yaw, point[1] - camera->y,
                     east * frame->sin_yaw + north * frame->cos_yaw};
}

static inline int first_pixel_at(float position, int count)
{
    return position <= 0 ? 0 : position < (float)count ? (int)ceilf(position) : count;
}

// The pixels of the screen whose numbers lie within these bounds.
static inline rect_t pixels_within(float left, float top, float right, float bottom)
{
    int x = first_pixel_at(left, SCREEN_WIDTH);
    int y = first_pixel_at(top, SCREEN_HEIGHT);
    return (rect_t){x, y, first_pixel_at(right, SCREEN_WIDTH) - x,
                    first_pixel_at(bottom, SCREEN_HEIGHT) - y};
}

static inline float column_centre(int column)
{
    return (float)column + 0.5F - (float)SCREEN_WIDTH / 2;
}

static inline float row_centre(const frame_t *frame, int row)
{
    return (float)row + 0.5F - frame->view.camera.horizon;
}
#endif
