// Someone who follows the cups by eye, and loses the ball more often the faster they go.
#ifndef BOTS_CUPS_WATCHER_H
#define BOTS_CUPS_WATCHER_H
#include "rules/cups.h"

// Where the watcher believes the ball to be. Uses only what the player is shown.
int cups_watch(const cups_round_t *round, random_t *random);
#endif
