#include "level/words.h"

#include "base/path.h"
#include "map/model.h"

#include <perch/level.h>

#include <string.h>

enum { FIRST_NEW_ID = 1 << 30 };

typedef struct Job {
    const PerchWords *words;
    PerchWorldPlan plan;
    PerchMap *map;
    int next_id;
    bool failed;
} Job;

static bool is_surface(const char *word) {
    return perch_same_word(word, "solid") || perch_same_word(word, "one_way") ||
           perch_same_word(word, "ladder") || perch_same_word(word, "hazard");
}

static bool is_none(const char *word) {
    return perch_same_word(word, "none");
}

static bool is_kind(PerchWorldPlan plan, const char *word) {
    return plan.kind_of &&
           plan.kind_of(&(PerchObject){.name = "", .class_name = word, .shape = PERCH_SHAPE_POINT});
}

bool perch_words_check(const PerchWords *words, PerchWorldPlan plan, const char *file,
                       PerchError *error) {
    for (const PerchWord *word = words->items; word < words->items + words->count; word++) {
        if (word->kind != PERCH_WORD_PROPERTY && !is_surface(word->to) && !is_none(word->to) &&
            !is_kind(plan, word->to)) {
            return PERCH_FAIL(
                error, ((PerchPlace){file, word->line}),
                "\"%s\" is no kind of this game, nor solid, one_way, ladder, hazard or none",
                word->to);
        }
    }
    return true;
}

// What the last line for a word says, or NULL.
static const char *meaning_of(const Job *job, PerchWordKind kind, const char *typed) {
    for (int i = job->words->count; typed[0] && i--;) {
        if (job->words->items[i].kind == kind &&
            perch_same_word(typed, job->words->items[i].from)) {
            return job->words->items[i].to;
        }
    }
    return NULL;
}

// Sets may be shared, so each change is made to a copy.
static void put(Job *job, PerchProperties *set, PerchProperty property) {
    PerchProperty *items =
        perch_arena_take(&job->map->index->arena, (size_t)set->count + 1, sizeof *items);
    int count = 0;
    job->failed |= !items;
    for (int i = 0; items && i < set->count; i++) {
        if (strcmp(set->items[i].name, property.name) != 0) {
            items[count++] = set->items[i];
        }
    }
    if (items) {
        int place = count++;
        for (; place && strcmp(items[place - 1].name, property.name) > 0; place--) {
            items[place] = items[place - 1];
        }
        items[place] = property;
    }
    *set = (PerchProperties){items, count};
}

static void put_switch(Job *job, PerchProperties *set, const char *name, bool is_on) {
    put(job, set,
        (PerchProperty){name, PERCH_PROPERTY_BOOL, "", is_on ? "true" : "false", is_on,
                        .file = job->map->file});
}

// "property.collides = solid" goes by the name, and "property.type.water = hazard" by the value
// too. True if it has made a surface.
static bool rename_properties(Job *job, PerchProperties *set, const char *spared) {
    PerchProperties old = *set;
    bool has_surface = false;
    for (const PerchProperty *own = old.items; own < old.items + old.count; own++) {
        PerchPath pair = perch_path_format("%.200s.%.200s", own->name, own->text);
        const char *by_value = meaning_of(job, PERCH_WORD_PROPERTY, pair.text);
        const char *to = by_value ? by_value : meaning_of(job, PERCH_WORD_PROPERTY, own->name);
        PerchProperty renamed = *own;
        if (!to || perch_same_word(own->name, spared)) {
            continue;
        }
        put(job, set,
            (PerchProperty){own->name, .type_name = "", .text = "", .is_default = true,
                            .file = own->file});
        renamed.name = to;
        bool is_on = by_value || (own->text[0] && perch_property_bool(old, own->name, true));
        if (is_surface(to) || by_value) {
            put_switch(job, set, to, is_on);
            has_surface |= is_on && is_surface(to);
        } else if (!is_none(to)) {
            put(job, set, renamed);
        }
    }
    return has_surface;
}

// With a property, even one that is off, a rectangle is no longer a bare one and so no wall.
static void give_meaning(Job *job, PerchObject *object, const char *to) {
    bool is_named_so = is_kind(job->plan, object->name);
    object->class_name = is_surface(to) || is_none(to) ? "" : to;
    if (!object->class_name[0]) {
        object->name = is_named_so ? "" : object->name;
        put_switch(job, &object->properties, is_none(to) ? "ladder" : to, !is_none(to));
    }
}

static void translate_object(Job *job, PerchObject *object, const char *of_layer) {
    rename_properties(job, &object->properties, "");
    const char *to = meaning_of(job, PERCH_WORD_KIND, object->class_name);
    if (!to && !is_kind(job->plan, object->class_name)) {
        to = meaning_of(job, PERCH_WORD_KIND, object->name);
        bool is_thing = object->shape != PERCH_SHAPE_POLYLINE && !object->label &&
                        !is_kind(job->plan, object->name);
        to = to ? to : is_thing ? of_layer : NULL;
    }
    if (to) {
        give_meaning(job, object, to);
    }
}

// A layer of coins that are tiles becomes one of objects.
static void make_objects(Job *job, PerchLayer *layer) {
    PerchCells *cells = &((PerchLayerIndex *)layer->index)->cells;
    size_t room = 0;
    for (size_t i = 0; i < perch_cells_count(cells); i++) {
        room += cells->values[i] != 0;
    }
    PerchObject *objects = perch_arena_take(&job->map->index->arena, room, sizeof *objects);
    job->failed |= room && !objects;
    for (size_t i = 0; objects && i < perch_cells_count(cells); i++) {
        const PerchTile *tile = perch_map_tile(job->map, cells->values[i]);
        if (tile) {
            PerchRect place = perch_cells_place_of(cells, i);
            PerchBox box = perch_map_cell_box(job->map, place.x, place.y);
            PerchVec2 anchor = tile->tileset->anchor;
            objects[layer->object_count++] =
                (PerchObject){job->next_id++,
                              "",
                              tile->class_name,
                              PERCH_SHAPE_TILE,
                              {box.x + anchor.x * tile->size.x,
                               box.y + box.height + (anchor.y - 1) * tile->size.y},
                              tile->size,
                              .opacity = 1,
                              .visible = true,
                              .tile = tile,
                              .cell = cells->values[i] & ~PERCH_FLIP_DIAGONAL,
                              .properties = tile->properties,
                              .layer = layer,
                              .line = layer->line};
        }
    }
    layer->kind = PERCH_LAYER_OBJECTS;
    layer->objects = objects;
    *cells = (PerchCells){0};
}

static void translate_layer(Job *job, PerchLayer *layer) {
    const char *to = meaning_of(job, PERCH_WORD_LAYER, layer->name);
    bool has_things = to && !is_surface(to) && !is_none(to);
    if (rename_properties(job, &layer->properties, "collides") || (to && !has_things)) {
        put_switch(job, &layer->properties, "collides", !(to && is_none(to)));
    }
    if (to && is_surface(to)) {
        put_switch(job, &layer->properties, to, true);
    }
    if (has_things && layer->kind == PERCH_LAYER_TILES) {
        make_objects(job, layer);
    }
    for (int i = 0; i < layer->object_count; i++) {
        translate_object(job, (PerchObject *)&layer->objects[i], has_things ? to : NULL);
    }
}

static void translate_tile(Job *job, PerchTile *tile) {
    const char *to = meaning_of(job, PERCH_WORD_KIND, tile->class_name);
    rename_properties(job, &tile->properties, "");
    if (to && is_surface(to)) {
        put_switch(job, &tile->properties, to, true);
    }
    for (int i = 0; i < tile->shape_count; i++) {
        rename_properties(job, (PerchProperties *)&tile->shapes[i].properties, "");
    }
}

bool perch_words_apply(const PerchWords *words, PerchWorldPlan plan, PerchMap *map) {
    Job job = {words, plan, map, FIRST_NEW_ID};
    rename_properties(&job, &map->properties, "");
    for (int i = 0; i < map->tileset_count; i++) {
        for (int id = 0; id < map->tilesets[i].tile_count; id++) {
            translate_tile(&job, (PerchTile *)&map->tilesets[i].tiles[id]);
        }
    }
    for (int i = 0; i < map->layer_count; i++) {
        translate_layer(&job, (PerchLayer *)&map->layers[i]);
    }
    return !job.failed && (job.next_id == FIRST_NEW_ID || perch_map_finish(map));
}
