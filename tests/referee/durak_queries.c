// Questions about Durak: which card beats which, and how well the bot plays.
#include <string.h>

#include "base/text_file.h"
#include "card_words.h"
#include "durak_match.h"

enum { MOST_GAMES = 1000000 };

static bool take_choice(query_t *query, const char *const *words, int count, int *choice)
{
    const char *word = text_next_word(&query->words);
    for (*choice = 0; word && *choice < count; ++*choice) {
        if (strcmp(word, words[*choice]) == 0) {
            return true;
        }
    }
    reply(query, "error expected a word such as `%s`", words[0]);
    return false;
}

// durak-beats TRUMPSUIT ATTACK DEFENCE
static bool answer_beats(query_t *query)
{
    static const char *const SUITS[SUIT_COUNT] = {"c", "d", "h", "s"};
    int trump = 0;
    card_t attack = 0;
    card_t defence = 0;
    if (!take_choice(query, SUITS, SUIT_COUNT, &trump) || !take_card(query, &attack) ||
        !take_card(query, &defence)) {
        return false;
    }
    if ((durak_card(attack) | durak_card(defence)) & ~DURAK_PACK) {
        return refuse(query, "the pack has no card below a six");
    }
    return reply(query, durak_beats((suit_t)trump, attack, defence) ? "yes" : "no");
}

// durak-match MODE PLAYER PLAYER GAMES SEED. Answer: the first player's WINS DRAWS LOSSES.
static bool answer_match(query_t *query)
{
    static const char *const MODES[] = {"podkidnoy", "perevodnoy"};
    static const char *const PLAYERS[PLAYER_KINDS] = {"weak", "middling", "strong", "random",
                                                      "lowest"};
    int mode = 0;
    int kinds[2] = {0};
    int games = 0;
    int seed = 0;
    if (!take_choice(query, MODES, COUNT_OF(MODES), &mode) ||
        !take_choice(query, PLAYERS, PLAYER_KINDS, &kinds[0]) ||
        !take_choice(query, PLAYERS, PLAYER_KINDS, &kinds[1]) ||
        !take_number(query, 1, MOST_GAMES, &games) || !take_number(query, 0, INT32_MAX, &seed)) {
        return false;
    }
    durak_tally_t tally = durak_match(kinds, mode == 1, games, (uint64_t)seed);
    return reply(query, "%d %d %d", tally.wins, tally.draws, tally.losses);
}

const query_kind_t durak_queries[] = {
    {"durak-beats", answer_beats}, {"durak-match", answer_match}, {NULL, NULL}};
