// UTF-8, and the reader of lines, words and numbers.
#include "base/key_names.h"
#include "base/random.h"
#include "base/text_builder.h"
#include "base/text_file.h"
#include "base/utf8.h"
#include "check.h"

#define BYTES(literal) ((bytes_t){(const uint8_t *)(literal), sizeof(literal) - 1})

static arena_t arena;
static problem_t problem;

static void test_every_character_survives_encoding(void)
{
    for (uint32_t character = 1; character <= 0x10ffff; character++) {
        char bytes[UTF8_LONGEST + 1] = {0};
        int size = utf8_encode(character, bytes);
        const char *next = bytes;
        bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
        CHECK_EQ(utf8_next(&next), is_surrogate ? UTF8_REPLACEMENT : character);
        CHECK_EQ(next - bytes, size);
    }
}

static void test_malformed_utf8_is_found(void)
{
    static const char *const BAD[] = {"ok\x80",         "ok\xc0\xaf",         "ok\xe2\x88",
                                      "ok\xed\xa0\x80", "ok\xf4\x90\x80\x80", "ok\xff"};
    for (int index = 0; index < COUNT_OF(BAD); index++) {
        CHECK_EQ(utf8_valid_size(BAD[index]), 2);
    }
}

static void test_text_is_cut_between_characters(void)
{
    char target[6];
    utf8_copy(target, sizeof target, "Аня");
    CHECK_TEXT(target, "Ан");
    text_builder_t builder = text_builder_over(target, sizeof target);
    CHECK(text_builder_add(&builder, "%d", 12));
    CHECK(!text_builder_add(&builder, "%s", "юг"));
    CHECK_TEXT(target, "12ю");
}

static void test_letter_case_is_ignored_in_both_alphabets(void)
{
    CHECK(utf8_equal_ignoring_case("ЁЖИК Zoë", "ёжик zOË"));
    CHECK(!utf8_equal_ignoring_case("Аня", "Ан"));
    CHECK(!utf8_equal_ignoring_case("[", "{"));
}

static void test_every_encoding_gives_the_same_lines(void)
{
    const bytes_t files[] = {
        BYTES("#\n\n я🎲\t"),
        BYTES("\xef\xbb\xbf#\r\n\r\nя🎲\r\n\x1a"),
        BYTES("#\r\rя🎲\xc2\xa0\r"),
        BYTES("\xff\xfe#\0\n\0\n\0\x4f\x04\x3c\xd8\xb2\xdf"),
        BYTES("#\0\n\0\n\0\x4f\x04\x3c\xd8\xb2\xdf"),
        BYTES("\xfe\xff\0#\0\n\0\n\x04\x4f\xd8\x3c\xdf\xb2"),
        BYTES("\0#\0\n\0\n\x04\x4f\xd8\x3c\xdf\xb2"),
    };
    for (int index = 0; index < COUNT_OF(files); index++) {
        text_file_t file;
        CHECK(text_file_open(&file, files[index], &arena, &problem));
        const char *line = text_file_next_line(&file);
        CHECK_TEXT(line, "я🎲");
        CHECK_EQ(file.line, 3);
        CHECK(text_file_next_line(&file) == NULL);
    }
}

static void test_what_is_not_text_is_refused_at_its_line(void)
{
    const bytes_t files[] = {BYTES("a\n\xc0\xed\xff"), BYTES("a\n\0\0\0\0"),
                             BYTES("\xff\xfe\n\0\x3c\xd8"), BYTES("\xff\xfe\n\0a")};
    for (int index = 0; index < COUNT_OF(files); index++) {
        text_file_t file;
        CHECK(!text_file_open(&file, files[index], &arena, &problem));
        CHECK_EQ(problem.line, 2);
    }
}

static void test_any_bytes_become_valid_lines(void)
{
    random_t random = random_stream(1, "noise");
    for (int trial = 0; trial < 3000; trial++) {
        uint8_t noise[40];
        for (int index = 0; index < COUNT_OF(noise); index++) {
            noise[index] = random_below(&random, 5) ? (uint8_t)random_next(&random) : 0;
        }
        text_file_t file;
        text_file_open(&file, (bytes_t){noise, trial % sizeof noise}, &arena, &problem);
        for (char *line = text_file_next_line(&file); line; line = text_file_next_line(&file)) {
            CHECK_EQ(utf8_valid_size(line), strlen(line));
        }
    }
}

static void test_words_and_pairs(void)
{
    char buffer[] = "drag \t 1  two # three";
    char *line = text_strip_comment(buffer);
    const char *word = text_next_word(&line);
    CHECK_TEXT(word, "drag");
    CHECK_TEXT(line, "1  two");
    char pair[] = "a.b =  x = y ";
    char *key = NULL;
    char *value = NULL;
    if (CHECK(text_split_pair(pair, &key, &value))) {
        CHECK_TEXT(key, "a.b");
        CHECK_TEXT(value, "x = y");
    }
}

static void test_numbers(void)
{
    static const struct {
        const char *word;
        int64_t thousandths;
    } GOOD[] = {{"7.5", 7500}, {"-0.25", -250},  {"+3", 3000},
                {".5", 500},   {"0.9996", 1000}, {"1.00049999", 1000}};
    static const char *const BAD[] = {"",    "-",    ".",     "1,5",
                                      "1e3", "0x10", "1.2.3", "9223372036854775808"};
    int64_t value = 0;
    for (int index = 0; index < COUNT_OF(GOOD); index++) {
        CHECK(text_to_thousandths(GOOD[index].word, &value));
        CHECK_EQ(value, GOOD[index].thousandths);
    }
    for (int index = 0; index < COUNT_OF(BAD); index++) {
        CHECK(!text_to_thousandths(BAD[index], &value) && !text_to_integer(BAD[index], &value));
    }
    CHECK(text_to_integer("-9223372036854775807", &value) && value == -INT64_MAX);
}

static void test_key_names_lead_back_to_their_keys(void)
{
    for (int key = 0; key < KEY_LIMIT; key++) {
        const char *name = key_name((scan_code_t)key);
        CHECK(!name || key_from_name(name) == key);
    }
    CHECK_EQ(key_from_name("ESC"), KEY_ESCAPE);
    CHECK_EQ(key_from_name("Left"), KEY_LEFT);
    CHECK_EQ(key_from_name("f13"), KEY_NONE);
}

int main(void)
{
    RUN(test_every_character_survives_encoding);
    RUN(test_malformed_utf8_is_found);
    RUN(test_text_is_cut_between_characters);
    RUN(test_letter_case_is_ignored_in_both_alphabets);
    RUN(test_every_encoding_gives_the_same_lines);
    RUN(test_what_is_not_text_is_refused_at_its_line);
    RUN(test_any_bytes_become_valid_lines);
    RUN(test_words_and_pairs);
    RUN(test_numbers);
    RUN(test_key_names_lead_back_to_their_keys);
    arena_release(&arena);
    return check_finish();
}
