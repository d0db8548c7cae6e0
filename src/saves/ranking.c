// Merging a table of best results that two copies of a game have added to at the same moment.
#include "saves/merge.h"

#include <string.h>

// One plain array, or the fields that are members of one array of structs.
typedef struct Table {
    PerchFields fields;
    const PerchField *ranking;
    size_t count;
    bool has[PERCH_MAX_FIELDS];
} Table;

bool perch_fields_share_table(const PerchField *a, const PerchField *b) {
    const char *end = strstr(a->name, "[]");
    end = end ? end : strrchr(a->name, '[');
    return a == b || (end && strncmp(a->name, b->name, (size_t)(end + 1 - a->name)) == 0);
}

static Table table_of(PerchFields fields, const PerchField *ranking) {
    const char *gap = strstr(ranking->name, "[]");
    Table table = {fields, ranking, gap ? ranking->rows : perch_field_count(ranking)};
    for (int i = 0; i < fields.count; i++) {
        table.has[i] =
            &fields.items[i] == ranking || (gap && strstr(fields.items[i].name, "[]") &&
                                            perch_fields_share_table(ranking, &fields.items[i]));
    }
    return table;
}

// All that a field has in one row of the table.
static PerchCarried cell_of(const Table *table, const PerchField *field, size_t row) {
    size_t size = field->size * field->rows / table->count;
    size_t stride = field->rows == table->count ? field->stride : size;
    return (PerchCarried){field, .offset = field->offset + row * stride, .size = size};
}

static bool rows_equal(const Table *table, const char *a, size_t row, const char *b, size_t other) {
    bool equal = true;
    for (int i = 0; equal && i < table->fields.count; i++) {
        const PerchField *field = &table->fields.items[i];
        PerchCarried cell = cell_of(table, field, row);
        equal = !table->has[i] ||
                memcmp(a + cell.offset, b + cell_of(table, field, other).offset, cell.size) == 0;
    }
    return equal;
}

static void copy_row(const Table *table, char *to, size_t row, const char *from, size_t other) {
    for (int i = 0; i < table->fields.count; i++) {
        const PerchField *field = &table->fields.items[i];
        PerchCarried cell = cell_of(table, field, row);
        if (table->has[i]) {
            memcpy(to + cell.offset, from + cell_of(table, field, other).offset, cell.size);
        }
    }
}

static bool tables_equal(const Table *table, const void *a, const void *b) {
    size_t row = 0;
    while (row < table->count && rows_equal(table, a, row, b, row)) {
        row++;
    }
    return row == table->count;
}

// Higher is better. 0 is an empty row.
static double merit_of(const Table *table, const void *block, size_t row) {
    double number = perch_carried_number(cell_of(table, table->ranking, row), block);
    return table->ranking->rank == PERCH_RANK_LOWEST ? -number : number;
}

// Two rows may be alike, so they are counted.
static bool is_new(const Table *table, const void *mine, size_t row, const void *before) {
    int surplus = 0;
    for (size_t other = 0; other < table->count; other++) {
        surplus += (other <= row && rows_equal(table, mine, row, mine, other)) -
                   rows_equal(table, mine, row, before, other);
    }
    return surplus > 0 && merit_of(table, mine, row) != 0;
}

static void insert(const Table *table, void *to, const void *from, size_t row) {
    size_t place = 0;
    while (place < table->count && merit_of(table, to, place) != 0 &&
           merit_of(table, to, place) >= merit_of(table, from, row)) {
        place++;
    }
    for (size_t at = table->count; at-- > place;) {
        copy_row(table, to, at, at > place ? to : from, at > place ? at - 1 : row);
    }
}

void perch_save_merge_table(PerchSave *save, const PerchField *ranking, bool merged[]) {
    Table table = table_of(save->game->carry, ranking);
    if (tables_equal(&table, save->filed.carry, save->agreed.carry)) {
        return;
    }
    for (size_t row = 0; row < table.count; row++) {
        if (is_new(&table, save->mine.carry, row, save->agreed.carry)) {
            insert(&table, save->filed.carry, save->mine.carry, row);
        }
    }
    for (int i = 0; i < table.fields.count; i++) {
        merged[i] |= table.has[i];
    }
}
