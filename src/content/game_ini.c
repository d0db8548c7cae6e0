#include "content/game_ini.h"

#include "base/lines.h"
#include "base/nearest.h"
#include "base/utf8.h"
#include "platform/text.h"

#include <stdio.h>
#include <string.h>

enum {
    TITLE,
    FIRST_LEVEL,
    LEVEL_SELECT,
    CREDITS,
    SAVE_NAME,
    SAVE_FOLDER,
    ADDRESS,
    RENAMED,
    SCALE,
    KEY_COUNT = SCALE + PERCH_INI_SIZES
};

static const char *const KEYS[] = {"title",     "first_level", "level_select", "credits",
                                   "save_name", "save_folder", "address",      "renamed",
                                   "scale",     "view_width",  "view_height"};

// Perch's own programs, CMake's own targets, and the devices of Windows.
static bool is_taken(const char *name) {
    static const char *const TAKEN[] = {
        "perch",   "flappy",  "burrow", "all",        "clean",         "depend",        "help",
        "install", "package", "test",   "preinstall", "rebuild_cache", "con",           "prn",
        "aux",     "nul",     "assets", "lib",        "edit_cache",    "package_source"};
    PerchSpan rest = perch_span_of(name);
    bool port = (perch_span_skip(&rest, "com") || perch_span_skip(&rest, "lpt")) &&
                rest.length == 1 && perch_is_digit(rest.start[0]);
    return port || perch_name_find(perch_span_of(name), TAKEN, sizeof TAKEN[0],
                                   sizeof TAKEN / sizeof TAKEN[0], NULL) >= 0;
}

PerchName perch_name_from_title(const char *title) {
    char plain[36];
    size_t length = 0;
    bool lossy = false;
    for (const char *at = title; *at; at++) {
        int letter = perch_lower(*at);
        bool kept = (letter >= 'a' && letter <= 'z') || perch_is_digit(*at) || letter == '_';
        bool full = length == sizeof plain - 1;
        lossy = lossy || letter >= 0x80 || full;
        if (!full && (kept || (length && plain[length - 1] != '-'))) {
            plain[length++] = (char)(kept ? letter : '-');
        }
    }
    plain[length && plain[length - 1] == '-' ? length - 1 : length] = '\0';
    PerchName name;
    if (lossy || !length) {
        snprintf(name.text, sizeof name.text, "%s-%08x", length ? plain : "game",
                 (unsigned)perch_hash_text(PERCH_HASH_START, title));
    } else {
        snprintf(name.text, sizeof name.text, "%s%s", is_taken(plain) ? "my-" : "", plain);
    }
    return name;
}

static bool is_quote(uint32_t code) {
    return code == '"' || code == 0x201c || code == 0x201d;
}

// A comment in prose needs a blank on both sides, so that "C# Quest" and "Level #1" stay whole.
static bool starts_comment(PerchSpan text) {
    return text.length >= 2 && perch_is_blank(text.start[0]) && strchr("#;", text.start[1]) &&
           (text.length == 2 || perch_is_blank(text.start[2]));
}

// What stands between the quotes, if nothing but a comment follows them.
static bool take_quoted(PerchSpan text, PerchSpan *inside) {
    if (!text.length || !is_quote(perch_utf8_take(&text))) {
        return false;
    }
    for (const char *start = text.start; text.length;) {
        const char *end = text.start;
        bool closes = is_quote(perch_utf8_take(&text));
        PerchSpan after = perch_span_trim(text);
        if (closes && (!after.length || strchr("#;", after.start[0]))) {
            *inside = (PerchSpan){start, (size_t)(end - start)};
            return true;
        }
    }
    return false;
}

static bool has_separator(PerchSpan line) {
    perch_span_take_until(&line, "=:");
    return line.length;
}

// The value as it was typed. The line reader would end it at a # and flatten Chinese punctuation.
static PerchSpan prose_of(const PerchLines *lines) {
    bool separated = has_separator(lines->line);
    PerchSpan rest = {lines->source.start, (size_t)(lines->rest.start - lines->source.start)};
    for (uint32_t code = 0; separated && rest.length && code != '=' && code != ':' &&
                            code != 0xff1d && code != 0xff1a;) {
        code = perch_utf8_take(&rest);
    }
    if (!separated) {
        perch_span_take_word(&rest);
    }
    do {
        rest = perch_span_trim(rest);
    } while (perch_span_skip(&rest, "\xc2\xa0") || perch_span_skip(&rest, "\xe3\x80\x80"));
    PerchSpan prose = {rest.start, 0};
    if (!take_quoted(rest, &prose)) {
        for (; rest.length && !starts_comment(rest); rest.start++, rest.length--) {
            prose.length++;
        }
    }
    return perch_span_trim(prose);
}

static bool put(PerchSpan value, char *out, size_t room, PerchPlace place, PerchError *error) {
    bool done =
        (perch_utf8_valid_length(value) == value.length ||
         PERCH_FAIL(error, place, "this is not UTF-8; save the file in that encoding")) &&
        (perch_span_copy(value, out, room) ||
         PERCH_FAIL(error, place, "this is too long; there is room for %d bytes", (int)room - 1));
    for (char *at = out; done && *at; at++) {
        *at = (char)((unsigned char)*at < ' ' ? ' ' : *at);
    }
    return done;
}

static bool add_credit(PerchGameIni *ini, PerchSpan line, PerchPlace place, PerchError *error) {
    size_t used = strlen(ini->credits);
    if (used && used + 1 < sizeof ini->credits) {
        ini->credits[used++] = '\n';
    }
    ini->credits_line = ini->credits_line ? ini->credits_line : place.line;
    return put(line, ini->credits + used, sizeof ini->credits - used, place, error);
}

static bool read_name(int key, PerchSpan value, PerchPlace place, PerchName *name,
                      PerchError *error) {
    char typed[256];
    if (!put(value, typed, sizeof typed, place, error)) {
        return false;
    }
    *name = typed[0] ? perch_name_from_title(typed) : (PerchName){{0}};
    // A folder that saves lie in already has to be named just as it is.
    if (key == SAVE_FOLDER && typed[0] != '-' && strlen(typed) < sizeof name->text &&
        !typed[strspn(typed, "abcdefghijklmnopqrstuvwxyz0123456789_-")]) {
        perch_span_copy(perch_span_of(typed), name->text, sizeof name->text);
    }
    return !strpbrk(typed, "/\\") ||
           PERCH_FAIL(error, place, "%s is a name such as \"my-game\", not a path", KEYS[key]);
}

// "renamed = old.tmx -> new.tmx"
static bool add_rename(PerchGameIni *ini, PerchSpan value, PerchPlace place, PerchError *error) {
    PerchIniRename *rename = &ini->renamed[ini->renamed_count];
    PerchSpan from = {value.start, 0};
    if (ini->renamed_count == PERCH_MOST_RENAMED) {
        return PERCH_FAIL(error, place, "there is room for %d renamed levels", PERCH_MOST_RENAMED);
    }
    while (value.length && !perch_span_skip(&value, "->") && !perch_span_skip(&value, "→")) {
        value = (PerchSpan){value.start + 1, value.length - 1};
        from.length++;
    }
    ini->renamed_count++;
    return put(perch_span_unquote(from), rename->from, sizeof rename->from, place, error) &&
           put(perch_span_unquote(value), rename->to, sizeof rename->to, place, error) &&
           ((rename->from[0] && rename->to[0]) ||
            PERCH_FAIL(error, place, "it needs two maps, as in \"renamed = old.tmx -> new.tmx\""));
}

// "First level" and "first-level" are first_level too.
static int find_key(PerchSpan typed, PerchPlace place, PerchError *error) {
    char key[64];
    PerchNearest nearest;
    perch_span_copy(typed, key, sizeof key);
    for (char *gap = key; (gap = strpbrk(gap, " -"));) {
        *gap = '_';
    }
    int index = perch_name_find(perch_span_of(key), KEYS, sizeof KEYS[0], KEY_COUNT, &nearest);
    if (index < 0) {
        nearest.typed = typed;
        perch_name_fail(error, place, "key", &nearest);
    }
    return index;
}

// The PerchWordKind of a line such as "kind.Coin = gem", which is taken off it; or -1.
static int take_word_kind(PerchSpan *line) {
    static const char *const STARTS[] = {"kind.", "layer.", "property."};
    int kind = PERCH_WORD_PROPERTY;
    while (kind >= 0 && !perch_span_skip(line, STARTS[kind])) {
        kind--;
    }
    return kind;
}

// A layer's name may hold a colon, so the line is split at its last sign.
static bool add_word(PerchWords *words, PerchWordKind kind, PerchSpan rest, PerchPlace place,
                     PerchError *error) {
    PerchSpan from = rest;
    while (from.length && !strchr("=:", from.start[from.length - 1])) {
        from.length--;
    }
    PerchSpan to = {rest.start + from.length, rest.length - from.length};
    from.length -= from.length > 0;
    if (words->count == PERCH_MOST_WORDS) {
        return PERCH_FAIL(error, place, "there is room for %d translated words", PERCH_MOST_WORDS);
    }
    PerchWord *word = &words->items[words->count++];
    *word = (PerchWord){kind, .line = place.line};
    return put(perch_span_unquote(from), word->from, sizeof word->from, place, error) &&
           put(perch_span_unquote(to), word->to, sizeof word->to, place, error) &&
           ((word->from[0] && word->to[0]) ||
            PERCH_FAIL(error, place, "it needs a word and its meaning, as in \"kind.Coin = gem\""));
}

static bool is_section(PerchSpan line) {
    return line.start[0] == '[' && line.start[line.length - 1] == ']';
}

static bool read_line(const PerchLines *lines, int seen_at[], PerchWarner warner, PerchGameIni *ini,
                      PerchError *error) {
    PerchPlace place = lines->place;
    PerchSpan key;
    PerchSpan value = lines->line;
    int word_kind = take_word_kind(&value);
    if (word_kind >= 0) {
        return add_word(&ini->words, (PerchWordKind)word_kind, value, place, error);
    }
    perch_pair_split(lines->line, &key, &value);
    int index = find_key(key, place, error);
    if (index < 0) {
        return false;
    }
    if (seen_at[index] && index != CREDITS && index != RENAMED) {
        perch_warner_say(warner, place, "%s was already given on line %d; this one wins",
                         KEYS[index], seen_at[index]);
    }
    seen_at[index] = place.line;
    if (index >= SCALE) {
        PerchIniSize *size = &ini->sizes[index - SCALE];
        *size = (PerchIniSize){KEYS[index], .line = place.line};
        return put(value, size->value, sizeof size->value, place, error);
    }
    switch (index) {
    case LEVEL_SELECT: return put(value, ini->level_select, sizeof ini->level_select, place, error);
    case ADDRESS: return put(prose_of(lines), ini->address, sizeof ini->address, place, error);
    case TITLE: return put(prose_of(lines), ini->title, sizeof ini->title, place, error);
    case CREDITS: return add_credit(ini, prose_of(lines), place, error);
    case FIRST_LEVEL: return put(value, ini->first_level, sizeof ini->first_level, place, error);
    case RENAMED: return add_rename(ini, prose_of(lines), place, error);
    case SAVE_FOLDER: return read_name(index, value, place, &ini->save_folder, error);
    default: return read_name(index, value, place, &ini->save_name, error);
    }
}

static bool parse(PerchSpan text, const char *path, PerchWarner warner, PerchGameIni *ini,
                  PerchError *error) {
    PerchLines lines;
    int seen_at[KEY_COUNT] = {0};
    perch_lines_start(&lines, text, path);
    while (perch_lines_next(&lines, error)) {
        if (!is_section(lines.line) && !read_line(&lines, seen_at, warner, ini, error)) {
            return false;
        }
    }
    ini->title_line = seen_at[TITLE];
    ini->first_level_line = seen_at[FIRST_LEVEL];
    ini->level_select_line = seen_at[LEVEL_SELECT];
    if (!ini->save_name.text[0]) {
        ini->save_name = perch_name_from_title(ini->title);
    }
    return !lines.failed &&
           (ini->title[0] || PERCH_FAIL(error, ((PerchPlace){path, ini->title_line}),
                                        "the game needs a title, as in \"title = My Game\""));
}

bool perch_game_ini_read(const char *path, PerchWarner warner, PerchGameIni *ini,
                         PerchError *error) {
    PerchBytes text;
    *ini = (PerchGameIni){0};
    bool done = perch_file_read_text(path, &text, error) &&
                parse(perch_bytes_span(text), path, warner, ini, error);
    perch_bytes_free(&text);
    return done;
}

// The line up to the end of its prose, with the quote that closes it.
static PerchSpan through_prose(const PerchLines *lines) {
    PerchSpan prose = prose_of(lines);
    const char *end = prose.start + prose.length;
    PerchSpan after = perch_span_trim((PerchSpan){end, (size_t)(lines->rest.start - end)});
    if (after.length && is_quote(perch_utf8_take(&after))) {
        end = after.start;
    }
    return (PerchSpan){lines->source.start, (size_t)(end - lines->source.start)};
}

bool perch_game_ini_rewrite(const char *path, const PerchGameIni *ini, PerchWriter *out,
                            PerchError *error) {
    PerchBytes text;
    PerchLines lines;
    bool done = perch_file_read_text(path, &text, error);
    perch_lines_start(&lines, perch_bytes_span(text), path);
    while (done && perch_lines_next(&lines, error)) {
        PerchSpan key;
        perch_pair_split(lines.line, &key, &(PerchSpan){0});
        bool is_word = take_word_kind(&(PerchSpan){lines.line.start, lines.line.length}) >= 0;
        int index = is_section(lines.line) || is_word ? -1 : find_key(key, lines.place, error);
        bool is_prose = index == CREDITS || lines.place.line == ini->title_line;
        if (is_prose || is_word || index == SAVE_NAME || index == SAVE_FOLDER || index >= SCALE) {
            perch_write_span(out, is_prose ? through_prose(&lines) : lines.source);
            perch_write(out, "\n");
        }
    }
    for (int key = FIRST_LEVEL; key <= LEVEL_SELECT; key++) {
        const char *level = key == FIRST_LEVEL ? ini->first_level : ini->level_select;
        if (level[0]) {
            perch_write_format(out, "%s = \"", KEYS[key]);
            perch_write(out, level);
            perch_write(out, "\"\n");
        }
    }
    for (int i = 0; i < ini->renamed_count; i++) {
        const PerchIniRename *rename = &ini->renamed[i];
        perch_write_format(out, "renamed = \"%s -> %s\"\n", rename->from, rename->to);
    }
    perch_bytes_free(&text);
    return done && !lines.failed;
}
