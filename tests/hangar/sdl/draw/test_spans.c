/* A run of one pixel takes the plain form, so these hold the SSE2 form to it. */
#include "hangar/sdl/draw/spans.h"
#include "support/test.h"

#include <hangar/random.h>

#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 64
};

static uint32_t premultiplied(hg_random *random)
{
    uint32_t alpha = hg_random_below(random, 3) ? hg_random_below(random, 256) : 255;
    uint32_t pixel = alpha;
    for (int channel = 0; channel < 3; channel++) {
        pixel = pixel << 8 | hg_random_below(random, alpha + 1);
    }
    return pixel;
}

static void a_run_blends_as_its_pixels_do_one_by_one(void **state)
{
    (void)state;
    hg_random random = hg_random_seed(1);
    const hg_paint paints[] = {{256, 256, 256, 0, 0}, {10, 90, 156, 200, 100}, {0, 0, 0, 256, 256}};
    for (int round = 0; round < 400; round++) {
        const hg_paint *paint = round % 4 < 3 ? &paints[round % 4] : NULL;
        uint32_t source[SIDE];
        uint32_t together[SIDE];
        uint32_t apart[SIDE];
        for (int i = 0; i < SIDE; i++) {
            source[i] = premultiplied(&random);
            together[i] = apart[i] = hg_random_next(&random);
            hg_span_blend(&apart[i], &source[i], 1, paint);
        }
        hg_span_blend(together, source, SIDE, paint);
        assert_memory_equal(together, apart, sizeof apart);
    }
}

static void a_run_samples_as_its_pixels_do_one_by_one(void **state)
{
    (void)state;
    hg_random random = hg_random_seed(2);
    uint32_t pixels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        pixels[i] = premultiplied(&random);
    }
    for (int round = 0; round < 400; round++) {
        hg_walk walk = {pixels, SIDE, SIDE << 15, SIDE << 15, 0, 0};
        walk.u_step = (int32_t)hg_random_below(&random, 180000) - 90000;
        walk.v_step = (int32_t)hg_random_below(&random, 180000) - 90000;
        const hg_paint *paint = round % 2 ? &(hg_paint){10, 90, 156, 200, 100} : NULL;
        uint32_t together[21];
        memcpy(together, pixels, sizeof together);
        hg_span_sample(together, &walk, 21, paint);
        for (int i = 0; i < 21; i++, walk.u += walk.u_step, walk.v += walk.v_step) {
            uint32_t alone = pixels[i];
            hg_span_sample(&alone, &walk, 1, paint);
            for (int shift = 0; shift < 24; shift += 8) { /* the two round differently */
                assert_true(abs((int)(together[i] >> shift & 255) - (int)(alone >> shift & 255)) <=
                            4);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_blends_as_its_pixels_do_one_by_one),
        cmocka_unit_test(a_run_samples_as_its_pixels_do_one_by_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
