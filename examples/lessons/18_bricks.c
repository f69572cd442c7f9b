/* Lesson 18: a whole game, in a window.
 *
 * A brick breaker, made of the ideas of the other lessons and nothing from Starwake. The bricks are
 * children of a wall that sways. A ball is a child of the paddle until it is served, and then tells
 * what it touches by a message. Chips are only components, and come from a pool.
 *
 * Move with the mouse or the arrows; serve with a click or Space; F1 opens the inspector.
 * `18_bricks --auto [PICTURE.png]` plays a game by itself, with no display.
 */
#define SDL_MAIN_HANDLED
#include <hangar/hangar.h>
#include <hangar/sdl/assets.h>
#include <hangar/sdl/inspector.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef LESSONS_FOLDER /* meson.build sets it, so that its build runs from anywhere */
#define LESSONS_FOLDER "."
#endif
#define FOLDER LESSONS_FOLDER "/18_bricks/"

/* clang-format off */
enum { WIDTH = 800, HEIGHT = 600, ROWS = 6, COLUMNS = 10, BALL_RADIUS = 8 };
enum { VELOCITY = HG_FIRST_COMPONENT, COLOUR, REACH, LIFE }; /* components */
enum { TOUCHED = 1 };                                        /* the one message */
enum { LEFT, RIGHT, SERVE };                                 /* actions */
/* clang-format on */

typedef struct game {
    hg_world *world;
    hg_audio *audio;
    hg_assets *assets;
    hg_ticket chime;
    hg_canvas *canvas;
    hg_font *font;
    hg_random random;
    hg_type brick, ball, chip;
    hg_entity wall, paddle;
    int score, lives, level;
} game;

static hg_vec2 *position_of(const game *g, hg_entity entity)
{
    return hg_get(g->world, entity, HG_POSITION);
}

static hg_vec2 ball_velocity(const game *g, float degrees)
{
    return hg_vec2_scale(hg_heading(degrees), fminf(340 + 40 * (float)g->level, 700));
}

static void ring(const game *g, float pitch)
{
    hg_asset *chime = hg_assets_get(g->assets, g->chime); /* NULL, and silent, until it arrives */
    hg_audio_play(g->audio, &(hg_sound){.asset = chime, .volume = 0.5f, .pitch = pitch});
}

/* ---- Logic: what each kind of thing does. A ball does not know what it has touched. ---- */

static void sway(const hg_call *call)
{
    float degrees = (float)(hg_world_tick(call->world) % 360);
    position_of(hg_world_user(call->world), call->self)->x = 400 + 40 * hg_heading(degrees).x;
}

static bool break_brick(const hg_call *call, const hg_message *message)
{
    game *g = hg_world_user(call->world);
    hg_vec2 at = *position_of(g, call->self);
    for (int i = 0; i < 14; i++) {
        hg_vec2 way = hg_heading(hg_random_between(&g->random, 0, 360));
        hg_vec2 velocity = hg_vec2_scale(way, hg_random_between(&g->random, 30, 200));
        hg_values values = HG_VALUES({HG_POSITION, &at}, {VELOCITY, &velocity},
                                     {COLOUR, hg_get(g->world, call->self, COLOUR)});
        hg_show(g->world, g->chip, &(hg_show_desc){.values = values});
    }
    g->score += 10;
    if (g->score % 120 == 0) { /* every twelfth brick frees another ball */
        hg_vec2 velocity = ball_velocity(g, 160);
        hg_values values = HG_VALUES({HG_POSITION, &at}, {VELOCITY, &velocity});
        hg_show(g->world, g->ball, &(hg_show_desc){.values = values});
    }
    ring(g, (float)(4 + g->score / 10 % 5) / 4);
    hg_hide(g->world, call->self);
    return message->type == TOUCHED;
}

/* The paddle answers with a new velocity: the further from its middle, the wider the angle. */
static bool steer(const hg_call *call, const hg_message *message)
{
    const game *g = hg_world_user(call->world);
    float off_centre = position_of(g, message->from)->x - position_of(g, call->self)->x;
    hg_vec2 velocity = ball_velocity(g, off_centre);
    ring(g, 0.5f);
    return hg_reply(message, HG_DATA(velocity));
}

/* ---- Systems: one job each, for whatever has the components ---- */

static void move(const hg_run *run)
{
    hg_vec2 *position = run->columns[0];
    const hg_vec2 *velocity = run->columns[1];
    for (size_t i = 0; i < run->count; i++) {
        position[i] = hg_vec2_add(position[i], hg_vec2_scale(velocity[i], run->seconds));
    }
}

static void fall_and_fade(const hg_run *run)
{
    float *life = run->columns[0];
    hg_vec2 *velocity = run->columns[1];
    for (size_t i = 0; i < run->count; i++) {
        velocity[i].y += 500 * run->seconds;
        life[i] -= run->seconds;
        if (life[i] <= 0) {
            hg_hide(run->world, hg_run_entity(run, i));
        }
    }
}

/* Turns a ball away from a solid thing that it has run into, and tells the thing so. */
static void touch(hg_world *world, hg_entity solid, void *user)
{
    const game *g = hg_world_user(world);
    hg_entity ball = *(hg_entity *)user;
    hg_vec2 *velocity = hg_get(world, ball, VELOCITY);
    const hg_vec2 *reach = hg_get(world, solid, REACH);
    hg_vec2 away = hg_vec2_subtract(*position_of(g, ball), *position_of(g, solid));
    hg_vec2 depth = {reach->x + BALL_RADIUS - fabsf(away.x),
                     reach->y + BALL_RADIUS - fabsf(away.y)};
    if (depth.x <= 0 || depth.y <= 0) {
        return;
    }
    float *speed = depth.x < depth.y ? &velocity->x : &velocity->y;
    *speed = copysignf(*speed, depth.x < depth.y ? away.x : away.y);
    hg_send(world, solid,
            &(hg_message){
                .type = TOUCHED, .from = ball, .reply = velocity, .reply_size = sizeof *velocity});
}

static void bounce(const hg_run *run)
{
    const hg_vec2 *position = run->columns[0];
    hg_vec2 *velocity = run->columns[1];
    for (size_t i = 0; i < run->count; i++) {
        hg_entity ball = hg_run_entity(run, i);
        hg_query_each(run->world, &(hg_filter){.required = {REACH}}, touch, &ball);
        if (position[i].x < BALL_RADIUS || position[i].x > WIDTH - BALL_RADIUS) {
            velocity[i].x = copysignf(velocity[i].x, 400 - position[i].x);
        }
        if (position[i].y < 44 + BALL_RADIUS) {
            velocity[i].y = fabsf(velocity[i].y);
        } else if (position[i].y > HEIGHT + BALL_RADIUS) {
            hg_hide(run->world, ball);
        }
    }
}

static void paint(const hg_run *run)
{
    const game *g = hg_world_user(run->world);
    const hg_vec2 *position = run->columns[0];
    const hg_colour *colour = run->columns[1];
    for (size_t i = 0; i < run->count; i++) {
        const float *life = hg_get(run->world, hg_run_entity(run, i), LIFE);
        hg_sprite sprite = hg_sprite_at(hg_type_asset(run->world, run->type), position[i], 0.5f);
        sprite.tint = hg_colour_fade(colour[i], life ? fminf(*life * 2, 1) : 1);
        sprite.rotation = life ? position[i].x * 6 : 0;
        hg_draw_sprite(g->canvas, &sprite);
    }
}

/* ---- The rules ---- */

/* A group with one type in it. The first show of the type waits for its picture to be loaded. */
static hg_type add_type(game *g, const char *name, const char *picture, hg_logic logic,
                        hg_values components)
{
    hg_type_desc desc = {.name = name, .asset = picture, .logic = &logic, .components = components};
    desc.group = hg_group_add(g->world, &(hg_group_desc){.name = name, .expire_time = 30});
    return hg_type_add(g->world, &desc);
}

static void build_world(game *g)
{
    const hg_component_desc components[] = {{.name = "velocity", .size = sizeof(hg_vec2)},
                                            {.name = "colour", .size = sizeof(hg_colour)},
                                            {.name = "reach", .size = sizeof(hg_vec2)},
                                            {.name = "life", .size = sizeof(float)}};
    const hg_system_desc systems[] = {
        {.name = "move", .required = {HG_POSITION, VELOCITY}, .process = move},
        {.name = "fall", .required = {LIFE, VELOCITY}, .process = fall_and_fade},
        {.name = "bounce",
         .required = {HG_POSITION, VELOCITY},
         .excluded = {LIFE},
         .phase = HG_PHASE_LATE,
         .process = bounce},
        {.name = "draw",
         .required = {HG_POSITION, COLOUR},
         .phase = HG_PHASE_DRAW,
         .process = paint}};
    for (size_t i = 0; i < sizeof components / sizeof *components; i++) {
        hg_component_register(g->world, &components[i]);
    }
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++) {
        hg_system_add(g->world, &systems[i]);
    }
    hg_value place = {HG_POSITION, &(hg_vec2){400, 560}};
    hg_value white = {COLOUR, &(hg_colour){235, 245, 255, 255}};
    hg_type wall = add_type(g, "wall", NULL, (hg_logic){.on_update = sway},
                            HG_VALUES({HG_POSITION, &(hg_vec2){400, 120}}));
    hg_type paddle = add_type(g, "paddle", FOLDER "paddle.png", (hg_logic){.on_message = steer},
                              HG_VALUES(place, white, {REACH, &(hg_vec2){55, 8}}));
    g->brick = add_type(g, "brick", FOLDER "brick.png", (hg_logic){.on_message = break_brick},
                        HG_VALUES(place, white, {REACH, &(hg_vec2){30, 11}}));
    g->ball = add_type(g, "ball", FOLDER "ball.png", (hg_logic){0}, HG_VALUES(place, white));
    g->chip = add_type(g, "chip", FOLDER "chip.png", (hg_logic){0},
                       HG_VALUES(place, white, {VELOCITY, NULL}, {LIFE, &(float){0.8f}}));
    g->wall = hg_show(g->world, wall, NULL);
    g->paddle = hg_show(g->world, paddle, NULL);
}

/* It has no velocity yet, so no system moves it: it goes wherever its parent goes. */
static void put_ball_on_paddle(game *g)
{
    hg_values above = HG_VALUES({HG_POSITION, &(hg_vec2){0, -17}});
    hg_show(g->world, g->ball, &(hg_show_desc){.parent = g->paddle, .values = above});
}

static void start_level(game *g, int level)
{
    const uint32_t colours[ROWS] = {0xff5d73, 0xff9f45, 0xffe066, 0x6fe39a, 0x5cc8ff, 0xb18cff};
    g->level = level;
    hg_hide_all(g->world, hg_group_find(g->world, "brick"));
    hg_hide_all(g->world, hg_group_find(g->world, "ball"));
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            hg_vec2 at = {((float)column - 4.5f) * 64, (float)row * 26};
            hg_colour colour = hg_rgb(colours[(row + level - 1) % ROWS]);
            hg_values values = HG_VALUES({HG_POSITION, &at}, {COLOUR, &colour});
            hg_show(g->world, g->brick, &(hg_show_desc){.parent = g->wall, .values = values});
        }
    }
    put_ball_on_paddle(g);
    printf("Level %d, with %d points and %d lives\n", level, g->score, g->lives);
}

static void tick(game *g, float paddle_x, bool serve)
{
    position_of(g, g->paddle)->x = paddle_x;
    hg_entity held = hg_first_child(g->world, g->paddle);
    hg_filter balls = {.type = g->ball, .states = HG_STATE_LOADING | HG_STATE_SHOWN};
    if (g->lives == 0 && serve) {
        g->score = 0;
        g->lives = 3;
        start_level(g, 1);
    } else if (hg_child_count(g->world, g->wall) == 0) {
        start_level(g, g->level + 1);
    } else if (g->lives > 0 && hg_query_count(g->world, &balls) == 0) {
        printf("The last ball is lost, with %d points\n", g->score);
        if (--g->lives > 0) {
            put_ball_on_paddle(g);
        }
    } else if (serve && hg_is_shown(g->world, held)) {
        hg_vec2 velocity = ball_velocity(g, hg_random_between(&g->random, -30, 30));
        hg_detach(g->world, held);
        hg_add(g->world, held, VELOCITY, &velocity);
    }
    hg_world_step(g->world);
}

/* Draws in the left `share` of the canvas. */
static hg_view draw(game *g, float share)
{
    hg_rect field = {0, 0, WIDTH, HEIGHT};
    hg_canvas_begin(g->canvas, hg_rgb(0x07071a));
    hg_rect area = hg_canvas_bounds(g->canvas);
    area.width *= share;
    hg_canvas_set_view(g->canvas, hg_view_fit(WIDTH, HEIGHT, area));
    hg_canvas_set_clip(g->canvas, &field);
    hg_draw_gradient(g->canvas, field, hg_rgb(0x14163c), hg_rgb(0x3b1d50), HG_TOP_TO_BOTTOM);
    hg_draw_rect(g->canvas, (hg_rect){0, 0, WIDTH, 44}, hg_rgb(0x0c0d28));
    hg_world_draw(g->world, 0);

    char score[80];
    snprintf(score, sizeof score, "Level %d      Score %d      Lives %d", g->level, g->score,
             g->lives);
    const char *hint = hg_child_count(g->world, g->paddle) ? "Click or Space to serve" : "";
    hg_text_style style = {
        .font = g->font, .size = 20, .colour = hg_rgb(0xdfe6ff), .align = HG_ALIGN_CENTRE};
    hg_draw_text(g->canvas, &style, (hg_vec2){400, 10}, score);
    hg_draw_text(g->canvas, &style, (hg_vec2){400, 400},
                 g->lives ? hint : "Game over\nServe to play again");
    return hg_canvas_view(g->canvas);
}

/* ---- Two ways to play ---- */

static void need(bool is_there, const hg_reason *reason)
{
    if (!is_there) {
        fprintf(stderr, "18_bricks: %s\n", reason ? reason->text : "out of memory");
        exit(1);
    }
}

static void play_in_window(game *g)
{
    const hg_binding bindings[] = {{LEFT, {HG_KEY, SDL_SCANCODE_LEFT}},
                                   {RIGHT, {HG_KEY, SDL_SCANCODE_RIGHT}},
                                   {SERVE, {HG_KEY, SDL_SCANCODE_SPACE}},
                                   {SERVE, {HG_MOUSE_BUTTON, SDL_BUTTON_LEFT}}};
    hg_reason reason;
    hg_window *window = hg_window_create(&(hg_window_desc){.title = "Bricks"}, &reason);
    hg_input *input = window ? hg_input_create(window, &reason) : NULL;
    need(input, &reason);
    hg_inspector *inspector = hg_inspector_create(NULL);
    need(inspector && hg_input_bind(input, bindings, sizeof bindings / sizeof *bindings), NULL);
    g->canvas = hg_window_canvas(window);
    hg_inspector_desc seen = {.worlds = {g->world}, .font = g->font, .view = draw(g, 1)};
    hg_clock clock = {0};
    float x = 400;
    for (const hg_input_frame *frame; !(frame = hg_input_poll(input, hg_seconds()))->quit;) {
        hg_assets_update(g->assets, 0.004);
        hg_inspector_update(inspector, &seen, frame);
        bool is_inspecting = hg_inspector_get_status(inspector).is_open;
        hg_input_mute_mouse(input, is_inspecting);
        x = frame->mouse_moved && !is_inspecting ? hg_view_to_units(seen.view, frame->mouse).x : x;
        for (int due = hg_inspector_advance(inspector, &clock, hg_seconds(), 1); due > 0; due--) {
            x += 10 * (hg_input_value(input, RIGHT) - hg_input_value(input, LEFT));
            x = fmaxf(55, fminf(x, WIDTH - 55));
            tick(g, x, hg_input_take(input, SERVE));
        }
        seen.view = draw(g, is_inspecting ? 0.7f : 1);
        hg_inspector_draw(inspector, &seen, g->canvas);
        hg_window_present(window);
    }
    hg_inspector_destroy(inspector);
    hg_input_destroy(input);
    hg_window_destroy(window);
}

/* Follows the lowest ball for a minute, and then gives up. */
static void play_alone(game *g, const char *picture)
{
    hg_reason reason;
    g->canvas = hg_canvas_create(WIDTH, HEIGHT, &reason);
    need(g->canvas, &reason);
    for (int ticks = 0; g->lives > 0; ticks++) {
        hg_vec2 lowest = {400, 0};
        for (hg_query ball = {.filter.type = g->ball}; hg_query_next(g->world, &ball);) {
            hg_vec2 at = *position_of(g, ball.entity);
            lowest = at.y > lowest.y ? at : lowest;
        }
        hg_assets_wait(g->assets); /* so that the disk's speed cannot change the game */
        tick(g, ticks < 3600 ? lowest.x + hg_random_between(&g->random, -50, 50) : 55, true);
        if (ticks == 1000) {
            draw(g, 1);
            need(!picture || hg_canvas_save_png(g->canvas, picture, &reason), &reason);
        }
    }
    hg_pool_stats chips = hg_group_get_stats(g->world, hg_group_find(g->world, "chip")).pool;
    printf("%d chips were created, and reused %d times\n", (int)chips.created, (int)chips.reused);
    hg_canvas_destroy(g->canvas);
}

static void complain(void *context, const char *name, const char *reason)
{
    (void)context;
    printf("A placeholder stands in for %s: %s\n", name, reason);
}

int main(int argc, char **argv)
{
    bool is_auto = argc > 1 && strcmp(argv[1], "--auto") == 0;
    need(argc <= (is_auto ? 3 : 1), &(hg_reason){"the only option is --auto [PICTURE.png]"});
    const char *fonts[] = {"DejaVuSansMono.ttf", "B612Mono-Regular.otf", "Arial.ttf"};
    hg_reason reason;
    game g = {.random = hg_random_seed(1), .lives = 3};
    g.font = hg_font_create(&(hg_font_desc){.files = fonts, .file_count = 3}, &reason);
    g.audio = g.font ? hg_audio_create(&(hg_audio_desc){.silent = is_auto}, &reason) : NULL;
    hg_assets_desc store = {.audio = g.audio, .placeholders = true, .log = complain};
    g.assets = g.audio ? hg_assets_create(&store, &reason) : NULL;
    need(g.assets, &reason);
    g.chime = hg_assets_request(g.assets, FOLDER "chime.wav", HG_ASSET_SOUND, 0);
    g.world = hg_world_create(
        &(hg_world_desc){.name = "bricks", .user = &g, .loader = hg_assets_loader(g.assets)});
    need(g.world, NULL);

    build_world(&g);
    start_level(&g, 1);
    if (is_auto) {
        play_alone(&g, argv[2]);
    } else {
        play_in_window(&g);
    }
    hg_world_destroy(g.world); /* before the store, which is its loader */
    hg_assets_destroy(g.assets);
    hg_audio_destroy(g.audio);
    hg_font_destroy(g.font);
    return 0;
}
