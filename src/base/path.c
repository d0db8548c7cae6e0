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

PerchPath perch_path_folder(const char *path) {
    int length = (int)(perch_path_name(path) - path);
    if (length == 0) {
        return perch_path_format(".");
    }
    return perch_path_format("%.*s", length > 1 ? length - 1 : 1, path);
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
