// Drawing one entity's sprite.
#include "kit/draw_entity.h"

#include <math.h>

// The part of an image that a sprite shows now.
typedef struct Frame {
    const PerchImage *image;
    PerchRect source;
} Frame;

static int column_of(const PerchClip *clip, int progress) {
    int count = perch_int_max(clip->count, 1);
    int place = clip->once ? perch_int_min(progress, count - 1) : progress % count;
    return clip->columns ? clip->columns[place] : place;
}

// `clip` may be NULL.
static PerchRect source_of(const PerchImage *image, const PerchClip *clip, int column) {
    PerchRect source = perch_image_frame(image, column);
    source.y = clip && clip->row >= 0 ? clip->row * source.height : source.y;
    return source;
}

PerchRect perch_clip_frame(const PerchContext *context, int asset, const char *name,
                           float time_ms) {
    const PerchImage *image = perch_image(context, asset);
    PerchClips clips = perch_asset_clips(context->game, context->frame.art, asset);
    for (int i = 0; i < clips.count; i++) {
        const PerchClip *clip = &clips.items[i];
        if (perch_span_is(perch_span_of(name), clip->name)) {
            return source_of(image, clip, column_of(clip, perch_clip_progress(clip, time_ms)));
        }
    }
    return perch_image_frame(image, 0);
}

static Frame frame_of(PerchContext *context, const PerchEntityData *details,
                      const PerchSprite *sprite) {
    const PerchWorld *world = &context->world;
    PerchClips clips = perch_world_clips(world, details);
    bool plays =
        details->clip && details->clip <= clips.count && sprite->asset == details->sprite.asset;
    const PerchClip *clip = plays ? &clips.items[details->clip - 1] : NULL;
    int place = clip ? column_of(clip, perch_world_clip_progress(world, details, clip))
                     : perch_int_max(sprite->frame, 0);
    const PerchImage *sheet =
        details->origin ? world->def->origins[details->origin - 1].sheet : NULL;
    if (sprite->asset != PERCH_OWN_ART || sheet) {
        const PerchImage *image =
            sprite->asset == PERCH_OWN_ART ? sheet : perch_image(context, sprite->asset);
        return (Frame){image, source_of(image, clip, place)};
    }
    const PerchTile *tile =
        details->origin ? world->def->origins[details->origin - 1].object->tile : NULL;
    if (!tile || tile->image_missing) {
        const PerchImage *placeholder = context->level->map->index->placeholder;
        return (Frame){placeholder, perch_image_rect(placeholder)};
    }
    if (!clip) {
        tile = perch_tile_at_time(tile, (int64_t)(world->head->tick * 1000.0 / world->tick_rate));
        return (Frame){tile->image, tile->source};
    }
    PerchRect source = tile->source;
    source.x = source.x % source.width + place * source.width;
    source.y = source.y % source.height + clip->row * source.height;
    return (Frame){tile->image, source};
}

void perch_draw_entity(PerchContext *context, PerchEntity entity, const PerchSprite *sprite) {
    const PerchWorld *world = perch_world(context);
    const PerchEntityData *details = perch_details_of(world, entity);
    sprite = sprite ? sprite : perch_sprite(world, entity);
    if (!details || !sprite || sprite->hidden) {
        return;
    }
    Frame frame = frame_of(context, details, sprite);
    PerchVec2 at = perch_entity_shown_at(world, entity, perch_blend(context));
    PerchBox box = sprite->box;
    PerchStyle style = sprite->style;
    if (box.width == 0 && box.height == 0) {
        box = perch_box_around((PerchVec2){box.x, box.y}, (float)frame.source.width,
                               (float)frame.source.height);
    }
    box.x = style.flip_x ? -box.x - box.width : box.x;
    style.pivot.x -= box.x + box.width / 2;
    style.pivot.y -= box.y + box.height / 2;
    box.x += at.x;
    box.y += at.y;
    perch_draw_sprite(perch_canvas(context), frame.image, frame.source, box, &style);
}

bool perch_sprite_may_be_seen(PerchContext *context, const PerchEntityData *details, PerchVec2 at,
                              PerchBox view) {
    const PerchSprite *sprite = &details->sprite;
    PerchBox box = sprite->box;
    PerchRect source = box.width == 0 ? frame_of(context, details, sprite).source : (PerchRect){0};
    float reach = fabsf(box.x) + fabsf(box.y) + box.width + box.height +
                  (float)(source.width + source.height) +
                  2 * (fabsf(sprite->style.pivot.x) + fabsf(sprite->style.pivot.y));
    return perch_box_overlaps(perch_box_around(at, 2 * reach, 2 * reach), view);
}
