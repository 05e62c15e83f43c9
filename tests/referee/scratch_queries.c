// Queries about scratch tickets; docs/games/scratch-tickets.md lists them.
#include <stdio.h>
#include <string.h>

#include "base/text_file.h"
#include "referee.h"
#include "rules/scratch.h"

enum { HIGHEST_AMOUNT = 1000000 };

static const char *const symbol_words[] = {"clover",  "lemon", "cherries", "bell",
                                           "diamond", "chest", "seven"};
static const char *const marker_words[] = {
    [SCRATCH_MARK_DOUBLE] = "x2", [SCRATCH_MARK_TENFOLD] = "x10", [SCRATCH_MARK_ALL] = "all"};

static int index_of(const char *word, const char *const *words, int count)
{
    for (int index = 0; word && index < count; index++) {
        if (words[index] && strcmp(words[index], word) == 0) {
            return index;
        }
    }
    return -1;
}

static bool take_kind(query_t *query, scratch_kind_t *kind)
{
    const char *word = text_next_word(&query->words);
    for (int index = 0; word && index < SCRATCH_KIND_COUNT; index++) {
        if (strcmp(scratch_design(index)->id, word) == 0) {
            *kind = index;
            return true;
        }
    }
    return refuse(query, "unknown ticket");
}

static bool take_kind_and_price(query_t *query, scratch_ticket_t *ticket)
{
    return take_kind(query, &ticket->kind) && take_number(query, 0, INT32_MAX, &ticket->price) &&
           (scratch_is_price(ticket->price) || refuse(query, "not a ticket's price"));
}

static bool has_marker(const scratch_design_t *design, scratch_mark_t mark)
{
    static const scratch_win_t wins[] = {[SCRATCH_MARK_DOUBLE] = SCRATCH_WIN_DOUBLE,
                                         [SCRATCH_MARK_TENFOLD] = SCRATCH_WIN_TENFOLD,
                                         [SCRATCH_MARK_ALL] = SCRATCH_WIN_ALL};
    for (int line = 0; line < design->prize_count; line++) {
        if (design->prizes[line].win == wins[mark]) {
            return true;
        }
    }
    return false;
}

// A number or a marker, and then the amount under it.
static bool take_player_field(query_t *query, const scratch_design_t *design,
                              scratch_field_t *field)
{
    char *word = text_next_word(&query->words);
    int marker = index_of(word, marker_words, COUNT_OF(marker_words));
    int64_t number = 0;
    if (marker >= 0 && has_marker(design, marker)) {
        field->mark = marker;
    } else if (word && text_to_integer(word, &number) && number >= 1 &&
               number <= design->highest_number) {
        field->value = (int)number;
    } else {
        return refuse(query, "expected one of this ticket's numbers or markers");
    }
    return take_number(query, 1, HIGHEST_AMOUNT, &field->amount);
}

static bool take_field(query_t *query, scratch_ticket_t *ticket, int index)
{
    const scratch_design_t *design = scratch_design(ticket->kind);
    scratch_field_t *field = &ticket->fields[index];
    if (scratch_prints_symbols(ticket->kind)) {
        field->mark = SCRATCH_MARK_SYMBOL;
        field->value = index_of(text_next_word(&query->words), symbol_words, SCRATCH_SYMBOL_COUNT);
        return field->value >= 0 || refuse(query, "expected a symbol");
    }
    if (design->play == SCRATCH_PLAY_AMOUNT) {
        field->mark = SCRATCH_MARK_AMOUNT;
        return take_number(query, 0, HIGHEST_AMOUNT, &field->amount);
    }
    return index < design->winning_count
               ? take_number(query, 1, design->highest_number, &field->value)
               : take_player_field(query, design, field);
}

static bool answer_pay(query_t *query)
{
    scratch_ticket_t ticket = {0};
    if (!take_kind_and_price(query, &ticket)) {
        return false;
    }
    for (int field = 0; field < scratch_design(ticket.kind)->field_count; field++) {
        if (!take_field(query, &ticket, field)) {
            return false;
        }
    }
    int payout = scratch_payout(&ticket);
    return reply(query, "%d %d", payout, payout - ticket.price);
}

static int write_field(char *text, size_t room, scratch_field_t field)
{
    switch (field.mark) {
    case SCRATCH_MARK_SYMBOL:
        return snprintf(text, room, " %s", symbol_words[field.value]);
    case SCRATCH_MARK_AMOUNT:
        return snprintf(text, room, " %d", field.amount);
    case SCRATCH_MARK_NUMBER:
        return field.amount ? snprintf(text, room, " %d %d", field.value, field.amount)
                            : snprintf(text, room, " %d", field.value);
    default:
        return snprintf(text, room, " %s %d", marker_words[field.mark], field.amount);
    }
}

static bool answer_issue(query_t *query)
{
    scratch_ticket_t ticket = {0};
    int seed = 0;
    if (!take_kind_and_price(query, &ticket) || !take_number(query, 0, INT32_MAX, &seed)) {
        return false;
    }
    random_t random = random_stream((uint64_t)seed, "scratch");
    ticket = scratch_issue(ticket.kind, ticket.price, &random);
    char board[LINE_CAPACITY] = "";
    size_t length = 0;
    for (int field = 0; field < scratch_design(ticket.kind)->field_count; field++) {
        length += write_field(board + length, sizeof board - length, ticket.fields[field]);
    }
    return reply(query, "%s", board + 1);
}

static bool answer_return(query_t *query)
{
    enum { PER_PERCENT = SCRATCH_CERTAIN / 100 };
    scratch_kind_t kind = 0;
    return take_kind(query, &kind) && reply(query, "%d.%04d", scratch_return(kind) / PER_PERCENT,
                                            scratch_return(kind) % PER_PERCENT);
}

const query_kind_t scratch_queries[] = {
    {"scratch-return", answer_return},
    {"scratch-issue", answer_issue},
    {"scratch-pay", answer_pay},
    {NULL, NULL},
};
