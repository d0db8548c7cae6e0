// `perch new`: a project from the kit's templates and games, under its own name.
#include "base/nearest.h"
#include "base/utf8.h"
#include "platform/files.h"
#include "platform/programs.h"
#include "platform/system.h"
#include "project.h"

#include <stdio.h>
#include <string.h>

// A file or folder for the new project. `from` is in the kit, or among the assets of `game`.
typedef struct Piece {
    const char *to, *from, *game;
} Piece;

typedef struct Kind {
    const char *name;
    const char *title; // The one in the source that it copies.
    bool has_code, has_maps;
    Piece pieces[5];
    const char *left_out;
} Kind;

static const Kind KINDS[] = {
    {"minimal",
     "Minimal",
     true,
     false,
     {{"assets/hero.png", "examples/minimal/assets/hero.png"},
      {"assets/coin.wav", "point.wav", "flappy"}}},
    {"flappy",
     "Flappy",
     true,
     false,
     {{"src", "games/flappy"},
      {"assets", "", "flappy"},
      {"tests/classic_32_pipes.replay", "tests/flappy/classic_32_pipes.replay"},
      {"tests/two_rounds.replay", "tests/flappy/two_rounds.replay"}},
     "src/assets/"},
    {"burrow",
     "Burrow",
     true,
     true,
     {{"src", "games/burrow"}, {"assets", "", "burrow"}, {"tests", "tests/burrow/routes"}},
     "src/assets/"},
    {"levels",
     "",
     false,
     true,
     {{"assets/levels/tilesets", "levels/tilesets", "burrow"},
      {"assets/levels/backdrops", "levels/backdrops", "burrow"},
      {"assets/levels/game.tiled-project", "levels/burrow.tiled-project", "burrow"},
      {"assets/tunings/default.tuning", "tunings/default.tuning", "burrow"},
      {"assets/images", "images", "burrow"}}, // The tileset of things shows them.
     "assets/images/logo.png"},
};

typedef struct Swap {
    char from[64], to[4096];
} Swap;

static bool add_piece(const Call *call, Parcel *parcel, Piece piece, PerchError *error) {
    PerchPath path = piece.game ? perch_path_join(kit_assets(call, piece.game).text, piece.from)
                                : kit_path(call, piece.from);
    return perch_path_kind(path.text) == PERCH_PATH_FOLDER
               ? parcel_add_folder(parcel, piece.to, path.text, error)
               : parcel_add_file(parcel, piece.to, path.text, error) != NULL;
}

static bool gather(const Call *call, const Kind *kind, Parcel *parcel, PerchError *error) {
    PerchPath own = perch_path_format("templates/%s", kind->name);
    bool done =
        add_piece(call, parcel, (Piece){".gitignore", "templates/gitignore"}, error) &&
        (!kind->has_code ||
         add_piece(call, parcel, (Piece){"CMakeLists.txt", "templates/project.cmake"}, error));
    for (size_t i = 0; done && i < 5 && kind->pieces[i].to; i++) {
        done = add_piece(call, parcel, kind->pieces[i], error);
    }
    if (kind->left_out) {
        parcel_drop(parcel, kind->left_out);
    }
    return done && add_piece(call, parcel, (Piece){"", own.text}, error);
}

// Puts a backslash before each of the `special` characters.
static PerchPath escape(const char *text, const char *special) {
    PerchPath out = {{0}};
    for (size_t used = 0; *text && used + 2 < sizeof out.text; text++) {
        if (strchr(special, *text)) {
            out.text[used++] = '\\';
        }
        out.text[used++] = *text;
    }
    return out;
}

// One pass, so that what is swapped in is never swapped again.
static void swap_in(ParcelFile *file, const Swap *swaps, size_t count) {
    PerchBytes out = {0};
    perch_bytes_reserve(&out, file->data.size);
    for (const char *at = file->data.data; *at;) {
        size_t i = 0;
        while (i < count && strncmp(at, swaps[i].from, strlen(swaps[i].from)) != 0) {
            i++;
        }
        PerchSpan piece = i < count ? perch_span_of(swaps[i].to) : (PerchSpan){at, 1};
        perch_bytes_append(&out, piece.start, piece.length);
        at += i < count ? strlen(swaps[i].from) : 1;
    }
    perch_bytes_free(&file->data);
    file->data = out;
}

static bool is_renamed(const char *file) {
    static const char *const EXTENSIONS[] = {".c", ".replay", ".tuning", ".md", ".txt", ".ini"};
    return perch_name_find(perch_span_of(perch_path_extension(file)), EXTENSIONS,
                           sizeof EXTENSIONS[0], sizeof EXTENSIONS / sizeof EXTENSIONS[0],
                           NULL) >= 0;
}

PERCH_PRINTF(2, 3) static Swap swap_of(const char *from, const char *format, ...) {
    Swap swap;
    va_list values;
    va_start(values, format);
    snprintf(swap.from, sizeof swap.from, "%s", from);
    vsnprintf(swap.to, sizeof swap.to, format, values);
    va_end(values);
    return swap;
}

static void rename_game(const Call *call, const Kind *kind, const char *folder_name,
                        const char *title, Parcel *parcel) {
    PerchName name = perch_name_from_title(folder_name);
    // Many a first project is called "game", and no two may share their players' saves.
    char saves[48];
    snprintf(
        saves, sizeof saves, "%.38s-%08x", name.text,
        (unsigned)perch_hash_text((uint32_t)perch_system_fresh_seed(), perch_path_real(".").text));
    char old[3][64];
    snprintf(old[0], sizeof old[0], ".name = \"%s\"", kind->name);
    snprintf(old[1], sizeof old[1], ".title = \"%s\"", kind->title);
    snprintf(old[2], sizeof old[2], "game %s\n", kind->name);
    const Swap swaps[] = {
        swap_of("@SAVE_FOLDER@", "%s", saves),
        swap_of("@NAME@", "%s", name.text),
        swap_of("@TITLE@", "%s", title),
        swap_of("@QUOTED_TITLE@", strpbrk(title, "#;\"") ? "\"%s\"" : "%s", title),
        swap_of("@PREFIX@", "%s", escape(call->prefix.text, "\\\"$;").text),
        swap_of("@MAPS@", "%s", kind->has_maps ? " MAPS" : ""),
        swap_of(old[0], ".name = \"%s\"", name.text),
        swap_of(old[1], ".title = \"%s\",\n    .save_folder = \"%s\"", escape(title, "\\\"?").text,
                saves),
        swap_of(old[2], "game %s\n", name.text),
    };
    for (size_t i = 0; i < parcel->count; i++) {
        if (is_renamed(parcel->files[i].name)) {
            swap_in(&parcel->files[i], swaps, sizeof swaps / sizeof swaps[0]);
        }
    }
}

// The folder's path from the root, though it may not be there yet.
static PerchPath whole_path(const char *folder) {
    PerchPath path = perch_path_real(folder);
    return perch_path_beside(perch_path_join(perch_path_real(".").text, "").text, path.text);
}

// "space-frogs" gives "Space Frogs".
static PerchPath title_of(const char *folder_name) {
    PerchPath title = perch_path_of(folder_name);
    for (char *at = title.text; *at; at++) {
        *at = (char)(*at == '-' || *at == '_' ? ' ' : *at);
        bool first = at == title.text || at[-1] == ' ';
        *at = (char)(first && *at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at);
    }
    PerchSpan trimmed = perch_span_trim(perch_span_of(title.text));
    return trimmed.length ? perch_path_of_span(trimmed) : perch_path_of("Game");
}

static bool check_folder(const char *folder, const char *whole, const Kind *kind,
                         PerchError *error) {
    PerchSpan name = perch_span_of(perch_path_name(whole));
    bool plain = folder[0] && perch_utf8_valid_length(name) == name.length && name.length < 200;
    for (size_t i = 0; i < name.length; i++) {
        plain = plain && (unsigned char)name.start[i] >= ' ';
    }
    if (!plain) {
        return PERCH_FAIL(error, perch_place_of(folder),
                          "the game is named after its folder, which needs a short name of "
                          "ordinary text");
    }
    const char *awkward =
        strpbrk(perch_path_is_absolute(whole) ? whole + 2 : whole, ";#\"\\[]:|*?");
    return !kind->has_code || !awkward ||
           PERCH_FAIL(error, perch_place_of(whole),
                      "CMake cannot build in a path that has a %c; name another folder", *awkward);
}

// As a word of a command that the user is to type.
static void write_word(PerchWriter *out, const char *path) {
    bool is_windows = PERCH_PROGRAM_SUFFIX[0]; // Its Command Prompt knows only double quotes.
    bool is_plain = !strpbrk(path, is_windows ? " '&()!;^" : " '\"`$&()!;|<>*?[]{}#~\\");
    const char *quote = is_plain ? "" : is_windows ? "\"" : "'";
    perch_write(out, quote);
    for (; *path; path++) {
        perch_write(out, *path == '\'' && !is_windows ? "'\\''" : (char[]){*path, 0});
    }
    perch_write(out, quote);
}

static void write_welcome(const Call *call, const char *title) {
    PerchPath found = perch_path_real(perch_program_find("perch").text);
    PerchPath self = perch_path_join(call->prefix.text, "bin/perch" PERCH_PROGRAM_SUFFIX);
    perch_write_format(call->out, "Made %s; its README.md shows the way round. To play it:\n\n    ",
                       title);
    write_word(call->out, strcmp(found.text, self.text) == 0 ? "perch" : self.text);
    perch_write(call->out, " dev ");
    write_word(call->out, call->files[0]);
    perch_write(call->out, "\n");
}

PerchExit new_project(const Call *call) {
    PerchError error;
    PerchSpan from = perch_span_of(call->from ? call->from : KINDS[0].name);
    int index = perch_name_find(from, KINDS, sizeof KINDS[0], sizeof KINDS / sizeof KINDS[0], NULL);
    if (index < 0) {
        perch_error_set(&error, perch_place_of("--from"),
                        "needs minimal, flappy, burrow or levels, not \"%.*s\"", PERCH_SHOW(from));
        return tool_fail(call, &error);
    }
    const Kind *kind = &KINDS[index];
    const char *folder = call->files[0];
    PerchPath whole = whole_path(folder);
    PerchPath title = title_of(perch_path_name(whole.text));
    Parcel parcel = {0};
    bool done =
        check_folder(folder, whole.text, kind, &error) && gather(call, kind, &parcel, &error);
    rename_game(call, kind, perch_path_name(whole.text), title.text, &parcel);
    done = done && parcel_write_new(&parcel, folder, &error);
    parcel_free(&parcel);
    if (!done) {
        return tool_fail(call, &error);
    }
    write_welcome(call, title.text);
    return PERCH_EXIT_DONE;
}
