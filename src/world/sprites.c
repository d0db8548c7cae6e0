// Sprites and their clips. A clip is kept as the tick at which it began, so playing costs nothing.
#include "world/world.h"

PerchSprite *perch_sprite(const PerchWorld *world, PerchEntity entity) {
    int index = perch_index_of(world, entity);
    if (index < 0 || !(world->movers[index].flags & PERCH_HAS_SPRITE)) {
        return index < 0 ? NULL : world->stand_in;
    }
    perch_world_touch(world, index);
    return &world->details[index].sprite;
}

void perch_sprite_keep(PerchSprite *kept, const PerchSprite *sprite) {
    kept->asset = sprite->asset;
    kept->frame = sprite->frame;
    kept->box = sprite->box;
    kept->style.flip_x = sprite->style.flip_x;
    kept->style.flip_y = sprite->style.flip_y;
    kept->style.degrees = sprite->style.degrees;
    kept->style.pivot = sprite->style.pivot;
    kept->style.tint = sprite->style.tint;
    kept->style.transparency = sprite->style.transparency;
    kept->style.blend = sprite->style.blend;
    kept->style.flash = sprite->style.flash;
    kept->hidden = sprite->hidden;
    kept->map_layer = sprite->map_layer;
    kept->depth = sprite->depth;
}

void perch_sprite_set(PerchWorld *world, PerchEntity entity, PerchSprite sprite) {
    PerchEntityData *details = perch_details_to_change(world, entity);
    if (!details) {
        return;
    }
    details->clip = details->sprite.asset == sprite.asset ? details->clip : 0;
    // One from a map stays on its object's layer unless it is told another.
    sprite.map_layer = sprite.map_layer || !details->origin
                           ? sprite.map_layer
                           : world->def->origins[details->origin - 1].sprite.map_layer;
    perch_sprite_keep(&details->sprite, &sprite);
    world->movers[(uint32_t)entity].flags |= PERCH_HAS_SPRITE;
}

PerchClips perch_world_clips(const PerchWorld *world, const PerchEntityData *details) {
    int asset = details->sprite.asset;
    if (asset == PERCH_OWN_ART && details->origin) {
        return world->def->origins[details->origin - 1].clips;
    }
    return asset >= 0 && asset < world->def->asset_count ? world->def->asset_clips[asset]
                                                         : (PerchClips){0};
}

static const PerchClip *present_clip(const PerchWorld *world, const PerchEntityData *details) {
    PerchClips clips = details ? perch_world_clips(world, details) : (PerchClips){0};
    return details && details->clip && details->clip <= clips.count
               ? &clips.items[details->clip - 1]
               : NULL;
}

static int whole_frames(double frames) {
    return frames > 0 ? (frames < INT32_MAX ? (int)frames : INT32_MAX) : 0;
}

int perch_clip_progress(const PerchClip *clip, double elapsed_ms) {
    double lap_ms = 0;
    for (int i = 0; clip->durations_ms && i < clip->count; i++) {
        lap_ms += clip->durations_ms[i];
    }
    if (!clip->durations_ms || !(lap_ms > 0)) {
        return whole_frames(elapsed_ms / (clip->duration_ms > 0 ? clip->duration_ms : 100));
    }
    double laps = whole_frames(elapsed_ms / lap_ms);
    int frame = 0;
    for (double left_ms = elapsed_ms - laps * lap_ms;
         frame < clip->count && left_ms >= clip->durations_ms[frame]; frame++) {
        left_ms -= clip->durations_ms[frame];
    }
    return whole_frames(laps * clip->count + frame);
}

int perch_world_clip_progress(const PerchWorld *world, const PerchEntityData *details,
                              const PerchClip *clip) {
    perch_world_tell_time(world);
    return perch_clip_progress(clip, (world->head->tick - details->clip_since) * 1000.0 /
                                         world->tick_rate);
}

bool perch_clip_play(PerchWorld *world, PerchEntity entity, const char *name) {
    PerchEntityData *details =
        perch_sprite(world, entity) ? perch_details_to_change(world, entity) : NULL;
    PerchClips clips = details ? perch_world_clips(world, details) : (PerchClips){0};
    for (int i = 0; i < clips.count; i++) {
        if (perch_span_is(perch_span_of(name), clips.items[i].name)) {
            details->clip_since = details->clip == i + 1 ? details->clip_since : world->head->tick;
            details->clip = i + 1;
            return true;
        }
    }
    return false;
}

void perch_clip_rewind(PerchWorld *world, PerchEntity entity) {
    PerchEntityData *details = perch_details_to_change(world, entity);
    if (details) {
        details->clip_since = world->head->tick;
    }
}

void perch_clip_hold(PerchWorld *world, PerchEntity entity) {
    PerchEntityData *details = perch_details_to_change(world, entity);
    if (details && details->clip_since < world->head->tick) {
        details->clip_since++;
    }
}

const char *perch_clip_name(const PerchWorld *world, PerchEntity entity) {
    const PerchClip *clip = present_clip(world, perch_details_of(world, entity));
    return clip ? clip->name : "";
}

bool perch_clip_is_over(const PerchWorld *world, PerchEntity entity) {
    const PerchEntityData *details = perch_details_of(world, entity);
    const PerchClip *clip = present_clip(world, details);
    return !clip || perch_world_clip_progress(world, details, clip) >= clip->count;
}

typedef struct Spot {
    PerchFixed x, y;
} Spot;

static Spot spot_at(const PerchWorld *world, int index, float blend) {
    const PerchMover *mover = &world->movers[index];
    PerchAabb before = perch_mover_before(world, mover);
    const PerchPhysicsData *physics = &world->physics[index];
    double share = perch_clamp(blend, 0, 1);
    return (Spot){before.left - physics->offset_x +
                      (PerchFixed)((double)(mover->box.left - before.left) * share),
                  before.top - physics->offset_y +
                      (PerchFixed)((double)(mover->box.top - before.top) * share)};
}

static int64_t nearest_pixel(PerchFixed length) {
    return perch_fixed_floor(length + PERCH_FIXED_ONE / 2);
}

// In whole pixels. Each of a stack is rounded by its distance from the one that it stands on.
static Spot pixel_at(const PerchWorld *world, PerchEntity entity, float blend) {
    Spot pixel = {0};
    Spot own = spot_at(world, (int)(uint32_t)entity, blend);
    for (int depth = 0; entity; depth++) {
        entity = depth < PERCH_TALLEST_STACK ? perch_body_carrier(world, entity) : 0;
        Spot base = entity ? spot_at(world, (int)(uint32_t)entity, blend) : (Spot){0};
        pixel.x += nearest_pixel(own.x - base.x);
        pixel.y += nearest_pixel(own.y - base.y);
        own = base;
    }
    return pixel;
}

static int64_t kept_between(int64_t pixel, int64_t from, int64_t to) {
    return perch_fixed_min(perch_fixed_max(pixel, perch_fixed_min(from, to)),
                           perch_fixed_max(from, to));
}

PerchVec2 perch_entity_shown_at(const PerchWorld *world, PerchEntity entity, float blend) {
    int index = perch_index_of(world, entity);
    if (index < 0) {
        return (PerchVec2){0};
    }
    Spot pixel = pixel_at(world, entity, blend);
    // Walking against its carrier, the two roundings could take it past either end of its move.
    if (world->movers[index].flags & PERCH_IS_RIDING) {
        Spot from = pixel_at(world, entity, 0);
        Spot to = pixel_at(world, entity, 1);
        pixel = (Spot){kept_between(pixel.x, from.x, to.x), kept_between(pixel.y, from.y, to.y)};
    }
    return (PerchVec2){(float)pixel.x, (float)pixel.y};
}
