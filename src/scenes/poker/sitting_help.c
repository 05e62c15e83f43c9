// The part of the F1 page that the four games share: the ranking of hands, and the keys.
#include "scenes/poker/sitting.h"

#include <stdio.h>

void sitting_help_with_hands(const void *state, const stage_t *stage, help_page_t *page)
{
    (void)stage;
    const sitting_t *sitting = state;
    page->rows_heading = "poker.help.hands";
    for (int category = POKER_CATEGORY_COUNT - 1; category >= 0; category--) {
        char name[POKER_KEY_CAPACITY];
        snprintf(name, sizeof name, "example.%d", category);
        help_add_row(page, words_category(sitting, category), "", words_text(sitting, name));
    }
    help_set_return(page, words_text(sitting, "help.return"));
    page->key_count = 0; // Space does more here than buy in.
    help_add_key(page, KEY_SPACE, words_text(sitting, "key.space"));
    help_add_key(page, KEY_X, words_text(sitting, "key.fold"));
    help_add_key(
        page, KEY_R,
        words_text(sitting, sitting->format == &CASH_FORMAT ? "key.raise" : "key.raise_only"));
    if (sitting->ring.variant != POKER_STUD) {
        help_add_key(page, KEY_LEFT, words_text(sitting, "key.amount"))->keys[1] = KEY_RIGHT;
    }
    help_add_key(page, KEY_I, words_text(sitting, "key.log"));
}

void sitting_help(const void *state, const stage_t *stage, help_page_t *page)
{
    const sitting_t *sitting = state;
    help_add_paragraph(page, words_text(sitting, "help.pots"));
    help_add_paragraph(page, words_text(sitting, "help.leaving"));
    sitting_help_with_hands(state, stage, page);
    help_add_key(page, KEY_B, words_text(sitting, "key.table"))->keys[1] = KEY_N;
}
