// Two programs do this, where they are installed: oggenc for sound and hb-subset for fonts.
#include "web/web.h"

#include "base/utf8.h"
#include "content/sound_file.h"
#include "platform/files.h"
#include "platform/programs.h"
#include "run/descriptor.h"

#include <stdlib.h>
#include <string.h>

enum {
    CODE_COUNT = 0x110000,
    WORTH_A_WORD = 100000, // Bytes. A smaller font stays whole, and less sound gets no warning.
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

// One serial number makes the files' headers alike, and they pack as one.
static void shrink_sound(const Contents *contents, ParcelFile *file, const char *scratch) {
    PerchPath source = perch_path_real(file->source);
    PerchPath out = perch_path_join(scratch, "sound.ogg");
    PerchSoundFile wav = perch_sound_file_inspect(perch_bytes_span(file->data));
    PerchPath start = perch_path_format("--comment=LOOPSTART=%u", (unsigned)wav.loop_start);
    PerchPath end = perch_path_format("--comment=LOOPEND=%u", (unsigned)wav.loop_end);
    replace(contents, file,
            (const char *[]){"oggenc", "--quality=0", "--serial=1", "--discard-comments",
                             "--output", out.text, source.text, wav.loop_end ? start.text : NULL,
                             end.text, NULL},
            out.text);
}

static void shrink_sounds(const Contents *contents, const char *scratch) {
    bool has_encoder = perch_program_find("oggenc").text[0];
    size_t total = 0;
    for (size_t i = 0; i < contents->parcel.count; i++) {
        ParcelFile *file = &contents->parcel.files[i];
        if (perch_asset_kind(file->name) != PERCH_ASSET_SOUND ||
            strncmp(file->data.data, "RIFF", 4) != 0) {
            continue;
        }
        total += file->data.size;
        if (has_encoder) {
            shrink_sound(contents, file, scratch);
        }
    }
    if (!has_encoder && total > WORTH_A_WORD) {
        perch_warner_say(contents->call->warner, PERCH_NOWHERE,
                         "%zu KB of WAV sound go in as they are; oggenc would make them a tenth of "
                         "that (sudo apt-get install vorbis-tools)",
                         total / 1000);
    }
}

static void note_characters(bool *used, PerchSpan text) {
    while (text.length) {
        used[perch_utf8_take(&text)] = true;
    }
}

// Latin-1, and whatever reads as a character in the program, the maps or the text files.
static bool list_characters(const Contents *contents, const char *path) {
    bool *used = perch_allocate(CODE_COUNT, sizeof *used);
    PerchFile file;
    PerchWriter out;
    PerchError unused;
    if (!perch_file_create(path, &file, &unused)) {
        free(used);
        return false;
    }
    note_characters(used, perch_span_of(contents->project->ini.title));
    note_characters(used, perch_span_of(contents->project->ini.credits));
    for (size_t i = 0; i < contents->parcel.count; i++) {
        if (!perch_asset_kind(contents->parcel.files[i].name)) {
            note_characters(used, perch_bytes_span(contents->parcel.files[i].data));
        }
    }
    perch_writer_start(&out, perch_file_write, &file);
    for (unsigned code = ' '; code < CODE_COUNT; code++) {
        if (used[code] || code <= 0xff) {
            perch_write_format(&out, "%x\n", code);
        }
    }
    free(used);
    perch_writer_flush(&out);
    return perch_file_close(&file, path, &unused);
}

static void shrink_font(const Contents *contents, ParcelFile *file, const char *scratch) {
    PerchPath list = perch_path_join(scratch, "characters.txt");
    PerchPath out = perch_path_join(scratch, "font.ttf");
    if (!perch_program_find("hb-subset").text[0]) {
        perch_warner_say(contents->call->warner, perch_place_of(file->source),
                         "all %zu KB of this font go in; hb-subset would keep only the characters "
                         "in use (sudo apt-get install libharfbuzz-bin)",
                         file->data.size / 1000);
    } else if (perch_folder_make(scratch, &(PerchError){0}) &&
               list_characters(contents, list.text)) {
        // The table of kerning is copied as it is, so the glyphs must keep their numbers.
        replace(contents, file,
                (const char *[]){"hb-subset", "--font-file", file->source, "--unicodes-file",
                                 list.text, "--output-file", out.text, "--retain-gids",
                                 "--drop-tables-=kern", "--drop-tables+=GSUB",
                                 "--passthrough-tables", "--layout-features=*", "--notdef-outline",
                                 "--no-hinting", NULL},
                out.text);
    }
}

void web_shrink(Contents *contents, const char *scratch) {
    shrink_sounds(contents, scratch);
    for (size_t i = 0; i < contents->parcel.count; i++) {
        ParcelFile *file = &contents->parcel.files[i];
        if (perch_asset_kind(file->name) == PERCH_ASSET_FONT && file->data.size > WORTH_A_WORD) {
            shrink_font(contents, file, scratch);
        }
    }
}
