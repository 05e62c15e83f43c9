// Limits, the row of chips or stakes, and what the profile remembers of them.
#include "scenes/table/kit.h"

#include <stdio.h>

#include "base/utf8.h"
#include "scenes/journal/events.h"

enum { USUAL_LOWEST = 10, USUAL_HIGHEST = 5000, USUAL_STEP = 10 };
enum { MOST_USUAL_CHOICES = TABLE_MOST_CHOICES - 1 }; // The last is kept for the high chip.
// A remembered bet is one number: its amount times this, plus its spot.
enum { SPOT_CODES = 1000, MOST_REMEMBERED_BETS = 6 };

static const int CHIPS[] = {10, 20, 50, 100, 500, 1000};
static const int STAKES[] = {20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000, 50000};

static table_spot_t usual_limits(const table_game_t *game)
{
    return (table_spot_t){.lowest = game->lowest ? game->lowest : USUAL_LOWEST,
                          .highest = game->highest ? game->highest : USUAL_HIGHEST,
                          .step = USUAL_STEP};
}

table_spot_t table_describe(const table_t *table, int spot)
{
    table_spot_t description = usual_limits(table->game);
    description.highest = table->game->has_high_stakes ? table_limit(table) : description.highest;
    if (table->game->shows_stake) {
        utf8_copy(description.name, sizeof description.name, "stake");
    }
    if (table->game->describe_spot) {
        table->game->describe_spot(table, spot, &description);
    }
    return description;
}

static table_choices_t chip_choices(table_spot_t limits)
{
    table_choices_t choices = {.count = 0};
    for (int index = 0; index < COUNT_OF(CHIPS); index++) {
        if (CHIPS[index] % limits.lowest == 0 && CHIPS[index] <= limits.highest) {
            choices.values[choices.count++] = CHIPS[index];
        }
    }
    return choices;
}

static table_choices_t stake_choices(table_spot_t limits)
{
    table_choices_t choices = {{limits.lowest}, .count = 1};
    for (int index = 0; index < COUNT_OF(STAKES); index++) {
        if (STAKES[index] > limits.lowest && STAKES[index] < limits.highest &&
            STAKES[index] % limits.step == 0 && choices.count < MOST_USUAL_CHOICES - 1) {
            choices.values[choices.count++] = STAKES[index];
        }
    }
    if (limits.highest > limits.lowest) {
        choices.values[choices.count++] = limits.highest;
    }
    return choices;
}

static void offer(const table_t *table, table_choices_t *choices, table_stake_t stake)
{
    if (stake.rank <= journal_rank(table->stage)) {
        choices->values[choices->count++] = stake.chips;
    } else if (choices->locked.chips == 0) {
        choices->locked = stake;
    }
}

table_choices_t table_choices(const table_t *table)
{
    const table_game_t *game = table->game;
    table_choices_t choices = {.count = 0};
    if (game->list_stake) {
        for (int index = 0; game->list_stake(index).chips > 0; index++) {
            offer(table, &choices, game->list_stake(index));
        }
        return choices;
    }
    choices = table_has_layout(table) ? chip_choices(usual_limits(game))
              : game->has_high_stakes ? stake_choices(usual_limits(game))
                                      : stake_choices(table_describe(table, 0));
    if (game->has_high_stakes) {
        offer(table, &choices, table_high_chip(table));
    }
    return choices;
}

static void set_stake(table_t *table, int64_t stake)
{
    table->stake = stake;
    profile_set_number(table->stage->profile, table_key(table, "stake").text, stake);
}

refusal_t table_choose(table_t *table, int choice)
{
    table_choices_t choices = table_choices(table);
    if (choice < 0 || choice >= choices.count) {
        return choices.locked.chips > 0 ? REFUSAL_LOCKED : "table.highest_stake";
    }
    set_stake(table, choices.values[choice]);
    return NULL;
}

static bool has_stakes_between(const table_t *table)
{
    return !table_has_layout(table) && !table->game->list_stake;
}

// The nearest choice beyond the stake, or the stake itself at the end of the row.
static int64_t next_choice(const table_t *table, int direction)
{
    table_choices_t choices = table_choices(table);
    for (int passed = 0; passed < choices.count; passed++) {
        int64_t value = choices.values[direction > 0 ? passed : choices.count - 1 - passed];
        if ((value - table->stake) * direction > 0) {
            return value;
        }
    }
    return table->stake;
}

refusal_t table_step_stake(table_t *table, int direction)
{
    int64_t stake = next_choice(table, direction);
    if (stake == table->stake) {
        return direction > 0 ? table_choose(table, TABLE_MOST_CHOICES) : "table.lowest_stake";
    }
    // Beside a row of chips the steps are finer, so that the stakes between them can be reached.
    if (!table->game->is_cabinet && has_stakes_between(table)) {
        int64_t step = table_describe(table, 0).step;
        while (step * 20 <= table->stake - (direction < 0)) {
            step *= 10;
        }
        int64_t fine = table->stake + direction * step;
        stake = (fine - stake) * direction < 0 ? fine : stake;
    }
    set_stake(table, stake);
    return NULL;
}

// A game's limits may have changed, and so may a number in an old profile.
void table_fit_stake(table_t *table)
{
    table_choices_t choices = table_choices(table);
    int64_t fitting = choices.values[0];
    for (int index = 1; index < choices.count && choices.values[index] <= table->stake; index++) {
        fitting = choices.values[index];
    }
    bool is_between = has_stakes_between(table) && table->stake > fitting &&
                      table->stake < choices.values[choices.count - 1] &&
                      table->stake % table_describe(table, 0).step == 0;
    table->stake = is_between ? table->stake : fitting;
}

static table_key_t bet_key(const table_t *table, int number)
{
    char name[TABLE_NAME_CAPACITY];
    snprintf(name, sizeof name, "bet%d", number + 1);
    return table_key(table, name);
}

void table_recall(table_t *table)
{
    const profile_t *profile = table->stage->profile;
    table->stake = profile_number(profile, table_key(table, "stake").text, 0);
    table->is_fast = profile_number(profile, table_key(table, "fast").text, 0) == 1 &&
                     !table->game->is_dexterity;
    for (int number = 0; number < MOST_REMEMBERED_BETS; number++) {
        int64_t code = profile_number(profile, bet_key(table, number).text, 0);
        if (code > 0 && code % SPOT_CODES < table->game->spot_count) {
            table->layout.bets[code % SPOT_CODES].last = code / SPOT_CODES;
        }
    }
}

// Of more bets than the profile has room for it keeps none, rather than an arbitrary few.
void table_remember_bets(table_t *table)
{
    int64_t codes[MOST_REMEMBERED_BETS] = {0};
    int count = 0;
    for (int spot = 0; spot < table->game->spot_count; spot++) {
        table_bet_t *bet = &table->layout.bets[spot];
        bet->last = bet->fresh;
        if (bet->last > 0 && count++ < MOST_REMEMBERED_BETS) {
            codes[count - 1] = bet->last * SPOT_CODES + spot;
        }
    }
    profile_t *profile = table->stage->profile;
    for (int number = 0; number < MOST_REMEMBERED_BETS; number++) {
        int64_t code = count <= MOST_REMEMBERED_BETS ? codes[number] : 0;
        if (profile_number(profile, bet_key(table, number).text, 0) != code) {
            profile_set_number(profile, bet_key(table, number).text, code);
        }
    }
}
