#include "saves/profile.h"

#include "base/memory.h"
#include "platform/timer.h"
#include "run/carry.h"

// A write waits for the disk, so a game that saves in every tick gets one a second.
static const int64_t WRITE_GAP_NS = 1000000000, POLL_GAP_NS = 50000000;

void perch_profile_load_settings(PerchProfile *profile, const PerchGame *game, bool reads_file) {
    PerchStore nowhere = {0};
    perch_settings_load(reads_file ? &profile->store : &nowhere, game, &profile->settings);
    perch_store_close(&nowhere);
    profile->filed_settings = profile->settings;
}

void perch_profile_open_save(PerchProfile *profile, const PerchGame *game,
                             const char *tuning_name) {
    perch_save_close(&profile->save);
    perch_save_open(&profile->save, &profile->store, game, tuning_name);
    free(profile->carry);
    profile->carry = perch_carry_new(game);
}

void perch_profile_close(PerchProfile *profile) {
    perch_save_close(&profile->save);
    perch_store_close(&profile->store);
    free(profile->carry);
}

void perch_profile_write(PerchProfile *profile, const PerchGame *game) {
    if (profile->save.unwritten || profile->settings_unwritten) {
        int64_t began = perch_timer_now();
        profile->settings_unwritten =
            profile->settings_unwritten &&
            !perch_settings_save(&profile->store, game, &profile->settings,
                                 &profile->filed_settings);
        if (profile->save.unwritten) {
            perch_save_sync(&profile->save);
        }
        profile->next_write_ns = began + WRITE_GAP_NS;
        profile->waited_ns += perch_timer_now() - began;
    }
}

void perch_profile_follow(PerchProfile *profile, const PerchRun *run) {
    bool won = perch_run_emitted(run, PERCH_EVENT_WON);
    bool lost = perch_run_emitted(run, PERCH_EVENT_LOST);
    // With no title, the game would next open on the loss.
    if (won || (lost && !run->game->draw_title)) {
        perch_save_note_end(&profile->save, run);
    }
    if (perch_run_emitted(run, PERCH_EVENT_SAVE)) {
        perch_save_take(&profile->save, run);
    }
    if (won || lost || (run->level && run->level_tick == run->tick)) {
        perch_profile_write(profile, run->game);
    }
}

bool perch_profile_poll(PerchProfile *profile) {
    int64_t now = perch_timer_now();
    if (now >= profile->next_write_ns) {
        perch_profile_write(profile, profile->save.game);
    }
    if (now < profile->next_poll_ns || profile->save.unwritten) {
        return false;
    }
    perch_settings_catch_up(&profile->store, profile->save.game);
    bool changed = perch_save_refresh(&profile->save);
    // A large save is looked at less often, so that looking takes a fortieth of the time.
    profile->next_poll_ns = now + POLL_GAP_NS + (changed ? 0 : 40 * (perch_timer_now() - now));
    return changed;
}
