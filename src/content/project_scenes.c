// A levels project's title screen and credits. Both are in the font that its first level
// names, if it does.
#include "content/project.h"

#include "content/assets.h"
#include "content/skin.h"
#include "gfx/font.h"
#include "run/carry.h"
#include "run/run.h"
#include "ui/menu.h"

#include <string.h>

enum { PAGE_SLOT = PERCH_MENU_VALUES - 1 };

static const PerchProject *project_of(const PerchContext *context) {
    return (const PerchProject *)context->game;
}

static bool is_first(const PerchContext *context, const PerchLevel *level) {
    return strcmp(level->shipped_name, context->game->first_level) == 0;
}

// The credits can be opened in any level. The first is loaded too, unless the game began elsewhere.
static PerchFont *font_of(const PerchContext *context) {
    const PerchLevels *levels = context->setup.levels;
    for (int i = 0; i < levels->count; i++) {
        if (is_first(context, perch_levels_at(levels, i))) {
            return perch_levels_at(levels, i)->font;
        }
    }
    return context->level->font;
}

// The best score: the first value of the carry that keeps its highest.
static void draw_best(PerchContext *context, PerchVec2 top, PerchTheme theme) {
    float best = 0;
    PERCH_EACH_CARRIED(value, context->game->carry) {
        if (value.field->keep_highest) {
            best = (float)perch_carried_number(value, perch_state(context));
            break;
        }
    }
    if (best != 0) {
        perch_draw_text(perch_canvas(context),
                        perch_phrase(context, "Best %s", perch_number_text(best).text).text, top,
                        &(PerchTextStyle){.color = theme.panel,
                                          .outline = theme.border,
                                          .align = PERCH_ALIGN_CENTER});
    }
}

// A TrueType font blurs when it is enlarged or outlined, so it stays small and gets a panel.
static void draw_title(PerchContext *context) {
    const char *title = perch_translate(context, context->game->title);
    PerchVec2 view = perch_view_size(context);
    PerchTheme theme = perch_look_of(context, perch_canvas(context)).theme;
    PerchFont *font = font_of(context);
    PerchTextStyle style = font ? (PerchTextStyle){font, 2, theme.border}
                                : (PerchTextStyle){NULL, 4, theme.panel, theme.border};
    style.align = PERCH_ALIGN_CENTER;
    style.wrap_width = view.x - 32;
    while (style.scale > 1 && perch_text_size(title, &style).y > view.y * 0.3f) {
        style.scale--;
    }
    PerchVec2 size = perch_text_size(title, &style);
    PerchBox box = perch_box_around((PerchVec2){view.x / 2, view.y * 0.21f}, size.x, size.y);
    if (font) {
        perch_hud_panel(context, perch_box_inset(box, -10, -6));
    }
    perch_draw_text(perch_canvas(context), title, (PerchVec2){view.x / 2, box.y}, &style);
    draw_best(context, (PerchVec2){view.x / 2, view.y * 0.38f}, theme);
}

typedef struct Credits {
    PerchBox panel, page; // A page holds a whole number of lines.
    PerchTextStyle style;
    float height;
    int page_count;
} Credits;

static Credits lay_out_credits(const PerchContext *context) {
    PerchVec2 view = perch_view_size(context);
    Credits credits = {.panel = {22, 8, view.x - 44, (float)perch_round(view.y * 0.68f)}};
    credits.page = perch_box_inset(credits.panel, 10, 7);
    credits.style = (PerchTextStyle){font_of(context), .align = PERCH_ALIGN_CENTER,
                                     .wrap_width = credits.page.width};
    float line = perch_text_line_height(perch_credits(context), &credits.style);
    credits.page.height = line * (float)perch_floor(perch_max(credits.page.height / line, 1));
    credits.height = perch_text_size(perch_credits(context), &credits.style).y;
    credits.page_count = perch_ceil(perch_max(credits.height / credits.page.height, 1));
    return credits;
}

static void draw_credits(PerchContext *context) {
    PerchCanvas *canvas = perch_canvas(context);
    Credits credits = lay_out_credits(context);
    PerchBox page = credits.page;
    int shown = perch_scene_value(context, PAGE_SLOT) % credits.page_count;
    float top =
        page.y + perch_max(page.height - credits.height, 0) / 2 - (float)shown * page.height;
    credits.style.color = perch_look_of(context, canvas).theme.text;
    perch_hud_panel(context, credits.panel);
    perch_canvas_set_clip(canvas,
                          (PerchRect){0, perch_round(page.y), perch_round(page.x + page.width),
                                      perch_round(page.height)});
    perch_draw_text(canvas, perch_credits(context), (PerchVec2){page.x + page.width / 2, top},
                    &credits.style);
}

static void list_credits(PerchMenu *menu) {
    int *page = perch_menu_value(menu, PAGE_SLOT);
    menu->heading = NULL; // The page needs the room.
    if (lay_out_credits(perch_menu_context(menu)).page_count > 1 &&
        perch_menu_button(menu, "More")) {
        ++*page;
    }
    if (perch_menu_button(menu, "Back")) {
        *page = 0;
        perch_menu_pop(menu);
    }
}

static void check_letters(const PerchContext *context, const char *text, int line) {
    const PerchLevels *levels = context->setup.levels;
    PerchSpan lack = perch_font_first_lack(context->level->font, levels->language, text);
    if (lack.length) {
        perch_warner_say(levels->faults, (PerchPlace){project_of(context)->file.text, line},
                         "it has \"%.*s\", which %s", PERCH_SHOW(lack),
                         perch_font_advice(levels->language));
    }
}

static void check_level(PerchContext *context) {
    const PerchProject *project = project_of(context);
    if (project->check_level) {
        project->check_level(context);
    }
    if (is_first(context, context->level)) {
        check_letters(context, context->game->draw_title == draw_title ? project->ini.title : "",
                      project->ini.title_line);
        check_letters(context, project->ini.credits, project->ini.credits_line);
    }
}

static bool has_own_logo(const PerchProject *project) {
    int logo = perch_assets_with_role(&project->game, PERCH_ROLE_LOGO);
    return logo >= 0 &&
           perch_skin_replaces(project->assets.text, &project->game.assets.items[logo]);
}

void perch_project_add_scenes(PerchProject *project) {
    PerchGame *game = &project->game;
    // The game's own title screen shows its logo, so it serves only if that has been replaced.
    if (!has_own_logo(project)) {
        game->draw_title = draw_title;
    }
    project->check_level = game->check_level;
    game->check_level = check_level;
    int count = game->scenes.count;
    if (project->ini.credits[0] && count < PERCH_MAX_SCENES) {
        for (int i = 0; i < count; i++) {
            project->scenes[i] = game->scenes.items[i];
        }
        project->scenes[count] =
            (PerchScene){PERCH_WORDS("Credits"), list_credits, draw_credits, .height_share = 0.86f};
        game->scenes.items = project->scenes;
        game->scenes.count++;
    }
}
