// Haggling: its odds, its prices, and what a profile may hold in its place.
#include "check.h"
#include "scenes/shop/wares.h"

#include <stdlib.h>

enum { IMPERIAL = 12 };

static profile_t profile;

static void test_haggling_to_the_end_pays_off_as_the_help_says(void)
{
    enum { TRIALS = 10000, TOLERANCE = 200 };
    random_t random = random_stream(1, "haggling");
    int ends[3] = {0}; // Refused at the second try, refused at the third, won all three.
    for (int trial = 0; trial < TRIALS; trial++) {
        profile_start(&profile, "Anna");
        int tries = 0;
        ware_t ware = wares_look_up(&profile, IMPERIAL);
        for (; !wares_haggling_refusal(&ware); tries++) {
            CHECK_EQ(ware.price, 100000 - 5000 * tries);
            wares_haggle(&profile, IMPERIAL, &random);
            ware = wares_look_up(&profile, IMPERIAL);
        }
        if (!CHECK(tries == 2 || tries == 3)) {
            return;
        }
        CHECK_EQ(ware.price, ware.is_offended ? 100000 : 85000);
        ends[ware.is_offended ? tries - 2 : 2]++;
    }
    CHECK(abs(ends[0] - 4000) < TOLERANCE);
    CHECK(abs(ends[1] - 3600) < TOLERANCE);
    CHECK(abs(ends[2] - 2400) < TOLERANCE);
}

static void test_a_stored_count_out_of_range_gives_no_discount(void)
{
    static const int64_t STORED[] = {4, 20, -2, INT64_MAX, INT64_MIN};
    for (int at = 0; at < COUNT_OF(STORED); at++) {
        profile_start(&profile, "Anna");
        profile_set_number(&profile, "shop.haggled.imperial", STORED[at]);
        CHECK_EQ(wares_look_up(&profile, IMPERIAL).price, 100000);
    }
}

int main(void)
{
    RUN(test_haggling_to_the_end_pays_off_as_the_help_says);
    RUN(test_a_stored_count_out_of_range_gives_no_discount);
    return check_finish();
}
