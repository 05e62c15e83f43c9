// Targets for the text formats.
#include "targets.h"

#include "app/script.h"
#include "assets/figure_sheet.h"
#include "assets/plan.h"
#include "assets/set.h"
#include "assets/strings.h"
#include "base/sha256.h"
#include "base/text_file.h"
#include "profile/books.h"
#include "profile/progress.h"
#include "profile/save_format.h"
#include "profile/settings_file.h"
#include "scenes/arrival/film.h"

#include <stdio.h>
#include <string.h>

bool fuzz_plan(bytes_t contents, arena_t *arena)
{
    problem_t problem;
    const plan_t *plan = plan_parse(contents, arena, &problem);
    for (int y = 0; plan && y < plan->depth; y++) {
        for (int x = 0; x < plan->width; x++) {
            plan_open_cell(plan, x << plan->tile_shift, y << plan->tile_shift);
        }
    }
    return plan != NULL;
}

bool fuzz_set(bytes_t contents, arena_t *arena)
{
    problem_t problem;
    return set_parse(contents, arena, &problem) != NULL;
}

bool fuzz_sheet(bytes_t contents, arena_t *arena)
{
    problem_t problem;
    const figure_sheet_t *sheet = figure_sheet_parse(contents, "anyone", arena, &problem);
    for (int index = 0; sheet && index < sheet->action_count; index++) {
        const figure_action_t *action = &sheet->actions[index];
        int frame = figure_step_at(action, action->duration_ms / 2)->frame;
        figure_picture(action->views, ANGLE_TURN / 3, 0, frame);
        if (action->stride != 0) {
            figure_frame_after(action, FIXED_ONE);
        }
    }
    return sheet != NULL;
}

bool fuzz_film(bytes_t contents, arena_t *arena)
{
    problem_t problem;
    const film_t *film = film_format.parse(contents, arena, NULL, &problem);
    for (int track = 0; film && track < TRACK_COUNT; track++) {
        film_value(film, (track_id_t)track, 0, (float)film->release_ms);
    }
    return film != NULL;
}

static void format_every_key(const strings_t *strings, bytes_t contents, arena_t *arena)
{
    problem_t problem;
    text_file_t file;
    text_file_open(&file, contents, arena, &problem);
    for (char *line = text_file_next_line(&file); line; line = text_file_next_line(&file)) {
        char *key = NULL;
        char *text = NULL;
        if (text_split_pair(line, &key, &text)) {
            phrase_t phrase = STRINGS_FORMAT(strings, key, NUMBER_ARGUMENT("chips", INT64_MIN),
                                             TEXT_ARGUMENT("name", "Аня"));
            fuzz_require(!phrase.text[utf8_valid_size(phrase.text)], "a phrase is valid UTF-8");
        }
    }
}

bool fuzz_strings(bytes_t contents, arena_t *arena)
{
    int troubles = 0;
    asset_store_t *store = fuzz_store_with("text", "fuzz.ru.txt", contents, &troubles);
    strings_t *strings = strings_create(store, arena);
    strings_add_group(strings, "fuzz");
    strings_set_language(strings, LANGUAGE_RUSSIAN);
    format_every_key(strings, contents, arena);
    asset_store_destroy(store);
    return troubles == 1; // There is no English file.
}

static void play_a_round(profile_t *profile)
{
    enum { DAY = 10452, STAKE = 50, GROSS = 100 };
    journal_t *journal = &profile->journal;
    tasks_open_day(&journal->tasks, DAY);
    ledger_settle_all(&profile->ledger);
    books_add_bet(journal, "coin", STAKE, GROSS, WHOLE_RETURN_PPM);
    progress_round(journal, (round_report_t){.game = "coin", .staked = STAKE, .gross = GROSS});
    for (int reward = 0; reward < REWARD_COUNT; reward++) {
        reward_claim(profile, reward);
    }
}

static void check_saved_again(const profile_t *profile, arena_t *arena)
{
    problem_t problem;
    int64_t sequence = 0;
    profile_t *again = ARENA_NEW(arena, profile_t, 1);
    bytes_t saved = save_encode(profile, 1, arena_allocate(arena, SAVE_CAPACITY));
    fuzz_require(save_decode(saved, again, &sequence, &problem) == SAVE_VALID &&
                     again->ledger.bank == profile->ledger.bank &&
                     strcmp(again->name, profile->name) == 0,
                 "a profile that loads can be played, saved and loaded again");
}

bool fuzz_save(bytes_t contents, arena_t *arena)
{
    problem_t problem;
    int64_t sequence = 0;
    profile_t *profile = ARENA_NEW(arena, profile_t, 1);
    if (save_decode(contents, profile, &sequence, &problem) != SAVE_VALID) {
        return false;
    }
    play_a_round(profile);
    check_saved_again(profile, arena);
    return true;
}

// The contents are the records, which get their true signature.
bool fuzz_signed_save(bytes_t contents, arena_t *arena)
{
    static const char KEY[] = "KAZIK: the house keeps honest books";
    enum { LINE_CAPACITY = sizeof "signature \n" + DIGEST_TEXT_CAPACITY };
    char digest[DIGEST_TEXT_CAPACITY];
    digest_to_text(hmac_sha256((bytes_t){(const uint8_t *)KEY, sizeof KEY - 1}, contents), digest);
    char *save = arena_allocate(arena, contents.size + LINE_CAPACITY);
    memcpy(save, contents.data, contents.size);
    int added = snprintf(save + contents.size, LINE_CAPACITY, "signature %s\n", digest);
    return fuzz_save((bytes_t){(const uint8_t *)save, contents.size + (size_t)added}, arena);
}

bool fuzz_settings(bytes_t contents, arena_t *arena)
{
    int troubles = 0;
    reporter_t reporter = fuzz_reporter(&troubles);
    settings_file_t *files = ARENA_NEW(arena, settings_file_t, 2);
    settings_file_decode(&files[0], contents, "settings.txt", reporter);
    bool is_accepted = troubles == 0;
    bytes_t written =
        settings_file_encode(&files[0], arena_allocate(arena, SETTINGS_TEXT_CAPACITY));
    settings_file_decode(&files[1], written, "settings.txt", reporter);
    fuzz_require(settings_equal(&files[0].settings, &files[1].settings),
                 "settings are read back as they were written");
    return is_accepted;
}

bool fuzz_script(bytes_t contents, arena_t *arena)
{
    return script_parse("script", contents, arena) != NULL;
}
