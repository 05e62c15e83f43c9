// Looks strings up and fills in their placeholders.
#include "assets/strings.h"

#include "assets/string_table.h"
#include "base/text_builder.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <string.h>

#define MINUS_SIGN "\xe2\x88\x92"

enum { GROUP_NAME_CAPACITY = 32, GROUP_LISTS = 32 };

static const struct {
    const char *code, *thousands_separator, *decimal_mark;
} LANGUAGES[LANGUAGE_COUNT] = {
    [LANGUAGE_RUSSIAN] = {"ru", "\xc2\xa0", ","},
    [LANGUAGE_ENGLISH] = {"en", ",", "."},
};

typedef struct group {
    struct group *older;
    char name[GROUP_NAME_CAPACITY];
    const string_table_t *tables[LANGUAGE_COUNT];
} group_t;

struct strings {
    asset_store_t *assets;
    arena_t *arena;
    language_t language;
    group_t *newest[GROUP_LISTS]; // By first letter, since every string drawn is looked up.
    string_misses_t *misses;
};

strings_t *strings_create(asset_store_t *assets, arena_t *arena)
{
    strings_t *strings = ARENA_NEW(arena, strings_t, 1);
    *strings = (strings_t){.assets = assets, .arena = arena};
    strings->misses = ARENA_NEW(arena, string_misses_t, 1);
    return strings;
}

static bool is_named(const char *name, const char *text, size_t size)
{
    return strncmp(name, text, size) == 0 && name[size] == '\0';
}

static const group_t *find_group(const strings_t *strings, const char *key)
{
    size_t size = strcspn(key, ".");
    const group_t *group = strings->newest[(uint8_t)key[0] % GROUP_LISTS];
    while (group && !is_named(group->name, key, size)) {
        group = group->older;
    }
    return group;
}

void strings_add_group(strings_t *strings, const char *group)
{
    if (find_group(strings, group)) {
        return;
    }
    group_t *added = ARENA_NEW(strings->arena, group_t, 1);
    utf8_copy(added->name, sizeof added->name, group);
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        added->tables[language] =
            string_table_load(strings->assets, group, LANGUAGES[language].code);
    }
    group_t **newest = &strings->newest[(uint8_t)group[0] % GROUP_LISTS];
    added->older = *newest;
    *newest = added;
}

void strings_set_language(strings_t *strings, language_t language)
{
    strings->language = language;
}

language_t strings_language(const strings_t *strings)
{
    return strings->language;
}

const char *strings_language_code(language_t language)
{
    return LANGUAGES[language].code;
}

static const char *find_text(const strings_t *strings, language_t language, const char *key)
{
    const group_t *group = find_group(strings, key);
    return group ? string_table_find(group->tables[language], key) : NULL;
}

bool strings_has(const strings_t *strings, const char *key)
{
    return find_text(strings, LANGUAGE_RUSSIAN, key) != NULL;
}

const char *strings_get_or(const strings_t *strings, const char *key, const char *fallback)
{
    const char *text = find_text(strings, strings->language, key);
    return text ? text : fallback;
}

const string_misses_t *strings_misses(const strings_t *strings)
{
    return strings->misses;
}

const char *strings_get_in(const strings_t *strings, language_t language, const char *key)
{
    const char *text = find_text(strings, language, key);
    if (!text) {
        strings->misses->count++;
        utf8_copy(strings->misses->latest, sizeof strings->misses->latest, key);
    }
    return text ? text : key;
}

const char *strings_get(const strings_t *strings, const char *key)
{
    return strings_get_in(strings, strings->language, key);
}

static uint64_t magnitude(int64_t number)
{
    return number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
}

static phrase_t spell_number(const strings_t *strings, int64_t scaled, int places, bool shows_plus)
{
    char digits[32];
    text_builder_t plain = text_builder_over(digits, sizeof digits);
    text_builder_add(&plain, "%0*" PRIu64, places + 1, magnitude(scaled));

    phrase_t phrase;
    text_builder_t builder = text_builder_over(phrase.text, sizeof phrase.text);
    if (scaled < 0 || (scaled > 0 && shows_plus)) {
        text_builder_add(&builder, "%s", scaled < 0 ? MINUS_SIGN : "+");
    }
    int whole_digits = (int)plain.size - places;
    for (int index = 0; digits[index]; index++) {
        const char *mark = "";
        if (index == whole_digits) {
            mark = LANGUAGES[strings->language].decimal_mark;
        } else if (index > 0 && index < whole_digits && (whole_digits - index) % 3 == 0) {
            mark = LANGUAGES[strings->language].thousands_separator;
        }
        text_builder_add(&builder, "%s%c", mark, digits[index]);
    }
    return phrase;
}

phrase_t strings_number(const strings_t *strings, int64_t number)
{
    return spell_number(strings, number, 0, false);
}

phrase_t strings_signed(const strings_t *strings, int64_t number)
{
    return spell_number(strings, number, 0, true);
}

phrase_t strings_decimal(const strings_t *strings, int64_t scaled, int places)
{
    return spell_number(strings, scaled, places, false);
}

static int plural_form(language_t language, uint64_t count)
{
    enum { ONE, FEW, MANY };
    if (language == LANGUAGE_ENGLISH) {
        return count != 1;
    }
    uint64_t last_digit = count % 10;
    if (count / 10 % 10 == 1 || last_digit == 0 || last_digit > 4) {
        return MANY;
    }
    return last_digit == 1 ? ONE : FEW;
}

// `forms` is "|one|few|many}". If there are too few, the last one serves.
static void add_plural(text_builder_t *builder, const char *forms, int form)
{
    size_t size = strcspn(++forms, "|}");
    for (; form > 0 && forms[size] == '|'; form--) {
        forms += size + 1;
        size = strcspn(forms, "|}");
    }
    text_builder_add(builder, "%.*s", (int)size, forms);
}

// `placeholder` starts at its opening brace. False if no argument has its name.
static bool add_placeholder(const strings_t *strings, text_builder_t *builder,
                            const char *placeholder, const string_argument_t *arguments, int count)
{
    bool shows_plus = placeholder[1] == '+';
    const char *name = placeholder + 1 + shows_plus;
    size_t size = strcspn(name, "|}");
    for (const string_argument_t *argument = arguments; argument < arguments + count; argument++) {
        if (!is_named(argument->name, name, size)) {
            continue;
        }
        if (name[size] == '|') {
            add_plural(builder, name + size,
                       plural_form(strings->language, magnitude(argument->number)));
        } else if (argument->text) {
            text_builder_add(builder, "%s", argument->text);
        } else {
            phrase_t number = spell_number(strings, argument->number, 0, shows_plus);
            text_builder_add(builder, "%s", number.text);
        }
        return true;
    }
    return false;
}

phrase_t strings_format(const strings_t *strings, const char *key,
                        const string_argument_t *arguments, int argument_count)
{
    phrase_t phrase;
    text_builder_t builder = text_builder_over(phrase.text, sizeof phrase.text);
    for (const char *next = strings_get(strings, key); *next;) {
        const char *closing = *next == '{' ? strchr(next, '}') : NULL;
        size_t size = closing ? (size_t)(closing - next) + 1 : 1 + strcspn(next + 1, "{");
        if (!closing || !add_placeholder(strings, &builder, next, arguments, argument_count)) {
            text_builder_add(&builder, "%.*s", (int)size, next);
        }
        next += size;
    }
    return phrase;
}
