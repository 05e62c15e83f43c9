// Reads cards out of a query: a rank (23456789TJQKA) and a suit (cdhs).
#ifndef REFEREE_CARD_WORDS_H
#define REFEREE_CARD_WORDS_H
#include "referee.h"
#include "rules/cards.h"

// False, with no answer set, if the word is NULL or no card.
bool word_to_card(const char *word, card_t *card);

// Each of these refuses what it cannot take.
bool take_card(query_t *query, card_t *card);
// Takes `fewest` to `most` cards, up to a "/", which is taken too, or the end of the line.
// `has_more` says whether it was a "/"; if it is NULL, a "/" is refused.
bool take_card_group(query_t *query, int fewest, int most, card_t *cards, int *count,
                     bool *has_more);
bool require_distinct_cards(query_t *query, const card_t *cards, int count);
#endif
