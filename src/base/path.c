#include "base/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PerchPath perch_path_format(const char *format, ...) {
    PerchPath path;
    va_list values;
    va_start(values, format);
    int length = vsnprintf(path.text, sizeof path.text, format, values);
    va_end(values);
    if (length < 0 || (size_t)length >= sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

PerchPath perch_path_of_span(PerchSpan text) {
    PerchPath path;
    if (!perch_span_copy(text, path.text, sizeof path.text)) {
        path.text[0] = '\0';
    }
    return path;
}

PerchPath perch_path_of(const char *text) {
    return perch_path_of_span(perch_span_of(text));
}

static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

// The length of "/", "//" or "C:/" at the start.
static size_t root_length(const char *path) {
    if (is_slash(path[0])) {
        return is_slash(path[1]) ? 2 : 1;
    }
    int drive = perch_lower(path[0]);
    return drive >= 'a' && drive <= 'z' && path[1] == ':' && is_slash(path[2]) ? 3 : 0;
}

PerchPath perch_path_folder(const char *path) {
    size_t length = (size_t)(perch_path_name(path) - path);
    if (length == 0) {
        return perch_path_of(".");
    }
    // A root keeps its slash: "C:" alone is wherever that drive was last used.
    return perch_path_format("%.*s", (int)(length > root_length(path) ? length - 1 : length), path);
}

PerchPath perch_path_join(const char *folder, const char *name) {
    size_t length = strlen(folder);
    if (length == 0) {
        return (PerchPath){{0}};
    }
    return perch_path_format("%s%s%s", folder, folder[length - 1] == '/' ? "" : "/", name);
}

const char *perch_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *perch_path_extension(const char *path) {
    const char *name = perch_path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

PerchSpan perch_path_stem(const char *path) {
    const char *name = perch_path_name(path);
    return (PerchSpan){name, (size_t)(perch_path_extension(path) - name)};
}

bool perch_path_is_absolute(const char *path) {
    return root_length(path) > 0;
}

PerchPath perch_path_clean(const char *path) {
    PerchPath clean = perch_path_of(path);
    char *text = clean.text;
    size_t root = root_length(text);
    size_t length = root;
    size_t fixed = root; // What no ".." can take off: the root, and those before it.
    for (char *slash = text; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    for (PerchSpan rest = perch_span_of(text + root); rest.length; perch_span_skip(&rest, "/")) {
        PerchSpan part = perch_span_take_until(&rest, "/");
        bool up = perch_span_is(part, "..");
        if (up && length > fixed) {
            while (length > fixed && text[--length] != '/') {
            }
        } else if (part.length && !perch_span_is(part, ".") && !(up && root)) {
            if (length > root) {
                text[length++] = '/';
            }
            memmove(text + length, part.start, part.length);
            length += part.length;
            fixed = up ? length : fixed;
        }
    }
    if (!length && text[0]) {
        text[length++] = '.';
    }
    text[length] = '\0';
    return clean;
}

PerchPath perch_path_beside(const char *holder, const char *reference) {
    int folder = perch_path_is_absolute(reference) ? 0 : (int)(perch_path_name(holder) - holder);
    return perch_path_clean(perch_path_format("%.*s%s", folder, holder, reference).text);
}

PerchPath perch_path_from(const char *folder, const char *path) {
    PerchPath from = perch_path_join(folder, "");
    PerchPath way = {{0}};
    size_t shared = 0;
    for (size_t i = 0; path[i] && path[i] == from.text[i]; i++) {
        shared = path[i] == '/' ? i + 1 : shared;
    }
    for (const char *rest = from.text + shared; shared && (rest = strchr(rest, '/')); rest++) {
        way = perch_path_format("%s../", way.text);
    }
    return perch_path_format("%s%s", way.text, path + shared);
}

const char *perch_path_below(const char *folder, const char *path) {
    size_t length = strlen(folder);
    return length && strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1
                                                                               : NULL;
}

bool perch_paths_share_a_folder(const char *folder, const char *path) {
    size_t root = root_length(folder), top = root;
    while (folder[top] && folder[top] != '/') {
        top++;
    }
    return top > root && strncmp(folder, path, top) == 0 && path[top] == '/';
}
