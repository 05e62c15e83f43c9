// The Hare as a puppet: he leans out of his booth, breathes, cocks his head and is thrown back.
#include "scenes/buckshot/buckshot.h"

#define UNLIT 0.1F // How much of the lamp reaches the back of the booth.

enum { BREATH_TICKS = 1050, SWAY_TICKS = 1700, EAR_TICKS = 620, SWAY_DEGREES = 3 };

static joint_t in_shadow(const gunplay_t *gunplay, const char *pose)
{
    joint_t joint = gunplay_place(gunplay, pose);
    joint.light = UNLIT;
    return joint;
}

static moment_t hurt_moment(const buckshot_t *game)
{
    return motions_at(game->gunplay.motions, "thrown",
                      buckshot_victim(game) == DUEL_DEALER ? game->table.step_ms : 0);
}

// He stays down after the last shot, and gets up during the toss for the next duel.
static float fallen_share(const buckshot_t *game)
{
    bool is_beaten = game->shown.sides[DUEL_DEALER].lives == 0;
    if (buckshot_is_at(game, STEP_TOSS)) {
        return game->was_hare_beaten ? moment_share(buckshot_moment(game), "fallen") : 0;
    }
    return buckshot_victim(game) == DUEL_DEALER && is_beaten
               ? moment_share(hurt_moment(game), "fallen")
               : (float)is_beaten;
}

shooter_t buckshot_hare(const buckshot_t *game)
{
    const gunplay_t *gunplay = &game->gunplay;
    const stage_t *stage = game->table.stage;
    moment_t hurt = hurt_moment(game);
    joint_t eyes = joint_between(gunplay_place(gunplay, "hare"), in_shadow(gunplay, "lurking"),
                                 moment_share(gunplay_welcome(gunplay), "lurking"));
    eyes = joint_between(eyes, in_shadow(gunplay, "thrown"), moment_share(hurt, "thrown"));
    eyes = joint_between(eyes, gunplay_place(gunplay, "slumped"), fallen_share(game));
    eyes = joint_within(eyes, (motion_pose_t){{0, 3 * gunplay_swing(stage, BREATH_TICKS)}});
    return (shooter_t){eyes, .is_hare = true};
}

void buckshot_dress_hare(const buckshot_t *game, prop_list_t *props)
{
    const gunplay_t *gunplay = &game->gunplay;
    const stage_t *stage = game->table.stage;
    moment_t moment = buckshot_moment(game);
    moment_t hurt = hurt_moment(game);
    float fallen = fallen_share(game);
    joint_t eyes = buckshot_hare(game).eyes;
    joint_show(props, game->models.trunk, joint_turned(eyes, POSE_YAW, 180));

    motion_pose_t look = moment_pose(moment, game->mover == DUEL_DEALER ? "head" : "watching");
    look.values[POSE_ROLL] += SWAY_DEGREES * gunplay_swing(stage, SWAY_TICKS);
    joint_t head =
        joint_between(joint_within(eyes, look), gunplay_join(gunplay, eyes, "lolling"), fallen);
    head = joint_turned(head, POSE_YAW, 180);
    int wounds = min_int(DUEL_LIVES - game->shown.sides[DUEL_DEALER].lives, DUEL_LIVES - 1);
    prop_t *mask = joint_show(props, game->models.mask, head);
    mask->swap_from = game->models.face;
    mask->swap_to = game->models.face + wounds;
    float flap = moment_value(hurt, "ears") + 2 * gunplay_swing(stage, EAR_TICKS);
    joint_t left = gunplay_join(gunplay, head, wounds >= 2 ? "left_ear_limp" : "left_ear");
    joint_t right = gunplay_join(gunplay, head, fallen > 0 ? "right_ear_limp" : "right_ear");
    joint_show(props, game->models.ear, joint_turned(left, POSE_ROLL, flap));
    joint_show(props, game->models.ear, joint_turned(right, POSE_ROLL, -flap));
}
