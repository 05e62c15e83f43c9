// Moves the piles of chips after the rules. Each function expects the last flights to have landed.
#include "scenes/poker/sitting.h"

enum { PILE_GAP_MS = 40 };

static void slide(sitting_t *sitting, chip_pile_t *from, chip_pile_t *to, int64_t amount,
                  int delay_ms)
{
    chips_send(&sitting->table.chips, from, to, amount, CHIPS_SLIDE, delay_ms);
}

void felt_match_bet(sitting_t *sitting, int chair)
{
    chair_show_t *show = &sitting->chairs[chair];
    int64_t more = sitting_seat(sitting, chair)->bet - show->bet.amount;
    if (more < 0) {
        slide(sitting, &show->bet, &show->stack, -more, 0);
    } else if (chair == PLAYER_CHAIR && more > 0 && more == show->stack.amount) {
        own_hand_slide(&sitting->own_hand, &sitting->table.chips, &show->stack, &show->bet, more);
    } else if (chair == PLAYER_CHAIR) {
        chips_send(&sitting->table.chips, &show->stack, &show->bet, more, CHIPS_CARRY, 0);
    } else {
        chips_send(&sitting->table.chips, &show->stack, &show->bet, more, CHIPS_ARC,
                   ACT_PLAY_MS / 2);
    }
}

void felt_post(sitting_t *sitting)
{
    for (int chair = 0; chair < sitting->ring.chair_count; chair++) {
        const poker_seat_t *seat = sitting_seat(sitting, chair);
        chips_send(&sitting->table.chips, &sitting->chairs[chair].stack, &sitting->pots[0],
                   seat->committed - seat->bet, CHIPS_ARC, chair * PILE_GAP_MS);
        felt_match_bet(sitting, chair);
    }
}

// Once a round has ended no pot is smaller than it was, so the bets only have to fill them up.
void felt_gather_bets(sitting_t *sitting)
{
    poker_pot_t pots[POKER_MOST_SEATS];
    int count = poker_cut_pots(sitting_table(sitting), pots);
    int chair = 0;
    for (int index = 0; index < count; index++) {
        int64_t lacking = pots[index].chips - sitting->pots[index].amount;
        while (lacking > 0 && chair < sitting->ring.chair_count) {
            chip_pile_t *bet = &sitting->chairs[chair].bet;
            int64_t taken = bet->amount < lacking ? bet->amount : lacking;
            slide(sitting, bet, &sitting->pots[index], taken, chair * PILE_GAP_MS);
            lacking -= taken;
            chair += bet->amount == 0;
        }
    }
}

void felt_jump_to_pots(sitting_t *sitting)
{
    const poker_hand_t *hand = &sitting->ring.hand;
    chips_land_all(&sitting->table.chips);
    for (int chair = 0; chair < sitting->ring.chair_count; chair++) {
        chair_show_t *show = &sitting->chairs[chair];
        show->bet.amount = 0;
        show->stack.amount = sitting_seat(sitting, chair)->stack;
        for (int index = 0; index < hand->pot_count; index++) {
            show->stack.amount -=
                poker_share(&hand->pots[index], poker_seat_of(&sitting->ring, chair));
            sitting->pots[index].amount = hand->pots[index].chips;
        }
    }
}

// Between hands: the dealer sells the chair the chips that it lacks, or takes back what it cashes.
void felt_fill_stack(sitting_t *sitting, int chair)
{
    chips_t *chips = &sitting->table.chips;
    chip_pile_t *stack = &sitting->chairs[chair].stack;
    for (int index = 0; index < chips->flight_count; index++) {
        if (chips->flights[index].to == stack) {
            chips_land_all(chips);
        }
    }
    int64_t lacking = sitting->ring.chairs[chair].stack - stack->amount;
    slide(sitting, &sitting->purse, stack, lacking, chair * PILE_GAP_MS);
    slide(sitting, stack, &sitting->purse, -lacking, 0);
}
