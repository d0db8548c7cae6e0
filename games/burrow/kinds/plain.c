// The kinds that the shared rules run by themselves.
#include "../rules.h"

#define SURFACE_PROPERTIES "solid, one_way, unisolid, friction, conveyor"

const Behaviour PLAYER_BEHAVIOUR = {
    "player",
    .properties = "health",
    .traits = FALLS | WEIGHS,
    .image = IMAGE_PLAYER,
    .box = {12, 20},
    .frame = {32, 32},
    .depth = 3,
};

const Behaviour PLATFORM_BEHAVIOUR = {
    "platform",
    .properties = SURFACE_PROPERTIES,
    .speed = "platform_speed",
    .traits = IS_SOLID | WAITS,
    .image = IMAGE_PLATFORM,
    .box = {48, 8},
    .frame = {16, 8},
    .cover = COVER_PLANK,
    .depth = 1,
};

const Behaviour BLOCK_BEHAVIOUR = {
    "block",
    .properties = SURFACE_PROPERTIES,
    .traits = IS_SOLID | IS_TINTED | IS_COMMON,
    .image = IMAGE_BLOCK,
    .box = {16, 16},
    .frame = {16, 16},
    .cover = COVER_REPEAT,
    .depth = 1,
};

const Behaviour SAW_BEHAVIOUR = {
    "saw",
    .traits = IS_HAZARD | IS_COMMON,
    .image = IMAGE_SAW,
    .box = {12, 12},
    .frame = {16, 16},
    .depth = 2,
};
