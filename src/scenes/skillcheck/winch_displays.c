// Paints the zones on the Hook's dial, and the two lines of its display.
#include "scenes/cabinet/dots.h"
#include "scenes/skillcheck/winch.h"

#include <math.h>
#include <stdlib.h>

enum { GOOD_INK = 0x108040, GREAT_INK = 0xffe040, TRAIL_INK = 0xff4020, FLASH_MS = 260 };
enum { TRACK_INNER = 84, TRACK_OUTER = 111, GREAT_OVERHANG = 5, TRAIL_STEPS = 3, TRAIL_MS = 14 };
enum { LEGEND_TOP = 152 };
enum { TRAIL_OPACITY = 46, FLASH_OPACITY = 70 };
enum { READOUT_DARK = 0x061410, READOUT_INK = 0x50f0c0, DOT = 2, LINE_TOP = 3, LINE_PITCH = 18 };
enum { MISS_TEXT = 0xff6048 };

static const uint32_t GRADE_INKS[] = {MISS_TEXT, READOUT_INK, GREAT_INK};

// Part of a ring, less than half of it, between two times on the dial.
typedef struct {
    float from_ms, to_ms;
    int inner, outer;
    uint32_t ink;
    int opacity;
} arc_t;

typedef struct {
    float x, y;
} direction_t;

static direction_t direction_at(float time_ms)
{
    angle_t angle = (angle_t)(int)(time_ms * ANGLE_TURN / SKILLCHECK_TURN_MS);
    return (direction_t){fixed_to_float(fixed_sin(angle)), -fixed_to_float(fixed_cos(angle))};
}

static float least(float a, float b)
{
    return a < b ? a : b;
}

static void paint_arc(canvas_t *dial, arc_t arc)
{
    direction_t from = direction_at(arc.from_ms);
    direction_t to = direction_at(arc.to_ms);
    float middle = (float)dial->width / 2;
    int centre_x = (int)(middle + (from.x + to.x) * (float)(arc.inner + arc.outer) / 4);
    int centre_y = (int)(middle + (from.y + to.y) * (float)(arc.inner + arc.outer) / 4);
    int reach = (int)(hypotf(to.x - from.x, to.y - from.y) * (float)arc.outer / 2) +
                (arc.outer - arc.inner) / 2 + 2;
    for (int row = max_int(centre_y - reach, 0); row < min_int(centre_y + reach, dial->height);
         row++) {
        for (int column = max_int(centre_x - reach, 0);
             column < min_int(centre_x + reach, dial->width); column++) {
            float x = (float)column + 0.5F - middle;
            float y = (float)row + 0.5F - middle;
            float radius = sqrtf(x * x + y * y);
            float inside = least(least(from.x * y - from.y * x, to.y * x - to.x * y),
                                 least(radius - (float)arc.inner, (float)arc.outer - radius));
            int alpha = clamp_int((int)((inside + 0.5F) * (float)arc.opacity), 0, arc.opacity);
            uint32_t *pixel = &dial->pixels[row * dial->width + column];
            *pixel = blend_pixel(*pixel, arc.ink, (uint32_t)alpha);
        }
    }
}

static void paint_zones(const winch_t *winch, canvas_t *dial, int check)
{
    float target = (float)winch->target_ms;
    float good = (float)skillcheck_good_ms(check);
    paint_arc(dial, (arc_t){target - good, target + good, TRACK_INNER, TRACK_OUTER, GOOD_INK,
                            OPAQUE_ALPHA});
    paint_arc(dial, (arc_t){target - SKILLCHECK_GREAT_MS, target + SKILLCHECK_GREAT_MS,
                            TRACK_INNER - GREAT_OVERHANG, TRACK_OUTER + GREAT_OVERHANG, GREAT_INK,
                            OPAQUE_ALPHA});
}

void winch_paint_dial(const winch_t *winch)
{
    const table_t *table = &winch->table;
    const skillcheck_run_t *run = &winch->run;
    canvas_t dial = closeup_screen(table->closeup, winch->art.dial);
    canvas_blit(&dial, animation_frame(winch->art.face, 0), 0, 0);
    image_t legend = animation_frame(winch->art.legend, (int)table->language);
    canvas_blit(&dial, legend, (dial.width - legend.width) / 2, LEGEND_TOP);
    if (winch_is_in(winch, WINCH_WARN)) {
        if (table->step_ms >= WINCH_BELL_MS) {
            paint_zones(winch, &dial, run->count);
        }
    } else if (winch_is_in(winch, WINCH_SWEEP)) {
        float needle = winch_needle_ms(winch);
        for (int step = 1; step <= TRAIL_STEPS; step++) {
            paint_arc(&dial, (arc_t){needle - least((float)(step * TRAIL_MS), needle), needle,
                                     TRACK_INNER, TRACK_OUTER, TRAIL_INK, TRAIL_OPACITY});
        }
        paint_zones(winch, &dial, run->count);
    } else if (run->count > 0) {
        paint_zones(winch, &dial, run->count - 1);
        if (table->phase == TABLE_DECIDING && table->step != WINCH_LAND) {
            canvas_fill(&dial, dial.clip, GRADE_INKS[run->grades[run->count - 1]],
                        table->stage->settings->reduced_flashing
                            ? 0
                            : max_int(FLASH_MS - table->step_ms, 0) * FLASH_OPACITY / FLASH_MS);
        }
    }
}

static phrase_t timing(const table_t *table, int error_ms)
{
    const char *key = error_ms < 0 ? "skillcheck.early" : "skillcheck.late";
    return STRINGS_FORMAT(table->stage->strings, error_ms == 0 ? "skillcheck.on_time" : key,
                          NUMBER_ARGUMENT("ms", abs(error_ms)));
}

static void paint_line(const winch_t *winch, canvas_t *readout, int line, uint32_t ink,
                       const char *text)
{
    dots_draw(readout, (dots_t){winch->art.font, ink, ALIGN_CENTRE, DOT}, readout->width / 2,
              LINE_TOP + line * LINE_PITCH, text);
}

static void paint_verdict(const winch_t *winch, canvas_t *readout)
{
    static const char *const NAMES[] = {"miss", "good", "great"};
    const table_t *table = &winch->table;
    int check = winch->run.count - 1;
    skillcheck_grade_t grade = winch->run.grades[check];
    // Rounded away from zero, so that a press just outside a zone never reads as inside it.
    int error_us = winch->errors_us[check];
    phrase_t when =
        timing(table, (error_us + (error_us < 0 ? -1 : 1) * (US_PER_MS - 1)) / US_PER_MS);
    paint_line(winch, readout, 0, GRADE_INKS[grade], table_text(table, NAMES[grade]));
    paint_line(winch, readout, 1, READOUT_INK,
               winch->was_pressed[check] ? when.text : table_text(table, "no_press"));
}

static phrase_t figures(const winch_t *winch, const char *key)
{
    return STRINGS_FORMAT(
        winch->table.stage->strings, key, NUMBER_ARGUMENT("stake", winch->table.stake),
        NUMBER_ARGUMENT("check", winch->run.count + 1),
        NUMBER_ARGUMENT("greats", skillcheck_count(&winch->run, SKILLCHECK_GREAT)),
        NUMBER_ARGUMENT("ms", winch->lag_ms));
}

void winch_paint_readout(const winch_t *winch)
{
    const table_t *table = &winch->table;
    canvas_t readout = closeup_screen(table->closeup, winch->art.readout);
    canvas_fill(&readout, readout.clip, READOUT_DARK, OPAQUE_ALPHA);
    if (table->phase == TABLE_BETTING) {
        phrase_t note =
            figures(winch, winch->lag_ms != 0 || winch->has_calibrated ? "skillcheck.lag"
                                                                       : "skillcheck.invite");
        if (winch->can_calibrate) {
            phrase_t when = timing(table, winch_usual_error_ms(winch));
            note = STRINGS_FORMAT(table->stage->strings, "skillcheck.usually",
                                  TEXT_ARGUMENT("when", when.text));
        }
        paint_line(winch, &readout, 0, GREAT_INK, figures(winch, "skillcheck.staked").text);
        paint_line(winch, &readout, 1, READOUT_INK, note.text);
    } else if (table->step == WINCH_VERDICT || table->step == WINCH_FALL) {
        paint_verdict(winch, &readout);
    } else {
        const char *key = table->is_practice ? "skillcheck.practising" : "skillcheck.checking";
        paint_line(winch, &readout, 0, READOUT_INK,
                   figures(winch, table->step == WINCH_LAND ? "skillcheck.done" : key).text);
        paint_line(
            winch, &readout, 1, GREAT_INK,
            figures(winch, winch->run.count > 0 ? "skillcheck.greats" : "skillcheck.how").text);
    }
}
