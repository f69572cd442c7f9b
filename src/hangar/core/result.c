#include <hangar/result.h>

const char *hg_result_text(hg_result result)
{
    static const char *const texts[] = {
        [HG_OK] = "no error",
        [HG_OUT_OF_MEMORY] = "out of memory",
        [HG_STALE] = "the entity no longer exists",
        [HG_ALREADY_HIDDEN] = "the entity is hidden",
        [HG_STILL_LOADING] = "the entity is still loading",
        [HG_UNKNOWN_TYPE] = "no such entity type",
        [HG_UNKNOWN_GROUP] = "no such group",
        [HG_UNKNOWN_POINT] = "the parent's type has no such attachment point",
        [HG_UNKNOWN_COMPONENT] = "no such kind of component",
        [HG_NOT_FOUND] = "not found",
        [HG_DUPLICATE] = "already there",
        [HG_CYCLE] = "an entity cannot be attached to itself or to a descendant",
        [HG_ENTITY_LIMIT] = "too many entities: raise hg_world_desc.entity_limit",
        [HG_DEPTH_LIMIT] = "the tree is too deep: raise hg_world_desc.depth_limit",
        [HG_COMPONENT_LIMIT] =
            "too many components: see HG_COMPONENT_KINDS and hg_component_desc.most",
        [HG_DATA_LIMIT] = "the data is larger than HG_DATA_MOST",
        [HG_MESSAGE_LIMIT] = "too many messages: raise hg_world_desc.delivery_budget or send_depth",
        [HG_BUSY] = "not allowed from this callback",
        [HG_INTERRUPTED] = "a callback undid the operation",
        [HG_UNHANDLED] = "the entity does not understand the message",
        [HG_INVALID_ARGUMENT] = "invalid argument",
        [HG_COLLISION_LIMIT] = "too crowded: raise hg_grid_desc.target_limit or test_limit",
        [HG_DOCUMENT_LIMIT] = "too large to save: see HG_DOCUMENT_MOST and HG_DOCUMENT_VALUE_MOST",
    };
    return (unsigned)result < sizeof texts / sizeof *texts ? texts[result] : "unknown result";
}
