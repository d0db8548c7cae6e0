#include "world/physics/cell_mask.h"

#include "base/memory.h"

// A mask takes a byte for each cell. Within these limits perch_mask_cell is exact.
enum { MOST_CELLS = 1 << 24, LONGEST_SIDE = 1 << 23, LARGEST_CELL = 1 << 16 };
static const PerchFixed FARTHEST = (PerchFixed)PERCH_FIXED_ONE
                                   << 30; // A clearing's edges are ints.

typedef struct Drafter {
    PerchCellMask mask;
    PerchMaskWord *words;
    uint64_t *ladders; // Cells that one fills, laid out as the words are.
    int64_t allowance; // Of cells to mark. Many huge objects would otherwise take minutes.
} Drafter;

// Marks only the word that begins nearest to each cell. `spread` does the rest.
static void mark(Drafter *drafter, const PerchPiece *piece) {
    PerchCellMask *mask = &drafter->mask;
    PerchAabb box = piece->box;
    bool spans = !piece->cut && box.right - box.left == mask->cell_width && box.top < box.bottom &&
                 box.bottom - box.top <= mask->cell_height &&
                 (box.left - mask->bounds.left) % mask->cell_width == 0 &&
                 (box.top - mask->bounds.top) % mask->cell_height == 0;
    bool fills = spans && box.bottom - box.top == mask->cell_height;
    bool is_ladder = fills && (piece->surface & ~(unsigned)PERCH_ONE_WAY) == PERCH_LADDER;
    bool is_ledge =
        is_ladder ? piece->surface & PERCH_ONE_WAY : spans && piece->surface == PERCH_ONE_WAY;
    bool is_solid = fills && piece->surface == PERCH_SOLID;
    bool is_intricate = !is_ladder && !is_ledge && !is_solid;
    // Merely to touch a hazard that blocks counts.
    bool reaches = (piece->surface & PERCH_HAZARD && piece->surface & PERCH_FLOORS) ||
                   box.left >= box.right || box.top >= box.bottom;
    box = perch_aabb_grown(box, reaches, reaches);
    if (!perch_aabbs_overlap(box, mask->bounds) || drafter->allowance < 0) {
        return;
    }
    box =
        perch_aabb_moved(perch_aabb_meet(box, mask->bounds), -mask->bounds.left, -mask->bounds.top);
    uint64_t right = perch_mask_cell(box.right - 1, mask->per_width);
    uint64_t bottom = perch_mask_cell(box.bottom - 1, mask->per_height);
    for (uint64_t y = perch_mask_cell(box.top, mask->per_height); y <= bottom; y++) {
        for (uint64_t x = perch_mask_cell(box.left, mask->per_width); x <= right; x++) {
            uint64_t word = y / 4 * mask->words_across + x / 4;
            uint64_t bit = UINT64_C(1) << (y % 4 * 8 + x % 4);
            drafter->words[word].solid |= is_solid || is_intricate ? bit : 0;
            drafter->words[word].ledge |= is_ledge || is_intricate ? bit : 0;
            drafter->ladders[word] |= is_ladder ? bit : 0;
            drafter->allowance--;
        }
    }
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

static uint64_t joined(uint64_t own, uint64_t right, uint64_t below, uint64_t diagonal) {
    return own | right << 4 | below << 32 | diagonal << 36;
}

// Has each word take in the corners of the three that begin inside it. A ladder in its first row
// may go on above, but nothing lands there.
static void spread(const Drafter *drafter, size_t across, size_t down) {
    for (size_t y = 0; y + 1 < down; y++) {
        for (size_t i = y * across; i + 1 < (y + 1) * across; i++) {
            PerchMaskWord *word = drafter->words + i;
            const uint64_t *own = drafter->ladders + i;
            uint64_t ladders = joined(own[0], own[1], own[across], own[across + 1]);
            *word = (PerchMaskWord){
                joined(word->solid, word[1].solid, word[across].solid, word[across + 1].solid),
                joined(word->ledge, word[1].ledge, word[across].ledge, word[across + 1].ledge) |
                    (ladders & ~(ladders << 8))};
        }
    }
}

PerchCellMask perch_mask_make(const PerchTerrain *terrain, PerchArena *arena) {
    const PerchMap *map = terrain->map;
    int64_t cells = (int64_t)map->area.width * map->area.height;
    if (map->orientation != PERCH_ORTHOGONAL ||
        !perch_aabb_holds(perch_aabb_grown((PerchAabb){0}, FARTHEST, FARTHEST), terrain->edges) ||
        !cells || cells > MOST_CELLS || map->tile_width > LARGEST_CELL ||
        map->tile_height > LARGEST_CELL ||
        (int64_t)map->area.width * map->tile_width > LONGEST_SIDE ||
        (int64_t)map->area.height * map->tile_height > LONGEST_SIDE) {
        return (PerchCellMask){0};
    }
    size_t across = (size_t)map->area.width / 4 + 2;
    size_t down = (size_t)map->area.height / 4 + 2;
    PerchMaskWord *words = perch_arena_take(arena, across * down, sizeof *words);
    if (!words) {
        return (PerchCellMask){0};
    }
    Drafter drafter = {{terrain->edges, words, across, terrain->edges.right - terrain->edges.left,
                        terrain->edges.bottom - terrain->edges.top,
                        (PerchFixed)map->tile_width * PERCH_FIXED_ONE,
                        (PerchFixed)map->tile_height * PERCH_FIXED_ONE,
                        (UINT64_C(1) << 40) / (uint64_t)map->tile_width + 1,
                        (UINT64_C(1) << 40) / (uint64_t)map->tile_height + 1},
                       words,
                       perch_allocate(across * down, sizeof(uint64_t)),
                       32 * cells};
    for (int i = 0; i < terrain->ground_count; i++) {
        mark_ground(&drafter, terrain, &terrain->grounds[i]);
    }
    for (int i = 0; i < terrain->fixture_boxes.count; i++) {
        mark(&drafter, &terrain->fixtures[i]);
    }
    spread(&drafter, across, down);
    free(drafter.ladders);
    return drafter.allowance < 0 ? (PerchCellMask){0} : drafter.mask;
}

static unsigned row_of(uint64_t cells, unsigned row) {
    return cells >> 8 * row & 0xff;
}

static unsigned bits_between(unsigned first, unsigned end) {
    return (1u << end) - (1u << first);
}

PerchClearing perch_mask_clearing(const PerchCellMask *mask, PerchAabb box, PerchFixed x,
                                  PerchFixed y) {
    box = perch_aabb_moved(box, -mask->bounds.left, -mask->bounds.top);
    PerchAabb path = perch_aabb_swept(box, x, perch_fixed_min(y, 0));
    if ((path.left | path.top | (mask->width - path.right) | (mask->height - path.bottom)) < 0) {
        return (PerchClearing){0};
    }
    // Of the two words that may hold it, the one that has more of the way ahead.
    uint64_t column = perch_mask_cell(path.left, mask->per_width);
    uint64_t row = perch_mask_cell(path.top, mask->per_height);
    uint64_t last_column = perch_mask_cell(path.right - 1, mask->per_width);
    uint64_t last_row = perch_mask_cell(path.bottom - 1, mask->per_height);
    uint64_t first_column = (x < 0 && last_column > 3 ? last_column - 4 : column) & ~UINT64_C(3);
    uint64_t first_row = (y < 0 && last_row > 3 ? last_row - 4 : row) & ~UINT64_C(3);
    if (((column - first_column) | (row - first_row) | (last_column - first_column) |
         (last_row - first_row)) > 7) {
        return (PerchClearing){0};
    }
    PerchMaskWord word = mask->words[first_row / 4 * mask->words_across + first_column / 4];
    uint64_t filled = word.solid | word.ledge;
    unsigned left = (unsigned)(column - first_column);
    unsigned right = (unsigned)(last_column - first_column) + 1;
    unsigned columns = bits_between(left, right);
    // A bit for each row that has something in those columns.
    uint64_t met = filled & columns * UINT64_C(0x0101010101010101);
    met |= met >> 4;
    met |= met >> 2;
    met |= met >> 1;
    unsigned rows =
        (unsigned)((met & UINT64_C(0x0101010101010101)) * UINT64_C(0x0102040810204080) >> 56);
    unsigned top = (unsigned)(row - first_row);
    unsigned bottom = top + (unsigned)__builtin_ctz((rows | 0x100) >> top);
    if (bottom <= last_row - first_row) {
        return (PerchClearing){0};
    }
    top = 31 - (unsigned)__builtin_clz((rows & bits_between(0, top)) << 1 | 1);
    unsigned solid = bottom < 8 ? row_of(word.solid & ~word.ledge, bottom) : 0;
    unsigned ledge = bottom < 8 ? row_of(word.ledge & ~word.solid, bottom) : 0;
    unsigned floor = !(columns & ~solid) ? solid : !(columns & ~ledge) ? ledge : 0;
    uint64_t walls = filled >> 8 * top << 8 * (8 - (bottom - top));
    walls |= walls >> 32;
    walls |= walls >> 16;
    walls |= walls >> 8;
    unsigned ends = ((unsigned)walls | (floor ? ~floor : 0)) & 0xff;
    right = left + (unsigned)__builtin_ctz((ends | 0x100) >> left);
    left = 31 - (unsigned)__builtin_clz((ends & bits_between(0, left)) << 1 | 1);
    PerchAabb cells = {
        (PerchFixed)(first_column + left) * mask->cell_width,
        (PerchFixed)(first_row + top) * mask->cell_height,
        perch_fixed_min((PerchFixed)(first_column + right) * mask->cell_width, mask->width),
        perch_fixed_min((PerchFixed)(first_row + bottom) * mask->cell_height, mask->height)};
    cells = perch_aabb_moved(cells, mask->bounds.left, mask->bounds.top);
    return (PerchClearing){
        (int32_t)perch_fixed_floor(cells.left), (int32_t)perch_fixed_floor(cells.top),
        (int32_t)perch_fixed_floor(cells.right), (int32_t)perch_fixed_floor(cells.bottom),
        !floor           ? 0u
        : floor == solid ? PERCH_CONTACT_BELOW
                         : PERCH_CONTACT_BELOW | PERCH_CONTACT_ONE_WAY};
}
