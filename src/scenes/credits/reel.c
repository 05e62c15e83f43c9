// Reads the list of shots.
#include "scenes/credits/reel.h"

#include "assets/fields.h"
#include "base/utf8.h"

enum { REEL_SIZE_LIMIT = 16 << 10 };

static bool read_shot(void *target, fields_t *fields, problem_t *problem)
{
    static const char *const cards[CARD_KIND_COUNT] = {"title",  "regulars",  "staff", "owner",
                                                       "player", "typefaces", "thanks"};
    reel_t *reel = target;
    if (reel->count == REEL_MOST_SHOTS) {
        return problem_set(problem, "more than %d shots", REEL_MOST_SHOTS);
    }
    reel_shot_t *shot = &reel->shots[reel->count++];
    shot->from = plan_read_pose(fields);
    shot->to = plan_read_pose(fields);
    const char *card = fields_word(fields);
    while (shot->card < CARD_KIND_COUNT && !utf8_equal_ignoring_case(card, cards[shot->card])) {
        shot->card++;
    }
    while (fields_are_left(fields) && shot->people_count < SHOT_MOST_PEOPLE) {
        shot->people[shot->people_count++] = fields_word(fields);
    }
    return shot->card < CARD_KIND_COUNT || problem_set(problem, "there is no card `%s`", card);
}

static void *parse(bytes_t contents, arena_t *arena, const void *context, problem_t *problem)
{
    static const line_kind_t kinds[] = {
        {"shot", "X Y HEADING X Y HEADING CARD [PERSON...]", read_shot}};
    (void)context;
    reel_t *reel = ARENA_NEW(arena, reel_t, 1);
    bool is_valid = fields_read_file(contents, kinds, COUNT_OF(kinds), reel, arena, problem) &&
                    (reel->count > 0 || problem_set(problem, "lists no shot"));
    return is_valid ? reel : NULL;
}

const reel_t *reel_load(asset_store_t *assets)
{
    static const asset_format_t format = {.size_limit = REEL_SIZE_LIMIT, .parse = parse};
    return asset_load(assets, "house/credits.txt", &format, NULL);
}
