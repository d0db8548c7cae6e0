#include "base/bytes.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

bool perch_bytes_reserve(PerchBytes *bytes, size_t more) {
    if (more > SIZE_MAX / 2 - bytes->size) {
        return false;
    }
    size_t needed = bytes->size + more + 1;
    if (bytes->data && needed <= bytes->capacity) {
        return true;
    }
    size_t capacity = needed > bytes->capacity * 2 ? needed : bytes->capacity * 2;
    char *data = realloc(bytes->data, capacity);
    if (!data) {
        return false;
    }
    bytes->data = data;
    bytes->capacity = capacity;
    return true;
}

bool perch_bytes_append(PerchBytes *bytes, const void *data, size_t size) {
    if (!perch_bytes_reserve(bytes, size)) {
        return false;
    }
    if (size) {
        memcpy(bytes->data + bytes->size, data, size);
    }
    bytes->size += size;
    bytes->data[bytes->size] = '\0';
    return true;
}

void perch_bytes_free(PerchBytes *bytes) {
    free(bytes->data);
    *bytes = (PerchBytes){0};
}
