// Naming, shuffling and drawing cards.
#include "rules/cards.h"

const char *card_name(card_t card, char name[CARD_NAME_SIZE])
{
    static const char ranks[] = "23456789TJQKA-";
    static const char suits[] = "cdhs-";
    bool is_card = card < DECK_SIZE;
    name[0] = ranks[is_card ? card_rank(card) - RANK_TWO : RANK_COUNT];
    name[1] = suits[is_card ? card_suit(card) : SUIT_COUNT];
    name[2] = '\0';
    return name;
}

void shoe_shuffle(shoe_t *shoe, int deck_count, int lowest_rank, random_t *random)
{
    shoe->count = 0;
    shoe->drawn = 0;
    for (int deck = 0; deck < deck_count; deck++) {
        for (int card = card_of(lowest_rank, SUIT_CLUBS); card < DECK_SIZE; card++) {
            shoe_add(shoe, (card_t)card);
        }
    }
    random_shuffle(random, shoe->cards, shoe->count);
}

void shoe_add(shoe_t *shoe, card_t card)
{
    if (shoe->count < SHOE_CAPACITY) {
        shoe->cards[shoe->count++] = card;
    }
}

card_t shoe_draw(shoe_t *shoe)
{
    return shoe_left(shoe) > 0 ? shoe->cards[shoe->drawn++] : NO_CARD;
}

double shoe_chance(int deck_count, const card_t *seen, int seen_count, int rank)
{
    int left = deck_count * SUIT_COUNT;
    for (int index = 0; index < seen_count; index++) {
        left -= card_rank(seen[index]) == rank;
    }
    return (double)left / (deck_count * DECK_SIZE - seen_count);
}
