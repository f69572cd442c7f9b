#include <hangar/sdl/clock.h>

#include <hangar/files.h>

#include <math.h>

double hg_seconds(void)
{
    return (double)hg_nanoseconds() * 1e-9;
}

int hg_clock_advance(hg_clock *clock, double now, double speed)
{
    double elapsed = clock->started ? fmax(now - clock->last_time, 0) : 0;
    clock->started = true;
    clock->last_time = now;
    clock->owed_ticks += fmin(elapsed * HG_TICKS_PER_SECOND, HG_CATCH_UP_TICKS) * fmax(speed, 0);
    /* The margin keeps a frame of exactly one tick from rounding down to none. */
    double due = floor(clock->owed_ticks + 1e-6);
    clock->owed_ticks -= due;
    return (int)due;
}

float hg_clock_fraction(const hg_clock *clock)
{
    return (float)fmax(clock->owed_ticks, 0);
}
