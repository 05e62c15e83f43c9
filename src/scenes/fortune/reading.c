// The cards' tempers, the pairs that mean something together, and the facts that she looks up.
#include "scenes/fortune/reading.h"

#include <stdio.h>

typedef enum {
    ROAD,
    OFFICE,
    MESSAGE,
    CHARIOT,
    CAT,
    ROUBLE,
    SAMOVAR,
    MOON,
    HEART,
    RAKE,
    FISH,
    UMBRELLA
} omen_t;

enum { VERDICTS_TO_A_MOOD = 3, MOST_FACTS = 10 };
enum { POOR_BANK = 200, RICH_BANK = 20000, HABIT_ROUNDS = 5, WANDERER_GAMES = 6 };

static const struct {
    const char *id;
    int temper;
} OMENS[OMEN_COUNT] = {
    [ROAD] = {"road", 0},       [OFFICE] = {"office", -1}, [MESSAGE] = {"message", 0},
    [CHARIOT] = {"chariot", 1}, [CAT] = {"cat", 0},        [ROUBLE] = {"rouble", -1},
    [SAMOVAR] = {"samovar", 1}, [MOON] = {"moon", -1},     [HEART] = {"heart", 1},
    [RAKE] = {"rake", -1},      [FISH] = {"fish", 1},      [UMBRELLA] = {"umbrella", 0},
};

static const omen_t PAIRS[][2] = {
    {CAT, FISH},      {CHARIOT, OFFICE}, {ROUBLE, RAKE},  {HEART, MESSAGE},
    {ROAD, UMBRELLA}, {MOON, HEART},     {SAMOVAR, ROAD}, {CHARIOT, ROUBLE},
};

static const char *gesture_for(int temper)
{
    return temper < 0 ? "sigh" : temper > 0 ? "laugh" : "speak";
}

const char *omen_id(int omen)
{
    return OMENS[omen].id;
}

teller_line_t reading_of_card(int omen, int position)
{
    teller_line_t line = {.gesture = gesture_for(OMENS[omen].temper)};
    snprintf(line.key, sizeof line.key, "fortune.card.%s.%d", OMENS[omen].id, position + 1);
    return line;
}

typedef struct {
    teller_line_t lines[MOST_FACTS];
    int count;
} facts_t;

static void add_fact(facts_t *facts, bool is_true, const char *name, int64_t number,
                     const char *game)
{
    if (is_true) {
        teller_line_t *line = &facts->lines[facts->count++];
        *line = (teller_line_t){.number = number, .gesture = "conjure"};
        snprintf(line->key, sizeof line->key, "fortune.history.%s", name);
        utf8_copy(line->game, sizeof line->game, game);
    }
}

static int64_t net_of(const game_book_t *book)
{
    return book->paid - book->staked;
}

static int64_t rounds_of(const journal_t *journal, const game_book_t *book)
{
    char event[JOURNAL_NAME_CAPACITY];
    utf8_copy(event, sizeof event, book->game);
    utf8_append(event, sizeof event, ".round");
    return tally_value(journal, event);
}

static void add_facts_of_games(facts_t *facts, const journal_t *journal)
{
    const game_book_t *most = journal->games;
    const game_book_t *worst = most;
    const game_book_t *kindest = most;
    const game_book_t *peak = most;
    for (const game_book_t *book = most; book < journal->games + journal->game_count; book++) {
        most = rounds_of(journal, book) > rounds_of(journal, most) ? book : most;
        worst = net_of(book) < net_of(worst) ? book : worst;
        kindest = net_of(book) > net_of(kindest) ? book : kindest;
        peak = book->best_net > peak->best_net ? book : peak;
    }
    add_fact(facts, net_of(worst) < 0, "worst", -net_of(worst), worst->game);
    add_fact(facts, peak->best_net > 0, "peak", peak->best_net, peak->game);
    int64_t rounds = rounds_of(journal, most);
    add_fact(facts, rounds >= HABIT_ROUNDS, "habit", rounds, most->game);
    add_fact(facts, net_of(kindest) > 0, "kindest", net_of(kindest), kindest->game);
    add_fact(facts, journal->game_count >= WANDERER_GAMES, "wanderer", journal->game_count, "");
}

teller_line_t reading_of_history(const profile_t *profile, int turn)
{
    const journal_t *journal = &profile->journal;
    int64_t bank = profile->ledger.bank;
    int64_t drinks = tally_value(journal, "bar.drink");
    int64_t glasses = tally_value(journal, "bar.glass");
    int64_t readings = tally_value(journal, "fortune.reading");
    facts_t facts = {.count = 0};
    add_fact(&facts, journal->game_count == 0, "blank", 0, "");
    if (journal->game_count > 0) {
        add_facts_of_games(&facts, journal);
    }
    add_fact(&facts, true,
             bank < POOR_BANK   ? "poor"
             : bank < RICH_BANK ? "bank"
                                : "rich",
             bank, "");
    add_fact(&facts, drinks > 1, "drinks", drinks, "");
    add_fact(&facts, glasses > 1, "glasses", glasses, "");
    add_fact(&facts, readings > 2, "regular", readings, "");
    return facts.lines[turn % facts.count];
}

teller_line_t reading_verdict(const int omens[SPREAD_SIZE], random_t *random)
{
    int temper = 0;
    unsigned drawn = 0;
    for (int position = 0; position < SPREAD_SIZE; position++) {
        temper += OMENS[omens[position]].temper;
        drawn |= 1U << omens[position];
    }
    teller_line_t line = {.gesture = gesture_for(temper)};
    for (int pair = 0; pair < COUNT_OF(PAIRS); pair++) {
        if (drawn >> PAIRS[pair][0] & drawn >> PAIRS[pair][1] & 1) {
            snprintf(line.key, sizeof line.key, "fortune.pair.%s_%s", OMENS[PAIRS[pair][0]].id,
                     OMENS[PAIRS[pair][1]].id);
            return line;
        }
    }
    snprintf(line.key, sizeof line.key, "fortune.verdict.%s.%d",
             temper < 0   ? "foul"
             : temper > 0 ? "fair"
                          : "mixed",
             1 + random_below(random, VERDICTS_TO_A_MOOD));
    return line;
}
