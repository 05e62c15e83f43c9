// Deals, draws and pays video poker.
#include "rules/videopoker.h"

#include "rules/poker_rank.h"

const videopoker_prize_t videopoker_prizes[VIDEOPOKER_CLASSES] = {
    {"royal-flush", 800},   {"straight-flush", 50}, {"quads", 25}, {"full-house", 9},
    {"flush", 6},           {"straight", 4},        {"trips", 3},  {"two-pair", 2},
    {"jacks-or-better", 1}, {"nothing", 0},
};

videopoker_deal_t videopoker_deal(random_t *random)
{
    shoe_t deck;
    shoe_shuffle(&deck, 1, RANK_TWO, random);
    videopoker_deal_t deal;
    for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
        deal.cards[place] = shoe_draw(&deck);
        deal.stock[place] = shoe_draw(&deck);
    }
    return deal;
}

void videopoker_draw(videopoker_deal_t *deal, int hold)
{
    int drawn = 0;
    for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
        if (!videopoker_is_held(hold, place)) {
            deal->cards[place] = deal->stock[drawn++];
        }
    }
}

videopoker_class_t videopoker_classify(const card_t cards[VIDEOPOKER_CARDS])
{
    static const videopoker_class_t CLASSES[POKER_CATEGORY_COUNT] = {
        VIDEOPOKER_NOTHING,    VIDEOPOKER_JACKS,    VIDEOPOKER_TWO_PAIR,
        VIDEOPOKER_TRIPS,      VIDEOPOKER_STRAIGHT, VIDEOPOKER_FLUSH,
        VIDEOPOKER_FULL_HOUSE, VIDEOPOKER_QUADS,    VIDEOPOKER_STRAIGHT_FLUSH};
    poker_rank_t rank = poker_rank(card_set_from(cards, VIDEOPOKER_CARDS));
    poker_category_t category = poker_category(rank);
    if (category == POKER_PAIR && poker_leading_rank(rank) < RANK_JACK) {
        return VIDEOPOKER_NOTHING;
    }
    if (category == POKER_STRAIGHT_FLUSH && poker_leading_rank(rank) == RANK_ACE) {
        return VIDEOPOKER_ROYAL_FLUSH;
    }
    return CLASSES[category];
}

int64_t videopoker_payout(const card_t cards[VIDEOPOKER_CARDS], int64_t stake)
{
    return stake * videopoker_prizes[videopoker_classify(cards)].multiplier;
}

int videopoker_winning_cards(const card_t cards[VIDEOPOKER_CARDS])
{
    if (videopoker_classify(cards) == VIDEOPOKER_NOTHING) {
        return 0;
    }
    int matched = 0;
    for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
        for (int other = 0; other < place; other++) {
            if (card_rank(cards[place]) == card_rank(cards[other])) {
                matched |= 1 << place | 1 << other;
            }
        }
    }
    return matched ? matched : VIDEOPOKER_HOLD_ALL;
}
