#include "run/clause.h"

static bool take_relation(PerchSpan *text, PerchRelation *relation) {
    static const struct {
        const char *sign;
        PerchRelation relation;
    } SIGNS[] = {
        {"<=", PERCH_RELATION_AT_MOST}, {">=", PERCH_RELATION_AT_LEAST},
        {"!=", PERCH_RELATION_UNEQUAL}, {"==", PERCH_RELATION_EQUAL},
        {"=", PERCH_RELATION_EQUAL},    {":", PERCH_RELATION_EQUAL},
        {"<", PERCH_RELATION_LESS},     {">", PERCH_RELATION_MORE},
    };
    for (size_t i = 0; i < sizeof SIGNS / sizeof SIGNS[0]; i++) {
        if (perch_span_skip(text, SIGNS[i].sign)) {
            *relation = SIGNS[i].relation;
            return true;
        }
    }
    return false;
}

// Takes off a value, in quotes or up to a blank. False if it is missing or its quote never closes.
static bool take_value(PerchSpan *text, PerchSpan *value) {
    *text = perch_span_trim(*text);
    if (perch_span_skip(text, "\"")) {
        value->start = text->start;
        do {
            perch_span_take_until(text, "\"");
            value->length = (size_t)(text->start - value->start);
        } while (perch_span_skip(text, "\"\""));
        return perch_span_skip(text, "\"");
    }
    *value = perch_span_take_until(text, " \t\n~,");
    // A comma before a digit is a decimal comma. Any other parts two clauses.
    while (text->length > 1 && text->start[0] == ',' && perch_is_digit(text->start[1])) {
        perch_span_skip(text, ",");
        value->length += 1 + perch_span_take_until(text, " \t~,").length;
    }
    *value = perch_span_unquote(*value);
    return value->length > 0;
}

bool perch_clause_take(PerchSpan *text, PerchPlace place, PerchClause *clause, PerchError *error) {
    PerchSpan whole = perch_span_trim(*text);
    *text = whole;
    *clause = (PerchClause){.name = perch_span_take_until(text, " \t=:<>!~")};
    *text = perch_span_trim(*text);
    bool ok = clause->name.length && take_relation(text, &clause->relation) &&
              take_value(text, &clause->value);
    PerchSpan after = perch_span_trim(*text);
    if (ok && perch_span_skip(&after, "~")) {
        *text = after;
        ok = take_value(text, &clause->tolerance);
    }
    if (!ok) {
        return PERCH_FAIL(error, place, "expected \"name=value\", but found \"%.*s\"",
                          PERCH_SHOW(whole));
    }
    clause->source = (PerchSpan){whole.start, (size_t)(text->start - whole.start)};
    *text = perch_span_trim(*text);
    perch_span_skip(text, ",");
    return true;
}

bool perch_clause_take_assignment(PerchSpan *text, const char *what, PerchPlace place,
                                  PerchClause *clause, PerchError *error) {
    return perch_clause_take(text, place, clause, error) &&
           ((clause->relation == PERCH_RELATION_EQUAL && !clause->tolerance.length) ||
            PERCH_FAIL(error, place, "%s takes \"name=value\", not \"%.*s\"", what,
                       PERCH_SHOW(clause->source)));
}

static bool needs_quotes(const char *word) {
    for (const char *at = word; *at; at++) {
        int letter = perch_lower(*at);
        if ((letter < 'a' || letter > 'z') && !perch_is_digit(*at) && *at != '_' && *at != '-') {
            return true;
        }
    }
    return !word[0];
}

void perch_clause_write_value(PerchWriter *out, PerchObserved value) {
    if (!value.word || !needs_quotes(value.word)) {
        perch_write(out, value.word ? value.word : perch_number_text(value.number).text);
        return;
    }
    perch_write(out, "\"");
    for (PerchSpan rest = perch_span_of(value.word); rest.length;) {
        perch_write_span(out, perch_span_take_until(&rest, "\""));
        perch_write(out, perch_span_skip(&rest, "\"") ? "\"\"" : "");
    }
    perch_write(out, "\"");
}

void perch_clauses_write(PerchWriter *out, const PerchObservation *observation) {
    for (int i = 0; i < observation->count; i++) {
        perch_write_format(out, " %s=", observation->items[i].name);
        perch_clause_write_value(out, observation->items[i]);
    }
}
