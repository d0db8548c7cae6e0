// Clips from a designer's JSON: {"walk": {"frames": [0, 1, 2], "row": 1, "duration": 80}}
#include "base/json.h"
#include "base/nearest.h"
#include "base/number.h"
#include "world/definition.h"

enum { MOST_CLIPS = 64, MOST_FRAMES = 1024, LAST_CELL = PERCH_MAX_IMAGE_SIDE };

typedef struct Reader {
    PerchJson json;
    PerchArena *arena;
    PerchError *error;
} Reader;

// Keeps the parser's own message where that is the cause.
static bool fail(Reader *reader, const PerchClip *clip, const char *complaint) {
    return !reader->json.failed &&
           PERCH_FAIL(reader->error, PERCH_NOWHERE, "the clip \"%.60s\" %s", clip->name, complaint);
}

static bool take_whole(Reader *reader, PerchJsonKind kind, int *number) {
    double read;
    bool ok = kind == PERCH_JSON_NUMBER && perch_number_read(reader->json.text, &read) &&
              read >= 0 && read <= LAST_CELL && read == (int)read;
    *number = ok ? (int)read : 0;
    return ok;
}

static bool read_frames(Reader *reader, PerchJsonKind kind, PerchClip *clip) {
    int columns[MOST_FRAMES];
    int count = 0;
    bool ok = kind == PERCH_JSON_ARRAY;
    while (ok && (kind = perch_json_next(&reader->json)) != PERCH_JSON_END) {
        ok = count < MOST_FRAMES && take_whole(reader, kind, &columns[count++]);
    }
    int *kept = ok ? perch_arena_take(reader->arena, (size_t)count, sizeof *kept) : NULL;
    for (int i = 0; kept && i < count; i++) {
        kept[i] = columns[i];
    }
    clip->columns = kept;
    clip->count = count;
    return kept || fail(reader, clip, "needs \"frames\" as up to 1024 column numbers: [0, 1, 2]");
}

static bool read_member(Reader *reader, PerchJsonKind kind, PerchClip *clip) {
    static const char *const KEYS[] = {"frames", "row", "duration", "loop"};
    PerchNearest nearest;
    double duration;
    switch (perch_name_find(reader->json.key, KEYS, sizeof KEYS[0], 4, &nearest)) {
    case 0: return read_frames(reader, kind, clip);
    case 1:
        return take_whole(reader, kind, &clip->row) ||
               fail(reader, clip, "needs its \"row\" as a whole number from 0");
    case 2:
        if (kind != PERCH_JSON_NUMBER || !perch_number_read(reader->json.text, &duration) ||
            !(duration >= 1 && duration <= 3600000)) {
            return fail(reader, clip, "needs its \"duration\" in milliseconds, from 1 to 3600000");
        }
        clip->duration_ms = (float)duration;
        return true;
    case 3:
        clip->once = perch_span_is(reader->json.text, "false");
        return kind == PERCH_JSON_BOOL || fail(reader, clip, "needs \"loop\" as true or false");
    default:
        return PERCH_FAIL(reader->error, PERCH_NOWHERE,
                          "the clip \"%.60s\" has the unknown key \"%.*s\"; %s", clip->name,
                          PERCH_SHOW(reader->json.key), perch_nearest_hint(&nearest).text);
    }
}

static bool read_clip(Reader *reader, PerchJsonKind kind, PerchClip *clip) {
    char *name = perch_arena_take(reader->arena, reader->json.key.length + 1, 1);
    if (!name) {
        return PERCH_FAIL(reader->error, PERCH_NOWHERE,
                          "it takes the level beyond its limit of 256 MiB");
    }
    perch_json_unescape(reader->json.key, name);
    *clip = (PerchClip){name};
    bool is_object = kind == PERCH_JSON_OBJECT;
    while (is_object && (kind = perch_json_next(&reader->json)) > PERCH_JSON_END) {
        if (!read_member(reader, kind, clip)) {
            return false;
        }
    }
    return (clip->count && !reader->json.failed) ||
           fail(reader, clip, "needs frames, as in {\"frames\": [0, 1, 2]}");
}

bool perch_clips_read(const char *text, PerchArena *arena, PerchClips *clips, PerchError *error) {
    Reader reader = {.arena = arena, .error = error};
    PerchClip read[MOST_CLIPS];
    int count = 0;
    *clips = (PerchClips){0};
    perch_json_start(&reader.json, perch_span_of(text), NULL, error);
    PerchJsonKind kind = perch_json_next(&reader.json);
    if (kind != PERCH_JSON_OBJECT) {
        return kind && PERCH_FAIL(error, PERCH_NOWHERE, "the JSON must be an object of clips");
    }
    while ((kind = perch_json_next(&reader.json)) > PERCH_JSON_END) {
        if (count == MOST_CLIPS) {
            return PERCH_FAIL(error, PERCH_NOWHERE, "it has more than %d clips", MOST_CLIPS);
        }
        if (!read_clip(&reader, kind, &read[count++])) {
            return false;
        }
    }
    if (perch_json_next(&reader.json) != PERCH_JSON_END) {
        return false;
    }
    PerchClip *kept = perch_arena_take(arena, (size_t)count, sizeof *kept);
    for (int i = 0; kept && i < count; i++) {
        kept[i] = read[i];
    }
    *clips = (PerchClips){kept, kept ? count : 0};
    return kept ||
           PERCH_FAIL(error, PERCH_NOWHERE, "it takes the level beyond its limit of 256 MiB");
}
