// What people say: enough of it, never twice, to the point, and short enough for the plate.
#include "hall_fixture.h"
#include "scenes/hall/hall_talk.h"
#include "ui/ui.h"

enum { LEAST_GUEST_LINES = 36, LEAST_OTHER_LINES = 5, MOST_LINES = 128, USUAL_BANK = 2000 };

static const cast_list_t *list;
static strings_t *strings;
static const ui_t *ui;
static hall_lines_t lines;
static random_t dice;

static bool is_about(line_t line, const char *topic)
{
    char part[LINE_KEY_CAPACITY];
    snprintf(part, sizeof part, ".%s.", topic);
    return strstr(line.key, part) != NULL;
}

static line_t next_line(occasion_t occasion)
{
    return hall_lines_next(&lines, strings, &dice, occasion);
}

static void check_fits_the_plate(line_t line)
{
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        strings_set_language(strings, (language_t)language);
        phrase_t text = STRINGS_FORMAT(strings, line.key, NUMBER_ARGUMENT("chips", 1000000000));
        int height = ui_paragraph_height(ui, SPEECH_FONT, SPEECH_NARROWEST_WIDTH, text.text);
        check_report(strcmp(text.text, line.key) != 0 && !strchr(text.text, '{') &&
                         height <= SPEECH_MOST_ROWS * ui_line_height(ui, SPEECH_FONT),
                     __FILE__, __LINE__, line.key);
    }
}

// Listens until the person has run out, and returns the new count of lines heard.
static int hear_out(occasion_t occasion, line_t *heard, int count)
{
    line_t line = next_line(occasion);
    for (; !is_about(line, "done") && CHECK(count < MOST_LINES); line = next_line(occasion)) {
        for (int earlier = 0; earlier < count; earlier++) {
            CHECK(strcmp(heard[earlier].key, line.key) != 0);
        }
        check_fits_the_plate(line);
        heard[count++] = line;
    }
    check_fits_the_plate(line);
    CHECK(strcmp(next_line(occasion).key, line.key) != 0); // Even the excuses vary.
    return count;
}

static void test_everyone_has_lines_enough_and_repeats_none(void)
{
    for (const role_t *role = list->roles; role < list->roles + list->role_count; role++) {
        if (role->is_visitor) { // He speaks only at his table.
            continue;
        }
        line_t heard[MOST_LINES];
        memset(&lines, 0, sizeof lines);
        int count = hear_out((occasion_t){role->voice, NULL, POSTURE_WALKING, 0}, heard, 0);
        for (int haunt = 0; haunt < list->haunt_count; haunt++) {
            const char *name = role->habits.tastes[haunt] ? list->haunts[haunt].name : NULL;
            count = hear_out((occasion_t){role->voice, name, POSTURE_SEATED, 9000}, heard, count);
        }
        check_report(count >= (role->is_guest ? LEAST_GUEST_LINES : LEAST_OTHER_LINES), __FILE__,
                     __LINE__, role->id);
        char key[LINE_KEY_CAPACITY];
        snprintf(key, sizeof key, "cast.%s.name", role->voice);
        check_report(strings_get(strings, key) != key, __FILE__, __LINE__, key);
    }
}

static void test_a_guest_introduces_themselves_and_tells_their_story_in_order(void)
{
    line_t heard[MOST_LINES];
    memset(&lines, 0, sizeof lines);
    int count = hear_out((occasion_t){"docent", NULL, POSTURE_STANDING, USUAL_BANK}, heard, 0);
    CHECK_TEXT(heard[0].key, "cast.docent.story.1");
    int told = 0;
    for (int index = 0; index < count; index++) {
        if (is_about(heard[index], "story")) {
            CHECK_EQ(heard[index].key[strlen(heard[index].key) - 1] - '0', ++told);
        } else {
            CHECK(is_about(heard[index], "chat")); // Nothing about the bank or the moment applies.
        }
    }
    CHECK_EQ(told, 5);
}

static void test_lines_suit_the_bank_and_the_moment(void)
{
    line_t heard[MOST_LINES];
    memset(&lines, 0, sizeof lines);
    hear_out((occasion_t){"kaban", NULL, POSTURE_STANDING, USUAL_BANK}, heard, 0);
    CHECK(is_about(next_line((occasion_t){"kaban", NULL, POSTURE_STANDING, 500}), "done"));
    CHECK(is_about(next_line((occasion_t){"kaban", NULL, POSTURE_STANDING, 499}), "poor"));
    CHECK(is_about(next_line((occasion_t){"kaban", NULL, POSTURE_STANDING, 5000}), "rich"));
    CHECK(is_about(next_line((occasion_t){"kaban", "bar", POSTURE_STANDING, USUAL_BANK}), "bar"));
    CHECK(is_about(next_line((occasion_t){"kaban", NULL, POSTURE_WALKING, 0}), "walking"));
}

int main(void)
{
    hall_fixture_t hall = hall_fixture_open();
    obstacles_t obstacles = {
        .plan = hall.plan, .solids = hall.room->solids, .solid_count = hall.room->solid_count};
    list = cast_list_load(&(cast_setting_t){hall.store, &obstacles}, &hall.arena);
    strings = strings_create(hall.store, &hall.arena);
    strings_add_group(strings, "cast");
    mixer_t *mixer = mixer_create(hall.store, 1);
    ui = ui_create(hall.store, strings, mixer, &hall.arena);
    dice = random_stream(1, "lines");
    RUN(test_everyone_has_lines_enough_and_repeats_none);
    RUN(test_a_guest_introduces_themselves_and_tells_their_story_in_order);
    RUN(test_lines_suit_the_bank_and_the_moment);
    mixer_destroy(mixer);
    hall_fixture_close(&hall);
    return check_finish();
}
