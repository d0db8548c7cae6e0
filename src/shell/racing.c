// The laps of the run, the player's best ones, and which ghost is raced.
#include "shell/shell.h"

#include "platform/system.h"
#include "platform/timer.h"
#include "saves/bests.h"

#include <string.h>

static bool has_named_levels(const PerchGame *game) {
    return game->maps || game->make_map;
}

bool perch_shell_load_rival(PerchShell *shell, PerchError *error) {
    const char *file = shell->plan.link ? shell->plan.link : shell->plan.ghost;
    shell->racing.rival = file ? PERCH_RIVAL_GIVEN : PERCH_RIVAL_NONE;
    return !file || perch_race_open(&shell->racing.race, &shell->plan.content, file, error);
}

// A ghost of the whole game is met in each level as the player comes to it.
void perch_shell_take_rivals_course(PerchShell *shell) {
    const PerchContent *content = &shell->plan.content;
    PerchOverrides *overrides = &shell->plan.overrides;
    PerchRacing *racing = &shell->racing;
    const PerchSetup *setup = &racing->race.session->run->setup;
    PerchPath first;
    racing->level = setup->level;
    racing->tuning = perch_tunings_name_of(content, &setup->tuning);
    perch_content_find_level(content, NULL, &first, &(PerchError){0});
    if (has_named_levels(content->game) && !overrides->map &&
        (shell->plan.link || strcmp(first.text, setup->level.text) != 0)) {
        overrides->map = racing->level.text;
    }
    if (!overrides->tuning && perch_preset_find(content->game, racing->tuning.text) >= 0) {
        overrides->tuning = racing->tuning.text;
    }
}

static uint64_t todays_seed(void) {
    return (uint64_t)perch_system_today();
}

// It loads only where the best has changed, and then between two laps, as a level does.
static void load_best(PerchShell *shell, uint32_t course) {
    PerchRacing *racing = &shell->racing;
    bool is_daily = racing->rival == PERCH_RIVAL_DAILY;
    PerchPath file = perch_best_path(shell->profile.store.folder.text, course, is_daily);
    PerchLapResult best;
    if (racing->rival == PERCH_RIVAL_GIVEN) {
        return;
    }
    if (!racing->rival || !perch_best_read(file.text, &best) ||
        (is_daily && best.seed != todays_seed())) {
        perch_race_close(&racing->race);
    } else if (!racing->race.session || strcmp(file.text, racing->file.text) != 0 ||
               perch_lap_beats(best, racing->filed)) {
        PerchError error;
        racing->file = file;
        racing->filed = best;
        if (!perch_race_open(&racing->race, &shell->plan.content, file.text, &error)) {
            perch_warner_say(shell->plan.content.warner, perch_place_of(file.text), "%s",
                             error.cause);
        }
        shell->last_frame_ns = perch_timer_now();
    }
}

bool perch_shell_race_seed(PerchShell *shell, uint64_t *seed) {
    const PerchRacing *racing = &shell->racing;
    bool has_levels = has_named_levels(shell->plan.content.game);
    if (!has_levels) {
        load_best(shell, perch_lap_version(shell->session->run));
    }
    *seed = racing->rival == PERCH_RIVAL_DAILY ? todays_seed() : racing->race.best.result.seed;
    return racing->rival == PERCH_RIVAL_DAILY ||
           (racing->race.session && (racing->rival == PERCH_RIVAL_GIVEN || !has_levels));
}

static void meet(PerchShell *shell) {
    PerchRacing *racing = &shell->racing;
    const PerchLap *own = &racing->laps.current;
    load_best(shell, own->course);
    perch_race_meet(&racing->race, own);
    // A bird among other pipes would only mislead. One that was asked for by name is shown anyway.
    if (racing->race.lap && racing->rival != PERCH_RIVAL_GIVEN && !shell->plan.content.game->maps &&
        racing->race.lap->result.seed != own->result.seed) {
        racing->race.lap = NULL;
    }
}

static bool is_level_select(const PerchShell *shell, const PerchLap *lap) {
    const char *name = shell->plan.content.game->level_select;
    return name && lap->level && strcmp(lap->level->shipped_name, name) == 0;
}

// Trouble with these files is not reported: nobody has asked for them.
static void keep_if_best(PerchShell *shell, const PerchLap *lap) {
    const char *folder = shell->profile.store.folder.text;
    int64_t began = perch_timer_now();
    if (!folder[0] || !perch_shell_writes_save(shell) || !lap->result.first_press ||
        is_level_select(shell, lap)) {
        return;
    }
    PerchRacing *racing = &shell->racing;
    if (racing->rival != PERCH_RIVAL_GIVEN && racing->race.has_strayed && racing->race.lap &&
        perch_lap_beats(lap->result, (PerchLapResult){0})) {
        perch_file_remove(racing->file.text); // The rules have changed, so it is no time to beat.
        perch_race_close(&racing->race);
    }
    perch_best_offer(folder, lap, false, &(PerchError){0});
    if (shell->racing.rival == PERCH_RIVAL_DAILY && lap->result.seed == todays_seed()) {
        perch_best_offer(folder, lap, true, &(PerchError){0});
    }
    shell->profile.waited_ns += perch_timer_now() - began;
}

// The workbench goes back in time, and so has no laps. Nor is a link that is watched the player's.
unsigned perch_shell_follow_race(PerchShell *shell) {
    PerchRacing *racing = &shell->racing;
    PerchRun *run = shell->session->run;
    if (shell->plan.hooks || run->failed || (shell->plan.link && shell->plan.replay)) {
        racing->race.lap = NULL;
        return 0;
    }
    unsigned news = run->tick ? perch_laps_follow(&racing->laps, run) : PERCH_LAP_BEGAN;
    if (!run->tick) {
        perch_laps_begin(&racing->laps, run);
    }
    if (news & PERCH_LAP_ENDED && perch_game_has_ghosts(run->game)) {
        keep_if_best(shell, perch_laps_ended(&racing->laps));
    }
    if (news & PERCH_LAP_BEGAN) {
        meet(shell);
    }
    perch_race_keep_up(&racing->race, &racing->laps.current, run->tick);
    return news;
}

void perch_shell_list_rivals(PerchShell *shell) {
    const char *const names[] = {PERCH_WORDS("Off"), PERCH_WORDS("My best"),
                                 PERCH_WORDS("Today's course")};
    const PerchGame *game = shell->plan.content.game;
    PerchRacing *racing = &shell->racing;
    int index = (int)racing->rival;
    if (racing->rival == PERCH_RIVAL_GIVEN || !perch_shell_writes_save(shell) ||
        !(perch_game_has_ghosts(game) || game->has_daily_course) ||
        !perch_menu_choice(&shell->menu, "Race", &index, names, game->has_daily_course ? 3 : 2)) {
        return;
    }
    racing->rival = (PerchRival)index;
    meet(shell);
    perch_race_keep_up(&racing->race, &racing->laps.current, shell->session->run->tick);
    if (racing->rival == PERCH_RIVAL_BEST && !racing->race.session) {
        perch_notice_show(&shell->notice, "Your ghost comes once you have a best here.");
    } else if (racing->rival && !racing->race.lap && !game->maps && shell->session->run->tick) {
        perch_notice_show(&shell->notice, "It begins with the next round.");
    } else {
        shell->notice.until_ns = 0;
    }
}
