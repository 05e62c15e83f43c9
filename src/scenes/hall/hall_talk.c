// Begins, times and ends a conversation.
#include "scenes/hall/hall_talk.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "scenes/greetings.h"
#include "scenes/journal/events.h"

#define OUT_OF_EARSHOT FIXED_FROM_THOUSANDTHS(3800)

enum { SPEAKING_MS_PER_LETTER = 28, LINGERING_MS = 4000 };
enum { LINGERING_SHARE = 2 }; // A line stays up for this many times its speaking, and lingers.

void hall_talk_say(hall_talk_t *talk, stage_t *stage, const person_t *person, line_t line)
{
    talk->line = line;
    talk->bank = stage->ledger->bank;
    talk->open_ms = talk->speaker ? talk->open_ms : 0;
    talk->speaker = person;
    talk->elapsed_ms = 0;
    // Timed by one language, so that the choice of language moves nobody.
    const char *text = strings_get_in(stage->strings, LANGUAGE_RUSSIAN, talk->line.key);
    talk->speaking_ms = max_int(utf8_length(text), 1) * SPEAKING_MS_PER_LETTER;
    if (person->role->murmur) {
        mixer_play_as(stage->mixer, person->role->murmur, (playback_t){.channel = "speech"});
    }
}

// The staff begin with the greeting that the player's rank is due.
static line_t choose_line(hall_talk_t *talk, stage_t *stage, const person_t *person)
{
    line_t greeting = {.mood = journal_rank(stage) == RANK_FIRST ? MOOD_SOUR : MOOD_PLEASED};
    utf8_copy(greeting.key, sizeof greeting.key, greeting_from(stage, person->role->id).key);
    if (greeting.key[0] && hall_lines_note(&talk->lines, greeting)) {
        return greeting;
    }
    occasion_t occasion = {person->role->voice, cast_haunt_of(world_cast(stage->world), person),
                           person->posture, stage->ledger->bank};
    return hall_lines_next(&talk->lines, stage->strings, stage->cosmetics, occasion);
}

void hall_talk_to(hall_talk_t *talk, stage_t *stage, const person_t *person)
{
    cast_t *cast = world_cast(stage->world);
    if (person == talk->speaker && talk->elapsed_ms < talk->speaking_ms) {
        talk->elapsed_ms = talk->speaking_ms;
        cast_address(cast, person, 0);
        return;
    }
    hall_talk_say(talk, stage, person, choose_line(talk, stage, person));
    journal_talk(stage, person->role->id);
    cast_address(cast, person, talk->speaking_ms);
}

void hall_talk_end(hall_talk_t *talk, stage_t *stage)
{
    if (talk->speaker) {
        talk->speaker = NULL;
        cast_address(world_cast(stage->world), NULL, 0);
    }
}

void hall_talk_tick(hall_talk_t *talk, stage_t *stage)
{
    if (!talk->speaker) {
        return;
    }
    talk->open_ms += TICK_MS;
    talk->elapsed_ms += TICK_MS;
    point_t player = point_of(world_player(stage->world));
    if (talk->elapsed_ms > talk->speaking_ms * LINGERING_SHARE + LINGERING_MS ||
        !point_is_within(player, person_centre(talk->speaker), OUT_OF_EARSHOT)) {
        hall_talk_end(talk, stage);
    }
}

void hall_talk_inspect(const hall_talk_t *talk, const stage_t *stage, const person_t *faced,
                       inspector_t *inspector)
{
    const cast_t *cast = world_cast(stage->world);
    angle_t half_view = ANGLE_FROM_DEGREES(stage->settings->field_of_view_degrees) / 2;
    int walking = 0;
    int seated = 0;
    for (int index = 0; index < cast_count(cast); index++) {
        const person_t *person = cast_person(cast, index);
        walking += person->posture == POSTURE_WALKING;
        seated += person->role->is_guest && person->posture == POSTURE_SEATED;
    }
    inspect_number(inspector, "cast.count", cast_count(cast));
    inspect_number(inspector, "cast.walking", walking);
    inspect_number(inspector, "cast.seated", seated);
    inspect_number(inspector, "cast.in_view",
                   cast_in_view(cast, world_player(stage->world), half_view));
    inspect_number(inspector, "cast.state", (int64_t)(cast_hash(cast, HASH_START) >> 32));
    inspect_word(inspector, "cast.faced", faced ? faced->role->id : "none");
    inspect_word(inspector, "cast.speaker", talk->speaker ? talk->speaker->role->id : "none");
    inspect_word(inspector, "cast.line", talk->line.key[0] ? talk->line.key : "none");
}
