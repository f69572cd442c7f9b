#include "navigation.h"

#include "starwake/screens/lab/lab.h"

bool app_open_screen(app *self, screen_id id)
{
    screen screens[SCREEN_COUNT] = {
        [SCREEN_TITLE] = {"screen_title", &title_screen, .context = &self->menus},
        [SCREEN_STAGE_SELECT] = {"screen_stages", &stage_select_screen, .context = &self->menus},
        [SCREEN_SHIP_SELECT] = {"screen_ships", &ship_select_screen, .context = &self->menus},
        [SCREEN_JOIN] = {"screen_join", &join_screen, .context = &self->menus},
        [SCREEN_LOADING] = {"screen_loading", &loading_screen, .context = &self->current},
        [SCREEN_PLAY] = {"screen_play", &play_screen, .context = &self->current},
        [SCREEN_PAUSE] = {"screen_pause", &pause_screen, .context = &self->current},
        [SCREEN_ENDING] = {"screen_ending", &ending_screen, .context = &self->current},
        [SCREEN_RESULTS] = {"screen_results", &results_screen, .context = &self->current},
        [SCREEN_NAME] = {"screen_name", &name_screen, .context = &self->current},
        [SCREEN_SCORES] = {"screen_scores", &scores_screen, .context = &self->records},
        [SCREEN_REPLAYS] = {"screen_replays", &replays_screen, .context = &self->replays},
        [SCREEN_REPLAY] = {"screen_replay", &replay_screen, .context = &self->replays},
        [SCREEN_LAB] = {"screen_lab", &lab_screen, .context = NULL},
        [SCREEN_OPTIONS] = {"screen_options", &options_screen, .context = &self->config},
        [SCREEN_CONTROLS] = {"screen_controls", &controls_screen, .context = &self->config},
        [SCREEN_MODS] = {"screen_mods", &mods_screen, .context = &self->menus},
        [SCREEN_EDITOR] = {"screen_editor", &editor_screen, .context = &self->editing},
        [SCREEN_HOW_TO_PLAY] = {"screen_how_to_play", &card_screen, .context = &self->config},
        [SCREEN_ABOUT] = {"screen_about", &card_screen, .context = &self->config},
    };
    screens[id].id = id;
    return stack_push(&self->stack, &self->page, screens[id]);
}

void app_return_to_title(app *self)
{
    while (self->stack.depth > 1) {
        stack_pop(&self->stack, &self->page);
    }
    current_run_end(&self->current, &self->page);
    hg_audio_stop_sounds(self->page.audio, HG_BUS_EFFECTS);
}

void app_start_run(app *self)
{
    app_return_to_title(self);
    if (!self->choice.options.mode) {
        notice_show(&self->page, ui_words(&self->page, "resume_no_retry"), 6);
        return;
    }
    const run_request *request = &self->desc.request;
    self->choice.options.seed =
        request->has_seed ? request->seed : hg_nanoseconds() / 1000 % 1000000000;
    if (current_run_begin(&self->current, &self->page, self->choice.options)) {
        app_open_screen(self, SCREEN_LOADING);
    }
}

bool app_resume_run(app *self)
{
    if (!current_run_resume(&self->current, &self->page, &self->loaded)) {
        return false;
    }
    /* Starting again is a new run, under the present rules, if they still have its rows. */
    run_request again = replay_request(&self->current.resumed.recorded);
    again.rules_level = LATEST_RULES_LEVEL;
    hg_buffer problem = {0};
    if (!request_resolve(&again, self->loaded.tables, &self->choice.options, &problem)) {
        self->choice = (run_choice){0};
    }
    hg_buffer_free(&problem);
    return app_open_screen(self, SCREEN_LOADING);
}

static void do_request(app *self, screen_request request, screen_id next)
{
    if (request == ASK_CLOSE) {
        stack_pop(&self->stack, &self->page);
    } else if (request == ASK_START_RUN) {
        app_start_run(self);
    } else if (request == ASK_RESUME_RUN) {
        app_resume_run(self);
    } else if (request == ASK_RETURN_TO_TITLE) {
        app_return_to_title(self);
    } else if (request == ASK_RELOAD_MODS) {
        reload_mods(&self->reloader);
    }
    if (next) {
        app_open_screen(self, next);
    }
}

void app_update_screens(app *self)
{
    while (!self->notice.exit_status) {
        screen *top = stack_top(&self->stack);
        top->request = ASK_NOTHING;
        top->next = SCREEN_NONE;
        top->kind->update(top, &self->page);
        self->is_quitting |= top->request == ASK_QUIT;
        if ((top->request == ASK_NOTHING && !top->next) || top->request == ASK_QUIT) {
            return;
        }
        do_request(self, top->request, top->next);
        /* Or the press that closed one screen would act on the next as well. */
        hg_input_forget_presses(self->page.input);
        hg_input_mute_mouse(self->page.input, false); /* ui_inspect mutes it again */
    }
}
