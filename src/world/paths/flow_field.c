#include "world/paths/flow_field.h"

#include "base/sort.h"

#include <string.h>

enum { FIELDS = 4 }; // As many goals as there can be players.

// Of the ways from a node: to the next across, to the next down, and through the square of four.
enum { ACROSS = 1, DOWN = 2, SQUARE = 4 };

// Its parts count only while their stamps are the field's.
typedef struct Node {
    uint32_t walls_stamp, search_stamp;
    int cost;
    uint8_t known, open; // Of its ways.
    bool is_settled;
} Node;

struct PerchFlowField {
    uint64_t walls; // A hash of all that decides which ways are open; 0 while the field is unused.
    int goal;
    uint32_t walls_stamp, search_stamp;
    uint64_t last_use;
    Node *nodes;
    uint64_t *heap; // Of costs and nodes. A cost falls at most once, so there are two for each.
    size_t waiting;
};

struct PerchFlowFields {
    PerchFlowField items[FIELDS];
    uint64_t uses;
};

static const struct {
    int x, y;
} STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static size_t cells_of(const PerchWorldDef *def) {
    return (size_t)def->terrain.map->area.width * (size_t)def->terrain.map->area.height;
}

static size_t field_size(const PerchWorldDef *def) {
    return cells_of(def) * (sizeof(Node) + 2 * sizeof(uint64_t));
}

size_t perch_flow_size(const PerchWorldDef *def) {
    return sizeof(struct PerchFlowFields) + FIELDS * field_size(def);
}

PerchSeeker perch_seeker_of(PerchWorld *world, int index) {
    const PerchMap *map = perch_world_map(world);
    PerchAabb box = world->movers[index].box;
    box = perch_aabb_grown(box, box.left == box.right, box.top == box.bottom);
    PerchFixed cell_width = (PerchFixed)map->tile_width * PERCH_FIXED_ONE;
    PerchFixed cell_height = (PerchFixed)map->tile_height * PERCH_FIXED_ONE;
    PerchFixed across = (box.right - box.left + cell_width - 1) / cell_width;
    PerchFixed down = (box.bottom - box.top + cell_height - 1) / cell_height;
    PerchAabb first = perch_aabb_moved(
        box,
        map->area.x * cell_width + (across * cell_width - (box.right - box.left)) / 2 - box.left,
        map->area.y * cell_height + (down * cell_height - (box.bottom - box.top)) / 2 - box.top);
    perch_world_list_carriers(world);
    return (PerchSeeker){world,
                         index,
                         box,
                         first,
                         cell_width,
                         cell_height,
                         (int)perch_fixed_max(map->area.width - across + 1, 0),
                         (int)perch_fixed_max(map->area.height - down + 1, 0)};
}

PerchAabb perch_seeker_at(const PerchSeeker *seeker, int node) {
    return perch_aabb_moved(seeker->first, node % seeker->columns * seeker->cell_width,
                            node / seeker->columns * seeker->cell_height);
}

static bool stands_still(const PerchWorld *world, int index) {
    return world->movers[index].velocity.x == 0 && world->movers[index].velocity.y == 0;
}

bool perch_seeker_heeds(const PerchSeeker *seeker, const PerchPiece *piece) {
    return piece->owner != PERCH_OWNER_ENTITY || stands_still(seeker->world, piece->index);
}

bool perch_seeker_fits(const PerchSeeker *seeker, PerchAabb box) {
    const PerchPiece *pieces = seeker->world->pieces;
    int count = perch_world_gather(seeker->world, box, PERCH_SOLID, seeker->index);
    for (int i = 0; i < count; i++) {
        if (perch_aabbs_overlap(pieces[i].box, box) && perch_seeker_heeds(seeker, &pieces[i])) {
            return false;
        }
    }
    return true;
}

static uint64_t mix(uint64_t hash, int64_t first, int64_t second) {
    hash = (hash ^ hash >> 32 ^ (uint64_t)first) * UINT64_C(0x9e3779b97f4a7c15);
    return (hash ^ hash >> 32 ^ (uint64_t)second) * UINT64_C(0xbf58476d1ce4e5b9);
}

static uint64_t mix_box(uint64_t hash, PerchAabb box) {
    return mix(mix(hash, box.left, box.top), box.right, box.bottom);
}

static uint64_t hash_walls(const PerchSeeker *seeker) {
    PerchWorld *world = seeker->world;
    if (!world->cells_hash) {
        world->cells_hash = 1;
        for (int i = 0; world->head->edit_count && i < world->def->edit_slots; i++) {
            PerchChangedCell edit = world->edits[i];
            world->cells_hash =
                mix(mix(world->cells_hash, edit.layer, edit.cell), edit.column, edit.row);
        }
    }
    uint64_t hash = mix_box(world->cells_hash, seeker->first);
    for (int i = 0; i < world->carriers.count; i++) {
        int index = world->carriers.members[i];
        if (index != seeker->index && world->physics[index].collider.surface & PERCH_SOLID &&
            stands_still(world, index)) {
            hash = mix_box(hash, world->movers[index].box);
        }
    }
    return hash | 1;
}

static Node *node_at(PerchFlowField *field, int index) {
    Node *node = &field->nodes[index];
    if (node->walls_stamp != field->walls_stamp) {
        *node = (Node){field->walls_stamp};
    }
    if (node->search_stamp != field->search_stamp) {
        *node = (Node){node->walls_stamp, field->search_stamp, INT32_MAX, node->known, node->open};
    }
    return node;
}

static void offer(PerchFlowField *field, int index, int cost) {
    Node *node = node_at(field, index);
    if (cost < node->cost) {
        uint64_t key = (uint64_t)cost << 32 | (uint32_t)index;
        size_t at = field->waiting++;
        for (; at && field->heap[(at - 1) / 2] > key; at = (at - 1) / 2) {
            field->heap[at] = field->heap[(at - 1) / 2];
        }
        field->heap[at] = key;
        node->cost = cost;
    }
}

static int take_nearest(PerchFlowField *field) {
    uint64_t nearest = field->heap[0];
    field->heap[0] = field->heap[--field->waiting];
    perch_heap_sink(field->heap, field->waiting, 0);
    return (int)(uint32_t)nearest;
}

// The one that has this goal already, or else the one that has been idle for longest.
static PerchFlowField *pick_field(PerchWorld *world, uint64_t walls, int goal) {
    PerchFlowField *idlest = world->flow->items;
    if (!world->flow_is_set_up) {
        memset(world->flow, 0, sizeof *world->flow);
        world->flow_is_set_up = true;
    }
    for (PerchFlowField *field = idlest; field < world->flow->items + FIELDS; field++) {
        if (field->walls == walls && field->goal == goal) {
            return field;
        }
        idlest = field->last_use < idlest->last_use ? field : idlest;
    }
    return idlest;
}

PerchFlowField *perch_flow_field(const PerchSeeker *seeker, int goal) {
    PerchWorld *world = seeker->world;
    uint64_t walls = hash_walls(seeker);
    PerchFlowField *field = pick_field(world, walls, goal);
    if (!field->walls || field->search_stamp == UINT32_MAX) {
        size_t cells = cells_of(world->def);
        char *room = (char *)(world->flow + 1) +
                     (size_t)(field - world->flow->items) * field_size(world->def);
        *field = (PerchFlowField){.nodes = memset(room, 0, cells * sizeof(Node)),
                                  .heap = (void *)(room + cells * sizeof(Node))};
    }
    if (field->walls != walls || field->goal != goal) {
        field->walls_stamp += field->walls != walls;
        field->search_stamp++;
        field->walls = walls;
        field->goal = goal;
        field->waiting = 0;
        offer(field, goal, 0);
    }
    field->last_use = ++world->flow->uses;
    return field;
}

// The node that a step leads to, or -1 if it is blocked.
static int step_from(PerchFlowField *field, const PerchSeeker *seeker, int from, int step) {
    int x = STEPS[step].x;
    int y = STEPS[step].y;
    int column = from % seeker->columns + x;
    int row = from / seeker->columns + y;
    if (column < 0 || column >= seeker->columns || row < 0 || row >= seeker->rows) {
        return -1;
    }
    int corner = from + perch_int_min(x, 0) + perch_int_min(y, 0) * seeker->columns;
    uint8_t way = x && y ? SQUARE : x ? ACROSS : DOWN;
    Node *node = node_at(field, corner);
    if (!(node->known & way)) {
        PerchAabb swept = perch_aabb_swept(perch_seeker_at(seeker, corner),
                                           x ? seeker->cell_width : 0, y ? seeker->cell_height : 0);
        node->known |= way;
        node->open |= perch_seeker_fits(seeker, swept) ? way : 0;
    }
    return node->open & way ? row * seeker->columns + column : -1;
}

static int cost_of(int step) {
    return step < 4 ? PERCH_STRAIGHT_COST : PERCH_DIAGONAL_COST;
}

int perch_flow_cost(PerchFlowField *field, const PerchSeeker *seeker, int node) {
    const Node *wanted = node_at(field, node);
    while (!wanted->is_settled && field->waiting) {
        int index = take_nearest(field);
        Node *nearest = &field->nodes[index];
        for (int step = 0; step < 8 && !nearest->is_settled; step++) {
            int next = step_from(field, seeker, index, step);
            if (next >= 0) {
                offer(field, next, nearest->cost + cost_of(step));
            }
        }
        nearest->is_settled = true;
    }
    return wanted->is_settled ? wanted->cost : PERCH_NO_COST;
}

int perch_flow_next(PerchFlowField *field, const PerchSeeker *seeker, int node) {
    for (int step = 7; step >= 0; step--) {
        int next = step_from(field, seeker, node, step);
        if (next >= 0 && node_at(field, next)->cost == field->nodes[node].cost - cost_of(step)) {
            return next;
        }
    }
    return -1;
}
