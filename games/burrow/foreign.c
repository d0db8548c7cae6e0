// Maps that were made for other games: guessing what their words mean, for `check` to propose.
#include "rules.h"

#include <stdio.h>
#include <string.h>

// The first row that has a part of a name decides. A part with a blank before it begins a word, and
// one with a blank after it ends one.
static const char *const MEANINGS[][2] = {
    {"none", "background|backdrop| bg |decor|foreground| fg |parallax| "
             "sky|camera|light|scenery|detail|背景|装饰"},
    {"one_way", "oneway|one way|semisolid|semi solid|through|jumpthru|ledge|单向"},
    {"ladder", "ladder|climb| vine| rope|梯"},
    {"hazard",
     "spike|lava|hazard|danger|death|deadly| kill| trap|damage| hurt|t touch| acid|尖刺|陷阱"},
    {"checkpoint", "checkpoint|check point|savepoint|save point|respawn|存档"},
    {"flyer", " bat | bats |bird| fly| bee |ghost|flying"},
    {"hopper", "frog|jumper"},
    {"walker", "enem|monster| mob|slime|goomba|snail|zombie|baddie|creep|spider|敌人|怪物"},
    {"fruit", "heart|health|life|potion|apple|cherry|food"},
    {"gem", "coin| gem| star | stars |diamond| ring|collect|pickup|pick up|treasure|jewel| "
            "item|gold|金币|宝石"},
    {"spring", "spring|bounce|trampoline|jumppad|jump pad|弹簧"},
    {"win", "exit|goal|finish| flag|portal| end |victory| door|next level|终点|出口"},
    {"player", "player|hero|spawn|start|玩家|起点|主角"},
    {"solid", "solid| wall|ground|collid|collision|floor|block|terrain|platform| land|obstacle| "
              "world| level |地面|墙|碰撞"},
};

// What is known of the map before any word is translated.
typedef struct Survey {
    PerchContext *context;
    bool is_foreign;
    bool has_player, has_goal, has_floor;
} Survey;

// "PlayerSpawn_01" gives " player spawn ".
static void spell_out(const char *name, char *words, size_t room) {
    size_t length = 0;
    words[length++] = ' ';
    for (const char *at = name; *at && length + 4 < room; at++) {
        bool is_capital = *at >= 'A' && *at <= 'Z';
        bool is_letter = is_capital || (*at >= 'a' && *at <= 'z') || (unsigned char)*at >= 0x80;
        if (words[length - 1] != ' ' &&
            (!is_letter || (is_capital && at[-1] >= 'a' && at[-1] <= 'z'))) {
            words[length++] = ' ';
        }
        words[length] = (char)(is_capital ? *at - 'A' + 'a' : *at);
        length += is_letter;
    }
    words[length] = ' ';
    words[length + 1] = '\0';
}

static const char *guess(const char *name) {
    char words[128];
    spell_out(name, words, sizeof words);
    for (size_t i = 0; i < sizeof MEANINGS / sizeof MEANINGS[0]; i++) {
        for (const char *rest = MEANINGS[i][1]; *rest; rest += *rest == '|') {
            char part[32] = {0};
            memcpy(part, rest, strcspn(rest, "|"));
            rest += strlen(part);
            if (strstr(words, part)) {
                return MEANINGS[i][0];
            }
        }
    }
    return NULL;
}

static bool is(const char *meaning, const char *word) {
    return meaning && perch_same_word(meaning, word);
}

static bool is_surface(const char *meaning) {
    return is(meaning, "solid") || is(meaning, "one_way") || is(meaning, "ladder") ||
           is(meaning, "hazard");
}

static void propose(Survey *survey, const char *what, const char *word, const char *meaning) {
    char key[128];
    snprintf(key, sizeof key, "%s.%.90s", what, word);
    perch_level_propose(survey->context, key, meaning);
    survey->has_floor |= is(meaning, "solid");
}

static bool is_ours(const char *name) {
    return perch_same_word(name, "solid") || perch_same_word(name, "one_way") ||
           perch_same_word(name, "unisolid") || perch_same_word(name, "ladder") ||
           perch_same_word(name, "hazard") || strstr(name, "_damage");
}

// A switch goes by its name, and a word such as type = "ladder" by itself.
static void read_properties(Survey *survey, PerchProperties properties, bool is_layer) {
    for (const PerchProperty *property = properties.items;
         property < properties.items + properties.count; property++) {
        bool is_switch = perch_property_bool(properties, property->name, false);
        const char *meaning = guess(is_switch ? property->name : property->text);
        char pair[96];
        snprintf(pair, sizeof pair, "%.40s.%.40s", property->name, property->text);
        if (is_surface(meaning) && !property->is_default && !is_ours(property->name) &&
            !(is_layer && perch_same_word(property->name, "collides")) &&
            (is_switch ||
             (property->type == PERCH_PROPERTY_STRING && strlen(property->text) < 20))) {
            propose(survey, "property", is_switch ? property->name : pair, meaning);
        }
    }
}

// One of Burrow's own words can mean something else in another game.
static const char *other_meaning(const Survey *survey, const PerchObject *object, Kind kind) {
    PerchProperties properties = object->properties;
    bool is_unwired = !property_said(properties, "needs") && !property_said(properties, "sends");
    return kind == KIND_PLATFORM && !property_said(properties, "path") && object->size.x > 0
               ? "solid"
           : kind == KIND_EXIT && !property_said(properties, "map") ? "win"
           : kind == KIND_DOOR && is_unwired ? survey->has_goal ? "none" : "win"
           : kind == KIND_KEY && is_unwired  ? "gem"
           : (kind == KIND_SWITCH || kind == KIND_ZONE || kind == KIND_POWER) && !properties.count
               ? "none"
               : NULL;
}

static bool has_unknown_class(const PerchObject *object) {
    return object->class_name[0] &&
           !kind_of(&(PerchObject){.name = "", .class_name = object->class_name});
}

// False if the object is left for its layer's name to explain.
static bool read_object(Survey *survey, const PerchObject *object, const char *of_layer) {
    Kind kind = (Kind)kind_of(object);
    const char *by_class = has_unknown_class(object) ? guess(object->class_name) : NULL;
    const char *meaning = kind       ? other_meaning(survey, object, kind)
                          : by_class ? by_class
                                     : guess(object->name);
    read_properties(survey, object->properties, false);
    if (meaning && (!object->point_count || is_surface(meaning))) {
        propose(survey, "kind",
                by_class || (kind && object->class_name[0]) ? object->class_name : object->name,
                meaning);
    } else if (has_unknown_class(object)) {
        propose(survey, "kind", object->class_name,
                kind       ? BEHAVIOURS[kind]->name
                : of_layer ? of_layer
                           : "none");
    }
    return kind || meaning || object->class_name[0];
}

static int count_cells(const PerchLayer *layer) {
    int count = 0;
    for (int row = 0; row < layer->area.height && row < 512; row++) {
        for (int column = 0; column < layer->area.width && column < 512; column++) {
            count += perch_layer_cell(layer, layer->area.x + column, layer->area.y + row) != 0;
        }
    }
    return count;
}

static void read_layers(Survey *survey, const PerchMap *map) {
    bool has_solid_tiles = survey->has_floor;
    const PerchLayer *likeliest = NULL; // The fullest that does not fill the map.
    int most = 0;
    for (const PerchLayer *layer = map->layers; layer - map->layers < map->layer_count; layer++) {
        const char *meaning = guess(layer->name);
        int cells = layer->kind == PERCH_LAYER_TILES ? count_cells(layer) : 0;
        bool is_needed =
            cells && !is(meaning, "none") && !(has_solid_tiles && is(meaning, "solid"));
        read_properties(survey, layer->properties, true);
        for (int i = 0; i < layer->object_count; i++) {
            is_needed |= !read_object(survey, &layer->objects[i], meaning);
        }
        if (meaning && is_needed && !property_said(layer->properties, "collides")) {
            propose(survey, "layer", layer->name, meaning);
        }
        if (!meaning && cells > most &&
            (float)cells < 0.8f * (float)map->area.width * (float)map->area.height) {
            likeliest = layer;
            most = cells;
        }
    }
    if (!survey->has_floor && likeliest) {
        propose(survey, "layer", likeliest->name, "solid");
    }
}

static bool is_followed(const Level *level, const PerchObject *line) {
    for (int i = 0; i < level->followers.count; i++) {
        if (level->plans[level->followers.origins[i]].path.line == line) {
            return true;
        }
    }
    return false;
}

// A shape of which nothing is said may not do what it seems to.
static void doubt_shapes(Survey *survey, const Level *level, const PerchLayer *layer) {
    const char *meaning = guess(layer->name);
    bool has_told = is(meaning, "solid") && survey->is_foreign;
    for (const PerchLayer *outer = layer; outer; outer = outer->group) {
        has_told |= outer->properties.count && (property_said(outer->properties, "collides") ||
                                                property_said(outer->properties, "solid") ||
                                                property_said(outer->properties, "one_way") ||
                                                property_said(outer->properties, "ladder") ||
                                                property_said(outer->properties, "hazard"));
    }
    for (const PerchObject *object = layer->objects;
         !has_told && object - layer->objects < layer->object_count; object++) {
        bool is_bare = !object->name[0] && !object->class_name[0] && !object->properties.count;
        bool is_wall = is_bare && object->shape == PERCH_SHAPE_RECTANGLE && object->size.x > 0 &&
                       !is(meaning, "solid");
        bool is_idle = object->point_count && !object->name[0] && !object->properties.count &&
                       !kind_of(object) && !is_followed(level, object);
        if (is_wall || is_idle) {
            perch_level_doubt(survey->context, object, "%s",
                              is_wall ? "a rectangle with no class, name or property is an unseen "
                                        "wall; give it a class, or set \"solid\" if that is meant"
                                      : "this line is no floor and nothing's path; set \"solid\" "
                                        "or \"one_way\" on it to walk on it");
        }
        if (is_wall && meaning) {
            propose(survey, "layer", layer->name, meaning);
        }
    }
}

static void propose_scale(PerchContext *context, int tile_size) {
    char scale[32];
    int length = snprintf(scale, sizeof scale, "%d.%04d", tile_size / 16, tile_size % 16 * 625);
    while (scale[length - 1] == '0') {
        length--;
    }
    scale[length - (scale[length - 1] == '.')] = '\0';
    if ((float)tile_size != scaled(context, 16) && tile_size >= 4 && tile_size <= 256) {
        perch_level_propose(context, "scale", scale);
    }
}

void foreign_check(PerchContext *context, const Level *level) {
    PerchWorld *world = perch_world(context);
    const PerchMap *map = perch_world_map(world);
    Survey survey = {context, .has_floor = perch_world_find(world, map->bounds, PERCH_SOLID, NULL)};
    for (const PerchLayer *layer = map->layers; layer - map->layers < map->layer_count; layer++) {
        for (const PerchObject *object = layer->objects;
             object - layer->objects < layer->object_count; object++) {
            int kind = kind_of(object);
            survey.has_player |= kind == KIND_PLAYER;
            survey.has_goal |= BEHAVIOURS[kind]->traits & IS_GOAL;
            survey.is_foreign |= has_unknown_class(object) && guess(object->class_name);
        }
    }
    survey.is_foreign |= !survey.has_player || !survey.has_goal ||
                         !perch_world_find(world, map->bounds, PERCH_FLOORS, NULL);
    for (int i = 0; i < map->layer_count; i++) {
        doubt_shapes(&survey, level, &map->layers[i]);
    }
    if (!survey.is_foreign || map->orientation != PERCH_ORTHOGONAL) {
        return;
    }
    propose_scale(context, map->tile_height);
    for (int i = 0; i < map->tileset_count; i++) {
        for (const PerchTile *tile = map->tilesets[i].tiles;
             tile - map->tilesets[i].tiles < map->tilesets[i].tile_count; tile++) {
            read_properties(&survey, tile->properties, false);
            if (is_surface(guess(tile->class_name)) &&
                !perch_same_word(tile->class_name, "terrain") &&
                !kind_of(&(PerchObject){.name = "", .class_name = tile->class_name})) {
                propose(&survey, "kind", tile->class_name, guess(tile->class_name));
            }
        }
    }
    read_layers(&survey, map);
}
