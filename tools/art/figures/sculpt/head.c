// The head: a skull, a lofted face, a nose, ears and a neck.
#include "head.h"

static float face_loft(const model_t *model, vec_t p)
{
    // Every 2.4 cm up from the chin.
    static const vec_t ROWS[9] = {{2.1f, 8.6f, 4.5f},  {4.3f, 9.15f, 0.3f}, {5.55f, 9.6f, -2.4f},
                                  {6.3f, 9.5f, -4.4f}, {6.9f, 9.05f, -6},   {6.9f, 8.95f, -6},
                                  {6.8f, 9.2f, -6},    {6.3f, 8.6f, -6},    {4.9f, 7, -5}};
    float jaw = model->head.jaw, x = p[0];
    float y = p[1] + 0.8f * model->expression.jaw_drop * ramp(-6, -9.5f, p[1]) * ramp(-2, 5, p[2]);
    vec_t row = curve(ROWS, 9, (y + 12) / 2.4f) + vec(jaw * bell(y, -9.6f, 4.8f), 0, 0);
    float d = section(x, p[2], row, 0.12f + 0.3f * ramp(-7, -1, y)) * 0.85f;
    return trim(d, fmaxf(y - 6.8f, -11.5f - y + 0.05f * x * x * (1 - 0.5f * jaw)), 1.4f);
}

static float with_nose(const head_t *head, vec_t q, float face)
{
    float size = head->nose, y = q[1], drop = head->nose_length;
    vec_t root = vec(0, 0.3f, 7.6f + 0.5f * size);
    vec_t tip = vec(0, -3.3f - drop, 9.4f + 0.8f * size + 0.6f * drop);
    float nose = cone(q, root, tip, 0.62f * size, 0.98f * size) -
                 head->nose_hook * spot(q[0], y, 0, -1.4f, 0.9f, 1.1f);
    vec_t wing = vec(1.15f * size, -3.85f - drop, 9.3f);
    nose = join(nose, egg(q, wing, vec(0.75f, 0.68f, 0.85f) * size), 0.55f);
    return join(face, nose, 0.4f + 0.9f * size * ramp(-3.8f, -2, y) * ramp(1, -1, y));
}

static float ear_at(const head_t *head, vec_t q)
{
    if (head->hair >= HAIR_WAVES || head->hat == HAT_SCARF) {
        return FAR_AWAY;
    }
    vec_t e = (q - vec(7.3f, -1.2f, -0.5f)) / head->ears;
    e = vec(e[0] * 0.88f + e[2] * 0.47f, e[1], e[2] * 0.88f - e[0] * 0.47f + e[1] * 0.18f);
    float shell = egg(e, vec(0, 0, 0), vec(0.7f, 2.9f, 1.65f + 0.12f * clamp(e[1], -3, 3)));
    return trim(shell, -egg(e, vec(0.7f, 0.2f, 0.15f), vec(0.7f, 1.9f, 1.05f)), 0.3f);
}

static float with_neck(const model_t *model, vec_t p, float skull)
{
    const head_t *head = &model->head;
    float girth = mix(4.9f, 3.7f, head->feminine) + 1.2f * head->fat;
    float neck = cone(p, vec(0, -4, -1.8f), model->body.neck_root, girth, girth + 0.2f);
    float d = join(skull, neck, 0.9f + 1.2f * head->fat);
    if (head->fat > 0.5f) {
        d = join(d, egg(p, vec(0, -10, 3), vec(4.9f, 2.8f, 4.4f)), 0.7f); // A second chin.
    }
    return d;
}

static float earring_at(const head_t *head, vec_t q)
{
    if (!head->earrings) {
        return FAR_AWAY;
    }
    vec_t e = q - vec(7.2f, -5.4f, 1.2f);
    return length2(length2(e[1], e[0] * 0.6f + e[2] * 0.8f) - 1.2f, e[0] * 0.8f - e[2] * 0.6f) -
           0.3f;
}

static void paint_head(surface_t *surface, const model_t *model, vec_t p, float ear)
{
    paint_skin(surface, model->head.skin, p);
    redden(surface, 0.7f * ramp(0.5f, 0, ear));
    colour_t bristles = vec(0.5f, 0.6f, 0.7f) * (1 + 0.25f * noise(p * 5));
    surface->colour *= mix_vec(vec(1, 1, 1), bristles, beard_area(model, p) * model->head.stubble);
    if (p[2] > 4) {
        paint_face(surface, model, p);
    }
}

float head_shape(const model_t *model, const part_t *part, vec_t point, surface_t *surface)
{
    (void)part;
    const head_t *head = &model->head;
    vec_t p = head_space(model, point), q = mirrored(p);
    float d = join(face_loft(model, p), cranium(p), 1);
    if (p[2] > 2 && d < 2.5f) {
        d -= face_relief(model, p[0], p[1]) * ramp(2, 5.5f, p[2]) * ramp(2.5f, 1, d) * 0.85f;
    }
    float ear = ear_at(head, q), earring = earring_at(head, q);
    d = with_neck(model, p, join(with_nose(head, q, d), ear, 0.4f));
    hair_sample_t hair = hair_at(model, p, d, ear);
    if (surface && earring < hair.distance) {
        paint_gold(surface);
    } else if (surface) {
        paint_head(surface, model, p, ear);
        paint_hair(surface, head, hair);
    }
    return fminf(hair.distance, earring) * head->size * 0.85f;
}
