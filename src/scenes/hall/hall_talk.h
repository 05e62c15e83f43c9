// Talking to people: the prompt that names them, and the plate on which they answer. The player
// stays free to move throughout.
#ifndef SCENES_HALL_TALK_H
#define SCENES_HALL_TALK_H
#include "scenes/hall/hall_lines.h"
#include "scenes/scene.h"

// Every line must fit in this.
#define SPEECH_FONT FONT_BODY
enum { SPEECH_NARROWEST_WIDTH = 440, SPEECH_MOST_ROWS = 3 };

typedef struct {             // All zeroes is nobody speaking.
    const person_t *speaker; // While the plate is up.
    line_t line;
    int64_t bank;    // As it was when the line was chosen.
    int open_ms;     // Since the plate came up.
    int elapsed_ms;  // Since the line began.
    int speaking_ms; // How long it takes to say.
    hall_lines_t lines;
} hall_talk_t;

// Asks for a line, or for the rest of the one being spoken.
void hall_talk_to(hall_talk_t *talk, stage_t *stage, const person_t *person);
// Puts a line of the caller's own on the plate, without turning the person to the player.
void hall_talk_say(hall_talk_t *talk, stage_t *stage, const person_t *person, line_t line);
void hall_talk_end(hall_talk_t *talk, stage_t *stage);
void hall_talk_tick(hall_talk_t *talk, stage_t *stage);

// `faced` is whom the use key would address, or NULL.
void hall_talk_inspect(const hall_talk_t *talk, const stage_t *stage, const person_t *faced,
                       inspector_t *inspector);
// These two are in hall_speech_plate.c.
void hall_talk_draw(const hall_talk_t *talk, const stage_t *stage, canvas_t *canvas,
                    const person_t *faced);
void hall_talk_draw_prompt(const stage_t *stage, canvas_t *canvas, const person_t *faced);
#endif
