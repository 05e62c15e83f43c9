// Names and remembered numbers.
#include "profile/profile.h"

#include <string.h>

static bool is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7f && character < UTF8_NO_BREAK_SPACE);
}

static bool is_space(uint32_t character)
{
    return character == ' ' || character == UTF8_NO_BREAK_SPACE;
}

bool profile_check_name(const char *name, problem_t *problem)
{
    if (name[utf8_valid_size(name)]) {
        return problem_set(problem, "a name must be valid UTF-8");
    }
    int length = utf8_length(name);
    if (length < 1 || length > PROFILE_LONGEST_NAME) {
        return problem_set(problem, "a name has 1 to %d characters, not %d", PROFILE_LONGEST_NAME,
                           length);
    }
    for (int index = 0; index < length; index++) {
        uint32_t character = utf8_next(&name);
        if (is_control(character) || character == 0xfeff) {
            return problem_set(problem, "a name cannot hold tabs or other control characters");
        }
        if (is_space(character) && (index == 0 || index == length - 1)) {
            return problem_set(problem, "a name cannot begin or end with a space");
        }
    }
    return true;
}

void profile_start(profile_t *profile, const char *name)
{
    memset(profile, 0, sizeof *profile);
    utf8_copy(profile->name, sizeof profile->name, name);
    ledger_set_bank(&profile->ledger, STARTING_BANK);
}

// The count itself if the key is new.
static int find_number(const profile_t *profile, const char *key)
{
    int index = 0;
    while (index < profile->number_count && strcmp(profile->numbers[index].key, key) != 0) {
        index++;
    }
    return index;
}

int64_t profile_number(const profile_t *profile, const char *key, int64_t fallback)
{
    int index = find_number(profile, key);
    return index < profile->number_count ? profile->numbers[index].value : fallback;
}

void profile_set_number(profile_t *profile, const char *key, int64_t value)
{
    int index = find_number(profile, key);
    if (index == PROFILE_MOST_NUMBERS || strlen(key) >= PROFILE_KEY_CAPACITY) {
        return;
    }
    named_number_t *number = &profile->numbers[index];
    if (index == profile->number_count) {
        utf8_copy(number->key, sizeof number->key, key);
        profile->number_count++;
    } else if (number->value == value) {
        return;
    }
    number->value = value;
    profile->number_revision++;
}

uint32_t profile_revision(const profile_t *profile)
{
    return profile->ledger.revision + profile->journal.revision + profile->number_revision;
}
