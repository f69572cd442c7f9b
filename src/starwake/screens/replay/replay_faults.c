#include "replay_faults.h"

#include "starwake/ui/notices.h"

const char *replay_fault_words(const ui *page, replay_fault fault)
{
    static const char *const keys[] = {[REPLAY_UNREADABLE] = "replay_unreadable",
                                       [REPLAY_OUT_OF_MEMORY] = "replay_no_memory",
                                       [REPLAY_FOREIGN] = "replay_foreign",
                                       [REPLAY_DAMAGED] = "replay_damaged",
                                       [REPLAY_NEWER] = "replay_newer",
                                       [REPLAY_BAD_TABLES] = "replay_bad_tables",
                                       [REPLAY_LACKS_FILES] = "replay_lacks_files"};
    return ui_text(page, keys[fault]);
}

void replay_tell_of_lost_mod(const ui *page, const replay_tables *loaded)
{
    if (loaded->lost_mod) {
        notice_warn(page, ui_fill(page, "replay_lost_mod", "name", loaded->lost_mod));
    }
}
