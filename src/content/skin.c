#include "content/skin.h"

#include "base/nearest.h"
#include "platform/files.h"
#include "run/descriptor.h"

#include <string.h>

typedef struct Search {
    const PerchContent *content;
    PerchPath *paths; // Empty until a replacement is found. May be NULL.
    PerchWarner doubts;
    const char *prefix; // The folder being listed, below the skin's: "" or "name/".
    bool thorough;
} Search;

static PerchPath without_extension(const char *file) {
    return perch_path_format("%.*s", (int)(perch_path_extension(file) - file), file);
}

// Of two files for one asset, the one with exactly its name wins, else the first in the alphabet.
static void offer(const Search *search, int asset, const char *file) {
    const PerchContent *content = search->content;
    PerchPath *chosen = &search->paths[asset];
    PerchPath offered = perch_path_join(content->skin, file);
    PerchPath exact = perch_path_join(content->skin, content->game->assets.items[asset].file);
    bool settled = strcmp(chosen->text, exact.text) == 0;
    if (!chosen->text[0] || strcmp(offered.text, exact.text) == 0 ||
        (!settled && strcmp(offered.text, chosen->text) < 0)) {
        *chosen = offered;
    }
}

static void consider(void *user, const char *name) {
    const Search *search = user;
    const PerchContent *content = search->content;
    PerchPath file = perch_path_format("%s%s", search->prefix, name);
    PerchPath path = perch_path_join(content->skin, file.text);
    PerchAssetKind kind = perch_asset_kind(name);
    if (name[0] == '.') {
        return;
    }
    PerchPath stem = without_extension(file.text);
    PerchPath prefix = perch_path_join(file.text, "");
    PerchNearest nearest = {.typed = perch_span_of(file.text)};
    bool used = false;
    bool holds_assets = false;
    for (int i = 0; i < content->game->assets.count; i++) {
        const char *wanted = content->game->assets.items[i].file;
        PerchSpan rest = perch_span_of(wanted);
        holds_assets = holds_assets || perch_span_skip(&rest, prefix.text);
        perch_nearest_offer(&nearest, wanted);
        const char *json = content->game->assets.items[i].aseprite;
        used = used || (json && strcmp(json, file.text) == 0);
        if (perch_span_is(perch_span_of(without_extension(wanted).text), stem.text) &&
            perch_asset_kind(wanted) == kind) {
            if (search->paths) {
                offer(search, i, file.text);
            }
            used = true;
        }
    }
    // A file of another kind beside the one that replaces an asset is only its source.
    bool looks_meant =
        kind != PERCH_ASSET_UNKNOWN ||
        (nearest.name[0] && !perch_path_kind(perch_path_join(content->skin, nearest.name).text));
    if (holds_assets) {
        PerchError unused; // It is a file and not a folder, then, and replaces nothing.
        perch_folder_each(
            path.text, consider,
            &(Search){content, search->paths, search->doubts, prefix.text, search->thorough},
            &unused);
    } else if (!used && nearest.name[0] && looks_meant) {
        perch_warner_say(search->doubts, perch_place_of(path.text), "this replaces no asset; %s",
                         perch_nearest_hint(&nearest).text);
    } else if (!used && search->thorough && looks_meant) {
        perch_warner_say(search->doubts, perch_place_of(path.text),
                         "this replaces no asset, and no map uses it");
    }
}

// Gives each asset that has no replacement its stand-in's. False if that changed nothing.
static bool pass_on_to_stand_ins(const PerchGame *game, PerchPath *paths) {
    bool changed = false;
    for (int i = 0; i < game->assets.count; i++) {
        const char *stand_in = game->assets.items[i].stand_in;
        int other = stand_in ? PERCH_FIND_IN(game->assets, perch_span_of(stand_in), NULL) : -1;
        if (!paths[i].text[0] && other >= 0 && paths[other].text[0]) {
            paths[i] = paths[other];
            changed = true;
        }
    }
    return changed;
}

bool perch_skin_resolve(const PerchContent *content, PerchPath *paths, PerchError *error) {
    const PerchGame *game = content->game;
    for (int i = 0; i < game->assets.count; i++) {
        paths[i].text[0] = '\0';
    }
    if (content->skin && !perch_folder_each(content->skin, consider,
                                            &(Search){content, paths, .prefix = ""}, error)) {
        return false;
    }
    while (pass_on_to_stand_ins(game, paths)) {
        // A stand-in may have one of its own, anywhere in the table.
    }
    for (int i = 0; i < game->assets.count; i++) {
        if (!paths[i].text[0]) {
            paths[i] = perch_path_join(content->assets, game->assets.items[i].file);
        }
    }
    return true;
}

bool perch_skin_replaces(const char *skin, const PerchAsset *asset) {
    PerchGame game = {.assets = {asset, 1}};
    PerchContent content = {.game = &game, .skin = skin};
    PerchPath path = {{0}};
    perch_folder_each(skin, consider, &(Search){&content, &path, .prefix = ""}, &(PerchError){0});
    return path.text[0];
}

void perch_skin_doubt(const PerchContent *content, bool thorough, PerchWarner doubts) {
    PerchError unused; // Resolving has said so.
    perch_folder_each(content->skin, consider, &(Search){content, NULL, doubts, "", thorough},
                      &unused);
}
