// Fields: the members of a game's structs that files know by name. They make up its tuning, and its
// carry, which crosses levels and is saved. docs/saves.md walks through the carry.
#ifndef PERCH_FIELDS_H
#define PERCH_FIELDS_H

#include <stdbool.h>
#include <stddef.h>

#define PERCH_MAX_FIELDS 128      // In the tuning, and in the carry.
#define PERCH_MAX_CARRIED 65536   // Numbers, switches and strings in the carry, arrays counted out.
#define PERCH_MAX_FIELD_TEXT 1000 // Bytes in one string.

// A tuning has only the first three.
typedef enum PerchType {
    PERCH_TYPE_FLOAT,
    PERCH_TYPE_INT,
    PERCH_TYPE_BOOL,
    PERCH_TYPE_UINT32,
    PERCH_TYPE_INT16,
    PERCH_TYPE_UINT16,
    PERCH_TYPE_INT8,
    PERCH_TYPE_UINT8,
    PERCH_TYPE_TEXT, // An array of char.
} PerchType;

// The order of a table of best results. A row in which the field is 0 is empty.
typedef enum PerchRank { PERCH_RANK_NONE, PERCH_RANK_HIGHEST, PERCH_RANK_LOWEST } PerchRank;

// Begin one with PERCH_FIELD or PERCH_FIELD_EACH:
//     {PERCH_FIELD(Tuning, gravity), .value = 900, .min = 0, .max = 5000, .help = "Pull"}
typedef struct PerchField {
    const char *name;
    size_t offset;
    bool keep_highest; // In the carry: it is `lasting`, and saving never lowers it.
    PerchType type;
    float value;    // The default; in an array, of each element.
    float min, max; // Both 0 for no limits. A tunable int stays within 16,777,215 either way.
    float step;     // A sensible nudge, for tools; 0 leaves it to them.
    const char *help;

    // In the carry. With neither of the two, a field is progress if the game has a `first_level`.
    bool lasting;  // No new game clears it, and copies of the game that run at once share it.
    bool progress; // A win or a new game clears it, and the title offers to continue from it.
    // It orders a lasting table, so the rows that two copies add at the same moment are both kept.
    PerchRank rank;

    size_t size, rows, stride; // The engine's own: `rows` times `size` bytes, `stride` apart.

    bool holds_level_changes; // In the carry: it is the array of PerchLevelChange. See world.h.
    bool is_shown_only;       // In the carry: it opens no way, as a best time does not, so the bots
                              // leave it out.

    // In the tuning.
    bool is_scale; // It multiplies each value that `scales`, and is fixed for a run.
    bool scales;
    // It came after a release. A recording or tuning file that gives all the values without this
    // mark is older, and has this one at its `value`, whatever the default tuning says.
    bool is_added;
} PerchField;

// clang-format off

// A number of up to 32 bits, a bool, an enum or a string, or an array or a grid of those. It may lie
// deep in the struct: `hero.gold`, `scores[0].points`.
#define PERCH_FIELD(Struct, member)                                                                \
    .name = #member, .offset = offsetof(Struct, member),                                           \
    .size = PERCH_ROW_SIZE(((Struct *)0)->member), .stride = PERCH_ROW_SIZE(((Struct *)0)->member),\
    .rows = (size_t)sizeof(((Struct *)0)->member) / (PERCH_ROW_SIZE(((Struct *)0)->member)),       \
    .type = PERCH_CHECKED(PERCH_ROWS_TYPE(((Struct *)0)->member), #member)

// NOLINTBEGIN(bugprone-macro-parentheses): the name of a member cannot be in parentheses.

// The same member of each struct in an array: PERCH_FIELD_EACH(State, scores, points).
#define PERCH_FIELD_EACH(Struct, array, member)                                                    \
    .name = #array "[]." #member, .offset = offsetof(Struct, array[0].member),                     \
    .size = sizeof(((Struct *)0)->array[0].member), .stride = sizeof(((Struct *)0)->array[0]),     \
    .rows = sizeof(((Struct *)0)->array) / sizeof(((Struct *)0)->array[0]),                        \
    .type = PERCH_CHECKED(PERCH_ROW_TYPE(((Struct *)0)->array[0].member, -1), #array "[]." #member)

// The rest is the engine's own.
#define PERCH_EACH_TYPE(CASE, member)                                                              \
    CASE(float, FLOAT, member), CASE(int, INT, member), CASE(bool, BOOL, member),                  \
    CASE(unsigned, UINT32, member), CASE(short, INT16, member),                                    \
    CASE(unsigned short, UINT16, member), CASE(signed char, INT8, member),                         \
    CASE(unsigned char, UINT8, member)
#define PERCH_IF_ONE(Type, NAME, member) Type *: PERCH_TYPE_##NAME
#define PERCH_IF_MANY(Type, NAME, member) Type (*)[]: PERCH_TYPE_##NAME
#define PERCH_IF_GRID(Type, NAME, member) Type (*)[]: (member)
// NOLINTEND(bugprone-macro-parentheses)
#define PERCH_ROW_TYPE(member, other)                                                              \
    _Generic(&(member), PERCH_EACH_TYPE(PERCH_IF_ONE, member), char *: PERCH_TYPE_UINT8,           \
             PERCH_EACH_TYPE(PERCH_IF_MANY, member), char (*)[]: PERCH_TYPE_TEXT, default: (other))
#define PERCH_ROWS_TYPE(member)                                                                    \
    PERCH_ROW_TYPE(member, _Generic((member), PERCH_EACH_TYPE(PERCH_IF_MANY, member),              \
                                    char (*)[]: PERCH_TYPE_TEXT, default: -1))
#define PERCH_ROW_SIZE(member)                                                                     \
    sizeof(*_Generic((member), PERCH_EACH_TYPE(PERCH_IF_GRID, member), char (*)[]: (member),       \
                     default: &(member)))
#define PERCH_CHECKED(type, name)                                                                  \
    (PerchType)((type) + 0 * (int)sizeof(struct {                                                  \
        _Static_assert((type) >= 0, "the field " name " is no number of up to 32 bits, bool or "   \
                       "char array; for an array of structs, use PERCH_FIELD_EACH");               \
        int unused;                                                                                \
    }))

// clang-format on

#endif
