// The first pack holds what the title needs. The files of each later level make a pack of their
// own, and so do those that the same levels share. The game's own effects, which cannot sound
// before a first press, make one more. A long sound is a download by itself.
#include "web/web.h"

#include "base/memory.h"
#include "run/descriptor.h"

#include <libdeflate.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_PACKED_SOUND = 64000 };
enum { EFFECTS = 2 };      // A group. Those of levels are odd.
enum { GLYPHS_LEVEL = 6 }; // They are too many for the slowest compression.

typedef struct Slot {
    uint32_t group;   // A hash of the maps that need a file, or 0 for the first pack.
    const char *pack; // Once a later one has taken it.
} Slot;

typedef struct Packing {
    const Contents *contents;
    Slot *slots; // One for each file of the parcel, and a last for any other name.
} Packing;

static Slot *slot_of(const Packing *job, const char *name) {
    const Parcel *parcel = &job->contents->parcel;
    size_t i = 0;
    while (i < parcel->count && strcmp(parcel->files[i].name, name) != 0) {
        i++;
    }
    return &job->slots[i];
}

static void pack_first(const Packing *job, const char *name) {
    Slot *slot = slot_of(job, name);
    const Need *need = slot->group ? job->contents->needs : NULL;
    for (slot->group = 0; need; need = need->next) {
        if (strcmp(need->map, name) == 0) {
            pack_first(job, need->file);
        }
    }
}

// The game lists what its descriptor names, and then its first level. A demo names its own.
static void group_files(const Packing *job) {
    const Contents *contents = job->contents;
    for (const Need *need = contents->needs; need; need = need->next) {
        Slot *slot = slot_of(job, need->file);
        slot->group = perch_hash_text(slot->group + PERCH_HASH_START, need->map) | 1;
    }
    for (int i = 0; i < contents->count; i++) {
        const Entry *entry = contents_entry(contents, i);
        Slot *slot = slot_of(job, entry->name);
        slot->group = !slot->group && strcmp(entry->kind, "effect") == 0 ? EFFECTS : slot->group;
    }
    bool is_past_first = false;
    for (int i = 0; i < contents->count; i++) {
        const Entry *entry = contents_entry(contents, i);
        const Entry *holder = contents_find(contents, entry->holder);
        if ((!is_past_first || contents_is_script(holder ? holder : entry)) &&
            slot_of(job, entry->name)->group != EFFECTS) {
            pack_first(job, entry->name);
        }
        is_past_first |= strcmp(entry->kind, "map") == 0;
    }
}

static void split_sound(Downloads *downloads, ParcelFile *file, size_t number) {
    PerchSpan bytes = perch_bytes_span(file->data);
    Download *download = &downloads->items[downloads->count++];
    *download = (Download){perch_path_format(WEB_FOLDER "%s", file->name), .bytes = file->data};
    snprintf(download->file, sizeof download->file, "music-%zu%s", number,
             perch_span_skip(&bytes, "OggS") ? ".ogg" : perch_path_extension(file->name));
    file->data = (PerchBytes){0};
}

// Hosts compress only the kinds of file that they know. It is zlib and not gzip, so that none takes
// it for a file to unpack on the way.
static PerchBytes compress_at(int level, PerchBytes plain) {
    struct libdeflate_compressor *compressor = perch_allocated(libdeflate_alloc_compressor(level));
    size_t room = libdeflate_zlib_compress_bound(compressor, plain.size);
    PerchBytes packed = {0};
    perch_bytes_reserve(&packed, room);
    packed.size = libdeflate_zlib_compress(compressor, plain.data, plain.size, packed.data, room);
    libdeflate_free_compressor(compressor);
    return packed;
}

PerchBytes web_compress(PerchBytes plain) {
    return compress_at(12, plain);
}

// It is compressed once it is known which pack it goes into.
void web_pack_block(void *blocks, const char *name, PerchSpan block) {
    Download pack = {perch_path_format(WEB_FOLDER "%s", name)};
    PerchPath size = perch_path_format("%zu", block.length);
    perch_bytes_append(&pack.bytes, pack.name.text, strlen(pack.name.text) + 1);
    perch_bytes_append(&pack.bytes, size.text, strlen(size.text) + 1);
    perch_bytes_append(&pack.bytes, block.start, block.length);
    perch_bytes_append(blocks, &pack, sizeof pack);
}

// Whether the game's own code makes a canvas, as platform/web/canvas.c marks it.
static bool can_keep_text(const Packing *job) {
    const Parcel *parcel = &job->contents->parcel;
    PerchSpan program =
        perch_bytes_span(parcel->files[slot_of(job, "game.wasm") - job->slots].data);
    web_take_before(&program, "perch_page_canvas_new");
    return program.length;
}

// A glyph that comes late mends the screen, which is drawn again, but not a canvas that a game has
// drawn once. Such a game gets the blocks with its first pack, so they are returned.
static PerchBytes place_blocks(const Packing *job, Downloads *downloads) {
    bool are_early = can_keep_text(job);
    PerchBytes early = {0};
    for (size_t i = WEB_FIRST_LATER; i < downloads->count; i++) {
        Download *pack = &downloads->items[i];
        PerchBytes plain = pack->bytes;
        if (are_early) {
            perch_bytes_append(&early, plain.data, plain.size);
        } else {
            pack->bytes = compress_at(GLYPHS_LEVEL, plain);
            snprintf(pack->file, sizeof pack->file, "glyphs-%08x.pack",
                     libdeflate_crc32(0, pack->bytes.data, pack->bytes.size));
        }
        perch_bytes_free(&plain);
    }
    downloads->count = are_early ? WEB_FIRST_LATER : downloads->count;
    return early;
}

// As web/download.mjs reads it. Of a later file, the first pack has the name of its pack, and those
// of the files that it needs.
static void write_file(const Packing *job, size_t index, uint32_t group, PerchWriter *out) {
    const ParcelFile *file = &job->contents->parcel.files[index];
    perch_write_span(out, perch_span_of(WEB_FOLDER));
    perch_write_span(out, (PerchSpan){file->name, strlen(file->name) + 1});
    if (job->slots[index].group == group) {
        perch_write_format(out, "%zu", file->data.size);
        perch_write_span(out, (PerchSpan){"", 1});
        perch_write_span(out, perch_bytes_span(file->data));
        return;
    }
    perch_write_format(out, "[\"%s\"", job->slots[index].pack);
    for (const Need *need = job->contents->needs; need; need = need->next) {
        if (strcmp(need->map, file->name) == 0 && strcmp(need->file, file->name) != 0 &&
            slot_of(job, need->file)->pack) {
            perch_write(out, ",");
            perch_write_json(out, perch_path_format(WEB_FOLDER "%s", need->file).text);
        }
    }
    perch_write_span(out, (PerchSpan){"]", 2});
}

// Takes over `blocks`, with which the pack begins.
static void fill_pack(const Packing *job, uint32_t group, PerchBytes blocks, Download *pack) {
    PerchBytes plain = blocks;
    PerchWriter out;
    perch_writer_start(&out, perch_sink_bytes, &plain);
    for (size_t i = 0; i < job->contents->parcel.count; i++) {
        if (!group || job->slots[i].group == group) {
            write_file(job, i, group, &out);
            job->slots[i].pack = group ? pack->file : job->slots[i].pack;
        }
    }
    perch_writer_flush(&out);
    pack->bytes = blocks.size ? compress_at(GLYPHS_LEVEL, plain) : web_compress(plain);
    perch_bytes_free(&plain);
}

void web_pack(Contents *contents, Downloads *downloads) {
    Parcel *parcel = &contents->parcel;
    Packing job = {contents, perch_allocate(parcel->count + 1, sizeof(Slot))};
    PerchBytes early_blocks = place_blocks(&job, downloads);
    if (!contents->call->single_file) {
        group_files(&job);
    }
    for (size_t i = 0, sounds = 0; i < parcel->count; i++) {
        ParcelFile *file = &parcel->files[i];
        if (perch_asset_kind(file->name) == PERCH_ASSET_SOUND &&
            file->data.size > LONGEST_PACKED_SOUND) {
            split_sound(downloads, file, ++sounds);
            job.slots[i].group = 0;
        }
    }
    for (size_t i = 0; i < parcel->count; i++) {
        if (job.slots[i].group && !job.slots[i].pack) {
            // Named by its bytes, so that an old page still finds what an update has not changed.
            Download *pack = &downloads->items[downloads->count++];
            fill_pack(&job, job.slots[i].group, (PerchBytes){0}, pack);
            snprintf(pack->file, sizeof pack->file, "%s-%08x.pack",
                     job.slots[i].group == EFFECTS ? "effects" : "level",
                     libdeflate_crc32(0, pack->bytes.data, pack->bytes.size));
            pack->name = perch_path_of(pack->file);
        }
    }
    fill_pack(&job, 0, early_blocks, &downloads->items[WEB_PACK]);
    free(job.slots);
}
