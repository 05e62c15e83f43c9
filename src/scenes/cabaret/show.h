// The cabaret's show, which goes on whether or not the player sits down.
#ifndef SCENES_CABARET_SHOW_H
#define SCENES_CABARET_SHOW_H
#include "scenes/cabaret/cue_sheet.h"
#include "scenes/scene.h"

#define CABARET_ID "cabaret" // Of its room, its place and its set.

enum { NUMBER_COUNT = 3, NO_NUMBER = -1, DANCER_COUNT = 5, SHOW_MOST_ROLES = 16 };
enum { SHOW_CLOSING_MS = 1800 }; // For the curtain to fall on a number that a request cuts short.
enum { MOST_BOUQUETS = DANCER_COUNT, BOUQUET_FLIGHT_MS = 900 };

// Each is the name of a song, of a cue sheet and of its strings.
extern const char *const SHOW_NUMBERS[NUMBER_COUNT];

typedef struct {
    const char *name;
    const figure_pack_t *pack;
} role_pack_t;

typedef struct {
    const cue_sheet_t *sheet; // NULL until the player first comes near.
    int number, ms;
    int performances; // Begun so far.
    int requested;    // The number to cut to, or NO_NUMBER.
    int closing_ms;
    bool is_by_request;

    bool is_in_sight, is_paused;
    int muffle_percent; // Negative while the band is out of earshot.
    int watched_ms, numbers_watched;
    int ovation_ms; // Until the room can be roused again.

    int bouquets;  // Thrown on this visit.
    int flight_ms; // Of the last one.

    role_pack_t roles[SHOW_MOST_ROLES];
    figure_pack_t costumes[MOST_PERFORMERS]; // Each performer's pack, in their own colours.
    uint32_t dyes[MOST_PERFORMERS][FIGURE_INDICES];
} show_t;

extern const ambient_t show_ambient;

// Starts the show, with the curtain about to rise, unless it is on already.
void show_open(show_t *show, stage_t *stage);
bool show_is_playing(const show_t *show); // From the band's first note to its last chord.
bool show_has_dancers(const show_t *show);
bool show_is_announcing(const show_t *show);
// The curtain falls on whatever is on, and this number is announced.
void show_request(show_t *show, stage_t *stage, int number);
void show_throw_bouquet(show_t *show, stage_t *stage);
int show_bouquet_dancer(int bouquet); // Whom it is for. Bouquets are counted from 0.
// The room joins in the player's applause, unless it has only just done so.
void show_rouse(show_t *show, stage_t *stage);

// In show_dress.c.
void show_load_costumes(show_t *show, stage_t *stage);
void show_dress(const void *state, const stage_t *stage, prop_list_t *props);
// Where someone's feet are in the set; false while they are off stage.
bool show_find_performer(const show_t *show, int performer, vector_t *foot);
#endif
