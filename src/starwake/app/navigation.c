#include "navigation.h"

#include "starwake/screens/lab/lab.h"

void app_fail(app *self, const char *why)
{
    hg_buffer line = {0};
    hg_buffer_add_printable(&line, why);
    fprintf(stderr, "starwake: %s\n", line.failed ? "out of memory" : hg_buffer_text(&line));
    hg_buffer_free(&line);
    self->exit_status = 1;
    self->is_quitting = true;
}

bool app_open_screen(app *self, screen_id id)
{
    const struct {
        const screen_kind *kind;
        void *context;
    } screens[SCREEN_COUNT] = {
        [SCREEN_TITLE] = {&title_screen, &self->menus},
        [SCREEN_STAGE_SELECT] = {&stage_select_screen, &self->menus},
        [SCREEN_SHIP_SELECT] = {&ship_select_screen, &self->menus},
        [SCREEN_LOADING] = {&loading_screen, &self->current},
        [SCREEN_PLAY] = {&play_screen, &self->current},
        [SCREEN_PAUSE] = {&pause_screen, &self->current},
        [SCREEN_ENDING] = {&ending_screen, &self->current},
        [SCREEN_RESULTS] = {&results_screen, &self->current},
        [SCREEN_NAME] = {&name_screen, &self->current},
        [SCREEN_SCORES] = {&scores_screen, &self->records},
        [SCREEN_REPLAYS] = {&replays_screen, &self->replays},
        [SCREEN_REPLAY] = {&replay_screen, &self->replays},
        [SCREEN_LAB] = {&lab_screen, NULL},
        [SCREEN_OPTIONS] = {&options_screen, &self->config},
        [SCREEN_CONTROLS] = {&controls_screen, &self->config},
        [SCREEN_MODS] = {&mods_screen, &self->menus},
        [SCREEN_HOW_TO_PLAY] = {&how_to_play_screen, &self->config},
        [SCREEN_ABOUT] = {&about_screen, &self->config},
    };
    bool is_open = stack_push(&self->stack, &self->page, id, screens[id].kind, screens[id].context);
    if (!is_open) {
        app_fail(self, "out of memory");
    }
    return is_open;
}

bool app_open_replay(app *self, const char *path)
{
    self->replays.path = path;
    return app_open_screen(self, SCREEN_REPLAY) &&
           replay_viewer_load(stack_top(&self->stack), &self->page, &self->replays);
}

void app_return_to_title(app *self)
{
    while (self->stack.depth > 1) {
        stack_pop(&self->stack, &self->page);
    }
    current_run_end(&self->current, &self->page);
    hg_audio_stop_sounds(self->config.audio, HG_BUS_EFFECTS);
}

void app_start_run(app *self)
{
    app_return_to_title(self);
    const run_request *request = &self->desc.request;
    self->choice.options.seed =
        request->has_seed ? request->seed : hg_nanoseconds() / 1000 % 1000000000;
    if (current_run_begin(&self->current, &self->page, self->choice.options)) {
        app_open_screen(self, SCREEN_LOADING);
    } else {
        app_fail(self, "out of memory");
    }
}

static void do_request(app *self, screen_request request, screen_id next)
{
    if (request == ASK_CLOSE || request == ASK_REPLACE) {
        stack_pop(&self->stack, &self->page);
    }
    if (request == ASK_OPEN || request == ASK_REPLACE) {
        app_open_screen(self, next);
    } else if (request == ASK_START_RUN) {
        app_start_run(self);
    } else if (request == ASK_RETURN_TO_TITLE) {
        app_return_to_title(self);
    } else if (request == ASK_QUIT_OUT_OF_MEMORY ||
               (request == ASK_RELOAD_MODS && !reload_mods(&self->reloader))) {
        app_fail(self, "out of memory");
    }
}

void app_update_screens(app *self)
{
    while (!self->exit_status) {
        screen *top = stack_top(&self->stack);
        top->request = ASK_NOTHING;
        top->kind->update(top, &self->page);
        self->is_quitting |= top->request == ASK_QUIT;
        if (top->request == ASK_NOTHING || top->request == ASK_QUIT) {
            return;
        }
        do_request(self, top->request, top->next);
        /* Or the press that closed one screen would act on the next as well. */
        hg_input_forget_presses(self->page.input);
        hg_input_mute_mouse(self->page.input,
                            false); /* a screen with the inspector mutes it again */
    }
}
