// Spoken lines at a table: how long they last, and bubbles that keep clear of faces and plates.
#include "scenes/table/kit.h"

#include <string.h>

enum { SHORTEST_SPEECH_MS = 1300, SPEECH_MS_PER_LETTER = 45, WIDEST_SPEECH = 230, PADDING = 10 };
enum { UNSEEN_SPEAKER_X = 430 }; // Between the result and the corner's buttons.
// From chin to crown, for the shortest and the tallest people alike.
enum { FACE_WIDTH = MILLIMETRES(250), FACE_HEIGHT = MILLIMETRES(440) };
enum { WIDEST_FACE = 120, NARROWEST_FACE = 30 }; // Pixels. A smaller one is part of the crowd.

// Where the journal hangs its goal, under the corner's buttons.
static const rect_t GOAL_CORNER = {560, 0, SCREEN_WIDTH - 560, 55};

static void begin_speech(table_t *table, const table_speech_t *speaker, const char *text)
{
    table_speech_t *speeches = table->talk.speeches;
    table_speech_t *speech = speeches;
    for (table_speech_t *other = speeches; other < speeches + TABLE_MOST_SPEECHES; other++) {
        if (other->is_dealers == speaker->is_dealers &&
            memcmp(&other->head, &speaker->head, sizeof other->head) == 0) {
            speech = other;
            break;
        }
        speech = other->left_ms < speech->left_ms ? other : speech;
    }
    *speech = *speaker;
    utf8_copy(speech->text, sizeof speech->text, text);
    speech->left_ms = SHORTEST_SPEECH_MS + utf8_length(speech->text) * SPEECH_MS_PER_LETTER;
}

void table_say(table_t *table, const char *text)
{
    begin_speech(table, &(table_speech_t){.is_dealers = true}, text);
}

void table_say_at(table_t *table, vector_t head, const char *text)
{
    begin_speech(table, &(table_speech_t){.head = head}, text);
}

void table_move_speaker(table_t *table, vector_t from, vector_t to)
{
    for (int index = 0; index < TABLE_MOST_SPEECHES; index++) {
        table_speech_t *speech = &table->talk.speeches[index];
        if (!speech->is_dealers && memcmp(&speech->head, &from, sizeof from) == 0) {
            speech->head = to;
        }
    }
}

void table_hush(table_t *table)
{
    memset(table->talk.speeches, 0, sizeof table->talk.speeches);
}

void table_tick_speeches(table_t *table)
{
    for (int index = 0; index < TABLE_MOST_SPEECHES; index++) {
        table_speech_t *speech = &table->talk.speeches[index];
        speech->left_ms = max_int(speech->left_ms - TICK_MS, 0);
    }
}

// Empty if it is behind the camera.
static rect_t face_at(const table_t *table, vector_t head)
{
    screen_point_t at = closeup_project(table->closeup, head);
    if (!at.is_ahead) {
        return (rect_t){0};
    }
    int focal_length = closeup_camera(table->closeup).focal_length;
    int width = clamp_int((int)((int64_t)FACE_WIDTH * focal_length / at.depth), 1, WIDEST_FACE);
    int height = width * FACE_HEIGHT / FACE_WIDTH;
    return (rect_t){at.x - width / 2, at.y - height / 2, width, height};
}

// Passers-by are left out, or a bubble would hop about as they went.
static void avoid_faces(const table_t *table, bubble_room_t *room)
{
    const cast_t *cast = world_cast(table->stage->world);
    for (int index = 0; index < cast_count(cast); index++) {
        const person_t *person = cast_person(cast, index);
        point_t centre = person_centre(person);
        vector_t head = closeup_from_house(table->closeup, centre.x, centre.y, 0);
        head.y = person_is_on_seat(person) ? person_seat_height(person) + TABLE_FACE_ABOVE_SEAT
                                           : TABLE_FACE_ABOVE_FEET;
        rect_t face = face_at(table, head);
        if (face.width >= NARROWEST_FACE && person->posture != POSTURE_WALKING) {
            bubble_avoid(room, face);
        }
    }
}

static void avoid_plates(const table_t *table, bubble_room_t *room)
{
    enum { WIDTH = 110, HEIGHT = 42 };
    bubble_avoid(room, GOAL_CORNER);
    bubble_avoid(room, table->stage->notices->covered);
    for (int index = 0; index < table->talk.name_plate_count; index++) {
        screen_point_t at = closeup_project(table->closeup, table->talk.name_plates[index]);
        if (at.is_ahead) {
            bubble_avoid(room, (rect_t){at.x - WIDTH / 2,
                                        max_int(at.y - HEIGHT / 2, TABLE_TALK_TOP), WIDTH, HEIGHT});
        }
    }
}

// Someone who is out of sight speaks from the top of the screen; if they are above it, with a tail.
static rect_t speaker_of(const table_t *table, const table_speech_t *speech)
{
    rect_t face = {0};
    if (!speech->is_dealers || table->show.voice) {
        face = face_at(table, speech->is_dealers ? table->show.voice->centre : speech->head);
    }
    int x = face.x + face.width / 2;
    if (face.width == 0 || x < 0 || x >= SCREEN_WIDTH || face.y >= SCREEN_HEIGHT) {
        return (rect_t){UNSEEN_SPEAKER_X, 0, 0, 0};
    }
    if (face.y + face.height <= 0) { // The tail must not point at one of the corner's buttons.
        face.y = -face.height;
        face.x = min_int(x, GOAL_CORNER.x) - face.width / 2;
    }
    return face;
}

static void draw_speech(const table_t *table, canvas_t *canvas, const table_speech_t *speech,
                        bubble_room_t *room)
{
    const ui_t *ui = table->stage->ui;
    int width = ui_paragraph_width(ui, FONT_BODY, WIDEST_SPEECH, speech->text);
    int height = ui_paragraph_height(ui, FONT_BODY, width, speech->text);
    rect_t face = speaker_of(table, speech);
    rect_t plate = bubble_place(room, face, width + 2 * PADDING, height + PADDING);
    bubble_draw(canvas, plate, face);
    ui_paragraph(ui, canvas, (rect_t){plate.x + PADDING, plate.y + PADDING / 2, width, height},
                 PRINTED(FONT_BODY, INK_DARK, ALIGN_CENTRE), speech->text);
}

void table_draw_speeches(const table_t *table, canvas_t *canvas, bubble_room_t *room)
{
    bool is_first = true;
    for (int index = 0; index < TABLE_MOST_SPEECHES; index++) {
        if (table->talk.speeches[index].left_ms == 0) {
            continue;
        }
        if (is_first) {
            avoid_plates(table, room);
            avoid_faces(table, room);
            is_first = false;
        }
        draw_speech(table, canvas, &table->talk.speeches[index], room);
    }
}
