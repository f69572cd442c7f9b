#include "tour.h"

#include <string.h>
#include <unistd.h>

enum {
    HANG_SECONDS = 150,
    LARGE_PICTURE_BYTES = 8000
};

static void save(const char *folder, const char *name, const char *text)
{
    char *path = hg_path_join(NULL, folder, name);
    assert_int_equal(hg_file_write(path, text, strlen(text)), HG_FILE_OK);
    hg_free(NULL, path);
}

static void copy(const char *from, const char *to)
{
    hg_folder folder = {0};
    hg_file file = {0};
    if (hg_file_inspect(from).kind == HG_FILE_FOLDER) {
        assert_int_equal(hg_folder_make(to), HG_FILE_OK);
        assert_int_equal(hg_folder_list(NULL, from, &folder), HG_FILE_OK);
    } else {
        assert_int_equal(hg_file_read(NULL, from, 1 << 24, &file), HG_FILE_OK);
        assert_int_equal(hg_file_write(to, file.bytes, file.size), HG_FILE_OK);
    }
    for (size_t i = 0; i < folder.count; i++) {
        char *source = hg_path_join(NULL, from, folder.names[i]);
        char *target = hg_path_join(NULL, to, folder.names[i]);
        copy(source, target);
        hg_free(NULL, source);
        hg_free(NULL, target);
    }
    hg_folder_free(NULL, &folder);
    hg_free(NULL, file.bytes);
}

static void install(const tour *trip, const char *from, const char *to)
{
    char *source = hg_path_join(NULL, trip->folders[0], from);
    char *target = hg_path_join(NULL, trip->user_folder, to);
    copy(source, target);
    hg_free(NULL, source);
    hg_free(NULL, target);
}

static hg_tables *load_base_game(void)
{
    hg_diagnostics diagnostics = {0};
    const char *folder = SDL_getenv("GAME_FOLDER");
    hg_tables *tables = hg_tables_load(
        &(hg_tables_desc){.tables = all_tables(), .folders = &folder, .folder_count = 1},
        &diagnostics);
    hg_diagnostics_free(&diagnostics);
    assert_non_null(tables);
    return tables;
}

static void write_quick_mod(const char *folder)
{
    hg_tables *tables = load_base_game();
    const sprite_row *sprites = hg_tables_rows(tables, &sprites_table);
    const sprite_row *small = hg_tables_find(tables, &sprites_table, "icon_life");
    hg_buffer rows = {0};
    hg_buffer_add(&rows, "{\"$comment\": \"\"");
    for (size_t i = 0; i < hg_tables_count(tables, &sprites_table); i++) {
        const hg_mod_asset *image = hg_tables_find_asset(tables, sprites[i].image);
        if (hg_file_inspect(image->file).size > LARGE_PICTURE_BYTES) {
            hg_buffer_format(&rows, ", \"%s\": {\"image\": \"%s\", \"frames\": 1}",
                             sprites[i].row.id, small->image);
        }
    }
    hg_buffer_add(&rows, "}");
    char *data = hg_path_join(NULL, folder, "data");
    assert_int_equal(hg_folder_make(data), HG_FILE_OK);
    save(folder, "mod.json", "{\"id\": \"quick\"}");
    save(data, "sprites.json", hg_buffer_text(&rows));
    hg_free(NULL, data);
    hg_buffer_free(&rows);
    hg_tables_destroy(tables);
}

void tour_prepare(tour *trip, uint64_t seed, bool is_quick)
{
    static int folders_made;
    *trip = (tour){.folders = {SDL_getenv("GAME_FOLDER"), "quick"}, .random = hg_random_seed(seed)};
    if (is_quick && hg_file_inspect(trip->folders[1]).kind == HG_FILE_MISSING) {
        write_quick_mod(trip->folders[1]);
    }
    snprintf(trip->user_folder, sizeof trip->user_folder, "user%d", folders_made++);
    trip->desc = (app_desc){.folders = trip->folders,
                            .folder_count = is_quick ? 2 : 1,
                            .user_folder = trip->user_folder,
                            .request = {.has_seed = true, .seed = seed},
                            .frame_limit = -1};
    char *replays = hg_path_join(NULL, trip->user_folder, "replays");
    assert_int_equal(hg_folder_make(replays), HG_FILE_OK);
    hg_free(NULL, replays);
    install(trip, "tests/replays/survival.replay", "replays/given.replay");
    install(trip, "examples/mods", "mods");
    install(trip, "tests/starwake/app/soak/mods", "mods");
    save(trip->user_folder, "settings.json",
         "{\"format\": 1, \"window\": {\"width\": 320, \"height\": 240}}");
}

void tour_open(tour *trip)
{
    alarm(HANG_SECONDS);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    trip->now = 0;
    trip->game = app_create(&trip->desc);
    assert_non_null(trip->game);
}

void tour_close(tour *trip)
{
    alarm(HANG_SECONDS);
    int status = app_destroy(trip->game);
    trip->game = NULL;
    assert_int_equal(status, 0);
}

screen *tour_screen(const tour *trip)
{
    return stack_top(&trip->game->stack);
}

bool tour_shows(const tour *trip, screen_id id)
{
    return tour_screen(trip)->id == id;
}

hg_assets *tour_assets(const tour *trip)
{
    const replay_viewer *viewer = tour_screen(trip)->state;
    bool has_its_own = tour_shows(trip, SCREEN_REPLAY) && viewer->seeker.library;
    return media_assets(has_its_own ? viewer->seeker.library : trip->game->page.media);
}

bool tour_frame(tour *trip, double seconds)
{
    alarm(HANG_SECONDS);
    if (!trip->is_impatient) {
        hg_assets_wait(tour_assets(trip));
    }
    trip->now += seconds;
    bool goes_on = app_frame_at(trip->game, trip->now);
    assert_int_equal(trip->game->notice.exit_status, 0);
    return goes_on;
}

void push_key(SDL_Scancode key, bool is_down)
{
    SDL_Keysym symbol = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)};
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = symbol}});
}

void push_focus_lost(void)
{
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

void push_finger(const tour *trip, SDL_EventType type, int finger, hg_vec2 point)
{
    SDL_Point size;
    hg_window_get_size(trip->game->config.window, &size.x, &size.y);
    if (finger == 0 && type == SDL_FINGERMOTION) {
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                              .which = SDL_TOUCH_MOUSEID,
                                              .x = (int)point.x,
                                              .y = (int)point.y,
                                              .xrel = 1}});
    } else if (finger == 0) {
        SDL_PushEvent(&(SDL_Event){
            .button = {.type = type == SDL_FINGERDOWN ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                       .which = SDL_TOUCH_MOUSEID,
                       .button = SDL_BUTTON_LEFT,
                       .x = (int)point.x,
                       .y = (int)point.y}});
    }
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type,
                                           .fingerId = finger,
                                           .x = point.x / (float)size.x,
                                           .y = point.y / (float)size.y}});
}

void tour_tap(tour *trip, SDL_Scancode key)
{
    push_key(key, true);
    push_key(key, false);
    assert_true(tour_frame(trip, 1));
}

void tour_choose(tour *trip, size_t row)
{
    tour_screen(trip)->list.selected = row;
    tour_tap(trip, SDL_SCANCODE_RETURN);
}

bool tour_has_mods(const tour *trip, const char *const *names)
{
    const app *game = trip->game;
    size_t count = 0;
    for (; names[count]; count++) {
        const hg_mod *mod = hg_tables_mod(game->loaded.tables, count + 1);
        if (!mod || strcmp(mod->id, names[count]) != 0) {
            return false;
        }
    }
    return game->config.settings.mod_count == count &&
           !problems_have_errors(&game->reloader.errors) &&
           !hg_tables_mod(game->loaded.tables, count + trip->desc.folder_count);
}

void tour_use_mods(tour *trip, const char *const *names)
{
    settings *chosen = &trip->game->config.settings;
    app_return_to_title(trip->game);
    trip->game->choice.options = (run_options){0};
    while (chosen->mod_count > 0) {
        char name[64];
        SDL_strlcpy(name, chosen->mods[0], sizeof name);
        assert_true(settings_switch_mod(chosen, name, false));
    }
    for (size_t i = 0; names[i]; i++) {
        assert_true(settings_switch_mod(chosen, names[i], true));
    }
    reload_mods(&trip->game->reloader);
    assert_true(tour_has_mods(trip, names));
}

void tour_edit(const tour *trip, const char *name, const char *text)
{
    char *folder = hg_path_join(NULL, trip->game->mods_folder, "sprint");
    save(folder, name, text);
    hg_free(NULL, folder);
}

/* It is on only for the two looks that this takes, since it keeps a run from posting a score. */
bool tour_watch(tour *trip)
{
    bool goes_on = true;
    trip->game->desc.watch = true;
    for (int look = 0; look < 2 && goes_on; look++) {
        trip->game->reloader.watcher.next_look = 0;
        goes_on = tour_frame(trip, LONGEST_FRAME);
    }
    trip->game->desc.watch = false;
    return goes_on;
}
