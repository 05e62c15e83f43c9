// What a row of the catalogue needs from the rest of the tree. Each failure says what to add where;
// docs/adding-a-game.md has the same list.
#include "app_fixture.h"
#include "check.h"
#include "platform/platform.h"
#include "scenes/map/map.h"

enum { MESSAGE_CAPACITY = 256, PAGE_SIZE_LIMIT = 64 << 10, SITTING_DOWN_MS = 1000 };

static app_t *app;
static stage_t *stage;
static const plan_t *plan;

static bool need(bool is_there, const place_t *place, const char *what, const char *file)
{
    char message[MESSAGE_CAPACITY];
    snprintf(message, sizeof message, "\"%s\" needs %s in %s", place->id, what, file);
    return check_report(is_there, __FILE__, __LINE__, message);
}

// The key is PREFIX, the place's ID and SUFFIX; its first word names its file.
static void need_string(const place_t *place, const char *prefix, const char *suffix)
{
    char key[MESSAGE_CAPACITY / 4];
    char file[MESSAGE_CAPACITY / 2];
    snprintf(key, sizeof key, "%s%s%s", prefix, place->id, suffix);
    snprintf(file, sizeof file, "assets/text/%.*s.ru.txt and .en.txt", (int)strcspn(key, "."), key);
    need(strcmp(strings_get(stage->strings, key), key) != 0, place, key, file);
}

static void test_every_place_has_its_spot_and_its_words(void)
{
    for (int index = 0; index < stage->place_count; index++) {
        const place_t *place = &stage->places[index];
        need(plan_find_place(plan, place->id), place, "a `place` line", "assets/house/plan.txt");
        need_string(place, "", ".prompt");
        need_string(place, "", ".prompt_detail");
        need_string(place, "map.name.", "");
        need_string(place, "map.remark.", "");
        if (place->is_game) {
            need_string(place, "journal.game.", "");
        }
    }
    // Beyond this the journal would silently keep no book of a game.
    CHECK(stage->place_count <= JOURNAL_MOST_GAMES);
}

static const void *icon_of(const animation_t *icons, const char *id)
{
    return map_icon(icons, &(pin_t){.place = &(plan_place_t){.id = id}}).pixels;
}

static void test_every_place_has_a_pictogram_of_its_own(void)
{
    const animation_t *icons = asset_animation(stage->assets, "map/icons.anm");
    const void *star = icon_of(icons, "");
    check_report(star == animation_frame(icons, icons->frame_count - 2).pixels, __FILE__, __LINE__,
                 "the two lists of PICTOGRAMS agree, and `tools/dev art wayfinding` has been run");
    for (int index = 0; index < stage->place_count; index++) {
        const place_t *place = &stage->places[index];
        need(icon_of(icons, place->id) != star, place, "an entry of PICTOGRAMS",
             "src/scenes/map/map_card.c and tools/art/wayfinding/pictograms.py");
    }
}

// NULL if the place cannot be entered, which the first test reports.
static const help_page_t *help_at(const place_t *place)
{
    problem_t problem;
    if (!remote_choose_profile(app, "Reader", &problem) ||
        !remote_stand_at(app, place->id, &problem)) {
        return NULL;
    }
    app_tap(app, KEY_E);
    app_wait(app, SITTING_DOWN_MS);
    app_tap(app, KEY_F1);
    app_tap(app, KEY_ESCAPE);
    return stage->help_page;
}

static bool help_mentions(const help_page_t *page, const char *figure)
{
    bool is_found = strstr(page->return_line, figure) != NULL;
    for (int row = 0; row < page->row_count; row++) {
        is_found |= strstr(page->rows[row].label, figure) || strstr(page->rows[row].chance, figure);
    }
    return is_found;
}

// Every percentage in the row is one that F1 shows, and a game whose help gives a return has one.
static void check_returns(const place_t *place, const char *row, const help_page_t *page)
{
    const char *end = row + strcspn(row, "\n");
    int count = 0;
    for (const char *sign = strchr(row, '%'); sign && sign < end; sign = strchr(sign + 1, '%')) {
        const char *start = sign;
        while (strchr("0123456789.", start[-1])) {
            start--;
        }
        char figure[MESSAGE_CAPACITY / 8];
        snprintf(figure, sizeof figure, "%.*s", (int)(sign + 1 - start), start);
        if (!need(help_mentions(page, figure), place, "the return that F1 shows",
                  "docs/games.md")) {
            printf("    the page says %s, and F1: %s\n", figure, page->return_line);
        }
        count++;
    }
    need(count > 0 || !strchr(page->return_line, '%'), place, "its return", "docs/games.md");
}

static void check_help_has_words(const place_t *place, const help_page_t *page)
{
    char key[MESSAGE_CAPACITY / 4];
    snprintf(key, sizeof key, "%s.", place->id);
    bool has_title = *page->title && strncmp(page->title, key, strlen(key)) != 0;
    need(has_title && page->paragraph_count > 0, place, "`title` and `help.1`", "its strings");
}

static void test_the_manual_lists_every_place_with_the_return_that_its_help_shows(void)
{
    arena_t arena = {NULL};
    bytes_t file = {NULL, 0};
    problem_t problem;
    CHECK(platform_read_file("docs/games.md", PAGE_SIZE_LIMIT, &arena, &file, &problem) ==
          FILE_READ);
    char *manual = ARENA_NEW(&arena, char, PAGE_SIZE_LIMIT + 1);
    if (file.data) {
        memcpy(manual, file.data, file.size);
    }
    for (int index = 0; index < stage->place_count; index++) {
        const place_t *place = &stage->places[index];
        char cell[MESSAGE_CAPACITY / 4];
        snprintf(cell, sizeof cell, "| `%s` |", place->id);
        const char *row = strstr(manual, cell);
        need(row, place, "a row", "docs/games.md");
        const help_page_t *page = place->is_game ? help_at(place) : NULL;
        if (page) {
            check_help_has_words(place, page);
        }
        if (page && row) {
            check_returns(place, row, page);
        }
    }
    arena_release(&arena);
}

int main(void)
{
    app = app_for_test();
    stage = app_stage(app);
    plan = world_obstacles(stage->world)->plan;
    RUN(test_every_place_has_its_spot_and_its_words);
    RUN(test_every_place_has_a_pictogram_of_its_own);
    RUN(test_the_manual_lists_every_place_with_the_return_that_its_help_shows);
    app_destroy(app);
    return check_finish();
}
