#include "replay/link.h"

#include "base/number.h"

#include <string.h>

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

enum {
    MOST_LINES = 512,
    LEAST_LATE = 50,  // A letter below this is the wait before the foreseen line.
    LEAST_NAMED = 54, // One below this begins a longer wait, which the next letter ends.
    ESCAPE = 63,      // Those between name a line, and this one is followed by its number.
    LEAST_LONG = 48,  // A number from here on goes on in another letter.
};

// What both directions keep.
typedef struct Lines {
    PerchSpan items[MOST_LINES];
    int successors[MOST_LINES + 1]; // By a line's number and 1, so that the start has one too.
    int count, last, tick;
} Lines;

static void pass(Lines *lines, int line, int wait) {
    lines->successors[lines->last] = line;
    lines->last = line + 1;
    lines->tick += wait;
}

const char *perch_link_code_in(const char *text) {
    const char *mark = text ? strstr(text, PERCH_LINK_MARK) : NULL;
    return mark ? mark + strlen(PERCH_LINK_MARK) : NULL;
}

// Chat programs drop a dash at the end of a link, so it has none.
static void checksum_of(PerchSpan code, char letters[3]) {
    uint32_t hash = PERCH_HASH_START;
    for (size_t i = 0; i < code.length; i++) {
        hash = perch_hash_text(hash, (char[]){code.start[i], '\0'});
    }
    memcpy(letters, (char[]){LETTERS[hash % 62], LETTERS[hash / 62 % 62], '\0'}, 3);
}

static void put(PerchBytes *code, int letter) {
    perch_bytes_append(code, LETTERS + letter, 1);
}

static void put_number(PerchBytes *code, int number) {
    for (; number >= LEAST_LONG; number = (number - LEAST_LONG) / 16) {
        put(code, LEAST_LONG + (number - LEAST_LONG) % 16);
    }
    put(code, number);
}

static void put_bytes(PerchBytes *code, PerchBytes bytes) {
    for (size_t bit = 0; bit < 8 * bytes.size; bit += 6) { // It may read the terminator.
        unsigned both =
            (unsigned)(uint8_t)bytes.data[bit / 8] << 8 | (uint8_t)bytes.data[bit / 8 + 1];
        put(code, (int)(both >> (10 - bit % 8) & 63));
    }
}

static bool put_line(Lines *lines, PerchSpan text, int tick, PerchBytes *list, PerchBytes *timed) {
    int line = 0;
    while (line < lines->count &&
           (lines->items[line].length != text.length ||
            memcmp(lines->items[line].start, text.start, text.length) != 0)) {
        line++;
    }
    if (line == MOST_LINES || tick < lines->tick) {
        return false;
    }
    if (line == lines->count) {
        lines->items[lines->count++] = text;
        perch_bytes_append(list, "\n", 1);
        perch_bytes_append(list, text.start, text.length);
    }
    int wait = tick - lines->tick;
    bool is_foreseen = line == lines->successors[lines->last];
    if (is_foreseen && wait < LEAST_LATE) {
        put(timed, wait);
    } else if (is_foreseen && wait < (LEAST_NAMED - LEAST_LATE) * 64) {
        put(timed, LEAST_LATE + wait / 64);
        put(timed, wait % 64);
    } else {
        put(timed, line < ESCAPE - LEAST_NAMED ? LEAST_NAMED + line : ESCAPE);
        if (line >= ESCAPE - LEAST_NAMED) {
            put_number(timed, line);
        }
        put_number(timed, wait);
    }
    pass(lines, line, wait);
    return true;
}

bool perch_link_encode(const char *header, PerchSpan replay, PerchLinkCode *code) {
    Lines lines = {0};
    PerchBytes list = {0};
    PerchBytes timed = {0};
    PerchBytes all = {0};
    char checksum[3];
    bool fits = true;
    perch_bytes_append(&list, header, strlen(header));
    for (; fits && replay.length; perch_span_skip(&replay, "\n")) {
        PerchSpan line = perch_span_take_until(&replay, "\n");
        uint64_t tick;
        if (line.length && perch_is_digit(line.start[0])) {
            fits = perch_number_read_whole(perch_span_take_word(&line), PERCH_MOST_LINK_TICKS,
                                           &tick) &&
                   put_line(&lines, perch_span_trim(line), (int)tick, &list, &timed);
        }
    }
    perch_bytes_append(&all, "1", 1);
    put_bytes(&all, list);
    perch_bytes_append(&all, ".", 1);
    perch_bytes_append(&all, perch_bytes_span(timed).start, timed.size);
    checksum_of(perch_bytes_span(all), checksum);
    perch_bytes_append(&all, checksum, 2);
    fits = perch_span_copy(perch_bytes_span(all), code->text, sizeof code->text) && fits;
    perch_bytes_free(&list);
    perch_bytes_free(&timed);
    perch_bytes_free(&all);
    return fits;
}

// -1 at the end, or for what is no letter of the code.
static int take(PerchSpan *code) {
    const char *letter = code->length ? strchr(LETTERS, code->start[0]) : NULL;
    *code = letter ? (PerchSpan){code->start + 1, code->length - 1} : *code;
    return letter ? (int)(letter - LETTERS) : -1;
}

// Or -1.
static int take_number(PerchSpan *code) {
    for (int number = 0, weight = 1; weight < PERCH_MOST_LINK_TICKS; weight *= 16) {
        int letter = take(code);
        number += letter * weight;
        if (letter < LEAST_LONG) {
            return letter < 0 ? -1 : number;
        }
    }
    return -1;
}

// False if it has a control character other than a line feed.
static bool take_list(PerchSpan *code, PerchLinkCode *list) {
    size_t size = 0;
    unsigned bits = 0;
    bool is_text = true;
    for (int letter, count = 0; (letter = take(code)) >= 0;) {
        bits = bits << 6 | (unsigned)letter;
        count += 6;
        if (count >= 8) {
            count -= 8;
            uint8_t byte = (uint8_t)(bits >> count);
            is_text &= byte >= ' ' || byte == '\n';
            list->text[size++] = (char)byte;
        }
    }
    list->text[size] = '\0';
    return is_text && perch_span_skip(code, ".");
}

static bool take_line(Lines *lines, PerchSpan *code, PerchBytes *replay) {
    int letter = take(code);
    int line = letter < LEAST_NAMED ? lines->successors[lines->last]
               : letter < ESCAPE    ? letter - LEAST_NAMED
                                    : take_number(code);
    int wait = letter < LEAST_LATE ? letter : letter < LEAST_NAMED ? take(code) : take_number(code);
    wait +=
        letter >= LEAST_LATE && letter < LEAST_NAMED && wait >= 0 ? (letter - LEAST_LATE) * 64 : 0;
    if (line < 0 || line >= lines->count || wait < 0 ||
        wait > PERCH_MOST_LINK_TICKS - lines->tick) {
        return false;
    }
    pass(lines, line, wait);
    PerchNumberText tick = perch_number_whole_text(lines->tick);
    perch_bytes_append(replay, tick.text, strlen(tick.text));
    perch_bytes_append(replay, " ", 1);
    perch_bytes_append(replay, lines->items[line].start, lines->items[line].length);
    perch_bytes_append(replay, "\n", 1);
    return true;
}

bool perch_link_decode(const char *text, PerchLinkCode *header, PerchBytes *replay,
                       PerchError *error) {
    // What a message has put after it, such as a full stop, is no part of it.
    size_t length = strspn(text, LETTERS);
    length += text[length] == '.' ? 1 + strspn(text + length + 1, LETTERS) : 0;
    PerchSpan code = {text, length > 2 ? length - 2 : 0};
    PerchLinkCode list;
    Lines lines = {0};
    char checksum[3];
    checksum_of(code, checksum);
    bool is_whole = code.length && length <= PERCH_LONGEST_LINK &&
                    strncmp(text + code.length, checksum, 2) == 0;
    if (is_whole && !perch_span_skip(&code, "1")) {
        return PERCH_FAIL(error, perch_place_of("link"), "it is from a newer version of the game");
    }
    is_whole = is_whole && take_list(&code, &list);
    PerchSpan rest = perch_span_of(is_whole ? list.text : "");
    perch_span_copy(perch_span_take_until(&rest, "\n"), header->text, sizeof header->text);
    while (perch_span_skip(&rest, "\n") && lines.count < MOST_LINES) {
        lines.items[lines.count++] = perch_span_take_until(&rest, "\n");
    }
    while (is_whole && code.length) {
        is_whole = take_line(&lines, &code, replay);
    }
    return is_whole || PERCH_FAIL(error, perch_place_of("link"), "it is damaged or cut short");
}
