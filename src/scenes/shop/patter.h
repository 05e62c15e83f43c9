// Sidorovich's talk across the counter: picks his lines, times them and draws their balloon.
#ifndef SCENES_SHOP_PATTER_H
#define SCENES_SHOP_PATTER_H
#include "scenes/shop/wares.h"
#include "scenes/stage.h"

#define SIDOROVICH_ID "sidorovich" // In the cast.

// A topic's lines are the strings `shop.say.TOPIC.1`, `.2` and so on.
typedef enum {
    TOPIC_WELCOME,
    TOPIC_WELCOME_POOR,
    TOPIC_WELCOME_RICH,
    TOPIC_SOLD_OUT,
    TOPIC_CHAT,
    TOPIC_WAITING,
    TOPIC_SALE,
    TOPIC_EQUIP,
    TOPIC_SHORT,
    TOPIC_CONCEDE,
    TOPIC_LAST_PRICE,
    TOPIC_OFFENCE,
    TOPIC_PITCH, // The first of CARD_BACK_COUNT, each named by its ware's ID.
    TOPIC_COUNT = TOPIC_PITCH + CARD_BACK_COUNT
} topic_t;

enum { PATTER_KEY_CAPACITY = 48 };

typedef struct { // All zeroes is silence.
    char key[PATTER_KEY_CAPACITY];
    int64_t chips; // The sum that the line may name.
    int age_ms, speaking_ms;
    int greeted_rank;
    uint32_t said[TOPIC_COUNT]; // A bit for each line: none comes twice before all have come once.
} patter_t;

// He also makes the gesture that suits the topic.
void patter_say(patter_t *patter, stage_t *stage, int topic, int64_t chips);
// Speaks up by itself when the customer has been silent for long.
void patter_tick(patter_t *patter, stage_t *stage);
void patter_stop(patter_t *patter, stage_t *stage);
void patter_draw(const patter_t *patter, const stage_t *stage, canvas_t *canvas,
                 const animation_t *balloon);
#endif
