#include "app/player.h"

#include "app/report.h"

bool perch_player_open_sound(PerchPlayer *player, PerchError *error) {
    const PerchGame *game = player->app.game;
    bool has_sounds = game->maps;
    for (int i = 0; i < game->assets.count; i++) {
        has_sounds = has_sounds || !(player->assets.art[i].image || player->assets.art[i].font);
    }
    player->audio =
        has_sounds ? perch_audio_open(
                         game->assets.count + (game->maps ? PERCH_MOST_LEVEL_SOUNDS : 0), error)
                   : NULL;
    if (has_sounds && !player->audio) {
        perch_warner_say(perch_report_warner(game->name), PERCH_NOWHERE,
                         "no sound device, so the game is silent (%s)", error->cause);
    }
    return !player->audio || perch_assets_load_sounds(&player->assets, player->audio, error);
}

void perch_player_load_level_sounds(PerchPlayer *player) {
    const PerchLevels *levels = &player->launch->levels;
    while (player->audio && player->level_sounds_loaded < levels->sound_count) {
        int index = player->level_sounds_loaded++;
        PerchError trouble;
        if (!perch_assets_load_sound(player->audio, player->app.game->assets.count + index,
                                     levels->sounds[index].path, levels->sounds[index].is_music,
                                     &trouble)) {
            perch_warner_say(player->app.warner, perch_place_of(trouble.file), "%s", trouble.cause);
        }
    }
}

// Copies of a sound that begin together would only be one louder sound.
static bool is_repeat(const PerchRun *run, int index) {
    for (int i = 0; i < index; i++) {
        if (run->events[i].type == PERCH_EVENT_SOUND &&
            run->events[i].asset == run->events[index].asset) {
            return true;
        }
    }
    return false;
}

void perch_player_sound(PerchPlayer *player) {
    const PerchRun *run = player->launch->run;
    perch_player_load_level_sounds(player);
    for (int i = 0; player->audio && i < run->event_count; i++) {
        if (run->events[i].type == PERCH_EVENT_SOUND && !is_repeat(run, i)) {
            perch_audio_play(player->audio, run->events[i].asset);
        }
    }
}
