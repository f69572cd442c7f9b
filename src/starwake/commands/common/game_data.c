#include "game_data.h"

#include "folders.h"
#include "output.h"

#include <string.h>

bool game_data_find(game_data *data, const arguments *given)
{
    *data = (game_data){.base_folder = find_base_folder()};
    if (!data->base_folder) {
        return false;
    }
    data->folders = hg_allocate(NULL, given->mod_count + 1, sizeof *data->folders);
    if (!data->folders) {
        print_out_of_memory();
        return false;
    }
    data->folders[data->folder_count++] = data->base_folder;
    for (size_t i = 0; i < given->mod_count; i++) {
        data->folders[data->folder_count++] = given->mods[i];
    }
    return true;
}

bool game_data_load(game_data *data, const arguments *given)
{
    if (!game_data_find(data, given)) {
        return false;
    }
    hg_tables_desc desc = {
        .tables = game_tables, .folders = data->folders, .folder_count = data->folder_count};
    hg_diagnostics diagnostics = {0};
    data->tables = hg_tables_load(&desc, &diagnostics);
    hg_diagnostics_print(&diagnostics, stderr);
    hg_diagnostics_free(&diagnostics);
    return data->tables != NULL;
}

static void print_each_error(const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n");
        print_error("%.*s", (int)length, text);
        text += length + (text[length] == '\n');
    }
}

int game_data_load_run(game_data *data, const arguments *given, run_options *options)
{
    if (!game_data_load(data, given)) {
        return STATUS_FAILED;
    }
    hg_buffer problem = {0};
    bool resolved = request_resolve(&given->request, data->tables, options, &problem);
    print_each_error(hg_buffer_text(&problem));
    hg_buffer_free(&problem);
    return resolved ? STATUS_OK : STATUS_USAGE;
}

void game_data_free(game_data *data)
{
    hg_tables_destroy(data->tables);
    hg_free(NULL, data->folders);
    hg_free(NULL, data->base_folder);
}
