// How a scene shows its state to scripts: values for `print` and `expect`, and the fields of the
// `state` hash. A value's name begins with the scene's ID, as in "scratch.coverage".
#ifndef SCENES_INSPECTOR_H
#define SCENES_INSPECTOR_H
#include "base/fixed.h"

enum { INSPECTOR_VALUE_CAPACITY = 128 };

typedef struct {
    const char *wanted; // The name being looked up.
    bool found;
    bool is_number;
    char value[INSPECTOR_VALUE_CAPACITY];
    uint64_t hash;
} inspector_t;

// Values. Publish every name on every call, even from a zeroed state that was never entered: that
// is how a script is checked before it runs. Values are not hashed.
void inspect_number(inspector_t *inspector, const char *name, int64_t value);
void inspect_fixed(inspector_t *inspector, const char *name, fixed_t value); // Three decimals.
void inspect_word(inspector_t *inspector, const char *name, const char *word);

// Fields of the `state` hash: rules and physics, and nothing that depends on drawing. Bytes are for
// arrays of bytes; a struct's padding would differ between builds.
void inspect_state(inspector_t *inspector, const char *name, int64_t value);
void inspect_state_bytes(inspector_t *inspector, const char *name, const uint8_t *bytes,
                         size_t size);
#endif
