// What a profile remembers of its evenings: tallies of events, each game's books, and the days'
// tasks. What they earn is in profile/progress.h.
#ifndef PROFILE_JOURNAL_H
#define PROFILE_JOURNAL_H
#include "profile/ledger.h"

enum { JOURNAL_NAME_CAPACITY = 40, JOURNAL_MOST_TALLIES = 448, JOURNAL_MOST_FORESEEN = 24 };
enum { JOURNAL_MOST_GAMES = 40, TRACE_MOST_SAMPLES = 64, TRACE_MOST_DOUBLINGS = 24 };
enum { TASKS_PER_DAY = 3, JOURNAL_MOST_SPANS = 128 };

typedef struct {
    char name[JOURNAL_NAME_CAPACITY];
    int64_t value;
} tally_t;

// A whole history in a fixed space: when it is full, every other sample goes and the stride
// doubles.
typedef struct {
    int32_t samples[TRACE_MOST_SAMPLES];
    int count;
    int doublings; // One value in 2 to this power is kept.
    int skipped;   // Since the last sample.
} trace_t;

typedef struct {
    char game[GAME_ID_CAPACITY];
    int64_t best_net;
    int64_t staked, paid;
    int64_t judged; // The part of `staked` whose true return is known.
    // What `paid` should be on average, in thousandths of a chip. Other bets count as they paid.
    int64_t expected_milli;
    trace_t net, expected_net;
} game_book_t;

// Days, counted from 1 January 1970, on which the tasks in the mask have been done.
typedef struct {
    int first, last;
    unsigned done_mask;
} day_span_t;

typedef struct {
    int day;
    int64_t progress[TASKS_PER_DAY];
    unsigned unclaimed_mask;
    int64_t arrears; // Chips earned on other days and not yet claimed.
    day_span_t spans[JOURNAL_MOST_SPANS];
    int span_count;
} task_book_t;

// All zeroes is a new journal. Anyone may read the fields.
typedef struct {
    tally_t tallies[JOURNAL_MOST_TALLIES]; // In the order of their names.
    int tally_count;
    // Events of open rounds that are not shown yet.
    char foreseen[JOURNAL_MOST_FORESEEN][JOURNAL_NAME_CAPACITY];
    int foreseen_count;
    game_book_t games[JOURNAL_MOST_GAMES];
    int game_count;
    game_book_t house; // Every bet whose true return is known, of all games.
    trace_t bank;
    task_book_t tasks;
    uint32_t revision; // Grows with every change that has to be saved.
} journal_t;

typedef struct {
    char text[2 * JOURNAL_NAME_CAPACITY];
} tally_name_t;

tally_name_t tally_name(const char *first, const char *second);  // Joined by a full stop.
int64_t tally_value(const journal_t *journal, const char *name); // 0 for a new name.
// Tallies only grow: a lower value changes nothing. False if there is no room for the name.
bool tally_raise(journal_t *journal, const char *name, int64_t value);

// NULL for a game that has never been played.
const game_book_t *book_find(const journal_t *journal, const char *game);
// Starts one if need be. NULL if there is no room.
game_book_t *book_open(journal_t *journal, const char *game);
#endif
