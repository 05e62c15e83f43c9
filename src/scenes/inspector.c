// Picks out the wanted value and hashes the state's fields.
#include "scenes/inspector.h"

#include "base/hash.h"
#include "base/text_builder.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <stdlib.h>

static bool claim(inspector_t *inspector, const char *name, text_builder_t *value)
{
    if (!utf8_equal_ignoring_case(inspector->wanted, name)) {
        return false;
    }
    inspector->found = true;
    *value = text_builder_over(inspector->value, sizeof inspector->value);
    return true;
}

void inspect_number(inspector_t *inspector, const char *name, int64_t value)
{
    text_builder_t text;
    if (claim(inspector, name, &text)) {
        inspector->is_number = true;
        text_builder_add(&text, "%" PRId64, value);
    }
}

void inspect_fixed(inspector_t *inspector, const char *name, fixed_t value)
{
    text_builder_t text;
    if (claim(inspector, name, &text)) {
        inspector->is_number = true;
        int thousandths = (int)((llabs(value) * 1000 + FIXED_ONE / 2) / FIXED_ONE);
        text_builder_add(&text, "%s%d.%03d", value < 0 && thousandths ? "-" : "",
                         thousandths / 1000, thousandths % 1000);
    }
}

void inspect_word(inspector_t *inspector, const char *name, const char *word)
{
    text_builder_t text;
    if (claim(inspector, name, &text)) {
        text_builder_add(&text, "%s", word);
    }
}

void inspect_state(inspector_t *inspector, const char *name, int64_t value)
{
    inspector->hash = hash_integer(hash_text(inspector->hash, name), value);
}

void inspect_state_bytes(inspector_t *inspector, const char *name, const uint8_t *bytes,
                         size_t size)
{
    if (utf8_equal_ignoring_case(inspector->wanted, "state")) { // Too slow to do for every value.
        inspector->hash = hash_bytes(hash_text(inspector->hash, name), bytes, size);
    }
}
