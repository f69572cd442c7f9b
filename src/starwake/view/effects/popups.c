#include "popups.h"

#include "starwake/view/hud/widgets.h"

enum {
    MAX_POPUPS = 24,
    ROOM_FOR_NEWS = 6 /* of MAX_POPUPS, which mere points may not take */
};

/* At the start: points clear the heart of a fireball, and news the ship that it is often about. */
static const float points_lift = 22, news_lift = 48;
/* A total goes behind the ship, where the wake has cleared a space. */
static const float total_drop = 84, total_reach = 150;
static const float rise = 26;
static const float line_height = 19;

static float life_of(const popup *words)
{
    return words->is_news ? 1.4f : 0.7f;
}

static void update(const hg_run *rows)
{
    popup *popups = rows->columns[0];
    for (size_t i = 0; i < rows->count; i++) {
        if ((float)popups[i].age++ * TICK_SECONDS >= life_of(&popups[i])) {
            hg_hide(rows->world, hg_run_entity(rows, i));
        }
    }
}

bool popups_init(cosmetic_kind *popups, hg_world *world, const group_row *group)
{
    return cosmetic_register(popups, world,
                             &(cosmetic_desc){"popup", group, sizeof(popup), update, NULL});
}

static popup *find_overlap(const cosmetic_kind *popups, const popup *words)
{
    hg_query query = {0};
    for (popup *other; (other = cosmetic_next(popups, &query));) {
        hg_vec2 apart = hg_vec2_subtract(other->position, words->position);
        float width = words->is_news || other->is_news ? 110 : 44;
        if (fabsf(apart.x) < width && fabsf(apart.y) < line_height - 1) {
            return other;
        }
    }
    return NULL;
}

/* Stars come dozens at a time, and a pop-up for each would hide the ship that collects them. */
void popup_add_to_total(const cosmetic_kind *popups, popup words)
{
    words.position.y = clamp(words.position.y + total_drop, 90, FIELD_HEIGHT - 20);
    words.is_total = true;
    hg_query query = {0};
    for (popup *other; (other = cosmetic_next(popups, &query));) {
        if (other->is_total &&
            hg_vec2_length(hg_vec2_subtract(other->position, words.position)) < total_reach) {
            words.number += other->number;
            *other = words;
            return;
        }
    }
    if (popups->live < MAX_POPUPS) {
        cosmetic_show(popups, &words);
    }
}

/* Points won at one place add up in one pop-up; anything else goes on the next free line. */
void popup_show(const cosmetic_kind *popups, popup words)
{
    hg_query query = {0};
    for (popup *other; words.is_sole && (other = cosmetic_next(popups, &query));) {
        if (other->key == words.key) {
            words.position.y = clamp(words.position.y - 2 * news_lift, 90, FIELD_HEIGHT - 20);
            *other = words;
            return;
        }
    }
    float lift = words.is_news ? news_lift : points_lift;
    words.position.y = clamp(words.position.y - lift, 90, FIELD_HEIGHT - 20);
    float step = words.position.y > FIELD_HEIGHT / 4 ? -line_height : line_height;
    for (popup *other; (other = find_overlap(popups, &words));) {
        if (!words.is_news && !other->is_news) {
            other->number += words.number;
            other->age = other->age < 12 ? other->age : 12;
            return;
        }
        words.position.y += step;
    }
    if (popups->live < (words.is_news ? MAX_POPUPS : MAX_POPUPS - ROOM_FOR_NEWS)) {
        cosmetic_show(popups, &words);
    }
}

static void draw_popup(const frame *now, const popup *words)
{
    float seconds = frame_age(now, words->age);
    float opacity = 1 - ramp(seconds / life_of(words), 0.65f, 1);
    phrase number = media_number(now->media, words->number);
    phrase text = media_fill(now->media, words->key,
                             PLACEHOLDERS({"points", number.text}, {"count", number.text}));
    hg_text_style style = figure_style(now, words->is_news || words->is_total ? 17 : 14,
                                       HG_ALIGN_CENTRE, hg_colour_fade(words->colour, opacity));
    style.fit_width = FIELD_WIDTH / 2;
    float margin = hg_text_measure(now->canvas, &style, text.text).x / 2 + 6;
    hg_vec2 place = {clamp(words->position.x, margin, FIELD_WIDTH - margin),
                     words->position.y - rise * ease_out(ramp(seconds, 0, 0.5f))};
    draw_outlined_text(now, &style, place, text.text);
}

void popups_draw(const cosmetic_kind *popups, const frame *now)
{
    hg_query query = {0};
    for (const popup *words; (words = cosmetic_next(popups, &query));) {
        draw_popup(now, words);
    }
}
