// The chips' values, and piles in flight.
#include "scenes/table/chips.h"

#include <stdio.h>

enum { SHORTEST_FLIGHT_MS = 260, FLIGHT_MS_PER_METRE = 260, QUIET_MS = 70 };
enum { ARC_HEIGHT = MILLIMETRES(70) };

static const int VALUES[CHIP_KINDS] = {1, 5, 10, 20, 50, 100, 500, 1000, 5000, 25000};

int64_t chip_value(int kind)
{
    return VALUES[kind];
}

int chip_kind_of(int64_t amount)
{
    int kind = CHIP_KINDS - 1;
    while (kind > 0 && VALUES[kind] > amount) {
        kind--;
    }
    return kind;
}

void chips_load(chips_t *chips, closeup_t *closeup, stage_t *stage)
{
    mixer_t *mixer = stage->mixer;
    closeup_borrow(closeup, "chips");
    for (int kind = 0; kind < CHIP_KINDS; kind++) {
        char name[sizeof "chip_-2147483648"];
        snprintf(name, sizeof name, "chip_%d", VALUES[kind]);
        chips->models[kind] = closeup_model(closeup, name);
    }
    chips->mixer = mixer;
    chips->closeup = closeup;
    chips->hand = (chip_hand_t){.placing = gesture_load(stage->assets, "chip"),
                                .raking = gesture_load(stage->assets, "rake")};
    chips->scale = FIXED_ONE;
    mixer_load(mixer, "chip_felt");
    mixer_load(mixer, "chip_stack");
    mixer_load(mixer, "chips_slide");
    mixer_load(mixer, "chips_gather");
}

// The hand carries one load at a time, so what it held is put down at once.
static void empty_hand(chips_t *chips)
{
    for (chip_flight_t *flight = chips->flights; flight < chips->flights + chips->flight_count;
         flight++) {
        flight->age_ms = flight->motion == CHIPS_CARRY ? flight->duration_ms : flight->age_ms;
    }
}

void chips_send(chips_t *chips, chip_pile_t *from, chip_pile_t *to, int64_t amount,
                chip_motion_t motion, int delay_ms)
{
    if (amount <= 0) {
        return;
    }
    from->amount -= amount;
    if (chips->flight_count == CHIPS_MOST_FLIGHTS) {
        to->amount += amount;
        return;
    }
    bool is_by_hand = motion == CHIPS_CARRY || motion == CHIPS_RAKE;
    if (is_by_hand && chips->is_out_of_reach) {
        is_by_hand = false;
        motion = CHIPS_SLIDE;
    } else if (is_by_hand) {
        empty_hand(chips);
        delay_ms = motion == CHIPS_RAKE ? CHIPS_CARRY_MS : 0;
    }
    vector_t way = vector_minus(to->at, from->at);
    int travel_ms = fixed_mul(fixed_length(way.x, way.z), FLIGHT_MS_PER_METRE);
    chip_flight_t *flight = &chips->flights[chips->flight_count++];
    *flight =
        (chip_flight_t){*from, to, motion, -delay_ms,
                        motion == CHIPS_CARRY ? CHIPS_CARRY_MS : SHORTEST_FLIGHT_MS + travel_ms};
    flight->pile.amount = amount;
    flight->pile.is_spread = from->is_spread && to->is_spread;
    flight->pile.largest_kind = from->is_unseen ? to->largest_kind : from->largest_kind;
    if (is_by_hand) {
        chips_reach_for(chips, flight);
    }
}

bool chips_are_moving(const chips_t *chips)
{
    return chips->flight_count > 0;
}

static bool slides(const chip_flight_t *flight)
{
    return flight->motion == CHIPS_SLIDE || flight->motion == CHIPS_RAKE;
}

static void sound(chips_t *chips, const char *name)
{
    if (chips->quiet_ms == 0) {
        mixer_play(chips->mixer, name);
        chips->quiet_ms = QUIET_MS;
    }
}

static const char *landing_sound(const chip_flight_t *flight)
{
    bool is_one_chip = chip_value(chip_kind_of(flight->pile.amount)) == flight->pile.amount;
    if (!is_one_chip || flight->to->is_unseen) {
        return "chips_gather";
    }
    return flight->to->amount > 0 ? "chip_stack" : "chip_felt";
}

void chips_tick(chips_t *chips)
{
    chips->quiet_ms = max_int(chips->quiet_ms - TICK_MS, 0);
    chips->hand.left_ms = max_int(chips->hand.left_ms - TICK_MS, 0);
    int kept = 0;
    for (int index = 0; index < chips->flight_count; index++) {
        chip_flight_t *flight = &chips->flights[index];
        bool was_waiting = flight->age_ms <= 0;
        flight->age_ms += TICK_MS;
        if (was_waiting && flight->age_ms > 0 && slides(flight)) {
            sound(chips, "chips_slide");
        }
        if (flight->age_ms < flight->duration_ms) {
            chips->flights[kept++] = *flight;
        } else {
            sound(chips, landing_sound(flight));
            flight->to->amount += flight->pile.amount;
        }
    }
    chips->flight_count = kept;
}

void chips_land_all(chips_t *chips)
{
    for (int index = 0; index < chips->flight_count; index++) {
        chips->flights[index].to->amount += chips->flights[index].pile.amount;
    }
    chips->flight_count = 0;
}

vector_t chips_flight_point(const chips_t *chips, const chip_flight_t *flight)
{
    fixed_t share = fixed_smoothstep(flight->age_ms, flight->duration_ms);
    if (flight->motion == CHIPS_CARRY) {
        return chips_hand_point(chips);
    }
    if (slides(flight)) {
        return vector_between(flight->pile.at, flight->to->at, share);
    }
    vector_t end = flight->to->is_spread ? flight->to->at : chips_top(chips, flight->to);
    vector_t point = vector_between(flight->pile.at, end, share);
    point.y += fixed_mul(4 * ARC_HEIGHT, fixed_mul(share, FIXED_ONE - share));
    return point;
}
