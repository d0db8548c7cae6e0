// Reading what a level's objects send and need, and telling its designer of loose ends.
#include "rules.h"

#include <stdio.h>
#include <string.h>

enum { MOST_SIGNALS = 1024, LONGEST_NAME = 95 };

typedef struct Word {
    char text[LONGEST_NAME + 1];
} Word;

static const struct {
    const char *name, *chinese;
    PerchColor color;
} COLORS[] = {
    {"yellow", "黄", PERCH_HEX(0xffd84a)}, {"red", "红", PERCH_HEX(0xff5a50)},
    {"blue", "蓝", PERCH_HEX(0x5a9cff)},   {"green", "绿", PERCH_HEX(0x62dc62)},
    {"purple", "紫", PERCH_HEX(0xc478ff)}, {"orange", "橙", PERCH_HEX(0xff9c3c)},
    {"cyan", "青", PERCH_HEX(0x58e8e8)},   {"pink", "粉", PERCH_HEX(0xff94cc)},
};

enum { COLOR_COUNT = sizeof COLORS / sizeof COLORS[0] };

static size_t length_of_any(const char *text, const char *const *marks) {
    while (*marks && strncmp(text, *marks, strlen(*marks)) != 0) {
        marks++;
    }
    return *marks ? strlen(*marks) : 0;
}

// Takes the next item off a list, in small letters and with single blanks. False at its end.
static bool take_word(const char **list, Word *word) {
    static const char *const COMMAS[] = {",", "，", "、", "\n", NULL};
    static const char *const BLANKS[] = {" ", "\t", "\r", "\xc2\xa0", "\xe3\x80\x80", NULL};
    size_t length = 0;
    for (bool spaced = false; **list;) {
        size_t comma = length_of_any(*list, COMMAS);
        size_t blank = length_of_any(*list, BLANKS);
        char letter = **list;
        *list += comma + blank ? comma + blank : 1;
        if (comma && length) {
            break;
        }
        if (!comma && !blank && length + 2 < sizeof word->text) {
            word->text[length] = ' ';
            length += spaced && length;
            word->text[length++] =
                (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
        }
        spaced = blank;
    }
    word->text[length] = '\0';
    return length;
}

static int count_words(const char *list) {
    int count = 0;
    for (Word word; take_word(&list, &word);) {
        count++;
    }
    return count;
}

static bool skip(const char **text, const char *start) {
    bool is_there = strncmp(*text, start, strlen(start)) == 0;
    *text += is_there ? strlen(start) : 0;
    return is_there;
}

// Its index, or -1 if there is no room. Each with no name is a new one.
static int signal_named(PerchContext *context, Level *level, const Plan *plan, const char *name) {
    for (int i = 0; name[0] && i < level->signal_count; i++) {
        if (strcmp(level->signals[i].name, name) == 0) {
            return i;
        }
    }
    char *kept = perch_level_allocate(context, strlen(name) + 1);
    if (!kept || level->signal_count == MOST_SIGNALS) {
        perch_level_refuse(context, plan->object, "a level can have %d signals", MOST_SIGNALS);
        return -1;
    }
    level->signals[level->signal_count] = (Signal){memcpy(kept, name, strlen(name) + 1)};
    return level->signal_count++;
}

static void add_send(Level *level, Plan *plan, int signal) {
    for (int i = 0; i < plan->send_count; i++) {
        signal = plan->sends[i] == signal ? -1 : signal;
    }
    if (signal >= 0) {
        plan->sends[plan->send_count++] = signal;
        level->signals[signal].senders++;
    }
}

static bool can_send(const Plan *plan) {
    return BEHAVIOURS[plan->kind]->traits & CAN_SEND;
}

static void read_sends(PerchContext *context, Level *level, Plan *plan) {
    PerchProperties properties = plan->object->properties;
    const char *list = perch_property_text(properties, "sends", "");
    plan->sends = perch_level_allocate(context, (size_t)(count_words(list) + 1) * sizeof(int));
    plan->keeps = can_send(plan) && plan->latches && perch_property_bool(properties, "keep", false);
    if (plan->keeps) {
        perch_level_claim(context, "objects with \"keep\"", plan->id, MOST_TAKEN);
    }
    for (Word word; plan->sends && can_send(plan) && take_word(&list, &word);) {
        int signal = signal_named(context, level, plan, word.text);
        add_send(level, plan, signal);
        if (plan->keeps && strlen(word.text) >= NAME_ROOM) {
            perch_level_fault(context, plan->object,
                              "a signal that is kept has a name of at most %d bytes",
                              NAME_ROOM - 1);
        } else if (plan->keeps && signal >= 0) {
            level->signals[signal].keepers++;
            perch_level_give(context, word.text);
            perch_level_claim(context, "signals with \"keep\"", level_id(word.text), MOST_KEPT);
        }
    }
}

// The plans are in the order of the layers, and of the objects in each.
static Plan *plan_for(const Level *level, const PerchObject *object) {
    for (int low = 0, high = object ? level->count : 0; low < high;) {
        int middle = low + (high - low) / 2;
        const PerchObject *other = level->plans[middle].object;
        if (other == object) {
            return &level->plans[middle];
        }
        bool is_before =
            other->layer != object->layer ? other->layer < object->layer : other < object;
        low = is_before ? middle + 1 : low;
        high = is_before ? high : middle;
    }
    return NULL;
}

// The sender's last signal is its arrow's, once it has one.
static void read_arrow(PerchContext *context, Level *level, Plan *plan,
                       const PerchProperty *arrow) {
    const PerchMap *map = perch_world_map(perch_world(context));
    Plan *sender = plan_for(level, perch_map_object_by_id(map, perch_round((float)arrow->number)));
    if (!sender || !can_send(sender) || !sender->sends) {
        perch_level_fault(context, plan->object,
                          "it needs object %s, which sends nothing: point at a pickup, an enemy, a "
                          "switch or a zone",
                          arrow->text);
        return;
    }
    if (!sender->send_count || level->signals[sender->sends[sender->send_count - 1]].name[0]) {
        add_send(level, sender, signal_named(context, level, plan, ""));
    }
    if (sender->send_count) {
        plan->needs[plan->need_count++] =
            (Need){.signal = sender->sends[sender->send_count - 1], .least = 1};
    }
}

// "red", "all red", "3 red", "finished meadow" or "cleared meadow", each perhaps after "not".
static void read_need(PerchContext *context, Level *level, Plan *plan, const char *text) {
    Need need = {.is_negated = skip(&text, "not "), .least = 1};
    size_t digits = strspn(text, "0123456789");
    need.test = skip(&text, "all ")        ? TEST_ALL
                : skip(&text, "finished ") ? TEST_FINISHED
                : skip(&text, "cleared ")  ? TEST_CLEARED
                                           : TEST_SIGNAL;
    if (digits && digits < 7 && text[digits] == ' ') {
        for (need.least = 0; *text != ' '; text++) {
            need.least = 10 * need.least + *text - '0';
        }
        text++;
    }
    if (need.test >= TEST_FINISHED) {
        char name[sizeof(Word) + 16];
        const char *dot = strrchr(text, '.');
        text = strrchr(text, '/') ? strrchr(text, '/') + 1 : text;
        need.level = level_id(text);
        int length = snprintf(name, sizeof name, "finished %s", text);
        if (dot > text && level_id(dot) == level_id("")) {
            name[length - (int)strlen(dot)] = '\0';
        }
        perch_level_need(context, plan->object, name, 1, 0, !need.is_negated);
        plan->waits_for_others |= !need.is_negated;
    } else if ((need.signal = signal_named(context, level, plan, text)) < 0) {
        return;
    }
    plan->needs[plan->need_count++] = need;
}

static void read_needs(PerchContext *context, Level *level, Plan *plan) {
    const PerchProperty *needs = property_said(plan->object->properties, "needs");
    const PerchProperty *arrow = property_said(plan->object->properties, "needs_object");
    const char *list = needs && needs->type != PERCH_PROPERTY_OBJECT ? needs->text : "";
    plan->needs = perch_level_allocate(context, (size_t)(count_words(list) + 2) * sizeof(Need));
    if (!plan->needs || plan->kind == KIND_PLAYER) {
        return;
    }
    for (Word word; take_word(&list, &word);) {
        read_need(context, level, plan, word.text);
    }
    if (needs && needs->type == PERCH_PROPERTY_OBJECT) {
        read_arrow(context, level, plan, needs);
    }
    if (arrow) {
        read_arrow(context, level, plan, arrow);
    }
}

// True if it needs something that this game's other levels do.
static bool check_needs(PerchContext *context, Level *level, Plan *plan) {
    bool has_quest = false;
    for (const Need *need = plan->needs; need < plan->needs + plan->need_count; need++) {
        if (need->test >= TEST_FINISHED) {
            has_quest = true;
            continue;
        }
        Signal *signal = &level->signals[need->signal];
        int least = need->test == TEST_ALL ? signal->senders : need->least;
        signal->most_needed = least > signal->most_needed ? least : signal->most_needed;
        for (const Need *other = plan->needs; other < need; other++) {
            if (other->test == need->test && other->signal == need->signal &&
                other->least == need->least && other->is_negated != need->is_negated) {
                perch_level_flaw(context, plan->object,
                                 "it needs \"%s\" both on and off, so it never works",
                                 signal->name);
            }
        }
        if (!signal->senders && (signal->name[0] == '!' || strstr(signal->name, " and "))) {
            perch_level_fault(
                context, plan->object,
                "it needs \"%s\", which nothing here sends; write a list as \"red, not blue\"",
                signal->name);
        } else if (need->test == TEST_ALL && !signal->senders) {
            perch_level_fault(context, plan->object,
                              "it needs \"all %s\", but nothing here sends \"%s\"", signal->name,
                              signal->name);
        } else if (signal->senders < least) {
            perch_level_need(context, plan->object, signal->name, least,
                             signal->senders - signal->keepers, !need->is_negated);
            plan->waits_for_others |= !need->is_negated;
            has_quest = true;
        }
    }
    return has_quest;
}

static void check_sends(PerchContext *context, const Level *level, Plan *plan) {
    for (int i = 0; i < plan->send_count; i++) {
        const Signal *signal = &level->signals[plan->sends[i]];
        plan->opens_a_way |= signal->most_needed > 0;
        if (!signal->most_needed && !signal->keepers) {
            perch_level_warn(context, plan->object,
                             "it sends \"%s\", which nothing here needs; for another level to hear "
                             "it, set \"keep\"",
                             signal->name);
        }
    }
    if (!plan->send_count && (plan->kind == KIND_KEY || plan->kind == KIND_SWITCH)) {
        perch_level_flaw(context, plan->object,
                         "it opens nothing: name a signal in its \"sends\" property");
    }
    if (plan->kind == KIND_DOOR && !plan->need_count && !(plan->period > 0)) {
        perch_level_flaw(context, plan->object,
                         "it is always open: name a signal in its \"needs\" property");
    }
}

PerchColor wiring_tint(const char *signal) {
    char name[NAME_ROOM] = {0}; // One from a save need not end.
    for (int i = 0; i < NAME_ROOM - 1 && signal[i]; i++) {
        name[i] = signal[i];
    }
    for (int i = 0; i < COLOR_COUNT; i++) {
        if (strstr(name, COLORS[i].name) || strstr(name, COLORS[i].chinese)) {
            return COLORS[i].color;
        }
    }
    return COLORS[(level_id(name) >> 8) % COLOR_COUNT].color;
}

// That of its first signal.
static PerchColor tint_of(const Level *level, const Plan *plan) {
    bool has_need = plan->need_count && plan->needs[0].test < TEST_FINISHED;
    int signal = plan->send_count ? plan->sends[0] : has_need ? plan->needs[0].signal : -1;
    return signal < 0                       ? PERCH_RGB(0xe8dcc8)
           : level->signals[signal].name[0] ? wiring_tint(level->signals[signal].name)
                                            : COLORS[signal % COLOR_COUNT].color;
}

void wiring_prepare(PerchContext *context, Level *level) {
    const Plan *end = level->plans + level->count;
    char finished[sizeof(Word) + 16];
    bool has_quest = false;
    level->signals = perch_level_allocate(context, MOST_SIGNALS * sizeof(Signal));
    if (!level->signals) {
        return;
    }
    for (Plan *plan = level->plans; plan < end; plan++) {
        read_sends(context, level, plan);
    }
    for (Plan *plan = level->plans; plan < end; plan++) {
        read_needs(context, level, plan);
    }
    for (Plan *plan = level->plans; plan < end; plan++) {
        has_quest |= check_needs(context, level, plan) ||
                     (plan->kind == KIND_POWER && plan->latches && !plan->is_for_level);
    }
    for (Plan *plan = level->plans; plan < end; plan++) {
        check_sends(context, level, plan);
        plan->tint = tint_of(level, plan);
    }
    snprintf(finished, sizeof finished, "finished %s", perch_level_name(context));
    perch_level_give(context, finished);
    perch_level_claim(context, "levels", level->id, MOST_LEVELS);
    perch_level_set_quest(context, has_quest);
}
