// Player-visible text in both languages, from assets/text/GROUP.ru.txt and GROUP.en.txt.
//
// A line is `group.key = text`. In the text, `\n` breaks the line, `\_` is a no-break space, and
//   {chips}                     is the argument of that name, a number with thousands separators;
//   {+chips}                    is the number with its sign: +50, 0, −50;
//   {chips|chip|chips}          is the English form that suits the number: one, other;
//   {chips|фишка|фишки|фишек}   is the Russian form: one, few, many.
#ifndef ASSETS_STRINGS_H
#define ASSETS_STRINGS_H
#include "assets/store.h"

typedef struct strings strings_t;

enum { PHRASE_CAPACITY = 1024 };

// Returned by value, so formatting needs no allocation. Keep the phrase, not a pointer into it.
typedef struct {
    char text[PHRASE_CAPACITY];
} phrase_t;

typedef struct {
    const char *name;
    const char *text; // NULL for a number.
    int64_t number;
} string_argument_t;

strings_t *strings_create(asset_store_t *assets, arena_t *arena);
// Loads a group in both languages. Keys that a loose file lacks keep their built-in text.
void strings_add_group(strings_t *strings, const char *group);
void strings_set_language(strings_t *strings, language_t language);
language_t strings_language(const strings_t *strings);
const char *strings_language_code(language_t language); // "ru" or "en".

// For keys that may well not exist. It asks one language, so that the answer is the same in both.
bool strings_has(const strings_t *strings, const char *key);

// The text of such a key, or else the fallback.
const char *strings_get_or(const strings_t *strings, const char *key, const char *fallback);

typedef struct {
    int64_t count;
    char latest[64];
} string_misses_t;

// The keys that were asked for since the launch and do not exist.
const string_misses_t *strings_misses(const strings_t *strings);

// Valid as long as the store is. An unknown key gives the key itself, and counts as a miss.
const char *strings_get(const strings_t *strings, const char *key);
const char *strings_get_in(const strings_t *strings, language_t language, const char *key);
phrase_t strings_format(const strings_t *strings, const char *key,
                        const string_argument_t *arguments, int argument_count);

// STRINGS_FORMAT(strings, "scratch.paid", NUMBER_ARGUMENT("chips", payout)).text
#define NUMBER_ARGUMENT(name, number)                                                              \
    {                                                                                              \
        (name), NULL, (number)                                                                     \
    }
#define TEXT_ARGUMENT(name, text)                                                                  \
    {                                                                                              \
        (name), (text), 0                                                                          \
    }
#define STRINGS_FORMAT(strings, key, ...)                                                          \
    strings_format(strings, key, (const string_argument_t[]){__VA_ARGS__},                         \
                   COUNT_OF(((const string_argument_t[]){__VA_ARGS__})))

// "2,000" in English; "2 000", with U+00A0, in Russian. The minus is U+2212.
phrase_t strings_number(const strings_t *strings, int64_t number);
phrase_t strings_signed(const strings_t *strings, int64_t number);
// 868 with one decimal place is "86.8" or "86,8".
phrase_t strings_decimal(const strings_t *strings, int64_t scaled, int places);
#endif
