// World files. Their patterns are Perl's kind of regular expression, as Tiled's are.
#include "base/memory.h"
#include "base/number.h"
#include "tiled/reader.h"

#include <stdlib.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { MOST = PERCH_MOST_COORDINATE };

typedef struct World {
    PerchWorldFile file; // First, so that the two have one address.
    PerchArena arena;
    PerchBytes maps;
} World;

static void add_map(PerchReader *reader, World *world, const char *path, PerchRect area) {
    PerchPlacedMap map = {perch_reader_keep(reader, path), area};
    perch_bytes_append(&world->maps, &map, sizeof map);
}

static void read_listed(PerchReader *reader, const PerchNode *node, World *world) {
    const char *name = perch_node_value(node, "fileName");
    PerchRect area = {0};
    PerchPath path;
    area.x = perch_reader_int(reader, node, "x", 0, -MOST, MOST);
    area.y = perch_reader_int(reader, node, "y", 0, -MOST, MOST);
    area.width = perch_reader_int(reader, node, "width", 0, 0, MOST);
    area.height = perch_reader_int(reader, node, "height", 0, 0, MOST);
    if (perch_reader_find(reader, node->line, name, &path)) {
        add_map(reader, world, path.text, area);
    } else {
        perch_reader_fault(reader, node->line, "the map \"%s\" is missing", name);
    }
}

// Where a captured number puts a map on one axis.
static int place_on_axis(PerchReader *reader, const PerchNode *node, const char *name,
                         const PCRE2_SIZE *capture, const char *multiplier, const char *offset) {
    double number = 0;
    if (capture[0] != PCRE2_UNSET && capture[1] > capture[0] &&
        !perch_number_read((PerchSpan){name + capture[0], capture[1] - capture[0]}, &number)) {
        number = 0; // As in Tiled.
    }
    number *= perch_reader_int(reader, node, multiplier, 1, -MOST, MOST);
    number += perch_reader_int(reader, node, offset, 0, -MOST, MOST);
    if (number < -MOST || number > MOST) {
        perch_reader_fail(reader, node->line, "the pattern puts \"%s\" beyond %d pixels", name,
                          MOST);
        return 0;
    }
    return (int)number;
}

static void match_folder(PerchReader *reader, const PerchNode *node, const pcre2_code *pattern,
                         World *world) {
    pcre2_match_data *match = perch_allocated(pcre2_match_data_create(3, NULL));
    pcre2_match_context *limits = perch_allocated(pcre2_match_context_create(NULL));
    size_t count = 0;
    const char **names = perch_reader_list(reader, perch_path_folder(reader->file).text, &count);
    pcre2_set_match_limit(limits, 100000);
    PerchRect area = {0};
    area.width = abs(perch_reader_int(reader, node, "multiplierX", 1, -MOST, MOST));
    area.height = abs(perch_reader_int(reader, node, "multiplierY", 1, -MOST, MOST));
    area.width = perch_reader_int(reader, node, "mapWidth", area.width, 0, MOST);
    area.height = perch_reader_int(reader, node, "mapHeight", area.height, 0, MOST);
    for (size_t i = 0; i < count && !reader->failed; i++) {
        PerchPath path = perch_path_beside(reader->file, names[i]);
        int result =
            pcre2_match(pattern, (PCRE2_SPTR)names[i], PCRE2_ZERO_TERMINATED, 0, 0, match, limits);
        if (result == PCRE2_ERROR_MATCHLIMIT) {
            perch_reader_fail(reader, node->line, "the pattern takes too long on \"%s\"", names[i]);
        } else if (result > 0 && reader->options.disk->kind(path.text) == PERCH_PATH_FILE) {
            const PCRE2_SIZE *found = pcre2_get_ovector_pointer(match);
            area.x = place_on_axis(reader, node, names[i], found + 2, "multiplierX", "offsetX");
            area.y = place_on_axis(reader, node, names[i], found + 4, "multiplierY", "offsetY");
            add_map(reader, world, path.text, area);
        }
    }
    pcre2_match_context_free(limits);
    pcre2_match_data_free(match);
}

static void read_pattern(PerchReader *reader, const PerchNode *node, World *world) {
    const char *text = perch_node_value(node, "regexp");
    int code;
    PCRE2_SIZE at;
    uint32_t captures = 0;
    pcre2_code *pattern =
        pcre2_compile((PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, PCRE2_UTF, &code, &at, NULL);
    if (!pattern) {
        PCRE2_UCHAR reason[128];
        pcre2_get_error_message(code, reason, sizeof reason);
        perch_reader_fail(reader, node->line, "the pattern \"%.100s\" is malformed: %s", text,
                          (const char *)reason);
    } else if (pcre2_pattern_info(pattern, PCRE2_INFO_CAPTURECOUNT, &captures) || captures != 2) {
        perch_reader_fail(reader, node->line,
                          "the pattern \"%.100s\" must capture two numbers, x and y", text);
    } else {
        match_folder(reader, node, pattern, world);
    }
    pcre2_code_free(pattern);
}

PerchWorldFile *perch_tiled_read_world(const char *path, PerchTiledOptions options,
                                       PerchError *error) {
    World *world = perch_allocate(1, sizeof *world);
    PerchReader reader;
    world->arena.budget = PERCH_MOST_MODEL_BYTES;
    perch_reader_start(&reader, options, &world->arena, error);
    const PerchNode *root = perch_reader_enter(&reader, 0, path, "world");
    PERCH_EACH_CHILD(node, root, "map") {
        read_listed(&reader, node, world);
    }
    PERCH_EACH_CHILD(node, root, "pattern") {
        read_pattern(&reader, node, world);
    }
    perch_reader_end(&reader);
    world->file = (PerchWorldFile){(const PerchPlacedMap *)(void *)world->maps.data,
                                   (int)(world->maps.size / sizeof(PerchPlacedMap))};
    if (reader.failed) {
        perch_world_file_free(&world->file);
        return NULL;
    }
    return &world->file;
}

void perch_world_file_free(PerchWorldFile *world) {
    if (world) {
        perch_arena_free(&((World *)world)->arena);
        perch_bytes_free(&((World *)world)->maps);
        free(world);
    }
}
