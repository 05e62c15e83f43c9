// Picks a recording and a volume for each event of a shot.
#include "scenes/billiards/pool_sounds.h"

#include "audio/mixer.h"

enum { QUIETEST_SPEED = 20, HARD_SPEED = 1400 }; // In mm/s.
enum { FULL_VOLUME_SPEED = 3000, LOUDEST_PERCENT = 170, LEAST_DROP_PERCENT = 60 };
enum { RUMBLE_FADE_MS = 60, LOUDEST_RUMBLE_PERCENT = 130 };
enum { EVENT_KINDS = POOL_FLEW_OFF + 1 };

static const char RUMBLE[] = "pool_roll";
static const char *const STRIKES[2] = {"pool_cue_soft", "pool_cue_hard"};
// By the balls' weight, then soft and hard.
static const char *const BLOWS[EVENT_KINDS][2][2] = {
    [POOL_HIT_BALL] = {{"pool_light_soft", "pool_light_hard"},
                       {"pool_heavy_soft", "pool_heavy_hard"}},
    [POOL_HIT_CUSHION] = {{"pool_cushion", "pool_cushion"}, {"pool_cushion", "pool_cushion"}},
    [POOL_HIT_JAW] = {{"pool_cushion", "pool_jaw"}, {"pool_cushion", "pool_jaw"}},
    [POOL_DROPPED] = {{"pool_drop", "pool_drop"}, {"pool_net", "pool_net"}},
    [POOL_FLEW_OFF] = {{"pool_floor", "pool_floor"}, {"pool_floor", "pool_floor"}},
};

void pool_sounds_load(const stage_t *stage)
{
    static const char *const others[] = {RUMBLE, "pool_chalk", "pool_place", "pool_shelf",
                                         "pool_rack"};
    for (int index = 0; index < COUNT_OF(others); index++) {
        mixer_load(stage->mixer, others[index]);
    }
    for (int is_hard = 0; is_hard < 2; is_hard++) {
        mixer_load(stage->mixer, STRIKES[is_hard]);
        for (int kind = 0; kind < EVENT_KINDS; kind++) {
            mixer_load(stage->mixer, BLOWS[kind][0][is_hard]);
            mixer_load(stage->mixer, BLOWS[kind][1][is_hard]);
        }
    }
}

// The square root keeps a kiss audible beside a break.
static int volume_at(int speed)
{
    int percent = (int)integer_sqrt((uint64_t)speed * 100 * 100 / FULL_VOLUME_SPEED);
    return clamp_int(percent, 1, LOUDEST_PERCENT);
}

void pool_sound_strike(const stage_t *stage, const pool_balls_t *balls, pool_shot_t shot)
{
    bool is_hard = shot.speed > balls->table.top_speed / 4;
    mixer_play_as(stage->mixer, STRIKES[is_hard],
                  (playback_t){.volume_percent = volume_at(shot.speed)});
}

static void sound_blow(const stage_t *stage, pool_event_kind_t kind, int speed, bool is_heavy)
{
    int volume = volume_at(speed);
    if (kind == POOL_DROPPED) { // Gravity does most of it.
        volume = max_int(volume, LEAST_DROP_PERCENT);
    } else if (speed < QUIETEST_SPEED) {
        return;
    }
    bool is_hard = speed > (kind == POOL_HIT_JAW ? HARD_SPEED / 4 : HARD_SPEED);
    mixer_play_as(stage->mixer, BLOWS[kind][is_heavy][is_hard],
                  (playback_t){.volume_percent = volume});
}

void pool_sounds_tick(const stage_t *stage, const pool_balls_t *balls, const pool_looks_t *looks)
{
    // Blows within a tick are heard as one, and a break's would overload the mixer.
    for (int kind = 0; kind < EVENT_KINDS; kind++) {
        int hardest = -1;
        for (int index = 0; index < balls->event_count; index++) {
            if ((int)balls->events[index].kind == kind) {
                hardest = max_int(hardest, balls->events[index].speed);
            }
        }
        if (hardest >= 0) {
            sound_blow(stage, (pool_event_kind_t)kind, hardest,
                       balls->table.kind != POOL_NINE_FOOT);
        }
    }
    if (looks->rolling_speed < QUIETEST_SPEED) {
        pool_sounds_stop(stage);
        return;
    }
    int volume = min_int(volume_at(looks->rolling_speed), LOUDEST_RUMBLE_PERCENT);
    mixer_play_as(stage->mixer, RUMBLE,
                  (playback_t){.channel = RUMBLE,
                               .loops = true,
                               .is_motion = true,
                               .volume_percent = volume,
                               .fade_ms = RUMBLE_FADE_MS});
}

void pool_sounds_stop(const stage_t *stage)
{
    mixer_stop(stage->mixer, RUMBLE);
}
