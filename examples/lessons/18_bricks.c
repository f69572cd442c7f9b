/* Lesson 18: a whole game, in a window.
 *
 * A brick breaker, made of the ideas of the other lessons on the loop of <hangar/sdl/game.h>. Its
 * types are in 18_bricks/data. The bricks are children of a wall that sways. A ball is a child of
 * the paddle until it is served, and then tells what it touches by a message. Chips are only
 * components, and come from a pool.
 *
 * Move with the mouse or the arrows; serve with a click or Space; F1 opens the inspector.
 * `18_bricks --ticks 9000` plays a game by itself, with no display.
 */
#include <hangar/sdl/game.h>

#include <stdio.h>

#ifndef LESSONS_FOLDER /* meson.build sets it, so that its build runs from anywhere */
#define LESSONS_FOLDER "."
#endif

/* clang-format off */
enum { WIDTH = 800, HEIGHT = 600, TOP = 44, ROWS = 6, COLUMNS = 10, BALL_RADIUS = 8 };
enum { REACH = HG_GAME_FIRST_COMPONENT }; /* half the width and height of a solid thing */
enum { TOUCHED = 1 };                     /* the one message */
/* clang-format on */

static hg_entity wall, paddle;
static hg_random dice;
static int score, lives, level;

static hg_vec2 *position_of(const hg_world *world, hg_entity entity)
{
    return hg_get(world, entity, HG_POSITION);
}

static hg_colour *tint_of(const hg_world *world, hg_entity entity)
{
    return &((hg_sprite_component *)hg_get(world, entity, HG_GAME_SPRITE))->tint;
}

static hg_vec2 ball_velocity(float degrees)
{
    return hg_vec2_scale(hg_heading(degrees), fminf(340 + 40 * (float)level, 700));
}

static hg_entity launch(hg_world *world, const char *type, hg_vec2 at, hg_vec2 velocity)
{
    hg_values values = HG_VALUES({HG_POSITION, &at}, {HG_GAME_VELOCITY, &velocity});
    return hg_show(world, hg_type_find(world, type), &(hg_show_desc){.values = values});
}

static void ring(const hg_world *world, float pitch)
{
    hg_game *game = hg_game_of(world);
    hg_sound chime = {.asset = hg_game_asset(game, "chime.wav"), .volume = 0.5f, .pitch = pitch};
    hg_audio_play(game->audio, &chime);
}

/* ---- Logic: what each kind of thing does. A ball does not know what it has touched. ---- */

static void sway(const hg_call *call)
{
    float degrees = (float)(hg_world_tick(call->world) % 360);
    position_of(call->world, call->self)->x = 400 + 40 * hg_heading(degrees).x;
}

static bool break_brick(const hg_call *call, const hg_message *message)
{
    hg_world *world = call->world;
    hg_vec2 at = *position_of(world, call->self);
    for (int i = 0; i < 14; i++) {
        hg_vec2 way = hg_heading(hg_random_between(&dice, 0, 360));
        hg_vec2 velocity = hg_vec2_scale(way, hg_random_between(&dice, 30, 200));
        *tint_of(world, launch(world, "chip", at, velocity)) = *tint_of(world, call->self);
    }
    score += 10;
    if (score % 120 == 0) { /* every twelfth brick frees another ball */
        launch(world, "ball", at, ball_velocity(160));
    }
    ring(world, (float)(4 + score / 10 % 5) / 4);
    hg_hide(world, call->self);
    return message->type == TOUCHED;
}

/* The paddle answers with a new velocity: the further from its middle, the wider the angle. */
static bool steer(const hg_call *call, const hg_message *message)
{
    float ball_x = position_of(call->world, message->from)->x;
    hg_vec2 velocity = ball_velocity(ball_x - position_of(call->world, call->self)->x);
    ring(call->world, 0.5f);
    return hg_reply(message, HG_DATA(velocity));
}

/* ---- Systems: one job each, for whatever has the components ---- */

static void fall_and_fade(const hg_run *run)
{
    const float *life = run->columns[0];
    hg_vec2 *velocity = run->columns[1];
    hg_sprite_component *sprite = run->columns[2];
    for (size_t i = 0; i < run->count; i++) {
        velocity[i].y += 500 * run->seconds;
        sprite[i].tint.a = (uint8_t)(255 * fminf(life[i] * 2, 1));
    }
}

/* Turns a ball away from a solid thing that it has run into, and tells the thing so. */
static void touch(hg_world *world, hg_entity solid, void *user)
{
    hg_entity ball = *(hg_entity *)user;
    hg_vec2 *velocity = hg_get(world, ball, HG_GAME_VELOCITY);
    const hg_vec2 *reach = hg_get(world, solid, REACH);
    hg_vec2 away = hg_vec2_subtract(*position_of(world, ball), *position_of(world, solid));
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
        if (position[i].y < TOP + BALL_RADIUS) {
            velocity[i].y = fabsf(velocity[i].y);
        } else if (position[i].y > HEIGHT + BALL_RADIUS) {
            hg_hide(run->world, ball);
        }
    }
}

static void setup(hg_game *game)
{
    hg_component_register(game->world,
                          &(hg_component_desc){.name = "reach",
                                               .size = sizeof(hg_vec2),
                                               .fields = HG_FIELDS({HG_BARE_FIELD(hg_vec2)})});
    hg_system_add(game->world, &(hg_system_desc){
                                   .name = "fall",
                                   .required = {HG_GAME_LIFETIME, HG_GAME_VELOCITY, HG_GAME_SPRITE},
                                   .process = fall_and_fade});
    hg_system_add(game->world, &(hg_system_desc){.name = "bounce",
                                                 .required = {HG_POSITION, HG_GAME_VELOCITY},
                                                 .excluded = {HG_GAME_LIFETIME},
                                                 .phase = HG_PHASE_LATE,
                                                 .process = bounce});
}

/* ---- The rules ---- */

/* It has no velocity yet, so no system moves it: it goes wherever its parent goes. */
static void put_ball_on_paddle(hg_world *world)
{
    hg_show(world, hg_type_find(world, "ball"),
            &(hg_show_desc){.parent = paddle, .point = "serve"});
}

static void start_next_level(hg_world *world)
{
    const uint32_t colours[ROWS] = {0xff5d73, 0xff9f45, 0xffe066, 0x6fe39a, 0x5cc8ff, 0xb18cff};
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            hg_vec2 at = {((float)column - 4.5f) * 64, (float)row * 26};
            hg_show_desc in_wall = {.parent = wall, .values = HG_VALUES({HG_POSITION, &at})};
            hg_entity brick = hg_show(world, hg_type_find(world, "brick"), &in_wall);
            *tint_of(world, brick) = hg_rgb(colours[(row + level) % ROWS]);
        }
    }
    hg_hide_all(world, hg_group_find(world, "balls"));
    put_ball_on_paddle(world);
    printf("Level %d, with %d points and %d lives\n", ++level, score, lives);
}

static void start(hg_game *game)
{
    hg_hide_all(game->world, 0);
    wall = hg_prefab_show(game->world, "wall", (hg_vec2){400, 120});
    paddle = hg_prefab_show(game->world, "paddle", (hg_vec2){400, 560});
    score = level = 0;
    lives = 3;
    start_next_level(game->world);
}

static void tick(hg_game *game)
{
    hg_world *world = game->world;
    float *x = &position_of(world, paddle)->x;
    *x = game->input.mouse_moved ? game->input.mouse.x : *x + 10 * game->input.direction.x;
    *x = fmaxf(55, fminf(*x, WIDTH - 55));

    bool serves = game->input.actions[HG_GAME_FIRE].pressed;
    hg_entity held = hg_first_child(world, paddle);
    if (lives == 0 && serves) {
        start(game);
    } else if (hg_child_count(world, wall) == 0) {
        start_next_level(world);
    } else if (lives > 0 && hg_group_get_stats(world, hg_group_find(world, "balls")).shown == 0) {
        printf("The last ball is lost, with %d points\n", score);
        if (--lives > 0) {
            put_ball_on_paddle(world);
        }
    } else if (serves && hg_is_shown(world, held)) {
        hg_vec2 velocity = ball_velocity(hg_random_between(&dice, -30, 30));
        hg_detach(world, held);
        hg_add(world, held, HG_GAME_VELOCITY, &velocity);
    }
}

/* Under --ticks, it follows the lowest ball for a minute, and then gives up. */
static void pilot(hg_game *game)
{
    hg_world *world = game->world;
    hg_vec2 lowest = {400, 0};
    for (hg_query ball = {.filter.type = hg_type_find(world, "ball")};
         hg_query_next(world, &ball);) {
        hg_vec2 at = *position_of(world, ball.entity);
        lowest = at.y > lowest.y ? at : lowest;
    }
    lowest.x += hg_random_between(&dice, -50, 50);
    game->input.mouse.x = hg_world_tick(world) < 3600 ? lowest.x : 0;
    game->input.mouse_moved = true;
    game->input.actions[HG_GAME_FIRE].pressed = lives > 0;
    if (lives == 0) {
        hg_pool_stats chips = hg_group_get_stats(world, hg_group_find(world, "chips")).pool;
        printf("%d chips were created, and reused %d times\n", (int)chips.created,
               (int)chips.reused);
        hg_game_quit(game);
    }
}

static void draw_under(hg_game *game)
{
    hg_draw_gradient(game->canvas, game->field, hg_rgb(0x14163c), hg_rgb(0x3b1d50),
                     HG_TOP_TO_BOTTOM);
    hg_draw_rect(game->canvas, (hg_rect){0, 0, WIDTH, TOP}, hg_rgb(0x0c0d28));
}

static void draw_over(hg_game *game)
{
    hg_text_style style = {.size = 20, .colour = hg_rgb(0xdfe6ff), .align = HG_ALIGN_CENTRE};
    hg_game_draw_text(game, &style, (hg_vec2){400, 10}, "Level %d      Score %d      Lives %d",
                      level, score, lives);
    if (lives == 0) {
        hg_game_draw_text(game, &style, (hg_vec2){400, 400}, "Game over\nServe to play again");
    } else if (hg_child_count(game->world, paddle) > 0) {
        hg_game_draw_text(game, &style, (hg_vec2){400, 400}, "Click or Space to serve");
    }
}

int main(int argc, char **argv)
{
    const hg_named_logic logic[] = {{"wall", {.on_update = sway}},
                                    {"brick", {.on_message = break_brick}},
                                    {"paddle", {.on_message = steer}},
                                    {0}};
    hg_game_desc desc = {.folder = LESSONS_FOLDER "/18_bricks",
                         .logic = logic,
                         .setup = setup,
                         .start = start,
                         .tick = tick,
                         .pilot = pilot,
                         .draw_under = draw_under,
                         .draw_over = draw_over,
                         .width = WIDTH,
                         .height = HEIGHT};
    dice = hg_random_seed(1);
    return hg_game_run(&desc, argc, argv);
}
