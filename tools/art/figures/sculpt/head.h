// What the face, the hair and the head share. In head space y = 0 is the line of the eyes and
// z = 0 runs between the ears; every head has the same size there, and is stretched afterwards.
#ifndef FIGURES_HEAD_H
#define FIGURES_HEAD_H
#include "shapes.h"

typedef struct {
    float distance;     // To the head with its hair on.
    float cover;        // How much of the skin is hidden, from 0 to 1.
    float lock, strand; // Coarse and fine streaks, from -1 to 1.
} hair_sample_t;

static inline vec_t head_space(const model_t *model, vec_t point)
{
    vec_t p = to_local(&model->body.skull, point) / model->head.size;
    return p / (vec_t){model->head.width, mix(1, model->head.length, ramp(0, -4, p[1])), 1, 1};
}

static inline float cranium(vec_t p)
{
    return egg(p, vec(0, 3.2f, -0.5f), vec(7.5f, 7.7f, 9.5f));
}

// How far the features stand out of the plain loft of the face.
float face_relief(const model_t *model, float x, float y);
void paint_face(surface_t *surface, const model_t *model, vec_t p);
// Where a beard would grow, from 0 to 1.
float beard_area(const model_t *model, vec_t p);
// `bald` and `ear` are the distances to the bare head and to its ears.
hair_sample_t hair_at(const model_t *model, vec_t p, float bald, float ear);
void paint_hair(surface_t *surface, const head_t *head, hair_sample_t hair);
#endif
