// The title, the pause menu, and the other scenes between which a run begins and ends.
#include "shell/shell.h"

#include "platform/system.h"

bool perch_shell_is_at_title(const PerchShell *shell) {
    return perch_menu_has(&shell->menu, &PERCH_TITLE_SCENE);
}

static void list_scenes(PerchMenu *menu, const PerchGame *game, bool is_title) {
    if (perch_shell_reads_save(menu->owner)) {
        perch_menu_level_select(menu);
    }
    for (int i = 0; i < game->scenes.count; i++) {
        if (perch_menu_button(menu, game->scenes.items[i].title)) {
            perch_menu_push(menu, &game->scenes.items[i]);
        }
    }
    if (perch_menu_button(menu, PERCH_OPTIONS_SCENE.title)) {
        perch_menu_push(menu, &PERCH_OPTIONS_SCENE);
    }
    if (!is_title || !game->maps) { // A level's ghost is chosen in that level.
        perch_shell_list_rivals(menu->owner);
    }
    if (!is_title) {
        perch_menu_share(menu);
    }
}

static void list_quit(PerchMenu *menu) {
    const PerchShell *shell = menu->owner;
    if ((shell->plan.replay || shell->plan.link || !PERCH_IN_PAGE) &&
        perch_menu_button(menu, "Quit")) {
        perch_menu_quit(menu);
    }
}

static void list_presets(PerchMenu *menu, PerchShell *shell) {
    const PerchGame *game = shell->plan.content.game;
    const PerchPreset *presets = game->presets.items;
    const char *labels[PERCH_MAX_FIELDS];
    for (int i = 0; i < game->presets.count; i++) {
        labels[i] = presets[i].label ? presets[i].label : presets[i].name;
    }
    int preset = shell->preset;
    if (!perch_menu_choice(menu, "Mode", &preset, labels, game->presets.count)) {
        return;
    }
    PerchError error;
    if (!perch_shell_open_session(shell, preset, &error)) {
        perch_shell_fail(shell, &error);
        return;
    }
    menu->run = shell->session->run;
    perch_span_copy(perch_span_of(presets[preset].name), shell->profile.settings.tuning,
                    sizeof shell->profile.settings.tuning);
    perch_shell_change_settings(shell);
}

static void list_title(PerchMenu *menu) {
    PerchShell *shell = menu->owner;
    bool had_progress = perch_save_has_progress(&shell->profile.save);
    if (had_progress && perch_menu_button(menu, "Continue")) {
        perch_shell_start_game(shell, true, (PerchMessage){0});
    }
    if (perch_menu_button(menu, had_progress ? PERCH_WORDS("New game") : PERCH_WORDS("Play"))) {
        perch_menu_restart(menu);
    }
    if (shell->preset >= 0 && shell->plan.content.game->presets.count > 1 &&
        !shell->plan.content.is_project) {
        list_presets(menu, shell);
        // Another mode can have another save, and "Continue" comes and goes above this row.
        menu->stack[0].selected +=
            perch_shell_is_at_title(shell)
                ? perch_save_has_progress(&shell->profile.save) - had_progress
                : 0;
    }
    list_scenes(menu, shell->plan.content.game, true);
    list_quit(menu);
}

static void list_pause(PerchMenu *menu) {
    PerchShell *shell = menu->owner;
    if (perch_menu_button(menu, "Resume")) {
        perch_menu_pop(menu);
    }
    for (int i = 0; !shell->session->playback && i < shell->plan.content.game->actions.count; i++) {
        const char *label = shell->plan.content.game->actions.items[i].pause_label;
        if (label && perch_menu_button(menu, label)) {
            perch_menu_press(menu, i);
        }
    }
    if (shell->latch.seats.count > 1 && !shell->session->playback &&
        perch_menu_button(menu, PERCH_PLAYERS_SCENE.title)) {
        perch_menu_push(menu, &PERCH_PLAYERS_SCENE);
    }
    if (perch_save_is_contested(&shell->profile.save) &&
        perch_menu_button(menu, "Save this game")) {
        perch_menu_push(menu, &PERCH_OTHER_SAVE_SCENE);
    }
    list_scenes(menu, shell->plan.content.game, false);
    if (perch_menu_button(menu, shell->plan.link               ? PERCH_LINK_SCENE.title
                                : perch_shell_has_title(shell) ? PERCH_WORDS("Title screen")
                                                               : PERCH_WORDS("Start over"))) {
        perch_menu_title(menu);
    }
    list_quit(menu);
}

static void list_replay_over(PerchMenu *menu) {
    if (perch_menu_button(menu, "Watch again")) {
        perch_menu_restart(menu);
    }
    list_quit(menu);
}

static void list_new_game(PerchMenu *menu) {
    PerchShell *shell = menu->owner;
    perch_menu_lines(menu, "This replaces your\nsaved progress.");
    if (perch_menu_button(menu, "Cancel")) {
        perch_menu_pop(menu);
    }
    if (perch_menu_button(menu, "Start a new game")) {
        if (perch_shell_writes_save(shell)) {
            perch_save_clear_progress(&shell->profile.save);
        }
        perch_shell_start_game(shell, false, shell->scenes.message_if_sure);
    }
}

static void list_other_save(PerchMenu *menu) {
    PerchShell *shell = menu->owner;
    PerchSpan level = perch_path_stem(shell->profile.save.filed.level.text);
    const PerchLanguage *language = perch_shell_language(shell);
    perch_menu_lines(
        menu, level.length ? perch_say_format(language, "Another window has saved\na game in %s.",
                                              perch_path_of_span(level).text)
                                 .text
                           : PERCH_WORDS("Another window has saved\na different game."));
    if (perch_menu_button(menu, "Play on, unsaved")) {
        perch_save_waive(&shell->profile.save);
        perch_menu_pop(menu);
    }
    if (perch_menu_button(menu, "Continue that game")) {
        perch_save_waive(&shell->profile.save);
        perch_shell_start_game(shell, true, (PerchMessage){0});
    }
    if (perch_menu_button(menu, "Replace it with this")) {
        perch_save_overrule(&shell->profile.save);
        shell->scenes.has_asked = false;
        perch_menu_pop(menu);
    }
}

static void list_leftover(PerchMenu *menu) {
    PerchShell *shell = menu->owner;
    perch_menu_lines(menu, "A window was closed with\na game that is not saved.");
    if (perch_menu_button(menu, "Ask next time")) {
        perch_menu_pop(menu);
    }
    if (perch_menu_button(menu, "Replace the save with it")) {
        perch_save_settle_leftover(&shell->profile.save, true);
        perch_shell_start_game(shell, true, (PerchMessage){0});
    }
    if (perch_menu_button(menu, "Discard it")) {
        perch_save_settle_leftover(&shell->profile.save, false);
        shell->scenes.has_offered = false;
        perch_menu_pop(menu);
    }
}

const PerchScene PERCH_TITLE_SCENE = {.menu = list_title, .height_share = 0.7f, .lively = true};
const PerchScene PERCH_PAUSE_SCENE = {PERCH_WORDS("Paused"), list_pause};
const PerchScene PERCH_REPLAY_OVER_SCENE = {PERCH_WORDS("End of replay"), list_replay_over,
                                            .height_share = 0.82f};
const PerchScene PERCH_NEW_GAME_SCENE = {PERCH_WORDS("New game?"), list_new_game};
const PerchScene PERCH_OTHER_SAVE_SCENE = {PERCH_WORDS("Save this game?"), list_other_save};
const PerchScene PERCH_LEFTOVER_SCENE = {PERCH_WORDS("Keep that game?"), list_leftover};
