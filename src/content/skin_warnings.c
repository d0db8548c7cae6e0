#include "content/skin_warnings.h"

#include "content/skin.h"
#include "platform/system.h"

typedef struct Inquiry {
    const PerchContent *content;
    const char *level;
    PerchUses *uses;
    bool has_begun;
} Inquiry;

// Maps are loaded only until one is found to use the file, and most skins need none.
static void ask_maps(void *user, const PerchError *doubt) {
    Inquiry *inquiry = user;
    PerchUses *uses = inquiry->uses;
    if (inquiry->content->game->maps && !inquiry->has_begun) {
        inquiry->has_begun = true;
        if (inquiry->level) {
            perch_uses_add(uses, PERCH_USE_MAP, inquiry->level);
        }
        perch_uses_add_maps_in(uses, inquiry->content->skin);
        perch_uses_add_starts(uses);
    }
    for (const char *map;
         !perch_uses_has(uses, doubt->file) && (map = perch_uses_next_map(uses));) {
        perch_uses_load(uses, map, &(PerchError){0});
    }
    if (!perch_uses_has(uses, doubt->file)) {
        inquiry->content->warner.warn(inquiry->content->warner.user, doubt);
    }
}

static bool has_skin_to_doubt(const PerchContent *content) {
    bool is_packed = PERCH_IN_PAGE || (content->export_folder && content->is_project);
    return !is_packed && content->skin && content->warner.warn;
}

void perch_skin_warn(const PerchContent *content, const char *level) {
    if (!has_skin_to_doubt(content)) {
        return;
    }
    PerchContent quiet = perch_content_quiet(content);
    PerchUses uses;
    perch_uses_open(&uses, &quiet);
    perch_skin_doubt(content, false, (PerchWarner){ask_maps, &(Inquiry){content, level, &uses}});
    perch_uses_close(&uses);
}

void perch_skin_check(PerchUses *uses) {
    if (!has_skin_to_doubt(uses->content)) {
        return;
    }
    uses->levels.warner = uses->levels.faults = (PerchWarner){0};
    // The levels that are loaded stay so, and are asked again for their exits.
    uses->maps_before = uses->follows_exits ? uses->maps_before : 0;
    uses->follows_exits = true;
    perch_skin_doubt(uses->content, true,
                     (PerchWarner){ask_maps, &(Inquiry){uses->content, NULL, uses}});
}
