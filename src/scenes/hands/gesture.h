// One movement of the player's hand: the frames of assets/hands/NAME.anm and their anchors.
#ifndef SCENES_HANDS_GESTURE_H
#define SCENES_HANDS_GESTURE_H
#include "assets/store.h"

enum { GESTURE_MOST_FRAMES = 33, GESTURE_COLOURS = 256 };
// The lowest rows of every frame show plain sleeve, which is drawn out to the screen's edge.
enum { GESTURE_SLEEVE_ROWS = 56 };

typedef struct {
    int grip_x, grip_y;            // The anchor: what is held, or the fingertip that touches.
    int sleeve_top, sleeve_bottom; // The sleeve's middle in the first and last of its plain rows.
} gesture_frame_t;

typedef struct {
    int width, height, frame_count;
    int pixels_per_metre; // At the grip.
    gesture_frame_t frames[GESTURE_MOST_FRAMES];
    const uint8_t *pixels; // Frame after frame of palette indices; 0 is clear.
    uint32_t palette[GESTURE_COLOURS];
} gesture_t;

// Lasts until another place is entered. Never NULL: without valid files it draws nothing. Its
// pixels are unpacked during the glide.
const gesture_t *gesture_load(asset_store_t *assets, const char *name);
// Runs from the first frame to the last as `elapsed` goes from 0 to `duration`, and stays there.
int gesture_frame_at(const gesture_t *gesture, int elapsed, int duration);
#endif
