// Putting the player's settings into effect.
#include "shell/shell.h"

#include "content/languages.h"
#include "platform/system.h"

PerchWindowLook perch_shell_look(const PerchShell *shell) {
    const PerchSettings *settings = &shell->profile.settings;
    PerchFrameRules rules = shell->session->run->rules;
    PerchWindowLook look = {rules.view_width, rules.view_height, settings->fullscreen,
                            settings->fill_window};
    return shell->plan.hooks ? shell->plan.hooks->look(shell->dev, look) : look;
}

void perch_shell_apply_settings(PerchShell *shell) {
    const PerchSettings *settings = &shell->profile.settings;
    if (shell->plan.content.language && !shell->plan.keeps_language) {
        perch_languages_choose(shell->plan.content.language, settings->language);
    }
    if (PERCH_IN_PAGE) {
        perch_hud_name_buttons(&shell->hud, shell->plan.content.game, perch_shell_language(shell));
    }
    perch_window_set_look(shell->window, perch_shell_look(shell));
    perch_latch_bind(&shell->latch, &settings->bindings);
    if (shell->speaker.audio) {
        // Squared, because the ear hears equal steps of loudness as equal ratios.
        float effects = (float)settings->effects_volume / 10;
        float music = (float)settings->music_volume / 10;
        perch_audio_set_volumes(shell->speaker.audio, effects * effects, music * music);
    }
    shell->stale = true;
}

void perch_shell_change_settings(PerchShell *shell) {
    shell->profile.settings_unwritten = !shell->plan.replay || PERCH_IN_PAGE;
    perch_profile_write(&shell->profile, shell->plan.content.game);
    perch_shell_apply_settings(shell);
}
