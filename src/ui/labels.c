#include "ui/labels.h"

#include "base/utf8.h"
#include "gfx/pixel_font.h"

#include <stdio.h>

// The digits keep their names: a layout that has symbols there prints the digits as well.
static bool follows_the_layout(int key) {
    return perch_control_name(key) && ((key >= PERCH_KEY_A && key < PERCH_KEY_1) ||
                                       (key > PERCH_KEY_SPACE && key <= PERCH_KEY_SLASH));
}

static bool is_face_button(int control) {
    return control >= PERCH_PAD_SOUTH && control <= PERCH_PAD_NORTH;
}

// Whether any key has a character from `first` to `last`.
static bool has_any(const PerchLabels *labels, uint32_t first, uint32_t last) {
    for (int key = PERCH_KEY_A; key <= PERCH_KEY_SLASH; key++) {
        if (labels->legends[key] >= first && labels->legends[key] <= last) {
            return true;
        }
    }
    return false;
}

// Keyboards for the scripts from Greek on carry the US letters beside their own.
static bool is_latin(const PerchLabels *labels) {
    return !has_any(labels, 0x370, 0x1cff) && !has_any(labels, 0x3000, 0xfefc);
}

static uint32_t capital(const PerchLabels *labels, uint32_t code) {
    enum { DOTLESS_I = 0x131, OE = 0x153, DIVISION = 0xf7 };
    if (code == 'i' && has_any(labels, DOTLESS_I, DOTLESS_I)) {
        return code; // In Turkish, I is the capital of the other one.
    }
    bool small = (code >= 'a' && code <= 'z') || (code >= 0xe0 && code <= 0xfe && code != DIVISION);
    return small ? code - 0x20 : code == DOTLESS_I ? 'I' : code == OE ? OE - 1 : code;
}

// For a mark that would be lost in a line of text, or that the font lacks. Otherwise NULL.
static const char *word_for(uint32_t code) {
    static const struct {
        uint32_t code;
        const char *word;
    } WORDS[] = {
        {'-', "Minus"},
        {'=', "Equals"},
        {'\\', "Backslash"},
        {';', "Semicolon"},
        {'\'', "Apostrophe"},
        {'`', "Grave"},
        {',', "Comma"},
        {'.', "Period"},
        {'/', "Slash"},
        {':', "Colon"},
        {PERCH_LEGEND_CROSS, "Cross"},
        {PERCH_LEGEND_CIRCLE, "Circle"},
        {PERCH_LEGEND_SQUARE, "Square"},
        {PERCH_LEGEND_TRIANGLE, "Triangle"},
    };
    for (size_t i = 0; i < sizeof WORDS / sizeof WORDS[0]; i++) {
        if (WORDS[i].code == code) {
            return WORDS[i].word;
        }
    }
    return NULL;
}

static void write_label(PerchLabels *labels, int control) {
    uint32_t legend = labels->legends[control];
    char *text = labels->texts[control];
    size_t room = sizeof labels->texts[control];
    bool pad = is_face_button(control);
    if (!legend || (!pad && !is_latin(labels))) {
        text[0] = '\0';
    } else if (word_for(legend)) {
        snprintf(text, room, "%s", word_for(legend));
    } else if (legend > ' ' && perch_pixel_font_has(legend) &&
               legend != PERCH_REPLACEMENT_CHARACTER) {
        char letter[5] = {0};
        perch_utf8_put(capital(labels, legend), letter);
        snprintf(text, room, "%s%s", pad ? "Pad " : "", letter);
    } else { // The bare US label could be what is on another key.
        snprintf(text, room, "%s%s", pad ? "" : "US ", perch_control_label(control));
    }
}

void perch_labels_set(PerchLabels *labels, int control, uint32_t legend) {
    if (control < 0 || control >= PERCH_CONTROL_COUNT || labels->legends[control] == legend ||
        !(follows_the_layout(control) || is_face_button(control))) {
        return;
    }
    labels->legends[control] = legend;
    for (int each = 0; each < PERCH_CONTROL_COUNT; each++) {
        write_label(labels, each);
    }
}

const char *perch_labels_get(const PerchLabels *labels, int control) {
    return labels->texts[control][0] ? labels->texts[control] : perch_control_label(control);
}
