// A hand: a palm of blended forms, with fingers that blend into it but never into each other.
#include "shapes.h"

enum { THUMB = 4, DIGITS = 5, JOINTS = 3 };
#define CLOSE_UP 0.2f // The pixel size under which creases and veins are drawn.

static const float GIRTH[DIGITS][JOINTS + 1] = {{1.2f, 1.1f, 0.98f, 0.88f},
                                                {1.2f, 1.12f, 1, 0.89f},
                                                {1.13f, 1.06f, 0.93f, 0.8f},
                                                {1.04f, 0.94f, 0.83f, 0.72f},
                                                {1.65f, 1.3f, 1.18f, 0.95f}};

typedef struct {
    float distance, knuckle, tendon, vein;
} palm_t;

typedef struct {
    float distance;
    int digit, joint;
} nearest_bone_t;

// Squarish, with a bony back and a padded front.
static float phalanx(const hand_t *hand, int digit, int joint, vec_t p)
{
    vec_t q = to_local(&hand->bones[digit][joint], p);
    float bone = hand->lengths[digit][joint];
    float t = clamp(q[1] / bone, 0, 1), waist = 4 * t * (1 - t);
    bool is_tip = joint == JOINTS - 1;
    float depth = q[2] > 0 ? 0.92f - 0.1f * waist - (is_tip ? 0.14f * t : 0) : 0.86f + 0.2f * waist;
    q = vec(q[0] / (1 - 0.06f * waist), q[1] - t * bone, q[2] / depth);
    return mix(length(q), sqrtf(length(q * q)), is_tip ? 0.12f : 0.25f) -
           mix(GIRTH[digit][joint], GIRTH[digit][joint + 1], t);
}

static palm_t palm_at(const hand_t *hand, vec_t p, bool is_close_up)
{
    palm_t palm = {0};
    float back = FAR_AWAY;
    for (int digit = 0; digit < THUMB; digit++) {
        vec_t knuckle = hand->bones[digit][0].origin;
        vec_t root = vec(knuckle[0] / 2, 2, knuckle[2] / 2 - 0.15f);
        back = join(back, cone(p, root, knuckle - vec(0, 0.2f, 0.2f), 1.45f, 1.22f), 1);
        palm.knuckle += falloff(square(length(p - knuckle - vec(0, 0.1f, 1.1f)) / 0.8f));
        if (is_close_up) {
            float aside = segment(p[0], p[1], root[0] * 0.6f, 2.5f, knuckle[0], knuckle[1]);
            palm.tendon += bell(aside, 0, 0.42f) * ramp(0, 0.8f, p[2]) * ramp(2.5f, 7.5f, p[1]);
        }
    }
    float wrist =
        cone(p * vec(0.74f, 1, 1), vec(0, -1.6f, -0.3f), vec(0, 1.5f, -0.3f), 2.15f, 2.2f);
    float heel = egg(p, vec(2.3f, 4.2f, -1.1f), vec(1.5f, 3.4f, 1.4f));
    float thumb_ball = egg(p, vec(-1.7f, 3.5f, -1.7f), vec(1.8f, 2.7f, 1.5f));
    float pads = cone(p, vec(-2.6f, 10.1f, -0.8f), vec(2.8f, 8.9f, -1.1f), 0.75f, 0.7f);
    vec_t web_end = mix_vec(hand->bones[THUMB][0].origin, hand->bones[THUMB][1].origin, 0.85f);
    float web = cone(p, web_end, vec(-2.7f, 7, -0.3f), 0.8f, 0.85f);
    float d = join(join(join(wrist, back, 1.2f), heel, 0.8f), thumb_ball, 0.8f);
    d = join(join(d, pads, 0.7f), web, 1.1f);
    if (is_close_up) {
        float muscle = egg(p, vec(-2.9f, 5.3f, -0.1f), vec(1.25f, 2.6f, 1.35f));
        float wrist_bone = length(p - vec(2.1f, -0.8f, 0.7f)) - 0.75f;
        d = join(join(d, muscle, 0.8f), wrist_bone, 0.7f);
        palm.vein = bell(noise(p * vec(0.5f, 0.2f, 0.3f) + 7), 0, 0.12f) * ramp(0, 1, p[2]) *
                    bell(p[1], 3.5f, 3);
    }
    palm.distance = d - 0.05f * palm.tendon - 0.19f * palm.knuckle - 0.045f * palm.vein;
    return palm;
}

static void paint_nail(surface_t *surface, vec_t q, float bone, float radius)
{
    float edge = rectangle(q[0], q[1] - bone + 0.2f, radius * 0.72f, radius * 0.98f, radius / 2);
    if (edge < 0) {
        tint(surface, rgb(0xd0a090), 0.85f);
        tint(surface, rgb(0xdcc4ac),
             ramp(0.25f, 0.4f, q[1] - bone) + 0.5f * ramp(0.55f, 0.8f, bone - q[1]));
        surface->shine = 0.35f;
        surface->gloss = 30;
    }
    crease(surface, 0.55f * stroke(surface, edge, 0.04f));
}

static void paint_finger(surface_t *surface, const hand_t *hand, nearest_bone_t nearest, vec_t p)
{
    vec_t q = to_local(&hand->bones[nearest.digit][nearest.joint], p);
    float bone = hand->lengths[nearest.digit][nearest.joint];
    int is_ahead = q[1] > bone / 2, joint = nearest.joint + is_ahead;
    if (joint == 1 || joint == 2) { // Red, wrinkled above, with one fold below.
        float past = q[1] - (float)is_ahead * bone;
        float arc = fabsf(past) + 0.25f * square(q[0]) + 0.06f * noise(p * 2);
        float wrinkles = 0.38f * stroke(surface, arc - 0.16f, 0.04f) +
                         0.26f * stroke(surface, arc - 0.5f, 0.04f);
        redden(surface, 0.5f * bell(past, 0, 0.8f));
        crease(surface, wrinkles * ramp(0.1f, 0.6f, q[2]) +
                            0.6f * stroke(surface, past, 0.06f) * ramp(0.1f, -0.4f, q[2]));
    }
    if (nearest.joint == JOINTS - 1) {
        redden(surface, 0.45f * ramp(0, bone, q[1]));
        if (q[2] > 0.1f) {
            paint_nail(surface, q, bone, GIRTH[nearest.digit][JOINTS]);
        }
    }
}

static void paint_hand(surface_t *surface, const hand_t *hand, palm_t palm, nearest_bone_t nearest,
                       vec_t p)
{
    if (hand->is_gloved) {
        paint_cloth(surface, &hand->glove, p);
        return;
    }
    paint_skin(surface, hand->skin, p);
    redden(surface,
           0.4f * palm.knuckle + 0.35f * ramp(-0.8f, -2.4f, p[2]) * ramp(0.4f, 0, palm.distance));
    surface->colour *=
        mix_vec(vec(1, 1, 1), vec(0.82f, 0.92f, 1), palm.vein) * (1 + 0.1f * palm.tendon);
    if (surface->pixel >= CLOSE_UP) {
        return;
    }
    if (nearest.distance < 0.15f) {
        paint_finger(surface, hand, nearest, p);
    }
    if (p[2] < -0.8f && palm.distance < 0.2f) {
        float life_line = length2(p[0] + 3, (p[1] - 3.4f) * 0.85f) - 3.2f;
        float heart_line = p[1] - 7.4f + 0.25f * p[0] - 0.04f * square(p[0]);
        crease(surface,
               0.5f * (stroke(surface, life_line, 0.05f) + stroke(surface, heart_line, 0.05f)));
    }
}

float hand_shape(const model_t *model, const part_t *part, vec_t point, surface_t *surface)
{
    const hand_t *hand = &model->hands[part->index];
    vec_t p = to_local(&hand->frame, point) / hand->size;
    palm_t palm = palm_at(hand, p, model->pixel < CLOSE_UP);
    nearest_bone_t nearest = {FAR_AWAY, 0, 0};
    float d = palm.distance;
    for (int digit = 0; digit < DIGITS; digit++) {
        if (length(p - hand->bones[digit][1].origin) > 7.5f + fmaxf(d, 0)) {
            continue;
        }
        float finger = FAR_AWAY;
        for (int joint = 0; joint < JOINTS; joint++) {
            float bone = phalanx(hand, digit, joint, p);
            finger = join(finger, bone, 0.14f);
            if (bone < nearest.distance) {
                nearest = (nearest_bone_t){bone, digit, joint};
            }
        }
        d = fminf(d, join(palm.distance, finger, digit == THUMB ? 0.9f : 0.45f));
    }
    if (surface) {
        paint_hand(surface, hand, palm, nearest, p);
    }
    return d * hand->size * 0.9f;
}
