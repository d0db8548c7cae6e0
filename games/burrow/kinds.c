#include "kinds.h"

#include "assets.h"

const Nature NATURES[] = {
    [KIND_SCENERY] = {""},
    [KIND_PLAYER] = {"player", NULL, IMAGE_PLAYER, {12, 20}, {32, 32}, true},
    [KIND_WALKER] = {"walker",
                     "opossum",
                     IMAGE_WALKER,
                     {14, 12},
                     {24, 24},
                     true,
                     "walker_speed",
                     "walker_range"},
    [KIND_FLYER] =
        {"flyer", "eagle", IMAGE_FLYER, {14, 12}, {24, 24}, false, "flyer_speed", "flyer_range"},
    [KIND_HOPPER] =
        {"hopper", "frog", IMAGE_HOPPER, {14, 12}, {24, 24}, true, "hopper_speed", "hopper_range"},
    [KIND_GEM] = {"gem", NULL, IMAGE_GEM, {12, 12}, {16, 16}},
    [KIND_FRUIT] = {"fruit", NULL, IMAGE_FRUIT, {12, 12}, {16, 16}},
    [KIND_PLATFORM] = {"platform", NULL, IMAGE_PLATFORM, {48, 8}, {48, 8}, false, "platform_speed"},
    [KIND_SPRING] = {"spring", NULL, IMAGE_SPRING, {14, 10}, {16, 16}, false, "spring_speed"},
    [KIND_CHECKPOINT] = {"checkpoint", NULL, IMAGE_CHECKPOINT, {16, 32}, {16, 32}},
    [KIND_SIGN] = {"sign", NULL, IMAGE_SIGN, {16, 16}, {16, 16}},
    [KIND_EXIT] = {"exit", NULL, IMAGE_EXIT, {16, 24}, {32, 32}},
    [KIND_WIN] = {"win", NULL, IMAGE_WIN, {24, 32}, {48, 48}},
};

const char KIND_NAMES[] =
    "player, walker, opossum, flyer, eagle, hopper, frog, gem, fruit, platform, "
    "spring, checkpoint, sign, exit, win";

int kind_of(const PerchObject *object) {
    // A platform's path may well be named "platform" too.
    if (object->shape == PERCH_SHAPE_POLYLINE) {
        return KIND_SCENERY;
    }
    const char *words[] = {object->class_name, object->name};
    for (int word = 0; word < 2; word++) {
        for (int kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
            if (perch_same_word(words[word], NATURES[kind].name) ||
                (NATURES[kind].other_name &&
                 perch_same_word(words[word], NATURES[kind].other_name))) {
                return kind;
            }
        }
    }
    return perch_same_word(perch_property_text(object->properties, "tag", ""), "next_level")
               ? KIND_EXIT
               : KIND_SCENERY;
}
