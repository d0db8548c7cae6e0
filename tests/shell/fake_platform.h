// A window, sound device and timer that exist only in memory, so that the real frame loop can be
// run at any refresh rate, with any input, as fast as the machine goes.
#ifndef TESTS_FAKE_PLATFORM_H
#define TESTS_FAKE_PLATFORM_H

#include "platform/audio.h"
#include "platform/system.h"
#include "platform/window.h"
#include "ui/menu.h"

enum { FAKE_SOUNDS = 512 };

// What the game's own `draw` and `draw_title` were last given.
typedef struct FakeSeen {
    const void *state, *tuning;
    int tick;
    int demo_tick; // Of what was drawn behind the title.
} FakeSeen;

typedef struct FakePlatform {
    // Set by the test.
    int refresh_hz;       // 60 if 0.
    uint64_t stall_seed;  // If not 0, frames are late by random amounts, now and then by a lot.
    void (*script)(void); // Called before each frame. It must end with fake_close.
    bool no_sound_device;
    const PerchGame *game; // Flappy if NULL.
    // In place of a script: runs the frames itself, with fake_frames. Then the window closes.
    void (*story)(void);

    // Kept by the platform.
    FakeSeen seen;
    const PerchImage *picture; // As last shown.
    bool stopped;              // The game has asked for no more frames.
    int frame;
    int frames_shown;
    PerchWindowLook look;
    PerchWindowStatus status;
    char shared[4096];
    float rumbles[PERCH_MAX_PADS]; // Their strengths, added up.
    int plays[FAKE_SOUNDS];
    PerchHeard voices[FAKE_SOUNDS][PERCH_MOST_VOICES + PERCH_MAX_LOOPS]; // By slot.
    int music;
    float effects_volume, music_volume;
} FakePlatform;

extern FakePlatform fake;

// Runs the game's command line, given as one string, and returns its exit code.
int fake_run(FakePlatform setup, const char *arguments);

// In a story: runs so many frames, or until the game stops.
void fake_frames(int count);

// Whether the picture has these words on one line, in white and in the engine's font at its own
// size.
bool fake_shows(const char *text);

// These three look inside the window, for what cannot be read from its picture.
// The top scene's title; "title" for the title screen and "game" for none.
const char *fake_scene(void);
// Its menu, as it would be drawn.
const PerchMenu *fake_menu(void);
const struct PerchDevTools *fake_workbench(void);

// These queue signals for the coming frame.
void fake_event(PerchWindowEvent signal);
void fake_press(int control);
void fake_release(int control);
void fake_tap(int control);
void fake_close(void);

#endif
