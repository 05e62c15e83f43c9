// Finds tallies and books by name. Tallies are kept in order, and found by halving.
#include "profile/journal.h"

#include <stdio.h>
#include <string.h>

tally_name_t tally_name(const char *first, const char *second)
{
    tally_name_t name;
    snprintf(name.text, sizeof name.text, "%s.%s", first, second);
    return name;
}

// Where the name is, or would go.
static int place_of(const journal_t *journal, const char *name)
{
    int low = 0;
    int high = journal->tally_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(journal->tallies[middle].name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool is_at(const journal_t *journal, int place, const char *name)
{
    return place < journal->tally_count && strcmp(journal->tallies[place].name, name) == 0;
}

int64_t tally_value(const journal_t *journal, const char *name)
{
    int place = place_of(journal, name);
    return is_at(journal, place, name) ? journal->tallies[place].value : 0;
}

bool tally_raise(journal_t *journal, const char *name, int64_t value)
{
    if (value <= tally_value(journal, name)) {
        return true;
    }
    int place = place_of(journal, name);
    tally_t *tally = &journal->tallies[place];
    if (!is_at(journal, place, name)) {
        if (journal->tally_count == JOURNAL_MOST_TALLIES || strlen(name) >= sizeof tally->name) {
            return false;
        }
        memmove(tally + 1, tally, (size_t)(journal->tally_count++ - place) * sizeof *tally);
        memcpy(tally->name, name, strlen(name) + 1);
    }
    tally->value = value;
    journal->revision++;
    return true;
}

// The count itself for a new game.
static int book_index(const journal_t *journal, const char *game)
{
    int index = 0;
    while (index < journal->game_count && strcmp(journal->games[index].game, game) != 0) {
        index++;
    }
    return index;
}

const game_book_t *book_find(const journal_t *journal, const char *game)
{
    int index = book_index(journal, game);
    return index < journal->game_count ? &journal->games[index] : NULL;
}

game_book_t *book_open(journal_t *journal, const char *game)
{
    int index = book_index(journal, game);
    if (index == JOURNAL_MOST_GAMES || strlen(game) >= GAME_ID_CAPACITY) {
        return NULL;
    }
    if (index == journal->game_count) {
        memcpy(journal->games[journal->game_count++].game, game, strlen(game) + 1);
    }
    return &journal->games[index];
}
