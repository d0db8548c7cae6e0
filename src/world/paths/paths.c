// From a flow field's nodes to straight lines: a way cuts every corner that the box can.
#include "world/paths/flow_field.h"

#include <perch/paths.h>

#include <assert.h>
#include <math.h>

enum { NODES_AHEAD_IN_PLAY = 4, NODES_AHEAD_IN_PATH = 32, CELLS_IN_A_STRETCH = 4 };

// Narrows the shares of a move during which it lies strictly between two lengths.
static void narrow(PerchFixed low, PerchFixed high, PerchFixed move, double *enter, double *leave) {
    double from = move                  ? (double)(move > 0 ? low : high) / (double)move
                  : low < 0 && high > 0 ? -INFINITY
                                        : INFINITY;
    double to = move ? (double)(move > 0 ? high : low) / (double)move : INFINITY;
    *enter = from > *enter ? from : *enter;
    *leave = to < *leave ? to : *leave;
}

// The share of the way to another place that a box gets. What it is in already does not hold it.
static double free_share(const PerchSeeker *seeker, PerchAabb box, PerchAabb goal) {
    PerchFixed x = goal.left - box.left;
    PerchFixed y = goal.top - box.top;
    PerchFixed stretches = 1 + perch_fixed_max(perch_fixed_size(x) / seeker->cell_width,
                                               perch_fixed_size(y) / seeker->cell_height) /
                                   CELLS_IN_A_STRETCH;
    stretches = perch_fixed_min(stretches, 1 << 12);
    double share = 1;
    for (PerchFixed i = 0; i < stretches && share * (double)stretches >= (double)i; i++) {
        PerchAabb area =
            perch_aabb_swept(perch_aabb_moved(box, x / stretches * i, y / stretches * i),
                             x / stretches, y / stretches);
        int count = perch_world_gather(seeker->world, perch_aabb_grown(area, stretches, stretches),
                                       PERCH_SOLID, seeker->index);
        for (const PerchPiece *piece = seeker->world->pieces; count--; piece++) {
            double enter = -INFINITY;
            double leave = INFINITY;
            narrow(piece->box.left - box.right, piece->box.right - box.left, x, &enter, &leave);
            narrow(piece->box.top - box.bottom, piece->box.bottom - box.top, y, &enter, &leave);
            if (enter >= 0 && enter < leave && enter < share && perch_seeker_heeds(seeker, piece)) {
                share = enter;
            }
        }
    }
    return share;
}

static bool gets_there(const PerchSeeker *seeker, PerchAabb box, PerchAabb goal) {
    return free_share(seeker, box, goal) == 1;
}

static PerchAabb middle_of(PerchAabb box) {
    PerchFixed x = box.left + (box.right - box.left) / 2;
    PerchFixed y = box.top + (box.bottom - box.top) / 2;
    return (PerchAabb){x - 1, y - 1, x + 1, y + 1};
}

// In costs.
static double way_between(const PerchSeeker *seeker, PerchAabb a, PerchAabb b) {
    double x = (double)(a.left - b.left) / (double)seeker->cell_width;
    double y = (double)(a.top - b.top) / (double)seeker->cell_height;
    return PERCH_STRAIGHT_COST * sqrt(x * x + y * y);
}

static PerchFixed floor_share(PerchFixed length, PerchFixed cell) {
    return length / cell - (length % cell < 0);
}

// Of the nodes round a place: with a field, the one by which it gets to the goal soonest, and
// without one the nearest that is in sight. It looks farther only if it must. -1 for none.
static int node_near(const PerchSeeker *seeker, PerchAabb place, PerchFlowField *field) {
    PerchFixed left = floor_share(place.left - seeker->first.left, seeker->cell_width);
    PerchFixed top = floor_share(place.top - seeker->first.top, seeker->cell_height);
    int best = -1;
    double least = INFINITY;
    for (int side = 2; side <= 4 && best < 0; side += 2) {
        for (int i = 0; i < side * side; i++) {
            PerchFixed column = left + 1 - side / 2 + i % side;
            PerchFixed row = top + 1 - side / 2 + i / side;
            if (column < 0 || column >= seeker->columns || row < 0 || row >= seeker->rows) {
                continue;
            }
            int node = (int)(row * seeker->columns + column);
            PerchAabb there = perch_seeker_at(seeker, node);
            bool is_open = perch_seeker_fits(seeker, there) &&
                           (field ? gets_there(seeker, place, there)
                                  : gets_there(seeker, middle_of(place), middle_of(there)));
            int cost = !is_open ? PERCH_NO_COST : field ? perch_flow_cost(field, seeker, node) : 0;
            if (cost != PERCH_NO_COST && cost + way_between(seeker, place, there) < least) {
                least = cost + way_between(seeker, place, there);
                best = node;
            }
        }
    }
    return best;
}

// A way, corner by corner.
typedef struct Way {
    PerchSeeker seeker;
    PerchFlowField *field;
    PerchAabb at, end;
    int node; // The next, or -1 if only the end is left.
} Way;

static bool begin_way(Way *way, PerchWorld *world, PerchEntity entity, PerchVec2 goal) {
    assert(world->flow && "paths need .has_paths = true in the world's plan");
    int index = perch_index_of(world, entity);
    if (index < 0) {
        return false;
    }
    PerchSeeker seeker = perch_seeker_of(world, index);
    PerchAabb own = world->movers[index].box;
    PerchBox offset = world->physics[index].collider.box;
    PerchAabb wanted =
        perch_aabb_moved(seeker.box, perch_fixed(goal.x) + perch_fixed(offset.x) - own.left,
                         perch_fixed(goal.y) + perch_fixed(offset.y) - own.top);
    *way = (Way){seeker, NULL, seeker.box, wanted, -1};
    if (gets_there(&seeker, seeker.box, wanted)) {
        return true;
    }
    int last = node_near(&seeker, wanted, NULL);
    if (last < 0) {
        return false;
    }
    PerchAabb there = perch_seeker_at(&seeker, last);
    double share = free_share(&seeker, there, wanted);
    way->end = perch_aabb_moved(there, (PerchFixed)(share * (double)(wanted.left - there.left)),
                                (PerchFixed)(share * (double)(wanted.top - there.top)));
    if (share < 1 && gets_there(&seeker, seeker.box, way->end)) {
        return true;
    }
    way->field = perch_flow_field(&seeker, last);
    way->node = node_near(&seeker, seeker.box, way->field);
    return way->node >= 0;
}

// Goes to the farthest of the next nodes that a straight line leads to. True if that is the end.
static bool go_on(Way *way, int nodes_ahead) {
    PerchAabb from = way->at;
    for (int i = 0; i < nodes_ahead; i++) {
        PerchAabb next = way->node < 0 ? way->end : perch_seeker_at(&way->seeker, way->node);
        if (i && !gets_there(&way->seeker, from, next)) {
            break;
        }
        way->at = next;
        if (way->node < 0) {
            return true;
        }
        way->node = perch_flow_next(way->field, &way->seeker, way->node);
    }
    return false;
}

static PerchVec2 offset_of(const Way *way) {
    return (PerchVec2){perch_fixed_float(way->at.left - way->seeker.box.left),
                       perch_fixed_float(way->at.top - way->seeker.box.top)};
}

bool perch_body_seek(PerchWorld *world, PerchEntity entity, PerchVec2 goal, float speed) {
    Way way;
    PerchVec2 velocity = {0};
    bool found = begin_way(&way, world, entity, goal);
    if (found) {
        go_on(&way, NODES_AHEAD_IN_PLAY);
        velocity = perch_vec2_scale(offset_of(&way), world->tick_rate);
    }
    speed = perch_max(speed, 0);
    perch_body_set_velocity(world, entity,
                            perch_vec2_length(velocity) > speed ? perch_vec2_resize(velocity, speed)
                                                                : velocity);
    return found;
}

int perch_entity_path(PerchWorld *world, PerchEntity entity, PerchVec2 goal, PerchVec2 *corners,
                      int room) {
    Way way;
    int count = 0;
    for (bool has_ended = !begin_way(&way, world, entity, goal); !has_ended; count++) {
        has_ended = go_on(&way, NODES_AHEAD_IN_PATH);
        if (count < room) {
            corners[count] = perch_vec2_add(perch_entity_position(world, entity), offset_of(&way));
        }
    }
    return count;
}

bool perch_entity_sees(PerchWorld *world, PerchEntity entity, PerchEntity other) {
    PerchHit hit;
    return perch_entity_exists(world, entity) && perch_entity_exists(world, other) &&
           (!perch_world_ray(world, perch_box_center(perch_entity_box(world, entity)),
                             perch_box_center(perch_entity_box(world, other)), PERCH_SOLID, 0,
                             &hit) ||
            hit.entity == other);
}
