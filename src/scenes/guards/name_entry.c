// Writing a new name. What could not be kept is refused as it is typed.
#include "scenes/guards/porch.h"

#include "base/text_builder.h"

#include <stdio.h>
#include <string.h>

enum { ERASE_DELAY_TICKS = 360 / TICK_MS, ERASE_EVERY_TICKS = 48 / TICK_MS, SOFT_HYPHEN = 0xad };

static void erase_last(name_entry_t *entry)
{
    size_t size = strlen(entry->text);
    if (size > 0) {
        utf8_copy(entry->text, size, entry->text); // One byte short, which drops a whole character.
    }
    entry->fault = NULL;
    entry->idle_ticks = 0;
}

static void add_character(name_entry_t *entry, const font_t *font, uint32_t character)
{
    char bytes[UTF8_LONGEST + 1] = {0};
    utf8_encode(character == UTF8_NO_BREAK_SPACE ? ' ' : character, bytes);
    size_t size = strlen(entry->text);
    bool is_spare_space = bytes[0] == ' ' && (size == 0 || entry->text[size - 1] == ' ');
    if (character < ' ' || is_spare_space) {
        return;
    }
    entry->idle_ticks = 0;
    if (!font_glyph(font, character) || character == SOFT_HYPHEN) {
        entry->fault = "guards.name_unwritable";
    } else if (utf8_length(entry->text) == PROFILE_LONGEST_NAME) {
        entry->fault = "guards.name_too_long";
    } else {
        entry->fault = NULL;
        utf8_append(entry->text, sizeof entry->text, bytes);
    }
}

void name_entry_input(name_entry_t *entry, const font_t *font, const input_event_t *event)
{
    if (event->kind == INPUT_TEXT && !entry->awaits_release) {
        add_character(entry, font, event->character);
    } else if (event->kind == INPUT_KEY_DOWN && event->key == KEY_BACKSPACE) {
        erase_last(entry);
        entry->erasing_ticks = 1;
    } else if (event->kind != INPUT_POINTER_MOVE && event->kind != INPUT_TEXT) {
        entry->erasing_ticks = 0;
    }
    if (event->kind != INPUT_POINTER_MOVE && event->kind != INPUT_TEXT) {
        entry->awaits_release = false;
    }
}

void name_entry_tick(name_entry_t *entry)
{
    entry->idle_ticks++;
    if (entry->erasing_ticks > 0 && ++entry->erasing_ticks >= ERASE_DELAY_TICKS) {
        entry->erasing_ticks -= ERASE_EVERY_TICKS;
        erase_last(entry);
    }
}

void name_entry_suggest(name_entry_t *entry, const stage_t *stage)
{
    enum { NICKNAMES = 12 };
    const roster_entry_t *namesake = NULL;
    do {
        char key[32];
        int lap = entry->nicknames / NICKNAMES;
        snprintf(key, sizeof key, "guards.nickname.%d", entry->nicknames++ % NICKNAMES + 1);
        // Once all are used up they come round again with a number.
        text_builder_t name = text_builder_over(entry->text, sizeof entry->text);
        text_builder_add(&name, "%s", strings_get(stage->strings, key));
        if (lap > 0) {
            text_builder_add(&name, " %d", lap + 1);
        }
        namesake = roster_find(saves_roster(stage->saves), entry->text);
    } while (namesake && namesake->is_listed);
    entry->fault = NULL;
    entry->idle_ticks = 0;
}

bool name_entry_finish(name_entry_t *entry, const roster_t *roster)
{
    size_t size = strlen(entry->text);
    if (size > 0 && entry->text[size - 1] == ' ') {
        entry->text[size - 1] = '\0';
    }
    const roster_entry_t *namesake = roster_find(roster, entry->text);
    entry->fault = NULL;
    if (!entry->text[0]) {
        entry->fault = "guards.name_empty";
    } else if (namesake && namesake->is_listed) {
        entry->fault = "guards.name_taken";
    } else if (roster->is_incomplete) {
        entry->fault = "guards.name_unsure";
    }
    return entry->fault == NULL;
}
