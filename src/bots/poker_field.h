// A tournament's players, and how those who are left make up a ring. The player has chair 0.
#ifndef BOTS_POKER_FIELD_H
#define BOTS_POKER_FIELD_H
#include "bots/poker_ring.h"
#include "rules/tournament.h"

typedef struct {
    tournament_t standings;
    regular_t rivals[POKER_MOST_SEATS]; // By chair, from 1.
    int keenness;                       // See poker_sharpened.
} poker_field_t;

// Draws the rivals and the first big blind. Dearer entries and higher ranks bring better guests,
// and keener ones.
poker_field_t field_draw(tournament_kind_t kind, int rank, random_t *random);
bool field_is_sound(const poker_field_t *field);
// The field's number for one of the ring's chairs, which are only those still in play.
int field_chair(const poker_field_t *field, int ring_chair);

// Seats those who are left, as strangers to one another.
void field_seat(const poker_field_t *field, poker_ring_t *ring);
// Takes away the chairs that have no chips, and sets the blinds and the button for poker_ring_deal.
void field_prepare(const poker_field_t *field, poker_ring_t *ring);
// The ring's hand must be over.
void field_record(poker_field_t *field, const poker_ring_t *ring);
#endif
