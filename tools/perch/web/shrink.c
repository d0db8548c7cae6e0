// Sounds become what every browser decodes: Ogg, where oggenc is installed, and else WAV. Fonts
// become ready glyphs.
#include "web/web.h"

#include "base/number.h"
#include "codecs/sound_file.h"
#include "platform/files.h"
#include "platform/programs.h"

#include <stdio.h>
#include <string.h>

enum {
    WORTH_A_WORD = 100000, // Bytes. Less sound gets no warning.
    FONT_ROOM = 1 << 18,   // It holds 1,024 characters of size 16.
};

// Runs a program that writes `out`, and takes that for the file's bytes if it is shorter.
static void replace(const Contents *contents, ParcelFile *file, const char *const *arguments,
                    const char *out) {
    PerchBytes printed;
    PerchBytes made = {0};
    PerchError unused;
    perch_file_remove(out);
    if (run_program(arguments, perch_path_format("%s.log", out).text, &printed, &unused) != 0 ||
        !perch_file_read(out, BAKE_LARGEST_FILE, &made, &unused)) {
        perch_warner_say(contents->call->warner, perch_place_of(file->source),
                         "%s cannot make it smaller, so it goes in as it is", arguments[0]);
    } else if (made.size && made.size < file->data.size) {
        PerchBytes larger = file->data;
        file->data = made;
        made = larger;
    }
    perch_bytes_free(&made);
    perch_bytes_free(&printed);
}

// Makes a WAV file of one that some browser would not decode, or that has lost nothing yet.
static bool make_common(ParcelFile *file, bool is_common, PerchRepeats *repeats,
                        PerchError *error) {
    PerchSpan bytes = perch_bytes_span(file->data);
    PerchSoundReader reader;
    PerchBytes frames = {0};
    PerchBytes wav = {0};
    bool done = perch_sound_decode(&reader, bytes, file->source, &frames, error);
    *repeats = perch_sound_file_repeats(&reader);
    if (done && !is_common) {
        perch_sound_file_write_wav(&reader, frames, &wav);
        perch_bytes_free(&file->data);
        file->data = wav;
    }
    perch_bytes_free(&frames);
    return done;
}

// One serial number makes the files' headers alike, and they pack as one.
static bool shrink_sound(const Contents *contents, ParcelFile *file, const PerchRepeats *repeats,
                         const char *scratch, PerchError *error) {
    PerchPath source = perch_path_join(scratch, "sound.wav");
    PerchPath out = perch_path_join(scratch, "sound.ogg");
    if (!perch_folder_make(scratch, error) ||
        !perch_file_replace(source.text, file->data.data, file->data.size, error)) {
        return false;
    }
    PerchBytes comment = {0}; // For web/loops.mjs.
    PerchWriter writer;
    perch_writer_start(&writer, perch_sink_bytes, &comment);
    perch_write(&writer, "--comment=WAV_LOOPS=");
    for (const PerchRepeat *one = repeats->items; one < repeats->items + repeats->count; one++) {
        perch_write_format(&writer, " %u,%u,%u", one->start, one->end, one->plays);
    }
    perch_write_span(&writer, (PerchSpan){"", 1});
    perch_writer_flush(&writer);
    replace(contents, file,
            (const char *[]){"oggenc", "--quality=0", "--serial=1", "--discard-comments",
                             "--output", out.text, source.text,
                             repeats->count ? comment.data : NULL, NULL},
            out.text);
    perch_bytes_free(&comment);
    return true;
}

// One that is only among the game's `files` is for its own code to read.
static bool is_played(const Contents *contents, const ParcelFile *file) {
    for (int i = 0; i < contents->count; i++) {
        const Entry *entry = contents_entry(contents, i);
        if (strcmp(entry->name, file->name) == 0 &&
            (strcmp(entry->kind, "effect") == 0 || strcmp(entry->kind, "music") == 0)) {
            return true;
        }
    }
    return false;
}

static bool shrink_sounds(const Contents *contents, const char *scratch, PerchError *error) {
    bool has_encoder = perch_program_find("oggenc").text[0];
    size_t total = 0;
    for (size_t i = 0; i < contents->parcel.count; i++) {
        ParcelFile *file = &contents->parcel.files[i];
        PerchSoundFile sound = perch_sound_file_inspect(perch_bytes_span(file->data));
        PerchRepeats repeats;
        if (!is_played(contents, file) || (sound.is_common && !sound.is_wav)) {
            continue;
        }
        if (!make_common(file, sound.is_common, &repeats, error) ||
            (has_encoder && !shrink_sound(contents, file, &repeats, scratch, error))) {
            return false;
        }
        total += file->data.size;
    }
    if (!has_encoder && total > WORTH_A_WORD) {
        perch_warner_say(contents->call->warner, PERCH_NOWHERE,
                         "%zu KB of WAV sound go in as they are; oggenc would make them a tenth of "
                         "that (sudo apt-get install vorbis-tools)",
                         total / 1000);
    }
    return true;
}

// `code` is read for the first font.
static bool shrink_font(Contents *contents, ParcelFile *file, PerchBytes *code, PerchBytes *blocks,
                        PerchError *error) {
    const Project *project = contents->project;
    // All that Burrow shows and no file has is the letters on the player's keys.
    FontPlan plan = {FONT_ROOM,
                     project->ini.title,
                     project->ini.credits,
                     .late_below = project->has_code ? PERCH_NO_CHARACTER : PERCH_FIRST_UNKERNED,
                     .take_block = web_pack_block,
                     .user = blocks,
                     .region = tool_region(contents->call)};
    bool is_font = false;
    for (int i = 0; i < contents->count; i++) {
        const Entry *entry = contents_entry(contents, i);
        uint64_t size;
        if (strcmp(entry->name, file->name) == 0 &&
            perch_number_read_whole(perch_span_of(entry->size), PERCH_LARGEST_FONT_SIZE, &size)) {
            is_font = plan.sizes[size] = true;
        }
    }
    if (is_font && project->has_code && !code->size) {
        project_read_strings(project, code);
    }
    plan.code = perch_bytes_span(*code);
    return !is_font || bake_font(&contents->parcel, file, &plan, error);
}

bool web_shrink(Contents *contents, const char *scratch, PerchBytes *blocks, PerchError *error) {
    PerchBytes code = {0};
    bool done = shrink_sounds(contents, scratch, error);
    for (size_t i = 0; done && i < contents->parcel.count; i++) {
        done = shrink_font(contents, &contents->parcel.files[i], &code, blocks, error);
    }
    perch_bytes_free(&code);
    return done && contents_add_fallback(contents, web_pack_block, blocks, error);
}
