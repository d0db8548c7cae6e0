// What the fuzz targets share. Each is built twice: with libFuzzer by `./run fuzz`, and for the
// ordinary tests with a `main` that goes through the inputs that are kept.
#ifndef TESTS_FUZZ_HARNESS_H
#define TESTS_FUZZ_HARNESS_H

#include "level/levels.h"
#include "run/run.h"

#include <stdint.h>

// Each target defines these. The first is called once.
void fuzz_start(void);
void fuzz_one(PerchSpan input);

// libFuzzer's names for them.
int LLVMFuzzerInitialize(int *argument_count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *what, const char *file, int line);

// Takes a refusal or a warning, which must be terminated and name a cause.
void fuzz_hear(const PerchError *message);
extern const PerchWarner FUZZ_WARNER;

// Decodes text as the programs do. The caller frees `text` either way.
bool fuzz_decode(PerchSpan input, PerchBytes *text);
// The images of the game that is linked in, from its asset folder.
const PerchArt *fuzz_art(void);
// Plays random input, the same each time, and draws the last tick.
void fuzz_play(PerchRun *run, const PerchArt *art, int ticks);

// disk.c: a disk in memory, with the files of tests/burrow/maps in /maps.
extern const PerchDisk FUZZ_DISK;
#define FUZZ_INPUT "/maps/input"
// Puts an input there as FUZZ_INPUT, until the next. A line "=== NAME" in it begins another file.
void fuzz_mount(PerchSpan input);

#endif
