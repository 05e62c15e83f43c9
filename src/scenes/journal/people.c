// The people who have a page. Their habits are in assets/text/bestiary.*.txt.
#include "scenes/journal/people.h"

#include <string.h>

#define GUEST(id)                                                                                  \
    {                                                                                              \
        id, id, id, 4, false                                                                       \
    }
#define STAFF(id, voice)                                                                           \
    {                                                                                              \
        id, id, voice, 2, true                                                                     \
    }
#define DEALER(id, figure, voice)                                                                  \
    {                                                                                              \
        id, figure, voice, 2, false                                                                \
    }

static const acquaintance_t PEOPLE[] = {
    GUEST("kaban"),
    GUEST("shustry"),
    GUEST("grafinya"),
    GUEST("docent"),
    GUEST("major"),
    GUEST("zina"),
    GUEST("stambul"),
    GUEST("strekoza"),
    GUEST("botsman"),
    GUEST("maestro"),
    STAFF("guard_boris", "guard_boris"),
    STAFF("guard_gleb", "guard_gleb"),
    STAFF("sidorovich", "sidorovich"),
    STAFF("bartender", "bartender"),
    STAFF("clerk", "clerk"),
    STAFF("barman", "barman"),
    {"shoes", "shoe_lady", "shoe_lady", 2, true},
    DEALER("cups", "hustler", "hustler"),
    DEALER("blackjack", "croupier_anton", "blackjack_dealer"),
    DEALER("roulette", "croupier_rita", "roulette_dealer"),
    DEALER("craps", "croupier_oleg", "craps_dealer"),
    DEALER("baccarat", "croupier_nelli", "nelli"),
    DEALER("war", "croupier_stas", "stas"),
    DEALER("reddog", "croupier_lida", "lida"),
    DEALER("andarbahar", "croupier_gosha", "gosha"),
    DEALER("holdem", "croupier_artur", "artur"),
    DEALER("omaha", "croupier_inna", "inna"),
    DEALER("stud", "croupier_fomich", "fomich"),
    DEALER("draw", "croupier_zhanna", "zhanna"),
    STAFF("teller", "teller"),
    STAFF("heavy", "heavy"),
    STAFF("fancier", "fancier"),
    DEALER("revolver", "widow", "widow"),
    DEALER("owner", "owner", "owner"),
};

int people_count(void)
{
    return COUNT_OF(PEOPLE);
}

const acquaintance_t *people_at(int index)
{
    return &PEOPLE[index];
}

const acquaintance_t *people_find(const char *id)
{
    for (int index = 0; id && index < COUNT_OF(PEOPLE); index++) {
        if (strcmp(PEOPLE[index].id, id) == 0) {
            return &PEOPLE[index];
        }
    }
    return NULL;
}

bool people_have_met(const journal_t *journal, const acquaintance_t *person)
{
    return tally_value(journal, tally_name("met", person->id).text) > 0;
}

habit_t people_habit(const journal_t *journal, const acquaintance_t *person, int habit)
{
    static const int NEEDED[] = {2, 5, 8, 20};
    bool is_by_playing = habit % 2 == 1 && !person->never_plays;
    int64_t had =
        tally_value(journal, tally_name(is_by_playing ? "with" : "talk", person->id).text);
    return (habit_t){is_by_playing, had < NEEDED[habit] ? NEEDED[habit] - (int)had : 0};
}
