#include "replay_data.h"

#include "output.h"

bool replay_data_load(replay_data *data, const char *path)
{
    *data = (replay_data){0};
    replay_problem problem;
    if (!replay_read(&data->recorded, path, REPLAY_WHOLE, &problem)) {
        print_error("%s: %s", path, problem.text);
        return false;
    }
    hg_buffer errors = {0};
    bool is_loaded = replay_tables_load(&data->loaded, &data->recorded, path, NULL, &errors);
    fputs(hg_buffer_text(&errors), stderr);
    hg_buffer_free(&errors);
    return is_loaded;
}

void replay_data_free(replay_data *data)
{
    hg_tables_destroy(data->loaded.tables);
    replay_free(&data->recorded);
}
