// The tone curve's coefficients.
#include "render/tone.h"

enum { DIMMEST_PERCENT = 50, BRIGHTEST_PERCENT = 200 };

// Least-squares fits, within 1.6%, of t = (c(2.3c + 0.22) / (c(2.25c + 0.85) + 0.33))^(1/2.2) for
// c = 1.15 times the light. Black is lifted toward violet: by 12, 5 and 6 of 255, times (1 - t)^3.
static const tone_curve_t AS_LIT = {{
    {-7833, -7763, -7773, 0},
    {20972, 20639, 20686, 0},
    {-19041, -18479, -18559, 0},
    {5383, 4948, 5010, 0},
    {1208, 1364, 1342, 0},
    {37, 17, 20, (TONE_LEVELS - 1) * TONE_LEVEL_STEP},
}};

// The same fit of t(1 - t).
static const int MIDDLE_TONES[TONE_DEGREE] = {1300, -6838, 11581, -8138, 2102};

tone_curve_t tone_curve(int brightness_percent)
{
    int change = clamp_int(brightness_percent, DIMMEST_PERCENT, BRIGHTEST_PERCENT) - 100;
    tone_curve_t curve = AS_LIT;
    for (int power = 0; power < TONE_DEGREE; power++) {
        for (int channel = 0; channel < 3; channel++) {
            int16_t *term = &curve.terms[power][channel];
            *term = (int16_t)(*term + MIDDLE_TONES[power] * change / 125);
        }
    }
    return curve;
}

int tone_dither(int x, int y)
{
    static const int BAYER[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    // Four fifths of a level, centred on a half: a full level would speckle flat colours.
    return 2 + (BAYER[y][x] * 4 + 2) / 5;
}
