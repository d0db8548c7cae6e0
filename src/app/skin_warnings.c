#include "app/skin_warnings.h"

#include "app/skin.h"
#include "platform/system.h"

typedef struct Inquiry {
    const PerchApp *app;
    const char *level;
    PerchUses *uses;
    bool has_begun;
} Inquiry;

// Maps are loaded only until one is found to use the file, and most skins need none.
static void ask_maps(void *user, const PerchError *doubt) {
    Inquiry *inquiry = user;
    PerchUses *uses = inquiry->uses;
    if (inquiry->app->game->maps && !inquiry->has_begun) {
        inquiry->has_begun = true;
        if (inquiry->level) {
            perch_uses_add(uses, PERCH_USE_MAP, inquiry->level);
        }
        perch_uses_add_maps_in(uses, inquiry->app->options.assets);
        perch_uses_add_starts(uses);
    }
    for (const char *map;
         !perch_uses_has(uses, doubt->file) && (map = perch_uses_next_map(uses));) {
        perch_uses_load(uses, map, &(PerchError){0});
    }
    if (!perch_uses_has(uses, doubt->file)) {
        inquiry->app->warner.warn(inquiry->app->warner.user, doubt);
    }
}

static bool has_skin_to_doubt(const PerchApp *app) {
    bool is_packed = PERCH_IN_PAGE || (app->export_folder && app->options.project);
    return !is_packed && app->options.assets && app->warner.warn;
}

void perch_skin_warn(const PerchApp *app, const char *level) {
    if (!has_skin_to_doubt(app)) {
        return;
    }
    PerchApp quiet = *app;
    PerchUses uses;
    quiet.warner = (PerchWarner){0};
    perch_uses_open(&uses, &quiet);
    perch_skin_doubt(app, false, (PerchWarner){ask_maps, &(Inquiry){app, level, &uses}});
    perch_uses_close(&uses);
}

void perch_skin_check(PerchUses *uses) {
    if (!has_skin_to_doubt(uses->app)) {
        return;
    }
    uses->levels.warner = uses->levels.faults = (PerchWarner){0};
    // The levels that are loaded stay so, and are asked again for their exits.
    uses->maps_before = uses->follows_exits ? uses->maps_before : 0;
    uses->follows_exits = true;
    perch_skin_doubt(uses->app, true, (PerchWarner){ask_maps, &(Inquiry){uses->app, NULL, uses}});
}
