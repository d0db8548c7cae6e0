#include "world/physics/cell_mask.h"

// A mask takes a byte for each cell. Within these limits perch_mask_cell is exact.
enum { MOST_CELLS = 1 << 24, LONGEST_SIDE = 1 << 23, LARGEST_CELL = 1 << 16 };

const uint64_t PERCH_MASK_BEFORE[2][9] = {
    {0, 0x0101010101010101, 0x0303030303030303, 0x0707070707070707, 0x0f0f0f0f0f0f0f0f,
     0x1f1f1f1f1f1f1f1f, 0x3f3f3f3f3f3f3f3f, 0x7f7f7f7f7f7f7f7f, UINT64_MAX},
    {0, 0xff, 0xffff, 0xffffff, 0xffffffff, 0xffffffffff, 0xffffffffffff, 0xffffffffffffff,
     UINT64_MAX}};

typedef struct Drafter {
    PerchCellMask mask;
    uint64_t *solid, *intricate;
    int64_t allowance; // Of cells to mark. Many huge objects would otherwise take minutes.
} Drafter;

// Marks only the word that begins nearest to each cell. `spread` does the rest.
static void mark(Drafter *drafter, const PerchPiece *piece) {
    PerchCellMask *mask = &drafter->mask;
    PerchAabb box = piece->box;
    bool plain = piece->surface == PERCH_SOLID && !piece->cut &&
                 box.right - box.left == mask->cell_width &&
                 box.bottom - box.top == mask->cell_height &&
                 (box.left - mask->bounds.left) % mask->cell_width == 0 &&
                 (box.top - mask->bounds.top) % mask->cell_height == 0;
    box = perch_aabb_grown(box, !plain, !plain); // Merely to touch a hazard can count.
    if (!perch_aabbs_overlap(box, mask->bounds) || drafter->allowance < 0) {
        return;
    }
    box =
        perch_aabb_moved(perch_aabb_meet(box, mask->bounds), -mask->bounds.left, -mask->bounds.top);
    uint64_t *words = plain ? drafter->solid : drafter->intricate;
    uint64_t right = perch_mask_cell(box.right - 1, mask->per_width);
    uint64_t bottom = perch_mask_cell(box.bottom - 1, mask->per_height);
    for (uint64_t y = perch_mask_cell(box.top, mask->per_height); y <= bottom; y++) {
        for (uint64_t x = perch_mask_cell(box.left, mask->per_width); x <= right; x++) {
            words[y / 4 * mask->words_across + x / 4] |= UINT64_C(1) << (y % 4 * 8 + x % 4);
            drafter->allowance--;
        }
    }
    mask->intricate = plain ? mask->intricate : words;
}

static void mark_ground(Drafter *drafter, const PerchTerrain *terrain,
                        const PerchCollisionLayer *ground) {
    for (size_t i = 0, count = perch_cells_count(&ground->cells); i < count; i++) {
        uint32_t cell = ground->cells.values[i];
        const PerchTileShape *form = cell ? perch_ground_form(terrain, ground, cell) : NULL;
        for (int part = 0; form && part < form->count; part++) {
            PerchRect place = perch_cells_place_of(&ground->cells, i);
            PerchPiece piece =
                perch_ground_piece(terrain, ground, form, part, cell, place.x, place.y);
            mark(drafter, &piece);
        }
    }
}

// Has each word take in the corners of the three that begin inside it.
static void spread(uint64_t *words, size_t across, size_t down) {
    for (size_t y = 0; y + 1 < down; y++) {
        for (size_t i = y * across; i + 1 < (y + 1) * across; i++) {
            words[i] |= words[i + 1] << 4 | words[i + across] << 32 | words[i + across + 1] << 36;
        }
    }
}

PerchCellMask perch_mask_make(const PerchTerrain *terrain, PerchArena *arena) {
    const PerchMap *map = terrain->map;
    int64_t cells = (int64_t)map->area.width * map->area.height;
    if (map->orientation != PERCH_ORTHOGONAL || !cells || cells > MOST_CELLS ||
        map->tile_width > LARGEST_CELL || map->tile_height > LARGEST_CELL ||
        (int64_t)map->area.width * map->tile_width > LONGEST_SIDE ||
        (int64_t)map->area.height * map->tile_height > LONGEST_SIDE) {
        return (PerchCellMask){0};
    }
    size_t across = (size_t)map->area.width / 4 + 2;
    size_t down = (size_t)map->area.height / 4 + 2;
    uint64_t *words = perch_arena_take(arena, 2 * across * down, sizeof *words);
    if (!words) {
        return (PerchCellMask){0};
    }
    Drafter drafter = {{terrain->edges, words, NULL, across, across * down,
                        terrain->edges.right - terrain->edges.left,
                        terrain->edges.bottom - terrain->edges.top,
                        (PerchFixed)map->tile_width * PERCH_FIXED_ONE,
                        (PerchFixed)map->tile_height * PERCH_FIXED_ONE,
                        (UINT64_C(1) << 40) / (uint64_t)map->tile_width + 1,
                        (UINT64_C(1) << 40) / (uint64_t)map->tile_height + 1},
                       words,
                       words + across * down,
                       32 * cells};
    for (int i = 0; i < terrain->ground_count; i++) {
        mark_ground(&drafter, terrain, &terrain->grounds[i]);
    }
    for (int i = 0; i < terrain->fixture_boxes.count; i++) {
        mark(&drafter, &terrain->fixtures[i]);
    }
    spread(drafter.solid, across, down);
    spread(drafter.intricate, across, down);
    return drafter.allowance < 0 ? (PerchCellMask){0} : drafter.mask;
}
