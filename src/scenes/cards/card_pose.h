// What the card kit's files share: the geometry of a place.
#ifndef SCENES_CARDS_CARD_POSE_H
#define SCENES_CARDS_CARD_POSE_H
#include "scenes/cards/card_kit.h"

enum { CARD_LAYER = MILLIMETRES(1) / 2 };     // From a card to one that lies over it.
enum { CARD_THICKNESS = MILLIMETRES(1) / 3 }; // In a squared-up pile.

// A held place follows the camera, so its pose is good for this tick only.
card_pose_t card_pose_of(const card_kit_t *kit, card_place_t place);
card_pose_t card_pose_between(card_pose_t from, card_pose_t to, fixed_t share);
#endif
