// A project's web.css is laid over Perch's style. The files that it names go into it.
#include "web/web.h"

#include "platform/files.h"

#include <stdlib.h>

static const struct {
    const char *extension, *type;
} MEDIA[] = {
    {".png", "image/png"},    {".jpg", "image/jpeg"},    {".jpeg", "image/jpeg"},
    {".gif", "image/gif"},    {".webp", "image/webp"},   {".avif", "image/avif"},
    {".bmp", "image/bmp"},    {".svg", "image/svg+xml"}, {".ico", "image/x-icon"},
    {".cur", "image/x-icon"}, {".ttf", "font/ttf"},      {".otf", "font/otf"},
    {".woff", "font/woff"},   {".woff2", "font/woff2"},
};

PerchSpan web_take_before(PerchSpan *text, const char *mark) {
    PerchSpan before = {text->start, 0};
    while (text->length && !perch_span_skip(text, mark)) {
        *text = (PerchSpan){text->start + 1, text->length - 1};
        before.length++;
    }
    return before;
}

// Takes off a character, or a backslash and the one that it escapes.
static char take_character(PerchSpan *css) {
    size_t length = css->length > 1 && css->start[0] == '\\' ? 2 : 1;
    *css = (PerchSpan){css->start + length, css->length - length};
    return css->start[-1];
}

static bool is_string(PerchSpan css) {
    return css.length && (css.start[0] == '"' || css.start[0] == '\'');
}

static void skip_past(PerchSpan *css, const char *end) {
    while (css->length && !perch_span_skip(css, end)) {
        take_character(css);
    }
}

static void skip_string(PerchSpan *css) {
    if (is_string(*css)) {
        skip_past(css, take_character(css) == '"' ? "\"" : "'");
    }
}

// Takes off a comment, a string or a url(), in which no sign counts, or the start of an
// image-set() or an @import, or else one character.
static PerchSpan take_token(PerchSpan *css) {
    const char *start = css->start;
    if (perch_span_skip(css, "/*")) {
        web_take_before(css, "*/");
    } else if (perch_span_skip(css, "url(")) {
        while (css->length && perch_is_blank(css->start[0])) {
            take_character(css);
        }
        skip_string(css);
        skip_past(css, ")");
    } else if (is_string(*css)) {
        skip_string(css);
    } else if (!perch_span_skip(css, "image-set(") && !perch_span_skip(css, "@import")) {
        take_character(css);
    }
    return (PerchSpan){start, (size_t)(css->start - start)};
}

PerchSpan web_take_rule(PerchSpan *css) {
    const char *start = css->start;
    for (int depth = 0; css->length;) {
        char sign = take_token(css).start[0];
        depth += (sign == '{') - (sign == '}');
        if (depth <= 0 && (sign == '}' || sign == ';')) {
            break;
        }
    }
    return (PerchSpan){start, (size_t)(css->start - start)};
}

// To CSS an escaped slash is a slash, and to HTML it ends no element.
static void write_in_element(PerchWriter *out, PerchSpan css) {
    while (css.length) {
        perch_write_span(out, perch_span_take_until(&css, "<"));
        perch_write(out, perch_span_skip(&css, "</")  ? "<\\/"
                         : perch_span_skip(&css, "<") ? "<"
                                                      : "");
    }
}

// What a url() or a string holds.
static PerchSpan address_in(PerchSpan token) {
    if (perch_span_skip(&token, "url(") && token.length) {
        token.length--;
    }
    return perch_span_unquote(token);
}

// Unless it has a scheme, starts at the server's root or names a part of the page.
static bool is_relative(PerchSpan address) {
    PerchSpan first = perch_span_take_until(&address, ":/#?");
    return first.length && !perch_span_skip(&address, ":");
}

static PerchPath unescape(PerchSpan address) {
    PerchPath name = {{0}};
    for (size_t i = 0; address.length && i < sizeof name.text - 1; i++) {
        name.text[i] = take_character(&address);
        if (name.text[i] == '%' && address.length >= 2) {
            char digits[3] = {address.start[0], address.start[1]};
            char *end;
            long code = strtol(digits, &end, 16);
            if (!*end) {
                name.text[i] = (char)code;
                perch_span_skip(&address, digits);
            }
        }
    }
    return name;
}

// As a data: address, which serves a single file as well as a folder.
static bool write_named_file(PerchWriter *out, PerchSpan address, PerchPlace place,
                             PerchError *error) {
    PerchPath name = unescape(perch_span_take_until(&address, "?#"));
    PerchPath path = perch_path_beside(place.file, name.text);
    const char *type = NULL;
    for (size_t i = 0; i < sizeof MEDIA / sizeof MEDIA[0]; i++) {
        if (perch_span_is(perch_span_of(perch_path_extension(name.text)), MEDIA[i].extension)) {
            type = MEDIA[i].type;
        }
    }
    if (!type || perch_path_kind(path.text) != PERCH_PATH_FILE) {
        return PERCH_FAIL(error, place, "\"%s\" %s", name.text,
                          type ? "is missing; a path here starts at the project's folder"
                               : "cannot go into the page, which takes only pictures and fonts");
    }
    PerchBytes bytes;
    if (!perch_file_read(path.text, BAKE_LARGEST_FILE, &bytes, error)) {
        return false;
    }
    perch_write_format(out, "url(\"data:%s;base64,", type);
    perch_write_base64(out, perch_bytes_span(bytes));
    perch_span_take_until(&address, "#");
    write_in_element(out, address);
    perch_write(out, "\")");
    perch_bytes_free(&bytes);
    return true;
}

// A bare string is an address too, after @import and directly within image-set().
static bool write_css(PerchWriter *out, PerchSpan css, const char *path, PerchError *error) {
    PerchSpan plain = {css.start, 0}; // What has been read, but not written.
    PerchPlace place = {path, 1};
    int depth_in_set = 0;
    bool is_import = false;
    while (css.length) {
        PerchSpan token = take_token(&css);
        PerchSpan word = token;
        bool is_address = perch_span_skip(&word, "url(") ||
                          (is_string(token) && (is_import || depth_in_set == 1));
        is_import = perch_span_is(token, "@import") || (is_import && !is_address);
        depth_in_set += depth_in_set ? (token.start[0] == '(') - (token.start[0] == ')')
                                     : perch_span_is(token, "image-set(");
        if (is_address && is_relative(address_in(token))) {
            write_in_element(out, plain);
            plain = (PerchSpan){css.start, 0};
            if (!write_named_file(out, address_in(token), place, error)) {
                return false;
            }
        } else {
            plain.length += token.length;
        }
        place.line += perch_span_count_lines(token);
    }
    write_in_element(out, plain);
    return true;
}

bool web_write_style(const Project *project, PerchWriter *out, PerchError *error) {
    PerchPath path = perch_path_join(project->folder.text, WEB_STYLE_FILE);
    PerchBytes text = {0};
    if (!perch_path_kind(path.text)) {
        return true;
    }
    if (!perch_file_read_text(path.text, &text, error)) {
        return false;
    }
    PerchSpan css = perch_bytes_span(text);
    perch_span_skip(&css, "\xef\xbb\xbf");
    perch_write(out, "<style>\n");
    bool done = write_css(out, css, path.text, error);
    perch_write(out, "\n</style>\n");
    perch_bytes_free(&text);
    return done;
}
