#include "ignored.h"

#include <string.h>

static bool is_zero(hg_place place)
{
    const unsigned char *bytes = place.address;
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, place.size - 1) == 0;
}

void warn_if_ignored(const hg_check *check, bool is_ignored, hg_place field, const char *why)
{
    if (is_ignored && !is_zero(field) && hg_tables_is_set(check->tables, field)) {
        hg_check_warning(check, field, "this has no effect %s", why);
    }
}

void warn_if_own_is_ignored(const hg_check *check, const hg_row *row, bool is_ignored,
                            hg_place field, const char *why)
{
    if (is_ignored) {
        hg_origin whole = hg_tables_origin(check->tables, (hg_place){row, row->table->size});
        hg_origin part = hg_tables_origin(check->tables, field);
        warn_if_ignored(check, strcmp(whole.file, part.file) == 0 && part.line >= whole.line, field,
                        why);
    }
}
