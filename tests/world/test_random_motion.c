// Random maps and inputs, judged by geometry of the test's own: convex outlines in doubles.
#include "worlds.h"

#include <perch/random.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { COLUMNS = 14, ROWS = 12, LARGEST_CELL = 24, BODIES = 8, SOLIDS = 6, TICKS = 150 };
enum { FAR_OFF = -100000 }; // Where bystanders float.
enum { WIDTH = COLUMNS * LARGEST_CELL, HEIGHT = ROWS * LARGEST_CELL };

// The API gives boxes as floats, which are this near to the truth.
static const double GRAIN = 2e-4;

// A floor from `left` to `right` down to `bottom`, in shares of a tile.
typedef struct Kind {
    double left, right, left_top, right_top, bottom;
    const char *properties; // NULL for a rectangle from the collision editor.
    bool blocks;
} Kind;

static const Kind KINDS[] = {
    {0, 1, 0, 0, 1, ON("solid"), true},
    {0, 1, 1, 0, 1, SAYS("slope", "0_1"), true},
    {0, 1, 0, 1, 1, SAYS("slope", "1_0"), true},
    {0, 1, 1, 0.5, 1, SAYS("slope", "0_2"), true},
    {0, 1, 0.5, 0, 1, SAYS("slope", "2_1"), true},
    {0, 1, 0, 0.5, 1, SAYS("slope", "1_2"), true},
    {0, 1, 0.5, 1, 1, SAYS("slope", "2_0"), true},
    {0.5, 0.5078125, 0, 0, 1, NULL, true},
    {0, 1, 0.25, 0.25, 0.2578125, NULL, true},
    {0.125, 0.25, 0.75, 0.75, 1, NULL, true},
    {0, 1, 0, 0, 1, ON("solid") ON("hazard"), true},
    {.properties = ON("one_way")},
    {.properties = ON("ladder")},
    {.properties = ON("hazard")},
    {.properties = ON("one_way") ON("ladder")},
    {.properties = ON("one_way") SAYS("slope", "0_1")},
};

static const int PLAIN[] = {0, 0, 0, 0, 11, 12, 12, 14}; // The kinds that the chart has.

typedef struct Outline {
    double x[4], y[4];
} Outline;

static struct Trial {
    PerchRandom random;
    int seed, cell;
    PerchVec2 size; // Of every body.
    Outline outlines[COLUMNS * ROWS];
    int outline_count;
    PerchEntity bodies[BODIES], solids[SOLIDS], piston;
    int rooms[HEIGHT][WIDTH]; // For each corner of a body, the space that it is in; -1 for none.
    char text[16384];
} trial;

static int roll(int count) {
    return perch_random_int(&trial.random, 0, count - 1);
}

static float between(float low, float high) {
    return perch_random_float(&trial.random, low, high);
}

// Two convex shapes overlap unless they lie apart along the normal of some edge.
static bool is_inside(const Outline *outline, PerchBox box, double margin) {
    for (int edge = 0; edge < 6; edge++) {
        double x = edge < 4 ? outline->y[edge] - outline->y[(edge + 1) % 4] : edge - 4;
        double y = edge < 4 ? outline->x[(edge + 1) % 4] - outline->x[edge] : 5 - edge;
        double middle = x * (box.x + box.width / 2.0) + y * (box.y + box.height / 2.0);
        double half = fabs(x) * (box.width / 2.0 - margin) + fabs(y) * (box.height / 2.0 - margin);
        int before = 0;
        int after = 0;
        for (int i = 0; i < 4; i++) {
            before += x * outline->x[i] + y * outline->y[i] <= middle - half;
            after += x * outline->x[i] + y * outline->y[i] >= middle + half;
        }
        if ((x != 0 || y != 0) && (before == 4 || after == 4)) {
            return false;
        }
    }
    return true;
}

static Outline outline_of_box(PerchBox box) {
    double right = (double)box.x + box.width;
    double bottom = (double)box.y + box.height;
    return (Outline){{box.x, right, right, box.x}, {box.y, box.y, bottom, bottom}};
}

static Outline outline_of_cell(const Kind *kind, uint32_t flips, int column, int row) {
    Outline outline = {{kind->left, kind->right, kind->right, kind->left},
                       {kind->left_top, kind->right_top, kind->bottom, kind->bottom}};
    for (int i = 0; i < 4; i++) {
        double x = flips & PERCH_FLIP_DIAGONAL ? outline.y[i] : outline.x[i];
        double y = flips & PERCH_FLIP_DIAGONAL ? outline.x[i] : outline.y[i];
        outline.x[i] = (column + (flips & PERCH_FLIP_X ? 1 - x : x)) * trial.cell;
        outline.y[i] = (row + (flips & PERCH_FLIP_Y ? 1 - y : y)) * trial.cell;
    }
    return outline;
}

#define APPEND(...) \
    snprintf(trial.text + strlen(trial.text), sizeof trial.text - strlen(trial.text), __VA_ARGS__)

static void write_tiles(void) {
    double cell = trial.cell;
    APPEND("<tileset firstgid='1' tilewidth='%g' tileheight='%g'><image source='sheet.png'/>", cell,
           cell);
    for (int i = 0; i < COUNT(KINDS); i++) {
        Kind kind = KINDS[i];
        if (kind.properties) {
            APPEND("<tile id='%d'>" HAS("%s") "</tile>", i, kind.properties);
        } else {
            APPEND("<tile id='%d'>" OBJECTS(
                       "<object x='%.9g' y='%.9g' width='%.9g' height='%.9g'/>") "</tile>",
                   i, kind.left * cell, kind.left_top * cell, (kind.right - kind.left) * cell,
                   (kind.bottom - kind.left_top) * cell);
        }
    }
    APPEND("</tileset>");
}

// Some columns and rows are thin walls all the way, which makes rooms that nothing may leave.
static void make_map(int plain_percent) {
    int wall = roll(COLUMNS + 4);
    int floor = roll(ROWS + 4);
    int percent = 10 + roll(30);
    trial.text[0] = '\0';
    APPEND("<map width='%d' height='%d' tilewidth='%d' tileheight='%d'>", COLUMNS, ROWS, trial.cell,
           trial.cell);
    write_tiles();
    APPEND("<layer><data encoding='csv'>");
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int lines = (i % COLUMNS == wall) + 2 * (i / COLUMNS == floor);
        int kind = roll(100) < plain_percent ? PLAIN[roll(COUNT(PLAIN))] : roll(COUNT(KINDS));
        uint32_t flips = roll(2) || lines ? 0 : (uint32_t)roll(8) << 29;
        bool filled = lines || roll(100) < percent;
        kind = !lines ? kind : lines == 3 ? 0 : 6 + lines;
        APPEND("%s%u", i ? "," : "", filled ? (uint32_t)(kind + 1) | flips : 0);
        if (filled && KINDS[kind].blocks) {
            trial.outlines[trial.outline_count++] =
                outline_of_cell(&KINDS[kind], flips, i % COLUMNS, i / COLUMNS);
        }
    }
    APPEND("</data></layer></map>");
    open_tmx(trial.text);
}

static void flood(int x, int y, int room) {
    static int stack[WIDTH * HEIGHT];
    int count = 0;
    trial.rooms[y][x] = room;
    for (stack[count++] = y * WIDTH + x; count;) {
        int at = stack[--count];
        for (int way = 0; way < 4; way++) {
            x = at % WIDTH + (way == 0) - (way == 1);
            y = at / WIDTH + (way == 2) - (way == 3);
            if (x >= 0 && y >= 0 && x < COLUMNS * trial.cell && y < ROWS * trial.cell &&
                !trial.rooms[y][x]) {
                trial.rooms[y][x] = room;
                stack[count++] = y * WIDTH + x;
            }
        }
    }
}

// A box two pixels smaller fits at the whole pixels around wherever a body can be. So where that
// box cannot get from one place to another, no body can.
static void close_off(const Outline *outline) {
    int left = (int)((outline->x[0] + outline->x[1] + outline->x[2] + outline->x[3]) / 4) /
               trial.cell * trial.cell;
    int top = (int)((outline->y[0] + outline->y[1] + outline->y[2] + outline->y[3]) / 4) /
              trial.cell * trial.cell;
    for (int y = perch_int_max(top - (int)trial.size.y, 0); y < top + trial.cell; y++) {
        for (int x = perch_int_max(left - (int)trial.size.x, 0); x < left + trial.cell; x++) {
            PerchBox box = {(float)x + 1, (float)y + 1, trial.size.x - 2, trial.size.y - 2};
            trial.rooms[y][x] = trial.rooms[y][x] || is_inside(outline, box, 0) ? -1 : 0;
        }
    }
}

static int room_of(PerchEntity body) {
    PerchBox box = perch_entity_box(world, body);
    int x = (int)box.x;
    int y = (int)box.y;
    if (!trial.rooms[y][x]) {
        flood(x, y, y * WIDTH + x + 1);
    }
    return trial.rooms[y][x];
}

static bool is_in_map(PerchBox box, double margin) {
    for (int i = 0; i < trial.outline_count; i++) {
        const Outline *outline = &trial.outlines[i];
        if (fabs(outline->x[0] - box.x) < trial.cell + (double)box.width &&
            fabs(outline->y[0] - box.y) < trial.cell + (double)box.height &&
            is_inside(outline, box, margin)) {
            return true;
        }
    }
    return false;
}

static bool is_in_entity(PerchBox box, PerchEntity self, double margin, bool any) {
    PERCH_EACH_ENTITY(other, world) {
        Outline outline = outline_of_box(perch_entity_box(world, other));
        if (other != self && (any || perch_collider(world, other).surface == PERCH_SOLID) &&
            is_inside(&outline, box, margin)) {
            return true;
        }
    }
    return false;
}

// A box that overlaps nothing; or one without a size.
static PerchBox free_box(PerchVec2 size) {
    for (int tries = 0; tries < 100; tries++) {
        PerchBox box = {between(1, (float)(COLUMNS * trial.cell - 1) - size.x), 0, size.x, size.y};
        box.y = between(1, (float)(ROWS * trial.cell - 1) - size.y);
        if (!is_in_map(box, -0.01) && !is_in_entity(box, 0, -0.01, true)) {
            return box;
        }
    }
    return (PerchBox){0};
}

static void add_solids(void) {
    if (roll(2)) { // As tall as the map, and thin.
        trial.piston = add_platform((PerchBox){(float)(7 * trial.cell), -9, 0.25f, HEIGHT + 18},
                                    PERCH_SOLID, (PerchVec2){0});
    }
    for (int i = 0; i < SOLIDS; i++) {
        PerchVec2 size = {between(1, 2 * (float)trial.cell), 0};
        size.y = between(1, (float)trial.cell);
        PerchBox box = free_box(size);
        unsigned surface = roll(3) ? PERCH_SOLID : PERCH_ONE_WAY;
        int sort = roll(4);
        if (box.width > 0) {
            trial.solids[i] = add_collider(box, (PerchCollider){.surface = surface});
            perch_body_set(world, trial.solids[i],
                           (PerchBody){.weightless = sort < 2, .ghost = !sort});
        }
    }
}

static void begin_trial(int seed, int plain_percent) {
    static const int CELLS[] = {16, 16, 8, 13, LARGEST_CELL};
    memset(&trial, 0, sizeof trial);
    trial.random = perch_random_start((uint64_t)seed, 0);
    trial.seed = seed;
    trial.cell = CELLS[roll(COUNT(CELLS))];
    trial.size.x = between(3, 1.3f * (float)trial.cell);
    trial.size.y = roll(4) ? between(3, 1.5f * (float)trial.cell) : (float)trial.cell;
    physics = (PerchPhysics){{0, roll(5) ? 980 : between(-900, 900)},
                             .walls = LEFT | RIGHT | ABOVE | BELOW};
    make_map(plain_percent);
    if (seed % 2) {
        add_solids();
    }
    for (int i = 0; i < BODIES; i++) {
        PerchBox box = free_box(trial.size);
        PerchBody body = {.step_height = roll(3) ? 0 : between(0, 12)};
        body.corner_correction = roll(3) ? 0 : between(0, 8);
        body.stops = !roll(6);
        body.fits = !roll(4);
        trial.bodies[i] = box.width > 0 ? add_body(box, body) : 0;
    }
    tick(1); // A shift goes by the walls of the last move.
}

static float random_speed(void) {
    float most = roll(4) ? 240 : 10 * 60 * (float)trial.cell;
    return roll(5) ? between(-most, most) : 60 * (float)(roll(9) - 4);
}

static void steer(PerchEntity entity) {
    PerchVec2 velocity = perch_body_velocity(world, entity);
    PerchBody body = perch_body(world, entity);
    switch (roll(24)) {
    case 0: perch_body_drop(world, entity); return;
    case 1:
        body.climbing = !roll(3);
        perch_body_set(world, entity, body);
        return;
    case 2: perch_body_shift(world, entity, (PerchVec2){random_speed() / 60, 0}); return;
    case 3: perch_body_shift(world, entity, (PerchVec2){0, random_speed() / 60}); return;
    case 4: velocity.y = random_speed(); break;
    default: velocity.x = velocity.x == 0 || !roll(12) ? random_speed() : velocity.x;
    }
    perch_body_set_velocity(world, entity, velocity);
}

static void play_tick(void) {
    perch_world_begin_tick(world);
    PERCH_EACH_ENTITY(entity, world) {
        PerchBox box = perch_entity_box(world, entity);
        if (box.y == FAR_OFF) {
            continue;
        }
        if (entity == trial.piston) {
            launch(entity, roll(8) ? perch_body_velocity(world, entity).x : random_speed(), 0);
        } else if (box.x < -99 || box.y < -99 || box.x > WIDTH || box.y > HEIGHT) { // A ghost.
            launch(entity, 100 - box.x, 100 - box.y);
        } else {
            steer(entity);
        }
    }
    perch_world_move(world, physics);
}

static void require(bool holds, const char *complaint, PerchEntity entity) {
    PerchBox box = perch_entity_box(world, entity);
    if (!holds) {
        fail_msg("seed %d, tick %d: entity %d at %.5f,%.5f %s", trial.seed, world->head->tick,
                 (int)(uint32_t)entity, box.x, box.y, complaint);
    }
}

static void judge_places(void) {
    PerchBox map = perch_world_map(world)->bounds;
    PERCH_EACH_ENTITY(entity, world) {
        PerchBox box = perch_entity_box(world, entity);
        if (!perch_body(world, entity).ghost) {
            require(!is_in_map(box, GRAIN), "is inside a tile", entity);
            require(!is_in_entity(box, entity, GRAIN, false), "is inside a solid entity", entity);
            require(box.x >= 0 && box.y >= 0 && box.x + box.width <= map.width + GRAIN &&
                        box.y + box.height <= map.height + GRAIN,
                    "is past the map's edge", entity);
        }
    }
}

static int trials(int usual) {
    const char *more = getenv("PERCH_TRIALS");
    return more ? (int)strtol(more, NULL, 10) : usual;
}

TEST(no_body_ends_inside_a_solid_or_passes_through_one) {
    for (int seed = 0; seed < trials(300); seed++) {
        int rooms[BODIES];
        bool sides[BODIES];
        begin_trial(seed, seed % 3 * 30);
        for (int i = 0; i < trial.outline_count; i++) {
            close_off(&trial.outlines[i]);
        }
        for (int now = 0; now < TICKS; now++) {
            judge_places();
            for (int i = 0; i < BODIES; i++) {
                PerchEntity body = trial.bodies[i];
                bool side = trial.piston && left_of(body) < left_of(trial.piston);
                require(!body || !now || room_of(body) == rooms[i], "went through a wall", body);
                require(!body || !now || side == sides[i], "went through the piston", body);
                rooms[i] = body ? room_of(body) : 0;
                sides[i] = side;
            }
            play_tick();
        }
        assert_int_equal(world->lacked, 0);
    }
}

typedef enum Variation { AS_USUAL, WITHOUT_CHART, WITH_GRIDS } Variation;

// Keeps every mover of every tick, or compares a variation with what it kept.
static void play_varied(int seed, Variation variation) {
    static PerchMover kept[TICKS][BODIES + SOLIDS + 1];
    begin_trial(seed, 100 - seed % 3 * 12);
    assert_non_null(world->def->mask.words);
    int count = world->head->end;
    if (variation == WITHOUT_CHART) {
        ((PerchWorldDef *)world->def)->mask = (PerchCellMask){0};
        memset(world->clearings, 0, (size_t)count * sizeof *world->clearings);
    }
    for (int i = 0; variation == WITH_GRIDS && i <= PERCH_FEW_ENTITIES; i++) {
        PerchBox box = {(float)(9 * i), FAR_OFF, 8, 8};
        perch_body_set(world, add_collider(box, (PerchCollider){.surface = PERCH_SOLID}),
                       (PerchBody){.weightless = true});
    }
    for (int now = 0; now < TICKS; now++) {
        if (seed % 5 == 0 && now % 30 == 29) {
            int column = roll(COLUMNS);
            int row = roll(ROWS);
            perch_world_set_cell(world, first_layer(), column, row, (uint32_t)roll(4));
        }
        play_tick();
        for (int i = 0; i < count; i++) {
            const char *mover = (const char *)&world->movers[i];
            require(variation == AS_USUAL ||
                        !memcmp((const char *)&kept[now][i], mover, sizeof(PerchMover)),
                    "differs", perch_handle_of(world, i));
            kept[now][i] = world->movers[i];
        }
    }
}

TEST(the_chart_changes_no_bit_of_any_move) {
    for (int seed = 0; seed < trials(200); seed++) {
        play_varied(seed, AS_USUAL);
        play_varied(seed, WITHOUT_CHART);
    }
}

TEST(the_grids_of_large_crowds_change_no_bit_of_any_move) {
    for (int seed = 1; seed < trials(200); seed += 2) {
        play_varied(seed, AS_USUAL);
        play_varied(seed, WITH_GRIDS);
    }
}

RUN_TESTS(WITH_WORLD(no_body_ends_inside_a_solid_or_passes_through_one),
          WITH_WORLD(the_chart_changes_no_bit_of_any_move),
          WITH_WORLD(the_grids_of_large_crowds_change_no_bit_of_any_move))
