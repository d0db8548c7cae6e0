// What the page's script, in web/, does for the program, and what it calls in turn.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef __wasm__
#define PAGE_IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name
#define PAGE_EXPORT(name) __attribute__((export_name(name)))
#else // For the linter.
#define PAGE_IMPORT(name) name
#define PAGE_EXPORT(name)
#endif

// files.mjs. Paths are clean and from the root.
int PAGE_IMPORT(page_file_kind)(const char *path); // A PerchPathKind.
// levels.mjs has this one. False while a level or what it needs is on its way.
bool PAGE_IMPORT(page_file_fetch)(const char *path);
// And this one. False while the file, which is a download of its own, is on its way.
bool PAGE_IMPORT(page_file_read_late)(const char *path, size_t at, void *buffer, size_t size);
// Copies what fits, and returns the file's whole size, or -1 if there is none.
int PAGE_IMPORT(page_file_read)(const char *path, void *buffer, size_t room);
// A file that is written piece by piece lasts only as long as the page. Returns its handle.
int PAGE_IMPORT(page_file_create)(const char *path);
void PAGE_IMPORT(page_file_write)(int handle, const void *data, size_t size);
void PAGE_IMPORT(page_file_cut)(int handle, size_t size);
// One that is written whole goes into local storage, where there is some.
void PAGE_IMPORT(page_file_store)(const char *path, const void *data, size_t size);
bool PAGE_IMPORT(page_file_rename)(const char *from, const char *to);
bool PAGE_IMPORT(page_file_remove)(const char *path);
// Whether another tab has overtaken a write to a stored file. If so, PATH.before and PATH.after
// hold its two texts until the end, and what is stored meanwhile counts as that write made again.
bool PAGE_IMPORT(page_redo_begin)(const char *path);
void PAGE_IMPORT(page_redo_end)(const char *path);
// False after the last entry.
bool PAGE_IMPORT(page_folder_entry)(const char *path, int index, char *name, size_t room);

// program.mjs
// False after the last argument.
bool PAGE_IMPORT(page_argument)(int index, char *text, size_t room);
double PAGE_IMPORT(page_milliseconds)(void);
double PAGE_IMPORT(page_random)(void);
int PAGE_IMPORT(page_today)(void);
void PAGE_IMPORT(page_languages)(char *list, size_t room);
// Leaves the program by an exception, with its stack as it is, and from then on calls "frame".
void PAGE_IMPORT(page_loop)(void);
double PAGE_IMPORT(page_refresh_milliseconds)(void);

// screen.mjs, focus.mjs, signals.mjs, pads.mjs, touch.mjs, menu.mjs, words.mjs and share.mjs
void PAGE_IMPORT(page_set_icon)(const void *pixels, int width, int height);
void PAGE_IMPORT(page_set_look)(int width, int height, bool fullscreen, bool fill);
void PAGE_IMPORT(page_set_status)(const char *data_folder, bool in_menu, bool paused,
                                  bool takes_tab, bool loading, bool typing, bool takes_wheel,
                                  bool is_replay);
void PAGE_IMPORT(page_set_language)(const char *code);
// The link is "" where only the replay can be offered.
void PAGE_IMPORT(page_share)(const char *link, const char *file_name, const void *replay,
                             size_t size);
// The rows that have been added, each of a PerchRowKind, make the menu. With none, there is none.
void PAGE_IMPORT(page_add_row)(int kind, const char *label, const char *value, int level,
                               bool is_selected);
void PAGE_IMPORT(page_show_menu)(const char *heading, float height_share);
void PAGE_IMPORT(page_hide_buttons)(unsigned actions);
bool PAGE_IMPORT(page_has_fullscreen)(void);
void PAGE_IMPORT(page_show)(const void *pixels, int width, int height);
// The kind, the control, two values and the pad. False if there is no more news.
bool PAGE_IMPORT(page_next_signal)(float words[5]);
void PAGE_IMPORT(page_rumble)(int pad, float strength, int duration_ms);
// `direction` is 0 to 3 for up, down, left and right on the direction pad, or -1 for a button.
void PAGE_IMPORT(page_add_button)(int action, const char *name, const char *label, int letter,
                                  int direction);
void PAGE_IMPORT(page_add_axis)(int axis); // A PerchPadAxis.

// sound.mjs
void PAGE_IMPORT(page_sound_load)(int sound, const char *path, bool music);
void PAGE_IMPORT(page_sound_play)(int sound, int slot, float left, float right, float pitch,
                                  bool loops);
void PAGE_IMPORT(page_sound_stop)(int sound, int slot);
void PAGE_IMPORT(page_keep_music)(int sound);
void PAGE_IMPORT(page_set_volumes)(float effects, float music);
