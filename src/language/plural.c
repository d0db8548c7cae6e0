// The rule of a .po file's header, which is an expression of C in `n`.
#include "language/catalog.h"

enum { DEEPEST = 64, LONGEST = 512 };

typedef struct Rule {
    PerchSpan rest;
    uint32_t n;
    int depth;
    bool failed;
} Rule;

// Each before any that it begins with.
typedef enum Operator {
    OR,
    AND,
    SAME,
    OTHER,
    UP_TO,
    FROM,
    BELOW,
    ABOVE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    REST,
    NONE
} Operator;
static const char *const SIGNS[] = {"||", "&&", "==", "!=", "<=", ">=", "<",
                                    ">",  "+",  "-",  "*",  "/",  "%"};
static const int RANKS[] = {1, 2, 3, 3, 4, 4, 4, 4, 5, 5, 6, 6, 6};

static bool take(Rule *rule, const char *sign) {
    rule->rest = perch_span_trim(rule->rest);
    return perch_span_skip(&rule->rest, sign);
}

static uint32_t choice(Rule *rule);

static uint32_t operand(Rule *rule) {
    uint32_t value = 0;
    if (take(rule, "!")) {
        return !operand(rule);
    }
    if (take(rule, "n")) {
        return rule->n;
    }
    if (take(rule, "(")) {
        value = choice(rule);
        rule->failed |= !take(rule, ")");
        return value;
    }
    rule->failed |= !rule->rest.length || !perch_is_digit(rule->rest.start[0]);
    for (; rule->rest.length && perch_is_digit(rule->rest.start[0]); rule->rest.length--) {
        value = value * 10 + (uint32_t)(*rule->rest.start++ - '0');
    }
    return value;
}

static uint32_t apply(Operator sign, uint32_t a, uint32_t b) {
    const uint32_t results[] = {a || b,    a && b, a == b, a != b, a <= b,        a >= b,
                                a<b, a> b, a + b,  a - b,  a * b,  b ? a / b : 0, b ? a % b : 0};
    return results[sign];
}

// Of the operators from a rank upward.
static uint32_t chain(Rule *rule, int rank) {
    uint32_t value = operand(rule);
    for (Operator sign = OR; sign < NONE && !rule->failed;) {
        if (RANKS[sign] >= rank && take(rule, SIGNS[sign])) {
            value = apply(sign, value, chain(rule, RANKS[sign] + 1));
            sign = OR;
        } else {
            sign++;
        }
    }
    return value;
}

static uint32_t choice(Rule *rule) {
    rule->failed |= ++rule->depth > DEEPEST;
    uint32_t value = rule->failed ? 0 : chain(rule, 1);
    if (!rule->failed && take(rule, "?")) {
        uint32_t first = choice(rule);
        rule->failed |= !take(rule, ":");
        uint32_t second = choice(rule);
        value = value ? first : second;
    }
    rule->depth--;
    return value;
}

int perch_plural_form(const char *text, int count) {
    Rule rule = {perch_span_of(text ? text : "n != 1"),
                 count < 0 ? -(uint32_t)count : (uint32_t)count};
    rule.failed = rule.rest.length > LONGEST;
    uint32_t form = choice(&rule);
    return rule.failed || perch_span_trim(rule.rest).length ? -1
           : form < PERCH_MOST_FORMS                        ? (int)form
                                                            : 0;
}
