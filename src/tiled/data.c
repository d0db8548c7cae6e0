// Cells from their text: CSV, or base64 that may be compressed. Nothing is ever unpacked beyond the
// size that the layer has room for.
#include "base/memory.h"
#include "base/number.h"
#include "tiled/reader.h"

#include <libdeflate.h>
#include <stdio.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>

static int line_at(PerchSpan text, int line, const char *at) {
    return line + perch_span_count_lines((PerchSpan){text.start, (size_t)(at - text.start)});
}

static void fail_count(PerchReader *reader, const PerchNode *node, const char *found,
                       size_t count) {
    perch_reader_fail(reader, node->line, "its size calls for %zu cells, but the %s holds %s",
                      count, node->name, found);
}

// One comma, or a line break as a spreadsheet leaves it. Returns where the next number begins.
static const char *pass_separator(const char *at, const char *end, bool *separated) {
    bool comma = false;
    for (; at < end && (perch_is_blank(*at) || (*at == ',' && !comma)); at++) {
        comma = comma || *at == ',';
        *separated = *separated || comma || *at == '\n';
    }
    return at;
}

enum { STRETCH = 64 };

static const uint64_t EACH_BYTE = UINT64_C(0x0101010101010101);

// Eight characters, the first in the lowest byte.
static uint64_t word_at(const char *at) {
    uint64_t word;
    memcpy(&word, at, sizeof word);
    return word;
}

// A bit for each comma in a stretch.
static uint64_t commas_in(const char *stretch) {
    char is_comma[STRETCH];
    uint64_t commas = 0;
    for (int i = 0; i < STRETCH; i++) {
        is_comma[i] = (char)(stretch[i] == ',');
    }
    for (int i = 0; i < STRETCH; i += 8) {
        commas |= word_at(is_comma + i) * UINT64_C(0x0102040810204080) >> 56 << i;
    }
    return commas;
}

// Takes the cells of a stretch for as long as each is up to eight digits and a comma, as nearly all
// are. No branch depends on a number's length, which a processor cannot foresee. Returns where the
// next number begins.
static const char *take_plain_cells(const char *stretch, uint32_t *cells, size_t *found) {
    const char *at = stretch;
    size_t count = *found;
    for (uint64_t commas = commas_in(stretch); commas; commas &= commas - 1) {
        const char *comma = stretch + __builtin_ctzll(commas);
        const char *next = comma + 1 + (comma[1] == ' ');
        size_t length = (size_t)(comma - at);
        if (length - 1 >= 8 || !perch_is_digit(*next)) {
            break;
        }
        uint64_t digits = (word_at(at) ^ '0' * EACH_BYTE) << (64 - 8 * length);
        if ((digits | (digits + 6 * EACH_BYTE)) & 0xf0 * EACH_BYTE) {
            break;
        }
        // Neighbours join into pairs, fours, and all eight.
        digits = (digits * 10 + (digits >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
        digits = (digits * 100 + (digits >> 16)) & UINT64_C(0x0000ffff0000ffff);
        cells[count++] = (uint32_t)(digits * 10000 + (digits >> 32));
        at = next;
    }
    *found = count;
    return at;
}

// The text is followed by something that is not a digit: a terminator, or JSON's bracket.
static void decode_csv(PerchReader *reader, const PerchNode *node, uint32_t *cells, size_t count) {
    PerchSpan text = perch_span_trim(node->text);
    const char *end = text.start + text.length;
    size_t found = 0;
    for (const char *at = text.start; at < end; found++) {
        if (end - at > STRETCH + 8 && found + STRETCH < count) {
            at = take_plain_cells(at, cells, &found);
        }
        const char *start = at;
        uint64_t gid = 0;
        for (unsigned digit; (digit = (unsigned char)*at - 48u) <= 9 && at - start < 12; at++) {
            gid = gid * 10 + digit;
        }
        bool ok = at > start && gid <= UINT32_MAX;
        if (*at == '.' && at[1] == '0') { // A script may write 7 as 7.0.
            at += 2;
        }
        bool separated = at == end || *at == ',';
        at = at < end && *at == ',' && perch_is_digit(at[1]) ? at + 1
                                                             : pass_separator(at, end, &separated);
        if (!ok || !separated) {
            PerchSpan rest = {start, (size_t)(end - start)};
            PerchSpan cell = perch_span_take_until(&rest, ",\r\n");
            perch_reader_fail(reader, line_at(node->text, node->line, start),
                              "cell %zu must be a whole number from 0 to 4294967295, not \"%.*s\"",
                              found + 1, PERCH_SHOW(cell));
            return;
        }
        if (found < count) {
            cells[found] = (uint32_t)gid;
        }
    }
    if (found != count) {
        fail_count(reader, node, perch_number_whole_text((int64_t)found).text, count);
    }
}

bool perch_reader_base64(PerchReader *reader, PerchSpan text, int line, PerchBytes *out,
                         PerchError *trouble) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0}; // One more than each digit's.
    for (int i = 0; i < 64; i++) {
        values[(unsigned char)DIGITS[i]] = (uint8_t)(i + 1);
    }
    perch_bytes_reserve(out, text.length / 4 * 3 + 3);
    unsigned char *next = (unsigned char *)out->data;
    uint32_t bits = 0;
    int count = 0;
    for (const char *at = text.start; at < text.start + text.length; at++) {
        uint32_t value = values[(unsigned char)*at];
        if (value) {
            bits = bits << 6 | (value - 1);
            if ((count += 6) >= 8) {
                *next++ = (unsigned char)(bits >> (count -= 8));
            }
        } else if (*at != '=' && !perch_is_blank(*at)) {
            PerchSpan rest = {at, text.length - (size_t)(at - text.start)};
            PerchSpan word = perch_span_take_word(&rest);
            return PERCH_FAIL(trouble, (PerchPlace){reader->file, line_at(text, line, at)},
                              "this is not base64: %.*s", PERCH_SHOW(word));
        }
    }
    out->size = (size_t)(next - (unsigned char *)out->data);
    return true;
}

typedef enum Outcome { UNPACKED, TOO_MUCH, DAMAGED } Outcome;

// As in Tiled, the stream itself says whether it is gzip or zlib.
static Outcome inflate(PerchBytes packed, void *out, size_t *size) {
    struct libdeflate_decompressor *inflater = perch_allocated(libdeflate_alloc_decompressor());
    bool gzip = packed.size && packed.data[0] == 0x1f;
    enum libdeflate_result result =
        (gzip ? libdeflate_gzip_decompress
              : libdeflate_zlib_decompress)(inflater, packed.data, packed.size, out, *size, size);
    libdeflate_free_decompressor(inflater);
    return result == LIBDEFLATE_SUCCESS              ? UNPACKED
           : result == LIBDEFLATE_INSUFFICIENT_SPACE ? TOO_MUCH
                                                     : DAMAGED;
}

static Outcome unpack_zstd(PerchBytes packed, void *out, size_t *size) {
    *size = ZSTD_decompress(out, *size, packed.data, packed.size);
    return !ZSTD_isError(*size)                                      ? UNPACKED
           : ZSTD_getErrorCode(*size) == ZSTD_error_dstSize_tooSmall ? TOO_MUCH
                                                                     : DAMAGED;
}

static Outcome copy_plain(PerchBytes packed, void *out, size_t *size) {
    if (packed.size <= *size) {
        memcpy(out, packed.data, packed.size);
    }
    *size = packed.size;
    return UNPACKED;
}

void perch_reader_decode(PerchReader *reader, const PerchNode *data, const PerchNode *node,
                         uint32_t *cells, size_t count) {
    static Outcome (*const UNPACK[])(PerchBytes, void *, size_t *) = {copy_plain, inflate, inflate,
                                                                      unpack_zstd};
    bool base64 = perch_reader_choice(reader, data, "encoding", "csv, base64");
    int compression = perch_reader_choice(reader, data, "compression", "none, gzip, zlib, zstd");
    PerchBytes packed = {0};
    PerchError trouble = {0};
    if (!base64) {
        decode_csv(reader, node, cells, count);
    } else if (!reader->failed &&
               perch_reader_base64(reader, node->text, node->line, &packed, &trouble)) {
        size_t size = count * sizeof *cells;
        Outcome outcome = UNPACK[compression](packed, cells, &size);
        if (outcome == DAMAGED) {
            perch_reader_fail(reader, node->line, "its %s data is damaged or cut short",
                              perch_node_value(data, "compression"));
        } else if (outcome == TOO_MUCH) {
            fail_count(reader, node, "more", count);
        } else if (size != count * sizeof *cells) {
            char found[48];
            snprintf(found, sizeof found, "%zu%s", size / 4, size % 4 ? " and a part" : "");
            fail_count(reader, node, found, count);
        }
    } else {
        perch_reader_fail(reader, trouble.line, "%s", trouble.cause);
    }
    perch_bytes_free(&packed);
}
