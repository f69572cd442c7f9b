/* The workloads in EnTT, each in the fastest of the ways that were tried. */
#include "entt_stage.hpp"

#include <entt/entity/mixin.hpp>

#include <algorithm>
#include <cstdlib>

using heard_position = component<hg_vec2, 'h', layout::stable>;
template <> struct entt::storage_type<heard_position> {
    using type = sigh_mixin<basic_storage<heard_position>>;
};

namespace
{

constexpr float seconds = 1.0f / TICK_RATE;

/* ---- iterate ---- */

struct movers : stage<layout::packed> {
    explicit movers(size_t n) : stage(n)
    {
        for (size_t i = 0; i < n; i++) {
            handles[i] = create_mover(bench_position(i), bench_velocity(i));
        }
    }

    /* The two storages are in the same order, as an owning group would keep them, so their pages
     * can be walked as arrays, in a loop that is vectorised. */
    void frame()
    {
        for (size_t first = 0; first < positions.size(); first += ENTT_PACKED_PAGE) {
            position *place = positions.raw()[first / ENTT_PACKED_PAGE];
            const velocity *speed = velocities.raw()[first / ENTT_PACKED_PAGE];
            size_t count = std::min<size_t>(ENTT_PACKED_PAGE, positions.size() - first);
            for (size_t i = 0; i < count; i++) {
                place[i].value =
                    hg_vec2_add(place[i].value, hg_vec2_scale(speed[i].value, seconds));
            }
        }
    }
};

struct scattered : movers {
    explicit scattered(size_t n) : movers(n)
    {
        uint32_t *order = bench_shuffled(n);
        for (size_t i = n / 2; i < n; i++) {
            registry.destroy(handles[order[i]]);
        }
        std::free(order);
    }
};

/* ---- churn and memory ---- */

template <typename Stage> struct bullets : Stage {
    explicit bullets(size_t n) : Stage(n)
    {
        for (entt::entity &handle : this->handles) {
            handle = this->create_next_bullet();
        }
    }

    void frame()
    {
        size_t n = this->handles.size();
        for (size_t left = bench_batch(n); left > 0; left--) {
            this->destroy_bullet(this->handles[this->oldest]);
            this->handles[this->oldest] = this->create_next_bullet();
            this->oldest = this->oldest + 1 == n ? 0 : this->oldest + 1;
        }
    }
};

/* Signals are on for positions alone, which is the least that tells of each bullet. */
struct heard_bullets : bullets<stage<layout::stable, entt::registry, 'h'>> {
    explicit heard_bullets(size_t n) : bullets(n)
    {
        positions.on_construct().connect<&heard_bullets::count_shown>(*this);
        positions.on_destroy().connect<&heard_bullets::count_hidden>(*this);
    }

    void count_shown()
    {
        totals.shown++;
    }

    void count_hidden()
    {
        totals.hidden++;
    }
};

/* ---- Trees ----
 * EnTT has no tree of its own. Its manual suggests a component of links, in stable storage so that
 * they can be pointers. This one also points straight at the components that placing writes. */

struct node {
    static constexpr bool in_place_delete = true;
    node *parent, *first_child, *last_child, *previous, *next;
    hg_vec2 *position;
    float *rotation;
    hg_transform local;
    entt::entity entity;
};

struct root {
    const node *top;
};

/* A forest whose entities have no rotation is compiled without the arithmetic for it. */
template <bool Turns> struct forest : stage<layout::stable> {
    storage<node> &nodes = registry.storage<node>();
    storage<root> &roots = registry.storage<root>();
    storage<rotation> &rotations = registry.storage<rotation>();

    using stage::stage;

    node &add_node(entt::entity entity)
    {
        node &added = nodes.emplace(entity);
        added.entity = entity;
        added.position = &positions.get(entity).value;
        added.rotation = Turns ? &rotations.emplace(entity).value : nullptr;
        return added;
    }

    node &add_root(entt::entity entity)
    {
        node &added = add_node(entity);
        roots.emplace(entity, &added);
        return added;
    }

    void add_child(entt::entity entity, node &parent, hg_vec2 offset)
    {
        node &child = add_node(entity);
        child.local = {offset, 0, 1};
        child.parent = &parent;
        child.previous = parent.last_child;
        (parent.last_child ? parent.last_child->next : parent.first_child) = &child;
        parent.last_child = &child;
    }

    static void place_children(const node &parent, hg_transform outer)
    {
        hg_vec2 heading = Turns ? hg_heading(outer.rotation) : hg_vec2{};
        for (const node *child = parent.first_child; child; child = child->next) {
            hg_vec2 offset = hg_vec2_scale(child->local.position, outer.scale);
            hg_transform placed = {
                hg_vec2_add(outer.position, Turns ? hg_vec2_turn(offset, heading) : offset),
                outer.rotation + child->local.rotation, outer.scale * child->local.scale};
            *child->position = placed.position;
            if (Turns) {
                *child->rotation = placed.rotation;
            }
            if (child->first_child) {
                place_children(*child, placed);
            }
        }
    }

    static void place_tree(const node &top)
    {
        place_children(top, {*top.position, Turns ? *top.rotation : 0, 1});
    }

    void place_all()
    {
        /* EnTT iterates from the back, so this is the order of the memory. */
        std::for_each(roots.rbegin(), roots.rend(), [](root each) { place_tree(*each.top); });
    }
};

/* ---- family ---- */

struct brief_families : forest<false> {
    explicit brief_families(size_t n) : forest(n)
    {
        for (size_t i = 0; i < n; i += FAMILY_SIZE) {
            create_family(&handles[i]);
        }
    }

    void create_family(entt::entity *family)
    {
        family[0] = create_next_bullet();
        node &parent = add_root(family[0]);
        for (size_t member = 1; member < FAMILY_SIZE; member++) {
            family[member] = create_bullet({}, {});
            add_child(family[member], parent, bench_offset(member));
        }
        place_tree(parent);
    }

    void destroy_tree(const node &top)
    {
        for (const node *child = top.first_child; child;) {
            destroy_tree(*std::exchange(child, child->next));
        }
        entt::entity entity = top.entity;
        nodes.erase(entity);
        destroy_bullet(entity);
    }

    void replace(size_t count)
    {
        for (; count > 0; count--) {
            roots.erase(handles[oldest]);
            destroy_tree(nodes.get(handles[oldest]));
            create_family(&handles[oldest]);
            oldest = oldest + FAMILY_SIZE == handles.size() ? 0 : oldest + FAMILY_SIZE;
        }
    }

    void frame()
    {
        replace(handles.size() / FAMILY_SIZE);
    }
};

struct families : brief_families {
    using brief_families::brief_families;

    /* Attached children follow their parents, so a frame places them, as Hangar's does. */
    void frame()
    {
        replace(bench_batch(handles.size() / FAMILY_SIZE));
        place_all();
    }
};

/* ---- transform ---- */

struct spinners : forest<true> {
    using spin = component<float, 'w', layout::stable>;
    storage<spin> &spins = registry.storage<spin>();

    explicit spinners(size_t n) : forest(n)
    {
        for (size_t birth = 0; birth < n / FAMILY_SIZE; birth++) {
            entt::entity *family = &handles[birth * FAMILY_SIZE];
            family[0] = create_mover(bench_position(birth), bench_velocity(birth));
            spins.emplace(family[0], bench_spin(birth));
            node &parent = add_root(family[0]);
            for (size_t member = 1; member < FAMILY_SIZE; member++) {
                family[member] = entities.generate();
                positions.emplace(family[member]);
                add_child(family[member], parent, bench_offset(member));
            }
        }
    }

    void frame()
    {
        entt::basic_view{positions, velocities, rotations, spins}.each(
            [](position &place, const velocity &speed, rotation &angle, const spin &turn) {
                place.value = hg_vec2_add(place.value, hg_vec2_scale(speed.value, seconds));
                angle.value += turn.value * seconds;
            });
        place_all();
    }
};

/* ---- lookup ---- */

struct shuffled : stage<layout::packed> {
    explicit shuffled(size_t n) : stage(n)
    {
        uint32_t *order = bench_shuffled(n);
        for (size_t i = 0; i < n; i++) {
            handles[order[i]] = create_next_bullet();
        }
        std::free(order);
    }

    /* contains() compares the handle's version, so it is the staleness check. */
    void frame()
    {
        int64_t sum = 0;
        for (entt::entity entity : handles) {
            sum += positions.contains(entity) ? int64_t(positions.get(entity).value.x) : 0;
        }
        totals.looked += uint64_t(sum);
    }
};

template <typename Scene> constexpr bench_scene scene_of(const char *workload)
{
    return {workload,
            [](size_t n) -> void * { return new Scene(n); },
            [](void *state) { static_cast<Scene *>(state)->frame(); },
            [](void *state, size_t handle, bench_sample *sample) {
                return static_cast<Scene *>(state)->read_back(handle, *sample);
            },
            [](void *state) {
                Scene &scene = *static_cast<Scene *>(state);
                scene.totals.live = scene.entities.free_list();
                return scene.totals;
            },
            [](void *state) { delete static_cast<Scene *>(state); }};
}

} // namespace

const bench_scene *bench_entt_scenes()
{
    static const bench_scene scenes[] = {
        scene_of<movers>("iterate"),
        scene_of<scattered>("iterate_scattered"),
        scene_of<bullets<stage<layout::stable>>>("churn"),
        scene_of<heard_bullets>("churn_heard"),
        scene_of<families>("family"),
        scene_of<brief_families>("family_turnover"),
        scene_of<spinners>("transform"),
        scene_of<shuffled>("lookup"),
        scene_of<bullets<stage<layout::stable, counted_registry>>>("memory"),
        {},
    };
    return scenes;
}
