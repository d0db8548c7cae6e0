#include "shell/fake_platform.h"

#include "gfx/image.h"
#include "platform/timer.h"
#include "shell/shell.h"
#include "support/check.h"
#include "support/pixels.h"

#include <perch/random.h>

#include <stdio.h>
#include <stdlib.h>

// The mark keeps the workbench's selfcheck from taking these for variables of the game.
PERCH_GLOBAL FakePlatform fake;

PERCH_GLOBAL static int64_t now_ns;
PERCH_GLOBAL static PerchWindowEvent queue[64];
PERCH_GLOBAL static int queued;
PERCH_GLOBAL static PerchRandom stalls;
PERCH_GLOBAL static bool (*run_frame)(void *user);
PERCH_GLOBAL static PerchShell *shell;
PERCH_GLOBAL static const PerchGame *watched;

static void note(PerchContext *context) {
    fake.seen.state = perch_state(context);
    fake.seen.tuning = perch_tuning(context);
    fake.seen.tick = perch_tick(context);
}

static void watch_draw(PerchContext *context) {
    note(context);
    watched->draw(context);
}

static void watch_draw_title(PerchContext *context) {
    fake.seen.demo_tick = fake.seen.tick;
    note(context);
    watched->draw_title(context);
}

int fake_run(FakePlatform setup, const char *arguments) {
    PerchPath line = perch_path_format("%s %s", perch_game.name, arguments);
    char *words[32];
    int count = 0;
    for (char *word = strtok(line.text, " "); word; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    fake = setup;
    queued = 0;
    watched = setup.game ? setup.game : &perch_game;
    PerchGame game = *watched;
    game.draw = game.draw ? watch_draw : NULL;
    game.draw_title = game.draw_title ? watch_draw_title : NULL;
    return perch_main(&game, count, words);
}

static bool is_white(const PerchImage *image, int x, int y) {
    PerchColor color = perch_image_color_at(image, x, y);
    return (color.red & color.green & color.blue) == 255;
}

static bool shows_at(const PerchImage *sample, int left, int top) {
    for (int y = 0; y < sample->height; y++) {
        for (int x = 0; x < sample->width; x++) {
            if (is_white(sample, x, y) != is_white(fake.picture, left + x, top + y)) {
                return false;
            }
        }
    }
    return true;
}

bool fake_shows(const char *text) {
    PerchVec2 size = perch_text_size(text, NULL);
    PerchCanvas *canvas = perch_canvas_new((int)size.x, (int)size.y);
    perch_draw_text(canvas, text, (PerchVec2){0}, NULL);
    const PerchImage *sample = perch_canvas_image(canvas);
    bool found = false;
    for (int top = 0; top + sample->height <= fake.picture->height; top++) {
        for (int left = 0; left + sample->width <= fake.picture->width; left++) {
            found = found || shows_at(sample, left, top);
        }
    }
    perch_canvas_free(canvas);
    return found;
}

const char *fake_scene(void) {
    const PerchScene *scene = perch_menu_scene(&shell->menu);
    return !scene ? "game" : scene == &PERCH_TITLE_SCENE ? "title" : scene->title;
}

const PerchDevTools *fake_workbench(void) {
    return shell->dev;
}

const PerchMenu *fake_menu(void) {
    perch_menu_list(&shell->menu, shell->session->run);
    return &shell->menu;
}

void fake_event(PerchWindowEvent signal) {
    assert_true(queued < COUNT(queue));
    queue[queued++] = signal;
}

void fake_press(int control) {
    fake_event((PerchWindowEvent){PERCH_WINDOW_CONTROL, control, true});
}

void fake_release(int control) {
    fake_event((PerchWindowEvent){PERCH_WINDOW_CONTROL, control, false});
}

void fake_tap(int control) {
    fake_press(control);
    fake_release(control);
}

void fake_close(void) {
    fake_event((PerchWindowEvent){PERCH_WINDOW_CLOSE});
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
    fake.status = status;
}

void perch_window_rumble(PerchWindow *window, int pad, float strength, int duration_ms) {
    fake.rumbles[pad] += strength;
}

bool perch_window_has_fullscreen(const PerchWindow *window) {
    return true;
}

void perch_window_poll(PerchWindow *window, PerchWindowHandler *handle, void *user) {
    for (int i = 0; i < queued; i++) {
        handle(user, queue[i]);
    }
    queued = 0;
}

void perch_window_show(PerchWindow *window, const PerchImage *frame) {
    assert_int_equal(frame->width, fake.look.view_width);
    assert_int_equal(frame->height, fake.look.view_height);
    fake.picture = frame;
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
        fake.stopped = !run_frame(shell);
    }
}

void perch_window_loop(PerchWindow *window, bool (*frame)(void *user), void *user) {
    stalls = perch_random_start(fake.stall_seed, 0);
    run_frame = frame;
    shell = user;
    if (fake.story) {
        fake.story();
        fake_close();
    }
    fake_frames(INT32_MAX);
    shell = NULL;
}

PerchAudio *perch_audio_open(int sound_count, PerchError *error) {
    assert_true(sound_count <= FAKE_SOUNDS);
    perch_error_set(error, PERCH_NOWHERE, "unplugged");
    return fake.no_sound_device ? NULL : (PerchAudio *)&fake;
}

void perch_audio_close(PerchAudio *audio) {
}

bool perch_audio_load(PerchAudio *audio, int sound, PerchBytes bytes, bool music, const char *name,
                      PerchError *error) {
    perch_bytes_free(&bytes);
    return true;
}

void perch_audio_play(PerchAudio *audio, PerchAudioVoice voice) {
    assert_non_null(audio);
    fake.plays[voice.sound] += !voice.loops;
    fake.voices[voice.sound][voice.slot] = voice.heard;
}

void perch_audio_stop(PerchAudio *audio, int sound, int slot) {
    fake.voices[sound][slot] = (PerchHeard){0};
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

PerchAudio *perch_audio_open_unheard(int sound_count) {
    return NULL;
}

void perch_audio_render(PerchAudio *audio, int16_t *samples, size_t frames) {
    abort();
}

void perch_window_share(PerchWindow *window, PerchShare share) {
    snprintf(fake.shared, sizeof fake.shared, "%s", share.link ? share.link : "");
}
