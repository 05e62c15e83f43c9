// The clothed trunk. A garment is a flat sewing pattern projected onto a loft from the front: each
// panel is a small step in the surface, with a colour of its own.
#include "shapes.h"

#define NECK 150.0f
#define WAIST 101.0f

// A point of the pattern. Outlines are signed distances, negative inside.
typedef struct {
    vec_t p;
    float x, y, front;
    float hem, band; // The height of the edge, and how far the point is on its ribbing.
    float opening, bare, lapel, button, tie, necklace;
    float fold;
} pattern_t;

static float hem_height(const outfit_t *outfit, float x, float front)
{
    if (outfit->cut == CUT_WAISTCOAT) {
        return outfit->hem - 5 * front * (bell(x, 3.5f, 4) - 0.7f * bell(x, 0, 1.3f));
    }
    bool is_cut_away = outfit->cut == CUT_JACKET && !outfit->double_breasted;
    return outfit->hem + (is_cut_away ? 7 * front * bell(x, 0, 3) : 0);
}

static float opening_outline(const outfit_t *outfit, pattern_t at)
{
    float half_width = (at.y - outfit->vee) * 7 / fmaxf(NECK - outfit->vee, 4);
    if (outfit->gap > 0) {
        half_width = fmaxf(half_width, outfit->gap);
    }
    float opening = fmaxf(at.x - half_width, -2 - at.p[2]);
    if (outfit->cut == CUT_WAISTCOAT) {
        return fminf(opening, length2((at.x - 21) * 1.15f, (at.y - 143) * 0.42f) - 7.4f);
    }
    return opening;
}

static float bare_outline(const outfit_t *outfit, pattern_t at)
{
    if (outfit->cut == CUT_GOWN) {
        float edge = mix(122, 136 - 5 * bell(at.x, 0, 3) - 3 * ramp(9, 15, at.x), at.front);
        return fmaxf(edge - at.y, 0.7f - fabsf(at.x - 9.5f));
    }
    if (outfit->collar != COLLAR_NONE && (outfit->neckline >= NECK || at.front <= 0)) {
        return FAR_AWAY;
    }
    float depth = mix(4, NECK + 4 - outfit->neckline, at.front);
    float across = at.x / 6.6f, down = fmaxf(NECK + 4 - at.y, 0) / depth;
    return (mix(length2(across, down), across + down, 0.3f) - 1) * 6;
}

static float button_outline(const outfit_t *outfit, pattern_t at)
{
    if (outfit->button_count == 0) {
        return FAR_AWAY;
    }
    float spacing = outfit->double_breasted ? 9 : 6.4f, first = outfit->vee - 2.5f;
    float row = clamp(rintf((first - at.y) / spacing), 0, (float)outfit->button_count - 1);
    float aside = outfit->double_breasted ? at.x - 6 - outfit->gap : at.p[0] - outfit->gap - 0.8f;
    return length2(aside, at.y - first + row * spacing) - 0.85f;
}

static float necklace_outline(const outfit_t *outfit, pattern_t at)
{
    if (outfit->neckwear == NECKWEAR_CHAIN) {
        return fabsf(length2(at.x, (at.y - NECK) * 0.5f) - 5.4f) - 0.45f;
    }
    if (outfit->neckwear == NECKWEAR_BEADS) {
        float turn = rintf(atan2f(at.x, (NECK - at.y) * 0.7f) / 0.19f) * 0.19f;
        return length2(at.x - 6.2f * sinf(turn), at.y - NECK + 8.8f * cosf(turn)) - 0.68f;
    }
    return FAR_AWAY;
}

static pattern_t pattern_at(const outfit_t *outfit, vec_t p)
{
    pattern_t at = {.p = p, .x = fabsf(p[0]), .y = p[1], .front = ramp(-2, 1, p[2])};
    at.hem = hem_height(outfit, at.x, at.front);
    at.band = outfit->cut == CUT_BLOUSON ? ramp(at.hem + 5.6f, at.hem + 4.4f, at.y) : 0;
    at.opening = opening_outline(outfit, at);
    at.bare = bare_outline(outfit, at);
    at.lapel = at.button = at.tie = at.necklace = FAR_AWAY;
    if (at.front > 0.5f && at.x < 16) {
        const float lapel[6][2] = {{0, outfit->vee - 3}, {10.5f, 139}, {8, 141.5f}, {10, 144},
                                   {7.5f, 153},          {0, 153}};
        if (outfit->lapels > 0 && at.y > outfit->vee - 6 && at.opening < 7 * outfit->lapels + 2) {
            at.lapel = polygon(at.x / outfit->lapels, at.y, lapel, 6);
        }
        if (outfit->neckwear == NECKWEAR_TIE) {
            at.tie = at.x - fminf(0.9f + 0.11f * fabsf(145.5f - at.y), (at.y - 106) * 0.9f);
        }
        at.button = button_outline(outfit, at);
        at.necklace = at.y > 132 ? necklace_outline(outfit, at) : FAR_AWAY;
    }
    float slack = 0.12f + 0.9f * bell(at.y, 106, 12) + 0.5f * spot(at.x, at.y, 17, 128, 6, 9);
    slack *= (0.7f * outfit->looseness + 0.25f) * (1 - at.band) * ramp(-0.5f, 2, at.bare);
    float aside = length2(p[0] - 3, 4); // Off centre, or the folds would mirror each other.
    vec_t draped = vec(aside * 0.8f, at.y * 0.8f - aside * 0.25f, p[2] + p[0] * 0.7f);
    at.fold = folds(draped, outfit->hem + outfit->vee, slack);
    return at;
}

static float inside(float outline)
{
    return ramp(0.3f, -0.3f, outline);
}

static float pattern_relief(const outfit_t *outfit, pattern_t at)
{
    float thickness = outfit->cut == CUT_GOWN ? 0 : 0.6f;
    float top = thickness + 0.6f * inside(at.lapel) + 0.3f * inside(at.button);
    float worn = mix(top, 0.35f * inside(at.tie), inside(at.opening)) + 0.2f;
    float collarbone = 0.3f * at.front * bell(at.y - 0.12f * at.x, 145, 0.9f) * bell(at.x, 7, 5);
    return mix(worn, collarbone, inside(fmaxf(at.bare, thickness > 0 ? at.opening : -1))) +
           0.35f * inside(at.necklace) + at.fold - 0.9f * at.band;
}

static void paint_ribbons(surface_t *surface, float x, float y)
{
    static const int COLOURS[] = {0xb02820, 0xd8b040, 0x3058a0, 0xd8d0c0, 0xd06820, 0x387040};
    if (rectangle(x - 10, y - 135, 4.2f, 1.7f, 0) < 0) {
        paint_plain(surface, COLOURS[((int)(x / 1.4f) + (y > 135 ? 2 : 0)) % 6], 0.1f);
    }
    if (length2(x + 10, y - 134.5f) < 1.5f + 0.4f * cosf(5 * atan2f(x + 10, y - 134.5f))) {
        paint_plain(surface, 0xa01c1c, 0.8f);
    }
}

static void paint_badge(surface_t *surface, badge_t badge, float x, float y)
{
    if (badge == BADGE_NAME && rectangle(x - 9.3f, y - 131, 2.6f, 0.85f, 0.2f) < 0) {
        paint_gold(surface);
        bool is_letter = rectangle(x - 9.3f, y - 131, 1.9f, 0.25f, 0) < 0 && sinf(x * 7) > -0.4f;
        darken(surface, is_letter ? 0.7f : 0);
    } else if (badge == BADGE_HANDKERCHIEF && y > 130 && y < 133.5f - fabsf(x - 12.5f)) {
        paint_plain(surface, 0xe4e0d4, 0);
    } else if (badge == BADGE_RIBBONS) {
        paint_ribbons(surface, x, y);
    }
}

static void paint_front(surface_t *surface, const outfit_t *outfit, pattern_t at)
{
    float x = at.x, y = at.y, seams = 0;
    if (outfit->cut == CUT_BLOUSON) {
        seams += stroke(surface, segment(x, y, 10, at.hem + 20, 13, at.hem + 10), 0.22f);
    } else if (outfit->cut == CUT_JACKET) {
        seams += stroke(surface, rectangle(x - 11.5f, y - 96, 4.2f, 1.4f, 0.3f), 0.15f) *
                 ramp(97.5f, 95, y);
    } else if (outfit->cut == CUT_WAISTCOAT) {
        seams += stroke(surface, segment(x, y, 7, 110, 12.5f, 109), 0.2f);
    }
    if (outfit->breast_pockets) {
        float pocket = rectangle(x - 10, y - 127, 3.8f, 4.4f, 1);
        seams += 0.7f * stroke(surface, pocket, 0.15f) +
                 0.7f * inside(pocket) * stroke(surface, y - 128.6f, 0.15f);
    }
    bool is_closed = y < outfit->vee && outfit->gap <= 0;
    if (is_closed && (outfit->zip || outfit->button_count > 0)) {
        seams += stroke(surface, at.p[0] + (outfit->double_breasted ? 8.5f : 0.7f), 0.12f);
    }
    darken(surface, 0.6f * seams);
    if (outfit->zip && is_closed && stroke(surface, x, 0.2f) > 0.5f) {
        paint_plain(surface, 0x989ca0, 0.8f);
    }
    paint_badge(surface, outfit->badge, at.p[0], y);
    if (at.button < 0) {
        paint_cloth(surface, &outfit->buttons, at.p);
    }
}

static void paint_back(surface_t *surface, const outfit_t *outfit, pattern_t at)
{
    if (outfit->cut == CUT_JACKET) {
        darken(surface, (at.y < 100 ? 0.6f : 0.25f) * stroke(surface, at.x, 0.12f));
    } else if (outfit->cut == CUT_BLOUSON && !outfit->sport_stripes) {
        darken(surface, 0.4f * stroke(surface, at.y - 136 - 0.1f * at.x, 0.15f));
    } else if (outfit->cut == CUT_WAISTCOAT) {
        darken(surface, 0.45f + 0.3f * inside(rectangle(at.x, at.y - 108, 9, 1.2f, 0)));
        surface->shine = 0.15f;
    }
}

static void paint_top(surface_t *surface, const outfit_t *outfit, pattern_t at)
{
    paint_cloth(surface, &outfit->top, at.p);
    float chevron = at.y - 127 - 0.3f * at.x;
    if (outfit->sport_stripes && fabsf(chevron - 0.5f) < 3.5f) {
        paint_plain(surface, chevron > 0 ? 0xe4e0d4 : 0xb82c28, 0.1f);
    }
    paint_wear(surface, outfit->wear, ramp(138, 150, at.y) + fmaxf(at.fold, 0), at.p);
    surface->colour *= (1 + 0.35f * at.fold) * (at.lapel < 0 ? 1.25f : 1);
    darken(surface, 0.7f * stroke(surface, at.lapel - 0.4f, 0.25f) + 0.3f * at.band);
    if (at.front > 0.9f) {
        paint_front(surface, outfit, at);
    } else if (at.front < 0.1f) {
        paint_back(surface, outfit, at);
    }
    if (outfit->epaulettes && at.y > 143 && rectangle(at.x - 13.5f, at.p[2], 5, 3.2f, 0.5f) < 0) {
        paint_gold(surface);
        tint(surface, rgb(0x901818), stroke(surface, fabsf(at.p[2]) - 1.1f, 0.2f));
    }
    if (outfit->belt && fabsf(at.y - 106) < 2.2f) {
        darken(surface, 0.55f);
        if (at.front > 0.9f && fabsf(rectangle(at.x, at.y - 106, 2, 1.6f, 0.3f)) < 0.5f) {
            paint_gold(surface);
        }
    }
}

static void paint_under_top(surface_t *surface, const outfit_t *outfit, pattern_t at)
{
    paint_cloth(surface, &outfit->shirt, at.p);
    if (at.y < WAIST) {
        paint_cloth(surface, outfit->trousers ? &outfit->legs : &outfit->skirt, at.p);
        if (at.y > WAIST - 3.2f) {
            paint_plain(surface, at.x < 1.8f ? 0xb89440 : 0x2c2018, 0.4f);
        }
    } else if (at.tie < 0) {
        paint_cloth(surface, &outfit->neck_cloth, vec(at.p[0], at.y + at.p[0], at.p[2]));
    } else if (outfit->collar == COLLAR_SHIRT && at.front > 0.9f) {
        darken(surface, 0.2f * stroke(surface, at.x - 1.2f, 0.08f) +
                            0.8f * ramp(0.4f, 0.25f, length2(at.x, repeat(at.y, 5))));
    }
}

static void paint_torso(surface_t *surface, const model_t *model, pattern_t at)
{
    const outfit_t *outfit = &model->outfit;
    bool is_under_top = at.opening < 0;
    if (at.bare < 0 && (is_under_top || outfit->vee >= NECK)) {
        paint_skin(surface, model->head.skin, at.p);
        crease(surface, 0.4f * ramp(0.6f, 0, at.necklace));
    } else if (is_under_top) {
        paint_under_top(surface, outfit, at);
        darken(surface, 0.45f * ramp(-1.2f, 0, at.opening));
    } else {
        paint_top(surface, outfit, at);
    }
    if (at.necklace < 0 && (is_under_top || outfit->vee >= NECK)) {
        paint_cloth(surface, &outfit->neck_cloth, at.p);
    }
}

float torso_shape(const model_t *model, const part_t *part, vec_t point, surface_t *surface)
{
    (void)part;
    const body_t *body = &model->body;
    float feminine = model->head.feminine;
    vec_t p = to_local(&body->hips, point);
    p = mix_vec(p, to_local(&body->chest, point), ramp(96, 130, p[1]));
    float x = fabsf(p[0]), y = p[1];
    vec_t row = curve(body->trunk, TRUNK_ROWS, (y - 82) / 8);
    float d = section(x, p[2], row, mix(0.35f, 0.14f, feminine)) * 0.9f;
    float shoulders = y - mix(154.2f, 151.8f, feminine) + 0.38f * x / body->bulk;
    d = trim(d, shoulders * 0.9f, 3.5f);
    if (body->bust > 0) {
        float parting = model->outfit.cut == CUT_GOWN ? 1.5f : 4.5f;
        vec_t centre =
            vec(6.2f, 130 - 3 * model->head.age, body->trunk[6][1] - 6.5f + 3.4f * body->bust);
        d = join(d, length(vec(length2(x, parting), y, p[2]) - centre) - 6.2f, 3.5f);
    }
    if (d > 4) {
        return fmaxf(d - 1.5f, model->outfit.hem - 5 - y);
    }
    pattern_t at = pattern_at(&model->outfit, p);
    if (surface) {
        paint_torso(surface, model, at);
    }
    if (model->outfit.tucked) {
        d += 2 * ramp(at.hem + 14, at.hem, y);
    }
    return trim(d - pattern_relief(&model->outfit, at), at.hem - y, 0.6f) * 0.9f;
}
