// Records scenes' requests for the state machine.
#include "scenes/stage.h"

void stage_go(stage_t *stage, const char *scene_id)
{
    stage->wanted_scene_id = scene_id;
}

void stage_admit(stage_t *stage, profile_t *profile)
{
    stage->admitted = profile;
}

void stage_show_overlay(stage_t *stage, overlay_t overlay)
{
    stage->wanted_overlay = overlay;
}

void stage_quit(stage_t *stage)
{
    stage->wants_quit = true;
}

void stage_refuse(stage_t *stage, const char *refusal)
{
    if (refusal) {
        stage->refusal = refusal;
    }
}

void stage_notify(stage_t *stage, phrase_t notice)
{
    stage->notice = notice;
}

bool stage_is_saved(const stage_t *stage)
{
    return !stage->saves_in_background || stage->saved_revision == profile_revision(stage->profile);
}

language_choice_t stage_language_choice(const stage_t *stage)
{
    bool is_overridden = stage->language_override != LANGUAGE_CHOICE_SYSTEM;
    return is_overridden ? stage->language_override : stage->settings->language;
}

bool stage_blinks(const stage_t *stage, int64_t time_ms, int half_period_ms)
{
    return stage->settings->reduced_flashing || time_ms / half_period_ms % 2 == 0;
}

bool stage_is_closed(const stage_t *stage, const place_t *place)
{
    return place->has_gun && !stage->settings->gun_games;
}
