#include "reload.h"

#include "starwake/rules/run/request.h"

#include <string.h>

static const double look_seconds = 0.15;

/* A row of any kind begins with its hg_row. */
static const char *id_of(const void *row)
{
    return row ? ((const hg_row *)row)->id : NULL;
}

/* The same choices among the fresh rows. It fails if a row that is being played has gone. */
static bool carry_choice(const reloader *self, content *fresh, run_options *choice)
{
    const run_options *old = &self->choice->options;
    if (!old->mode) {
        *choice = (run_options){.ship = same_row_in(fresh->tables, old->ship),
                                .players = old->players,
                                .ship2 = same_row_in(fresh->tables, old->ship2),
                                .difficulty = same_row_in(fresh->tables, old->difficulty)};
        return true;
    }
    run_request request = {.mode = id_of(old->mode),
                           .ship = id_of(old->ship),
                           .players = old->players,
                           .ship2 = id_of(old->ship2),
                           .difficulty = id_of(old->difficulty),
                           .stage = id_of(old->stage),
                           .pattern = id_of(old->pattern),
                           .phase = old->phase ? old->phase->id : NULL,
                           .power = old->power,
                           .lives = old->lives,
                           .has_seed = true,
                           .seed = old->seed,
                           .from = self->choice->starts_at_boss ? 0 : old->from};
    hg_buffer problem = {0};
    bool is_found = request_resolve(&request, fresh->tables, choice, &problem);
    snprintf(fresh->messages.reason.text, sizeof fresh->messages.reason.text, "%s",
             hg_buffer_text(&problem));
    hg_buffer_free(&problem);
    if (is_found && self->choice->starts_at_boss) {
        choice->from = choice->stage->length;
    }
    return is_found;
}

static void set_latest(reloader *self, hg_tables *tables)
{
    hg_tables_destroy(self->watcher.latest);
    self->watcher.latest = tables;
    self->has_new_assets = true;
}

/* On success, `fresh` is left holding the old content. */
static bool switch_to(reloader *self, content *fresh)
{
    run_options choice;
    if (!carry_choice(self, fresh, &choice)) {
        return false;
    }
    for (screen *shown = self->stack->screens; shown <= stack_top(self->stack); shown++) {
        if (shown->kind->release) {
            shown->kind->release(shown);
        }
    }
    bool is_playing = self->live->game != NULL;
    if (is_playing) {
        live_run_let_go(self->live);
    }
    bool is_taken = media_set_tables(self->sources.library, fresh->tables, &fresh->messages.reason);
    if (is_taken) {
        set_latest(self, NULL);
        content old = *self->loaded;
        *self->loaded = *fresh;
        *fresh = old;
        self->choice->options = choice;
        config_apply_language(self->config); /* a mod may have brought it, or its font */
        self->watcher.tables_in_use = self->watcher.tried.tables;
    }
    if (is_playing && !live_run_restart(self->live, &self->choice->options)) {
        notice_fail(self->config->page, "out of memory");
    }
    return is_taken;
}

static void print_mods_left_out(const content *loaded)
{
    for (size_t i = 0; i < loaded->mod_count; i++) {
        if (loaded->mods[i].state == MOD_LEFT_OUT) {
            problems_print(&loaded->mods[i].faults);
        }
    }
}

/* Frees `fresh`, keeping its errors on screen if it was of no use. */
static void finish(reloader *self, content *fresh, bool worked)
{
    problems_free(&self->errors);
    if (!worked) {
        self->errors = fresh->messages;
        fresh->messages = (problems){0};
        problems_print(&self->errors);
    }
    content_free(fresh);
}

void reload_mods(reloader *self)
{
    if (self->is_watching && content_fingerprint(&self->sources, &self->watcher.seen)) {
        self->watcher.tried = self->watcher.seen;
    }
    content fresh;
    bool worked = content_load(&fresh, &self->sources, false) && switch_to(self, &fresh);
    finish(self, &fresh, worked);
    print_mods_left_out(self->loaded);
}

static bool same_fingerprint(hg_fingerprint a, hg_fingerprint b)
{
    return a.tables == b.tables && a.assets == b.assets;
}

/* A change counts once it has stood for one look, since an editor may save in several steps. */
static bool something_was_saved(reloader *self)
{
    watch *watcher = &self->watcher;
    hg_fingerprint now;
    if (hg_seconds() < watcher->next_look || !content_fingerprint(&self->sources, &now)) {
        return false;
    }
    watcher->next_look = hg_seconds() + look_seconds;
    bool has_settled = same_fingerprint(now, watcher->seen);
    watcher->seen = now;
    return has_settled && !same_fingerprint(now, watcher->tried);
}

/* Whether the tables in use still lead to every file, and each that changed can be swapped in
 * place: a font cannot. */
static bool only_assets_changed(const reloader *self, const content *fresh)
{
    const hg_tables *old = self->loaded->tables;
    for (size_t i = 0; hg_tables_asset(fresh->tables, i); i++) {
        const hg_mod_asset *asset = hg_tables_asset(fresh->tables, i);
        const hg_mod_asset *before = hg_tables_find_asset(old, asset->path);
        bool is_font = asset->kind && strcmp(asset->kind, "font") == 0;
        if (!before || strcmp(before->file, asset->file) != 0 ||
            (is_font && before->stamp != asset->stamp)) {
            return false;
        }
    }
    return self->watcher.tried.tables == self->watcher.tables_in_use;
}

static void swap_assets(reloader *self, content *fresh)
{
    const hg_tables *known = self->watcher.latest ? self->watcher.latest : self->loaded->tables;
    for (size_t i = 0; hg_tables_asset(fresh->tables, i); i++) {
        const hg_mod_asset *asset = hg_tables_asset(fresh->tables, i);
        if (!content_asset_is_in(asset, known)) {
            /* It was checked a moment ago. If it has broken since, the next look will say so. */
            hg_assets_reload(media_assets(self->sources.library), asset->path, NULL);
        }
    }
    set_latest(self, fresh->tables);
    fresh->tables = NULL;
}

bool reload_if_saved(reloader *self)
{
    bool has_own_tables = media_tables(self->sources.library) != self->loaded->tables;
    if (has_own_tables || !something_was_saved(self)) {
        return false;
    }
    self->watcher.tried = self->watcher.seen;
    content fresh;
    bool worked = content_load(&fresh, &self->sources, true);
    if (worked && only_assets_changed(self, &fresh)) {
        swap_assets(self, &fresh);
        notice_show(self->config->page, ui_words(self->config->page, "watch_assets"), 1.5);
    } else if (worked && switch_to(self, &fresh)) {
        problems_print(&self->loaded->messages);
        print_mods_left_out(self->loaded);
        notice_show(self->config->page, ui_words(self->config->page, "watch_tables"), 1.5);
    } else {
        worked = false;
    }
    finish(self, &fresh, worked);
    return true;
}

void reloader_free(reloader *self)
{
    hg_tables_destroy(self->watcher.latest);
    problems_free(&self->errors);
}
