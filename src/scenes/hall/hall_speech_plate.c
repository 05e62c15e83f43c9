// Draws the plate on which people speak, with their portrait, and the prompt that names them.
#include "scenes/hall/hall_talk.h"

#include "base/utf8.h"
#include "ui/ui.h"

#include <stdio.h>
#include <string.h>

enum { PLATE_LEFT = 204, PLATE_GAP = 6, PADDING = 20 };
enum { PLATE_RIGHT = SCREEN_WIDTH - UI_MARGIN, PLATE_BOTTOM = SCREEN_HEIGHT - UI_MARGIN };
enum {
    NAME_Y = 22,
    RULE_Y = 38,
    TEXT_Y = 46,
    FOOT = 11,
    FEWEST_ROWS = 2,
    NAME_GAP = 12,
    KEY_GAP = 6
};
enum { FRAME_WIDTH = 7, RISING_MS = 160, RISING_PIXELS = 40 };
enum { BACKDROP = 0x1c0c0c, BACKDROP_GLOW = 0x8a5028, GLOW_OPACITY = 150 };

typedef enum { FACE_PLAIN, FACE_BLINK, FACE_AJAR, FACE_OPEN, FACE_SMILE, FACE_FROWN } face_t;
enum { SYLLABLE_MS = 95, BLINK_PERIOD_MS = 3100, BLINK_MS = 130 };

static const char *text_about(const stage_t *stage, const person_t *person, const char *what)
{
    char key[LINE_KEY_CAPACITY];
    snprintf(key, sizeof key, "cast.%s.%s", person->role->voice, what);
    const char *text = strings_get(stage->strings, key);
    return text == key ? "" : text;
}

void hall_talk_draw_prompt(const stage_t *stage, canvas_t *canvas, const person_t *faced)
{
    ui_prompt(stage->ui, canvas, stage->settings->keys[ACTION_USE],
              text_about(stage, faced, "name"), strings_get(stage->strings, "cast.talk"));
}

static face_t face_now(const hall_talk_t *talk)
{
    static const face_t SYLLABLES[] = {FACE_AJAR, FACE_OPEN,  FACE_AJAR, FACE_PLAIN, FACE_OPEN,
                                       FACE_AJAR, FACE_PLAIN, FACE_AJAR, FACE_OPEN};
    static const face_t AT_REST[] = {
        [MOOD_PLAIN] = FACE_PLAIN, [MOOD_PLEASED] = FACE_SMILE, [MOOD_SOUR] = FACE_FROWN};
    if (talk->elapsed_ms < talk->speaking_ms) {
        return SYLLABLES[talk->elapsed_ms / SYLLABLE_MS % COUNT_OF(SYLLABLES)];
    }
    bool blinks = talk->open_ms % BLINK_PERIOD_MS >= BLINK_PERIOD_MS - BLINK_MS;
    return blinks ? FACE_BLINK : AT_REST[talk->line.mood];
}

// Returns the width that it takes from the plate.
static int draw_portrait(const hall_talk_t *talk, const stage_t *stage, canvas_t *canvas,
                         int bottom)
{
    image_t face = world_portrait(stage->world, talk->speaker, (int)face_now(talk));
    if (!face.pixels) {
        return 0;
    }
    rect_t frame = {0, 0, face.width + 2 * FRAME_WIDTH, face.height + 2 * FRAME_WIDTH};
    frame.x = PLATE_RIGHT - frame.width;
    frame.y = bottom - frame.height;
    rect_t picture = {frame.x + FRAME_WIDTH, frame.y + FRAME_WIDTH, face.width, face.height};
    ui_panel(stage->ui, canvas, frame);
    canvas_fill(canvas, picture, BACKDROP, OPAQUE_ALPHA);
    for (int row = 0; row < picture.height; row++) {
        canvas_fill(canvas, (rect_t){picture.x, picture.y + row, picture.width, 1}, BACKDROP_GLOW,
                    row * GLOW_OPACITY / picture.height);
    }
    canvas_blit(canvas, face, picture.x, picture.y);
    return frame.width + PLATE_GAP;
}

// The part that has been said. A word that will not fit on its line starts on the next one.
static phrase_t said_so_far(const hall_talk_t *talk, const stage_t *stage, phrase_t phrase,
                            int width)
{
    const char *end = phrase.text;
    int letters =
        utf8_length(phrase.text) * min_int(talk->elapsed_ms, talk->speaking_ms) / talk->speaking_ms;
    for (; letters > 0; letters--) {
        utf8_next(&end);
    }
    size_t size = (size_t)(end - phrase.text);
    phrase.text[size + strcspn(end, " ")] = '\0';
    int height = ui_paragraph_height(stage->ui, SPEECH_FONT, width, phrase.text);
    phrase.text[size] = '\0';
    char *space = strrchr(phrase.text, ' ');
    if (space && ui_paragraph_height(stage->ui, SPEECH_FONT, width, phrase.text) < height) {
        *space = '\n';
    }
    return phrase;
}

// Returns its left end.
static int draw_key_hint(const hall_talk_t *talk, const stage_t *stage, canvas_t *canvas, int right,
                         int y, const person_t *faced)
{
    const char *label = strings_get(stage->strings, faced ? "cast.more" : "cast.close");
    if (faced && faced != talk->speaker) {
        label = text_about(stage, faced, "name");
    }
    scan_code_t key = stage->settings->keys[ACTION_USE];
    int left =
        right - KEY_GAP - ui_keycap_width(stage->ui, key) -
        ui_text(stage->ui, canvas, right, y, STYLE(FONT_SMALL, INK_TEXT, ALIGN_RIGHT), label);
    ui_keycap(stage->ui, canvas, left, y, key);
    return left;
}

void hall_talk_draw(const hall_talk_t *talk, const stage_t *stage, canvas_t *canvas,
                    const person_t *faced)
{
    const ui_t *ui = stage->ui;
    int bottom = PLATE_BOTTOM + RISING_PIXELS -
                 fixed_mul(fixed_smoothstep(talk->open_ms, RISING_MS), RISING_PIXELS);
    int right = PLATE_RIGHT - draw_portrait(talk, stage, canvas, bottom);
    int left = max_int(PLATE_LEFT, UI_MARGIN + ui_bank_width(ui, stage->ledger->bank) + PLATE_GAP);
    // No taller than the line needs: whoever is seated is seen just above it.
    phrase_t line =
        STRINGS_FORMAT(stage->strings, talk->line.key, NUMBER_ARGUMENT("chips", talk->bank),
                       TEXT_ARGUMENT("name", stage->profile->name));
    rect_t box = {.x = left + PADDING, .width = right - left - 2 * PADDING};
    box.height = max_int(ui_paragraph_height(ui, SPEECH_FONT, box.width, line.text),
                         FEWEST_ROWS * ui_line_height(ui, SPEECH_FONT));
    box.y = bottom - FOOT - box.height;
    rect_t plate = {left, box.y - TEXT_Y, right - left, TEXT_Y + box.height + FOOT};
    ui_panel(ui, canvas, plate);

    int y = plate.y + NAME_Y;
    int x = box.x + NAME_GAP +
            ui_text(ui, canvas, box.x, y, STYLE(FONT_HEADING, INK_GOLD, ALIGN_LEFT),
                    text_about(stage, talk->speaker, "name"));
    int end = draw_key_hint(talk, stage, canvas, box.x + box.width, y, faced) - NAME_GAP;
    ui_text_in(ui, canvas, (rect_t){x, plate.y + 1, end - x, 2 * NAME_Y},
               STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_LEFT),
               text_about(stage, talk->speaker, "about"));
    ui_rule(ui, canvas, box.x, plate.y + RULE_Y, box.width);
    phrase_t said = said_so_far(talk, stage, line, box.width);
    ui_paragraph(ui, canvas, box, STYLE(SPEECH_FONT, INK_TEXT, ALIGN_LEFT), said.text);
}
