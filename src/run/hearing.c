#include "run/hearing.h"

#include <perch/effects.h>

#include <assert.h>
#include <string.h>

PerchVec2 perch_run_listener(PerchRun *run) {
    PerchFollower camera = {0};
    size_t size = run->camera_end ? sizeof camera : 0;
    memcpy(&camera, (const char *)run->state + run->camera_end - size, size);
    PerchEntity listener = run->game->hero ? perch_run_hero(run) : camera.entity;
    return run->level && perch_entity_exists(&run->world, listener)
               ? perch_entity_position(&run->world, listener)
               : perch_vec2_add(camera.corner, perch_vec2_scale(perch_view_size(run), 0.5f));
}

// To pan is to turn the far side down, so that a sound in the middle is as its file has it.
PerchHeard perch_hear(PerchSoundStyle style, PerchVec2 listener) {
    float volume = 1 - perch_clamp(style.quietness, 0, 1);
    float pan = perch_vec2_tamed((PerchVec2){style.pan}, 1).x;
    if (style.reach > 0) {
        PerchVec2 way = perch_vec2_tamed(
            perch_vec2_scale(perch_vec2_subtract(style.place, listener), 1 / style.reach), 1);
        volume *= perch_max(1 - perch_vec2_length(way), 0);
        pan = perch_clamp(pan + 2 * way.x, -1, 1);
    }
    return (PerchHeard){volume * perch_min(1 - pan, 1), volume * perch_min(1 + pan, 1),
                        style.pitch > 0 ? perch_clamp(style.pitch, 0.125f, 8) : 1};
}

static float loudness_of(const PerchLoop *loop) {
    return loop->heard.left + loop->heard.right;
}

void perch_loop_sound(PerchContext *context, int asset, uint64_t source, PerchSoundStyle style) {
    PerchLoops *loops = context->loops;
    assert(loops && "perch_loop_sound is for the loops callback");
    assert(asset >= 0 && asset < context->game->assets.count &&
           context->game->assets.items[asset].role != PERCH_ROLE_MUSIC &&
           "no such asset in .assets, or it is music");
    PerchLoop loop = {asset, source, perch_hear(style, loops->listener)};
    PerchLoop *rival = NULL; // The same one, or with no room left the quietest.
    for (PerchLoop *other = loops->items; other < loops->items + loops->count; other++) {
        if (other->asset == asset && other->source == source) {
            rival = other;
            break;
        }
        if (loops->count == PERCH_MAX_LOOPS &&
            (!rival || loudness_of(other) < loudness_of(rival))) {
            rival = other;
        }
    }
    if (loudness_of(&loop) > (rival ? loudness_of(rival) : 0)) {
        *(rival ? rival : &loops->items[loops->count++]) = loop;
    }
}

static void ask_for_loops(PerchRun *run, void *loops) {
    run->loops = loops;
    run->game->loops(run);
}

void perch_run_loops(PerchRun *run, PerchLoops *loops) {
    loops->count = 0;
    if (run->game->loops) {
        loops->listener = perch_run_listener(run);
        perch_run_errand(run, PERCH_PHASE_QUERY, "loops", ask_for_loops, loops);
        run->loops = NULL;
    }
}

static void ask_for_music(PerchRun *run, void *music) {
    *(int *)music = run->game->music(run);
}

int perch_run_music(PerchRun *run) {
    int music = PERCH_NO_MUSIC;
    if (run->game->music) {
        perch_run_errand(run, PERCH_PHASE_QUERY, "music", ask_for_music, &music);
    }
    return music;
}
