// Where a retry begins, and a saved game goes on.
#include "../rules.h"

static bool is_lit(PerchContext *context, PerchEntity entity) {
    return progress_checkpoint(context) == perch_entity_origin(perch_world(context), entity) + 1;
}

static void show(PerchContext *context, PerchEntity entity) {
    perch_clip_play(perch_world(context), entity, is_lit(context, entity) ? "lit" : "idle");
}

static void touch(PerchContext *context, PerchEntity entity, Touch touch) {
    int last = progress_checkpoint(context);
    bool is_new = !is_lit(context, entity);
    progress_mark(context, entity, touch.began || is_new);
    if (is_new) {
        if (last && last <= level_of(context)->count) {
            show(context, memories_of(context)[last - 1].entity);
        }
        show(context, entity);
        perch_emit_entity_sound(context, entity, "touch", SOUND_CHECKPOINT);
        rules_announce(context, "checkpoint", entity);
    }
}

const Behaviour CHECKPOINT_BEHAVIOUR = {
    "checkpoint",   .image = IMAGE_CHECKPOINT, .box = {16, 32}, .frame = {16, 32}, .set_up = show,
    .touch = touch,
};
