// Moves and hands in the table's own words.
#include "scenes/poker/sitting.h"

#include <stdio.h>

const char *words_text(const sitting_t *sitting, const char *name)
{
    char key[POKER_KEY_CAPACITY];
    snprintf(key, sizeof key, "poker.%s", name);
    const char *text = strings_get(sitting->table.stage->strings, key);
    return text == key ? "" : text;
}

phrase_t words_with_chips(const sitting_t *sitting, const char *name, int64_t chips)
{
    char key[POKER_KEY_CAPACITY];
    snprintf(key, sizeof key, "poker.%s", name);
    return STRINGS_FORMAT(sitting->table.stage->strings, key, NUMBER_ARGUMENT("chips", chips));
}

const char *words_category(const sitting_t *sitting, poker_category_t category)
{
    char name[POKER_KEY_CAPACITY / 2];
    snprintf(name, sizeof name, "category.%d", category);
    return words_text(sitting, name);
}

// Russian declines a rank by number and case.
static const char *rank_word(const sitting_t *sitting, const char *form, int rank)
{
    char name[POKER_KEY_CAPACITY / 2];
    snprintf(name, sizeof name, "%s.%d", form, rank);
    return words_text(sitting, name);
}

phrase_t words_hand(const sitting_t *sitting, poker_rank_t rank)
{
    poker_category_t category = poker_category(rank);
    int leading = poker_leading_rank(rank);
    bool has_second = category == POKER_TWO_PAIR || category == POKER_FULL_HOUSE;
    bool is_royal = category == POKER_STRAIGHT_FLUSH && leading == RANK_ACE;
    char key[POKER_KEY_CAPACITY];
    snprintf(key, sizeof key, "poker.hand.%d", (int)category + is_royal);
    return STRINGS_FORMAT(
        sitting->table.stage->strings, key,
        TEXT_ARGUMENT("one", rank_word(sitting, "one", leading)),
        TEXT_ARGUMENT("of_one", rank_word(sitting, "of_one", leading)),
        TEXT_ARGUMENT("many", rank_word(sitting, "many", leading)),
        TEXT_ARGUMENT("of_many", rank_word(sitting, "of_many", leading)),
        TEXT_ARGUMENT("others",
                      has_second ? rank_word(sitting, "many", poker_second_rank(rank)) : ""));
}

phrase_t words_hand_briefly(const sitting_t *sitting, poker_rank_t rank)
{
    poker_category_t category = poker_category(rank);
    bool has_second = category == POKER_TWO_PAIR;
    return STRINGS_FORMAT(
        sitting->table.stage->strings, has_second ? "poker.brief.pairs" : "poker.brief.category",
        TEXT_ARGUMENT("category", words_category(sitting, category)),
        TEXT_ARGUMENT("many", rank_word(sitting, "many", poker_leading_rank(rank))),
        TEXT_ARGUMENT("others",
                      has_second ? rank_word(sitting, "many", poker_second_rank(rank)) : ""));
}

phrase_t words_deed(const sitting_t *sitting, deed_t deed)
{
    static const char *const names[DEED_COUNT] = {
        "",         "deed.blind", "deed.bring_in", "deed.fold",    "deed.check",    "deed.call",
        "deed.bet", "deed.raise", "deed.all_in",   "deed.replace", "deed.stand_pat"};
    return words_with_chips(sitting, names[deed.kind], deed.amount);
}

deed_t deed_of(const poker_ring_t *ring, poker_move_t move)
{
    const poker_table_t *table = &ring->hand.table;
    const poker_seat_t *seat = &table->seats[table->turn];
    deed_t deed = {DEED_FOLD, poker_chair_of(ring, table->turn), table->street, 0};
    if (move.action == POKER_REPLACE) {
        deed.amount = card_set_size((card_set_t)move.amount);
        deed.kind = deed.amount > 0 ? DEED_REPLACE : DEED_STAND_PAT;
    } else if (move.action != POKER_FOLD) {
        int64_t call = poker_options(table).call;
        deed.amount = move.action == POKER_RAISE ? move.amount : seat->bet + call;
        deed.kind = deed.amount == seat->bet + seat->stack ? DEED_ALL_IN
                    : move.action == POKER_BRING_IN        ? DEED_BRING_IN
                    : move.action == POKER_CALL            ? (call > 0 ? DEED_CALL : DEED_CHECK)
                    : table->bet > 0                       ? DEED_RAISE
                                                           : DEED_BET;
    }
    return deed;
}

phrase_t words_offer(const sitting_t *sitting, poker_move_t move)
{
    deed_t deed = deed_of(&sitting->ring, move);
    if (move.action == POKER_CALL) {
        deed.amount = poker_options(sitting_table(sitting)).call;
    }
    return words_deed(sitting, deed);
}

uint32_t deed_ink(deed_kind_t kind)
{
    switch (kind) {
    case DEED_BET:
    case DEED_RAISE:
        return INK_BRASS;
    case DEED_ALL_IN:
        return INK_LOSS;
    case DEED_FOLD:
    case DEED_BLIND:
        return INK_SECONDARY;
    default:
        return INK_TEXT;
    }
}
