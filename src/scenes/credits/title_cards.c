// What lies over each shot: portraits that bow, the player's figures, and the few words of credit.
#include <stdio.h>

#include "render/canvas_posed.h"
#include "scenes/credits/reel.h"
#include "scenes/journal/events.h"
#include "scenes/tournament/record.h"
#include "ui/ui.h"

enum { MIDDLE = SCREEN_WIDTH / 2, KEY_CAPACITY = 64, SHADE = 0x0c0408, SHADE_OPACITY = 190 };
enum { FIRST_MS = 450, APPEAR_MS = 500, STAGGER_MS = 420 };
enum { BOW_FROM_MS = 1500, BOW_MS = 900, BOW_PIXELS = 16, BOW_GAP_MS = 700 };
enum { FACE_PLAIN = 0, FACE_EYES_SHUT = 1, FACE_SMILE = 4 };
enum { PORTRAIT_PITCH = 228, PORTRAIT_FOOT = 408, FRAME = 7, BACKDROP = 0x3c1c14 };

typedef struct {
    const stage_t *stage;
    canvas_t *canvas;
    int ms;
} sheet_t;

static const char *text(const sheet_t *sheet, const char *key)
{
    return strings_get(sheet->stage->strings, key);
}

// How far the thing that comes so many turns after the first has appeared.
static fixed_t appearance(const sheet_t *sheet, int turn)
{
    return fixed_smoothstep(sheet->ms - FIRST_MS - turn * STAGGER_MS, APPEAR_MS);
}

static text_style_t appearing(const sheet_t *sheet, int turn, text_style_t style)
{
    style.fade = fixed_mul(OPAQUE_ALPHA, FIXED_ONE - appearance(sheet, turn));
    return style;
}

static void centre(const sheet_t *sheet, int turn, int y, font_id_t font, uint32_t ink,
                   const char *words)
{
    ui_text(sheet->stage->ui, sheet->canvas, MIDDLE, y,
            appearing(sheet, turn, STYLE(font, ink, ALIGN_CENTRE)), words);
}

// A dark band that thins out over its first and last rows.
static void shade(const sheet_t *sheet, int top, int bottom)
{
    enum { SOFT_ROWS = 60 };
    for (int y = top; y < min_int(bottom, SCREEN_HEIGHT); y++) {
        fixed_t depth = fixed_smoothstep(min_int(y - top, bottom - y), SOFT_ROWS);
        canvas_fill(sheet->canvas, (rect_t){0, y, SCREEN_WIDTH, 1}, SHADE,
                    fixed_mul(SHADE_OPACITY, depth));
    }
}

static void draw_portrait(const sheet_t *sheet, const role_t *role, int turn, int x)
{
    int bow_ms = sheet->ms - BOW_FROM_MS - turn * BOW_GAP_MS;
    bool is_bowing = bow_ms >= 0 && bow_ms < BOW_MS;
    image_t face = world_portrait(sheet->stage->world, &(person_t){.role = role},
                                  is_bowing    ? FACE_EYES_SHUT
                                  : bow_ms < 0 ? FACE_PLAIN
                                               : FACE_SMILE);
    int sunk =
        fixed_mul(SCREEN_HEIGHT - PORTRAIT_FOOT + face.height, FIXED_ONE - appearance(sheet, turn));
    int dip =
        is_bowing ? fixed_mul(BOW_PIXELS, fixed_sin((angle_t)(bow_ms * ANGLE_HALF / BOW_MS))) : 0;
    rect_t picture = {x - face.width / 2, PORTRAIT_FOOT - face.height + sunk, face.width,
                      face.height};
    ui_panel(sheet->stage->ui, sheet->canvas,
             (rect_t){picture.x - FRAME, picture.y - FRAME, face.width + 2 * FRAME,
                      face.height + 2 * FRAME});
    canvas_t inside = canvas_clipped(sheet->canvas, picture);
    canvas_fill(&inside, picture, BACKDROP, OPAQUE_ALPHA);
    canvas_blit(&inside, face, picture.x, picture.y + dip);
}

static void draw_person(const sheet_t *sheet, const char *id, int turn, int x)
{
    enum { NAME_Y = PORTRAIT_FOOT + 27, ABOUT_Y = NAME_Y + 14 };
    const role_t *role = cast_role(world_cast(sheet->stage->world), id);
    if (!role) {
        return;
    }
    char key[KEY_CAPACITY];
    draw_portrait(sheet, role, turn, x);
    snprintf(key, sizeof key, "cast.%s.name", role->voice);
    ui_text(sheet->stage->ui, sheet->canvas, x, NAME_Y,
            appearing(sheet, turn + 1, STYLE(FONT_HEADING, INK_GOLD, ALIGN_CENTRE)),
            text(sheet, key));
    snprintf(key, sizeof key, "cast.%s.about", role->voice);
    rect_t box = {x - PORTRAIT_PITCH / 2 + FRAME, ABOUT_Y, PORTRAIT_PITCH - 2 * FRAME, 0};
    ui_paragraph(sheet->stage->ui, sheet->canvas, box,
                 appearing(sheet, turn + 1, STYLE(FONT_SMALL, INK_TEXT, ALIGN_CENTRE)),
                 text(sheet, key));
}

static void draw_people(const sheet_t *sheet, const reel_shot_t *shot, const char *heading)
{
    enum { HEADING_Y = 84 };
    shade(sheet, -HEADING_Y, 2 * HEADING_Y - 20);
    shade(sheet, PORTRAIT_FOOT - 50, SCREEN_HEIGHT + 50);
    centre(sheet, 0, HEADING_Y, FONT_TITLE, INK_GOLD, text(sheet, heading));
    for (int turn = 0; turn < shot->people_count; turn++) {
        draw_person(sheet, shot->people[turn], turn,
                    MIDDLE + (2 * turn - shot->people_count + 1) * PORTRAIT_PITCH / 2);
    }
}

static void draw_figures(const sheet_t *sheet)
{
    enum { HALF_WIDTH = 170, TOP = 252, PITCH = 28 };
    const profile_t *profile = sheet->stage->profile;
    const journal_t *journal = &profile->journal;
    struct {
        const char *key;
        int64_t value;
    } rows[] = {{"credits.rounds", tally_value(journal, "round")},
                {"credits.staked", 0},
                {"credits.best", 0},
                {"credits.cups", 0},
                {"credits.games", tally_value(journal, "games")},
                {"credits.bank", profile->ledger.bank}};
    for (const game_book_t *book = journal->games; book < journal->games + journal->game_count;
         book++) {
        rows[1].value += book->staked;
        rows[2].value = book->best_net > rows[2].value ? book->best_net : rows[2].value;
    }
    for (int kind = 0; kind < TOURNAMENT_KIND_COUNT; kind++) {
        rows[3].value += record_cups(profile, (tournament_kind_t)kind);
    }
    for (int row = 0; row < COUNT_OF(rows); row++) {
        int64_t counted = rows[row].value * appearance(sheet, row + 1) / FIXED_ONE;
        ui_text(sheet->stage->ui, sheet->canvas, MIDDLE - HALF_WIDTH, TOP + row * PITCH,
                appearing(sheet, row, STYLE(FONT_LARGE, INK_TEXT, ALIGN_LEFT)),
                text(sheet, rows[row].key));
        ui_text(sheet->stage->ui, sheet->canvas, MIDDLE + HALF_WIDTH, TOP + row * PITCH,
                appearing(sheet, row, STYLE(FONT_HEADING, INK_GOLD, ALIGN_RIGHT)),
                strings_number(sheet->stage->strings, counted).text);
    }
}

static void draw_player(const sheet_t *sheet)
{
    const stage_t *stage = sheet->stage;
    shade(sheet, 60, 480);
    centre(sheet, 0, 126, FONT_NAME, INK_SECONDARY, text(sheet, "credits.starring"));
    centre(sheet, 0, 166, FONT_BANNER, INK_GOLD, stage->profile->name);
    centre(sheet, 0, 204, FONT_HEADING, INK_TEXT, journal_rank_name(stage, journal_rank(stage)));
    draw_figures(sheet);
}

static void draw_typefaces(const sheet_t *sheet)
{
    enum { TOP = 374, PITCH = 24 };
    shade(sheet, 280, SCREEN_HEIGHT + 50);
    centre(sheet, 0, TOP - 10 - PITCH, FONT_TITLE, INK_GOLD, text(sheet, "credits.typefaces"));
    int row = 0;
    for (;; row++) {
        char key[KEY_CAPACITY];
        snprintf(key, sizeof key, "credits.typeface.%d", row + 1);
        if (!strings_has(sheet->stage->strings, key)) {
            break;
        }
        centre(sheet, 1, TOP + row * PITCH, FONT_BODY, INK_TEXT, text(sheet, key));
    }
    centre(sheet, 3, TOP + (row + 1) * PITCH, FONT_NAME, INK_SECONDARY,
           text(sheet, "credits.fiction"));
}

// One word of the intro's logo at half its size, a letter at a time.
static void draw_logo_word(const sheet_t *sheet, const char *path, int y, int pitch)
{
    enum { LETTER_MS = 90 };
    const animation_t *letters = asset_animation(sheet->stage->assets, path);
    for (int letter = 0; letter < letters->frame_count; letter++) {
        placing_t placing =
            placing_at(MIDDLE + (2 * letter - letters->frame_count + 1) * pitch / 2, y);
        placing.across = placing.down = FIXED_ONE / 2;
        placing.opacity = fixed_mul(
            OPAQUE_ALPHA, fixed_smoothstep(sheet->ms - FIRST_MS - letter * LETTER_MS, APPEAR_MS));
        canvas_blit_posed(sheet->canvas, animation_frame(letters, letter), placing);
    }
}

static void draw_banner(const sheet_t *sheet, const char *big, const char *small)
{
    enum { RULE_WIDTH = 360 };
    shade(sheet, 90, 450);
    draw_logo_word(sheet, LOGO_CHROME, 180, 69);
    draw_logo_word(sheet, LOGO_GOLD, 228, 35);
    centre(sheet, 1, 312, FONT_BANNER, INK_GOLD, text(sheet, big));
    int width = fixed_mul(RULE_WIDTH, appearance(sheet, 2));
    if (width > UI_MARGIN) {
        ui_rule(sheet->stage->ui, sheet->canvas, MIDDLE - width / 2, 342, width);
    }
    centre(sheet, 3, 366, FONT_HEADING, INK_TEXT, text(sheet, small));
}

void title_card_draw(const reel_shot_t *shot, const stage_t *stage, canvas_t *canvas, int ms)
{
    const sheet_t sheet = {stage, canvas, ms};
    switch (shot->card) {
    case CARD_TITLE:
        draw_banner(&sheet, "credits.title", "credits.subtitle");
        break;
    case CARD_REGULARS:
        draw_people(&sheet, shot, "credits.regulars");
        break;
    case CARD_STAFF:
        draw_people(&sheet, shot, "credits.staff");
        break;
    case CARD_OWNER:
        draw_people(&sheet, shot, "credits.and");
        break;
    case CARD_PLAYER:
        draw_player(&sheet);
        break;
    case CARD_TYPEFACES:
        draw_typefaces(&sheet);
        break;
    default:
        draw_banner(&sheet, "credits.thanks", "credits.still_open");
    }
}
