// Taking in an edited map, or a file that one is made from.
#include "app/dev/relaunch.h"

#include "run/descriptor.h"

#include <string.h>

static bool play_the_same(const PerchLevels *old, const PerchLevels *levels) {
    for (int i = 0; old->game->maps && i < old->count; i++) {
        const PerchLevel *before = perch_levels_at(old, i);
        for (int j = 0; j < levels->count; j++) {
            const PerchLevel *level = perch_levels_at(levels, j);
            if (strcmp(level->real_path, before->real_path) == 0 &&
                perch_level_checksum(level) != perch_level_checksum(before)) {
                return false;
            }
        }
    }
    return true;
}

// Whether the player of a run that has just begun would fit at a place, and be within the map.
static bool is_free(PerchRun *run, PerchVec2 place) {
    PerchEntity player = perch_run_find_player(run);
    PerchBox bounds = perch_world_map(&run->world)->bounds;
    bool inside = place.x >= bounds.x && place.x <= bounds.x + bounds.width &&
                  place.y <= bounds.y + bounds.height;
    perch_entity_set_position(&run->world, player, place);
    return player && inside && perch_body_unstick(&run->world, player, 0);
}

static bool begin_in_place(PerchDev *dev, PerchFresh *fresh, PerchError *error) {
    PerchRun *old = dev->bench.run;
    PerchEntity player = perch_run_find_player(old);
    PerchOutset outset = perch_outset_of_level(dev);
    outset.place = perch_entity_position(&old->world, player);
    if (!perch_fresh_set_out(fresh, &outset, error)) {
        perch_fresh_drop(fresh);
        return false;
    }
    bool stays = player && is_free(fresh->launch->run, outset.place);
    fresh->launch->run->setup.is_placed = stays;
    perch_dev_begin_anew(dev, fresh);
    perch_dev_tell(dev, stays ? "Reloaded the map. A new recording begins here."
                              : "Reloaded the map. Your place is not free, so this is its start.");
    return true;
}

typedef struct Listener {
    const char *name;
    bool is_there;
    PerchError *error;
    bool heard;
} Listener;

static void listen_for_name(void *user, const PerchError *warning) {
    Listener *listener = user;
    if (strstr(warning->cause, listener->name) &&
        (!listener->is_there || strstr(warning->cause, "placeholder"))) {
        *listener->error = *warning;
        listener->heard = true;
    }
}

// A level loads without a template that has gone, or an image that has gone or is half written, but
// the last good version is better. This trial also keeps a map that is broken from repeating its
// warnings at each try.
static bool loads_whole(const PerchDev *dev, const PerchOutset *outset, const char *suspect,
                        PerchError *error) {
    Listener listener = {perch_path_name(suspect), perch_file_stamp(suspect), error};
    PerchApp app = dev->player->app;
    PerchFresh fresh;
    app.warner = suspect[0] ? (PerchWarner){listen_for_name, &listener} : (PerchWarner){0};
    if (!perch_dev_prepare(dev, app, outset, &fresh, error)) {
        return false;
    }
    perch_fresh_drop(&fresh);
    return !listener.heard;
}

static bool reload(PerchDev *dev, const char *suspect, PerchError *error) {
    PerchPlayer *player = dev->player;
    PerchOutset outset = perch_outset_of_run(player->launch);
    PerchFresh fresh;
    bool doubtful = suspect[0] || dev->bench.troubles[PERCH_TROUBLE_MAP].text[0];
    if ((doubtful && !loads_whole(dev, &outset, suspect, error)) ||
        !perch_dev_prepare(dev, player->app, &outset, &fresh, error)) {
        return false;
    }
    bool same = play_the_same(&player->launch->levels, &fresh.launch->levels);
    if (!dev->bench.run->level || dev->bench.follows_replay ||
        (same && !dev->bench.history.first)) {
        perch_dev_catch_up(dev, &fresh, dev->bench.run->tick);
        perch_dev_tell(dev, "Reloaded the level");
        return true;
    }
    return begin_in_place(dev, &fresh, error);
}

static bool is_image(const char *path) {
    PerchSpan extension = perch_span_of(perch_path_extension(path));
    return perch_asset_kind(path) == PERCH_ASSET_IMAGE || perch_span_is(extension, ".bmp") ||
           perch_span_is(extension, ".gif");
}

// A sound that is there is reloaded by itself, and an exit's map once it has been entered.
static bool shapes_level(const PerchUse *use) {
    return use->is_missing || (use->kind != PERCH_USE_EFFECT && use->kind != PERCH_USE_MUSIC &&
                               use->kind != PERCH_USE_MAP);
}

static bool have_changed(PerchDev *dev, PerchPath *gone) {
    const PerchLevels *levels = &dev->player->launch->levels;
    bool changed = false;
    for (int i = 0; i < levels->count; i++) {
        for (const PerchUse *use = perch_levels_at(levels, i)->uses; use; use = use->next) {
            uint64_t stamp = perch_file_stamp(use->path);
            bool is_new = shapes_level(use) && perch_watch_stamp(&dev->watch, use->path, stamp);
            changed |= is_new;
            if (is_new && use->kind == PERCH_USE_PART && is_image(use->path)) {
                dev->new_image = perch_path_format("%s", use->path);
            }
            if (!stamp && use->kind == PERCH_USE_PART) {
                *gone = perch_path_format("%s", use->path);
            }
        }
    }
    return changed;
}

void perch_dev_follow_levels(PerchDev *dev, bool anyway) {
    PerchPath gone = {{0}};
    PerchError error;
    if (have_changed(dev, &gone) || anyway) {
        bool done = reload(dev, gone.text[0] ? gone.text : dev->new_image.text, &error);
        perch_dev_trouble(dev, PERCH_TROUBLE_MAP, done ? NULL : &error);
        have_changed(dev, &gone); // So that its new files are known from now on.
        if (done) {
            dev->new_image.text[0] = '\0';
        }
    }
}
