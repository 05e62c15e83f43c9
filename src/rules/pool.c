// Judges a shot of eight-ball or Free Pyramid, and passes the turn.
#include "rules/pool.h"

enum { CUE_BIT = 1 << POOL_CUE_BALL, EIGHT_BIT = 1 << POOL_EIGHT, ALL_BALLS = 0xffff };
enum { RACK_CENTRE = 4, RACK_LEFT_CORNER = 10, RACK_RIGHT_CORNER = 14 };
enum { EIGHTBALL_BREAK_CUSHIONS = 4, PYRAMID_BREAK_CUSHIONS = 3 };

void pool_rules_start(pool_rules_t *rules, pool_game_t game, int breaker)
{
    *rules = (pool_rules_t){.game = game,
                            .turn = breaker,
                            .is_break = true,
                            .hand = POOL_IN_HAND_BEHIND_LINE,
                            .on_table = ALL_BALLS};
}

void pool_rules_rack(pool_game_t game, random_t *random, uint8_t order[POOL_OBJECT_BALLS])
{
    for (int index = 0; index < POOL_OBJECT_BALLS; index++) {
        order[index] = (uint8_t)(index + 1);
    }
    do {
        random_shuffle(random, order, POOL_OBJECT_BALLS);
    } while (game == POOL_EIGHTBALL &&
             (order[RACK_CENTRE] != POOL_EIGHT ||
              (order[RACK_LEFT_CORNER] < POOL_EIGHT) == (order[RACK_RIGHT_CORNER] < POOL_EIGHT)));
}

uint16_t pool_rules_strikable(const pool_rules_t *rules)
{
    return rules->game == POOL_PYRAMID && !rules->is_break ? rules->on_table : CUE_BIT;
}

uint16_t pool_rules_targets(const pool_rules_t *rules)
{
    if (rules->game == POOL_PYRAMID) {
        return rules->on_table;
    }
    unsigned group = rules->groups[rules->turn];
    unsigned left = rules->on_table & (group ? group : POOL_SOLIDS | POOL_STRIPES);
    return (uint16_t)(left ? left : EIGHT_BIT);
}

// Adds those of the balls that are not yet on the player's shelf.
static void shelve(pool_rules_t *rules, int player, unsigned balls)
{
    for (int index = 0; index < rules->shelf_counts[player]; index++) {
        balls &= ~(1U << rules->shelves[player][index]);
    }
    for (int ball = 0; ball <= POOL_OBJECT_BALLS; ball++) {
        if (pool_set_has(balls, ball)) {
            rules->shelves[player][rules->shelf_counts[player]++] = (uint8_t)ball;
        }
    }
}

static void end_rack(pool_rules_t *rules, pool_ending_t ending, int winner)
{
    rules->phase = POOL_OVER;
    rules->hand = POOL_NOT_IN_HAND;
    rules->ending = ending;
    rules->winner = winner;
}

static pool_foul_t eightball_foul(const pool_rules_t *rules, const pool_facts_t *facts)
{
    if (facts->jumped) {
        return POOL_FOUL_OFF_TABLE;
    }
    if (facts->potted & CUE_BIT) {
        return POOL_FOUL_SCRATCH;
    }
    if (facts->first_hit < 0) {
        return POOL_FOUL_NO_CONTACT;
    }
    if (rules->is_break) {
        return POOL_NO_FOUL; // A weak one has a remedy of its own.
    }
    if (!pool_set_has(pool_rules_targets(rules), facts->first_hit)) {
        return POOL_FOUL_WRONG_BALL;
    }
    return facts->potted || facts->cushioned ? POOL_NO_FOUL : POOL_FOUL_NO_CUSHION;
}

// For a shot after the break that has taken the 8 off the table.
static pool_ending_t eightball_ending(const pool_rules_t *rules, const pool_facts_t *facts,
                                      pool_foul_t foul)
{
    unsigned targets = pool_rules_targets(rules);
    if (facts->jumped & EIGHT_BIT) {
        return POOL_LOST_EIGHT_OFF_TABLE;
    }
    if (targets != EIGHT_BIT) {
        return targets & ~(unsigned)facts->potted ? POOL_LOST_EIGHT_EARLY
                                                  : POOL_LOST_EIGHT_WITH_LAST_BALL;
    }
    if (foul != POOL_NO_FOUL) {
        return POOL_LOST_EIGHT_ON_FOUL;
    }
    return facts->is_call_made ? POOL_WON_ON_EIGHT : POOL_LOST_EIGHT_WRONG_POCKET;
}

static void judge_eightball_break(pool_rules_t *rules, const pool_facts_t *facts,
                                  pool_verdict_t *verdict)
{
    verdict->respotted = verdict->down & EIGHT_BIT;
    verdict->down &= (uint16_t)~EIGHT_BIT;
    if (verdict->foul != POOL_NO_FOUL) {
        rules->hand = POOL_IN_HAND_BEHIND_LINE;
    } else if (facts->potted) {
        verdict->keeps_turn = true;
    } else if (count_bits(facts->cushioned & ~(unsigned)CUE_BIT) < EIGHTBALL_BREAK_CUSHIONS) {
        rules->phase = POOL_TO_CHOOSE;
    }
}

static void judge_eightball(pool_rules_t *rules, const pool_facts_t *facts, pool_verdict_t *verdict)
{
    int shooter = rules->turn;
    verdict->foul = eightball_foul(rules, facts);
    verdict->down = (facts->potted | facts->jumped) & (uint16_t)~CUE_BIT;
    if (rules->is_break) {
        judge_eightball_break(rules, facts, verdict);
    } else if (verdict->down & EIGHT_BIT) {
        pool_ending_t ending = eightball_ending(rules, facts, verdict->foul);
        end_rack(rules, ending, ending == POOL_WON_ON_EIGHT ? shooter : 1 - shooter);
    } else if (verdict->foul != POOL_NO_FOUL) {
        rules->hand = POOL_IN_HAND_ANYWHERE;
    } else if (facts->is_call_made) {
        verdict->keeps_turn = true;
        verdict->took_group = !rules->groups[shooter];
    }
    if (verdict->took_group) {
        rules->groups[shooter] = facts->called < POOL_EIGHT ? POOL_SOLIDS : POOL_STRIPES;
        rules->groups[1 - shooter] = rules->groups[shooter] ^ (POOL_SOLIDS | POOL_STRIPES);
    }
    rules->on_table &= (uint16_t)~verdict->down;
    for (int player = 0; player < 2; player++) {
        shelve(rules, player, rules->groups[player] & ~(unsigned)rules->on_table);
    }
    shelve(rules, shooter, verdict->down & EIGHT_BIT);
}

static pool_foul_t pyramid_foul(const pool_rules_t *rules, const pool_facts_t *facts)
{
    if (facts->jumped) {
        return POOL_FOUL_OFF_TABLE;
    }
    if (facts->first_hit < 0) {
        return POOL_FOUL_NO_CONTACT;
    }
    if (facts->potted) {
        return POOL_NO_FOUL;
    }
    if (rules->is_break) {
        unsigned objects = ~(1U << facts->struck);
        int cushioned = count_bits(facts->cushioned & objects);
        int wanted = PYRAMID_BREAK_CUSHIONS - (facts->crossed & objects ? 1 : 0);
        return cushioned >= wanted ? POOL_NO_FOUL : POOL_FOUL_WEAK_BREAK;
    }
    bool is_enough = facts->twice_cushioned || (facts->cushioned & facts->crossed);
    return is_enough ? POOL_NO_FOUL : POOL_FOUL_WEAK_SHOT;
}

static void score_pyramid(pool_rules_t *rules, uint16_t balls)
{
    rules->on_table &= (uint16_t)~balls;
    shelve(rules, rules->turn, balls);
    if (rules->shelf_counts[rules->turn] >= PYRAMID_WINNING_SCORE) {
        end_rack(rules, POOL_WON_ON_POINTS, rules->turn);
    }
}

static void judge_pyramid(pool_rules_t *rules, const pool_facts_t *facts, pool_verdict_t *verdict)
{
    verdict->foul = pyramid_foul(rules, facts);
    if (verdict->foul != POOL_NO_FOUL) {
        verdict->respotted = facts->potted | facts->jumped;
        rules->phase = POOL_TO_TAKE_PENALTY;
    } else {
        verdict->down = facts->potted;
        verdict->keeps_turn = facts->potted != 0;
        score_pyramid(rules, facts->potted);
    }
}

pool_verdict_t pool_rules_judge(pool_rules_t *rules, const pool_facts_t *facts)
{
    pool_verdict_t verdict = {.shooter = rules->turn};
    rules->hand = POOL_NOT_IN_HAND;
    if (rules->game == POOL_EIGHTBALL) {
        judge_eightball(rules, facts, &verdict);
    } else {
        judge_pyramid(rules, facts, &verdict);
    }
    rules->is_break = false;
    if (!verdict.keeps_turn && rules->phase != POOL_OVER) {
        rules->turn = 1 - rules->turn;
    }
    return verdict;
}

void pool_rules_take_penalty(pool_rules_t *rules, int ball)
{
    rules->phase = POOL_TO_SHOOT;
    score_pyramid(rules, (uint16_t)(1 << ball));
}
