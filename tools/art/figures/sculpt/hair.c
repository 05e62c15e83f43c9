// Hair is an offset of the scalp, or a mass round it with a window for the face, carved into locks
// and then streaked with paint.
#include "head.h"

// Positive where hair grows on the scalp.
static float above_hairline(const head_t *head, vec_t p)
{
    // Every 15 degrees from the forehead to the nape.
    static const vec_t HAIRLINE[13] = {{6.3f}, {6.6f}, {7},     {5.9f},  {2.4f}, {-1.8f}, {1.7f},
                                       {1.2f}, {-3},   {-5.5f}, {-6.6f}, {-7},   {-7}};
    float around = atan2f(fabsf(p[0]), p[2]);
    float line = curve(HAIRLINE, 13, around / (15 * DEGREE))[0];
    line += bell(around, 0.5f, 0.35f) *
            (1.2f * head->age * (1 - head->feminine) - 1.5f * head->feminine);
    line += 2 * head->feminine * bell(around, 1.3f, 0.15f); // No sideburns.
    if (head->hair == HAIR_BALD) {
        return fminf(p[1] - line, fminf(5.6f - p[1] - 0.2f * p[2], (around - 1) * 6));
    }
    return p[1] - line;
}

static float scalp_thickness(const head_t *head, vec_t p)
{
    if (head->hat != HAT_NONE) {
        return 0.3f;
    }
    float quiff = ramp(4, 9, p[1]) * (0.55f + 0.45f * ramp(-4, 6, p[2]));
    switch (head->hair) {
    case HAIR_SHAVED:
        return 0.05f;
    case HAIR_CROP:
        return 0.35f + 0.9f * head->hair_volume * ramp(3, 8, p[1]);
    case HAIR_SLICK:
        return 0.55f + 1.5f * head->hair_volume * quiff * (1 - 0.85f * bell(p[0], 3.9f, 0.7f));
    case HAIR_MULLET:
        return 1.2f + 1.6f * quiff;
    case HAIR_BUN:
        return 0.7f + head->hair_volume * quiff;
    default:
        return 0.9f * head->hair_volume;
    }
}

static float cut_window(float mass, vec_t p, float half_width, float fringe)
{
    float window = trim(fabsf(p[0]) - half_width, p[1] - fringe, 2);
    return trim(mass, -fmaxf(window, -p[2] - 1.5f), 0.8f) * 0.8f;
}

static float hair_mass(const head_t *head, vec_t p, float lock)
{
    vec_t q = mirrored(p);
    float x = p[0], y = p[1], mass = 0;
    switch (head->hair) {
    case HAIR_MULLET:
        return egg(q, vec(1.5f, -5.5f, -4.8f), vec(6.6f, 8.5f, 5.2f)) - 0.5f * lock;
    case HAIR_BUN:
        return length(p - vec(0, 7 + head->hair_volume * 1.5f, -8)) - 3.4f -
               0.6f * head->hair_volume - 0.3f * lock;
    case HAIR_PONYTAIL:
        return join(cone(p, vec(0, 5.5f, -9.5f), vec(0, 2, -13), 1.4f, 2.8f),
                    cone(p, vec(0, 2, -13), vec(0.8f, -13, -11.5f), 2.8f, 1), 1) -
               0.3f * lock;
    case HAIR_WAVES:
        mass = join(cranium(p) - 1.6f, egg(q, vec(2.5f, -7, -2), vec(8, 8.5f, 7.4f)), 5) -
               0.5f * sinf(y * 0.85f + x * 0.25f) * ramp(8, 2, y) - 0.35f * lock;
        return cut_window(mass, p, 6.1f, 7 - (x > 2 ? 0.9f * (x - 2) : 0.55f * (2 - x)));
    case HAIR_BOB:
        mass = join(cranium(p) - 1.1f, egg(q, vec(2, -4, -0.8f), vec(6.6f, 8.5f, 8)), 3);
        mass = trim(mass - 0.2f * lock, -8.6f - 0.15f * p[2] - y + 0.4f * lock, 1);
        return cut_window(mass, p, 6.1f, 3.3f + 0.5f * lock);
    case HAIR_PERM:
        mass = egg(p, vec(0, 3, -1.4f), vec(8.6f, 9.4f, 9.8f) + 1.5f * head->hair_volume);
        return cut_window(mass - 0.9f * lock, p, 6.3f, 6 - 0.05f * x * x + 0.9f * lock);
    default:
        return FAR_AWAY;
    }
}

// Streaks follow the comb: back from the forehead, or down from a parting.
static hair_sample_t streaks(const head_t *head, vec_t p)
{
    float x = p[0], y = p[1], z = p[2];
    if (head->hair == HAIR_PERM) {
        return (hair_sample_t){.lock = noise(p * 0.62f), .strand = 0.8f * noise(p * 1.5f)};
    }
    if (head->hair == HAIR_SHAVED) {
        return (hair_sample_t){.strand = 0.4f * noise(p * 2)};
    }
    float comb =
        head->hair == HAIR_WAVES || head->hair == HAIR_BOB
            ? atan2f(x - 1.5f, z - 3 * ramp(2, 10, y)) + 0.06f * sinf(y * 0.8f)
            : atan2f(x - 0.35f * fmaxf(z, 0) * ramp(3, 8, y), fmaxf(y + 3, 1) - 0.5f * fminf(z, 0));
    return (hair_sample_t){.lock = noise(vec(comb * 9, y * 0.12f, z * 0.1f)),
                           .strand = noise(vec(comb * 26, y * 0.25f, z * 0.2f))};
}

static void add_whiskers(hair_sample_t *hair, const model_t *model, vec_t p)
{
    const head_t *head = &model->head;
    float bristle = noise(vec(p[0] * (4.3f + p[1] * 0.14f), p[1] * 0.5f, p[2] * 0.5f));
    float cover = 0;
    if (head->beard != BEARD_NONE) {
        float area = beard_area(model, p);
        if (head->beard == BEARD_GOATEE) {
            area *= ramp(3.4f, 2, fabsf(p[0])) * ramp(-7.4f, -8.6f, p[1]) * ramp(3, 5, p[2]);
        }
        hair->distance -= area * (0.45f + 1.1f * ramp(-7.5f, -11.5f, p[1]) + 0.1f * bristle);
        cover = ramp(0.25f, 0.6f, area + 0.2f * bristle * area);
    }
    if (head->moustache > 0 && p[2] > 6) {
        float full = head->moustache, t = fabsf(p[0]) / (2.6f + 1.1f * full);
        float droop = (0.4f + 0.6f * full - 0.25f * model->expression.smile) * t * t;
        float edge = fabsf(p[1] + 5.75f + droop) - (0.12f + 0.85f * full) * (1 - 0.5f * t * t);
        edge = fmaxf(edge, (t - 1) * 2) + 0.14f * bristle * full;
        hair->distance -= 0.55f * full * ramp(0.15f, -0.5f, edge);
        cover = fmaxf(cover, ramp(0.1f, -0.08f, edge));
    }
    if (cover > hair->cover) {
        *hair = (hair_sample_t){hair->distance, cover, 0, 0.7f * bristle};
    }
}

hair_sample_t hair_at(const model_t *model, vec_t p, float bald, float ear)
{
    const head_t *head = &model->head;
    hair_sample_t hair = streaks(head, p);
    float edge = above_hairline(head, p) + 0.3f * hair.lock + 0.2f * hair.strand;
    float on_skull = ramp(0, 1, ear) * ramp(-9, -7, p[1]);
    hair.cover = ramp(-0.25f, 0.3f, edge) * ramp(0, 0.3f, ear);
    hair.distance = bald - ramp(-0.2f, 2.4f, edge) * on_skull * scalp_thickness(head, p) *
                               (1 + 0.2f * hair.lock) * 0.85f;
    if (head->hair == HAIR_SHAVED) {
        hair.cover *= 0.69f;
    }
    float mass = hair_mass(head, p, hair.lock);
    if (head->hat != HAT_NONE) {
        mass = fmaxf(mass, (p[1] - 5) * 0.8f);
    }
    if (mass < hair.distance) {
        hair.distance = mass;
        hair.cover = 1;
    } else if (p[1] < 0 && p[2] > -1 && (head->beard != BEARD_NONE || head->moustache > 0)) {
        add_whiskers(&hair, model, p);
    }
    return hair;
}

void paint_hair(surface_t *surface, const head_t *head, hair_sample_t hair)
{
    tint(surface, head->hair_colour * (1 + 0.4f * hair.lock + 0.5f * hair.strand), hair.cover);
    if (hair.cover > 0.7f) {
        bool is_matt = head->hair == HAIR_CROP || head->hair == HAIR_BALD;
        surface->skin = surface->glow = 0;
        surface->gloss = 16;
        surface->shine = (is_matt ? 0.03f : 0.11f) * (1 + 1.2f * hair.strand);
    }
}
