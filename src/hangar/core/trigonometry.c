#include <hangar/vector.h>

#include <stdbool.h>
#include <stdint.h>

#define RADIANS_PER_DEGREE 0.017453292519943295f

/* Beyond this a float's steps are tens of degrees wide. */
#define LARGEST_ANGLE 1e8f

/* Splits an angle into the nearest whole number of `unit`s and what is left over. */
static int32_t split(float degrees, float unit, float *rest)
{
    if (!(fabsf(degrees) < LARGEST_ANGLE)) {
        degrees = 0;
    }
    int32_t whole = (int32_t)(degrees * (1 / unit) + (degrees < 0 ? -0.5f : 0.5f));
    *rest = degrees - (float)whole * unit;
    return whole;
}

float hg_angle_wrap(float degrees)
{
    float rest;
    split(degrees, 360, &rest);
    return rest;
}

hg_vec2 hg_heading(float degrees)
{
    float rest;
    uint32_t quarter = (uint32_t)split(degrees, 90, &rest) & 3;

    /* Within 45 degrees, these few terms of Taylor's series are as exact as a float. */
    float x = rest * RADIANS_PER_DEGREE;
    float xx = x * x;
    float sine = x + x * xx * (-1.0f / 6 + xx * (1.0f / 120 + xx * (-1.0f / 5040)));
    float cosine = 1 + xx * (-0.5f + xx * (1.0f / 24 + xx * (-1.0f / 720 + xx * (1.0f / 40320))));

    const float round_the_circle[] = {-cosine, sine, cosine, -sine, -cosine};
    return (hg_vec2){round_the_circle[quarter + 1], round_the_circle[quarter]};
}

/* For a slope from 0 to 1. */
static float arctangent(float slope)
{
    /* The series converges slowly near 1, so measure steep slopes from the diagonal. */
    bool steep = slope > 0.41421356f;
    float x = steep ? (slope - 1) / (slope + 1) : slope;
    float sum = 0;
    for (int power = 15; power > 0; power -= 2) {
        sum = 1 / (float)power - x * x * sum;
    }
    return x * sum / RADIANS_PER_DEGREE + (steep ? 45.0f : 0.0f);
}

float hg_vec2_angle(hg_vec2 vector)
{
    float across = fabsf(vector.x);
    float along = fabsf(vector.y);
    if (across == 0 && along == 0) {
        return 0;
    }
    float angle = across <= along ? arctangent(across / along) : 90 - arctangent(along / across);
    if (vector.y > 0) {
        angle = 180 - angle;
    }
    return vector.x < 0 ? -angle : angle;
}
