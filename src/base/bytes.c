#include "base/bytes.h"
#include "base/memory.h"

#include <stdint.h>
#include <string.h>

void perch_bytes_reserve(PerchBytes *bytes, size_t more) {
    size_t needed = more < SIZE_MAX / 2 - bytes->size ? bytes->size + more + 1 : SIZE_MAX / 2;
    if (needed > bytes->capacity) {
        bytes->capacity = needed > bytes->capacity * 2 ? needed : bytes->capacity * 2;
        bytes->data = perch_reallocate(bytes->data, bytes->capacity);
    }
}

void perch_bytes_append(PerchBytes *bytes, const void *data, size_t size) {
    perch_bytes_reserve(bytes, size);
    if (size) {
        memcpy(bytes->data + bytes->size, data, size);
    }
    bytes->size += size;
    bytes->data[bytes->size] = '\0';
}

void perch_bytes_free(PerchBytes *bytes) {
    free(bytes->data);
    *bytes = (PerchBytes){0};
}
