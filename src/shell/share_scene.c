// The scene in which the player picks a lap to give to a friend.
#include "shell/shell.h"

#include "base/number.h"
#include "content/sharing.h"
#include "platform/system.h"
#include "platform/text.h"
#include "saves/bests.h"

PerchPhrase perch_shell_say_result(const PerchShell *shell, PerchLapResult result) {
    const PerchRun *run = shell->session->run;
    int ticks = result.ticks - result.waited;
    int tenths = perch_floor((float)ticks * 10 / run->rules.tick_rate);
    PerchCaption time =
        perch_caption_format("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
    return perch_say_count(perch_shell_language(shell), perch_round(result.score), "%s point in %s",
                           "%s points in %s", perch_number_text(result.score).text, time.text);
}

static void keep_file(PerchShell *shell, PerchShare share) {
    PerchPath folder = perch_path_join(
        shell->profile.store.folder.text[0] ? shell->profile.store.folder.text : ".", "shared");
    PerchPath path = perch_output_vacant(perch_path_join(folder.text, share.file_name).text, 1);
    PerchError error;
    if (perch_folder_make(folder.text, &error) &&
        perch_file_replace(path.text, share.replay.start, share.replay.length, &error)) {
        perch_write_format(shell->plan.out, "Replay: %s\n", path.text);
        perch_notice_show(&shell->notice, "No link can hold this run. Send this file: %s",
                          path.text);
    } else {
        perch_shell_warn(shell, &error);
    }
}

// A lap that outgrew its room is still in the replay of the whole run.
static void share(PerchShell *shell, PerchSpan lap) {
    PerchLinkText link;
    PerchBytes whole = {0};
    PerchPath name = perch_path_format("%s.replay", shell->plan.content.game->name);
    bool has_link =
        lap.length && perch_link_make(&shell->plan.content, lap, &link, &(PerchError){0});
    if (!lap.length) {
        perch_file_read_text(
            perch_path_join(shell->profile.store.folder.text, "last-run.replay").text, &whole,
            &(PerchError){0});
    }
    PerchShare offer = {has_link ? link.text : NULL, name.text,
                        lap.length ? lap : perch_bytes_span(whole)};
    perch_window_share(shell->window, offer);
    if (!PERCH_IN_PAGE && has_link) {
        perch_write(shell->plan.out, "Link: ");
        perch_write(shell->plan.out, link.text);
        perch_write(shell->plan.out, "\n");
        perch_notice_show(&shell->notice, "The link is on the clipboard.");
    } else if (!PERCH_IN_PAGE) {
        keep_file(shell, offer);
    }
    perch_bytes_free(&whole);
}

static bool list_lap(PerchShell *shell, const char *label, PerchLapResult result) {
    return perch_menu_entry(&shell->menu, label, perch_shell_say_result(shell, result).text);
}

static void list_share(PerchMenu *menu) {
    PerchShell *shell = menu->owner;
    PerchLaps *laps = &shell->racing.laps;
    PerchLapResult now = laps->current.result;
    PerchPath file = perch_best_path(shell->profile.store.folder.text, laps->current.course,
                                     shell->racing.rival == PERCH_RIVAL_DAILY);
    PerchLapResult best;
    PerchBytes text = {0};
    now.score = laps->current.is_over
                    ? now.score
                    : perch_lap_observed(menu->run, "score") - laps->current.score_before;
    menu->run->phase = PERCH_PHASE_MENU;
    if (now.first_press && (laps->current.is_over || !shell->plan.replay) &&
        list_lap(shell, PERCH_WORDS("This try"), now)) {
        text = perch_laps_so_far(laps, menu->run).text;
        share(shell, perch_bytes_span(text));
    }
    if (laps->previous.result.first_press &&
        list_lap(shell, PERCH_WORDS("The one before"), laps->previous.result)) {
        share(shell, perch_bytes_span(laps->previous.text));
    }
    if (!shell->plan.link && perch_best_read(file.text, &best) &&
        list_lap(shell, PERCH_WORDS("My best"), best) &&
        perch_file_read_text(file.text, &text, &(PerchError){0})) {
        share(shell, perch_bytes_span(text));
    }
    perch_bytes_free(&text);
    if (!menu->count) {
        perch_menu_text(menu, "Play a little first.");
    }
    if (perch_menu_button(menu, "Back")) {
        perch_menu_pop(menu);
    }
}

const PerchScene PERCH_SHARE_SCENE = {PERCH_WORDS("Share a run"), list_share};
