// Taking in an edited map, or a file that one is made from.
#include "workbench/reload/replace_run.h"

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

// Whether the hero of a run that has just begun would fit at a place, and be within the map.
static bool is_free(PerchRun *run, PerchVec2 place) {
    PerchEntity hero = perch_run_hero(run);
    PerchBox bounds = perch_world_map(&run->world)->bounds;
    bool inside = place.x >= bounds.x && place.x <= bounds.x + bounds.width &&
                  place.y <= bounds.y + bounds.height;
    perch_entity_set_position(&run->world, hero, place);
    return hero && inside && perch_body_unstick(&run->world, hero, 0);
}

static bool begin_in_place(PerchDevTools *dev, PerchSession *fresh, PerchError *error) {
    PerchRun *old = dev->ui.run;
    PerchEntity hero = perch_run_hero(old);
    PerchSetup setup = perch_dev_setup_of_level(dev);
    setup.place = perch_entity_position(&old->world, hero);
    perch_session_restart(fresh, &setup);
    if (fresh->run->failed) {
        *error = fresh->run->failure;
        perch_session_close(fresh);
        return false;
    }
    setup.is_placed = hero && is_free(fresh->run, setup.place);
    perch_session_restart(fresh, &setup);
    perch_dev_begin_anew(dev, fresh);
    perch_notice_show(
        &dev->news,
        setup.is_placed
            ? PERCH_WORDS("Reloaded the map. A new recording begins here.")
            : PERCH_WORDS("Reloaded the map. Your place is not free, so this is its start."));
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
static bool loads_whole(const PerchDevTools *dev, const char *suspect, PerchError *error) {
    Listener listener = {perch_path_name(suspect), perch_file_stamp(suspect), error};
    PerchShellPlan plan = dev->shell->plan;
    plan.content.warner = suspect[0] ? (PerchWarner){listen_for_name, &listener} : (PerchWarner){0};
    PerchSession *trial = perch_dev_open_session(dev, &plan, &dev->ui.run->setup, error);
    bool loads = trial;
    perch_session_close(trial);
    return loads && !listener.heard;
}

static bool reload(PerchDevTools *dev, const char *suspect, PerchError *error) {
    PerchShell *shell = dev->shell;
    bool doubtful = suspect[0] || dev->ui.troubles[PERCH_TROUBLE_MAP].text[0];
    PerchSession *fresh =
        !doubtful || loads_whole(dev, suspect, error)
            ? perch_dev_open_session(dev, &shell->plan, &dev->ui.run->setup, error)
            : NULL;
    if (!fresh) {
        return false;
    }
    bool same = play_the_same(perch_session_levels(shell->session), perch_session_levels(fresh));
    if (!dev->ui.run->level || dev->ui.follows_replay || (same && !dev->ui.history.first)) {
        perch_dev_catch_up(dev, fresh, perch_dev_leave_crash(dev));
        perch_notice_show(&dev->news, "Reloaded the level");
        return true;
    }
    return begin_in_place(dev, fresh, error);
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

static bool have_changed(PerchDevTools *dev, PerchPath *gone) {
    const PerchLevels *levels = perch_session_levels(dev->shell->session);
    bool changed = false;
    for (int i = 0; i < levels->count; i++) {
        for (const PerchUse *use = perch_levels_at(levels, i)->uses; use; use = use->next) {
            uint64_t stamp = perch_file_stamp(use->path);
            bool is_new = shapes_level(use) && perch_watch_stamp(&dev->watch, use->path, stamp);
            changed |= is_new;
            if (is_new && use->kind == PERCH_USE_PART && is_image(use->path)) {
                dev->new_image = perch_path_of(use->path);
            }
            if (!stamp && use->kind == PERCH_USE_PART && !use->is_missing) {
                *gone = perch_path_of(use->path);
            }
        }
    }
    return changed;
}

void perch_dev_follow_levels(PerchDevTools *dev, bool anyway) {
    PerchPath gone = {{0}};
    PerchError error;
    if (have_changed(dev, &gone) || anyway) {
        bool done = reload(dev, gone.text[0] ? gone.text : dev->new_image.text, &error);
        perch_dev_trouble(dev, PERCH_TROUBLE_MAP, done ? NULL : &error);
        have_changed(dev, &gone); // So that its new files are known from now on.
        if (done) {
            dev->new_image.text[0] = '\0';
        }
        if (done && (dev->ui.run->game->maps || dev->surveyor.has_subject)) {
            perch_dev_survey(dev);
        }
    }
}
