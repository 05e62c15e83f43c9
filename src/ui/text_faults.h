// Counts what went wrong with the text that was drawn, for scripts to read.
#ifndef UI_TEXT_FAULTS_H
#define UI_TEXT_FAULTS_H
#include "ui/ui.h"

typedef enum {
    TEXT_CLIPPED,       // Past its canvas or clip, cut short, split in a word, or below its box.
    TEXT_OVERLAPPING,   // Drawn over another line of the same layer.
    TEXT_UNFILLED,      // A placeholder was drawn in its braces.
    TEXT_MISSING_GLYPH, // Drawn as a question mark.
    TEXT_FAULT_COUNT
} text_fault_t;

enum { TEXT_SAMPLE_CAPACITY = 120, TEXT_MOST_LINES = 512 };

typedef struct {
    rect_t capitals; // From the baseline to the top of a capital letter.
    char text[TEXT_SAMPLE_CAPACITY / 2];
} text_line_t;

typedef struct {
    int64_t lines; // All that were drawn, well or badly.
    int64_t counts[TEXT_FAULT_COUNT];
    char latest[TEXT_SAMPLE_CAPACITY]; // How the last text at fault begins.
    const uint32_t *watched_pixels;    // Overlaps are looked for only here, as that takes time.
    text_line_t layer[TEXT_MOST_LINES];
    int layer_count;
} text_faults_t;

// Since the launch. A fault counts again in each frame that shows it.
text_faults_t *ui_text_faults(const ui_t *ui);
void text_faults_count(text_faults_t *faults, text_fault_t fault, const char *text);
// What is drawn from now on is meant to cover the text so far.
void text_faults_begin_layer(text_faults_t *faults);
void text_faults_add_line(text_faults_t *faults, const canvas_t *canvas, rect_t capitals,
                          const char *text);
#endif
