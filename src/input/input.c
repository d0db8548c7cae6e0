#include "input/input.h"

#include "base/utf8.h"

#include <string.h>

void perch_input_go_on(PerchInput *input) {
    for (int player = 0; player < PERCH_MAX_PLAYERS; player++) {
        input->of[player].pressed = 0;
    }
    input->wheel = 0;
    input->from_save = NULL;
    memset(input->typed, 0, sizeof input->typed);
}

bool perch_input_equals(const PerchInput *a, const PerchInput *b) {
    bool same = a->pointer.x == b->pointer.x && a->pointer.y == b->pointer.y &&
                a->wheel == b->wheel && a->from_save == b->from_save &&
                strcmp(a->typed, b->typed) == 0;
    for (const PerchPlayerInput *one = a->of, *other = b->of; one < a->of + PERCH_MAX_PLAYERS;
         one++, other++) {
        same = same && one->held == other->held && one->pressed == other->pressed &&
               one->is_in == other->is_in;
        for (int axis = 0; axis < PERCH_MAX_AXES; axis++) {
            same = same && one->axes[axis] == other->axes[axis];
        }
    }
    return same;
}

static bool can_be_typed(uint32_t code) {
    return code == '\b' || code == '\n' ||
           (code >= ' ' && (code < 0x7f || code >= 0xa0) && code != PERCH_REPLACEMENT_CHARACTER);
}

PerchSpan perch_typed_add(char *typed, size_t size, PerchSpan text) {
    size_t length = strlen(typed);
    for (PerchSpan rest = text; rest.length; text = rest) {
        size_t taken = can_be_typed(perch_utf8_take(&rest)) ? text.length - rest.length : 0;
        if (length + taken >= size) {
            break;
        }
        memcpy(typed + length, text.start, taken);
        length += taken;
        typed[length] = '\0';
    }
    return text;
}

// All that follows the text is zeroed, so that equal texts are equal bytes of a state.
bool perch_typed_edit(const char *typed, char *text, size_t size) {
    size_t length = 0;
    while (length + 1 < size && text[length]) {
        length++;
    }
    PerchSpan rest = perch_span_of(typed);
    while (rest.length && rest.start[0] != '\n') {
        const char *start = rest.start;
        bool deletes = perch_utf8_take(&rest) == '\b';
        size_t taken = (size_t)(rest.start - start);
        if (!deletes && length + taken < size) {
            memcpy(text + length, start, taken);
            length += taken;
        }
        while (deletes && length) {
            deletes = ((unsigned char)text[--length] & 0xc0) == 0x80;
        }
    }
    memset(text + length, 0, size - length);
    return rest.length;
}
