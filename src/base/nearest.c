#include "base/nearest.h"

#include "base/integers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST = 48 }; // Letters beyond these are not compared.

static int letters_of(PerchSpan name) {
    return name.length < LONGEST ? (int)name.length : LONGEST;
}

static bool is_same(PerchSpan a, PerchSpan b) {
    int count = letters_of(a);
    bool same = count == letters_of(b);
    for (int i = 0; same && i < count; i++) {
        same = perch_lower(a.start[i]) == perch_lower(b.start[i]);
    }
    return same;
}

// Edit distance in which swapping two neighbours counts as one slip.
static int slips_between(PerchSpan a, PerchSpan b) {
    int rows = letters_of(a);
    int columns = letters_of(b);
    int cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int from = perch_lower(a.start[i - 1]);
            int to = perch_lower(b.start[j - 1]);
            cost[i][j] = perch_int_min(perch_int_min(cost[i - 1][j], cost[i][j - 1]) + 1,
                                       cost[i - 1][j - 1] + (from != to));
            if (i > 1 && j > 1 && from == perch_lower(b.start[j - 2]) &&
                to == perch_lower(a.start[i - 2])) {
                cost[i][j] = perch_int_min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

// Takes off the dashes, folders and extension that two names share. They make no name near.
static void drop_shared_parts(PerchSpan *a, PerchSpan *b) {
    size_t head = 0;
    for (size_t i = 0; i < a->length && i < b->length && a->start[i] == b->start[i]; i++) {
        head = a->start[i] == '/' || (a->start[i] == '-' && i == head) ? i + 1 : head;
    }
    size_t tail = 0;
    for (size_t i = 1; head + i <= a->length && head + i <= b->length &&
                       a->start[a->length - i] == b->start[b->length - i];
         i++) {
        tail = a->start[a->length - i] == '.' ? i : tail;
    }
    *a = (PerchSpan){a->start + head, a->length - head - tail};
    *b = (PerchSpan){b->start + head, b->length - head - tail};
}

static bool ends_a_word(PerchSpan text, size_t at) {
    return at == text.length || (text.start[at] && strchr("_-./ ", text.start[at]));
}

// Whether `part` stands in `whole` from the start of a word, and up to the end of one unless it
// may be `cut_short`.
static bool is_part_of(PerchSpan part, PerchSpan whole, bool cut_short) {
    for (size_t at = 0; part.length >= 3 && at + part.length <= whole.length && at < LONGEST;
         at++) {
        if ((at == 0 || ends_a_word(whole, at - 1)) &&
            ((cut_short && at == 0) || ends_a_word(whole, at + part.length)) &&
            is_same(part, (PerchSpan){whole.start + at, part.length})) {
            return true;
        }
    }
    return false;
}

// "hero.gif" is near "hero.png".
static bool is_same_but_for_extension(PerchSpan a, PerchSpan b) {
    PerchSpan a_stem = perch_span_take_until(&a, ".");
    PerchSpan b_stem = perch_span_take_until(&b, ".");
    return a.length && b.length && is_same(a_stem, b_stem);
}

static void add_to_list(PerchNearest *nearest, const char *name) {
    size_t used = strlen(nearest->list);
    if (nearest->unlisted || used + 2 + strlen(name) >= sizeof nearest->list) {
        nearest->unlisted++;
    } else {
        snprintf(nearest->list + used, sizeof nearest->list - used, "%s%s", used ? ", " : "", name);
    }
}

void perch_nearest_offer(PerchNearest *nearest, const char *name) {
    if (!name || !name[0]) {
        return;
    }
    add_to_list(nearest, name);
    PerchSpan typed = nearest->typed;
    PerchSpan offered = perch_span_of(name);
    drop_shared_parts(&typed, &offered);
    size_t letters = typed.length > offered.length ? typed.length : offered.length;
    // With more than one slip in about four letters it is another word: "coin" is not "win".
    int most_slips = letters < 3 ? 0 : letters < 7 ? 1 : letters < 11 ? 2 : 3;
    bool is_akin = is_part_of(typed, offered, true) || is_part_of(offered, typed, false) ||
                   is_same_but_for_extension(typed, offered);
    if (!is_akin && abs(letters_of(typed) - letters_of(offered)) > most_slips) {
        return; // Each missing letter is a slip.
    }
    int slips = slips_between(typed, offered);
    bool is_part = slips > most_slips;
    if (is_part && !is_akin) {
        return;
    }
    if (!nearest->name[0] ||
        (is_part == nearest->is_part ? slips < nearest->slips : nearest->is_part)) {
        perch_span_copy(perch_span_of(name), nearest->name, sizeof nearest->name);
        nearest->slips = slips;
        nearest->is_part = is_part;
    }
}

void perch_nearest_offer_list(PerchNearest *nearest, const char *list) {
    for (PerchSpan rest = perch_span_of(list ? list : ""); rest.length;) {
        char name[sizeof nearest->name];
        perch_span_copy(perch_span_take_item(&rest), name, sizeof name);
        perch_nearest_offer(nearest, name);
    }
}

PerchHint perch_nearest_hint(const PerchNearest *nearest) {
    PerchHint hint = {"this game has none"};
    if (nearest->name[0]) {
        snprintf(hint.text, sizeof hint.text, "the nearest is \"%s\"", nearest->name);
    } else if (nearest->unlisted) {
        snprintf(hint.text, sizeof hint.text, "the choices are %s and %d more", nearest->list,
                 nearest->unlisted);
    } else if (nearest->list[0]) {
        snprintf(hint.text, sizeof hint.text, "the %s %s",
                 strchr(nearest->list, ',') ? "choices are" : "only choice is", nearest->list);
    }
    return hint;
}

static const char *name_at(const void *items, size_t item_size, int index) {
    const char *name;
    memcpy(&name, (const char *)items + item_size * (size_t)index, sizeof name);
    return name;
}

int perch_name_find(PerchSpan typed, const void *items, size_t item_size, int count,
                    PerchNearest *nearest) {
    for (int i = 0; i < count; i++) {
        const char *name = name_at(items, item_size, i);
        if (name && perch_span_is(typed, name)) {
            return i;
        }
    }
    if (nearest) {
        *nearest = (PerchNearest){.typed = typed};
        for (int i = 0; i < count; i++) {
            perch_nearest_offer(nearest, name_at(items, item_size, i));
        }
    }
    return -1;
}

void perch_name_fail(PerchError *error, PerchPlace place, const char *noun,
                     const PerchNearest *nearest) {
    perch_error_set(error, place, "unknown %s \"%.*s\"; %s", noun, PERCH_SHOW(nearest->typed),
                    perch_nearest_hint(nearest).text);
}
