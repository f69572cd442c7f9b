/* A registry with its storages cached, which is what EnTT's scenes are built on. */
#ifndef BENCH_ENTT_STAGE_HPP
#define BENCH_ENTT_STAGE_HPP

/* EnTT at its fastest: no assertions, and storages with no signals. */
#define ENTT_DISABLE_ASSERT
#define ENTT_NO_MIXIN

#include "bench.h"

#include <entt/entity/registry.hpp>

#include <memory>
#include <vector>

/* EnTT either keeps a storage packed, by moving its last component into each hole, or leaves the
 * holes. Each scene takes whichever suits it. */
enum class layout {
    packed,
    stable
};

template <typename Value, char Name, layout Layout> struct component {
    static constexpr bool in_place_delete = Layout == layout::stable;
    Value value;
};

template <typename T> struct counting_allocator {
    using value_type = T;
    size_t *held = nullptr;

    counting_allocator() = default; /* for the empty set that a view starts from */

    explicit counting_allocator(size_t *total) : held(total)
    {
    }

    template <typename U> counting_allocator(const counting_allocator<U> &other) : held(other.held)
    {
    }

    T *allocate(size_t count)
    {
        *held += count * sizeof(T);
        return std::allocator<T>().allocate(count);
    }

    void deallocate(T *memory, size_t count)
    {
        *held -= count * sizeof(T);
        std::allocator<T>().deallocate(memory, count);
    }

    template <typename U> bool operator==(const counting_allocator<U> &other) const
    {
        return held == other.held;
    }

    template <typename U> bool operator!=(const counting_allocator<U> &other) const
    {
        return held != other.held;
    }
};

using counted_registry = entt::basic_registry<entt::entity, counting_allocator<entt::entity>>;

template <layout Layout, typename Registry = entt::registry, char Position = 'p'> struct stage {
    using position = component<hg_vec2, Position, Layout>;
    using velocity = component<hg_vec2, 'v', Layout>;
    using rotation = component<float, 'r', Layout>;
    using sprite = component<int32_t, 's', Layout>;
    using damage = component<int32_t, 'd', Layout>;
    using lifetime = component<float, 'l', Layout>;
    template <typename T> using storage = typename Registry::template storage_for_type<T>;

    bench_totals totals{};
    Registry registry = make_registry();
    storage<entt::entity> &entities = registry.template storage<entt::entity>();
    storage<position> &positions = registry.template storage<position>();
    storage<velocity> &velocities = registry.template storage<velocity>();
    storage<sprite> &sprites = registry.template storage<sprite>();
    storage<damage> &damages = registry.template storage<damage>();
    storage<lifetime> &lifetimes = registry.template storage<lifetime>();
    std::vector<entt::entity> handles;
    size_t births = 0, oldest = 0;

    explicit stage(size_t n) : handles(n)
    {
    }

    Registry make_registry()
    {
        if constexpr (std::is_same_v<Registry, counted_registry>) {
            return Registry{counting_allocator<entt::entity>{&totals.bytes}};
        } else {
            return Registry{};
        }
    }

    entt::entity create_mover(hg_vec2 place, hg_vec2 speed)
    {
        entt::entity entity = entities.generate();
        positions.emplace(entity, place);
        velocities.emplace(entity, speed);
        return entity;
    }

    entt::entity create_bullet(hg_vec2 place, hg_vec2 speed)
    {
        entt::entity entity = create_mover(place, speed);
        sprites.emplace(entity, BULLET_SPRITE);
        damages.emplace(entity, BULLET_DAMAGE);
        lifetimes.emplace(entity, float{BULLET_LIFETIME});
        return entity;
    }

    entt::entity create_next_bullet()
    {
        size_t birth = births++;
        return create_bullet(bench_position(birth), bench_velocity(birth));
    }

    /* Quicker than registry.destroy, which has to ask every storage. */
    void destroy_bullet(entt::entity entity)
    {
        positions.erase(entity);
        velocities.erase(entity);
        sprites.erase(entity);
        damages.erase(entity);
        lifetimes.erase(entity);
        entities.erase(entity);
    }

    template <typename Component, typename Value>
    void copy_out(entt::entity entity, Value &to) const
    {
        if (const Component *from = registry.template try_get<Component>(entity)) {
            to = from->value;
        }
    }

    bool read_back(size_t handle, bench_sample &sample) const
    {
        entt::entity entity = handles[handle];
        copy_out<position>(entity, sample.position);
        copy_out<velocity>(entity, sample.velocity);
        copy_out<rotation>(entity, sample.rotation);
        copy_out<sprite>(entity, sample.sprite);
        copy_out<damage>(entity, sample.damage);
        copy_out<lifetime>(entity, sample.lifetime);
        return registry.valid(entity);
    }
};

#endif
