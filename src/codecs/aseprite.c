#include "codecs/aseprite.h"

#include "base/bytes.h"
#include "base/integers.h"
#include "base/json.h"
#include "base/number.h"

#include <string.h>

enum { MOST_FRAMES = 65536, MOST_SHOWN = 1 << 20 }; // The second is for all clips together.

typedef struct Frame {
    PerchRect source, trimmed, whole; // The last has only a size.
    int duration_ms;
    int line;
} Frame;

typedef struct Tag {
    const char *name;
    int from, to, repeat;
    bool is_reversed, turns_back;
    int line;
} Tag;

typedef struct Reader {
    PerchJson json;
    PerchSheet *sheet;
    PerchBytes frames, tags;
    int frame_count, shown;
    PerchRect size; // That the picture should have, if the file says.
    int size_line;
} Reader;

static bool fail_at(Reader *reader, int line, const char *complaint) {
    if (!reader->json.failed) {
        perch_error_set(reader->json.error, (PerchPlace){reader->json.place.file, line}, "%s",
                        complaint);
    }
    reader->json.failed = true;
    return false;
}

// The next member of an object or array; none once anything has failed.
static PerchJsonKind next(Reader *reader) {
    PerchJsonKind kind = reader->json.failed ? PERCH_JSON_END : perch_json_next(&reader->json);
    return kind > PERCH_JSON_END ? kind : PERCH_JSON_FAILED;
}

static void skip(Reader *reader, PerchJsonKind kind) {
    for (bool opens = kind == PERCH_JSON_OBJECT || kind == PERCH_JSON_ARRAY;
         opens && (kind = next(reader));) {
        skip(reader, kind);
    }
}

static bool is_key(const Reader *reader, const char *key) {
    return perch_span_is(reader->json.key, key);
}

// Aseprite writes a tag's `repeat` as a string.
static void take_whole(Reader *reader, PerchJsonKind kind, int *number) {
    uint64_t read = 0;
    if ((kind != PERCH_JSON_NUMBER && kind != PERCH_JSON_STRING) ||
        !perch_number_read_whole(reader->json.text, MOST_FRAMES, &read)) {
        fail_at(reader, reader->json.place.line, "a whole number from 0 to 65536 belongs here");
    }
    *number = (int)read;
}

static void read_rect(Reader *reader, PerchRect *rect) {
    for (PerchJsonKind kind; (kind = next(reader));) {
        int *member = is_key(reader, "x")   ? &rect->x
                      : is_key(reader, "y") ? &rect->y
                      : is_key(reader, "w") ? &rect->width
                      : is_key(reader, "h") ? &rect->height
                                            : NULL;
        member ? take_whole(reader, kind, member) : skip(reader, kind);
    }
}

static void read_frame(Reader *reader) {
    Frame frame = {.duration_ms = 100, .line = reader->json.place.line};
    for (PerchJsonKind kind; (kind = next(reader));) {
        PerchRect *rect = is_key(reader, "frame")              ? &frame.source
                          : is_key(reader, "spriteSourceSize") ? &frame.trimmed
                          : is_key(reader, "sourceSize")       ? &frame.whole
                                                               : NULL;
        if (rect && kind == PERCH_JSON_OBJECT) {
            read_rect(reader, rect);
        } else if (is_key(reader, "duration")) {
            take_whole(reader, kind, &frame.duration_ms);
        } else if (is_key(reader, "rotated") && perch_span_is(reader->json.text, "true")) {
            fail_at(reader, frame.line, "this frame is rotated; export the sheet without rotation");
        } else {
            skip(reader, kind);
        }
    }
    // Inner padding lies round the picture, within `frame`.
    int padding = frame.trimmed.width ? (frame.source.width - frame.trimmed.width) / 2 : 0;
    padding = perch_int_max(padding, 0);
    frame.source = (PerchRect){frame.source.x + padding, frame.source.y + padding,
                               frame.source.width - 2 * padding, frame.source.height - 2 * padding};
    if (++reader->frame_count > MOST_FRAMES) {
        fail_at(reader, frame.line, "a sheet can have 65536 frames");
    }
    perch_bytes_append(&reader->frames, &frame, sizeof frame);
}

static void read_tag(Reader *reader) {
    Tag tag = {"", .line = reader->json.place.line};
    for (PerchJsonKind kind; (kind = next(reader));) {
        PerchSpan text = reader->json.text;
        int *member = is_key(reader, "from")     ? &tag.from
                      : is_key(reader, "to")     ? &tag.to
                      : is_key(reader, "repeat") ? &tag.repeat
                                                 : NULL;
        if (kind == PERCH_JSON_STRING && is_key(reader, "name")) {
            char *name = perch_arena_take(&reader->sheet->arena, text.length + 1, 1);
            perch_json_unescape(text, name);
            tag.name = name;
        } else if (kind == PERCH_JSON_STRING && is_key(reader, "direction")) {
            tag.turns_back = perch_span_skip(&text, "pingpong");
            tag.is_reversed = perch_span_is(text, "reverse") || perch_span_is(text, "_reverse");
            if (text.length && !tag.is_reversed && !perch_span_is(text, "forward")) {
                fail_at(reader, reader->json.place.line,
                        "a direction is forward, reverse, pingpong or pingpong_reverse");
            }
        } else {
            member ? take_whole(reader, kind, member) : skip(reader, kind);
        }
    }
    perch_bytes_append(&reader->tags, &tag, sizeof tag);
}

// The file's own members, and those of `meta`.
static void read_members(Reader *reader, bool is_meta) {
    for (PerchJsonKind kind; (kind = next(reader));) {
        bool is_list = (kind == PERCH_JSON_OBJECT || kind == PERCH_JSON_ARRAY) &&
                       is_key(reader, is_meta ? "frameTags" : "frames");
        if (is_list) {
            while ((kind = next(reader))) {
                kind != PERCH_JSON_OBJECT ? skip(reader, kind)
                                          : (is_meta ? read_tag : read_frame)(reader);
            }
        } else if (kind == PERCH_JSON_OBJECT && !is_meta && is_key(reader, "meta")) {
            read_members(reader, true);
        } else if (kind == PERCH_JSON_OBJECT && is_meta && is_key(reader, "size")) {
            reader->size_line = reader->json.place.line;
            read_rect(reader, &reader->size);
        } else {
            skip(reader, kind);
        }
    }
}

// To and fro, each way counts as one of the repeats, and no frame shows twice at a turn.
static bool make_clip(Reader *reader, Tag tag, PerchClip *clip) {
    const Frame *frames = (const void *)reader->frames.data;
    int length = tag.to - tag.from + 1;
    if (length < 1 || tag.to >= reader->frame_count) {
        return fail_at(reader, tag.line,
                       "this tag has frames that the sheet lacks; export it with all its frames, "
                       "and none merged or left out as empty");
    }
    int way = tag.turns_back ? length - 1 : length;
    int64_t count = tag.repeat ? (int64_t)way * tag.repeat + tag.turns_back
                               : perch_int_max(way * (1 + tag.turns_back), 1);
    if (count > MOST_SHOWN - reader->shown) {
        return fail_at(reader, tag.line, "the tags come to more than 1048576 frames");
    }
    reader->shown += (int)count;
    int *columns = perch_arena_take(&reader->sheet->arena, (size_t)count, sizeof *columns);
    float *durations = perch_arena_take(&reader->sheet->arena, (size_t)count, sizeof *durations);
    for (int i = 0; i < count; i++) {
        bool goes_back = way && tag.is_reversed != (tag.turns_back && i / way % 2);
        int along = way ? i % way : 0;
        columns[i] = goes_back ? tag.to - along : tag.from + along;
        durations[i] = (float)perch_int_max(frames[columns[i]].duration_ms, 1);
    }
    *clip = (PerchClip){tag.name, -1, (int)count, 0, tag.repeat > 0, columns, durations};
    return true;
}

static bool make_clips(Reader *reader) {
    if (!reader->tags.size) {
        perch_bytes_append(&reader->tags, &(Tag){"all", 0, reader->frame_count - 1}, sizeof(Tag));
    }
    PerchSheet *sheet = reader->sheet;
    const Tag *tags = (const void *)reader->tags.data;
    int count = (int)(reader->tags.size / sizeof *tags);
    PerchClip *clips = perch_arena_take(&sheet->arena, (size_t)count, sizeof *clips);
    sheet->clips = clips;
    while (sheet->clip_count < count &&
           make_clip(reader, tags[sheet->clip_count], &clips[sheet->clip_count])) {
        sheet->clip_count++;
    }
    return sheet->clip_count == count;
}

static PerchImage *unpack(Reader *reader, const PerchImage *packed) {
    const Frame *frames = (const void *)reader->frames.data;
    int width = 1;
    int height = 1;
    for (const Frame *frame = frames; frame < frames + reader->frame_count; frame++) {
        PerchRect source = frame->source;
        if (source.width < 0 || source.height < 0 || source.x + source.width > packed->width ||
            source.y + source.height > packed->height) {
            fail_at(reader, frame->line,
                    "this frame lies outside the picture; export the two together");
            return NULL;
        }
        width = perch_int_max(width,
                              perch_int_max(frame->whole.width, frame->trimmed.x + source.width));
        height = perch_int_max(
            height, perch_int_max(frame->whole.height, frame->trimmed.y + source.height));
    }
    int across = perch_int_max(perch_int_min(reader->frame_count, PERCH_MAX_IMAGE_SIDE / width), 1);
    int rows = (reader->frame_count + across - 1) / across;
    if (!perch_image_size_allowed((int64_t)across * width, (int64_t)rows * height)) {
        fail_at(reader, 0, "untrimmed, the frames are larger than an image can be");
        return NULL;
    }
    PerchImage *image = perch_image_new(across * width, rows * height);
    image->frames = across;
    image->frame_rows = rows;
    for (int i = 0; i < reader->frame_count; i++) {
        PerchRect source = frames[i].source;
        PerchRect cell = perch_image_frame(image, i);
        for (int y = 0; y < source.height; y++) {
            memcpy(perch_image_at(image, cell.x + frames[i].trimmed.x,
                                  cell.y + frames[i].trimmed.y + y),
                   perch_image_at(packed, source.x, source.y + y),
                   (size_t)source.width * sizeof(PerchPixel));
        }
    }
    perch_image_classify(image);
    return image;
}

PerchImage *perch_aseprite_read(PerchSpan json, const char *file, const PerchImage *packed,
                                PerchSheet *sheet, PerchError *error) {
    Reader reader = {.sheet = sheet};
    perch_json_start(&reader.json, json, file, error);
    if (next(&reader) == PERCH_JSON_OBJECT) {
        read_members(&reader, false);
        next(&reader);
    }
    if (!reader.frame_count) {
        fail_at(&reader, 0,
                "it has no \"frames\"; in Aseprite, use Export Sprite Sheet with JSON Data");
    }
    if (reader.size_line &&
        (reader.size.width != packed->width || reader.size.height != packed->height)) {
        fail_at(&reader, reader.size_line, "the picture has another size; export the two together");
    }
    PerchImage *image = !reader.json.failed && make_clips(&reader) ? unpack(&reader, packed) : NULL;
    perch_bytes_free(&reader.frames);
    perch_bytes_free(&reader.tags);
    return image;
}

PerchPath perch_aseprite_picture(PerchSpan text) {
    PerchJson json;
    PerchPath path = {{0}};
    perch_json_start(&json, text, NULL, &(PerchError){0});
    for (int depth = 0; !json.failed;) {
        PerchJsonKind kind = perch_json_next(&json);
        depth +=
            kind == PERCH_JSON_END ? -1 : kind == PERCH_JSON_OBJECT || kind == PERCH_JSON_ARRAY;
        if (kind == PERCH_JSON_STRING && depth == 2 && perch_span_is(json.key, "image") &&
            json.text.length < sizeof path.text) {
            perch_json_unescape(json.text, path.text);
        }
        if (depth <= 0) {
            break;
        }
    }
    const char *slash = strrchr(path.text, '\\');
    return perch_path_of(perch_path_name(slash ? slash + 1 : path.text));
}
