// From a level's name to its path.
#include "level/levels.h"

#include <string.h>

PerchPath perch_levels_resolve(const PerchLevels *levels, const char *path) {
    PerchPath folder = levels->disk->real(perch_path_folder(path).text);
    return perch_path_join(folder.text, perch_path_name(path));
}

PerchPath perch_levels_name_in(const PerchLevels *levels, int folder, const char *path) {
    if (!levels->folders[folder]) {
        return (PerchPath){{0}};
    }
    PerchPath root = levels->disk->real(levels->folders[folder]);
    PerchPath real = perch_levels_resolve(levels, path);
    return perch_path_of(perch_path_below(root.text, real.text));
}

bool perch_levels_overlay(const PerchLevels *levels, PerchPath *path) {
    PerchPath name = perch_levels_name_in(levels, 1, path->text);
    name = name.text[0] ? name : perch_levels_name_in(levels, 0, path->text);
    for (int i = 0; levels->folders[0] && name.text[0] && i < 2; i++) {
        PerchPath tried = perch_path_join(levels->folders[i], name.text);
        if (levels->disk->kind(tried.text) == PERCH_PATH_FILE) {
            *path = perch_path_clean(tried.text);
            return true;
        }
    }
    return false;
}

bool perch_levels_find_shipped(const PerchLevels *levels, const char *name, PerchPath *path) {
    static const char *const WAYS[][2] = {
        {"", ""}, {"levels/", ""}, {"levels/", ".tmx"}, {"levels/", ".tmj"}};
    for (size_t i = 0; !perch_path_is_absolute(name) && i < 2 * sizeof WAYS / sizeof WAYS[0]; i++) {
        const char *folder = levels->folders[i % 2];
        *path = perch_path_clean(perch_path_format("%s/%s%s%s", folder ? folder : "",
                                                   WAYS[i / 2][0], name, WAYS[i / 2][1])
                                     .text);
        if (folder && levels->disk->kind(path->text) == PERCH_PATH_FILE) {
            return true;
        }
    }
    return false;
}

// A map may go by any end of its path, with its extension or without.
static bool stands_for(const PerchGame *game, const char *typed, const char *level) {
    const char *extension = perch_path_extension(level);
    for (const char *end = level; game->maps && end < extension; end++) {
        if ((end == level || end[-1] == '/') &&
            (perch_span_is(perch_span_of(end), typed) ||
             perch_span_is((PerchSpan){end, (size_t)(extension - end)}, typed))) {
            return true;
        }
    }
    return perch_span_is(perch_span_of(level), typed);
}

bool perch_levels_find_saved(const PerchLevels *levels, const char *name, PerchPath *path) {
    const PerchGame *game = levels->game;
    for (int steps = 0; steps <= game->renamed.count; steps++) {
        if (game->maps && perch_levels_find_shipped(levels, name, path)) {
            return true;
        }
        const char *before = name;
        for (int i = 0; name == before && i < game->renamed.count; i++) {
            name = stands_for(game, game->renamed.items[i].from, name) ? game->renamed.items[i].to
                                                                       : name;
        }
    }
    *path = perch_path_of(name);
    return !game->maps;
}

bool perch_levels_find(const PerchLevels *levels, const char *name, const char *beside,
                       PerchPlace named_at, PerchPath *path, PerchError *error) {
    if (!levels->game->maps) {
        *path = perch_path_of(name);
        return true;
    }
    PerchPath near;
    PerchPathLookup finding =
        perch_disk_find(levels->disk, beside ? beside : "", NULL, name, &near);
    if (finding != PERCH_FOUND_AS_NAMED && perch_levels_find_shipped(levels, name, path)) {
        return true;
    }
    *path = near;
    perch_finding_warn(levels->warner, named_at, finding, name, near.text);
    return finding || PERCH_FAIL(error, named_at,
                                 "there is no map \"%s\", and no level of that name comes with %s",
                                 near.text, levels->game->name);
}

// The very name that perch_level_exit gave tells two doors to one map apart. Else the first counts.
const PerchLevelExit *perch_level_find_exit(const PerchLevel *level, const char *name) {
    const PerchLevelExit *found = NULL;
    for (const PerchLevelExit *exit = level && name ? level->exits : NULL; exit;
         exit = exit->next) {
        bool matches =
            strcmp(exit->path, name) == 0 || (exit->found && strcmp(exit->written, name) == 0);
        found = exit->path == name || (!found && matches) ? exit : found;
    }
    return found;
}

bool perch_levels_find_next(const PerchLevels *levels, const PerchLevel *from, const char *name,
                            PerchPath *path, PerchError *error) {
    const PerchLevelExit *exit = perch_level_find_exit(from, name);
    if (exit) {
        *path = perch_path_of(exit->path);
        return exit->found || PERCH_FAIL(error, perch_place_of(from->path),
                                         "an exit leads nowhere: there is no map \"%s\"", name);
    }
    return perch_levels_find(levels, name, from->path, perch_place_of(from->path), path, error);
}
