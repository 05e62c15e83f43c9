// Prints a ticket that pays a given prize. Fields that do not win are dealt at random from
// whatever cannot win, so pairs and neighbouring numbers turn up as often as chance brings them.
#include "rules/scratch.h"

enum { HIGHEST_NUMBER = 60, HIGHEST_SERIAL = 9999999 };

static scratch_field_t symbol_field(int symbol)
{
    return (scratch_field_t){.mark = SCRATCH_MARK_SYMBOL, .value = symbol};
}

static void print_triple(scratch_ticket_t *ticket, const scratch_prize_t *prize, random_t *random)
{
    int field_count = scratch_design(ticket->kind)->field_count;
    int winners = prize->win == SCRATCH_WIN_NOTHING ? 0 : SCRATCH_ROW_LENGTH;
    // The winning three lead; behind them is a bag with only two of every other symbol.
    uint8_t symbols[SCRATCH_ROW_LENGTH + 2 * SCRATCH_SYMBOL_COUNT];
    int count = 0;
    while (count < winners) {
        symbols[count++] = (uint8_t)prize->symbol;
    }
    for (int symbol = 0; symbol < SCRATCH_SYMBOL_COUNT; symbol++) {
        if (winners == 0 || symbol != (int)prize->symbol) {
            symbols[count++] = (uint8_t)symbol;
            symbols[count++] = (uint8_t)symbol;
        }
    }
    random_shuffle(random, symbols + winners, count - winners);
    random_shuffle(random, symbols, field_count);
    for (int field = 0; field < field_count; field++) {
        ticket->fields[field] = symbol_field(symbols[field]);
    }
}

static void print_losing_row(scratch_field_t *row, random_t *random)
{
    do {
        for (int column = 0; column < SCRATCH_ROW_LENGTH; column++) {
            row[column] = symbol_field(random_below(random, SCRATCH_SYMBOL_COUNT));
        }
    } while (row[0].value == row[1].value && row[1].value == row[2].value);
}

static void print_rows(scratch_ticket_t *ticket, const scratch_prize_t *prize, random_t *random)
{
    int field_count = scratch_design(ticket->kind)->field_count;
    for (int first = 0; first < field_count; first += SCRATCH_ROW_LENGTH) {
        print_losing_row(&ticket->fields[first], random);
    }
    if (prize->win != SCRATCH_WIN_NOTHING) {
        int first = random_below(random, field_count / SCRATCH_ROW_LENGTH) * SCRATCH_ROW_LENGTH;
        for (int field = first; field < first + SCRATCH_ROW_LENGTH; field++) {
            ticket->fields[field] = symbol_field(prize->symbol);
        }
    }
}

// What each winning field of a numbers ticket has printed under it for the total to be `prize`.
static int printed_amount(const scratch_ticket_t *ticket, const scratch_prize_t *prize)
{
    const scratch_design_t *design = scratch_design(ticket->kind);
    int payout = ticket->price * prize->percent / 100;
    switch (prize->win) {
    case SCRATCH_WIN_TWO_MATCHES:
    case SCRATCH_WIN_DOUBLE:
        return payout / 2;
    case SCRATCH_WIN_TENFOLD:
        return payout / 10;
    case SCRATCH_WIN_ALL:
        return payout / (design->field_count - design->winning_count);
    default:
        return payout;
    }
}

// A board on which nothing matches. Its amounts are all ones that the design really pays.
static void print_losing_numbers(scratch_ticket_t *ticket, random_t *random)
{
    const scratch_design_t *design = scratch_design(ticket->kind);
    uint8_t numbers[HIGHEST_NUMBER];
    for (int index = 0; index < HIGHEST_NUMBER; index++) {
        numbers[index] = (uint8_t)(index + 1);
    }
    random_shuffle(random, numbers, design->highest_number);
    for (int field = 0; field < design->field_count; field++) {
        ticket->fields[field] = (scratch_field_t){SCRATCH_MARK_NUMBER, numbers[field], 0};
        if (field >= design->winning_count) {
            int line = random_below(random, design->prize_count - 1);
            ticket->fields[field].amount = printed_amount(ticket, &design->prizes[line]);
        }
    }
}

// Uniform in 0..count-1, but never `taken`.
static int random_other(random_t *random, int count, int taken)
{
    return (taken + random_between(random, 1, count - 1)) % count;
}

static void print_numbers(scratch_ticket_t *ticket, const scratch_prize_t *prize, random_t *random)
{
    const scratch_design_t *design = scratch_design(ticket->kind);
    const scratch_field_t *winning = ticket->fields;
    scratch_field_t *players = ticket->fields + design->winning_count;
    int player_count = design->field_count - design->winning_count;
    int amount = printed_amount(ticket, prize);

    print_losing_numbers(ticket, random);
    int lucky = random_below(random, player_count);
    int matched = random_below(random, design->winning_count);
    scratch_field_t match = {SCRATCH_MARK_NUMBER, winning[matched].value, amount};
    switch (prize->win) {
    case SCRATCH_WIN_NOTHING:
        break;
    case SCRATCH_WIN_PLAIN:
        players[lucky] = match;
        break;
    case SCRATCH_WIN_TWO_MATCHES:
        players[lucky] = match;
        match.value = winning[random_other(random, design->winning_count, matched)].value;
        players[random_other(random, player_count, lucky)] = match;
        break;
    case SCRATCH_WIN_DOUBLE:
        players[lucky] = (scratch_field_t){SCRATCH_MARK_DOUBLE, 0, amount};
        break;
    case SCRATCH_WIN_TENFOLD:
        players[lucky] = (scratch_field_t){SCRATCH_MARK_TENFOLD, 0, amount};
        break;
    case SCRATCH_WIN_ALL:
        for (int player = 0; player < player_count; player++) {
            players[player].amount = amount;
        }
        players[lucky] = (scratch_field_t){SCRATCH_MARK_ALL, 0, amount};
        break;
    }
}

scratch_ticket_t scratch_print(scratch_kind_t kind, int price, const scratch_prize_t *prize,
                               random_t *random)
{
    scratch_ticket_t ticket = {.kind = kind, .price = price};
    ticket.serial = random_between(random, 1, HIGHEST_SERIAL);
    switch (scratch_design(kind)->play) {
    case SCRATCH_PLAY_TRIPLE:
        print_triple(&ticket, prize, random);
        break;
    case SCRATCH_PLAY_ROW:
        print_rows(&ticket, prize, random);
        break;
    case SCRATCH_PLAY_AMOUNT:
        ticket.fields[0] = (scratch_field_t){SCRATCH_MARK_AMOUNT, 0, price * prize->percent / 100};
        break;
    case SCRATCH_PLAY_NUMBERS:
        print_numbers(&ticket, prize, random);
        break;
    }
    return ticket;
}

scratch_ticket_t scratch_issue(scratch_kind_t kind, int price, random_t *random)
{
    int roll = random_below(random, SCRATCH_CERTAIN);
    return scratch_print(kind, price, scratch_prize_for_roll(kind, roll), random);
}
