// Where a ticket lies on the screen as it slides and zooms. All of it is integer and follows from
// elapsed time, because strokes are mapped through it.
#include "scenes/scratch/counter.h"

enum {
    CENTRE_Y = 257,
    WHOLE_HEIGHT = 480,    // Of a portrait ticket's paper in the full view.
    ENLARGED_BOTTOM = 504, // Of the same, pixel for pixel; its top is then off the screen.
};

static bool is_portrait(const ticket_layout_t *layout)
{
    return layout && layout->paper.height > WHOLE_HEIGHT;
}

bool counter_can_zoom(const counter_t *counter)
{
    return is_portrait(counter_art_of(counter, &counter->sheet)->layout);
}

refusal_t counter_zoom_refusal(const counter_t *counter)
{
    return counter_is_delivering(counter) ? "scratch.refusal.arriving" : NULL;
}

void counter_zoom(counter_t *counter, bool enlarges)
{
    if (counter_can_zoom(counter) && !counter_zoom_refusal(counter) &&
        enlarges != counter->wants_enlarged) {
        counter->wants_enlarged = enlarges;
        debris_clear(&counter->debris); // Flakes would hang in the air over the moving paper.
    }
}

void counter_tick_zoom(counter_t *counter)
{
    int *zoom_ms = &counter->sheet.zoom_ms;
    int step_ms = counter->wants_enlarged ? counter_step_ms(counter) : -counter_step_ms(counter);
    *zoom_ms = counter_is_delivering(counter) ? counter->delivery_ms - (DELIVERY_MS - ZOOM_MS)
                                              : *zoom_ms + step_ms;
    *zoom_ms = clamp_int(*zoom_ms, 0, ZOOM_MS);
}

static int between(int from, int to, fixed_t part)
{
    return from + (int)((int64_t)(to - from) * part / FIXED_ONE);
}

static ticket_view_t resting_view(const counter_t *counter, const sheet_t *sheet)
{
    const ticket_art_t *art = counter_art_of(counter, sheet);
    if (!art->layout) {
        return (ticket_view_t){{0, 0, 1, 1}, 1, 1};
    }
    int width = art->paper->width;
    int height = art->paper->height;
    ticket_view_t view = {{0, CENTRE_Y - height / 2, width, height}, width, height};
    if (is_portrait(art->layout)) {
        rect_t paper = art->layout->paper;
        fixed_t zoom = fixed_smoothstep(sheet->zoom_ms, ZOOM_MS);
        int whole_height = height * WHOLE_HEIGHT / paper.height;
        view.area.width = between(width * WHOLE_HEIGHT / paper.height, width, zoom);
        view.area.height = between(whole_height, height, zoom);
        view.area.y =
            between(CENTRE_Y - whole_height / 2, ENLARGED_BOTTOM - paper.y - paper.height, zoom);
    }
    view.area.x = TICKET_CENTRE_X - view.area.width / 2;
    return view;
}

// A portrait ticket has to be in place early, to leave time for the zoom.
static fixed_t slide_progress(const counter_t *counter)
{
    int slide_ms = counter_can_zoom(counter) ? DELIVERY_MS - ZOOM_MS : DELIVERY_MS;
    return counter_is_delivering(counter) ? fixed_smoothstep(counter->delivery_ms, slide_ms)
                                          : FIXED_ONE;
}

ticket_view_t counter_view(const counter_t *counter)
{
    ticket_view_t view = resting_view(counter, &counter->sheet);
    view.area.y = between(-view.area.height, view.area.y, slide_progress(counter));
    return view;
}

ticket_view_t counter_outgoing_view(const counter_t *counter)
{
    ticket_view_t view = resting_view(counter, &counter->outgoing);
    view.area.y = between(view.area.y, SCREEN_HEIGHT, slide_progress(counter));
    return view;
}

static int to_source(int pixel, int origin, int shown, int source)
{
    return (int)(((int64_t)(pixel - origin) * FOIL_UNIT + FOIL_UNIT / 2) * source / shown);
}

foil_point_t view_to_ticket(ticket_view_t view, int x, int y)
{
    return (foil_point_t){to_source(x, view.area.x, view.area.width, view.source_width),
                          to_source(y, view.area.y, view.area.height, view.source_height)};
}

pixel_t view_to_screen(ticket_view_t view, foil_point_t point)
{
    return (pixel_t){
        view.area.x + (int)((int64_t)point.x * view.area.width / view.source_width / FOIL_UNIT),
        view.area.y + (int)((int64_t)point.y * view.area.height / view.source_height / FOIL_UNIT),
    };
}

rect_t view_box(ticket_view_t view, rect_t box)
{
    pixel_t corner = view_to_screen(view, (foil_point_t){box.x * FOIL_UNIT, box.y * FOIL_UNIT});
    return (rect_t){corner.x, corner.y, box.width * view.area.width / view.source_width,
                    box.height * view.area.height / view.source_height};
}
