// The words of another game's maps, and what they mean in this one. The files stay as they are.
#pragma once

#include "base/error.h"

#include <perch/world.h>

enum { PERCH_MOST_WORDS = 128 };

typedef enum PerchWordKind { PERCH_WORD_KIND, PERCH_WORD_LAYER, PERCH_WORD_PROPERTY } PerchWordKind;

// "kind.Coin = gem"
typedef struct PerchWord {
    PerchWordKind kind;
    char from[96], to[48];
    int line;
} PerchWord;

typedef struct PerchWords {
    PerchWord items[PERCH_MOST_WORDS];
    int count;
} PerchWords;

// Whether each means something to a game. `file` is for the error.
bool perch_words_check(const PerchWords *words, PerchWorldPlan plan, const char *file,
                       PerchError *error);
// Rewrites a map that has just been read. The words must outlive it. False beyond its budget.
bool perch_words_apply(const PerchWords *words, PerchWorldPlan plan, PerchMap *map);
