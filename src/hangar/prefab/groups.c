/* The table of groups. */
#include <hangar/prefab.h>

static const hg_field group_fields[] = {
    {HG_MEMBER(hg_group_row, order), .min = -1000, .max = 1000,
     .help = "Groups with a low order are updated first."},
    {HG_MEMBER(hg_group_row, capacity), .min = 1, .max = 1000000, .initial = "16", .cosmetic = true,
     .help = "Instances, busy and idle together, that a sweep leaves in the pool."},
    {HG_MEMBER(hg_group_row, expire_time), .max = 3600, .initial = "60", .cosmetic = true,
     .unit = "s", .help = "How long an instance may stay idle; 0 for ever."},
    {HG_MEMBER(hg_group_row, release_interval), .min = 0.01, .max = 3600, .initial = "5",
     .cosmetic = true, .unit = "s", .help = "The time between sweeps of the pool."},
    {0}};

const hg_table hg_groups_table = {
    HG_TABLE("groups", hg_group_row), .fields = group_fields, .order_by = "order", .root = true,
    .help = "Families of entities that share an object pool. Pool settings never change a run."};

hg_group hg_prefab_group(hg_world *world, const hg_group_row *row)
{
    hg_group_desc desc = {row->row.id, row->order, (size_t)row->capacity, row->expire_time,
                          row->release_interval};
    hg_group known = hg_group_find(world, desc.name);
    return known ? known : hg_group_add(world, &desc);
}
