// Plays back thrown or shaken dice.
#include "scenes/dice/dice_show.h"

enum { QUIETEST_PERCENT = 18, WIDEST_PAN_PERCENT = 60 };

static const char *sound_of(const dice_show_t *show, knock_t kind)
{
    static const char *const sounds[KNOCK_KINDS] = {[KNOCK_FLOOR] = "dice_felt",
                                                    [KNOCK_DIE] = "dice_click",
                                                    [KNOCK_STACK] = "dice_click",
                                                    [KNOCK_KICK] = "dice_kick"};
    return kind == KNOCK_WALL ? show->wall_sound : sounds[kind];
}

void dice_show_load(dice_show_t *show, const table_t *table, int die_count, const char *wall_sound)
{
    const set_spot_t *box = closeup_spot(table->closeup, "tray");
    show->model = closeup_model(table->closeup, "die");
    show->wall_sound = wall_sound;
    show->tray = (dice_tray_t){.centre = box->centre,
                               .half_width = box->half_size.x,
                               .half_depth = box->half_size.z,
                               .corner_radius = box->half_size.z,
                               .wall_height = box->half_size.y,
                               .die_half = DIE_HALF,
                               .die_count = die_count};
    for (int kind = 0; kind < KNOCK_KINDS; kind++) {
        mixer_load(table->stage->mixer, sound_of(show, (knock_t)kind));
    }
}

static void sound_knock(const dice_show_t *show, const table_t *table, dice_knock_t knock)
{
    screen_point_t seen = closeup_project(table->closeup, show->poses[knock.die].centre);
    int aside = clamp_int(seen.x, 0, SCREEN_WIDTH) - SCREEN_WIDTH / 2;
    mixer_play_as(table->stage->mixer, sound_of(show, knock.kind),
                  (playback_t){.volume_percent = QUIETEST_PERCENT + knock.strength,
                               .pan_percent = aside * WIDEST_PAN_PERCENT / (SCREEN_WIDTH / 2)});
}

bool dice_show_play(dice_show_t *show, const table_t *table, int elapsed_ms)
{
    const dice_film_t *film = &show->film;
    int frame = min_int(elapsed_ms / TICK_MS, film->frame_count - 1);
    for (int die = 0; die < show->tray.die_count; die++) {
        show->poses[die] = film->frames[frame][die];
    }
    while (show->next_knock < film->knock_count && film->knocks[show->next_knock].frame <= frame) {
        sound_knock(show, table, film->knocks[show->next_knock++]);
    }
    return frame < film->frame_count - 1;
}

vector_t dice_show_middle(const dice_show_t *show, const die_pose_t *poses)
{
    vector_t middle = poses[0].centre;
    for (int die = 1; die < show->tray.die_count; die++) {
        middle = vector_between(middle, poses[die].centre, FIXED_ONE / (die + 1));
    }
    return middle;
}

void dice_show_dress(const dice_show_t *show, prop_list_t *props)
{
    for (int die = 0; die < show->tray.die_count; die++) {
        vector_t at = show->poses[die].centre;
        vector_t axes[3];
        die_axes(show->poses[die].turn, axes);
        prop_t *prop = props_add(props, show->model, at);
        for (int axis = 0; axis < 3; axis++) {
            prop->axes[axis][0] = fixed_to_float(axes[axis].x);
            prop->axes[axis][1] = fixed_to_float(axes[axis].y);
            prop->axes[axis][2] = fixed_to_float(axes[axis].z);
        }
        vector_t under = {at.x, show->tray.centre.y, at.z};
        props_add_shadow(props, under, 1.45F * fixed_to_float(DIE_HALF),
                         fixed_to_float(max_int(at.y - DIE_HALF - under.y, 0)));
    }
}

int dice_digits(const int *faces, int count)
{
    int digits = 0;
    for (int die = 0; die < count; die++) {
        digits = digits * 10 + faces[die];
    }
    return digits;
}

void dice_show_inspect(const dice_show_t *show, inspector_t *inspector, const char *name)
{
    int faces[FILM_MOST_DICE] = {0};
    for (int die = 0; die < show->tray.die_count; die++) {
        faces[die] = die_face_up(show->poses[die].turn);
        inspect_state(inspector, "die.x", show->poses[die].centre.x);
        inspect_state(inspector, "die.z", show->poses[die].centre.z);
    }
    inspect_number(inspector, name, dice_digits(faces, show->tray.die_count));
}
