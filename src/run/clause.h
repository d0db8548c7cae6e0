// The "name=value" clauses that follow set, start, axis and expect in a replay.
#pragma once

#include "base/writer.h"
#include "run/run.h"

typedef enum PerchRelation {
    PERCH_RELATION_EQUAL,
    PERCH_RELATION_UNEQUAL,
    PERCH_RELATION_LESS,
    PERCH_RELATION_AT_MOST,
    PERCH_RELATION_MORE,
    PERCH_RELATION_AT_LEAST,
} PerchRelation;

typedef struct PerchClause {
    PerchSpan name;
    PerchRelation relation;
    PerchSpan value;     // Without its quotes; a quote inside it is still doubled.
    PerchSpan tolerance; // Empty if it has none.
    PerchSpan source;    // All of it.
} PerchClause;

// Takes the next clause off text that is not empty. Blanks may stand around its signs.
bool perch_clause_take(PerchSpan *text, PerchPlace place, PerchClause *clause, PerchError *error);
// The same for "name=value" alone. `what` names what takes it, for the error.
bool perch_clause_take_assignment(PerchSpan *text, const char *what, PerchPlace place,
                                  PerchClause *clause, PerchError *error);
// Writes an observed value so that a clause reads it back exactly.
void perch_clause_write_value(PerchWriter *out, PerchObserved value);
// Writes " name=value" for each observed value.
void perch_clauses_write(PerchWriter *out, const PerchObservation *observation);
