// The tokens of a 777: one for each stake won falls into the tray, and each spin takes one back.
// They are only a picture of money that has already moved.
#ifndef SCENES_SLOTS_HOPPER_H
#define SCENES_SLOTS_HOPPER_H
#include "audio/mixer.h"
#include "base/random.h"
#include "world/closeup.h"

enum { TRAY_COLUMNS = 11, TRAY_ROWS = 4, TRAY_CAPACITY = 170, MOST_SPILLING = 40 };

typedef struct {
    vector_t from, to;
    angle_t spin, tilt;
    int cell;
    int age_ms;
} token_t;

typedef struct {
    const set_spot_t *chute, *tray;
    const mesh_t *model;
    token_t tokens[TRAY_CAPACITY];
    token_t spilling[MOST_SPILLING]; // What a full tray throws over its rim.
    int token_count, spilt_count;
    int depths[TRAY_COLUMNS * TRAY_ROWS];
    int owed, gap_ms, wait_ms;
    int quiet_ms; // Since the last chink.
} hopper_t;

void hopper_load(hopper_t *hopper, closeup_t *closeup);
void hopper_empty(hopper_t *hopper);
void hopper_pay(hopper_t *hopper, int count);
void hopper_take_one(hopper_t *hopper);
void hopper_tick(hopper_t *hopper, random_t *random, mixer_t *mixer);
void hopper_dress(const hopper_t *hopper, prop_list_t *props);
#endif
