// A tournament from the entry to the prize. The ledger has an open round for it only while leaving
// would settle something: in a hand, and from the last hand until the prize is paid.
#include "scenes/tournament/contest.h"

#include <stdio.h>

#include "scenes/journal/events.h"

enum { PARTING_MS = 2400, RISE_MS = 3000, CAMERA_MS = 1100, NOTABLE_SHARE = 12 };

tournament_kind_t rounds_chosen_kind(const contest_t *contest)
{
    tournament_kind_t kind = TOURNAMENT_GOLD;
    while (kind > TOURNAMENT_BRONZE && tournament_entry(kind) > contest->sitting.table.stake) {
        kind--;
    }
    return kind;
}

const char *rounds_place_name(const contest_t *contest, int place)
{
    char name[POKER_KEY_CAPACITY];
    snprintf(name, sizeof name, "nth.%d", place);
    return table_text(&contest->sitting.table, name);
}

// ---- Chairs.

static int guest_of(const contest_t *contest, int chair)
{
    return contest_is_final(contest) ? OWNERS_SEAT : chair - 1;
}

// The piles and places of those who are left, under the ring's new numbers.
static void lay_table(contest_t *contest)
{
    sitting_t *sitting = &contest->sitting;
    company_clear_table(sitting);
    for (int chair = 0; chair < sitting->ring.chair_count; chair++) {
        sitting->chairs[chair].guest = guest_of(contest, field_chair(&contest->field, chair));
        sitting->chairs[chair].stack.amount = sitting->ring.chairs[chair].stack;
    }
    company_find_places(sitting);
}

void rounds_clear_table(contest_t *contest)
{
    sitting_t *sitting = &contest->sitting;
    final_audience_dismiss(contest);
    opponents_dismiss_all(&sitting->opponents);
    company_clear_table(sitting);
    sitting->ring = (poker_ring_t){.chair_count = 1};
    company_find_places(sitting);
    sitting->button_at = sitting->chairs[PLAYER_CHAIR].button_at;
    sitting->is_log_open = sitting->table.is_bare = contest->is_resigning = false;
    contest->parting_ms = contest->rise_ms = 0;
}

void rounds_take_seats(contest_t *contest)
{
    sitting_t *sitting = &contest->sitting;
    field_seat(&contest->field, &sitting->ring);
    lay_table(contest);
    for (int chair = 0; chair < sitting->ring.chair_count; chair++) {
        sitting->chairs[chair].stack.amount = 0;
        felt_fill_stack(sitting, chair);
        if (chair != PLAYER_CHAIR && !contest_is_final(contest)) {
            company_seat(sitting, chair,
                         contest->field.rivals[field_chair(&contest->field, chair)]);
        }
    }
    if (contest_is_final(contest)) {
        final_audience_call(contest);
    }
    interlude_begin(contest, INTERLUDE_ARRIVAL);
}

static void see_off(contest_t *contest)
{
    contest->parting_ms = 0;
    for (int chair = 1; chair < POKER_MOST_SEATS && !contest_is_final(contest); chair++) {
        if (contest->field.standings.places[chair] > 1) {
            opponents_dismiss(&contest->sitting.opponents, guest_of(contest, chair));
        }
    }
}

void rounds_tick(contest_t *contest)
{
    contest->rise_ms = max_int(contest->rise_ms - TICK_MS, 0);
    if (contest->parting_ms > 0 && (contest->parting_ms -= TICK_MS) <= 0) {
        see_off(contest);
    }
}

// ---- Beginnings.

void rounds_begin(contest_t *contest, tournament_kind_t kind)
{
    stage_t *stage = contest->sitting.table.stage;
    contest->field = field_draw(kind, journal_rank(stage), stage->outcomes);
    record_save(stage->profile, &contest->field);
    journal_count(stage, kind == TOURNAMENT_FINAL ? "tournament.final" : "tournament.entered");
    table_clear_result(&contest->sitting.table);
    rounds_take_seats(contest);
}

// ---- Hands.

static void keep(contest_t *contest, const poker_field_t *field)
{
    table_t *table = &contest->sitting.table;
    record_save(table->stage->profile, field);
    table_raise(table, 0, 0, tournament_winnings(&field->standings, PLAYER_CHAIR));
}

// As the next launch would. The first round to close carries the entry into the books.
static void close_round(stage_t *stage)
{
    const open_round_t *round = ledger_round(stage->ledger, TOURNAMENT_ID);
    if (round) {
        int64_t entry = round->stake;
        int64_t prize = ledger_close(stage->ledger, TOURNAMENT_ID, round->leaving_pays);
        if (entry > 0 || prize > 0) {
            journal_round_left(stage, TOURNAMENT_ID, entry, prize);
        }
    }
}

static void announce_rise(contest_t *contest)
{
    table_t *table = &contest->sitting.table;
    poker_stakes_t stakes = contest->sitting.ring.stakes;
    table_say(table, STRINGS_FORMAT(table->stage->strings, "tournament.says.rise",
                                    NUMBER_ARGUMENT("small", stakes.small),
                                    NUMBER_ARGUMENT("big", stakes.big))
                         .text);
    mixer_play(table->stage->mixer, "tournament_bell");
    contest->rise_ms = RISE_MS;
}

static void deal(sitting_t *sitting)
{
    contest_t *contest = (contest_t *)sitting;
    const tournament_t *standings = &contest->field.standings;
    contest->is_resigning = false;
    see_off(contest);
    field_prepare(&contest->field, &sitting->ring);
    lay_table(contest);
    if (standings->hands > 0 && tournament_hands_to_rise(standings) == HANDS_PER_LEVEL) {
        announce_rise(contest);
    }
    // A script's stream starts again at each launch, and the cards must not.
    random_t random = random_stream(
        random_next(sitting->table.stage->outcomes) + (uint64_t)standings->hands, "deal");
    sitting->next_ring = sitting->ring;
    poker_ring_deal(&sitting->next_ring, &random);
}

static void foreseen(sitting_t *sitting, int64_t stack)
{
    (void)stack;
    contest_t *contest = (contest_t *)sitting;
    poker_field_t after = contest->field;
    field_record(&after, &sitting->forecast.ring);
    keep(contest, &after);
}

static void announce_departures(contest_t *contest, const poker_field_t *before)
{
    static const char *const stages[POKER_MOST_SEATS + 1] = {
        [2] = "says.heads_up", [3] = "says.bubble"};
    sitting_t *sitting = &contest->sitting;
    for (int chair = 1; chair < sitting->ring.chair_count; chair++) {
        if (sitting->ring.chairs[chair].stack > 0) {
            continue;
        }
        sitting->chairs[chair].verdict = STRINGS_FORMAT(
            sitting->table.stage->strings, "tournament.plate.out",
            TEXT_ARGUMENT(
                "place",
                rounds_place_name(contest,
                                  contest->field.standings.places[field_chair(before, chair)])));
        contest->parting_ms = PARTING_MS;
        if (sitting->chairs[PLAYER_CHAIR].won > 0) {
            journal_count(sitting->table.stage, "tournament.knockout");
        }
    }
    const char *words = stages[tournament_players_left(&contest->field.standings)];
    if (contest->parting_ms > 0 && words && contest_place(contest) == 0) {
        table_say(&sitting->table, table_text(&sitting->table, words));
    }
}

static void finish(sitting_t *sitting)
{
    contest_t *contest = (contest_t *)sitting;
    const poker_field_t before = contest->field;
    field_record(&contest->field, &sitting->ring);
    announce_departures(contest, &before);
    int64_t net =
        contest->field.standings.stacks[PLAYER_CHAIR] - before.standings.stacks[PLAYER_CHAIR];
    if (contest_is_final(contest) && (net < 0 ? -net : net) * NOTABLE_SHARE >= TOURNAMENT_CHIPS) {
        final_audience_react(contest, net > 0);
    }
    if (contest_place(contest) > 0) {
        interlude_begin(contest, INTERLUDE_VERDICT);
    } else {
        close_round(sitting->table.stage);
    }
}

const poker_format_t TOURNAMENT_FORMAT = {deal, foreseen, finish, REMARK_OUT};

// ---- Endings.

void rounds_resign(contest_t *contest)
{
    tournament_resign(&contest->field.standings, PLAYER_CHAIR);
    keep(contest, &contest->field);
    rounds_pay(contest);
}

void rounds_pay(contest_t *contest)
{
    table_t *table = &contest->sitting.table;
    int place = record_conclude(table->stage);
    const char *key = contest_is_final(contest) ? (place == 1 ? "tournament.result.final_won"
                                                              : "tournament.result.final_lost")
                      : place == 1              ? "tournament.result.won"
                                                : "tournament.result.place";
    close_round(table->stage);
    table_wind_up(table, tournament_entry(contest->field.standings.kind),
                  tournament_winnings(&contest->field.standings, PLAYER_CHAIR),
                  STRINGS_FORMAT(table->stage->strings, key,
                                 TEXT_ARGUMENT("place", rounds_place_name(contest, place)))
                      .text);
    rounds_clear_table(contest);
    table_look(table, "wide", CAMERA_MS);
}

// When the program is closing, the next launch does the same by the ordinary path.
void rounds_leave(contest_t *contest)
{
    stage_t *stage = contest->sitting.table.stage;
    poker_field_t kept;
    if (stage->is_stopping || !record_load(stage->profile, &kept)) {
        return;
    }
    if (kept.standings.hands > contest->field.standings.hands) {
        ledger_count_round(stage->ledger);
    }
    close_round(stage);
    stage_notify(stage,
                 STRINGS_FORMAT(stage->strings, "tournament.adjourned",
                                NUMBER_ARGUMENT("chips", kept.standings.stacks[PLAYER_CHAIR])));
    record_conclude_aloud(stage);
}
