// A typical player's evenings, played through the real game: each must bring something new.
//
//     test_evenings                 the first ten minutes, as a test
//     test_evenings SEED EVENINGS   so many whole hours, with a row of a table for each
#include "check.h"
#include "evening_player.h"
#include "scenes/tournament/record.h"

#include <stdlib.h>

enum { QUICK_MINUTES = 10, EVENING_MINUTES = 60 };

typedef struct {
    int rank, badges, backs, talismans, cups;
    bool is_final_open;
} belongings_t;

static belongings_t belongings_of(const stage_t *stage)
{
    const profile_t *profile = stage->profile;
    belongings_t has = {.rank = journal_rank(stage),
                        .badges = achievements_earned(&profile->journal),
                        .talismans = talismans_owned(profile),
                        .is_final_open = journal_is_final_open(stage)};
    for (int back = 0; back < CARD_BACK_COUNT; back++) {
        has.backs += card_back_is_owned(profile, back);
    }
    for (tournament_kind_t kind = 0; kind < TOURNAMENT_KIND_COUNT; kind++) {
        has.cups += record_cups(profile, kind) > 0;
    }
    return has;
}

static int count_of(belongings_t has)
{
    return has.rank + has.badges + has.backs + has.talismans + has.cups + has.is_final_open;
}

static void play_evenings(uint64_t seed, int evenings, int minutes)
{
    player_t player = player_arrive(seed);
    const stage_t *stage = player.stage;
    const journal_t *journal = &stage->profile->journal;
    for (int evening = 1; evening <= evenings; evening++) {
        belongings_t had = belongings_of(stage);
        int64_t tasks = tally_value(journal, "task");
        player_spend_evening(&player, minutes);
        belongings_t has = belongings_of(stage);
        CHECK(count_of(has) > count_of(had));
        CHECK(stage->ledger->rounds > 0);
        printf("| %d | rank %d%s | renown %" PRId64
               " | badges +%d | backs +%d | talismans +%d | cups +%d | tasks %" PRId64
               " | rounds %" PRId64 " | broke %d | bank %" PRId64 " |\n",
               evening, has.rank, has.is_final_open ? ", final" : "",
               tally_value(journal, "renown"), has.badges - had.badges, has.backs - had.backs,
               has.talismans - had.talismans, has.cups - had.cups,
               tally_value(journal, "task") - tasks, stage->ledger->rounds, player.times_broke,
               stage->ledger->bank);
    }
    CHECK_EQ(player.failed_commands, 0);
    app_destroy(player.app);
}

static void test_the_first_ten_minutes_bring_something_new(void)
{
    play_evenings(1, 1, QUICK_MINUTES);
}

int main(int count, char **words)
{
    if (count == 3) {
        play_evenings(strtoull(words[1], NULL, 10), (int)strtol(words[2], NULL, 10),
                      EVENING_MINUTES);
    } else {
        RUN(test_the_first_ten_minutes_bring_something_new);
    }
    return check_finish();
}
