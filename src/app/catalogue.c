// The list of places. docs/adding-a-game.md says what else a new row needs.
#include "app/catalogue.h"

#include "scenes/andarbahar/andarbahar_scene.h"
#include "scenes/arrival/arrival_scene.h"
#include "scenes/baccarat/baccarat_scene.h"
#include "scenes/bar/bar_scene.h"
#include "scenes/billiards/billiards_scene.h"
#include "scenes/bingo/bingo_scene.h"
#include "scenes/blackjack/blackjack_scene.h"
#include "scenes/bowling/bowling_scene.h"
#include "scenes/buckshot/buckshot_scene.h"
#include "scenes/cabaret/cabaret_scene.h"
#include "scenes/cabaret/show.h"
#include "scenes/clover/clover_scene.h"
#include "scenes/coin/coin_scene.h"
#include "scenes/craps/craps_scene.h"
#include "scenes/cups/cups_scene.h"
#include "scenes/dominoes/dominoes_scene.h"
#include "scenes/durak/durak_scene.h"
#include "scenes/fortune/fortune_scene.h"
#include "scenes/guards/guards_scene.h"
#include "scenes/intro/intro_scene.h"
#include "scenes/keno/keno_scene.h"
#include "scenes/lounge/lounge.h"
#include "scenes/poker/poker_scene.h"
#include "scenes/reddog/reddog_scene.h"
#include "scenes/revolver/revolver_scene.h"
#include "scenes/rooftop/rooftop_scene.h"
#include "scenes/roulette/roulette_scene.h"
#include "scenes/scratch/scratch_scene.h"
#include "scenes/shop/shop_scene.h"
#include "scenes/sicbo/sicbo_scene.h"
#include "scenes/skillcheck/skillcheck_scene.h"
#include "scenes/slots/slots_scene.h"
#include "scenes/tournament/tournament_scene.h"
#include "scenes/videopoker/videopoker_scene.h"
#include "scenes/war/war_scene.h"

static const catalogue_row_t ROWS[] = {
    {{"scratch", .is_game = true}, .scene = &scratch_scene},
    {{"roulette", .is_game = true}, .scene = &roulette_scene},
    {{"coin", .is_game = true}, .scene = &coin_scene},
    {{"revolver", .is_game = true, .has_gun = true}, .scene = &revolver_scene},
    {{"buckshot", .is_game = true, .has_gun = true}, .scene = &buckshot_scene},
    {{"cups", .is_game = true}, .scene = &cups_scene},
    {{"craps", .is_game = true}, .scene = &craps_scene},
    {{"sicbo", .is_game = true}, .scene = &sicbo_scene},
    {{"keno", .is_game = true}, .scene = &keno_scene},
    {{"bingo", .is_game = true}, .scene = &bingo_scene},
    {{"clover", .is_game = true}, .scene = &clover_scene},
    {{"slots", .is_game = true}, .scene = &slots_scene},
    {{"videopoker", .is_game = true}, .scene = &videopoker_scene},
    {{"skillcheck", .is_game = true}, .scene = &skillcheck_scene},
    {{"durak", .is_game = true}, .scene = &durak_scene},
    {{"eightball", .is_game = true}, .scene = &eightball_scene},
    {{"pyramid", .is_game = true}, .scene = &pyramid_scene},
    {{"holdem", .is_game = true}, .scene = &holdem_scene},
    {{"omaha", .is_game = true}, .scene = &omaha_scene},
    {{"stud", .is_game = true}, .scene = &stud_scene},
    {{"draw", .is_game = true}, .scene = &draw_scene},
    {{"dominoes", .is_game = true}, .scene = &dominoes_scene},
    {{"blackjack", .is_game = true}, .scene = &blackjack_scene},
    {{"baccarat", .is_game = true}, .scene = &baccarat_scene},
    {{"war", .is_game = true}, .scene = &war_scene},
    {{"reddog", .is_game = true}, .scene = &reddog_scene},
    {{"andarbahar", .is_game = true}, .scene = &andarbahar_scene},
    {{"bowling", .is_game = true}, .scene = &bowling_scene, .ambient = &lounge_ambient},
    {{"tournament", .is_game = false}, .scene = &tournament_scene, .ambient = &trophy_case_ambient},
    {{"shop", .is_game = false}, .scene = &shop_scene},
    {{"rooftop", .is_game = false}, .scene = &rooftop_scene, .ambient = &rooftop_ambient},
    {{"bar", .is_game = false}, .scene = &bar_scene},
    {{"cabaret", .is_game = false}, .scene = &cabaret_scene, .ambient = &show_ambient},
    {{"fortune", .is_game = false}, .scene = &fortune_scene},
};

static const catalogue_row_t OPENING[] = {
    {{INTRO_SCENE_ID, .is_game = false}, .scene = &intro_scene},
    {{ARRIVAL_SCENE_ID, .is_game = false}, .scene = &arrival_scene},
    {{GUARDS_SCENE_ID, .is_game = false}, .scene = &guards_scene},
};

const catalogue_row_t *catalogue_opening(int index)
{
    return index < COUNT_OF(OPENING) ? &OPENING[index] : NULL;
}

int catalogue_count(void)
{
    return COUNT_OF(ROWS);
}

const catalogue_row_t *catalogue_row(int index)
{
    return &ROWS[index];
}

const catalogue_row_t *catalogue_find(const char *place_id)
{
    for (int index = 0; index < COUNT_OF(ROWS); index++) {
        if (utf8_equal_ignoring_case(ROWS[index].place.id, place_id)) {
            return &ROWS[index];
        }
    }
    return NULL;
}
