#include "workbench/bench.h"

#include <math.h>

static const float DRAG_PER_STEP = 4; // Units.

static void scrub(PerchBench *bench) {
    PerchBox track = bench->held.box;
    double share = perch_clamp((bench->pointer.x - track.x) / track.width, 0, 1);
    int first = bench->history.first;
    perch_bench_seek(bench, first + (int)(share * (bench->length - first) + 0.5));
}

static void turn(PerchBench *bench, int steps) {
    perch_dials_turn(&bench->dials, bench->run, bench->selected, steps * perch_bench_stride(bench));
}

PerchVec2 perch_bench_point(PerchBench *bench, PerchVec2 position) {
    const PerchLayout *layout = &bench->layout;
    bench->pointer = perch_vec2_scale(position, 1 / layout->unit);
    int steps = (int)((bench->pointer.x - bench->dragged_from) / DRAG_PER_STEP);
    if (bench->held.kind == PERCH_SPOT_TRACK) {
        scrub(bench);
    } else if (bench->held.kind == PERCH_SPOT_DIAL && steps) {
        bench->dragged_from += (float)steps * DRAG_PER_STEP;
        turn(bench, steps);
    }
    return (PerchVec2){(position.x - layout->stage.x) / layout->scale,
                       (position.y - layout->stage.y) / layout->scale};
}

// The smallest entity under the pointer, so that one inside a large trigger can be had.
static PerchEntity entity_at(const PerchBench *bench, PerchVec2 point) {
    const PerchWorld *world = &bench->run->world;
    PerchEntity found = 0;
    float least = INFINITY;
    PERCH_EACH_ENTITY(entity, world) {
        PerchBox box = perch_entity_box(world, entity);
        PerchBox generous = perch_box_around(perch_box_center(box), perch_max(box.width + 4, 16),
                                             perch_max(box.height + 4, 16));
        if (perch_box_contains(generous, point) && box.width * box.height < least) {
            least = box.width * box.height;
            found = entity;
        }
    }
    return found;
}

static void press_spot(PerchBench *bench, PerchSpot spot) {
    bench->held = spot;
    bench->dragged_from = bench->pointer.x;
    bench->selected = spot.kind >= PERCH_SPOT_DIAL ? spot.index : bench->selected;
    switch (spot.kind) {
    case PERCH_SPOT_ORDER: perch_bench_order(bench, (PerchOrder)spot.index); break;
    case PERCH_SPOT_TRACK: scrub(bench); break;
    case PERCH_SPOT_LESS: turn(bench, -1); break;
    case PERCH_SPOT_MORE: turn(bench, 1); break;
    case PERCH_SPOT_RESET:
        perch_dials_set(&bench->dials, spot.index, bench->dials.filed.of[spot.index]);
        break;
    default: break;
    }
}

bool perch_bench_click(PerchBench *bench, PerchSignal signal, bool game_wants) {
    PerchVec2 pixel = perch_vec2_scale(bench->pointer, bench->layout.unit);
    if (!signal.down) {
        bench->rewinding = bench->rewinding && bench->held.kind != PERCH_SPOT_ORDER;
        bench->held.kind = PERCH_SPOT_NONE;
        return false;
    }
    for (int i = bench->spot_count - 1; i >= 0; i--) {
        if (perch_box_contains(bench->spots[i].box, bench->pointer)) {
            press_spot(bench, bench->spots[i]);
            return true;
        }
    }
    if (!perch_box_contains(bench->layout.stage, pixel)) {
        return true;
    }
    if (game_wants && !bench->paused) {
        return false;
    }
    bench->inspected = bench->run->level ? entity_at(bench, perch_bench_to_world(bench, pixel)) : 0;
    bench->inspected_level_tick = bench->run->level_tick;
    return true;
}

bool perch_bench_wheel(PerchBench *bench, float notches) {
    if (perch_box_contains(bench->layout.panel, bench->pointer)) {
        bench->first_row -= perch_round(notches) * 3;
    } else if (perch_box_contains(bench->layout.bar, bench->pointer)) {
        perch_bench_seek(bench,
                         bench->run->tick - perch_round(notches) * perch_bench_stride(bench));
    } else {
        return false;
    }
    return true;
}
