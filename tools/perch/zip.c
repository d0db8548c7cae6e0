#include "zip.h"

#include <libdeflate.h>

#include <stdlib.h>
#include <string.h>

enum {
    VERSION = 20,
    MADE_ON_UNIX = 3 << 8, // Only then do unpackers heed the mode.
    UTF8_NAME = 1 << 11,
    STORED = 0,
    DEFLATED = 8,
    FIRST_DAY = 1 << 5 | 1, // Of 1980, where the format's calendar begins.
};

// A field of a record: a number in so many bytes, the lowest first.
typedef struct Field {
    size_t value, size;
} Field;

#define APPEND(bytes, fields) append(bytes, fields, sizeof(fields) / sizeof(Field))

static bool add(PerchBytes *bytes, const void *data, size_t size) {
    perch_bytes_append(bytes, data, size);
    return true;
}

static bool append(PerchBytes *bytes, const Field *fields, size_t count) {
    bool done = true;
    for (size_t i = 0; i < count; i++) {
        for (size_t byte = 0; byte < fields[i].size; byte++) {
            done = done && add(bytes, &(uint8_t){(uint8_t)(fields[i].value >> 8 * byte)}, 1);
        }
    }
    return done;
}

// Returns the size, or 0 if that would be no smaller.
static size_t deflate(PerchSpan data, char *out) {
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(6);
    size_t size =
        compressor && out && data.length
            ? libdeflate_deflate_compress(compressor, data.start, data.length, out, data.length - 1)
            : 0;
    libdeflate_free_compressor(compressor);
    return size;
}

bool zip_add(Zip *zip, const char *name, PerchSpan data, bool runnable, PerchError *error) {
    size_t length = strlen(name);
    if (++zip->count >= 0xffff || (uint64_t)zip->bytes.size + data.length > 0xf0000000) {
        return PERCH_FAIL(error, perch_place_of(name), "a zip holds at most 65534 files and 4 GB");
    }
    char *room = malloc(data.length + 1);
    size_t deflated = deflate(data, room);
    PerchSpan packed = deflated ? (PerchSpan){room, deflated} : data;
    const Field header[] = {{0x04034b50, 4}};
    const Field entry[] = {{0x02014b50, 4}, {MADE_ON_UNIX | VERSION, 2}};
    const Field both[] = {
        {VERSION, 2},
        {UTF8_NAME, 2},
        {deflated ? DEFLATED : STORED, 2},
        {0, 2},
        {FIRST_DAY, 2},
        {libdeflate_crc32(0, data.start, data.length), 4},
        {packed.length, 4},
        {data.length, 4},
        {length, 2},
        {0, 2},
    };
    size_t mode = runnable ? 0100755 : 0100644;
    const Field place[] = {{0, 2}, {0, 2}, {0, 2}, {mode << 16, 4}, {zip->bytes.size, 4}};
    bool done = APPEND(&zip->bytes, header) && APPEND(&zip->bytes, both) &&
                add(&zip->bytes, name, length) && add(&zip->bytes, packed.start, packed.length) &&
                APPEND(&zip->directory, entry) && APPEND(&zip->directory, both) &&
                APPEND(&zip->directory, place) && add(&zip->directory, name, length);
    free(room);
    return done || PERCH_FAIL(error, perch_place_of(name), "not enough memory for the archive");
}

bool zip_finish(Zip *zip, const char *comment, PerchError *error) {
    PerchSpan directory = perch_bytes_span(zip->directory);
    const Field end[] = {
        {0x06054b50, 4},       {0, 4},
        {zip->count, 2},       {zip->count, 2},
        {directory.length, 4}, {zip->bytes.size, 4},
        {strlen(comment), 2},
    };
    return (add(&zip->bytes, directory.start, directory.length) && APPEND(&zip->bytes, end) &&
            add(&zip->bytes, comment, strlen(comment))) ||
           PERCH_FAIL(error, PERCH_NOWHERE, "not enough memory for the archive");
}

void zip_free(Zip *zip) {
    perch_bytes_free(&zip->bytes);
    perch_bytes_free(&zip->directory);
}
