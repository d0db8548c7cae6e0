// A story card: the `story` of a map or an object, page by page. It takes no ticks.
#include "draw.h"

enum { PAGE_SLOT };

static const char *story_of(PerchContext *context) {
    int origin = state_of(context)->story - 1;
    return origin >= 0 ? level_of(context)->plans[origin].story
                       : perch_property_text(perch_world_map(perch_world(context))->properties,
                                             "story", "");
}

static PerchBox room_of(PerchContext *context) {
    const Tuning *tuning = perch_tuning(context);
    return (PerchBox){36, 14, tuning->view_width / tuning->scale - 72,
                      tuning->view_height / tuning->scale * 0.78f - 14};
}

static void draw(PerchContext *context) {
    screen_begin(context);
    draw_page(context, story_of(context), perch_scene_value(context, PAGE_SLOT), room_of(context),
              0.5f);
}

// Escape can close a card on any page, so the count is kept with the tick of its card.
static void list(PerchMenu *menu) {
    PerchContext *context = perch_menu_context(menu);
    PerchBox room = room_of(context);
    int *page = perch_menu_value(menu, PAGE_SLOT);
    int *tick = perch_menu_value(menu, PAGE_SLOT + 1);
    *page = *tick == perch_tick(context) ? *page : 0;
    *tick = perch_tick(context);
    bool is_last =
        *page + 1 >= pages_in(context, story_of(context), (PerchVec2){room.width, room.height});
    if (perch_menu_button(menu, is_last ? PERCH_WORDS("Go on") : PERCH_WORDS("Next"))) {
        *page = is_last ? 0 : *page + 1;
        if (is_last) {
            perch_menu_pop(menu);
        }
    }
}

const PerchScene STORY_SCENE = {.menu = list, .draw = draw, .height_share = 0.89f};
