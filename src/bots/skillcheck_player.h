// A stand-in for a person at the Hook.
#ifndef BOTS_SKILLCHECK_PLAYER_H
#define BOTS_SKILLCHECK_PLAYER_H
#include "base/random.h"

enum { SKILLCHECK_PLAYER_DEVIATION_MS = 25 };

// How late the next press comes; very nearly normal.
int skillcheck_player_error_us(random_t *random);
#endif
