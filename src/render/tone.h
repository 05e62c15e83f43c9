// Exposure, a filmic curve and gamma as one polynomial, and the dither that gives the picture its
// 48 levels a channel.
#ifndef RENDER_TONE_H
#define RENDER_TONE_H
#include "base/common.h"

enum { TONE_DEGREE = 5, TONE_LEVELS = 48, TONE_LEVEL_STEP = 16 };
enum { TONE_TO_BYTE = 22228 }; // In 65536ths: takes the top level to 255.

// Takes the square root of light, in 32768ths of twice white, to sixteenths of a level.
typedef struct {
    int16_t terms[TONE_DEGREE + 1][4]; // Highest power first; blue, green, red, alpha.
} tone_curve_t;

// Brightness moves the middle tones and leaves black and white where they are.
tone_curve_t tone_curve(int brightness_percent);
// What to add, at this place in a 4 by 4 cell, before rounding down to a level.
int tone_dither(int x, int y);
#endif
