// The formats of saves and settings, and the writer thread, which scripts never use.
#include "check.h"
#include "platform/platform.h"
#include "profile/save_format.h"
#include "profile/saves.h"
#include "profile/settings_file.h"

static arena_t arena;
static problem_t problem;
static profile_t written, loaded;
static int64_t sequence;
static char buffer[SAVE_CAPACITY];
static char folder[PATH_CAPACITY / 2];
static int reports[TROUBLE_COUNT];

static void count_report(void *context, trouble_t trouble, const char *path, const problem_t *cause)
{
    (void)context;
    CHECK(path[0] && cause->text[0]);
    reports[trouble]++;
}

static const reporter_t REPORTER = {count_report, NULL};

static const char *in_folder(const char *name)
{
    char *path = ARENA_NEW(&arena, char, PATH_CAPACITY);
    snprintf(path, PATH_CAPACITY, "%s/%s", folder, name);
    return path;
}

static bytes_t read_whole(const char *path)
{
    bytes_t contents = {NULL, 0};
    CHECK_EQ(platform_read_file(path, SAVE_SIZE_LIMIT, &arena, &contents, &problem), FILE_READ);
    return contents;
}

static void test_the_fullest_profile_comes_back_whole(void)
{
    char word[PROFILE_KEY_CAPACITY];
    profile_start(&written, "🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲");
    ledger_set_bank(&written.ledger, BANK_CAP);
    for (int index = 0; index < LEDGER_MOST_OPEN_ROUNDS; index++) {
        snprintf(word, sizeof word, "%0*d", GAME_ID_CAPACITY - 1, index);
        CHECK(ledger_open_round(&written.ledger, word, 10000000, BANK_CAP));
    }
    for (int index = 0; index < PROFILE_MOST_NUMBERS; index++) {
        snprintf(word, sizeof word, "%0*d", PROFILE_KEY_CAPACITY - 1, index);
        profile_set_number(&written, word, index - INT64_MAX);
    }
    CHECK_EQ(save_decode(save_encode(&written, 7, buffer), &loaded, &sequence, &problem),
             SAVE_VALID);
    CHECK_TEXT(loaded.name, written.name);
    CHECK_EQ(sequence, 7);
    CHECK_EQ(loaded.ledger.bank, 360000000);
    CHECK_EQ(loaded.ledger.open_count, LEDGER_MOST_OPEN_ROUNDS);
    CHECK_EQ(loaded.number_count, PROFILE_MOST_NUMBERS);
    CHECK_EQ(profile_number(&loaded, word, 0), PROFILE_MOST_NUMBERS - 1 - INT64_MAX);
}

static void test_every_flipped_bit_and_every_cut_is_damage(void)
{
    profile_start(&written, "Аня");
    bytes_t save = save_encode(&written, 1, buffer);
    for (size_t bit = 0; bit < save.size * 8; bit++) {
        ((uint8_t *)buffer)[bit / 8] ^= (uint8_t)(1 << bit % 8);
        CHECK(save_is_damaged(save_decode(save, &loaded, &sequence, &problem)));
        ((uint8_t *)buffer)[bit / 8] ^= (uint8_t)(1 << bit % 8);
        bytes_t cut = {save.data, bit / 8};
        CHECK_EQ(save_decode(cut, &loaded, &sequence, &problem), SAVE_CUT_SHORT);
    }
}

static void test_names(void)
{
    static const char *const BAD[] = {"",          " a",           "a ",
                                      "a\nbank 9", "\xc0\xed\xff", "abcdefghijklmnopqrstuvwxy"};
    for (int index = 0; index < COUNT_OF(BAD); index++) {
        CHECK(!profile_check_name(BAD[index], &problem));
        CHECK_CONTAINS(problem.text, "a name");
    }
    CHECK(profile_check_name("#1 Аня", &problem));
}

static void test_settings_of_version_1_open_whole_and_survive_rewriting(void)
{
    static settings_file_t file;
    settings_t expected = {
        .master_volume = 85,
        .effects_volume = 60,
        .music_volume = 35,
        .language = LANGUAGE_CHOICE_RUSSIAN,
        .brightness_percent = 120,
        .sensitivity_percent = 150,
        .field_of_view_degrees = 90,
        .inverted_look = true,
        .keys = {0x48, KEY_S, KEY_A, KEY_D, KEY_LEFT, KEY_RIGHT, KEY_PAGE_UP, KEY_PAGE_DOWN,
                 KEY_LEFT_SHIFT, KEY_F, KEY_M, KEY_J},
        .gun_games = true, // Like the last two keys, a default for what the file does not name.
    };
    settings_file_decode(&file, read_whole("tests/fixtures/version1/runtime/settings.txt"), "file",
                         REPORTER);
    CHECK(settings_equal(&file.settings, &expected));
    // Every binding takes a key that another has by default.
    for (int action = 0; action < ACTION_COUNT; action++) {
        CHECK(settings_bind(&file.settings, (action_t)action,
                            settings_default().keys[(action + 3) % ACTION_COUNT]));
    }
    expected = file.settings;
    settings_file_decode(&file, settings_file_encode(&file, buffer), "file", REPORTER);
    CHECK(settings_equal(&file.settings, &expected));
    CHECK_EQ(reports[TROUBLE_SETTINGS_UNREADABLE], 0);
}

static void test_binding_swaps_keys_and_spare_keys_give_way(void)
{
    settings_t settings = settings_default();
    CHECK(!settings_bind(&settings, ACTION_USE, KEY_ESCAPE));
    CHECK(settings_bind(&settings, ACTION_USE, KEY_W));
    CHECK_EQ(settings_action_of(&settings, KEY_E), ACTION_FORWARD);
    CHECK_EQ(settings_action_of(&settings, KEY_UP), ACTION_FORWARD);
    CHECK(settings_bind(&settings, ACTION_LOOK_UP, KEY_UP));
    CHECK_EQ(settings_action_of(&settings, KEY_UP), ACTION_LOOK_UP);
    CHECK_EQ(settings_action_of(&settings, KEY_NONE), ACTION_COUNT);
}

static void wait_for_writer(saves_t *saves, const profile_t *profile)
{
    do {
        platform_thread_yield();
        saves_update(saves);
    } while (saves_finished_revision(saves) != profile_revision(profile));
}

static int64_t bank_on_disk(const char *name)
{
    CHECK_EQ(save_decode(read_whole(in_folder(name)), &loaded, &sequence, &problem), SAVE_VALID);
    return loaded.ledger.bank;
}

static void test_the_thread_confirms_only_what_is_on_the_disk(void)
{
    saves_t *saves = saves_open(in_folder("thread"), true, REPORTER);
    profile_t *profile = saves_resume(saves, "Guest");
    for (int bank = 1; bank <= 40; bank++) {
        ledger_set_bank(&profile->ledger, bank);
        saves_update(saves);
        if (bank % 5 == 0) {
            wait_for_writer(saves, profile);
            CHECK_EQ(bank_on_disk("thread/runtime/profiles/1.a.sav"), bank);
            CHECK_EQ(bank_on_disk("thread/runtime/profiles/1.b.sav"), bank);
        }
    }
    ledger_set_bank(&profile->ledger, 41);
    saves_update(saves);
    ledger_set_bank(&profile->ledger, 42);
    saves_close(saves);
    CHECK_EQ(bank_on_disk("thread/runtime/profiles/1.b.sav"), 42);
}

static void test_saving_resumes_when_the_disk_allows_it(void)
{
    CHECK(
        platform_replace_file(in_folder("blocked"), (bytes_t){(const uint8_t *)"x", 1}, &problem));
    saves_t *saves = saves_open(in_folder("blocked"), true, REPORTER);
    profile_t *profile = saves_resume(saves, "Guest");
    ledger_set_bank(&profile->ledger, 77);
    wait_for_writer(saves, profile);
    CHECK(saves_are_failing(saves));
    CHECK(platform_rename_file(in_folder("blocked"), in_folder("moved"), &problem));
    saves_flush(saves);
    CHECK(!saves_are_failing(saves));
    CHECK_EQ(bank_on_disk("blocked/runtime/profiles/1.a.sav"), 77);
    CHECK_EQ(reports[TROUBLE_NOT_SAVED], 1);
    saves_close(saves);
}

int main(void)
{
    char program_folder[PATH_CAPACITY];
    CHECK(platform_known_folder(FOLDER_PROGRAM, program_folder));
    snprintf(folder, sizeof folder, "%.2000s/test-saves/%08x", program_folder,
             (unsigned)platform_entropy());
    CHECK(platform_make_folders(folder, &problem));
    RUN(test_the_fullest_profile_comes_back_whole);
    RUN(test_every_flipped_bit_and_every_cut_is_damage);
    RUN(test_names);
    RUN(test_settings_of_version_1_open_whole_and_survive_rewriting);
    RUN(test_binding_swaps_keys_and_spare_keys_give_way);
    RUN(test_the_thread_confirms_only_what_is_on_the_disk);
    RUN(test_saving_resumes_when_the_disk_allows_it);
    arena_release(&arena);
    return check_finish();
}
