// The coating's masks, the rim that scrapes them and the flakes that come off.
#include "check.h"
#include "physics/debris.h"
#include "physics/foil.h"

enum { SIDE = 100, LEFT = 50, TOP = 40 };

static const foil_rim_t rim = {15 * FOIL_UNIT, 8 * FOIL_UNIT, 9 * FOIL_UNIT / 2};
static foil_t foil;

static foil_point_t at(int x, int y)
{
    return (foil_point_t){(LEFT + x) * FOIL_UNIT, (TOP + y) * FOIL_UNIT};
}

static void coat(bool is_round)
{
    static uint32_t shape[SIDE * SIDE];
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        int x = 2 * (cell % SIDE) + 1 - SIDE;
        int y = 2 * (cell / SIDE) + 1 - SIDE;
        shape[cell] = !is_round || x * x + y * y <= SIDE * SIDE ? 0xff808080 : 0x00808080;
    }
    foil_reset(&foil);
    CHECK(foil_add_panel(&foil, (rect_t){LEFT, TOP, SIDE, SIDE}, shape, SIDE));
    CHECK(!foil_add_panel(&foil, (rect_t){0, 0, 1000, 1000}, shape, SIDE));
}

static int cell_at(int x, int y)
{
    return foil_cells(&foil, 0)[y * SIDE + x];
}

static int count_cells(foil_cell_t kind)
{
    int count = 0;
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        count += foil_cells(&foil, 0)[cell] == kind;
    }
    return count;
}

static void test_one_print_is_a_narrow_ellipse(void)
{
    coat(false);
    foil_stroke(&foil, rim, at(50, 50), at(50, 50));
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        double across = (cell % SIDE - 49.5) / 15;
        int row = cell / SIDE;
        double down = (row - 49.5) / 8;
        double reach = across * across + down * down;
        bool is_scraped = cell_at(cell % SIDE, row) == FOIL_SCRAPED;
        CHECK(is_scraped ? reach < 1.02 : reach > 0.48);
    }
}

static void test_a_fast_stroke_is_unbroken_and_counts_once(void)
{
    coat(false);
    int removed = foil_stroke(&foil, rim, at(-400, -400), at(500, 500));
    for (int step = 0; step < SIDE; step++) {
        CHECK_EQ(cell_at(step, step), FOIL_SCRAPED);
    }
    CHECK_EQ(removed, count_cells(FOIL_SCRAPED));
    CHECK_EQ(foil_stroke(&foil, rim, at(-400, -400), at(500, 500)), 0);
    CHECK_EQ(foil_coverage(&foil), removed);
}

static void test_paper_and_the_corners_of_a_circle_cannot_be_scratched(void)
{
    coat(true);
    CHECK_EQ(foil_stroke(&foil, rim, at(-300, -10), at(300, -10)), 0);
    CHECK_EQ(foil_stroke(&foil, rim, at(0, 0), at(0, 0)), 0);
    CHECK_EQ(foil_panel_at(&foil, at(3, 3)), -1);
    CHECK_EQ(foil_panel_at(&foil, at(3, 50)), 0);
    CHECK(foil.panels[0].area > 7800 && foil.panels[0].area < 7910); // A disc's area is 7854.
}

static void test_a_panel_cleans_itself_at_72_percent(void)
{
    const foil_rim_t needle = {FOIL_UNIT / 2, FOIL_UNIT / 2, FOIL_UNIT};
    coat(false);
    for (int cell = 0; cell < 7200; cell++) {
        CHECK_EQ(foil_clean_panels(&foil), 0);
        foil_point_t centre = at(cell % SIDE, cell / SIDE);
        centre = (foil_point_t){centre.x + FOIL_UNIT / 2, centre.y + FOIL_UNIT / 2};
        CHECK_EQ(foil_stroke(&foil, needle, centre, centre), cell < 7199 ? 1 : 2801);
    }
    CHECK_EQ(foil_clean_panels(&foil), 1);
    CHECK_EQ(count_cells(FOIL_COATED), 0);
}

static void test_coverage_always_equals_the_cells_removed(void)
{
    random_t random = random_stream(1, "strokes");
    for (int round = 0; round < 20; round++) {
        coat(round % 2);
        int total = 0;
        foil_point_t from = at(0, 0);
        for (int stroke = 0; stroke < 30; stroke++) {
            int x = random_between(&random, -80, 180);
            foil_point_t to = at(x, random_between(&random, -80, 180));
            total += foil_stroke(&foil, rim, from, to);
            from = to;
            CHECK_EQ(total, foil.panels[0].area - count_cells(FOIL_COATED));
        }
        CHECK_EQ(count_cells(FOIL_PAPER), SIDE * SIDE - foil.panels[0].area);
    }
}

static void test_the_zigzag_cleans_a_box_of_any_size(void)
{
    static uint32_t row[200];
    memset(row, 0xff, sizeof row);
    for (int size = 0; size < 18 * 18; size++) {
        rect_t box = {30, 30, 1 + size % 18 * 11, 1 + size / 18 * 11};
        foil_reset(&foil);
        foil_add_panel(&foil, box, row, 0);
        for (int corner = 1; corner < foil_zigzag_corners(box, rim); corner++) {
            foil_stroke(&foil, rim, foil_zigzag_corner(box, rim, corner - 1),
                        foil_zigzag_corner(box, rim, corner));
        }
        CHECK_EQ(foil_clean_panels(&foil), 1);
    }
}

static void test_flakes_come_in_threes_settle_and_expire(void)
{
    debris_t debris = {0};
    debris_emit(&debris, 300, 200, 5, 0);
    CHECK_EQ(debris_count(&debris), 3);
    for (int scratch = 0; scratch < 40; scratch++) {
        debris_emit(&debris, 300, 200, 5, 0);
    }
    CHECK_EQ(debris_count(&debris), 64);
    debris_advance(&debris, 40);
    CHECK(debris.flakes[0].height > 0);
    debris_advance(&debris, 600);
    CHECK_EQ(debris_count(&debris), 64);
    for (int slot = 0; slot < DEBRIS_SLOTS; slot++) {
        const flake_t *flake = &debris.flakes[slot];
        CHECK(flake->height == 0 && flake->velocity_x == 0 && flake->velocity_y == 0);
    }
    debris_advance(&debris, DEBRIS_LONGEST_LIFE_MS - 640);
    CHECK_EQ(debris_count(&debris), 0);
}

static void test_flakes_step_every_8_ms_however_time_is_cut(void)
{
    debris_t whole = {0};
    debris_emit(&whole, 300, 200, -3, 2);
    debris_t sliced = whole;
    debris_advance(&sliced, 7);
    CHECK_EQ(sliced.flakes[0].height, 0);
    for (int slice = 0; slice < 9; slice++) {
        debris_advance(&sliced, 15);
    }
    debris_advance(&whole, 7 + 9 * 15);
    CHECK(memcmp(whole.flakes, sliced.flakes, sizeof whole.flakes) == 0);
}

int main(void)
{
    RUN(test_one_print_is_a_narrow_ellipse);
    RUN(test_a_fast_stroke_is_unbroken_and_counts_once);
    RUN(test_paper_and_the_corners_of_a_circle_cannot_be_scratched);
    RUN(test_a_panel_cleans_itself_at_72_percent);
    RUN(test_coverage_always_equals_the_cells_removed);
    RUN(test_the_zigzag_cleans_a_box_of_any_size);
    RUN(test_flakes_come_in_threes_settle_and_expire);
    RUN(test_flakes_step_every_8_ms_however_time_is_cut);
    return check_finish();
}
