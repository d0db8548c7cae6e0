#include "shell/fake_platform.h"

#include "platform/timer.h"
#include "support/check.h"

#include <perch/random.h>

FakePlatform fake;

static int64_t now_ns;
static PerchSignal queue[64];
static int queued;
static PerchRandom stalls;
static bool (*run_frame)(void *user);

int fake_run(FakePlatform setup, const char *arguments) {
    PerchPath line = perch_path_format("flappy %s", arguments);
    char *words[32];
    int count = 0;
    for (char *word = strtok(line.text, " "); word; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    fake = setup;
    queued = 0;
    return perch_main(setup.game ? setup.game : &perch_game, count, words);
}

const PerchScene *fake_scene(void) {
    return perch_menu_scene(&fake.shell->menu);
}

const PerchMenu *fake_menu(void) {
    perch_menu_list(&fake.shell->menu, fake.shell->session->run);
    return &fake.shell->menu;
}

void fake_signal(PerchSignal signal) {
    assert_true(queued < COUNT(queue));
    queue[queued++] = signal;
}

void fake_press(int control) {
    fake_signal((PerchSignal){PERCH_SIGNAL_CONTROL, control, true});
}

void fake_release(int control) {
    fake_signal((PerchSignal){PERCH_SIGNAL_CONTROL, control, false});
}

void fake_tap(int control) {
    fake_press(control);
    fake_release(control);
}

void fake_close(void) {
    fake_signal((PerchSignal){PERCH_SIGNAL_CLOSE});
}

int64_t perch_timer_now(void) {
    return now_ns;
}

PerchWindow *perch_window_open(const char *title, const PerchImage *icon, PerchWindowLook look,
                               PerchError *error) {
    fake.look = look;
    return (PerchWindow *)&fake;
}

void perch_window_close(PerchWindow *window) {
}

void perch_window_set_look(PerchWindow *window, PerchWindowLook look) {
    fake.look = look;
}

void perch_window_set_status(PerchWindow *window, PerchWindowStatus status) {
}

bool perch_window_has_fullscreen(const PerchWindow *window) {
    return true;
}

void perch_window_poll(PerchWindow *window, PerchSignalHandler *handle, void *user) {
    for (int i = 0; i < queued; i++) {
        handle(user, queue[i]);
    }
    queued = 0;
}

void perch_window_show(PerchWindow *window, const PerchImage *frame) {
    assert_int_equal(frame->width, fake.look.view_width);
    assert_int_equal(frame->height, fake.look.view_height);
    fake.frames_shown++;
}

PerchVec2 perch_window_size(const PerchWindow *window) {
    return (PerchVec2){1280, 900};
}

int64_t perch_window_refresh_ns(const PerchWindow *window) {
    return 1000000000 / (fake.refresh_hz ? fake.refresh_hz : 60);
}

void fake_frames(int count) {
    for (; count > 0 && !fake.stopped; count--) {
        now_ns += perch_window_refresh_ns(NULL);
        if (fake.stall_seed) {
            bool is_long = perch_random_int(&stalls, 0, 9) == 0;
            now_ns += perch_random_int(&stalls, 0, is_long ? 600000000 : 9000000);
        }
        assert_true(++fake.frame < 1000000);
        if (fake.script) {
            fake.script();
        }
        fake.stopped = !run_frame(fake.shell);
    }
}

void perch_window_loop(PerchWindow *window, bool (*frame)(void *user), void *user) {
    stalls = perch_random_start(fake.stall_seed, 0);
    run_frame = frame;
    fake.shell = user;
    if (fake.story) {
        fake.story();
        fake_close();
    }
    fake_frames(INT32_MAX);
    fake.shell = NULL;
}

PerchAudio *perch_audio_open(int sound_count, PerchError *error) {
    assert_true(sound_count <= FAKE_SOUNDS);
    perch_error_set(error, PERCH_NOWHERE, "unplugged");
    return fake.no_sound_device ? NULL : (PerchAudio *)&fake;
}

PerchAudio *perch_audio_open_unheard(int sound_count, PerchError *error) {
    return NULL;
}

void perch_audio_close(PerchAudio *audio) {
}

bool perch_audio_load(PerchAudio *audio, int sound, PerchBytes bytes, bool music, const char *name,
                      PerchError *error) {
    perch_bytes_free(&bytes);
    return true;
}

void perch_audio_play(PerchAudio *audio, int sound) {
    assert_non_null(audio);
    fake.plays[sound]++;
}

void perch_audio_keep_music(PerchAudio *audio, int sound) {
    assert_non_null(audio);
    fake.music = sound;
}

void perch_audio_set_volumes(PerchAudio *audio, float effects, float music) {
    assert_non_null(audio);
    fake.effects_volume = effects;
    fake.music_volume = music;
}
