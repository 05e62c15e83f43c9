// The result's plate, and the three sizes of celebration.
#include "scenes/table/kit.h"

#include "render/canvas_posed.h"
#include "ui/text_faults.h"

enum { MEDIUM_FROM_TIMES = 4, LARGE_FROM_TIMES = 20 }; // The gross payout over the stake.
enum {
    PLATE_WIDTH = 236,
    CABINET_PLATE_WIDTH = 166,
    SUMS_HEIGHT = 49,
    REBATE_HEIGHT = 20,
    PADDING = 11
};
enum { DROP_MS = 180, DROP_PIXELS = 14, SPARK_LIFE_MS = 900, SHOWER_LIFE_MS = 1500 };
enum { BANNER_MS = 2600, BANNER_FADE_MS = 300, BANNER_Y = 132, BANNER_HEIGHT = 84 };

typedef struct {
    const char *sound;
    int sparks, chips;
    int spread_ms; // Over which they set out.
} celebration_t;

static const celebration_t CELEBRATIONS[] = {
    [WIN_NONE] = {NULL, 0, 0, 1},
    [WIN_SMALL] = {"win_small", 18, 0, 300},
    [WIN_MEDIUM] = {"win_medium", 48, 14, 700},
    [WIN_LARGE] = {"win_large", 90, 70, 1800},
};

static table_win_t size_of_win(int64_t staked, int64_t gross)
{
    if (gross <= staked) {
        return WIN_NONE;
    }
    if (staked == 0 || gross < staked * MEDIUM_FROM_TIMES) {
        return WIN_SMALL;
    }
    return gross < staked * LARGE_FROM_TIMES ? WIN_MEDIUM : WIN_LARGE;
}

void table_show_result(table_t *table, int64_t staked, int64_t gross, const char *headline)
{
    table_result_t *result = &table->result;
    *result = (table_result_t){.staked = staked, .gross = gross, .win = size_of_win(staked, gross)};
    utf8_copy(result->headline, sizeof result->headline, headline ? headline : "");
    result->is_shown = result->headline[0] || staked > 0 || gross > 0;
    if (result->win != WIN_NONE) {
        mixer_play_as(table->stage->mixer, CELEBRATIONS[result->win].sound,
                      (playback_t){.channel = "celebration"});
    }
}

// A number from 0 to count - 1 that is always the same for one particle and one purpose.
static int scatter(int particle, int purpose, int count)
{
    random_t random = {(uint64_t)particle * 16 + (uint64_t)purpose};
    return random_below(&random, count);
}

// On the plate's rim, as far from its words as can be, and bound outward.
static placing_t spark_at(int spark, rect_t plate, int age_ms)
{
    enum { LEAST_DRIFT = 8, MOST_DRIFT = 40 };
    int side = scatter(spark, 1, 2);
    int along = scatter(spark, 2, plate.width + plate.height);
    int drift = LEAST_DRIFT + scatter(spark, 3, MOST_DRIFT - LEAST_DRIFT);
    fixed_t outward = (side ? drift : -drift) * (FIXED_ONE / SPARK_LIFE_MS) * age_ms;
    placing_t placing;
    if (along < plate.width) {
        placing = placing_at(plate.x + along, plate.y + side * plate.height);
        placing.y += outward;
    } else {
        placing = placing_at(plate.x + side * plate.width, plate.y + along - plate.width);
        placing.x += outward;
    }
    return placing;
}

static void draw_sparks(const table_t *table, canvas_t *canvas, rect_t around)
{
    const celebration_t *celebration = &CELEBRATIONS[table->result.win];
    const animation_t *pictures = table->show.sparks;
    for (int spark = 0; spark < celebration->sparks; spark++) {
        int age_ms = table->result.age_ms - scatter(spark, 0, celebration->spread_ms);
        if (age_ms <= 0 || age_ms >= SPARK_LIFE_MS) {
            continue;
        }
        placing_t placing = spark_at(spark, around, age_ms);
        placing.across = placing.down = fixed_sin((angle_t)(age_ms * ANGLE_HALF / SPARK_LIFE_MS));
        placing.turn = (angle_t)(age_ms * (scatter(spark, 5, 25) - 12));
        placing.is_light = true;
        canvas_blit_posed(canvas, animation_frame(pictures, spark % pictures->frame_count),
                          placing);
    }
}

// Chips thrown up from the bottom corners, tumbling. They keep to the sides of the table.
static void draw_shower(const table_t *table, canvas_t *canvas)
{
    const celebration_t *celebration = &CELEBRATIONS[table->result.win];
    for (int chip = 0; chip < celebration->chips; chip++) {
        int age_ms = table->result.age_ms - scatter(chip, 6, celebration->spread_ms);
        if (age_ms <= 0 || age_ms >= SHOWER_LIFE_MS) {
            continue;
        }
        fixed_t share = age_ms * FIXED_ONE / SHOWER_LIFE_MS;
        int rise = 190 + scatter(chip, 7, 110 * (int)table->result.win);
        fixed_t inward = scatter(chip, 8, 60) * FIXED_ONE + (20 + scatter(chip, 9, 260)) * share;
        placing_t placing = placing_at(0, SCREEN_HEIGHT + UI_MARGIN);
        placing.x = chip % 2 ? inward : SCREEN_WIDTH * FIXED_ONE - inward;
        placing.y -= 4 * rise * fixed_mul(share, FIXED_ONE - share);
        placing.across = FIXED_ONE * (55 + scatter(chip, 10, 40)) / 100;
        fixed_t tumble = fixed_cos((angle_t)(age_ms * (70 + scatter(chip, 11, 70))));
        placing.down = fixed_mul(placing.across, max_int(max_int(tumble, -tumble), FIXED_ONE / 6));
        placing.turn = (angle_t)(chip * 9001 + age_ms * 14);
        placing.shade = tumble < 0 ? OPAQUE_ALPHA / 5 : 0;
        canvas_blit_posed(canvas, animation_frame(table->show.chip_icons, 2 + chip % 6), placing);
    }
}

static void draw_banner(const table_t *table, canvas_t *canvas)
{
    enum { HALF_WIDTH = 232, STRIP = 4, DARKEST = 220 };
    const table_result_t *result = &table->result;
    const stage_t *stage = table->stage;
    int shown_ms = min_int(min_int(result->age_ms, BANNER_MS - result->age_ms), BANNER_FADE_MS);
    int opacity = shown_ms * OPAQUE_ALPHA / BANNER_FADE_MS;
    for (int x = -HALF_WIDTH; x < HALF_WIDTH; x += STRIP) {
        int fall = min_int(3 * (HALF_WIDTH - max_int(x, -x)), HALF_WIDTH) * opacity / HALF_WIDTH;
        rect_t strip = {SCREEN_WIDTH / 2 + x, BANNER_Y - BANNER_HEIGHT / 2, STRIP, BANNER_HEIGHT};
        canvas_fill(canvas, strip, 0x1c0608, fall * DARKEST / OPAQUE_ALPHA);
        canvas_fill(canvas, (rect_t){strip.x, strip.y, STRIP, 1}, INK_BRASS, fall);
        canvas_fill(canvas, (rect_t){strip.x, strip.y + BANNER_HEIGHT, STRIP, 1}, INK_BRASS, fall);
    }
    text_style_t style = STYLE(FONT_HEADING, INK_TEXT, ALIGN_CENTRE);
    style.fade = OPAQUE_ALPHA - opacity;
    style.spacing = 3;
    ui_text(stage->ui, canvas, SCREEN_WIDTH / 2, BANNER_Y - 22, style,
            strings_get(stage->strings, "table.large_win"));
    style = (text_style_t){FONT_BANNER, INK_GOLD, ALIGN_CENTRE, false, style.fade, 1};
    int64_t counted = result->gross * fixed_smoothstep(result->age_ms, BANNER_MS / 3) / FIXED_ONE;
    ui_text(stage->ui, canvas, SCREEN_WIDTH / 2, BANNER_Y + 14, style,
            strings_number(stage->strings, counted).text);
}

static void draw_sums(const table_t *table, canvas_t *canvas, rect_t area)
{
    const stage_t *stage = table->stage;
    int64_t net = table->result.gross + table->result.rebate.chips - table->result.staked;
    uint32_t net_ink = net > 0 ? INK_WIN : INK_LOSS;
    int right = area.x + area.width;
    ui_rule(stage->ui, canvas, area.x, area.y, area.width);
    text_style_t caption = STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_LEFT);
    ui_text(stage->ui, canvas, area.x, area.y + 14, caption,
            strings_get(stage->strings, "table.gross"));
    caption.align = ALIGN_RIGHT;
    ui_text(stage->ui, canvas, right, area.y + 14, caption,
            strings_get(stage->strings, "table.net"));
    rect_t half = {area.x, area.y + 21, area.width / 2, 24};
    ui_text_in(stage->ui, canvas, half, STYLE(FONT_HEADING, INK_GOLD, ALIGN_LEFT),
               strings_number(stage->strings, table->result.gross).text);
    half.x = right - half.width;
    ui_text_in(stage->ui, canvas, half,
               STYLE(FONT_HEADING, net == 0 ? INK_TEXT : net_ink, ALIGN_RIGHT),
               strings_signed(stage->strings, net).text);
}

rect_t table_draw_result(const table_t *table, canvas_t *canvas)
{
    const table_result_t *result = &table->result;
    const table_game_t *game = table->game;
    const ui_t *ui = table->stage->ui;
    bool has_sums = result->staked > 0 || result->gross > 0;
    rect_t plate = {max_int(game->result_x, TABLE_EDGE), max_int(game->result_y, TABLE_EDGE),
                    game->is_cabinet ? CABINET_PLATE_WIDTH : PLATE_WIDTH, 0};
    plate.y -= fixed_mul(DROP_PIXELS, FIXED_ONE - fixed_smoothstep(result->age_ms, DROP_MS));
    rect_t words = {plate.x + UI_MARGIN, plate.y + PADDING, plate.width - 2 * UI_MARGIN, 0};
    words.height = ui_paragraph_height(ui, FONT_NAME, words.width, result->headline);
    plate.height = words.height + 2 * PADDING + (has_sums ? SUMS_HEIGHT : 0);
    bool has_rebate = result->rebate.chips > 0 || result->rebate.carry > 0;
    plate.height += has_rebate ? REBATE_HEIGHT : 0;
    plate.y = min_int(plate.y, TABLE_BAR_TOP - TABLE_GAP - plate.height);
    plate.y += notices_clearance(table->stage->notices, plate);
    words.y = plate.y + PADDING;
    draw_shower(table, canvas);
    ui_panel(ui, canvas, plate);
    ui_paragraph(ui, canvas, words, STYLE(FONT_NAME, INK_TEXT, ALIGN_CENTRE), result->headline);
    if (has_sums) {
        draw_sums(table, canvas, (rect_t){words.x, words.y + words.height + 4, words.width, 0});
    }
    if (has_rebate) {
        rect_t line = {plate.x + PADDING / 2, words.y + words.height + SUMS_HEIGHT,
                       plate.width - PADDING, REBATE_HEIGHT};
        ui_text_in(ui, canvas, line, STYLE(FONT_SMALL, INK_WIN, ALIGN_CENTRE),
                   rebate_words(table->stage, result->rebate).text);
    }
    rect_t sparkling = plate;
    if (result->win == WIN_LARGE && result->age_ms < BANNER_MS) {
        text_faults_begin_layer(ui_text_faults(ui));
        draw_banner(table, canvas);
        sparkling = (rect_t){SCREEN_WIDTH / 4, BANNER_Y - BANNER_HEIGHT / 2, SCREEN_WIDTH / 2,
                             BANNER_HEIGHT};
    }
    draw_sparks(table, canvas, sparkling);
    return plate;
}
