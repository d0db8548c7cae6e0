// The plainest search of a small Burrow level, to hold the bots against: every input in every tick,
// breadth first, with whole snapshots. It shares no code with them. It prints one JSON object.
#include "base/memory.h"
#include "burrow/rules.h"
#include "content/sessions.h"
#include "run/snapshot.h"

#include <stdio.h>
#include <string.h>

enum { INPUTS = 6, MOST_STATES = 1 << 21, SLOTS = 2 * MOST_STATES, DIED = -1, WON = -2 };
enum { CAN_END = 1, CAN_WIN = 2 };

typedef struct Node {
    char *snapshot; // Until its inputs have been tried.
    int next[INPUTS];
    uint8_t gems[INPUTS]; // A bit for each that the input takes.
    uint8_t fate;
    bool stands;
} Node;

typedef struct Graph {
    PerchRun *run;
    Node *nodes;
    int count;
    uint64_t *keys;
    int *indices;
} Graph;

static uint64_t key_of(PerchRun *run) {
    const Player *player = &((const State *)run->state)->player;
    PerchVec2 at = perch_entity_position(&run->world, player->entity);
    PerchVec2 speed = perch_body_velocity(&run->world, player->entity);
    const int parts[] = {perch_floor(at.x / 2), perch_floor(at.y / 3) + 200,
                         perch_round(speed.x / 12.5f) + 100, perch_round(speed.y / 24.5f) + 100,
                         4 * player->can_cut + 2 * (player->coyote_ticks > 0) + player->grounded};
    uint64_t key = 1;
    for (int i = 0; i < 5; i++) {
        key = key * 1024 + (uint64_t)parts[i];
    }
    return key;
}

static int node_for(Graph *graph) {
    uint64_t key = key_of(graph->run);
    size_t slot = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 40) % SLOTS;
    while (graph->keys[slot] && graph->keys[slot] != key) {
        slot = (slot + 1) % SLOTS;
    }
    if (!graph->keys[slot] && graph->count == MOST_STATES) {
        fputs("exhaust: the level is too large\n", stderr);
        exit(2);
    }
    if (!graph->keys[slot]) {
        Node *node = &graph->nodes[graph->count];
        node->snapshot = perch_allocate(1, perch_snapshot_size(graph->run));
        node->stands = ((const State *)graph->run->state)->player.grounded;
        perch_snapshot_take(graph->run, node->snapshot);
        graph->keys[slot] = key;
        graph->indices[slot] = graph->count++;
    }
    return graph->indices[slot];
}

// An input is held until the key shows it, or a slow start would never leave its state.
static void try_input(Graph *graph, Node *node, int input) {
    static const uint32_t WAYS[] = {0, PERCH_BIT(ACTION_LEFT), PERCH_BIT(ACTION_RIGHT)};
    PerchRun *run = graph->run;
    const Player *player = &((const State *)run->state)->player;
    perch_snapshot_restore(run, node->snapshot);
    uint64_t before = key_of(run);
    uint32_t jump =
        input / 3 && (player->can_cut || player->coyote_ticks) ? PERCH_BIT(ACTION_JUMP) : 0;
    PerchInput keys = {WAYS[input % 3] | jump, player->can_cut ? 0 : jump};
    for (int tick = 0; tick < 8 && key_of(run) == before; tick++, keys.of[0].pressed = 0) {
        perch_run_step(run, &keys);
        for (int i = 0; i < run->event_count; i++) {
            if (run->events[i].type == PERCH_EVENT_COLLECTED) {
                int id = perch_entity_object(&run->world, run->events[i].entity)->id;
                node->gems[input] |= (uint8_t)(1 << id % 8);
            }
        }
        if (perch_run_emitted(run, PERCH_EVENT_WON) || perch_run_emitted(run, PERCH_EVENT_HURT)) {
            node->next[input] = perch_run_emitted(run, PERCH_EVENT_WON) ? WON : DIED;
            return;
        }
    }
    node->next[input] = node_for(graph);
}

static unsigned fate_of(const Graph *graph, int next) {
    return next == WON ? CAN_END | CAN_WIN : next == DIED ? CAN_END : graph->nodes[next].fate;
}

static void spread_fates(Graph *graph) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = graph->count; i--;) {
            Node *node = &graph->nodes[i];
            for (int input = 0; input < INPUTS; input++) {
                changed |= (fate_of(graph, node->next[input]) & ~(unsigned)node->fate) != 0;
                node->fate |= (uint8_t)fate_of(graph, node->next[input]);
            }
        }
    }
}

static void report(const Graph *graph) {
    unsigned taken = 0;
    unsigned kept = 0;
    bool has_trap = false;
    for (int i = 0; i < graph->count; i++) {
        const Node *node = &graph->nodes[i];
        has_trap |= node->stands && !node->fate;
        for (int input = 0; input < INPUTS; input++) {
            taken |= node->gems[input];
            kept |= fate_of(graph, node->next[input]) & CAN_WIN ? node->gems[input] : 0;
        }
    }
    printf("{\"solved\":%d,\"trap\":%d,\"taken\":%u,\"kept\":%u,\"states\":%d}\n",
           (graph->nodes[0].fate & CAN_WIN) != 0, has_trap, taken, kept, graph->count);
}

int main(int count, char **arguments) {
    PerchContent content = {&perch_game, SOURCE_FOLDER "/games/burrow/assets"};
    PerchOverrides overrides = {.map = arguments[count - 1]};
    PerchError error;
    PerchSession *session = perch_session_load(&content, NULL, &overrides, &error);
    if (!session) {
        fprintf(stderr, "exhaust: %s\n", error.cause);
        return 2;
    }
    Graph graph = {session->run, perch_allocate(MOST_STATES, sizeof(Node)), 0,
                   perch_allocate(SLOTS, sizeof(uint64_t)), perch_allocate(SLOTS, sizeof(int))};
    node_for(&graph);
    for (int i = 0; i < graph.count; i++) {
        for (int input = 0; input < INPUTS; input++) {
            try_input(&graph, &graph.nodes[i], input);
        }
        free(graph.nodes[i].snapshot);
    }
    spread_fates(&graph);
    report(&graph);
    free(graph.nodes);
    free(graph.keys);
    free(graph.indices);
    perch_session_close(session);
    return 0;
}
