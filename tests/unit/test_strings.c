// Placeholders, plurals and numbers in both languages, and the store that the strings come from.
#include "assets/strings.h"
#include "check.h"

#define GAP "\xc2\xa0"

static arena_t arena;
static asset_store_t *assets;
static strings_t *strings;
static int reports;

static void count_report(void *context, trouble_t trouble, const char *path, const problem_t *cause)
{
    (void)context;
    CHECK(trouble == TROUBLE_ASSET_MISSING && path[0] && cause->text[0]);
    reports++;
}

static void check_phrase(phrase_t phrase, const char *expected)
{
    CHECK_TEXT(phrase.text, expected);
}

static phrase_t paid(int64_t chips)
{
    return STRINGS_FORMAT(strings, "sample.paid", NUMBER_ARGUMENT("chips", chips),
                          TEXT_ARGUMENT("name", "{Ann}"));
}

static void test_russian_plurals(void)
{
    static const struct {
        int count;
        const char *text;
    } CASES[] = {{0, "0 фишек"},     {1, "1 фишка"},   {2, "2 фишки"},
                 {4, "4 фишки"},     {5, "5 фишек"},   {11, "11 фишек"},
                 {14, "14 фишек"},   {21, "21 фишка"}, {112, "112 фишек"},
                 {122, "122 фишки"}, {-1, "−1 фишка"}, {1001, "1" GAP "001 фишка"}};
    strings_set_language(strings, LANGUAGE_RUSSIAN);
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        check_phrase(paid(CASES[index].count), CASES[index].text);
    }
}

static void test_english_plurals_and_placeholders(void)
{
    strings_set_language(strings, LANGUAGE_ENGLISH);
    check_phrase(paid(1), "{Ann} won 1 chip");
    check_phrase(paid(21), "{Ann} won 21 chips");
    check_phrase(STRINGS_FORMAT(strings, "sample.net", NUMBER_ARGUMENT("net", 1500)),
                 "Net:" GAP "+1,500\n{unknown}");
    CHECK_TEXT(strings_get(strings, "sample.absent"), "sample.absent");
    CHECK_TEXT(strings_get(strings, "sam"), "sam");
}

static void test_numbers(void)
{
    strings_set_language(strings, LANGUAGE_ENGLISH);
    check_phrase(strings_number(strings, 999), "999");
    check_phrase(strings_number(strings, 1000000000), "1,000,000,000");
    check_phrase(strings_number(strings, INT64_MIN), "−9,223,372,036,854,775,808");
    check_phrase(strings_signed(strings, 0), "0");
    check_phrase(strings_signed(strings, -150), "−150");
    check_phrase(strings_decimal(strings, 5, 2), "0.05");
    strings_set_language(strings, LANGUAGE_RUSSIAN);
    check_phrase(strings_decimal(strings, 123456, 1), "12" GAP "345,6");
}

static void test_an_asset_is_loaded_or_reported_once(void)
{
    CHECK(asset_animation(assets, "interface/panel.anm") ==
          asset_animation(assets, "interface/panel.anm.gz"));
    CHECK_EQ(reports, 0);
    for (int attempt = 0; attempt < 2; attempt++) {
        image_t blank = animation_frame(asset_animation(assets, "absent.anm"), 5);
        CHECK(blank.width == 1 && blank.height == 1 && blank.pixels[0] == 0);
    }
    CHECK_EQ(reports, 1);
}

int main(void)
{
    assets = asset_store_create("tests/fixtures/loose", (reporter_t){count_report, NULL});
    strings = strings_create(assets, &arena);
    strings_add_group(strings, "sample");
    RUN(test_russian_plurals);
    RUN(test_english_plurals_and_placeholders);
    RUN(test_numbers);
    RUN(test_an_asset_is_loaded_or_reported_once);
    asset_store_destroy(assets);
    arena_release(&arena);
    return check_finish();
}
