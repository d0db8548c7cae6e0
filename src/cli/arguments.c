#include "cli/arguments.h"

#include "base/nearest.h"
#include "base/number.h"

#include <string.h>

static bool take_value(const PerchOption *option, const char *text, void *target,
                       PerchError *error) {
    char *member = (char *)target + option->offset;
    PerchPlace place = perch_place_of(option->name);
    bool whole = option->kind == PERCH_OPTION_WHOLE;
    double number;
    switch (option->kind) {
    case PERCH_OPTION_TEXT: memcpy(member, &text, sizeof text); return true;
    case PERCH_OPTION_SWITCH: *(bool *)member = true; return true;
    case PERCH_OPTION_OWN: return option->take(target, text, place, error);
    default: break;
    }
    if (!perch_number_read_unrounded(perch_span_of(text), &number) ||
        (float)number < option->least || number > option->most ||
        (whole && number != (int)number)) {
        return PERCH_FAIL(error, place, "needs a %snumber from %s to %s, not \"%s\"",
                          whole ? "whole " : "", perch_number_text(option->least).text,
                          perch_number_text(option->most).text, text);
    }
    memcpy(member, &number, sizeof number);
    return true;
}

// Reads the option at `arguments[*at]`, moving past its value.
static bool read_option(PerchArguments *line, int count, char **arguments, int *at, void *target,
                        PerchError *error) {
    PerchSpan rest = perch_span_of(strcmp(arguments[*at], "-h") ? arguments[*at] : "--help");
    PerchSpan name = perch_span_take_until(&rest, "=");
    PerchNearest nearest;
    int index =
        perch_name_find(name, line->options, sizeof *line->options, line->option_count, &nearest);
    if (index < 0) {
        perch_name_fail(error, PERCH_NOWHERE, "option", &nearest);
        return false;
    }
    const PerchOption *option = &line->options[index];
    const char *value = perch_span_skip(&rest, "=") ? rest.start : NULL;
    if (option->value && !value && *at + 1 < count && strncmp(arguments[*at + 1], "--", 2) != 0) {
        value = arguments[++*at];
    }
    if (option->value ? !value || !value[0] : value != NULL) {
        return PERCH_FAIL(error, perch_place_of(option->name), "needs %s after it",
                          option->value ? option->value : "nothing");
    }
    line->given |= UINT64_C(1) << index;
    return take_value(option, value, target, error);
}

bool perch_arguments_read(PerchArguments *line, int count, char **arguments, void *target,
                          PerchError *error) {
    bool only_words = false;
    line->words = arguments;
    for (int i = 0; i < line->option_count; i++) {
        if (line->options[i].kind >= PERCH_OPTION_WHOLE) {
            memcpy((char *)target + line->options[i].offset, &(double){-1}, sizeof(double));
        }
    }
    for (int at = 0; at < count; at++) {
        if (only_words || arguments[at][0] != '-' || !arguments[at][1]) {
            line->words[line->word_count++] = arguments[at];
            line->plain_count += !only_words;
        } else if (strcmp(arguments[at], "--") == 0) {
            only_words = true;
        } else if (!read_option(line, count, arguments, &at, target, error)) {
            return false;
        }
    }
    return true;
}

bool perch_arguments_take_command(PerchArguments *line, int word_count, const char *name,
                                  unsigned bit, PerchError *error) {
    line->words += word_count;
    line->word_count -= word_count;
    line->plain_count = line->plain_count > word_count ? line->plain_count - word_count : 0;
    for (int i = 0; i < line->option_count; i++) {
        if (line->given >> i & 1 && !(line->options[i].commands & bit)) {
            return PERCH_FAIL(error, perch_place_of(line->options[i].name),
                              "does not go with the command \"%s\"; see --help", name);
        }
    }
    return true;
}
