// A descriptor gives only the size of the state. Its type is taken to be the game's own struct of
// that size whose name says so, or else the only one that the code holds a pointer to.
#include "platform/linux/debug_info.h"

#include <stdio.h>
#include <string.h>

static bool type_of(const PerchDebugInfo *info, Dwarf_Die *entry, Dwarf_Die *type) {
    Dwarf_Attribute room;
    return info->dwarf_formref_die(info->dwarf_attr_integrate(entry, DW_AT_type, &room), type);
}

static size_t size_of(const PerchDebugInfo *info, Dwarf_Die *type) {
    Dwarf_Word size;
    return info->dwarf_aggregate_size(type, &size) ? 0 : size;
}

// The name of a type, if that is a struct of the game's with the given size; else NULL.
static const char *name_if_sized(const PerchDebugInfo *info, Dwarf_Die *named, size_t size,
                                 Dwarf_Die *type) {
    int tag = info->dwarf_tag(named);
    const char *name =
        tag == DW_TAG_typedef || tag == DW_TAG_structure_type ? info->dwarf_diename(named) : NULL;
    return name && strncmp(name, "Perch", 5) != 0 && name[0] != '_' &&
                   !info->dwarf_peel_type(named, type) &&
                   info->dwarf_tag(type) == DW_TAG_structure_type && size_of(info, type) == size
               ? name
               : NULL;
}

static bool find_struct(PerchDebugInfo *info, const char *purpose, size_t size) {
    const char *chosen = NULL;
    bool is_doubtful = false;
    for (int i = 0; i < info->unit_count; i++) {
        PERCH_EACH_CHILD(info, entry, &info->units[i]) {
            Dwarf_Die named = entry;
            Dwarf_Die type;
            bool is_target =
                info->dwarf_tag(&entry) == DW_TAG_pointer_type && type_of(info, &entry, &named);
            const char *name = name_if_sized(info, &named, size, &type);
            if (name && strcasecmp(name, purpose) == 0) {
                info->struct_type = type;
                return true;
            }
            if (name && is_target) {
                is_doubtful = is_doubtful || (chosen && strcmp(name, chosen) != 0);
                chosen = name;
                info->struct_type = type;
            }
        }
    }
    return chosen && !is_doubtful;
}

static void add_name(PerchSymbol *member, const char *name) {
    size_t used = strlen(member->name);
    if (name) {
        snprintf(member->name + used, sizeof member->name - used, "%s%s", used ? "." : "", name);
    }
}

static void descend(const PerchDebugInfo *info, Dwarf_Die *named, size_t offset,
                    PerchSymbol *member);

static void enter_array(const PerchDebugInfo *info, Dwarf_Die *array, size_t offset,
                        PerchSymbol *member) {
    Dwarf_Die element;
    size_t stride = size_of(info, array);
    PERCH_EACH_CHILD(info, dimension, array) {
        size_t used = strlen(member->name);
        size_t last = perch_debug_info_number(info, &dimension, DW_AT_upper_bound, 0);
        size_t count = perch_debug_info_number(info, &dimension, DW_AT_count, last + 1);
        stride = count && stride >= count ? stride / count : 1;
        snprintf(member->name + used, sizeof member->name - used, "[%zu]", offset / stride);
        offset %= stride;
    }
    if (type_of(info, array, &element)) {
        descend(info, &element, offset, member);
    }
}

// In a union, a pointer counts before what it shares its place with.
static void enter_struct(const PerchDebugInfo *info, Dwarf_Die *type, size_t offset,
                         PerchSymbol *member) {
    PerchSymbol outer = *member;
    PERCH_EACH_CHILD(info, entry, type) {
        Dwarf_Die inner;
        size_t bits = perch_debug_info_number(info, &entry, DW_AT_data_bit_offset, 0);
        size_t start = perch_debug_info_number(info, &entry, DW_AT_data_member_location, bits / 8);
        if (info->dwarf_tag(&entry) != DW_TAG_member || !type_of(info, &entry, &inner) ||
            offset - start >= size_of(info, &inner)) {
            continue;
        }
        PerchSymbol found = outer;
        add_name(&found, info->dwarf_diename(&entry));
        if (!outer.line) {
            perch_debug_info_place(info, &entry, &found);
        }
        descend(info, &inner, offset - start, &found);
        if (!member->range.size || found.is_pointer) {
            *member = found;
        }
    }
}

static void descend(const PerchDebugInfo *info, Dwarf_Die *named, size_t offset,
                    PerchSymbol *member) {
    Dwarf_Die type;
    int tag = info->dwarf_peel_type(named, &type) ? 0 : info->dwarf_tag(&type);
    if (tag == DW_TAG_array_type) {
        enter_array(info, &type, offset, member);
    } else if (tag == DW_TAG_structure_type || tag == DW_TAG_union_type) {
        enter_struct(info, &type, offset, member);
    } else {
        member->is_pointer = tag == DW_TAG_pointer_type;
        member->range.size = size_of(info, named);
    }
}

bool perch_module_name_member(PerchModule *module, const char *purpose, size_t struct_size,
                              size_t offset, PerchSymbol *member) {
    PerchDebugInfo *info = perch_debug_info_of(module);
    if (info->purpose != purpose) {
        info->purpose = purpose;
        info->has_struct = find_struct(info, purpose, struct_size);
    }
    *member = (PerchSymbol){0};
    if (info->has_struct) {
        descend(info, &info->struct_type, offset, member);
    }
    return info->has_struct;
}
