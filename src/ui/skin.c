// Loads the fonts, pictures and sounds of the interface kit.
#include "ui/skin.h"

static const char *const font_paths[FONT_COUNT] = {
    [FONT_CAPTION] = "fonts/sans12.fnt",     [FONT_SMALL] = "fonts/sans14.fnt",
    [FONT_BODY] = "fonts/sans16.fnt",        [FONT_LARGE] = "fonts/sans18.fnt",
    [FONT_NAME] = "fonts/serif16.fnt",       [FONT_HEADING] = "fonts/serif19.fnt",
    [FONT_TITLE] = "fonts/serif23.fnt",      [FONT_BANNER] = "fonts/serif36.fnt",
    [FONT_PEN] = "fonts/pen17.fnt",          [FONT_PEN_BOLD] = "fonts/marker18.fnt",
    [FONT_PEN_TITLE] = "fonts/marker27.fnt",
};

static const char *const piece_paths[SKIN_PIECE_COUNT] = {
    [SKIN_PANEL] = "interface/panel.anm",     [SKIN_WELL] = "interface/well.anm",
    [SKIN_BUTTON] = "interface/button.anm",   [SKIN_FOCUS] = "interface/focus.anm",
    [SKIN_KEYCAP] = "interface/keycap.anm",   [SKIN_GROOVE] = "interface/groove.anm",
    [SKIN_KNOB] = "interface/knob.anm",       [SKIN_RULE] = "interface/rule.anm",
    [SKIN_LOZENGE] = "interface/lozenge.anm", [SKIN_CHIP] = "interface/chip.anm",
    [SKIN_WARNING] = "interface/warning.anm", [SKIN_PAD_BUTTON] = "pad/buttons.anm",
    [SKIN_PAD_POINTER] = "pad/pointer.anm",
};

static const char *const sound_names[UI_SOUND_COUNT] = {
    [UI_SOUND_HOVER] = "ui_hover", [UI_SOUND_PRESS] = "ui_press", [UI_SOUND_REFUSE] = "ui_refuse",
    [UI_SOUND_OPEN] = "ui_open",   [UI_SOUND_CLOSE] = "ui_close",
};

// Polished metal: bright sky above, a dark horizon just below the middle, warm light under it.
static uint32_t gold_at(int row, int height)
{
    static const uint32_t stops[] = {0xfff8d4, 0xfceab0, 0xf4d878, 0xe8c460,
                                     0xc8963a, 0xdcb04c, 0xf4d878};
    int along = (2 * row + 1) * (COUNT_OF(stops) - 1) * 256 / (2 * height);
    return blend_pixel(stops[along / 256], stops[along / 256 + 1], along % 256);
}

ui_t *ui_create(asset_store_t *assets, const strings_t *strings, mixer_t *mixer, arena_t *arena)
{
    ui_t *ui = ARENA_NEW(arena, ui_t, 1);
    ui->strings = strings;
    ui->mixer = mixer;
    ui->faults = ARENA_NEW(arena, text_faults_t, 1);
    for (int font = 0; font < FONT_COUNT; font++) {
        ui->fonts[font] = asset_font(assets, font_paths[font]);
        int height = ui->fonts[font]->capital_height;
        for (int row = 0; row < height; row++) {
            ui->gold[font][row] = gold_at(row, height);
        }
    }
    for (int piece = 0; piece < SKIN_PIECE_COUNT; piece++) {
        ui->pieces[piece] = asset_animation(assets, piece_paths[piece]);
    }
    for (int sound = 0; sound < UI_SOUND_COUNT; sound++) {
        mixer_load(mixer, sound_names[sound]);
    }
    return ui;
}

void ui_sound(const ui_t *ui, ui_sound_t sound)
{
    mixer_play(ui->mixer, sound_names[sound]);
}
