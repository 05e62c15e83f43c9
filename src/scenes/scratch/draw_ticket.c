// Assembles a ticket in the order it was made: paper, print, coating.
#include "scenes/scratch/counter.h"

#include <stdio.h>
#include <string.h>

#include "scenes/scratch/reduce.h"
#include "ui/ui.h"

enum { WINNER_GROUND = 0x88e878, WINNER_GROUND_OPACITY = 150 };
enum { WINNER_OUTLINE = 0x1c9c38, WINNER_FLASH = 0xfff8b0, FLASH_MS = 360 };
enum { AMOUNT_HEIGHT = 19 };

// One ticket being drawn pixel for pixel, with its picture's corner at `origin`.
typedef struct {
    const counter_t *counter;
    const stage_t *stage;
    const sheet_t *sheet;
    const ticket_art_t *art;
    canvas_t *canvas;
    pixel_t origin;
} press_t;

static rect_t placed(const press_t *press, rect_t box)
{
    return (rect_t){box.x + press->origin.x, box.y + press->origin.y, box.width, box.height};
}

static bool is_outgoing(const press_t *press)
{
    return press->sheet != &press->counter->sheet;
}

static bool shows_result(const press_t *press)
{
    return !press->sheet->is_specimen &&
           (is_outgoing(press) || press->counter->phase == PHASE_RESULT);
}

static void print_line(const press_t *press, rect_t box, font_id_t font, uint32_t ink,
                       const char *text)
{
    text_style_t style = PRINTED(font, ink, ALIGN_CENTRE);
    if (box.width > 0) {
        ui_text_in(press->stage->ui, press->canvas, box, style, text);
    }
}

static void print_mark(const press_t *press, int frame, int x, int y)
{
    image_t mark = animation_frame(press->art->marks, frame);
    canvas_blit(press->canvas, mark, x - mark.width / 2, y - mark.height / 2);
}

static void print_number(const press_t *press, int number, int x, int y)
{
    char digits[16];
    int count = snprintf(digits, sizeof digits, "%d", number);
    int advance = press->art->layout->digit_advance;
    for (int index = 0; index < count; index++) {
        print_mark(press, digits[index] - '0', x + (2 * index + 1 - count) * advance / 2, y);
    }
}

static void print_field(const press_t *press, const scratch_field_t *field, rect_t box)
{
    const strings_t *strings = press->stage->strings;
    int x = box.x + box.width / 2;
    int y = box.y + box.height / 2;
    if (field->mark == SCRATCH_MARK_AMOUNT) {
        phrase_t unit =
            STRINGS_FORMAT(strings, "scratch.unit", NUMBER_ARGUMENT("chips", field->amount));
        print_number(press, field->amount, x, y - AMOUNT_HEIGHT / 2);
        rect_t line = {box.x, y + box.height / 5, box.width, box.height / 5};
        print_line(press, line, FONT_TITLE, press->art->layout->amount_ink, unit.text);
        return;
    }
    if (field->amount > 0) {
        int top = box.y + box.height - AMOUNT_HEIGHT - box.height / 12;
        print_line(press, (rect_t){box.x, top, box.width, AMOUNT_HEIGHT}, FONT_BODY,
                   press->art->layout->amount_ink, strings_number(strings, field->amount).text);
        y = (box.y + top) / 2 + 3;
    }
    switch (field->mark) {
    case SCRATCH_MARK_NUMBER:
        print_number(press, field->value, x, y);
        break;
    case SCRATCH_MARK_DOUBLE:
        print_mark(press, MARK_DOUBLE, x, y);
        break;
    case SCRATCH_MARK_TENFOLD:
        print_mark(press, MARK_TENFOLD, x, y);
        break;
    case SCRATCH_MARK_ALL:
        print_mark(press, MARK_ALL + (int)strings_language(strings), x, y);
        break;
    default:
        print_mark(press, field->value, x, y);
    }
}

// A winner's outline flashes while the payout runs.
static void outline_winner(const press_t *press, int field, rect_t box)
{
    int clock_ms = is_outgoing(press) || press->stage->settings->reduced_flashing
                       ? 0
                       : press->counter->payout_ms;
    int swing = clock_ms % FLASH_MS * 2 * OPAQUE_ALPHA / FLASH_MS;
    uint32_t flash = (uint32_t)min_int(swing, 2 * OPAQUE_ALPHA - swing);
    canvas_mask(press->canvas, press->art->outlines[field], box.x, box.y,
                blend_pixel(WINNER_OUTLINE, WINNER_FLASH, flash) & ~ALPHA_MASK, OPAQUE_ALPHA);
}

static void draw_fields(const press_t *press)
{
    const scratch_ticket_t *ticket = &press->sheet->ticket;
    const foil_t *foil = &press->counter->foil;
    bool is_live = !is_outgoing(press);
    // Only a win that the player could already read is tinted.
    scratch_fields_t winners = scratch_winners(ticket, is_live ? foil_clean_panels(foil)
                                                               : scratch_every_field(ticket->kind));
    for (int field = 0; field < press->art->layout->field_count; field++) {
        rect_t box = placed(press, press->art->layout->fields[field]);
        if (!is_live || foil->panels[field].removed > 0) {
            if (scratch_has(winners, field)) {
                canvas_mask(press->canvas, press->art->shapes[field], box.x, box.y, WINNER_GROUND,
                            WINNER_GROUND_OPACITY);
                outline_winner(press, field, box);
            }
            print_field(press, &ticket->fields[field], box);
        }
        if (is_live) {
            counter_draw_coating(press->counter, press->canvas, field, (pixel_t){box.x, box.y});
        }
    }
}

static void draw_specimen(const press_t *press)
{
    const ticket_layout_t *layout = press->art->layout;
    for (int field = 0; field < layout->field_count; field++) {
        rect_t box = placed(press, layout->fields[field]);
        canvas_blit_part(press->canvas, animation_frame(press->art->foil, field),
                         (rect_t){0, 0, box.width, box.height}, box.x, box.y, OPAQUE_ALPHA);
    }
    rect_t first = placed(press, layout->fields[0]);
    rect_t last = placed(press, layout->fields[layout->field_count - 1]);
    image_t stamp =
        animation_frame(press->counter->art.specimen, (int)strings_language(press->stage->strings));
    canvas_blit(press->canvas, stamp, (first.x + last.x + last.width - stamp.width) / 2,
                (first.y + last.y + last.height - stamp.height) / 2);
}

static phrase_t note_text(const press_t *press)
{
    const scratch_ticket_t *ticket = &press->sheet->ticket;
    const strings_t *strings = press->stage->strings;
    if (!shows_result(press)) {
        phrase_t note;
        snprintf(note.text, sizeof note.text, "%s",
                 counter_ticket_text(press->stage, ticket->kind, "note"));
        return note;
    }
    int payout = scratch_payout(ticket);
    return STRINGS_FORMAT(
        strings, payout ? "scratch.sum" : "scratch.no_win", NUMBER_ARGUMENT("price", ticket->price),
        NUMBER_ARGUMENT("times", payout / ticket->price), NUMBER_ARGUMENT("chips", payout));
}

static void print_imprint(const press_t *press, imprint_t imprint, font_id_t font, const char *text)
{
    print_line(press, placed(press, imprint.box), font, imprint.ink, text);
}

static void draw_print(const press_t *press)
{
    const scratch_ticket_t *ticket = &press->sheet->ticket;
    const ticket_layout_t *layout = press->art->layout;
    const strings_t *strings = press->stage->strings;
    char digits[16];
    snprintf(digits, sizeof digits, "%07d", ticket->serial);
    phrase_t serial = STRINGS_FORMAT(strings, "scratch.serial", TEXT_ARGUMENT("digits", digits));
    phrase_t price =
        STRINGS_FORMAT(strings, "scratch.chips", NUMBER_ARGUMENT("chips", ticket->price));
    print_imprint(press, layout->price, FONT_HEADING, price.text);
    print_imprint(press, layout->serial, FONT_CAPTION, serial.text);
    print_imprint(press, layout->note, shows_result(press) ? FONT_BODY : FONT_SMALL,
                  note_text(press).text);
    if (press->sheet->is_specimen) {
        draw_specimen(press);
    } else {
        draw_fields(press);
    }
}

void counter_draw_sheet(const counter_t *counter, const stage_t *stage, canvas_t *canvas,
                        const sheet_t *sheet, ticket_view_t view)
{
    const ticket_art_t *art = counter_art_of(counter, sheet);
    rect_t shown = canvas_clipped(canvas, view.area).clip;
    if (!art->layout || shown.width <= 0 || shown.height <= 0) {
        return;
    }
    image_t paper = animation_frame(art->paper, (int)strings_language(stage->strings));
    if (view.area.width == paper.width) {
        canvas_blit(canvas, paper, view.area.x, view.area.y);
        canvas_t seen = canvas_window(canvas, canvas->clip); // It slides in, and may be enlarged.
        draw_print(&(press_t){counter, stage, sheet, art, &seen, {view.area.x, view.area.y}});
        return;
    }
    // Assembled at full size, in just the rows that will be seen, and then reduced.
    canvas_t bench = canvas_over(counter->art.workbench, paper.width, paper.height);
    int top = view_to_ticket(view, 0, shown.y).y / FOIL_UNIT - 1;
    int bottom = view_to_ticket(view, 0, shown.y + shown.height).y / FOIL_UNIT + 2;
    bench = canvas_window(&bench, (rect_t){0, top, paper.width, bottom - top});
    size_t first = (size_t)bench.clip.y * (size_t)paper.width;
    memcpy(bench.pixels + first, paper.pixels + first,
           (size_t)bench.clip.height * (size_t)paper.width * sizeof *paper.pixels);
    draw_print(&(press_t){counter, stage, sheet, art, &bench, {0, 0}});
    reduce_image(canvas, (image_t){paper.width, paper.height, bench.pixels}, view.area);
}
