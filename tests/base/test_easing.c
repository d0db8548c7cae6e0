#include "support/check.h"

#include <perch/math.h>

#include <math.h>

TEST(every_curve_goes_from_0_to_1_without_a_jump) {
    float (*const ways[])(PerchEase, float) = {perch_ease_in, perch_ease_out, perch_ease_in_out};
    for (int i = 0; i < 3 * (PERCH_EASE_BOUNCE + 1); i++) {
        PerchEase ease = (PerchEase)(i / 3);
        assert_true(ways[i % 3](ease, -2) == 0 && ways[i % 3](ease, NAN) == 0 &&
                    ways[i % 3](ease, 1) == 1);
        for (int step = 0; step <= 1000; step++) {
            assert_near(ways[i % 3](ease, (float)step / 1000),
                        ways[i % 3](ease, (float)(step + 1) / 1000), 0.02);
        }
    }
}

TEST(the_curves_have_their_usual_values) {
    static const double AT_A_QUARTER[] = {0.25,     0.382683, 0.4375,   0.578125,
                                          0.823223, 0.817410, 0.911612, 0.472656};
    for (int ease = 0; ease < COUNT(AT_A_QUARTER); ease++) {
        assert_near(perch_ease_out((PerchEase)ease, 0.25f), AT_A_QUARTER[ease], 1e-5);
    }
    assert_near(perch_ease_out(PERCH_EASE_BOUNCE, 1.5f / 2.75f), 0.75, 1e-5);
    assert_near(perch_ease_in_out(PERCH_EASE_QUAD, 0.25f), 0.125, 0);
}

RUN_TESTS(CASE(every_curve_goes_from_0_to_1_without_a_jump),
          CASE(the_curves_have_their_usual_values))
