// Cards as the queries spell them.
#include "card_words.h"

#include <string.h>

#include "base/text_file.h"

bool word_to_card(const char *word, card_t *card)
{
    char name[CARD_NAME_SIZE];
    for (int index = 0; word && index < DECK_SIZE; index++) {
        if (strcmp(word, card_name((card_t)index, name)) == 0) {
            *card = (card_t)index;
            return true;
        }
    }
    return false;
}

bool take_card(query_t *query, card_t *card)
{
    return word_to_card(text_next_word(&query->words), card) || refuse(query, "expected a card");
}

bool take_card_group(query_t *query, int fewest, int most, card_t *cards, int *count,
                     bool *has_more)
{
    *count = 0;
    const char *word = text_next_word(&query->words);
    for (; word && strcmp(word, "/") != 0; word = text_next_word(&query->words)) {
        if (*count == most) {
            return refuse(query, "too many cards");
        }
        if (!word_to_card(word, &cards[(*count)++])) {
            return refuse(query, "expected a card");
        }
    }
    if (has_more) {
        *has_more = word != NULL;
    } else if (word) {
        return refuse(query, "expected a card");
    }
    return *count >= fewest || refuse(query, "too few cards");
}

bool require_distinct_cards(query_t *query, const card_t *cards, int count)
{
    bool is_seen[DECK_SIZE] = {false};
    for (int index = 0; index < count; index++) {
        if (is_seen[cards[index]]) {
            return refuse(query, "a card repeats");
        }
        is_seen[cards[index]] = true;
    }
    return true;
}
