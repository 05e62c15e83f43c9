// Chips as things on a table: piles, and piles on their way from one place to another. They only
// show amounts; the ledger moves the money.
#ifndef SCENES_TABLE_CHIPS_H
#define SCENES_TABLE_CHIPS_H
#include "scenes/hands/gesture.h"
#include "scenes/stage.h"

enum { CHIP_KINDS = 10, CHIPS_MOST_FLIGHTS = 192, CHIPS_CARRY_MS = 220 };
enum { CHIP_RADIUS = MILLIMETRES(22), CHIP_THICKNESS = MILLIMETRES(5) };

typedef struct {
    vector_t at; // On the felt.
    int64_t amount;
    bool is_spread;   // A stack for each value, side by side, rather than one mixed stack.
    bool is_unseen;   // Never drawn: chips dwindle into it and grow out of it.
    int largest_kind; // Larger chips are used only to keep the pile low. 0 prefers the largest.
} chip_pile_t;

typedef enum {
    CHIPS_SLIDE, // Pushed over the felt.
    CHIPS_ARC,   // Lifted and set down.
    CHIPS_CARRY, // The same, in the player's hand.
    CHIPS_RAKE,  // Drawn over the felt by the player's hand, after CHIPS_CARRY_MS to get there.
} chip_motion_t;

typedef struct {
    chip_pile_t pile; // As it set out.
    chip_pile_t *to;
    chip_motion_t motion;
    int age_ms, duration_ms; // The age is negative while it waits.
} chip_flight_t;

// It comes to `target`, stays with the chips as far as `end`, and withdraws.
typedef struct {
    const gesture_t *placing, *raking;
    vector_t start, target, end;
    fixed_t felt_height;
    bool was_out; // It goes on from `start` rather than from below the screen.
    bool is_raking;
    int hold_ms, left_ms;
} chip_hand_t;

typedef struct {
    const mesh_t *models[CHIP_KINDS];
    const closeup_t *closeup;
    chip_hand_t hand;
    mixer_t *mixer;
    fixed_t scale; // FIXED_ONE after loading. A game seen from afar may raise it in its `load`.
    bool is_out_of_reach; // Set there too if no arm is long enough, so that chips just slide.
    chip_flight_t flights[CHIPS_MOST_FLIGHTS];
    int flight_count;
    int quiet_ms; // Until another sound may start, so that many flights make one.
} chips_t;

// Takes the amount from one pile now and adds it to the other when it lands, with its sounds.
// `to` must outlive the flight.
void chips_send(chips_t *chips, chip_pile_t *from, chip_pile_t *to, int64_t amount,
                chip_motion_t motion, int delay_ms);
bool chips_are_moving(const chips_t *chips);
// For `dress`. Flights are drawn by the kit.
void chips_dress_pile(const chips_t *chips, prop_list_t *props, const chip_pile_t *pile);
// The middle of the pile's top, for a label.
vector_t chips_top(const chips_t *chips, const chip_pile_t *pile);

// ---- Called by the kit.

int64_t chip_value(int kind);
int chip_kind_of(int64_t amount); // The largest chip that the amount covers.
vector_t chips_flight_point(const chips_t *chips, const chip_flight_t *flight);
void chips_load(chips_t *chips, closeup_t *closeup, stage_t *stage);
void chips_tick(chips_t *chips);
void chips_land_all(chips_t *chips);
void chips_dress_flights(const chips_t *chips, prop_list_t *props);
void chips_reach_for(chips_t *chips, const chip_flight_t *flight);
vector_t chips_hand_point(const chips_t *chips);
void chips_dress_hand(const chips_t *chips, prop_list_t *props);
void chips_draw_hand(const chips_t *chips, canvas_t *canvas);
#endif
