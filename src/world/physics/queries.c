// Asking what lies in an area or along a line.
#include "base/hints.h"
#include "world/physics/shapes.h"
#include "world/physics/sweep.h"
#include "world/world.h"

#include <math.h>

static PerchHit hit_of(const PerchWorld *world, const PerchPiece *piece) {
    PerchHit hit = {piece->surface, perch_aabb_box(piece->box)};
    const PerchLayer *layers = world->def->terrain.map->layers;
    if (piece->owner == PERCH_OWNER_ENTITY) {
        hit.entity = perch_handle_of(world, piece->index);
    } else if (piece->owner == PERCH_OWNER_OBJECT) {
        hit.object = &layers[piece->index].objects[piece->column];
    } else {
        hit.layer = &layers[piece->index];
        hit.column = piece->column;
        hit.row = piece->row;
    }
    return hit;
}

// A point or a line still finds what it lies in.
static PerchAabb area_of(PerchBox box) {
    PerchAabb area = perch_aabb_of(box);
    area.right += area.right == area.left;
    area.bottom += area.bottom == area.top;
    return area;
}

// The piece that overlaps a box most, of those on no entity or another than `self`; or NULL.
static const PerchPiece *find_piece(PerchWorld *world, PerchAabb box, unsigned surfaces, int self) {
    const PerchPiece *best = NULL;
    double most = 0;
    perch_world_list_carriers(world);
    int count = perch_world_gather(world, box, surfaces, self);
    for (int i = 0; i < count; i++) {
        PerchAabb part = perch_piece_under(&world->pieces[i], box);
        PerchAabb both = perch_aabb_meet(part, box);
        double shared = (double)(both.right - both.left) * (double)(both.bottom - both.top);
        if (perch_aabbs_overlap(part, box) && (!best || shared > most)) {
            best = &world->pieces[i];
            most = shared;
        }
    }
    return best;
}

PERCH_OUT_OF_LINE static bool find_in(PerchWorld *world, PerchBox area, unsigned surfaces,
                                      PerchHit *hit) {
    const PerchPiece *piece = find_piece(world, area_of(area), surfaces, -1);
    if (hit) {
        *hit = piece ? hit_of(world, piece) : (PerchHit){0};
    }
    return piece;
}

bool perch_world_find(PerchWorld *world, PerchBox area, unsigned surfaces, PerchHit *hit) {
    // Mostly it is the ground that is asked after, and its bottom left corner is enough to tell.
    PerchFixed left = perch_fixed(area.x);
    PerchFixed low = perch_fixed(area.y) + perch_fixed_max(perch_fixed(area.height), 1) - 1;
    if (!hit && surfaces & PERCH_SOLID && perch_mask_is_solid_at(&world->def->mask, left, low) &&
        !perch_world_is_edited(world, (PerchAabb){left, low, left + 1, low + 1})) {
        return true;
    }
    return find_in(world, area, surfaces, hit);
}

// The piece against one side of a body: 0 to 3 for left, right, top and bottom.
static const PerchPiece *piece_beside(PerchWorld *world, int index, int side) {
    const PerchFixed rim = PERCH_FIXED_ONE / 2; // It may have slid a little way off a slope.
    PerchAabb box = world->movers[index].box;
    PerchAabb rims[] = {{box.left - rim, box.top, box.left, box.bottom},
                        {box.right, box.top, box.right + rim, box.bottom},
                        {box.left, box.top - rim, box.right, box.top},
                        {box.left, box.bottom, box.right, box.bottom + rim}};
    const PerchPiece *piece =
        find_piece(world, rims[side], side == 3 ? PERCH_FLOORS : PERCH_SOLID, index);
    if (piece || side >= 2) {
        return piece;
    }
    // It went across first, and may since have gone up or down past the wall.
    PerchAabb path = perch_aabb_join(box, perch_mover_before(world, &world->movers[index]));
    return find_piece(world, (PerchAabb){rims[side].left, path.top, rims[side].right, path.bottom},
                      PERCH_SOLID, index);
}

bool perch_body_struck(PerchWorld *world, PerchEntity entity, PerchHit *hit) {
    static const unsigned SIDES[] = {PERCH_CONTACT_LEFT, PERCH_CONTACT_RIGHT, PERCH_CONTACT_ABOVE,
                                     PERCH_CONTACT_BELOW};
    static const PerchVec2 NORMALS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    unsigned contacts = perch_body_contacts(world, entity);
    const PerchPiece *piece = NULL;
    PerchHit found = {0};
    for (int side = 0; side < 4 && !piece; side++) {
        piece = contacts & SIDES[side] ? piece_beside(world, (int)(uint32_t)entity, side) : NULL;
        if (piece) {
            found = hit_of(world, piece);
            found.normal = NORMALS[side];
        }
    }
    if (hit) {
        *hit = found;
    }
    return piece;
}

static bool is_on_layers(const PerchWorld *world, int index, uint32_t layers) {
    return perch_mover_is(&world->movers[index], PERCH_IS_IN_PLAY | PERCH_COLLIDES) &&
           world->physics[index].collider.layers & layers;
}

PerchEntity perch_entity_in_area(const PerchWorld *world, PerchBox area, uint32_t layers,
                                 PerchEntity after) {
    PerchHitShape figure = {area_of(area)};
    int end = world->head->end;
    int first = after ? (int)perch_fixed_min((PerchFixed)(uint32_t)after + 1, end) : 0;
    PerchBitWalk walk = perch_bits_walk(perch_world_nearby(world, figure.box), first, end);
    for (int i; (i = perch_bits_next(&walk)) >= 0;) {
        PerchAabb box = world->movers[i].box;
        if (perch_aabbs_overlap(box, figure.box) && is_on_layers(world, i, layers) &&
            perch_figures_meet((PerchHitShape){box, world->physics[i].collider.round}, figure, 0,
                               0)) {
            return perch_handle_of(world, i);
        }
    }
    return 0;
}

typedef struct Ray {
    PerchFixed from_x, from_y, x, y;
    PerchRaySpan first; // Its `enter` is above 1 until something is struck.
    PerchPiece struck;
} Ray;

// Touching a corner counts, or a ray would slip between two cells that meet only there. On a seam
// it is the touched one that knows which way the surface faces, so that one wins a tie.
static void offer(Ray *ray, PerchRaySpan ray_span, const PerchPiece *piece) {
    bool touches = ray_span.enter == ray_span.leave;
    if (ray_span.enter <= 1 &&
        (touches ? ray_span.enter > 0 && ray_span.enter <= ray->first.enter
                 : ray_span.enter >= 0 && ray_span.enter < ray->first.enter)) {
        ray->first = ray_span;
        ray->struck = *piece;
    }
}

// One whole unit off the grid of lengths, so that a ray along a seam strikes a side of it.
static PerchAabb seen_from(const Ray *ray, PerchAabb box) {
    box = perch_aabb_moved(box, -ray->from_x, -ray->from_y);
    box.left -= !ray->x;
    box.top -= !ray->y;
    return box;
}

static void try_piece(Ray *ray, PerchNear near, const PerchPiece *piece) {
    PerchAabb box = seen_from(ray, piece->box);
    PerchRaySpan ray_span = {-INFINITY, INFINITY};
    bool passes = perch_ray_span_clip_box(&ray_span, box, ray->x, ray->y);
    if (passes && piece->cut) {
        double width = (double)(box.right - box.left);
        double height = (double)(box.bottom - box.top);
        double length = sqrt(width * width + height * height);
        // The slanted side faces the corner that is cut, and runs through the box's centre.
        double out_x = (piece->cut % 2 ? -height : height) / length;
        double out_y = (perch_piece_is_ramp(piece) ? -width : width) / length;
        passes = perch_ray_span_clip(
            &ray_span,
            (out_x * (double)(box.left + box.right) + out_y * (double)(box.top + box.bottom)) / 2,
            -(out_x * (double)ray->x + out_y * (double)ray->y),
            (PerchVec2){(float)out_x, (float)out_y});
    }
    unsigned surface = piece->surface & near.floors;
    if (passes && (surface & ~(unsigned)(PERCH_ONE_WAY | PERCH_SLOPE) || ray_span.normal.y < 0)) {
        offer(ray, ray_span, piece);
    }
}

static void try_collider(Ray *ray, const PerchWorld *world, int index) {
    const PerchCollider *collider = &world->physics[index].collider;
    PerchPiece piece = {world->movers[index].box, (uint8_t)collider->surface, PERCH_CUT_NONE,
                        PERCH_OWNER_ENTITY, index};
    PerchAabb box = seen_from(ray, piece.box);
    PerchRaySpan ray_span = {-INFINITY, INFINITY};
    if (!perch_ray_span_clip_box(&ray_span, box, ray->x, ray->y)) {
        return;
    }
    if (collider->round) {
        double radius = (double)perch_fixed_min(box.right - box.left, box.bottom - box.top) / 2;
        double x = (double)(box.left + box.right) / 2;
        double y = (double)(box.top + box.bottom) / 2;
        double square = (double)ray->x * (double)ray->x + (double)ray->y * (double)ray->y;
        double along = x * (double)ray->x + y * (double)ray->y;
        double spread = along * along - square * (x * x + y * y - radius * radius);
        ray_span.enter = spread > 0 ? (along - sqrt(spread)) / square : -1;
        ray_span.normal = (PerchVec2){(float)((ray_span.enter * (double)ray->x - x) / radius),
                                      (float)((ray_span.enter * (double)ray->y - y) / radius)};
    }
    offer(ray, ray_span, &piece);
}

// The part of the ray between two shares of it. One that has too many pieces around it is halved.
static void try_stretch(Ray *ray, PerchWorld *world, unsigned surfaces, double from, double to) {
    if (ray->first.enter < from) {
        return;
    }
    PerchFixed x = ray->from_x + (PerchFixed)((double)ray->x * from);
    PerchFixed y = ray->from_y + (PerchFixed)((double)ray->y * from);
    PerchFixed across = (PerchFixed)((double)ray->x * (to - from));
    PerchFixed down = (PerchFixed)((double)ray->y * (to - from));
    PerchAabb area =
        perch_aabb_grown(perch_aabb_swept((PerchAabb){x, y, x, y}, across, down), 4, 4);
    PerchNear near = {world->pieces, perch_world_gather(world, area, surfaces, -1), surfaces};
    if (near.count == PERCH_MOST_PIECES &&
        perch_fixed_size(across) + perch_fixed_size(down) > PERCH_FIXED_ONE) {
        try_stretch(ray, world, surfaces, from, (from + to) / 2);
        try_stretch(ray, world, surfaces, (from + to) / 2, to);
        return;
    }
    for (int piece = 0; piece < near.count; piece++) {
        try_piece(ray, near, &near.pieces[piece]);
    }
}

// Goes a stretch at a time, so that a long ray looks only at the cells along it.
static void try_surfaces(Ray *ray, PerchWorld *world, unsigned surfaces) {
    const PerchMap *map = world->def->terrain.map;
    PerchFixed stretch =
        (PerchFixed)perch_int_min(map->tile_width, map->tile_height) * 8 * PERCH_FIXED_ONE;
    PerchFixed longest = perch_fixed_max(perch_fixed_size(ray->x), perch_fixed_size(ray->y));
    int count = (int)perch_fixed_min(longest / stretch + 1, 1 << 12);
    perch_world_list_carriers(world);
    for (int i = 0; i < count && ray->first.enter * count >= i; i++) {
        try_stretch(ray, world, surfaces, (double)i / count, (i + 1.0) / count);
    }
}

bool perch_world_ray(PerchWorld *world, PerchVec2 from, PerchVec2 to, unsigned surfaces,
                     uint32_t layers, PerchHit *hit) {
    Ray ray = {perch_fixed(from.x),
               perch_fixed(from.y),
               perch_fixed(to.x) - perch_fixed(from.x),
               perch_fixed(to.y) - perch_fixed(from.y),
               {2}};
    for (int i = 0; layers && (ray.x || ray.y) && i < world->head->end; i++) {
        if (is_on_layers(world, i, layers)) {
            try_collider(&ray, world, i);
        }
    }
    if (surfaces && (ray.x || ray.y)) {
        try_surfaces(&ray, world, surfaces);
    }
    bool struck = ray.first.enter <= 1;
    if (hit) {
        *hit = struck ? hit_of(world, &ray.struck) : (PerchHit){0};
        double share = struck ? ray.first.enter : 1;
        hit->share = (float)share;
        hit->point =
            (PerchVec2){(float)(perch_fixed_exact(ray.from_x) + share * perch_fixed_exact(ray.x)),
                        (float)(perch_fixed_exact(ray.from_y) + share * perch_fixed_exact(ray.y))};
        hit->normal = ray.first.normal;
    }
    return struck;
}
