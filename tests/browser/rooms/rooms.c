// A game with levels and no title, whose own code opens maps. Each level opens legend.tmx, which
// `.files` names, and the map in its door's `plan`. The attic opens one that nothing names.
#include <perch/perch.h>
#include <perch/tiled.h>

#include <stdio.h>
#include <string.h>

typedef struct Room {
    const char *next;
    int widths; // Of the maps that it has opened.
} Room;

typedef struct State {
    int doors, ticks;
} State;

static const PerchAction ACTIONS[] = {{"leave", "space"}, {"stray", "x"}};
static const PerchField CARRY[] = {{PERCH_FIELD(State, doors)}};

static int width_of(const char *path) {
    PerchMap *map = perch_map_load(path, (PerchWarner){0}, &(PerchError){0});
    int width = map ? map->width : 0;
    perch_map_free(map);
    return width;
}

static int width_beside(const char *neighbour, const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%.*s/%s", (int)(strrchr(neighbour, '/') - neighbour), neighbour,
             name);
    return width_of(path);
}

static void prepare_level(PerchContext *context) {
    const PerchObject *door = &perch_world_map(perch_world(context))->layers[1].objects[0];
    const char *plan = perch_property_text(door->properties, "plan", NULL);
    Room *room = perch_level_allocate(context, sizeof *room);
    if (!room || !perch_property(door->properties, "next")) {
        return;
    }
    room->next = perch_level_exit(context, door, "next");
    room->widths = width_beside(room->next, "legend.tmx") + (plan ? width_of(plan) : 0);
    if (strcmp(perch_level_name(context), "attic") == 0) {
        room->widths += width_beside(room->next, "secret.tmx");
    }
    perch_level_set_data(context, room);
}

static void step(PerchContext *context) {
    State *state = perch_state(context);
    const Room *room = perch_level_data(context);
    if (!state->ticks++) {
        printf("In the %s: %d doors, %d wide\n", perch_level_name(context), state->doors,
               room->widths);
        perch_emit_save(context);
    }
    if (perch_pressed(context, 0)) {
        state->doors++;
        perch_emit_level(context, room->next);
    }
#ifdef __wasm__ // A game that failed in the desktop's selfcheck would not be exported.
    if (perch_pressed(context, 1)) {
        perch_emit_level(context, "nowhere.tmx");
    }
#endif
}

static void draw(PerchContext *context) {
    perch_draw_clear(perch_canvas(context), PERCH_RGB(0x204060));
}

PERCH_GAME(.name = "rooms", .state_size = sizeof(State), .step = step, .draw = draw,
           .maps = &perch_tiled_maps, .first_level = "hall.tmx", .prepare_level = prepare_level,
           .files = "legend.tmx", .actions = PERCH_TABLE(ACTIONS), .carry = PERCH_TABLE(CARRY));
