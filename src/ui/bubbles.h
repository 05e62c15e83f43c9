// Speech bubbles: where one goes, and its paper and tail.
#ifndef UI_BUBBLES_H
#define UI_BUBBLES_H
#include "ui/notices.h"

enum { BUBBLE_MOST_OBSTACLES = 40, BUBBLE_GAP = 4 };

// Where bubbles may go, and the faces and plates that they must not cover.
typedef struct {
    rect_t bounds;
    rect_t obstacles[BUBBLE_MOST_OBSTACLES];
    int count;
} bubble_room_t;

// An obstacle that is empty, out of bounds or one too many is left out.
void bubble_avoid(bubble_room_t *room, rect_t obstacle);
// The clear place that is nearest to the speaker's face, level with it if there is one. The face
// may be off the screen. The place becomes an obstacle to the next bubble.
rect_t bubble_place(bubble_room_t *room, rect_t face, int width, int height);
// The tail points at the face; an empty face gives none.
void bubble_draw(canvas_t *canvas, rect_t plate, rect_t face);

typedef enum { SPEAKER_LEFT = -1, SPEAKER_UNSEEN, SPEAKER_RIGHT } speaker_side_t;

// For words whose place a scene has chosen: draws their bubble, moved clear of the notices, and
// returns where the words now go.
rect_t bubble_draw_behind(canvas_t *canvas, const notices_t *notices, rect_t words,
                          speaker_side_t side);
#endif
