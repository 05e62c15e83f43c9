// The gun games' choreography, read from assets/guns/ID.txt: named poses, and motions that move
// named tracks through them. docs/games/guns.md has the format.
#ifndef SCENES_GUNS_MOTIONS_H
#define SCENES_GUNS_MOTIONS_H
#include "assets/store.h"
#include "audio/mixer.h"

enum { POSE_X, POSE_Y, POSE_Z, POSE_YAW, POSE_PITCH, POSE_ROLL, POSE_VALUES };

// Millimetres and degrees. A plain number is a pose with only its first value.
typedef struct {
    float values[POSE_VALUES];
} motion_pose_t;

typedef struct motions motions_t;
typedef struct motion motion_t;

// A moment of a motion.
typedef struct {
    const motions_t *all;
    const motion_t *motion;
    int ms;
} moment_t;

extern const asset_format_t motions_format;

// Kept by the store, with its sounds loaded. Whatever is lacking, the file included, is zero and
// takes no time.
const motions_t *motions_load(asset_store_t *assets, mixer_t *mixer, const char *path);
motion_pose_t motions_pose(const motions_t *motions, const char *name);
moment_t motions_at(const motions_t *motions, const char *name, int ms);

// Ticks may depend on these three. The beat is when a motion's effect is shown.
bool moment_is_over(moment_t moment);
int moment_since_beat_ms(moment_t moment);
void moment_play_sounds(moment_t moment, mixer_t *mixer); // Those of the tick that ends here.

// For drawing. A track that the motion does not move stays as in the motion `idle`.
motion_pose_t moment_pose(moment_t moment, const char *track);
float moment_value(moment_t moment, const char *track);
float moment_share(moment_t moment, const char *track); // Of a track given in per cent.
#endif
