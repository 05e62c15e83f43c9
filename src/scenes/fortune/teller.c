// Her lines, her voice and gestures, and the bubble that they are written in.
#include "scenes/fortune/fortune.h"

#include "ui/bubbles.h"
#include "ui/ui.h"
#include "world/cast/cast.h"

#include <stdio.h>
#include <string.h>

enum { LINGERING_MS = 14000, FADE_MS = 140 };
enum { BUBBLE_X = 596, BUBBLE_MIDDLE = 108, BUBBLE_TOP = 56, BUBBLE_WIDTH = 336 };

static const struct {
    const char *name, *gesture;
    int count;
} TOPICS[TOPIC_COUNT] = {
    [TOPIC_WELCOME] = {"welcome", "offer", 4},   [TOPIC_CHAT] = {"chat", "speak", 6},
    [TOPIC_SHUFFLE] = {"shuffle", "conjure", 3}, [TOPIC_PICK] = {"pick", "spread", 3},
    [TOPIC_SALE] = {"sale", "laugh", 3},         [TOPIC_SHORT] = {"short", "sigh", 2},
    [TOPIC_WEAR] = {"wear", "speak", 2},         [TOPIC_BARE] = {"bare", "sigh", 1},
};

void teller_say(fortune_t *fortune, teller_line_t line)
{
    stage_t *stage = fortune->stage;
    teller_t *teller = &fortune->teller;
    teller->line = line;
    teller->age_ms = 0;
    mixer_play_as(stage->mixer, "talk_woman", (playback_t){.channel = "speech"});
    // Browsing lets a gesture finish, or she would twitch at every key.
    cast_t *cast = world_cast(stage->world);
    if (strcmp(line.gesture, "offer") != 0 || !cast_is_performing(cast, TELLER_ID)) {
        cast_perform(cast, TELLER_ID, line.gesture);
    }
}

void teller_remark(fortune_t *fortune, teller_topic_t topic, int64_t number)
{
    teller_line_t line = {.number = number, .gesture = TOPICS[topic].gesture};
    int *turn = &fortune->teller.turns[topic];
    snprintf(line.key, sizeof line.key, "fortune.say.%s.%d", TOPICS[topic].name, *turn + 1);
    *turn = (*turn + 1) % TOPICS[topic].count;
    teller_say(fortune, line);
}

void teller_tick(fortune_t *fortune)
{
    teller_t *teller = &fortune->teller;
    teller->age_ms = min_int(teller->age_ms + TICK_MS, LINGERING_MS);
}

static phrase_t words_of(const stage_t *stage, const teller_line_t *line)
{
    char key[LINE_KEY_CAPACITY];
    snprintf(key, sizeof key, "%s.title", line->game);
    const char *game = strings_get_or(stage->strings, key, line->game);
    return STRINGS_FORMAT(stage->strings, line->key, NUMBER_ARGUMENT("number", line->number),
                          TEXT_ARGUMENT("game", game));
}

void teller_draw(const fortune_t *fortune, canvas_t *canvas)
{
    const teller_t *teller = &fortune->teller;
    const ui_t *ui = fortune->stage->ui;
    bool has_lapsed = teller->age_ms >= LINGERING_MS;
    if (!teller->line.key[0] || (has_lapsed && fortune->step != FORTUNE_READING)) {
        return;
    }
    phrase_t words = words_of(fortune->stage, &teller->line);
    rect_t box = {BUBBLE_X, 0, ui_paragraph_width(ui, FONT_LARGE, BUBBLE_WIDTH, words.text), 0};
    box.height = ui_paragraph_height(ui, FONT_LARGE, box.width, words.text);
    box.y = max_int(BUBBLE_MIDDLE - box.height / 2, BUBBLE_TOP);
    box = bubble_draw_behind(canvas, fortune->stage->notices, box, SPEAKER_LEFT);
    text_style_t style = PRINTED(FONT_LARGE, INK_DARK, ALIGN_LEFT);
    style.fade = OPAQUE_ALPHA * max_int(FADE_MS - teller->age_ms, 0) / FADE_MS;
    ui_paragraph(ui, canvas, box, style, words.text);
}
