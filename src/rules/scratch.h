// Scratch tickets: the prize tables, how a ticket is printed and what a printed ticket pays.
// Knows nothing of foil or pixels.
#ifndef RULES_SCRATCH_H
#define RULES_SCRATCH_H
#include "base/random.h"

typedef enum {
    SCRATCH_GOLDEN_TRIPLE,
    SCRATCH_LUCKY_NUMBERS,
    SCRATCH_THREE_IN_A_ROW,
    SCRATCH_INSTANT_LUCK,
    SCRATCH_NEON_FORTUNE,
    SCRATCH_RUBY_JACKPOT,
    SCRATCH_TREASURE_WAVE,
    SCRATCH_KIND_COUNT
} scratch_kind_t;

typedef enum {
    SCRATCH_CLOVER,
    SCRATCH_LEMON,
    SCRATCH_CHERRIES,
    SCRATCH_BELL,
    SCRATCH_DIAMOND,
    SCRATCH_CHEST,
    SCRATCH_SEVEN,
    SCRATCH_SYMBOL_COUNT
} scratch_symbol_t;

enum {
    SCRATCH_MOST_FIELDS = 24,
    SCRATCH_ROW_LENGTH = 3,
    SCRATCH_TIER_COUNT = 3,
    SCRATCH_CERTAIN = 1000000, // Chances and returns are in millionths.
};

// ---- The designs and their prize tables

typedef enum {
    SCRATCH_PLAY_TRIPLE,  // Three of a symbol anywhere.
    SCRATCH_PLAY_ROW,     // Three of a symbol in one horizontal row.
    SCRATCH_PLAY_AMOUNT,  // The only field shows the prize.
    SCRATCH_PLAY_NUMBERS, // The player's numbers against the winning ones.
} scratch_play_t;

typedef enum {
    SCRATCH_WIN_NOTHING,
    SCRATCH_WIN_PLAIN, // The design's own way: a triple, a row, an amount or one match.
    SCRATCH_WIN_TWO_MATCHES,
    SCRATCH_WIN_DOUBLE,
    SCRATCH_WIN_TENFOLD,
    SCRATCH_WIN_ALL,
} scratch_win_t;

typedef struct {
    scratch_win_t win;
    int chance;
    int percent;             // The gross payout, in hundredths of the price.
    scratch_symbol_t symbol; // What wins it on a ticket that prints symbols.
} scratch_prize_t;

typedef struct {
    const char *id; // Names the design in assets, strings, scripts and queries.
    scratch_play_t play;
    int field_count;
    int winning_count; // The first fields hold the winning numbers.
    int highest_number;
    const scratch_prize_t *prizes; // The best first; the last one is the loss.
    int prize_count;
} scratch_design_t;

const scratch_design_t *scratch_design(scratch_kind_t kind);
bool scratch_prints_symbols(scratch_kind_t kind);
// The price of tier 0..SCRATCH_TIER_COUNT-1, cheapest first.
int scratch_price(int tier);
bool scratch_is_price(int64_t chips);
// The line of the prize table that a roll of 0..SCRATCH_CERTAIN-1 selects.
const scratch_prize_t *scratch_prize_for_roll(scratch_kind_t kind, int roll);
// Both are exact.
int scratch_return(scratch_kind_t kind);
int scratch_win_chance(scratch_kind_t kind);

// ---- Printed tickets

typedef enum {
    SCRATCH_MARK_NUMBER,
    SCRATCH_MARK_SYMBOL,
    SCRATCH_MARK_AMOUNT,
    SCRATCH_MARK_DOUBLE,
    SCRATCH_MARK_TENFOLD,
    SCRATCH_MARK_ALL,
} scratch_mark_t;

typedef struct {
    scratch_mark_t mark;
    int value;  // The number, or a scratch_symbol_t.
    int amount; // The prize printed in the field, in chips; 0 where there is none.
} scratch_field_t;

// Holds only what is printed: no outcome is stored that could disagree with the paper.
typedef struct {
    scratch_kind_t kind;
    int price;
    int serial;
    scratch_field_t fields[SCRATCH_MOST_FIELDS]; // In reading order.
} scratch_ticket_t;

typedef uint32_t scratch_fields_t; // A set of fields: bit N stands for field N.

// Rolls a prize and prints a ticket that pays it.
scratch_ticket_t scratch_issue(scratch_kind_t kind, int price, random_t *random);
scratch_ticket_t scratch_print(scratch_kind_t kind, int price, const scratch_prize_t *prize,
                               random_t *random);

// The gross payout, read off the fields. Leaving early pays the same.
int scratch_payout(const scratch_ticket_t *ticket);
// One field's part of it. A triple's prize counts for the first of its three fields.
int scratch_award(const scratch_ticket_t *ticket, int field);
// The fields that a player who can read only `visible` already knows to be winners.
scratch_fields_t scratch_winners(const scratch_ticket_t *ticket, scratch_fields_t visible);
scratch_fields_t scratch_every_field(scratch_kind_t kind);

static inline scratch_fields_t scratch_only(int field)
{
    return (scratch_fields_t)1 << field;
}

static inline bool scratch_has(scratch_fields_t fields, int field)
{
    return (fields & scratch_only(field)) != 0;
}
#endif
