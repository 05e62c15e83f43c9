// The credits' shots, from assets/house/credits.txt, and the cards that lie over them.
#ifndef SCENES_CREDITS_REEL_H
#define SCENES_CREDITS_REEL_H
#include "scenes/stage.h"

enum { REEL_MOST_SHOTS = 24, SHOT_MOST_PEOPLE = 4, SHOT_MS = 6400 };

#define LOGO_CHROME "intro/chrome.anm"
#define LOGO_GOLD "intro/gold.anm"

typedef enum {
    CARD_TITLE,
    CARD_REGULARS,
    CARD_STAFF,
    CARD_OWNER,
    CARD_PLAYER,
    CARD_TYPEFACES,
    CARD_THANKS,
    CARD_KIND_COUNT
} title_card_t;

typedef struct {
    pose_t from, to;
    title_card_t card;
    const char *people[SHOT_MOST_PEOPLE]; // IDs in the cast.
    int people_count;
} reel_shot_t;

typedef struct {
    reel_shot_t shots[REEL_MOST_SHOTS];
    int count;
} reel_t;

// NULL, and reported, if the file is invalid.
const reel_t *reel_load(asset_store_t *assets);
// In title_cards.c. `ms` runs from 0 to SHOT_MS.
void title_card_draw(const reel_shot_t *shot, const stage_t *stage, canvas_t *canvas, int ms);
#endif
