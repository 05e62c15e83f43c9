// Deals each topic's lines like a pack of cards, and writes them out as they are spoken.
#include "scenes/shop/patter.h"

#include "scenes/greetings.h"
#include "scenes/journal/events.h"
#include "ui/ui.h"
#include "world/cast/cast.h"

#include <stdio.h>
#include <string.h>

#define VOICE_CHANNEL "speech"

enum { MOST_LINES = 31, MS_PER_LETTER = 14, LINGERING_MS = 9000, PATIENCE_MS = 22000 };
enum { BALLOON_RIGHT = 396, BALLOON_MIDDLE = 105, BALLOON_TOP = 74, TEXT_WIDTH = 336 };
enum { BALLOON_BODY, BALLOON_TAIL, BALLOON_BORDER = 16, PADDING_X = 20, PADDING_Y = 16 };

static const struct {
    const char *name, *gesture;
} TOPICS[TOPIC_PITCH] = {
    [TOPIC_WELCOME] = {"welcome", "show"},     [TOPIC_WELCOME_POOR] = {"poor", NULL},
    [TOPIC_WELCOME_RICH] = {"rich", "show"},   [TOPIC_SOLD_OUT] = {"sold_out", NULL},
    [TOPIC_CHAT] = {"chat", "haggle"},         [TOPIC_WAITING] = {"waiting", NULL},
    [TOPIC_SALE] = {"sale", "show"},           [TOPIC_EQUIP] = {"equip", NULL},
    [TOPIC_SHORT] = {"short", "haggle"},       [TOPIC_CONCEDE] = {"concede", "haggle"},
    [TOPIC_LAST_PRICE] = {"lowest", "haggle"}, [TOPIC_OFFENCE] = {"offence", "haggle"},
};

// False if the topic has no such line.
static bool name_line(char *key, const stage_t *stage, int topic, int line)
{
    const char *name = topic < TOPIC_PITCH ? TOPICS[topic].name
                                           : wares_look_up(stage->profile, topic - TOPIC_PITCH).id;
    snprintf(key, PATTER_KEY_CAPACITY, "shop.say.%s.%d", name, line + 1);
    return strings_has(stage->strings, key);
}

static void pick_line(patter_t *patter, stage_t *stage, int topic)
{
    int unsaid[MOST_LINES] = {0};
    int count = 0;
    for (int line = 0; line < MOST_LINES && name_line(patter->key, stage, topic, line); line++) {
        if (!(patter->said[topic] >> line & 1)) {
            unsaid[count++] = line;
        }
    }
    int line = unsaid[random_below(stage->cosmetics, max_int(count, 1))];
    // The last line of one deal stays out of the next, so that it cannot come twice running.
    patter->said[topic] = (count > 1 ? patter->said[topic] : 0) | 1U << line;
    name_line(patter->key, stage, topic, line);
}

void patter_say(patter_t *patter, stage_t *stage, int topic, int64_t chips)
{
    pick_line(patter, stage, topic);
    if (topic <= TOPIC_SOLD_OUT &&
        journal_rank(stage) > max_int(patter->greeted_rank, RANK_FIRST)) {
        patter->greeted_rank = journal_rank(stage); // A new rank is worth a welcome of its own.
        utf8_copy(patter->key, sizeof patter->key, greeting_from(stage, SIDOROVICH_ID).key);
    }
    patter->chips = chips;
    patter->age_ms = 0;
    // Timed by one language, so that the choice of language changes no state.
    const char *text = strings_get_in(stage->strings, LANGUAGE_RUSSIAN, patter->key);
    patter->speaking_ms = max_int(utf8_length(text), 1) * MS_PER_LETTER;
    mixer_play_as(stage->mixer, "talk_old", (playback_t){.channel = VOICE_CHANNEL});

    // Browsing lets a gesture finish, or he would twitch at every key.
    cast_t *cast = world_cast(stage->world);
    const char *gesture = topic < TOPIC_PITCH ? TOPICS[topic].gesture : "show";
    if (gesture && (topic < TOPIC_PITCH || !cast_is_performing(cast, SIDOROVICH_ID))) {
        cast_perform(cast, SIDOROVICH_ID, gesture);
    }
}

void patter_tick(patter_t *patter, stage_t *stage)
{
    patter->age_ms += TICK_MS;
    if (patter->age_ms >= PATIENCE_MS) {
        patter_say(patter, stage, TOPIC_WAITING, 0);
    }
}

void patter_stop(patter_t *patter, stage_t *stage)
{
    patter->key[0] = '\0';
    mixer_stop(stage->mixer, VOICE_CHANNEL);
}

// The whole text is laid out at once and uncovered, so no word jumps to another line as it grows.
static void draw_spoken(const patter_t *patter, const ui_t *ui, canvas_t *canvas, rect_t box,
                        const char *text)
{
    text_style_t style = STYLE(FONT_BODY, INK_DARK, ALIGN_LEFT);
    style.no_shadow = true;
    int line_height = ui_line_height(ui, style.font);
    int whole = box.height / line_height * box.width;
    int spoken = whole * min_int(patter->age_ms, patter->speaking_ms) / patter->speaking_ms;
    int done = spoken / box.width * line_height;
    const rect_t parts[] = {{box.x - 2, box.y, box.width + 4, done},
                            {box.x - 2, box.y + done, spoken % box.width, line_height}};
    for (int part = 0; part < COUNT_OF(parts); part++) {
        canvas_t uncovered = canvas_window(canvas, parts[part]);
        ui_paragraph(ui, &uncovered, box, style, text);
    }
}

void patter_draw(const patter_t *patter, const stage_t *stage, canvas_t *canvas,
                 const animation_t *balloon)
{
    if (!patter->key[0] || patter->age_ms > patter->speaking_ms + LINGERING_MS) {
        return;
    }
    phrase_t line =
        STRINGS_FORMAT(stage->strings, patter->key, NUMBER_ARGUMENT("chips", patter->chips),
                       TEXT_ARGUMENT("name", stage->profile->name));
    rect_t box = {.width =
                      max_int(ui_paragraph_width(stage->ui, FONT_BODY, TEXT_WIDTH, line.text), 1)};
    box.height = ui_paragraph_height(stage->ui, FONT_BODY, box.width, line.text);
    box.x = BALLOON_RIGHT - PADDING_X - box.width;
    box.y = max_int(BALLOON_MIDDLE - box.height / 2, BALLOON_TOP + PADDING_Y);
    rect_t body = {box.x - PADDING_X, box.y - PADDING_Y, box.width + 2 * PADDING_X,
                   box.height + 2 * PADDING_Y};
    canvas_nine_slice(canvas, animation_frame(balloon, BALLOON_BODY), BALLOON_BORDER, body,
                      OPAQUE_ALPHA);
    canvas_blit(canvas, animation_frame(balloon, BALLOON_TAIL), BALLOON_RIGHT - 10,
                BALLOON_MIDDLE - 19);
    draw_spoken(patter, stage->ui, canvas, box, line.text);
}
