/* bullet_hell, in EnTT: cached storages, an owning group for what moves, and two signals. */
#include "entt_stage.hpp"

#include <entt/entity/mixin.hpp>

#include <array>

namespace
{
enum class game_entity : uint32_t {
};
} // namespace

/* entt_stage.hpp turns signals off. These registries have them, as EnTT's do by default. */
template <typename Type, typename Allocator>
struct entt::storage_type<Type, game_entity, Allocator> {
    using type = sigh_mixin<basic_storage<Type, game_entity, Allocator>>;
};

namespace
{

constexpr float seconds = 1.0f / TICK_RATE;

using position = component<hg_vec2, 'p', layout::packed>;
using velocity = component<hg_vec2, 'v', layout::packed>;
using rotation = component<float, 'r', layout::packed>;
using spin = component<float, 'w', layout::packed>;
using sprite = component<int32_t, 's', layout::packed>;
using damage = component<int32_t, 'd', layout::packed>;
using lifetime = component<int32_t, 'l', layout::packed>;
using offset = component<hg_vec2, 'o', layout::packed>;
using guns = component<std::array<game_entity, FAMILY_SIZE - 1>, 'g', layout::packed>;

} // namespace

/* entt_stage.hpp turns signals off. They are needed to count positions, and by the group. */
template <typename Allocator> struct entt::storage_type<position, game_entity, Allocator> {
    using type = sigh_mixin<basic_storage<position, game_entity, Allocator>>;
};

template <typename Allocator> struct entt::storage_type<velocity, game_entity, Allocator> {
    using type = sigh_mixin<basic_storage<velocity, game_entity, Allocator>>;
};

namespace
{

using game_registry = entt::basic_registry<game_entity, counting_allocator<game_entity>>;
template <typename T> using storage = game_registry::storage_for_type<T>;

struct hell {
    bench_totals totals{};
    game_registry registry{counting_allocator<game_entity>{&totals.bytes}};
    storage<game_entity> &entities = registry.storage<game_entity>();
    storage<position> &positions = registry.storage<position>();
    storage<velocity> &velocities = registry.storage<velocity>();
    storage<rotation> &rotations = registry.storage<rotation>();
    storage<spin> &spins = registry.storage<spin>();
    storage<sprite> &sprites = registry.storage<sprite>();
    storage<damage> &damages = registry.storage<damage>();
    storage<lifetime> &lifetimes = registry.storage<lifetime>();
    storage<offset> &offsets = registry.storage<offset>();
    storage<guns> &crews = registry.storage<guns>();
    std::array<game_entity, HELL_SHIPS> ships{};
    size_t frames = 0, bullet_births = 0, ship_births = 0;

    explicit hell(size_t)
    {
        registry.on_construct<position>().connect<&hell::count_shown>(*this);
        registry.on_destroy<position>().connect<&hell::count_hidden>(*this);
        for (size_t i = 0; i < HELL_SHIPS; i++) {
            create_ship();
        }
    }

    void count_shown()
    {
        totals.shown++;
    }

    void count_hidden()
    {
        totals.hidden++;
    }

    void create_ship()
    {
        size_t birth = ship_births++;
        game_entity ship = ships[birth % HELL_SHIPS] = entities.generate();
        positions.emplace(ship, bench_position(birth));
        velocities.emplace(ship, bench_velocity(birth));
        rotations.emplace(ship);
        spins.emplace(ship, bench_spin(birth));
        size_t member = 0;
        for (game_entity &gun : crews.emplace(ship).value) {
            gun = entities.generate();
            positions.emplace(gun);
            rotations.emplace(gun);
            offsets.emplace(gun, bench_offset(++member));
        }
    }

    void create_bullet()
    {
        size_t birth = bullet_births++;
        game_entity bullet = entities.generate();
        positions.emplace(bullet, bench_position(birth));
        velocities.emplace(bullet, bench_velocity(birth));
        sprites.emplace(bullet, BULLET_SPRITE);
        damages.emplace(bullet, BULLET_DAMAGE);
        lifetimes.emplace(bullet, bench_life(birth));
    }

    /* Quicker than registry.destroy, which has to ask every storage. */
    void destroy_bullet(game_entity bullet)
    {
        positions.erase(bullet);
        velocities.erase(bullet);
        sprites.erase(bullet);
        damages.erase(bullet);
        lifetimes.erase(bullet);
        entities.erase(bullet);
    }

    void run_systems()
    {
        registry.group<position, velocity>().each([](position &place, const velocity &speed) {
            place.value = hg_vec2_add(place.value, hg_vec2_scale(speed.value, seconds));
        });
        registry.view<rotation, spin>().each(
            [](rotation &angle, const spin &turn) { angle.value += turn.value * seconds; });
        registry.view<lifetime>().each([this](game_entity bullet, lifetime &left) {
            if (--left.value == 0) {
                destroy_bullet(bullet);
            }
        });
        auto parts = registry.view<position, rotation, offset>();
        registry.view<guns, position, rotation>().each([&](const guns &own, const position &place,
                                                           const rotation &angle) {
            hg_vec2 heading = hg_heading(angle.value);
            for (game_entity gun : own.value) {
                parts.get<position>(gun).value =
                    hg_vec2_add(place.value, hg_vec2_turn(parts.get<offset>(gun).value, heading));
                parts.get<rotation>(gun) = angle;
            }
        });
    }

    void frame()
    {
        if (++frames % HELL_CLEAR_EVERY == 0) {
            for (game_entity bullet : registry.view<lifetime>()) {
                destroy_bullet(bullet);
            }
        }
        for (size_t i = 0; i < HELL_NEW_SHIPS; i++) {
            game_entity oldest = ships[ship_births % HELL_SHIPS];
            for (game_entity gun : registry.get<guns>(oldest).value) {
                registry.destroy(gun);
            }
            registry.destroy(oldest);
            create_ship();
        }
        for (size_t i = 0; i < HELL_NEW_BULLETS; i++) {
            create_bullet();
        }
        run_systems();
    }

    bench_totals add_up()
    {
        bench_totals all = totals;
        registry.view<position>().each([&](const position &place) {
            all.live++;
            all.checksum += bench_mark(place.value);
        });
        return all;
    }
};

constexpr bench_scene scene_of(const char *workload)
{
    return {workload,
            [](size_t n) -> void * { return new hell(n); },
            [](void *state) { static_cast<hell *>(state)->frame(); },
            nullptr,
            [](void *state) { return static_cast<hell *>(state)->add_up(); },
            [](void *state) { delete static_cast<hell *>(state); }};
}

} // namespace

const bench_scene *bench_entt_hell_scenes()
{
    static const bench_scene scenes[] = {
        scene_of("bullet_hell"), scene_of("bullet_hell_worst"), scene_of("bullet_hell_memory"), {}};
    return scenes;
}
