// The styles that docs/games/poker.md describes.
#include "bots/poker_styles.h"

const poker_style_t *poker_style(regular_t regular)
{
    static const poker_style_t styles[RIVAL_COUNT] = {
        [REGULAR_KABAN] = {200, 68, 150, 12, 100, 70, QUIRK_DOUBLES, 0},
        [REGULAR_SHUSTRY] = {120, 95, 110, 55, 70, 90, QUIRK_NONE, 0},
        [REGULAR_GRAFINYA] = {300, 98, 160, 22, 80, 100, QUIRK_RAISES_LATE, 0},
        [REGULAR_DOCENT] = {400, 115, 240, 0, 70, 110, QUIRK_NONE, 0},
        [REGULAR_MAJOR] = {300, 104, 170, 6, 65, 100, QUIRK_KEEPS_RESERVE, 0},
        [REGULAR_ZINA] = {300, 100, 170, 8, 40, 100, QUIRK_COUNTS_CARDS, 0},
        [REGULAR_STAMBUL] = {240, 94, 210, 14, 65, 45, QUIRK_NONE, 0},
        [REGULAR_STREKOZA] = {160, 96, 170, 20, 75, 85, QUIRK_MOODY, 0},
        [REGULAR_BOTSMAN] = {200, 84, 400, 4, 55, 80, QUIRK_SEES_IT_OUT, 0},
        [REGULAR_MAESTRO] = {240, 96, 170, 16, 75, 90, QUIRK_CHASES_LOSSES, 0},
        [REGULAR_OWNER] = {1000, 116, 190, 10, 72, 110, QUIRK_COUNTS_CARDS, 100},
    };
    return &styles[regular];
}

const poker_style_t *poker_adviser_style(void)
{
    static const poker_style_t style = {1000, 102, 170, 10, 70, 90, QUIRK_COUNTS_CARDS, 0};
    return &style;
}

static int toward(int own, int best, int percent)
{
    return own + (best - own) * percent / 100;
}

poker_style_t poker_sharpened(const poker_style_t *style, int keenness)
{
    enum { KEENEST_DEALS = 500, KEENEST_WITH_QUIRK = 60 };
    const poker_style_t *best = poker_style(REGULAR_OWNER);
    return (poker_style_t){toward(style->deals, KEENEST_DEALS, keenness),
                           toward(style->price, best->price, keenness),
                           toward(style->edge, best->edge, keenness),
                           toward(style->bluffs, best->bluffs, keenness),
                           toward(style->size, best->size, keenness),
                           toward(style->respect, best->respect, keenness),
                           keenness > KEENEST_WITH_QUIRK ? best->quirk : style->quirk,
                           toward(style->craft, best->craft, keenness)};
}
