// Durak for two, podkidnoy or perevodnoy, with 36 cards.
#ifndef RULES_DURAK_H
#define RULES_DURAK_H
#include "rules/cards.h"

enum { DURAK_PLAYERS = 2, DURAK_LOWEST_RANK = 6, DURAK_CARDS = 36, DURAK_HAND = 6 };
enum { DURAK_MOST_ATTACKS = 6, DURAK_FIRST_BOUT_ATTACKS = 5, DURAK_MOST_MOVES = 64 };
enum { DURAK_NOBODY = -1 };

// Bit n stands for the card n.
typedef uint64_t durak_cards_t;

#define DURAK_PACK                                                                                 \
    ((((durak_cards_t)1 << DURAK_CARDS) - 1) << (DURAK_LOWEST_RANK - RANK_TWO) * SUIT_COUNT)

typedef struct {
    bool allows_transfer;
    durak_cards_t hands[DURAK_PLAYERS];
    durak_cards_t shown[DURAK_PLAYERS]; // The part of each hand that the other player has seen.
    durak_cards_t discards;
    card_t stock[DURAK_CARDS]; // Drawn from the end, so the first is the exposed trump.
    int stock_count;
    suit_t trump;
    card_t lowest_trump; // Shown for the right to lead, or NO_CARD.

    card_t attacks[DURAK_MOST_ATTACKS], defences[DURAK_MOST_ATTACKS]; // NO_CARD while unbeaten.
    int attack_count, attack_limit;
    int attacker;
    int bouts_done;
    bool is_taking; // The defender has given up, and the attacker may still add cards.

    bool is_over;
    int loser;      // DURAK_NOBODY for a draw.
    int epaulettes; // Sixes that the winner finished with.
} durak_t;

typedef enum {
    DURAK_ATTACK,   // Leads or adds `cards`.
    DURAK_BEAT,     // Covers attack number `target` with the one card.
    DURAK_TRANSFER, // Adds the one card and swaps the roles.
    DURAK_TAKE,
    DURAK_FINISH, // The attacker adds no more, which ends the bout.
} durak_move_kind_t;

typedef struct {
    durak_move_kind_t kind;
    durak_cards_t cards;
    int target;
} durak_move_t;

typedef enum {
    DURAK_LEGAL,
    DURAK_NOT_NOW, // The other player's kind of move, or the game is over.
    DURAK_NOT_HELD,
    DURAK_MIXED_RANKS,
    DURAK_RANK_NOT_ON_TABLE,
    DURAK_TOO_MANY_ATTACKS,
    DURAK_MUST_LEAD,
    DURAK_DOES_NOT_BEAT,
    DURAK_NO_TRANSFERS, // Podkidnoy.
    DURAK_FIRST_BOUT,
    DURAK_ALREADY_BEATEN,
    DURAK_OTHER_RANK,
    DURAK_TOO_FEW_TO_TRANSFER_TO,
    DURAK_VERDICT_COUNT
} durak_verdict_t;

// `leader` is the last game's winner, or DURAK_NOBODY to let the lowest trump lead.
durak_t durak_deal(bool allows_transfer, int leader, random_t *random);
int durak_turn(const durak_t *game);
bool durak_beats(suit_t trump, card_t attack, card_t defence);
// For a move by whoever's turn it is.
durak_verdict_t durak_check(const durak_t *game, durak_move_t move);
// A refused move changes nothing.
durak_verdict_t durak_play(durak_t *game, durak_move_t move);
// Every legal move of one card or none, and leads of a whole rank. Only the first unbeaten attack
// is answered, since the order makes no difference.
int durak_list_moves(const durak_t *game, durak_move_t moves[DURAK_MOST_MOVES]);
// The gross payout of a finished game. Leaving an unfinished one pays nothing.
int64_t durak_payout(const durak_t *game, int player, int64_t stake);

// The cards of the pack that would beat an attack, and those that match a rank on the table.
durak_cards_t durak_beaters(suit_t trump, card_t attack);
durak_cards_t durak_matching(const durak_t *game);
durak_cards_t durak_on_table(const durak_t *game);
int durak_first_unbeaten(const durak_t *game); // `attack_count` if there is none.

static inline durak_cards_t durak_card(card_t card)
{
    return (durak_cards_t)1 << card;
}

static inline durak_cards_t durak_suit(suit_t suit)
{
    return DURAK_PACK & UINT64_C(0x1111111111111111) << suit;
}

static inline durak_cards_t durak_same_rank(card_t card)
{
    return (durak_cards_t)0xf << (card - card % SUIT_COUNT);
}

static inline int durak_count(durak_cards_t cards)
{
    cards -= cards >> 1 & UINT64_C(0x5555555555555555);
    cards = (cards & UINT64_C(0x3333333333333333)) + (cards >> 2 & UINT64_C(0x3333333333333333));
    cards = (cards + (cards >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(cards * UINT64_C(0x0101010101010101) >> 56);
}

// Of a set that is not empty: the first card of its lowest rank.
static inline card_t durak_lowest(durak_cards_t cards)
{
    return (card_t)durak_count((cards & (~cards + 1)) - 1);
}
#endif
