// Sums bets, and keeps the graphs' samples.
#include "profile/books.h"

enum { MILLI = 1000 };
#define LARGEST_SUM (INT64_C(1) << 50) // A million rounds at the bank's cap; sums stop here.

static void add_to_book(game_book_t *book, int64_t stake, int64_t gross, int return_ppm)
{
    if (book->staked > LARGEST_SUM || book->paid > LARGEST_SUM) {
        return;
    }
    bool is_known = return_ppm != RETURN_UNKNOWN;
    book->staked += stake;
    book->paid += gross;
    book->judged += is_known ? stake : 0;
    book->expected_milli +=
        is_known ? stake * return_ppm / (WHOLE_RETURN_PPM / MILLI) : gross * MILLI;
}

void books_add_bet(journal_t *journal, const char *game, int64_t stake, int64_t gross,
                   int return_ppm)
{
    game_book_t *book = book_open(journal, game);
    if (book) {
        add_to_book(book, stake, gross, return_ppm);
    }
    if (return_ppm != RETURN_UNKNOWN) {
        add_to_book(&journal->house, stake, gross, return_ppm);
    }
    journal->revision++;
}

// Sample N is the value after N + 1 strides.
static void add_sample(trace_t *trace, int64_t value)
{
    if (++trace->skipped < 1 << trace->doublings) {
        return;
    }
    if (trace->count == TRACE_MOST_SAMPLES) {
        trace->count /= 2;
        for (int index = 0; index < trace->count; index++) {
            trace->samples[index] = trace->samples[2 * index + 1];
        }
        trace->doublings = min_int(trace->doublings + 1, TRACE_MOST_DOUBLINGS);
        return; // Only half of the new stride has gone by.
    }
    value = value > INT32_MAX ? INT32_MAX : value;
    trace->samples[trace->count++] = (int32_t)(value < INT32_MIN ? INT32_MIN : value);
    trace->skipped = 0;
}

static void sample_book(game_book_t *book, int64_t unsettled)
{
    add_sample(&book->net, book_net(book) + unsettled);
    add_sample(&book->expected_net, book_expected_net(book) + unsettled);
}

void books_close_round(journal_t *journal, const char *game, int64_t net, int64_t unsettled,
                       int64_t bank)
{
    game_book_t *book = book_open(journal, game);
    if (book) {
        book->best_net = net > book->best_net ? net : book->best_net;
        sample_book(book, unsettled);
    }
    if (book && book->judged > 0) {
        sample_book(&journal->house, 0);
    }
    add_sample(&journal->bank, bank);
    journal->revision++;
}

int64_t book_net(const game_book_t *book)
{
    return book->paid - book->staked;
}

int64_t book_expected_net(const game_book_t *book)
{
    return (book->expected_milli + MILLI / 2) / MILLI - book->staked;
}
