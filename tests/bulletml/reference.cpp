// Plays a BulletML file with libbulletml, on a field like the game's, and prints the tick and the
// place of each bullet that is fired.
//
// Usage: reference FILE RANK SPEED TICKS [endless]

// The library's other headers do not compile without this one before them.
#include <bulletml/bulletmlparser.h>

#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <list>

namespace
{

constexpr double degree = M_PI / 180;
constexpr double width = 600, height = 800, player_x = 300, player_y = 680;
constexpr double bullet_margin = 45;

double rank, units_a_tick;
bool is_endless; // the field has no edges
int tick;

struct mover;
std::list<mover> movers;

struct mover : BulletMLRunner {
    double x, y, direction, speed, drift_x = 0, drift_y = 0;
    bool is_gone = false;

    template <class Source>
    mover(Source *source, double at_x, double at_y, double heading, double pace)
        : BulletMLRunner(source), x(at_x), y(at_y), direction(heading), speed(pace)
    {
    }

    bool is_on_field(double margin) const
    {
        return is_endless ||
               (x >= -margin && x <= width + margin && y >= -margin && y <= height + margin);
    }

    void advance()
    {
        run();
        x += (std::sin(direction * degree) * speed + drift_x) * units_a_tick;
        y += (-std::cos(direction * degree) * speed + drift_y) * units_a_tick;
    }

    // clang-format off
    double getBulletDirection() override { return direction; }
    double getAimDirection() override { return std::atan2(player_x - x, y - player_y) / degree; }
    double getBulletSpeed() override { return speed; }
    double getBulletSpeedX() override { return drift_x; }
    double getBulletSpeedY() override { return drift_y; }
    double getDefaultSpeed() override { return 1; }
    double getRank() override { return rank; }
    int getTurn() override { return tick; }
    void doVanish() override { is_gone = true; }
    void doChangeDirection(double to) override { direction = to; }
    void doChangeSpeed(double to) override { speed = to; }
    void doAccelX(double to) override { drift_x = to; }
    void doAccelY(double to) override { drift_y = to; }
    // clang-format on

    void createSimpleBullet(double, double) override
    {
        if (is_on_field(0)) {
            std::printf("%d %.2f %.2f\n", tick, x, y);
        }
    }

    void createBullet(BulletMLState *state, double heading, double pace) override
    {
        createSimpleBullet(heading, pace);
        movers.emplace_front(state, x, y, heading, pace); // so it first runs in the next tick
        movers.front().is_gone = !is_on_field(0);
    }
};

} // namespace

int main(int count, char **words)
{
    if (count < 5) {
        return 2;
    }
    BulletMLParserTinyXML parser(words[1]);
    parser.build();
    rank = std::atof(words[2]);
    units_a_tick = std::atof(words[3]) / 60;
    is_endless = count > 5;
    const mover *shooter =
        &movers.emplace_back(static_cast<BulletMLParser *>(&parser), 300, 220, 180, 0);
    for (tick = 0; tick < std::atoi(words[4]); tick++) {
        for (mover &each : movers) {
            if (!each.is_gone) {
                each.advance();
            }
        }
        movers.remove_if([shooter](const mover &each) {
            return &each != shooter && (each.is_gone || !each.is_on_field(bullet_margin));
        });
    }
    movers.clear();
}
