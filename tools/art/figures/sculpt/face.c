// The features: embossed where they catch light, painted where they are finer than that.
#include "head.h"

// A point of the face, measured from each feature.
typedef struct {
    float signed_x, x, y;
    float eye_x, eye_y;       // From the middle of the eye, in eye sizes.
    float upper_lid, low_lid; // Their heights at eye_x.
    float mouth_x;            // 1 at the corner.
    float lip_y;              // Above the upper lip's edge, or below the lower one's.
    float mouth_y, mouth_gap; // Above the upper lip's edge; how far the lips are apart.
    float smile_fold;
    float small; // 1 on pictures so small that only the boldest marks read.
} face_point_t;

static face_point_t face_point(const model_t *model, float signed_x, float y)
{
    const head_t *head = &model->head;
    const expression_t *mood = &model->expression;
    face_point_t at = {.signed_x = signed_x, .x = fabsf(signed_x), .y = y};
    at.small = ramp(0.4f, 0.9f, model->pixel);

    at.eye_x = (at.x - head->eye_spacing) / head->eye_size;
    at.eye_y = y / head->eye_size + 0.1f - head->eye_tilt * at.eye_x;
    float almond = 1 - square(at.eye_x / 1.5f);
    float opening = mix(0.62f, 0.72f, head->feminine) + 0.17f * mood->raised_brows -
                    0.1f * fmaxf(mood->frown, 0) - 0.16f * head->lids - 0.8f * mood->gaze_down;
    at.low_lid = (-0.38f + 0.11f * clamp(mood->smile, 0, 1.7f) - 0.2f * mood->gaze_down) * almond;
    at.upper_lid = mix(opening * almond * (1 - 0.16f * at.eye_x), -0.3f * almond, mood->blink);

    float half_width = head->mouth_width * (1 + 0.09f * mood->smile - 0.28f * mood->pucker);
    float curl = mood->smile * (1 - 0.55f * at.small);
    float corner = fminf(at.x, 3.4f);
    at.mouth_x = at.x / half_width;
    at.mouth_y = y + 6.85f -
                 curl * (0.07f * square(corner) + 0.09f * head->crooked * signed_x - 0.12f) +
                 0.07f * bell(at.x, 0, 0.5f);
    at.mouth_gap = mood->jaw_drop * fmaxf(1 - square(at.mouth_x) * at.mouth_x, 0);
    at.lip_y = at.mouth_y > 0 ? at.mouth_y : fminf(at.mouth_y + at.mouth_gap, 0);

    float below_nose = -3.6f - y;
    at.smile_fold =
        at.x - (1.9f + (0.72f + 0.06f * mood->smile) * below_nose - 0.085f * square(below_nose));
    return at;
}

static float eye_relief(const head_t *head, face_point_t at)
{
    float x = at.x - head->eye_spacing, y = at.y, masculine = 1 - head->feminine;
    float socket = (0.9f + 0.2f * masculine) * spot(x, y, -0.3f, 0.1f, 2.1f, 1.35f) +
                   0.3f * spot(x, y, -1.6f, 0.3f, 0.7f, 0.9f);
    float ball = 0.7f * spot(x, y, 0, -0.05f, 1.35f, 0.85f);
    float slit = 0.1f * ramp(0.12f, -0.12f, fmaxf(at.eye_y - at.upper_lid, at.low_lid - at.eye_y));
    float brow = (0.1f + 0.3f * masculine) * spot(x, y, -0.4f, 1.8f, 2.8f, 0.9f);
    float bag = 0.18f * head->age * spot(x, y, 0.2f, -1.1f, 1.2f, 0.42f);
    float temple = 0.3f * spot(at.x, y, 6.4f, 2.5f, 1.2f, 2);
    return ball + brow + bag - socket - slit - temple;
}

static float mouth_relief(const model_t *model, face_point_t at)
{
    float chin_y = at.y + model->expression.jaw_drop * 0.8f;
    float fullness = sqrtf(model->head.lips) + 0.5f * model->expression.pucker;
    float lips =
        fullness * (0.36f * bell(at.lip_y, 0.38f, 0.5f) + 0.46f * bell(at.lip_y, -0.55f, 0.5f)) -
        0.3f * bell(at.lip_y, 0, 0.2f);
    float corner = 0.2f * spot(at.mouth_x, at.mouth_y, 1, 0, 0.2f, 0.6f);
    float chin = (0.45f + model->head.chin) * spot(at.x, chin_y, 0, -10.2f, 1.9f, 1.3f) -
                 0.32f * spot(at.x, chin_y, 0, -8.5f, 1.9f, 0.6f);
    float philtrum = 0.1f * spot(at.x, at.y, 0, -5.6f, 0.35f, 0.7f);
    return lips * falloff(square(square(at.mouth_x * 1.24f))) + chin - corner - philtrum;
}

float face_relief(const model_t *model, float x, float y)
{
    const head_t *head = &model->head;
    face_point_t at = face_point(model, x, y);
    float smile = fmaxf(model->expression.smile, 0);
    float cheeks = (0.42f + head->cheekbones) * spot(at.x, y, 4.2f, -3, 2, 1.7f) +
                   0.32f * smile * spot(at.x, y, 3.6f, -3.8f, 1.5f, 1.5f) +
                   (head->fat - 0.3f) * spot(at.x, y, 5, -6, 1.7f, 2.2f);
    float fold = (0.1f * (1 - head->feminine) + 0.28f * head->age + 0.1f * smile) *
                 ramp(-0.25f, 0.5f, at.smile_fold) * spot(at.x, y, 3, -5.2f, 1.7f, 1.9f);
    return eye_relief(head, at) + mouth_relief(model, at) + cheeks + fold;
}

static void paint_complexion(surface_t *surface, const model_t *model, face_point_t at)
{
    const head_t *head = &model->head;
    float x = at.x, y = at.y, fine = 1 - 0.7f * at.small;
    redden(surface,
           (0.4f + 0.3f * head->makeup + 0.5f * head->ruddy) * spot(x, y, 4.3f, -3.2f, 2, 1.7f) +
               (0.35f + 0.8f * head->ruddy) * spot(x, y, 0, -3.5f, 1.5f, 1.4f));
    crease(surface, 0.46f * spot(at.eye_x, y, -0.4f, 0.5f, 1.8f, 1) +
                        (0.1f + 0.16f * head->age) * spot(at.eye_x, y, -0.3f, -1.1f, 1.4f, 0.6f) +
                        0.3f * fmaxf(0.7f - head->fat, 0) * spot(x, y, 5, -5.6f, 1.3f, 1.5f));
    tint(surface, head->eyeshadow, 0.8f * head->makeup * spot(at.eye_x, y, 0.3f, 0.8f, 1.5f, 0.6f));

    float smile_line = (0.12f * (1 - head->feminine) + 0.4f * head->age +
                        0.1f * fmaxf(model->expression.smile, 0)) *
                       stroke(surface, at.smile_fold, 0.13f) * bell(y, -5.4f, 1.7f);
    float bags = stroke(surface, y + 1.55f - 0.22f * square(at.eye_x - 0.1f), 0.08f) *
                 bell(at.eye_x, 0, 1.3f);
    float crows_feet = stroke(surface, fabsf(y + 0.1f) - (at.eye_x - 1.5f) * 0.45f, 0.05f) *
                       bell(at.eye_x, 2.2f, 0.5f);
    float furrows = ramp(0.55f, 1, cosf((y + 0.3f * cosf(x * 0.8f)) * 5.2f)) *
                    spot(x, y, 0, 4.6f, 4.2f, 1.5f) *
                    (square(head->age) + 0.4f * model->expression.raised_brows);
    float scowl =
        fmaxf(model->expression.frown, 0) * stroke(surface, x - 0.55f, 0.07f) * bell(y, 2, 0.8f);
    crease(surface, fine * (smile_line + head->age * (0.4f * bags + 0.3f * crows_feet) +
                            0.4f * furrows + 0.4f * scowl));

    float nose_y = y + head->nose_length;
    float nostril = spot(x, nose_y, 0.85f * head->nose, -4.55f, 0.5f, 0.27f + 0.2f * at.small);
    float wing = stroke(surface, length2(x - 1.15f * head->nose, nose_y + 3.9f) - 0.9f, 0.07f);
    crease(surface, 1.1f * nostril + 0.45f * fine * wing * ramp(1.3f, 1.8f, x));
    if (head->scar) {
        float cut = stroke(surface, segment(at.signed_x, y, -5, -1.2f, -3.9f, -5), 0.12f);
        tint(surface, rgb(0xa86860), 0.7f * cut);
    }
    if (head->mole) {
        crease(surface, 1.3f * spot(at.signed_x, y, 2.9f, -5.2f, 0.26f, 0.26f));
    }
}

static void paint_mouth(surface_t *surface, const model_t *model, face_point_t at)
{
    const head_t *head = &model->head;
    float teeth = 0.42f + 0.12f * model->expression.smile - 0.5f * model->expression.pucker;
    float bow = head->lips * (1 - square(at.mouth_x));
    float upper = 0.58f * bow - 0.14f * bell(at.x, 0, 0.35f), lower = 0.82f * bow;
    float lips = ramp(0.1f, -0.1f, fmaxf(at.lip_y - upper, -lower - at.lip_y));
    redden(surface, lips * 0.85f);
    crease(surface, lips * (at.lip_y > 0 ? 0.4f : 0.22f));
    tint(surface, head->lipstick, lips * fminf(head->makeup * 1.5f, 1));
    surface->shine += 0.12f * lips * head->makeup;
    tint(surface, rgb(0x48201c),
         stroke(surface, at.lip_y, 0.08f) * ramp(1.15f, 1, at.mouth_x) *
             (0.88f - 0.45f * at.small * head->makeup));
    if (at.mouth_y >= 0 || at.mouth_y <= -at.mouth_gap) {
        return;
    }
    paint_plain(surface, 0x2c100e, 0);
    tint(surface, rgb(0x8c3838), ramp(-1.2f, -2, at.mouth_y));
    if (at.mouth_y > -teeth && at.mouth_x < 0.78f) {
        bool is_gold = head->gold_tooth && fabsf(at.signed_x - 1) < 0.42f;
        paint_plain(surface, is_gold ? 0xe0a830 : 0xd8d0bc, 0);
        darken(surface, 0.7f * square(at.mouth_x));
        surface->glow = 0.15f;
    }
}

// The lid covers the top of the iris, and the white is never quite white.
static void paint_eyeball(surface_t *surface, const model_t *model, face_point_t at)
{
    const head_t *head = &model->head;
    float centre = copysignf(head->eye_spacing - 0.05f, at.signed_x) + model->expression.gaze;
    float x = (at.signed_x - centre) / head->eye_size,
          y = at.eye_y - 0.18f + model->expression.gaze_down;
    float radius = length2(x, y) * 0.94f;
    paint_plain(surface, 0xbcaca0, 0);
    surface->glow = 0.14f;
    tint(surface, head->iris * 0.8f, ramp(0.7f, 0.62f, radius));
    darken(surface, 0.55f * ramp(0.5f, 0, at.upper_lid - at.eye_y) + 0.15f * at.small);
    float rim = fmaxf(at.small * 0.8f, 0.55f * ramp(0.45f, 0.62f, radius));
    tint(surface, rgb(0x140c0c),
         fmaxf(ramp(0.36f, 0.28f, radius), rim * ramp(0.72f, 0.64f, radius)));
    if (at.small < 0.1f && length2(x + 0.26f, y - 0.02f) < 0.13f) {
        surface->colour = vec(1, 1, 1);
        surface->glow = 0.9f;
    }
}

static void paint_eye(surface_t *surface, const model_t *model, face_point_t at)
{
    float makeup = model->head.makeup, open = 1 - model->expression.blink;
    if (open > 0.1f && at.eye_y < at.upper_lid && at.eye_y > at.low_lid - 0.15f * at.small) {
        paint_eyeball(surface, model, at);
    }
    float lash =
        stroke(surface, at.eye_y - at.upper_lid - 0.05f - 0.2f * at.small, 0.12f + 0.07f * makeup) *
        ramp(1.75f + 0.3f * makeup, 1.45f, fabsf(at.eye_x - 0.08f));
    tint(surface, rgb(0x20120e), lash * (0.96f - at.small * (0.55f - 0.27f * open)));
    surface->shine *= 1 - lash;
    float lid_fold = stroke(surface, at.eye_y - at.upper_lid * 0.8f - 0.64f, 0.06f);
    float low_rim = stroke(surface, at.eye_y - at.low_lid + 0.06f, 0.05f);
    crease(surface, (1 - at.small) * ramp(1.7f, 1.1f, fabsf(at.eye_x)) *
                        (0.5f * lid_fold * open + 0.45f * low_rim));
}

static void paint_brow(surface_t *surface, const model_t *model, face_point_t at)
{
    const head_t *head = &model->head;
    const expression_t *mood = &model->expression;
    float x = at.x - head->eye_spacing;
    float height =
        1.85f + 0.3f * at.small + 0.25f * head->feminine + 0.7f * mood->raised_brows -
        0.085f * square(x - 0.3f) + mood->frown * 0.27f * (x - 1) +
        copysignf(0.14f, at.signed_x) * head->crooked * (mood->smile + mood->raised_brows);
    float half_width = 0.42f * head->brows * (1 - 0.6f * ramp(0.2f, 2.4f, x));
    float ragged = 0.1f * head->brows * noise(vec(at.x * 4 - at.y * 3, at.y, 0));
    float brow = stroke(surface, at.y - height + ragged, half_width) * ramp(-2.3f, -1.7f, x) *
                 ramp(2.5f, 2, x);
    colour_t colour = head->hair_colour * mix(0.45f, 0.25f, head->makeup);
    tint(surface, colour, brow * (0.93f - 0.3f * at.small * head->feminine));
    surface->shine *= 1 - brow;
}

void paint_face(surface_t *surface, const model_t *model, vec_t p)
{
    face_point_t at = face_point(model, p[0], p[1]);
    paint_complexion(surface, model, at);
    paint_mouth(surface, model, at);
    paint_eye(surface, model, at);
    paint_brow(surface, model, at);
}

float beard_area(const model_t *model, vec_t p)
{
    float x = fabsf(p[0]), y = p[1], drop = model->expression.jaw_drop;
    float cheeks = ramp(-0.8f, 0.8f, -4.9f - y + 3.4f * ramp(3, 7.4f, x));
    float mouth = ramp(0.25f, 0.5f, spot(x, y, 0, -7.2f - drop / 2, 2.4f, 0.95f + drop / 2));
    return cheeks * ramp(-1, 1.5f, p[2]) * ramp(-14.5f, -12, y + drop) * (1 - mouth);
}
