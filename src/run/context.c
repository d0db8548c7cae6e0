// The game's side of a run: context.h and events.h.
#include "run/run.h"

#include <assert.h>
#include <string.h>

enum {
    RULES = PERCH_PHASE_START | PERCH_PHASE_STEP,
    LOOKS = PERCH_PHASE_ANIMATE | PERCH_PHASE_DRAW,
};

void *perch_state(PerchContext *context) {
    assert(context->phase != PERCH_PHASE_CHECK && "check_tuning has no state");
    return context->state;
}

const void *perch_tuning(const PerchContext *context) {
    return context->tuning_struct;
}

uint64_t perch_seed(const PerchContext *context) {
    return context->setup.seed;
}

int perch_tick(const PerchContext *context) {
    perch_world_tell_time(&context->world);
    return context->tick;
}

float perch_tick_rate(const PerchContext *context) {
    return context->rules.tick_rate;
}

int perch_ticks_in(const PerchContext *context, float duration_ms) {
    return perch_round(duration_ms * context->rules.tick_rate / 1000);
}

PerchVec2 perch_view_size(const PerchContext *context) {
    return (PerchVec2){(float)context->rules.view_width, (float)context->rules.view_height};
}

void *perch_cosmetics(PerchContext *context) {
    assert((context->phase & LOOKS) && "only animate and draw can see the cosmetics");
    assert(context->game->cosmetics_size && "PERCH_GAME needs a .cosmetics_size");
    return context->cosmetics;
}

const void *perch_previous_state(const PerchContext *context) {
    assert((context->phase & LOOKS) && "only animate and draw can see the previous state");
    return context->previous_state;
}

const void *perch_previous_cosmetics(const PerchContext *context) {
    assert((context->phase & LOOKS) && "only animate and draw can see the cosmetics");
    return context->previous_cosmetics;
}

static const PerchFrame *frame_of(const PerchContext *context) {
    assert(context->phase == PERCH_PHASE_DRAW &&
           "only draw can reach the canvas, art and settings");
    return &context->frame;
}

PerchCanvas *perch_canvas(const PerchContext *context) {
    return frame_of(context)->layer ? context->frame.layer : context->frame.canvas;
}

float perch_blend(const PerchContext *context) {
    return frame_of(context)->blend;
}

static PerchArt art_of(const PerchContext *context, int asset) {
    assert(asset >= 0 && asset < context->game->assets.count && "no such asset in .assets");
    return (context->phase == PERCH_PHASE_MAKE_MAP ? &context->frame : frame_of(context))
        ->art[asset];
}

const PerchImage *perch_image(const PerchContext *context, int asset) {
    const PerchImage *image = art_of(context, asset).image;
    assert(image && "this asset is not an image");
    return image;
}

PerchFont *perch_font(const PerchContext *context, int asset) {
    PerchFont *font = art_of(context, asset).font;
    assert(font && "this asset is not a font");
    return font;
}

bool perch_is_calm(const PerchContext *context) {
    return frame_of(context)->calm;
}

bool perch_is_backdrop(const PerchContext *context) {
    return frame_of(context)->backdrop;
}

static void observe(PerchContext *context, PerchObserved value) {
    assert(context->phase == PERCH_PHASE_OBSERVE && "values are reported from observe");
    assert(context->observation->count < PERCH_MAX_OBSERVED && "too many observed values");
    assert(strcmp(value.name, "tick") != 0 && "the engine reports the tick itself");
    context->observation->items[context->observation->count++] = value;
}

void perch_observe_number(PerchContext *context, const char *name, float number) {
    observe(context, (PerchObserved){name, NULL, number});
}

void perch_observe_word(PerchContext *context, const char *name, const char *word) {
    assert(!(word && strpbrk(word, "\r\n")) && "a replay cannot hold a word with a line break");
    observe(context, (PerchObserved){name, word ? word : "", 0});
}

void perch_warn(PerchContext *context, const char *format, ...) {
    assert(context->phase == PERCH_PHASE_CHECK && "perch_warn is for check_tuning");
    PerchError warning;
    va_list values;
    va_start(values, format);
    perch_error_set_list(&warning, PERCH_NOWHERE, format, values);
    va_end(values);
    perch_warner_say(context->warner, PERCH_NOWHERE, "%s", warning.cause);
}

// How the game ended, what to save and where to go must get through, however busy the tick.
static bool is_vital(PerchEventType type) {
    return type >= PERCH_EVENT_WON && type <= PERCH_EVENT_LEVEL;
}

// Drops the last event that is not the first of a vital type.
static void drop_an_event(PerchContext *context) {
    int last = 0;
    unsigned seen = 0;
    for (int i = 0; i < context->event_count; i++) {
        PerchEventType type = context->events[i].type;
        last = !is_vital(type) || (seen >> type & 1) ? i : last;
        seen |= 1u << type;
    }
    context->event_count--;
    for (int i = last; i < context->event_count; i++) {
        context->events[i] = context->events[i + 1];
    }
}

void perch_emit(PerchContext *context, PerchEvent event) {
    assert((context->phase & RULES) && "only start and step can emit events");
    assert((event.type != PERCH_EVENT_SOUND ||
            (event.asset >= 0 &&
             event.asset < context->game->assets.count +
                               (context->level ? context->setup.levels->sound_count : 0))) &&
           "no such asset in .assets");
    assert((event.type != PERCH_EVENT_RUMBLE ||
            (event.player >= 0 && event.player < perch_game_players(context->game))) &&
           "no such player: they count from 0, up to .players");
    if (event.type == PERCH_EVENT_LEVEL && !context->next_level) {
        assert(context->level && event.name &&
               "only a game with levels can go to one, by its name");
        context->next_level = event.name;
    }
    if (context->event_count == PERCH_MAX_EVENTS) {
        context->events_overflowed = true;
        if (!is_vital(event.type) || perch_run_emitted(context, event.type)) {
            return;
        }
        drop_an_event(context);
    }
    context->events[context->event_count++] = event;
}

void perch_emit_round(PerchContext *context, uint64_t seed) {
    perch_emit(context, (PerchEvent){PERCH_EVENT_ROUND, .seed = seed});
}

void perch_emit_sound(PerchContext *context, int asset) {
    perch_emit(context, (PerchEvent){.type = PERCH_EVENT_SOUND, .asset = asset});
}

void perch_emit_sound_with(PerchContext *context, int asset, PerchSoundStyle style) {
    perch_emit(context, (PerchEvent){.type = PERCH_EVENT_SOUND, .asset = asset, .sound = style});
}

void perch_emit_save(PerchContext *context) {
    perch_emit(context, (PerchEvent){.type = PERCH_EVENT_SAVE});
}

void perch_emit_level(PerchContext *context, const char *name) {
    perch_emit(context, (PerchEvent){PERCH_EVENT_LEVEL, name});
}

int perch_event_count(const PerchContext *context) {
    return context->event_count;
}

const PerchEvent *perch_event(const PerchContext *context, int index) {
    assert(index >= 0 && index < context->event_count && "no such event in this tick");
    return &context->events[index];
}
