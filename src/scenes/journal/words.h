// Strings whose keys are put together from parts.
#ifndef SCENES_JOURNAL_WORDS_H
#define SCENES_JOURNAL_WORDS_H
#include "assets/strings.h"

#include <stdio.h>

// The string GROUP.SUBJECT, or with a detail GROUP.SUBJECT.DETAIL. Empty if there is none.
static inline const char *words_for(const strings_t *strings, const char *group,
                                    const char *subject, const char *detail)
{
    char key[96];
    snprintf(key, sizeof key, "%s.%s%s%s", group, subject, detail ? "." : "", detail ? detail : "");
    const char *text = strings_get(strings, key);
    return text == key ? "" : text;
}

static inline const char *words_numbered(const strings_t *strings, const char *group,
                                         const char *subject, int number)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    return words_for(strings, group, subject, digits);
}
#endif
