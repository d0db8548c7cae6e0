#include "fuzz/harness.h"

#include "content/assets.h"
#include "platform/text.h"

#include <perch/random.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerInitialize(int *argument_count, char ***arguments) {
    fuzz_start();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_one((PerchSpan){(const char *)data, size});
    return 0;
}

void fuzz_fail(const char *what, const char *file, int line) {
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, what);
    abort();
}

void fuzz_hear(const PerchError *message) {
    REQUIRE(memchr(message->file, '\0', sizeof message->file));
    REQUIRE(memchr(message->cause, '\0', sizeof message->cause));
    REQUIRE(message->cause[0] && message->line >= 0);
    if (getenv("PERCH_FUZZ_MESSAGES")) {
        fprintf(stderr, "%s:%d: %s\n", message->file, message->line, message->cause);
    }
}

static void hear(void *user, const PerchError *warning) {
    fuzz_hear(warning);
}

const PerchWarner FUZZ_WARNER = {hear};

bool fuzz_decode(PerchSpan input, PerchBytes *text) {
    PerchError error = {0};
    *text = (PerchBytes){0};
    perch_bytes_append(text, input.start, input.length);
    if (!perch_text_decode(text, FUZZ_INPUT, &error)) {
        fuzz_hear(&error);
        return false;
    }
    return true;
}

const PerchArt *fuzz_art(void) {
    static PerchAssets assets;
    PerchPath folder = perch_path_format("%s/games/%s/assets", SOURCE_FOLDER, perch_game.name);
    PerchContent content = {&perch_game, folder.text};
    PerchError error;
    REQUIRE(perch_assets_load(&content, &assets, &error));
    return assets.art;
}

void fuzz_play(PerchRun *run, const PerchArt *art, int ticks) {
    PerchRandom random = perch_random_start(0, 0);
    PerchInput input = {0};
    for (int tick = 0; tick < ticks && perch_run_can_go_on(run); tick++) {
        int action = perch_random_int(&random, 0, run->game->actions.count - 1);
        uint32_t change = tick % 4 ? 0 : 1u << action;
        input.of[0].held ^= change;
        input.of[0].pressed = input.of[0].held & change;
        perch_run_advance(run, &input);
    }
    if (run->failed) {
        fuzz_hear(&run->failure);
        return;
    }
    PerchObservation observation;
    perch_run_observe(run, &observation);
    for (int i = 0; i < observation.count; i++) {
        REQUIRE(observation.items[i].word || isfinite(observation.items[i].number));
    }
    PerchCanvas *canvas = perch_canvas_new(run->rules.view_width, run->rules.view_height);
    REQUIRE(canvas);
    perch_run_draw(run, (PerchFrame){.canvas = canvas, .art = art, .blend = 0.5f});
    perch_canvas_free(canvas);
}
