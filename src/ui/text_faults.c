// Keeps the counts, and finds lines of text that are drawn over one another.
#include "ui/skin.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

text_faults_t *ui_text_faults(const ui_t *ui)
{
    return ui->faults;
}

void text_faults_count(text_faults_t *faults, text_fault_t fault, const char *text)
{
    faults->counts[fault]++;
    utf8_copy(faults->latest, sizeof faults->latest, text);
}

void text_faults_begin_layer(text_faults_t *faults)
{
    faults->layer_count = 0;
}

void text_faults_add_line(text_faults_t *faults, const canvas_t *canvas, rect_t capitals,
                          const char *text)
{
    faults->lines++;
    if (canvas->pixels != faults->watched_pixels || canvas->is_window || capitals.width == 0) {
        return;
    }
    text_line_t line = {.capitals = capitals};
    utf8_copy(line.text, sizeof line.text, text);
    for (int index = 0; index < faults->layer_count; index++) {
        const text_line_t *other = &faults->layer[index];
        // The same words drawn again are an outline or a glow.
        if (rects_overlap(capitals, other->capitals) && strcmp(line.text, other->text) != 0) {
            faults->counts[TEXT_OVERLAPPING]++;
            snprintf(faults->latest, sizeof faults->latest, "%s|%s", line.text, other->text);
        }
    }
    if (faults->layer_count < TEXT_MOST_LINES) {
        faults->layer[faults->layer_count++] = line;
    }
}
