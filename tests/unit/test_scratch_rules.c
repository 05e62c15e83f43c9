// Scratch tickets against the rule book. Boards are read here by a cashier of the test's own.
#include "check.h"
#include "rules/scratch.h"

static const int symbol_times[SCRATCH_SYMBOL_COUNT] = {1, 1, 2, 3, 5, 10, 25};
static const int field_counts[SCRATCH_KIND_COUNT] = {9, 9, 9, 1, 20, 24, 16};
static const int winning_counts[SCRATCH_KIND_COUNT] = {0, 3, 0, 0, 5, 6, 4};

static int read_triple(const scratch_ticket_t *ticket)
{
    int counts[SCRATCH_SYMBOL_COUNT] = {0};
    int payout = 0;
    for (int field = 0; field < 9; field++) {
        int symbol = ticket->fields[field].value;
        CHECK(++counts[symbol] <= 3);
        if (counts[symbol] == 3) {
            CHECK_EQ(payout, 0); // Never a second triple.
            payout = ticket->price * symbol_times[symbol];
        }
    }
    return payout;
}

static int read_rows(const scratch_ticket_t *ticket)
{
    int payout = 0;
    for (const scratch_field_t *row = ticket->fields; row < ticket->fields + 9; row += 3) {
        if (row[0].value == row[1].value && row[0].value == row[2].value) {
            CHECK_EQ(payout, 0);
            payout = ticket->price * symbol_times[row[0].value];
        }
    }
    return payout;
}

static int read_numbers(const scratch_ticket_t *ticket)
{
    int highest = ticket->kind == SCRATCH_LUCKY_NUMBERS ? 30 : 60;
    bool is_winning[61] = {false};
    int payout = 0;
    int every_prize = 0;
    int matches = 0;
    bool has_all = false;
    for (int index = 0; index < field_counts[ticket->kind]; index++) {
        scratch_field_t field = ticket->fields[index];
        bool is_number = field.mark == SCRATCH_MARK_NUMBER;
        if (is_number && !CHECK(field.value >= 1 && field.value <= highest)) {
            return -1;
        }
        if (index < winning_counts[ticket->kind]) {
            CHECK(is_number && !is_winning[field.value] && field.amount == 0);
            is_winning[field.value] = true;
            continue;
        }
        CHECK(field.amount > 0);
        every_prize += field.amount;
        has_all |= field.mark == SCRATCH_MARK_ALL;
        matches += is_number && is_winning[field.value];
        payout += field.amount * (is_number && is_winning[field.value]);
        payout += field.amount * 2 * (field.mark == SCRATCH_MARK_DOUBLE);
        payout += field.amount * 10 * (field.mark == SCRATCH_MARK_TENFOLD);
    }
    CHECK(matches <= (ticket->kind < SCRATCH_RUBY_JACKPOT ? 1 : 2));
    return has_all ? every_prize : payout;
}

static int read_ticket(const scratch_ticket_t *ticket)
{
    switch (ticket->kind) {
    case SCRATCH_GOLDEN_TRIPLE:
        return read_triple(ticket);
    case SCRATCH_THREE_IN_A_ROW:
        return read_rows(ticket);
    case SCRATCH_INSTANT_LUCK:
        return ticket->fields[0].amount;
    default:
        return read_numbers(ticket);
    }
}

static void test_issued_tickets_pay_what_a_cashier_reads(void)
{
    random_t random = random_stream(1, "issue");
    for (int kind = 0; kind < SCRATCH_KIND_COUNT; kind++) {
        CHECK_EQ(scratch_design(kind)->field_count, field_counts[kind]);
        for (int count = 0; count < 700; count++) {
            int price = scratch_price(count % SCRATCH_TIER_COUNT);
            scratch_ticket_t ticket = scratch_issue(kind, price, &random);
            CHECK_EQ(scratch_payout(&ticket), read_ticket(&ticket));
        }
    }
}

static void test_every_line_of_every_table_prints_its_own_prize(void)
{
    random_t random = random_stream(2, "print");
    for (int kind = 0; kind < SCRATCH_KIND_COUNT; kind++) {
        const scratch_design_t *design = scratch_design(kind);
        for (int count = 0; count < 90 * design->prize_count; count++) {
            const scratch_prize_t *prize = &design->prizes[count / 90];
            int price = scratch_price(count % SCRATCH_TIER_COUNT);
            scratch_ticket_t ticket = scratch_print(kind, price, prize, &random);
            CHECK_EQ(read_ticket(&ticket) * 100, price * prize->percent);
            CHECK_EQ(scratch_payout(&ticket), read_ticket(&ticket));
        }
    }
}

// Chances are multiples of 100 millionths, so every hundredth roll enumerates a table exactly.
static int rolls_paying(scratch_kind_t kind, scratch_win_t win, int percent)
{
    int rolls = 0;
    for (int roll = 99; roll < SCRATCH_CERTAIN; roll += 100) {
        const scratch_prize_t *prize = scratch_prize_for_roll(kind, roll);
        rolls += prize->win == win && prize->percent == percent;
    }
    return rolls;
}

static void test_the_four_classic_tickets_share_one_table(void)
{
    static const int times_and_rolls[][2] = {{1, 200}, {2, 110}, {3, 50},
                                             {5, 25},  {10, 12}, {25, 3}};
    for (int kind = 0; kind <= SCRATCH_INSTANT_LUCK; kind++) {
        CHECK_EQ(rolls_paying(kind, SCRATCH_WIN_NOTHING, 0), 6000);
        for (int line = 0; line < COUNT_OF(times_and_rolls); line++) {
            CHECK_EQ(rolls_paying(kind, SCRATCH_WIN_PLAIN, times_and_rolls[line][0] * 100),
                     times_and_rolls[line][1] * 10);
        }
    }
}

static void test_portrait_tables_follow_their_cutoffs(void)
{
    static const int percents[] = {100, 200, 500, 2500};
    static const int cutoffs[][5] = {{0, 700, 900, 990, 1000}, {0, 650, 850, 980, 1000}};
    for (int kind = SCRATCH_NEON_FORTUNE; kind < SCRATCH_KIND_COUNT; kind++) {
        bool is_neon = kind == SCRATCH_NEON_FORTUNE;
        for (int line = 0; line < 4; line++) {
            CHECK_EQ(rolls_paying(kind, SCRATCH_WIN_PLAIN, percents[line]),
                     3 * (cutoffs[!is_neon][line + 1] - cutoffs[!is_neon][line]));
        }
        CHECK_EQ(rolls_paying(kind, SCRATCH_WIN_NOTHING, 0), 6000);
        CHECK_EQ(rolls_paying(kind, SCRATCH_WIN_DOUBLE, 200), 800);
        CHECK_EQ(rolls_paying(kind, SCRATCH_WIN_TENFOLD, 1000), is_neon ? 200 : 0);
        CHECK_EQ(rolls_paying(kind, SCRATCH_WIN_TWO_MATCHES, 200), is_neon ? 0 : 150);
    }
    CHECK_EQ(rolls_paying(SCRATCH_RUBY_JACKPOT, SCRATCH_WIN_ALL, 360), 50);
    CHECK_EQ(rolls_paying(SCRATCH_TREASURE_WAVE, SCRATCH_WIN_ALL, 240), 50);
}

static void test_returns_are_exact(void)
{
    static const int thousandths[SCRATCH_KIND_COUNT] = {890, 890, 890, 890, 900, 868, 862};
    random_t random = random_stream(3, "return");
    for (int kind = 0; kind < SCRATCH_KIND_COUNT; kind++) {
        CHECK_EQ(scratch_return(kind), thousandths[kind] * 1000);
        CHECK_EQ(scratch_win_chance(kind), 400000);
        int paid = 0; // By one printed ticket for each of the thousand rolls.
        for (int roll = 0; roll < SCRATCH_CERTAIN; roll += 1000) {
            scratch_ticket_t ticket =
                scratch_print(kind, 50, scratch_prize_for_roll(kind, roll), &random);
            paid += read_ticket(&ticket);
        }
        CHECK_EQ(paid, 50 * thousandths[kind]);
    }
}

static scratch_ticket_t symbols_ticket(scratch_kind_t kind, const char *digits)
{
    scratch_ticket_t ticket = {.kind = kind, .price = 50};
    for (int field = 0; field < 9; field++) {
        ticket.fields[field] = (scratch_field_t){SCRATCH_MARK_SYMBOL, digits[field] - '0', 0};
    }
    return ticket;
}

static void test_only_a_horizontal_row_wins_three_in_a_row(void)
{
    static const char *const boards[] = {"601263456", "601623645", "016662345"};
    for (int board = 0; board < COUNT_OF(boards); board++) {
        scratch_ticket_t ticket = symbols_ticket(SCRATCH_THREE_IN_A_ROW, boards[board]);
        CHECK_EQ(scratch_payout(&ticket), 0);
        ticket.kind = SCRATCH_GOLDEN_TRIPLE;
        CHECK_EQ(scratch_payout(&ticket), 1250);
    }
    scratch_ticket_t ticket = symbols_ticket(SCRATCH_THREE_IN_A_ROW, "301333456");
    CHECK_EQ(scratch_payout(&ticket), 150);
    CHECK_EQ(scratch_winners(&ticket, 0777), 0070);
}

// Winning numbers 1, 2, 3...; the player's are 30 and up, with 100 under each.
static scratch_ticket_t blank_board(scratch_kind_t kind)
{
    scratch_ticket_t ticket = {.kind = kind, .price = 50};
    for (int field = 0; field < field_counts[kind]; field++) {
        bool is_winning = field < winning_counts[kind];
        ticket.fields[field] = (scratch_field_t){SCRATCH_MARK_NUMBER, field + (is_winning ? 1 : 30),
                                                 is_winning ? 0 : 100};
    }
    return ticket;
}

static void test_markers_multiply_the_printed_prize(void)
{
    scratch_ticket_t ticket = blank_board(SCRATCH_NEON_FORTUNE);
    CHECK_EQ(scratch_payout(&ticket), 0);
    ticket.fields[7] = (scratch_field_t){SCRATCH_MARK_DOUBLE, 0, 50};
    CHECK_EQ(scratch_payout(&ticket), 100);
    ticket.fields[19] = (scratch_field_t){SCRATCH_MARK_TENFOLD, 0, 50};
    CHECK_EQ(scratch_award(&ticket, 19), 500);
    CHECK_EQ(scratch_payout(&ticket), 600);
}

static void test_all_prizes_pays_each_prize_once(void)
{
    scratch_ticket_t ticket = blank_board(SCRATCH_RUBY_JACKPOT);
    ticket.fields[6].value = 1;
    ticket.fields[7].mark = SCRATCH_MARK_DOUBLE;
    ticket.fields[8].mark = SCRATCH_MARK_ALL;
    CHECK_EQ(scratch_payout(&ticket), 1800);
}

static void test_a_win_shows_only_when_all_of_it_is_visible(void)
{
    scratch_ticket_t ticket = symbols_ticket(SCRATCH_GOLDEN_TRIPLE, "601263456");
    CHECK_EQ(scratch_winners(&ticket, 0377), 0);
    CHECK_EQ(scratch_winners(&ticket, 0421), 0421);
    ticket = blank_board(SCRATCH_TREASURE_WAVE);
    ticket.fields[9].value = 2;
    scratch_fields_t pair = scratch_only(1) | scratch_only(9);
    CHECK_EQ(scratch_winners(&ticket, scratch_only(9)), 0);
    CHECK_EQ(scratch_winners(&ticket, scratch_only(1)), 0);
    CHECK_EQ(scratch_winners(&ticket, pair | scratch_only(5)), pair);
}

static void test_any_field_can_win_and_losers_come_close(void)
{
    random_t random = random_stream(4, "spread");
    for (int kind = 0; kind < SCRATCH_KIND_COUNT; kind++) {
        scratch_fields_t winners = 0;
        int near_misses = 0;
        for (int count = 0; count < 600; count++) {
            scratch_ticket_t ticket = scratch_issue(kind, 50, &random);
            winners |= scratch_winners(&ticket, scratch_every_field(kind));
            near_misses +=
                !read_ticket(&ticket) && ticket.fields[0].value == ticket.fields[1].value;
        }
        CHECK_EQ(winners, scratch_every_field(kind));
        CHECK(!scratch_prints_symbols(kind) || near_misses > 10);
    }
}

int main(void)
{
    RUN(test_issued_tickets_pay_what_a_cashier_reads);
    RUN(test_every_line_of_every_table_prints_its_own_prize);
    RUN(test_the_four_classic_tickets_share_one_table);
    RUN(test_portrait_tables_follow_their_cutoffs);
    RUN(test_returns_are_exact);
    RUN(test_only_a_horizontal_row_wins_three_in_a_row);
    RUN(test_markers_multiply_the_printed_prize);
    RUN(test_all_prizes_pays_each_prize_once);
    RUN(test_a_win_shows_only_when_all_of_it_is_visible);
    RUN(test_any_field_can_win_and_losers_come_close);
    return check_finish();
}
