// Writes and reads the journal's records. Whatever is still empty has none.
#include "profile/journal_format.h"

#include "base/text_file.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <string.h>

#define HOUSE_BOOK "*"
#define LARGEST_SUM (INT64_MAX / 4) // So that adding to what was read cannot overflow.

enum { ALL_TASKS = (1 << TASKS_PER_DAY) - 1, FARTHEST_DAY = 20000000 };

static void write_trace(text_builder_t *text, const char *kind, const char *game,
                        const trace_t *trace)
{
    if (trace->count == 0) {
        return;
    }
    text_builder_add(text, "%s %s %d %d", kind, game, trace->doublings, trace->skipped);
    for (int index = 0; index < trace->count; index++) {
        text_builder_add(text, " %" PRId32, trace->samples[index]);
    }
    text_builder_add(text, "\n");
}

static void write_book(text_builder_t *text, const char *game, const game_book_t *book)
{
    const int64_t sums[] = {book->best_net, book->staked, book->paid, book->judged,
                            book->expected_milli};
    text_builder_add(text, "book %s", game);
    for (int index = 0; index < COUNT_OF(sums); index++) {
        text_builder_add(text, " %" PRId64, sums[index]);
    }
    text_builder_add(text, "\n");
    write_trace(text, "net", game, &book->net);
    write_trace(text, "expected", game, &book->expected_net);
}

static void write_tasks(text_builder_t *text, const task_book_t *tasks)
{
    text_builder_add(text, "tasks %d %u %" PRId64, tasks->day, tasks->unclaimed_mask,
                     tasks->arrears);
    for (int slot = 0; slot < TASKS_PER_DAY; slot++) {
        text_builder_add(text, " %" PRId64, tasks->progress[slot]);
    }
    text_builder_add(text, "\n");
    for (const day_span_t *span = tasks->spans; span < tasks->spans + tasks->span_count; span++) {
        text_builder_add(text, "days %d %d %u\n", span->first, span->last, span->done_mask);
    }
}

void journal_encode(const journal_t *journal, text_builder_t *text)
{
    for (int index = 0; index < journal->tally_count; index++) {
        const tally_t *tally = &journal->tallies[index];
        text_builder_add(text, "tally %s %" PRId64 "\n", tally->name, tally->value);
    }
    for (int index = 0; index < journal->foreseen_count; index++) {
        text_builder_add(text, "foreseen %s\n", journal->foreseen[index]);
    }
    for (int index = 0; index < journal->game_count; index++) {
        write_book(text, journal->games[index].game, &journal->games[index]);
    }
    if (journal->house.staked > 0) {
        write_book(text, HOUSE_BOOK, &journal->house);
    }
    write_trace(text, "banked", HOUSE_BOOK, &journal->bank);
    if (journal->tally_count > 0) {
        write_tasks(text, &journal->tasks);
    }
}

// Once a word is missing or out of range, the record is bad and every later number is `lowest`.
typedef struct {
    char *words;
    bool is_good;
} record_t;

static int64_t next_number(record_t *record, int64_t lowest, int64_t highest)
{
    const char *word = text_next_word(&record->words);
    int64_t value = 0;
    record->is_good &= word && text_to_integer(word, &value) && value >= lowest && value <= highest;
    return record->is_good ? value : lowest;
}

static int64_t next_sum(record_t *record)
{
    return next_number(record, 0, LARGEST_SUM);
}

static const char *next_name(record_t *record, size_t capacity)
{
    const char *word = text_next_word(&record->words);
    record->is_good &= word && strlen(word) < capacity;
    return record->is_good ? word : "";
}

static void read_tally(record_t *record, journal_t *journal)
{
    const char *name = next_name(record, JOURNAL_NAME_CAPACITY);
    int64_t value = next_sum(record);
    record->is_good &= tally_raise(journal, name, value);
}

static void read_foreseen(record_t *record, journal_t *journal)
{
    record->is_good &= journal->foreseen_count < JOURNAL_MOST_FORESEEN;
    if (record->is_good) {
        utf8_copy(journal->foreseen[journal->foreseen_count++], JOURNAL_NAME_CAPACITY,
                  next_name(record, JOURNAL_NAME_CAPACITY));
    }
}

static game_book_t *next_book(record_t *record, journal_t *journal)
{
    const char *game = next_name(record, GAME_ID_CAPACITY);
    if (strcmp(game, HOUSE_BOOK) == 0) {
        return &journal->house;
    }
    game_book_t *book = book_open(journal, game);
    record->is_good &= book != NULL;
    return book ? book : &journal->house;
}

static void read_book(record_t *record, journal_t *journal)
{
    game_book_t *book = next_book(record, journal);
    int64_t *sums[] = {&book->best_net, &book->staked, &book->paid, &book->judged,
                       &book->expected_milli};
    for (int index = 0; index < COUNT_OF(sums); index++) {
        *sums[index] = next_sum(record);
    }
}

static void read_trace(record_t *record, trace_t *trace)
{
    trace->doublings = (int)next_number(record, 0, TRACE_MOST_DOUBLINGS);
    trace->skipped = (int)next_number(record, 0, 1 << TRACE_MOST_DOUBLINGS);
    for (trace->count = 0; *record->words && trace->count < TRACE_MOST_SAMPLES; trace->count++) {
        trace->samples[trace->count] = (int32_t)next_number(record, INT32_MIN, INT32_MAX);
    }
}

static void read_net(record_t *record, journal_t *journal)
{
    read_trace(record, &next_book(record, journal)->net);
}

static void read_expected(record_t *record, journal_t *journal)
{
    read_trace(record, &next_book(record, journal)->expected_net);
}

static void read_banked(record_t *record, journal_t *journal)
{
    record->is_good &= strcmp(next_name(record, GAME_ID_CAPACITY), HOUSE_BOOK) == 0;
    read_trace(record, &journal->bank);
}

static void read_tasks(record_t *record, journal_t *journal)
{
    task_book_t *tasks = &journal->tasks;
    tasks->day = (int)next_number(record, -FARTHEST_DAY, FARTHEST_DAY);
    tasks->unclaimed_mask = (unsigned)next_number(record, 0, ALL_TASKS);
    tasks->arrears = next_sum(record);
    for (int slot = 0; slot < TASKS_PER_DAY; slot++) {
        tasks->progress[slot] = next_sum(record);
    }
}

static void read_days(record_t *record, journal_t *journal)
{
    task_book_t *tasks = &journal->tasks;
    record->is_good &= tasks->span_count < JOURNAL_MOST_SPANS;
    if (record->is_good) {
        day_span_t *span = &tasks->spans[tasks->span_count++];
        span->first = (int)next_number(record, -FARTHEST_DAY, FARTHEST_DAY);
        span->last = (int)next_number(record, span->first, FARTHEST_DAY);
        span->done_mask = (unsigned)next_number(record, 0, ALL_TASKS);
    }
}

bool journal_read_record(journal_t *journal, const char *kind, char *words)
{
    static const struct {
        const char *kind;
        void (*read)(record_t *record, journal_t *journal);
    } READERS[] = {{"tally", read_tally}, {"foreseen", read_foreseen}, {"book", read_book},
                   {"net", read_net},     {"expected", read_expected}, {"banked", read_banked},
                   {"tasks", read_tasks}, {"days", read_days}};
    for (int index = 0; index < COUNT_OF(READERS); index++) {
        if (strcmp(kind, READERS[index].kind) == 0) {
            record_t record = {.is_good = true};
            record.words = words;
            READERS[index].read(&record, journal);
            return record.is_good && !*record.words;
        }
    }
    return false;
}
