// A person's story is told in order, between remarks on the moment and small talk.
#include "scenes/hall/hall_lines.h"

#include "base/hash.h"

#include <stdio.h>

enum { RICH_BANK = 5000, POOR_BANK = 500 };
enum { MOST_IN_A_TOPIC = 64, STORY_EVERY = 3 };

typedef struct {
    const char *name; // NULL if it does not apply.
    mood_t mood;
} topic_t;

typedef struct {
    int unsaid[MOST_IN_A_TOPIC];
    int unsaid_count, count;
} stock_t;

static line_t line_of(const char *voice, topic_t topic, int number)
{
    line_t line = {.mood = topic.mood};
    snprintf(line.key, sizeof line.key, "cast.%s.%s.%d", voice, topic.name, number);
    return line;
}

static bool was_said(const hall_lines_t *lines, const char *key)
{
    uint64_t hash = hash_text(HASH_START, key);
    for (int index = 0; index < lines->said_count; index++) {
        if (lines->said[index] == hash) {
            return true;
        }
    }
    return false;
}

static stock_t take_stock(const hall_lines_t *lines, const strings_t *strings, const char *voice,
                          topic_t topic)
{
    stock_t stock = {.count = 0};
    while (topic.name && stock.count < MOST_IN_A_TOPIC) {
        line_t line = line_of(voice, topic, stock.count + 1);
        if (!strings_has(strings, line.key)) {
            break;
        }
        stock.count++;
        if (!was_said(lines, line.key)) {
            stock.unsaid[stock.unsaid_count++] = stock.count;
        }
    }
    return stock;
}

static topic_t topic_of_bank(int64_t bank)
{
    if (bank >= RICH_BANK) {
        return (topic_t){"rich", MOOD_PLEASED};
    }
    return (topic_t){bank < POOR_BANK ? "poor" : NULL, MOOD_SOUR};
}

static topic_t topic_of_posture(posture_t posture)
{
    if (posture == POSTURE_WALKING) {
        return (topic_t){"walking", MOOD_PLAIN};
    }
    return (topic_t){posture == POSTURE_SEATED ? "seated" : NULL, MOOD_PLEASED};
}

static line_t say(hall_lines_t *lines, line_t line)
{
    if (lines->said_count < LINES_REMEMBERED) {
        lines->said[lines->said_count++] = hash_text(HASH_START, line.key);
    }
    return line;
}

bool hall_lines_note(hall_lines_t *lines, line_t line)
{
    if (was_said(lines, line.key)) {
        return false;
    }
    say(lines, line);
    return true;
}

line_t hall_lines_next(hall_lines_t *lines, const strings_t *strings, random_t *random,
                       occasion_t occasion)
{
    enum { POSTURE, BANK, HAUNT, CHAT, STORY, TOPIC_COUNT };
    const topic_t topics[TOPIC_COUNT] = {
        [POSTURE] = topic_of_posture(occasion.posture),
        [BANK] = topic_of_bank(occasion.bank),
        [HAUNT] = {occasion.haunt, MOOD_PLEASED},
        [CHAT] = {"chat", MOOD_PLAIN},
        [STORY] = {"story", MOOD_PLAIN},
    };
    stock_t stocks[TOPIC_COUNT];
    int open[TOPIC_COUNT];
    int open_count = 0;
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        stocks[topic] = take_stock(lines, strings, occasion.voice, topics[topic]);
        if (topic != STORY && stocks[topic].unsaid_count > 0) {
            open[open_count++] = topic;
        }
    }
    const stock_t *story = &stocks[STORY];
    int told = story->count - story->unsaid_count;
    int chatted = stocks[CHAT].count - stocks[CHAT].unsaid_count;
    if (story->unsaid_count > 0 && (open_count == 0 || chatted >= told * (STORY_EVERY - 1))) {
        return say(lines, line_of(occasion.voice, topics[STORY], story->unsaid[0]));
    }
    if (open_count > 0) {
        // Someone who is stopped on their way says so first: the moment will not last.
        bool is_stopped = open[0] == POSTURE && occasion.posture == POSTURE_WALKING;
        int topic = is_stopped ? POSTURE : open[random_below(random, open_count)];
        int number = stocks[topic].unsaid[random_below(random, stocks[topic].unsaid_count)];
        return say(lines, line_of(occasion.voice, topics[topic], number));
    }
    const topic_t excuses = {"done", MOOD_SOUR};
    int count = max_int(take_stock(lines, strings, occasion.voice, excuses).count, 1);
    return line_of(occasion.voice, excuses, 1 + lines->excuse_count++ % count);
}
