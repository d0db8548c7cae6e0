// Chipmunk2D, set up for speed: merged rectangles, a spatial hash, one iteration and no turning.
#include "engine.h"
#include "measure.h"

#include <chipmunk/chipmunk.h>

#include <stdlib.h>
#include <string.h>

enum { GROUND = 1, WALKER, LEDGE, HAZARD };

// Cells of 16 to 96 pixels, with 4 to 30 slots, all come within the noise of one another.
enum { HASH_CELL = 32, SLOTS_PER_WALKER = 10 };

typedef struct Gait {
    cpBody *body;
    float speed, hop;
    bool grounded, blocked, hurt;
    cpFloat slope, last_slope; // Of the ground under it: how far that falls in a pixel.
} Gait;

typedef struct WithChipmunk {
    cpSpace *space;
    cpShape **shapes;
    Gait *gaits;
    int shape_count, count;
    long overlaps;
} WithChipmunk;

// Walkers report each other, and pass through.
static cpBool meet_walker(cpArbiter *arbiter, cpSpace *space, cpDataPointer user) {
    ((WithChipmunk *)user)->overlaps++;
    return cpFalse;
}

static cpBool meet_ground(cpArbiter *arbiter, cpSpace *space, cpDataPointer user) {
    CP_ARBITER_GET_SHAPES(arbiter, walker, ground);
    Gait *gait = cpShapeGetUserData(walker);
    cpVect normal = cpArbiterGetNormal(arbiter);
    gait->grounded |= normal.y > 0.5;
    gait->blocked |= normal.x * (gait->speed > 0 ? 1 : -1) > 0.9;
    gait->slope = normal.y > 0.5 && normal.y < 0.9 ? -normal.x / normal.y : gait->slope;
    return cpTrue;
}

static cpBool meet_ledge(cpArbiter *arbiter, cpSpace *space, cpDataPointer user) {
    CP_ARBITER_GET_SHAPES(arbiter, walker, ledge);
    bool is_above =
        cpShapeGetBB(walker).t < cpShapeGetBB(ledge).b + TILE_SIDE / 2.0; // Its y goes up.
    return is_above && cpArbiterGetNormal(arbiter).y > 0.5 &&
           cpBodyGetVelocity(cpShapeGetBody(walker)).y >= 0 && meet_ground(arbiter, space, user);
}

static cpBool meet_hazard(cpArbiter *arbiter, cpSpace *space, cpDataPointer user) {
    CP_ARBITER_GET_SHAPES(arbiter, walker, hazard);
    ((Gait *)cpShapeGetUserData(walker))->hurt = true;
    return cpFalse;
}

static void add_shape(WithChipmunk *chipmunk, cpShape *shape, cpCollisionType type) {
    cpShapeSetCollisionType(shape, type);
    chipmunk->shapes[chipmunk->shape_count++] = cpSpaceAddShape(chipmunk->space, shape);
}

// Takes the widest run of like cells from one on, and as many rows of it as are whole.
static cpBB take_rectangle(const Scene *scene, uint32_t *cells, int left, int top) {
    uint32_t *first = cells + (size_t)top * (size_t)scene->columns + left;
    int width = 0;
    int height = 1;
    while (left + width < scene->columns && first[width] == *first) {
        width++;
    }
    size_t size = (size_t)width * sizeof *cells;
    for (uint32_t *row = first + scene->columns;
         top + height < scene->rows && !memcmp(row, first, size); row += scene->columns, height++) {
        memset(row, 0, size);
    }
    memset(first, 0, size);
    return cpBBNew(left * TILE_SIDE, top * TILE_SIDE, (left + width) * TILE_SIDE,
                   (top + height) * TILE_SIDE);
}

// In one piece that reaches into the floor, or boxes would catch on its seams.
static cpShape *take_hill(cpBody *ground, uint32_t *cells, int left, int top) {
    int right = left;
    for (bool ends = false; !ends; right++) {
        ends = *cells == FALLING;
        *cells++ = AIR;
    }
    cpVect corners[] = {
        {left - 0.5, top + 1.5}, {left + 1, top}, {right - 1, top}, {right + 0.5, top + 1.5}};
    return cpPolyShapeNew(ground, 4, corners, cpTransformScale(TILE_SIDE, TILE_SIDE), 0);
}

static void add_ground(WithChipmunk *chipmunk, const Scene *scene) {
    size_t size = (size_t)scene->columns * (size_t)scene->rows * sizeof(uint32_t);
    uint32_t *cells = memcpy(measure_allocate(size), scene->cells, size);
    for (int i = 0; i < scene->columns * scene->rows; i++) {
        static const cpCollisionType TYPES[] = {
            [SOLID] = GROUND, [ONE_WAY] = LEDGE, [LADDER] = LEDGE, [SPIKES] = HAZARD};
        cpBody *ground = cpSpaceGetStaticBody(chipmunk->space);
        Tile tile = cells[i];
        if (tile == RISING) {
            add_shape(chipmunk,
                      take_hill(ground, cells + i, i % scene->columns, i / scene->columns), GROUND);
        } else if (tile) {
            cpBB box = take_rectangle(scene, cells, i % scene->columns, i / scene->columns);
            add_shape(chipmunk, cpBoxShapeNew2(ground, box, 0), TYPES[tile]);
        }
    }
    free(cells);
}

static void *open_chipmunk(const Scene *scene) {
    WithChipmunk *chipmunk = measure_allocate(sizeof *chipmunk);
    cpSpace *space = chipmunk->space = cpSpaceNew();
    chipmunk->shapes =
        measure_allocate((size_t)(scene->columns * scene->rows + scene->count) * sizeof(cpShape *));
    chipmunk->gaits = measure_allocate((size_t)scene->count * sizeof(Gait));
    chipmunk->count = scene->count;
    cpSpaceSetGravity(space, cpv(0, GRAVITY));
    cpSpaceSetIterations(space, 1);
    cpSpaceUseSpatialHash(space, HASH_CELL, SLOTS_PER_WALKER * scene->count);
    cpCollisionHandler *walkers = cpSpaceAddCollisionHandler(space, WALKER, WALKER);
    walkers->preSolveFunc = meet_walker;
    walkers->userData = chipmunk;
    cpSpaceAddCollisionHandler(space, WALKER, GROUND)->preSolveFunc = meet_ground;
    cpSpaceAddCollisionHandler(space, WALKER, LEDGE)->preSolveFunc = meet_ledge;
    cpSpaceAddCollisionHandler(space, WALKER, HAZARD)->preSolveFunc = meet_hazard;
    add_ground(chipmunk, scene);
    for (int i = 0; i < scene->count; i++) {
        Walker walker = scene->walkers[i];
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
        cpShape *shape = cpBoxShapeNew(body, BOX_SIDE, BOX_SIDE, 0);
        cpBodySetPosition(body, cpv(walker.x, walker.y));
        cpBodySetVelocity(body, cpv(walker.speed, 0));
        chipmunk->gaits[i] = (Gait){body, walker.speed, walker.hop};
        cpShapeSetUserData(shape, &chipmunk->gaits[i]);
        add_shape(chipmunk, shape, WALKER);
    }
    return chipmunk;
}

static void tick(void *self, Tally *tally) {
    WithChipmunk *chipmunk = self;
    for (Gait *gait = chipmunk->gaits; gait < chipmunk->gaits + chipmunk->count; gait++) {
        bool hops = gait->grounded && gait->hop > 0;
        if (gait->blocked || hops || gait->slope != 0 || gait->last_slope != 0) {
            cpFloat fall = cpBodyGetVelocity(gait->body).y;
            hops =
                hops &&
                fall > (gait->slope != 0 ? -100 : -1); // It can still touch the floor as it leaves.
            gait->speed = gait->blocked ? -gait->speed : gait->speed;
            // A walker keeps its speed across a slope, and does not fly off the top.
            fall = gait->hop > 0 ? fall : gait->slope * gait->speed;
            cpBodySetVelocity(gait->body, cpv(gait->speed, hops ? -gait->hop : fall));
            tally->turns += gait->blocked;
            tally->hops += hops;
        }
        tally->hurts += gait->hurt;
        *gait = (Gait){gait->body, gait->speed, gait->hop, .last_slope = gait->slope};
    }
    chipmunk->overlaps = 0;
    cpSpaceStep(chipmunk->space, 1.0 / TICK_RATE);
    tally->overlaps += chipmunk->overlaps;
}

static void close_chipmunk(void *self) {
    WithChipmunk *chipmunk = self;
    cpSpaceFree(chipmunk->space);
    for (int i = 0; i < chipmunk->shape_count; i++) {
        cpShapeFree(chipmunk->shapes[i]);
    }
    for (int i = 0; i < chipmunk->count; i++) {
        cpBodyFree(chipmunk->gaits[i].body);
    }
    free(chipmunk->shapes);
    free(chipmunk->gaits);
    free(chipmunk);
}

const Engine CHIPMUNK_ENGINE = {"Chipmunk2D, spatial hash", open_chipmunk, tick, close_chipmunk};
