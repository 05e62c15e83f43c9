// The styles that docs/games/poker.md describes.
#include "bots/poker_styles.h"

const poker_style_t *poker_style(regular_t regular)
{
    static const poker_style_t styles[REGULAR_COUNT] = {
        [REGULAR_KABAN] = {200, 68, 150, 12, 100, 70, QUIRK_DOUBLES},
        [REGULAR_SHUSTRY] = {120, 95, 110, 55, 70, 90, QUIRK_NONE},
        [REGULAR_GRAFINYA] = {300, 98, 160, 22, 80, 100, QUIRK_RAISES_LATE},
        [REGULAR_DOCENT] = {400, 115, 240, 0, 70, 110, QUIRK_NONE},
        [REGULAR_MAJOR] = {300, 104, 170, 6, 65, 100, QUIRK_KEEPS_RESERVE},
        [REGULAR_ZINA] = {300, 100, 170, 8, 40, 100, QUIRK_COUNTS_CARDS},
        [REGULAR_STAMBUL] = {240, 94, 210, 14, 65, 45, QUIRK_NONE},
        [REGULAR_STREKOZA] = {160, 96, 170, 20, 75, 85, QUIRK_MOODY},
        [REGULAR_BOTSMAN] = {200, 84, 400, 4, 55, 80, QUIRK_SEES_IT_OUT},
        [REGULAR_MAESTRO] = {240, 96, 170, 16, 75, 90, QUIRK_CHASES_LOSSES},
    };
    return &styles[regular];
}

const poker_style_t *poker_adviser_style(void)
{
    static const poker_style_t style = {1000, 102, 170, 10, 70, 90, QUIRK_COUNTS_CARDS};
    return &style;
}
