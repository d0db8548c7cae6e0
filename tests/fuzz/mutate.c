// Changes that leave a text well formed, and so reach past its parser. libFuzzer's own changes to
// bytes get a third of the turns, and all of them in a file that is not text.
#include "fuzz/harness.h"

#include <perch/random.h>

#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

typedef struct Text {
    char *data;
    size_t size, room;
    PerchRandom random;
} Text;

// The edges of the types and of the limits, and what is no number at all.
static const char NUMBERS[] =
    "0 0 1 1 2 3 -1 -0 0.5 -0.5 1e-30 1e-45 7 15 16 17 -17 40 63 64 65 90 255 256 1000 -1000 4097 "
    "32767 32768 65536 999999 -999999 1000000 16777215 16777217 67108864 -67108864 100000000 "
    "268435455 536870913 1000000000 -1000000000 1073741825 2147483647 -2147483648 2147483649 "
    "3758096385 4294967295 4294967296 18446744073709551615 1e10 3e38 -3e38 1e39 1e309 nan inf";

static bool is_in_number(char letter) {
    return perch_is_digit(letter) || letter == '.' || letter == '-';
}

static bool is_in_word(char letter) {
    return (perch_lower(letter) >= 'a' && perch_lower(letter) <= 'z') || letter == '_';
}

static bool is_in_line(char letter) {
    return letter != '\n';
}

static bool is_in_item(char letter) {
    return letter != ' ';
}

// A run of such letters, from a random place on. It is empty if there is none.
static PerchSpan pick(PerchSpan text, bool (*is_in)(char letter), PerchRandom *random) {
    size_t first = (size_t)perch_random_int(random, 0, (int)text.length);
    while (first < text.length && !is_in(text.start[first])) {
        first++;
    }
    size_t end = first;
    while (first > 0 && is_in(text.start[first - 1])) {
        first--;
    }
    while (end < text.length && is_in(text.start[end])) {
        end++;
    }
    return (PerchSpan){text.start + first, end - first};
}

static PerchSpan pick_own(Text *text, bool (*is_in)(char letter)) {
    return pick((PerchSpan){text->data, text->size}, is_in, &text->random);
}

// `fresh` may lie in the text itself.
static void replace(Text *text, PerchSpan old, PerchSpan fresh, const char *ending) {
    PerchPath copy = perch_path_format("%.*s%s", (int)fresh.length, fresh.start, ending);
    size_t length = strlen(copy.text);
    size_t at = (size_t)(old.start - text->data);
    if (text->size - old.length + length <= text->room) {
        memmove(text->data + at + length, old.start + old.length, text->size - at - old.length);
        memcpy(text->data + at, copy.text, length);
        text->size = text->size - old.length + length;
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Text text = {(char *)data, size, room, perch_random_start(seed, 0)};
    int choice = memchr(data, 0, size) ? 8 : perch_random_int(&text.random, 0, 8);
    if (choice < 3) {
        PerchSpan old = pick_own(&text, is_in_number);
        replace(&text, old, pick(perch_span_of(NUMBERS), is_in_item, &text.random), "");
    } else if (choice == 3) {
        PerchSpan old = pick_own(&text, is_in_word);
        replace(&text, old, pick_own(&text, is_in_word), "");
    } else if (choice == 4) {
        PerchSpan place = {pick_own(&text, is_in_line).start, 0};
        replace(&text, place, pick_own(&text, is_in_line), "\n");
    } else if (choice == 5) {
        replace(&text, pick_own(&text, is_in_line), perch_span_of(""), "");
    } else {
        return LLVMFuzzerMutate(data, size, room);
    }
    return text.size;
}
