#include "shell/speaker.h"

#include "base/memory.h"
#include "output/messages.h"

enum { USUAL_VOICES = 8, FIRST_LOOP_SLOT = PERCH_MOST_VOICES };

void perch_speaker_close(PerchSpeaker *speaker) {
    perch_audio_close(speaker->audio);
    free(speaker->turns);
    *speaker = (PerchSpeaker){0};
}

static int count_sounds(const PerchGame *game) {
    return game->assets.count + (game->maps ? PERCH_MOST_LEVEL_SOUNDS : 0);
}

static bool has_sounds(const PerchAssets *assets) {
    bool has = assets->game->maps;
    for (int i = 0; i < assets->game->assets.count; i++) {
        has = has || !(assets->art[i].image || assets->art[i].font);
    }
    return has;
}

static bool fill(PerchSpeaker *speaker, const PerchAssets *assets, PerchError *error) {
    speaker->turns = perch_allocate((size_t)count_sounds(assets->game), sizeof *speaker->turns);
    return !speaker->audio || perch_assets_load_sounds(assets, speaker->audio, error);
}

bool perch_speaker_open(PerchSpeaker *speaker, const PerchAssets *assets, PerchError *error) {
    perch_speaker_close(speaker);
    speaker->audio =
        has_sounds(assets) ? perch_audio_open(count_sounds(assets->game), error) : NULL;
    if (has_sounds(assets) && !speaker->audio) {
        perch_warner_say(perch_report_warner(assets->game->name), PERCH_NOWHERE,
                         "no sound device, so the game is silent (%s)", error->cause);
    }
    return fill(speaker, assets, error);
}

bool perch_speaker_open_unheard(PerchSpeaker *speaker, const PerchAssets *assets,
                                PerchError *error) {
    speaker->audio =
        has_sounds(assets) ? perch_audio_open_unheard(count_sounds(assets->game)) : NULL;
    return fill(speaker, assets, error);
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

// A sound's slots take turns, so the one that it takes over is that of its oldest voice.
void perch_speaker_play_one(PerchSpeaker *speaker, const PerchGame *game, int sound,
                            PerchHeard heard) {
    if (speaker->audio && heard.left + heard.right > 0) {
        int voices = sound < game->assets.count ? game->assets.items[sound].voices : 0;
        voices = voices > 0 ? perch_int_min(voices, PERCH_MOST_VOICES) : USUAL_VOICES;
        speaker->turns[sound] = (uint8_t)((speaker->turns[sound] + 1) % voices);
        perch_audio_play(speaker->audio, (PerchAudioVoice){sound, speaker->turns[sound], heard});
    }
}

// Like copies of a sound that begin together would only be one louder sound.
static bool is_repeat(const PerchEvent *events, int index, PerchVec2 listener) {
    PerchHeard own = perch_hear(events[index].sound, listener);
    for (int i = 0; i < index; i++) {
        if (events[i].type == PERCH_EVENT_SOUND && events[i].asset == events[index].asset) {
            PerchHeard other = perch_hear(events[i].sound, listener);
            if (other.left == own.left && other.right == own.right && other.pitch == own.pitch) {
                return true;
            }
        }
    }
    return false;
}

void perch_speaker_play(PerchSpeaker *speaker, PerchRun *run) {
    bool is_placed = false;
    load_level_sounds(speaker, run->setup.levels);
    for (int i = 0; i < run->event_count; i++) {
        is_placed |= run->events[i].sound.reach > 0;
    }
    PerchVec2 listener = is_placed ? perch_run_listener(run) : (PerchVec2){0};
    for (int i = 0; i < run->event_count; i++) {
        const PerchEvent *event = &run->events[i];
        if (event->type == PERCH_EVENT_SOUND && !is_repeat(run->events, i, listener)) {
            perch_speaker_play_one(speaker, run->game, event->asset,
                                   perch_hear(event->sound, listener));
        }
    }
}

// Takes the loop that goes on from one out of the list. Without any, the result has no pitch.
static PerchLoop take_successor(PerchLoops *loops, PerchLoop old) {
    for (int i = 0; i < loops->count; i++) {
        PerchLoop loop = loops->items[i];
        if (loop.asset == old.asset && loop.source == old.source) {
            loops->items[i] = loops->items[--loops->count];
            return loop;
        }
    }
    return (PerchLoop){0};
}

static void keep_loops(PerchSpeaker *speaker, PerchLoops *wanted) {
    for (int slot = 0; slot < PERCH_MAX_LOOPS; slot++) {
        PerchLoop old = speaker->loops[slot];
        speaker->loops[slot] = old.heard.pitch > 0 ? take_successor(wanted, old) : old;
        if (old.heard.pitch > 0 && speaker->loops[slot].heard.pitch == 0) {
            perch_audio_stop(speaker->audio, old.asset, FIRST_LOOP_SLOT + slot);
        }
    }
    for (int slot = 0; slot < PERCH_MAX_LOOPS; slot++) {
        PerchLoop *loop = &speaker->loops[slot];
        *loop = loop->heard.pitch == 0 && wanted->count ? wanted->items[--wanted->count] : *loop;
        if (loop->heard.pitch > 0) {
            perch_audio_play(speaker->audio, (PerchAudioVoice){loop->asset, FIRST_LOOP_SLOT + slot,
                                                               loop->heard, true});
        }
    }
}

void perch_speaker_follow(PerchSpeaker *speaker, PerchRun *run, bool is_playing) {
    PerchLoops wanted = {0};
    load_level_sounds(speaker, run->setup.levels);
    if (speaker->audio) {
        perch_audio_keep_music(speaker->audio, perch_run_music(run));
        if (is_playing) {
            perch_run_loops(run, &wanted);
        }
        keep_loops(speaker, &wanted);
    }
}
