#include "content/sessions.h"

#include "base/memory.h"
#include "content/assets.h"
#include "content/links.h"
#include "content/places.h"
#include "output/output.h"
#include "platform/module.h"
#include "platform/text.h"

// A session with all that it points to.
typedef struct Owner {
    PerchSession session; // First, so that the two have one address.
    PerchLevels levels;
    PerchAssets assets; // Only if the levels need them.
    PerchReplay replay;
    PerchPlayback playback;
} Owner;

bool perch_replay_load(const PerchGame *game, const char *file, PerchReplay *replay,
                       PerchError *error) {
    PerchBytes text;
    if (perch_file_read_text(file, &text, error) &&
        perch_replay_read(game, perch_bytes_span(text), file, replay, error)) {
        replay->text = text;
        return true;
    }
    perch_bytes_free(&text);
    return false;
}

PerchLevels perch_content_levels(const PerchContent *content) {
    PerchLevels levels = perch_levels_new(content->game, &perch_disk);
    levels.folders[0] = content->skin;
    levels.folders[1] = content->assets;
    levels.monitor = content->monitor;
    levels.words = content->words;
    levels.language = content->language;
    levels.pages = perch_module_pages();
    levels.warner = levels.faults = content->warner;
    return levels;
}

bool perch_content_find_level(const PerchContent *content, const char *name, PerchPath *path,
                              PerchError *error) {
    const PerchGame *game = content->game;
    if (!name) {
        *path = game->maps ? perch_path_clean(perch_asset_path(content, game->first_level).text)
                           : perch_path_of(game->first_level);
        return true;
    }
    if (perch_span_is(perch_span_of(perch_path_extension(name)), ".replay")) {
        return PERCH_FAIL(error, perch_place_of(name),
                          "this is no map; use \"%s watch FILE\" or --replay FILE", game->name);
    }
    PerchLevels levels = perch_content_levels(content);
    return perch_levels_find(&levels, name, NULL, PERCH_NOWHERE, path, error);
}

static bool find_level_of(const PerchContent *content, const PerchReplay *replay, PerchPath *path,
                          PerchError *error) {
    if (replay->link_version) { // It has been found among those that ship.
        *path = replay->map;
        return true;
    }
    PerchLevels levels = perch_content_levels(content);
    PerchPath name =
        content->game->maps ? perch_place_reveal(content->game, replay->map.text) : replay->map;
    return perch_levels_find(&levels, name.text, replay->file.text,
                             (PerchPlace){replay->file.text, replay->map_line}, path, error);
}

bool perch_setup_read(const PerchContent *content, const PerchReplay *replay,
                      const PerchOverrides *overrides, PerchSetup *setup, PerchError *error) {
    const PerchReplay none = {0};
    const PerchReplay *header = replay ? replay : &none;
    PerchPlace place = {header->file.text, header->tuning_line};
    PerchChanges named;
    PerchChanges chosen;
    if (!perch_tunings_read(content, place.line ? header->tuning.text : "default",
                            perch_path_folder(place.file).text, place, &named, error) ||
        !perch_tunings_read_overrides(content, overrides, &chosen, error)) {
        return false;
    }
    *setup = perch_setup_defaults(content->game);
    setup->language = content->language;
    setup->seed = overrides->has_seed ? overrides->seed : header->seed;
    setup->is_placed = header->place_line;
    setup->place = header->place;
    setup->carry = header->carry;
    perch_changes_apply(&named, &setup->tuning);
    PerchChanges sets = header->sets;
    perch_changes_complete(content->game->tunables, &sets);
    perch_changes_apply(&sets, &setup->tuning);
    perch_changes_apply(&chosen, &setup->tuning);
    return header->map_line && !overrides->map
               ? find_level_of(content, header, &setup->level, error)
               : perch_content_find_level(content, overrides->map, &setup->level, error);
}

// Maps can be made from images, or reskinned with them, and sheets have the clips that rules play.
static bool levels_need_art(const PerchContent *content) {
    bool needs = content->game->make_map || content->skin;
    for (int i = 0; i < content->game->assets.count; i++) {
        needs = needs || content->game->assets.items[i].aseprite;
    }
    return needs;
}

PerchSession *perch_session_open(const PerchContent *content, const PerchSetup *setup,
                                 PerchReplay *replay, PerchError *error) {
    const PerchGame *game = content->game;
    Owner *owner = perch_allocate(1, sizeof *owner);
    PerchSession *session = &owner->session;
    PerchSetup own = *setup;
    session->warner = content->warner;
    if (replay) {
        owner->replay = *replay;
        session->playback = &owner->playback;
        perch_playback_open(session->playback, &owner->replay);
    }
    owner->levels = perch_content_levels(content);
    owner->levels.scale = perch_fields_scale(game->tunables, &setup->tuning);
    own.monitor = content->monitor;
    own.language = content->language;
    own.levels = perch_game_has_levels(game) ? &owner->levels : NULL;
    if (!own.levels || !levels_need_art(content) ||
        perch_assets_load(content, &owner->assets, error)) {
        owner->levels.art = owner->assets.art;
        session->run = perch_run_new(game, &own, error);
    }
    if (!session->run) {
        perch_session_close(session);
        return NULL;
    }
    return session;
}

PerchSession *perch_session_load(const PerchContent *content, const char *replay_file,
                                 const PerchOverrides *overrides, PerchError *error) {
    PerchLevels levels = perch_content_levels(content);
    PerchReplay loaded = {0};
    PerchReplay *replay = replay_file ? &loaded : NULL;
    PerchSetup setup;
    if (replay && !(perch_link_code_in(replay_file)
                        ? perch_link_read(&levels, replay_file, replay, error)
                        : perch_replay_load(content->game, replay_file, replay, error))) {
        return NULL;
    }
    if (!perch_setup_read(content, replay, overrides, &setup, error)) {
        perch_replay_free(&loaded);
        return NULL;
    }
    PerchSession *session = perch_session_open(content, &setup, replay, error);
    if (session && perch_link_is_outdated(session)) {
        perch_warner_say(content->warner, perch_place_of("link"),
                         "it was made with another version of the game");
    }
    return session;
}

void perch_session_close(PerchSession *session) {
    Owner *owner = (Owner *)session;
    if (owner) {
        perch_run_free(session->run);
        perch_levels_clear(&owner->levels);
        perch_assets_free(&owner->assets);
        perch_playback_close(&owner->playback);
        perch_replay_free(&owner->replay);
        free(owner);
    }
}

PerchLevels *perch_session_levels(PerchSession *session) {
    return &((Owner *)session)->levels;
}

bool perch_session_is_ready(const PerchSession *session) {
    const PerchRun *run = session->run;
    if (!run->next_level || !run->game->maps) {
        return true;
    }
    PerchLevels quiet = perch_levels_like(run->setup.levels);
    PerchPath path;
    return !perch_levels_find_next(&quiet, run->level, run->next_level, &path, &(PerchError){0}) ||
           perch_file_fetch(path.text);
}

// By name if it is the game's own, else by its path from the recording.
PerchPath perch_content_map_line(const PerchContent *content, const PerchRun *run,
                                 const char *record) {
    const PerchLevel *level = run->level;
    if (!level || !record) {
        return (PerchPath){{0}};
    }
    if (!content->game->maps || perch_levels_name_in(run->setup.levels, 1, level->path).text[0] ||
        (content->is_project && level->shipped_name[0])) {
        return perch_path_of(level->shipped_name);
    }
    PerchPath folder = perch_path_real(perch_path_folder(record).text);
    const char *map = level->real_path;
    // Two that share no folder will not be moved together, and where standard output ends up is not
    // known. Then the path is given whole.
    bool together =
        !perch_is_standard_output(record) && perch_paths_share_a_folder(folder.text, map);
    return together ? perch_path_from(folder.text, map) : perch_path_of(map);
}
