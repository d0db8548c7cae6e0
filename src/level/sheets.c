// Objects that take their art from an Aseprite sheet.
#include "codecs/codecs.h"
#include "level/levels.h"

#include <string.h>

static const size_t LARGEST_JSON = (size_t)64 << 20;

// It lies beside its JSON: under that file's name, or else under the one that it was exported with.
static PerchPath picture_of(const PerchDisk *disk, const char *path, PerchSpan json) {
    PerchSpan stem = perch_path_stem(path);
    PerchPath twin =
        perch_path_beside(path, perch_path_format("%.*s.png", (int)stem.length, stem.start).text);
    PerchPath named = perch_aseprite_picture(json);
    return disk->kind(twin.text) || !named.text[0] ? twin : perch_path_beside(path, named.text);
}

static bool load(const PerchLevels *levels, PerchLevel *level, PerchLevelSheet *sheet,
                 PerchError *error) {
    const PerchDisk *disk = levels->disk;
    PerchBytes json = {0};
    if (!perch_span_is(perch_span_of(perch_path_extension(sheet->path)), ".json")) {
        return PERCH_FAIL(
            error, perch_place_of(sheet->path),
            "name the .json file that Aseprite writes with Export Sprite Sheet and JSON Data");
    }
    if (disk->read(sheet->path, LARGEST_JSON, &json, error) &&
        disk->decode(&json, sheet->path, error)) {
        PerchPath picture = picture_of(disk, sheet->path, perch_bytes_span(json));
        PerchImage *packed = perch_image_load(disk, picture.text, error);
        if (packed) {
            perch_level_use(levels, level, (PerchUse){PERCH_USE_IMAGE, picture.text});
            sheet->art.image = perch_aseprite_read(perch_bytes_span(json), sheet->path, packed,
                                                   &sheet->art.sheet, error);
        }
        perch_image_free(packed);
    }
    perch_bytes_free(&json);
    return sheet->art.image;
}

void perch_level_read_sheet(const PerchLevels *levels, PerchLevel *level, int origin,
                            const PerchProperty *naming) {
    PerchPath path;
    PerchError trouble;
    if (!perch_level_find_named(levels, level,
                                (PerchUse){PERCH_USE_DATA, NULL, naming, naming->text}, "sheet",
                                &path)) {
        return;
    }
    PerchLevelSheet *sheet = level->sheets;
    while (sheet && strcmp(sheet->path, path.text) != 0) {
        sheet = sheet->next;
    }
    if (!sheet) {
        sheet = perch_arena_take(&level->arena, 1, sizeof *sheet);
        *sheet = (PerchLevelSheet){level->last_use->path, .next = level->sheets};
        level->sheets = sheet;
        if (!load(levels, level, sheet, &trouble)) {
            perch_warner_say(levels->faults, (PerchPlace){trouble.file, trouble.line},
                             "this sheet is left out: %s", trouble.cause);
        }
    }
    if (sheet->art.image) {
        PerchOrigin *own = (PerchOrigin *)&level->def.origins[origin];
        PerchRect frame = perch_image_frame(sheet->art.image, 0);
        own->sheet = sheet->art.image;
        own->clips = (PerchClips){sheet->art.sheet.clips, sheet->art.sheet.clip_count};
        own->sprite.asset = PERCH_OWN_ART;
        own->sprite.box = (PerchBox){-(float)frame.width / 2, -(float)frame.height,
                                     (float)frame.width, (float)frame.height};
    }
}
