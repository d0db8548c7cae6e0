#include "shell/speaker.h"

#include "output/messages.h"

bool perch_speaker_open(PerchSpeaker *speaker, const PerchAssets *assets, PerchError *error) {
    const PerchGame *game = assets->game;
    bool has_sounds = game->maps;
    for (int i = 0; i < game->assets.count; i++) {
        has_sounds = has_sounds || !(assets->art[i].image || assets->art[i].font);
    }
    int count = game->assets.count + (game->maps ? PERCH_MOST_LEVEL_SOUNDS : 0);
    perch_audio_close(speaker->audio);
    *speaker = (PerchSpeaker){has_sounds ? perch_audio_open(count, error) : NULL};
    if (has_sounds && !speaker->audio) {
        perch_warner_say(perch_report_warner(game->name), PERCH_NOWHERE,
                         "no sound device, so the game is silent (%s)", error->cause);
    }
    return !speaker->audio || perch_assets_load_sounds(assets, speaker->audio, error);
}

// Those that maps have named since the last call.
static void load_level_sounds(PerchSpeaker *speaker, const PerchLevels *levels) {
    while (speaker->audio && levels && speaker->level_sounds < levels->sound_count) {
        int index = speaker->level_sounds++;
        PerchError trouble;
        if (!perch_assets_load_sound(speaker->audio, levels->game->assets.count + index,
                                     levels->sounds[index].path, levels->sounds[index].is_music,
                                     &trouble)) {
            perch_warner_say(levels->warner, perch_place_of(trouble.file), "%s", trouble.cause);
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

void perch_speaker_play(PerchSpeaker *speaker, const PerchRun *run) {
    load_level_sounds(speaker, run->setup.levels);
    for (int i = 0; speaker->audio && i < run->event_count; i++) {
        if (run->events[i].type == PERCH_EVENT_SOUND && !is_repeat(run, i)) {
            perch_audio_play(speaker->audio, run->events[i].asset);
        }
    }
}

void perch_speaker_keep_music(PerchSpeaker *speaker, PerchRun *run) {
    load_level_sounds(speaker, run->setup.levels);
    if (speaker->audio) {
        perch_audio_keep_music(speaker->audio, perch_run_music(run));
    }
}
