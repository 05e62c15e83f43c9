// Reads queries from standard input and prints exactly one line for each.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text_file.h"
#include "referee.h"

static const query_kind_t *const games[] = {
    bowling_queries,    machine_queries, clover_queries,      dice_queries,
    pool_queries,       poker_queries,   poker_match_queries, durak_queries,
    house_card_queries, scratch_queries, roulette_queries,    draw_queries};

bool reply(query_t *query, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(query->answer, sizeof query->answer, pattern, arguments);
    va_end(arguments);
    return true;
}

bool refuse(query_t *query, const char *reason)
{
    reply(query, "error %s", reason);
    return false;
}

bool take_number(query_t *query, int lowest, int highest, int *number)
{
    const char *word = text_next_word(&query->words);
    int64_t value = 0;
    if (!word || !text_to_integer(word, &value) || value < lowest || value > highest) {
        reply(query, "error expected a number from %d to %d", lowest, highest);
        return false;
    }
    *number = (int)value;
    return true;
}

static answer_function_t *find_answer(const char *name)
{
    for (int game = 0; name && game < COUNT_OF(games); game++) {
        for (const query_kind_t *kind = games[game]; kind->name; kind++) {
            if (strcmp(kind->name, name) == 0) {
                return kind->answer;
            }
        }
    }
    return NULL;
}

static void answer_query(query_t *query)
{
    answer_function_t *answer = find_answer(text_next_word(&query->words));
    if (!answer) {
        refuse(query, "unknown query");
    } else if (answer(query) && text_next_word(&query->words)) {
        refuse(query, "too many words");
    }
}

// Reads to the end of the line, however long. False at the end of the input.
static bool read_line(char line[LINE_CAPACITY], bool *is_usable)
{
    size_t length = 0;
    int byte = getchar();
    bool has_line = byte != EOF;
    *is_usable = true;
    for (; byte != EOF && byte != '\n'; byte = getchar()) {
        if (length == LINE_CAPACITY - 1 || byte == 0) {
            *is_usable = false;
        } else if (byte != '\r') {
            line[length++] = (char)byte;
        }
    }
    line[length] = '\0';
    return has_line;
}

int main(void)
{
    char line[LINE_CAPACITY];
    bool is_usable = true;
    while (read_line(line, &is_usable)) {
        query_t query = {.words = line};
        if (is_usable) {
            answer_query(&query);
        } else {
            refuse(&query, "the line is too long or is not text");
        }
        puts(query.answer);
        fflush(stdout); // The asker may be waiting for this answer before it sends the next query.
    }
    return 0;
}
