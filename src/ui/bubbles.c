// Finds a speech bubble a place that hides nothing, and points its tail at the speaker.
#include "ui/bubbles.h"

#include <limits.h>
#include <stdlib.h>

enum { TAIL_HALF = 7, TAIL_INSET = 12, SHORTEST_TAIL = 9, LONGEST_TAIL = 40 };
enum { MOST_STOPS = 3 + 2 * BUBBLE_MOST_OBSTACLES };

// A rectangle's extent along one axis.
typedef struct {
    int start, size;
} span_t;

static span_t span_of(rect_t rect, bool is_vertical)
{
    return is_vertical ? (span_t){rect.y, rect.height} : (span_t){rect.x, rect.width};
}

static int middle_of(span_t span)
{
    return span.start + span.size / 2;
}

// 0 if they overlap.
static int gap_between(span_t first, span_t second)
{
    return max_int(max_int(first.start - second.start - second.size, 0),
                   second.start - first.start - first.size);
}

void bubble_avoid(bubble_room_t *room, rect_t obstacle)
{
    if (obstacle.width > 0 && rects_overlap(obstacle, room->bounds) &&
        room->count < BUBBLE_MOST_OBSTACLES) {
        room->obstacles[room->count++] = obstacle;
    }
}

// Along one axis, the best place is centred on the face or else stops against something.
static int list_stops(const bubble_room_t *room, rect_t face, int size, bool is_vertical,
                      int stops[MOST_STOPS])
{
    int count = 0;
    stops[count++] = middle_of(span_of(face, is_vertical)) - size / 2;
    for (int index = -1; index < room->count; index++) {
        span_t other = span_of(index < 0 ? face : room->obstacles[index], is_vertical);
        int gap = index < 0 ? SHORTEST_TAIL : BUBBLE_GAP;
        stops[count++] = other.start + other.size + gap;
        stops[count++] = other.start - gap - size;
    }
    span_t bounds = span_of(room->bounds, is_vertical);
    for (int index = 0; index < count; index++) {
        stops[index] = clamp_int(stops[index], bounds.start, bounds.start + bounds.size - size);
    }
    return count;
}

// Nearness counts most, then being level with the face, and then its right side. A bubble that is
// not level had better be centred on the face, or it would seem to be a neighbour's.
static int cost_of(rect_t plate, rect_t face)
{
    enum { APART = 16, OFF_LEVEL = 6, OFF_CENTRE = 6, ON_THE_LEFT = 24 };
    span_t plate_x = span_of(plate, false);
    span_t plate_y = span_of(plate, true);
    span_t face_x = span_of(face, false);
    span_t face_y = span_of(face, true);
    int aside = middle_of(plate_x) - middle_of(face_x);
    int off_level = abs(middle_of(plate_y) - middle_of(face_y));
    return APART * (gap_between(plate_x, face_x) + gap_between(plate_y, face_y)) +
           OFF_LEVEL * off_level + (off_level > face.height / 5 ? OFF_CENTRE * abs(aside) : 0) +
           (aside < 0 ? ON_THE_LEFT : 0);
}

static bool is_clear(const bubble_room_t *room, rect_t plate, rect_t face)
{
    for (int index = 0; index < room->count; index++) {
        if (rects_overlap(plate, room->obstacles[index])) {
            return false;
        }
    }
    return face.width == 0 || !rects_overlap(plate, rect_grown(face, SHORTEST_TAIL));
}

rect_t bubble_place(bubble_room_t *room, rect_t face, int width, int height)
{
    int lefts[MOST_STOPS];
    int tops[MOST_STOPS];
    int left_count = list_stops(room, face, width, false, lefts);
    int top_count = list_stops(room, face, height, true, tops);
    rect_t best = {lefts[1], tops[0], width, height}; // Beside the face, if nowhere is clear.
    int least = INT_MAX;
    for (int row = 0; row < top_count; row++) {
        for (int column = 0; column < left_count; column++) {
            rect_t plate = {lefts[column], tops[row], width, height};
            int cost = cost_of(plate, face);
            if (cost < least && is_clear(room, plate, face)) {
                best = plate;
                least = cost;
            }
        }
    }
    bubble_avoid(room, best);
    return best;
}

static void fill_run(canvas_t *canvas, bool is_vertical, int along, span_t across, uint32_t colour)
{
    rect_t run = is_vertical ? (rect_t){across.start, along, across.size, 1}
                             : (rect_t){along, across.start, 1, across.size};
    canvas_fill(canvas, run, colour, OPAQUE_ALPHA);
}

// It leaves by the edge that faces the speaker, and leans toward the middle of their face.
static void draw_tail(canvas_t *canvas, rect_t plate, rect_t face)
{
    bool is_vertical = gap_between(span_of(plate, true), span_of(face, true)) >
                       gap_between(span_of(plate, false), span_of(face, false));
    span_t body = span_of(plate, is_vertical);
    span_t edge = span_of(plate, !is_vertical);
    span_t target = span_of(face, is_vertical);
    int direction = middle_of(target) < middle_of(body) ? -1 : 1;
    int start = direction < 0 ? body.start : body.start + body.size - 1;
    int length = clamp_int(gap_between(body, target), SHORTEST_TAIL, LONGEST_TAIL);
    int aim = middle_of(span_of(face, !is_vertical));
    int root = clamp_int(aim, edge.start + TAIL_INSET, edge.start + edge.size - TAIL_INSET);
    int lean = (aim - root) * length / max_int(abs(middle_of(target) - start), length);
    lean = clamp_int(lean, -length, length);
    for (int along = 0; along < length; along++) {
        int half = TAIL_HALF * (length - along) / length;
        span_t run = {root + lean * along / length - half, 2 * half + 1};
        fill_run(canvas, is_vertical, start + direction * along, run, UI_PAPER_EDGE);
        fill_run(canvas, is_vertical, start + direction * along,
                 (span_t){run.start + 1, run.size - 2}, UI_PAPER);
    }
}

void bubble_draw(canvas_t *canvas, rect_t plate, rect_t face)
{
    ui_paper(canvas, plate);
    if (face.width > 0) {
        draw_tail(canvas, plate, face);
    }
}

rect_t bubble_draw_behind(canvas_t *canvas, const notices_t *notices, rect_t words,
                          speaker_side_t side)
{
    enum { PADDING = 10 };
    rect_t plate = {words.x - UI_MARGIN, words.y - PADDING, words.width + 2 * UI_MARGIN,
                    words.height + 2 * PADDING};
    plate.y += notices_clearance(notices, plate);
    rect_t face = {plate.x + (int)side * plate.width, plate.y,
                   side == SPEAKER_UNSEEN ? 0 : plate.width, plate.height};
    bubble_draw(canvas, plate, face);
    words.y = plate.y + PADDING;
    return words;
}
