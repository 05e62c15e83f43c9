// The state of a video poker machine, shared by the files of its scene.
#ifndef SCENES_VIDEOPOKER_TERMINAL_H
#define SCENES_VIDEOPOKER_TERMINAL_H
#include "rules/videopoker.h"
#include "scenes/cabinet/panel.h"
#include "scenes/videopoker/finger.h"

typedef enum { TERMINAL_DEAL, TERMINAL_HOLD, TERMINAL_DRAW } terminal_step_t;
// The target is a card's place, and for a draw the whole hold.
typedef enum { TERMINAL_MOVE_HOLD, TERMINAL_MOVE_RELEASE, TERMINAL_MOVE_DRAW } terminal_move_t;

enum { FLIP_MS = 96 };

typedef struct {
    table_t table;
    panel_art_t panel;
    finger_t finger;
    const animation_t *font, *cards, *glass;
    int tube;

    videopoker_deal_t deal;
    int hold;
    // Until each card lies face up: it shows its back above FLIP_MS / 2, and turns below FLIP_MS.
    int hidden_ms[VIDEOPOKER_CARDS];
    videopoker_class_t made; // By the cards on show, once all are face up.
    bool has_result;
    int64_t won, counted; // The win, and how much of it the screen has counted up.
    int counting_ms;
} terminal_t;

const char *terminal_class_name(const table_t *table, videopoker_class_t made);
// The spot and the control over a card.
const char *terminal_card_name(int place);
void terminal_paint(const terminal_t *terminal);
#endif
