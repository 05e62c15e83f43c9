// The US names of physical keys, as scripts and the settings file spell them.
#ifndef BASE_KEY_NAMES_H
#define BASE_KEY_NAMES_H
#include "base/input.h"

// In lower case: "w", "1", "space", "shift", "rshift", "left", "pageup", "pad5", "f1", "comma".
// NULL if the key has no name.
const char *key_name(scan_code_t key);
// Ignores case and knows a few other spellings, such as "esc" and ",". KEY_NONE if unknown.
scan_code_t key_from_name(const char *name);
#endif
