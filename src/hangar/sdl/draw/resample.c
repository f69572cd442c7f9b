#include "resample.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    WEIGHT_BITS = 14
};

/* For each pixel along one axis, the run of source pixels that it is made from. */
typedef struct filter {
    int taps;
    int *first;
    int16_t *weights; /* `taps` for each pixel, summing to 1 << WEIGHT_BITS */
} filter;

/* The Catmull-Rom curve: its dip below zero keeps edges crisp. */
static double cubic(double distance)
{
    double x = fabs(distance);
    if (x < 1) {
        return (1.5 * x - 2.5) * x * x + 1;
    }
    return x < 2 ? ((2.5 - 0.5 * x) * x - 4) * x + 2 : 0;
}

/* Rounding the running total, not each weight, makes the sum exact. */
static void weigh(int16_t *weights, int taps, double offset, double spread)
{
    double total = 0;
    for (int i = 0; i < taps; i++) {
        total += cubic((offset + i) / spread);
    }
    double running = 0;
    long given = 0;
    for (int i = 0; i < taps; i++) {
        running += cubic((offset + i) / spread);
        long due = lround(running / total * (1 << WEIGHT_BITS));
        weights[i] = (int16_t)(due - given);
        given = due;
    }
}

static bool make_filter(filter *made, int from, int to)
{
    double ratio = (double)from / to;
    double spread = fmax(ratio, 1);
    made->taps = (int)fmin(ceil(4 * spread), from);
    made->first = calloc((size_t)to, sizeof *made->first);
    made->weights = calloc((size_t)to * (size_t)made->taps, sizeof *made->weights);
    if (!made->first || !made->weights) {
        return false;
    }
    for (int i = 0; i < to; i++) {
        double centre = (i + 0.5) * ratio - 0.5;
        made->first[i] = (int)fmin(fmax(floor(centre - 2 * spread) + 1, 0), from - made->taps);
        weigh(made->weights + i * made->taps, made->taps, made->first[i] - centre, spread);
    }
    return true;
}

static void add_row(int32_t *restrict sums, const uint8_t *restrict row, int16_t weight, int count)
{
    for (int i = 0; i < count; i++) {
        sums[i] += row[i] * weight;
    }
}

/* Overshoot must not leave a colour brighter than its alpha allows. */
static uint32_t pack(const float sums[4])
{
    uint8_t bytes[4];
    for (int i = 0; i < 4; i++) {
        int value = (int)(sums[i] * (1.0F / (float)(1 << 2 * WEIGHT_BITS)) + 0.5F);
        bytes[i] = (uint8_t)(value < 0 ? 0 : value > 255 ? 255 : value);
    }
    uint32_t pixel;
    memcpy(&pixel, bytes, sizeof pixel);
    uint32_t alpha = pixel >> 24;
    uint32_t packed = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t channel = pixel >> shift & 255;
        packed |= (channel < alpha ? channel : alpha) << shift;
    }
    return packed;
}

static void filter_across(const int32_t *column_sums, const filter *across, uint32_t *out,
                          int width)
{
    for (int x = 0; x < width; x++) {
        const int32_t *source = column_sums + 4 * across->first[x];
        const int16_t *weights = across->weights + x * across->taps;
        float sums[4] = {0};
        for (int tap = 0; tap < across->taps; tap++, source += 4) {
            for (int channel = 0; channel < 4; channel++) {
                sums[channel] += (float)source[channel] * (float)weights[tap];
            }
        }
        out[x] = pack(sums);
    }
}

bool hg_resample(hg_bitmap from, hg_bitmap to)
{
    if (from.width == to.width && from.height == to.height) {
        for (int y = 0; y < to.height; y++) {
            memcpy(to.pixels + y * to.stride, from.pixels + y * from.stride, (size_t)to.width * 4);
        }
        return true;
    }
    filter across = {0};
    filter down = {0};
    size_t sums_size = (size_t)from.width * 4 * sizeof(int32_t);
    int32_t *sums = malloc(sums_size);
    bool ready = sums && make_filter(&across, from.width, to.width) &&
                 make_filter(&down, from.height, to.height);
    for (int y = 0; ready && y < to.height; y++) {
        memset(sums, 0, sums_size);
        for (int tap = 0; tap < down.taps; tap++) {
            const uint32_t *row = from.pixels + (down.first[y] + tap) * from.stride;
            add_row(sums, (const uint8_t *)row, down.weights[y * down.taps + tap], from.width * 4);
        }
        filter_across(sums, &across, to.pixels + y * to.stride, to.width);
    }
    free(sums);
    free(across.first);
    free(across.weights);
    free(down.first);
    free(down.weights);
    return ready;
}
