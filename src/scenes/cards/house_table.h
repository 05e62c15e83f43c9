// What the card games against the house share: a dealer with a shoe, the sweep and the shuffle
// between rounds, the player's hand signals and the badges on the cards. A game's state begins
// with a `house_table_t`, and its set has the spots "shoe", "discards" and "shuffle".
#ifndef SCENES_CARDS_HOUSE_TABLE_H
#define SCENES_CARDS_HOUSE_TABLE_H
#include "scenes/cards/card_kit.h"
#include "scenes/hands/gesture.h"
#include "scenes/table/table.h"

typedef enum { SIGNAL_TAP, SIGNAL_WAVE, SIGNAL_COUNT } signal_t;

typedef struct {
    table_t table; // First.
    card_kit_t cards;
    card_place_t shoe, discards, shuffle;
    int shoe_load, discarded; // How many cards are drawn in each.
    int shuffled, shuffle_ms, shuffle_left_ms;
    int still_ms; // Since a card last moved.
    const gesture_t *gestures[SIGNAL_COUNT];
    signal_t signal;
    vector_t signal_at;
    int signal_left_ms;
} house_table_t;

// These five fit the hooks of a `table_game_t`. A game with more to do calls them first.
void house_table_load(void *state, stage_t *stage, closeup_t *closeup);
void house_table_enter(void *state, stage_t *stage);
void house_table_tick(void *state, stage_t *stage);
void house_table_dress(const void *state, const stage_t *stage, prop_list_t *props);
void house_table_draw(const void *state, const stage_t *stage, canvas_t *canvas);

// The face-up card that fills a spot's box, which so gives its size and its lean.
card_place_t house_table_place(const house_table_t *house, const char *spot);
// True once the cards have lain still for so long.
bool house_table_has_rested(const house_table_t *house, int pause_ms);
// For a round's first step: sweeps the last round's cards away, and is true when they are gone.
bool house_table_sweep(house_table_t *house);
// Riffles a pack of `count` cards so many times.
void house_table_shuffle(house_table_t *house, int count, int riffles);
// From the shoe. A card that lands face down stays unknown to the kit.
void house_table_deal(house_table_t *house, int id, card_t card, card_place_t to);
// The same, landing turned by up to so many degrees, as a dealer leaves it.
void house_table_deal_askew(house_table_t *house, int id, card_t card, card_place_t to,
                            int most_degrees);
// The player's hand, on the cloth at this spot.
void house_table_signal(house_table_t *house, signal_t signal, vector_t at);
// The dealer says the string ID.NAME.
void house_table_say(house_table_t *house, const char *name);

// A plate over the lower edge of the card at a place, or beside it on the left.
typedef enum { BADGE_BELOW, BADGE_BESIDE } badge_side_t;
void house_table_badge(const house_table_t *house, canvas_t *canvas, card_place_t place,
                       badge_side_t side, uint32_t ink, const char *text);
// "3:2", for the help and for hints.
phrase_t house_table_odds(int64_t profit, int64_t stake);
// A hint: the string ID.NAME, and what it pays.
phrase_t house_table_hint(const house_table_t *house, const char *name, phrase_t odds);
// A row of the pay table: the string ID.NAME, the share of stakes that it returns, and its odds.
void house_table_help_row(const house_table_t *house, help_page_t *page, const char *name,
                          phrase_t odds, double share);
// Hashes cards, and publishes the value ID.cards: those whose faces show, such as "Td,As".
void house_table_inspect(const house_table_t *house, inspector_t *inspector, const card_t *cards,
                         int count);
#endif
