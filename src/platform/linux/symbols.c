#include "base/memory.h"
#include "base/span.h"
#include "platform/linux/debug_info.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

// Only what is in the game's own file counts. The usual search may ask a server.
static int find_no_other_file(Dwfl_Module *module, void **user, const char *name, Dwarf_Addr base,
                              const char *file, const char *link, GElf_Word checksum, char **path) {
    return -1;
}

static bool load_function(void *library, const char *name, void *slot) {
    void *function = dlsym(library, name);
    memcpy(slot, &function, sizeof function);
    return function;
}

static bool is_the_engines(const PerchDebugInfo *info, Dwarf_Die *unit) {
    PERCH_EACH_CHILD(info, entry, unit) {
        const char *name = info->dwarf_diename(&entry);
        if (info->dwarf_tag(&entry) == DW_TAG_subprogram && name &&
            strncmp(name, "perch_", 6) == 0 && info->dwarf_hasattr(&entry, DW_AT_external) &&
            !info->dwarf_hasattr(&entry, DW_AT_declaration)) {
            return true;
        }
    }
    return false;
}

static void list_units(PerchDebugInfo *info) {
    Dwarf_Addr bias = 0;
    for (Dwarf_Die *unit = NULL; (unit = info->dwfl_module_nextcu(info->module, unit, &bias));) {
        if (!is_the_engines(info, unit)) {
            info->units =
                perch_reallocate(info->units, (size_t)(info->unit_count + 1) * sizeof *unit);
            info->units[info->unit_count++] = *unit;
            info->bias = bias;
        }
    }
}

PerchDebugInfo *perch_debug_info_of(PerchModule *module) {
    static const Dwfl_Callbacks CALLBACKS = {.find_debuginfo = find_no_other_file};
    if (module->debug_info) {
        return module->debug_info;
    }
    PerchDebugInfo *info = module->debug_info = perch_allocate(1, sizeof *info);
    void *library = dlopen("libdw.so.1", RTLD_LAZY);
#define LOAD(name) &&load_function(library, #name, &info->name)
    if (library PERCH_EACH_LIBDW_FUNCTION(LOAD) && (info->session = info->dwfl_begin(&CALLBACKS))) {
        info->module = info->dwfl_report_elf(info->session, "game", module->path, -1,
                                             (uintptr_t)module->base, true);
        info->dwfl_report_end(info->session, NULL, NULL);
    }
    if (info->module) {
        list_units(info);
    }
    return info;
}

void perch_debug_info_free(PerchDebugInfo *info) {
    if (info && info->session) {
        info->dwfl_end(info->session);
        free(info->units);
    }
    free(info);
}

size_t perch_debug_info_number(const PerchDebugInfo *info, Dwarf_Die *entry, unsigned attribute,
                               size_t otherwise) {
    Dwarf_Attribute room;
    Dwarf_Word number;
    return info->dwarf_formudata(info->dwarf_attr_integrate(entry, attribute, &room), &number)
               ? otherwise
               : number;
}

static void set_place(PerchSymbol *symbol, const char *file, int line) {
    PerchSpan path = perch_span_of(file);
    perch_span_skip(&path, "./");
    perch_span_copy(path, symbol->file, sizeof symbol->file);
    symbol->line = file ? line : 0;
}

void perch_debug_info_place(const PerchDebugInfo *info, Dwarf_Die *entry, PerchSymbol *symbol) {
    Dwarf_Files *files;
    Dwarf_Die unit;
    size_t index = perch_debug_info_number(info, entry, DW_AT_decl_file, SIZE_MAX);
    if (info->dwarf_diecu(entry, &unit, NULL, NULL) &&
        !info->dwarf_getsrcfiles(&unit, &files, NULL)) {
        set_place(symbol, info->dwarf_filesrc(files, index, NULL, NULL),
                  (int)perch_debug_info_number(info, entry, DW_AT_decl_line, 0));
    }
}

// Compilers write one that is inside a function as "count.1" or "step.count".
static bool name_symbol(const PerchDebugInfo *info, uintptr_t address, PerchSymbol *symbol,
                        GElf_Off *offset) {
    GElf_Sym entry;
    const char *name = info->module ? info->dwfl_module_addrinfo(info->module, address, offset,
                                                                 &entry, NULL, NULL, NULL)
                                    : NULL;
    *symbol = (PerchSymbol){0};
    if (!name || *offset >= entry.st_size) {
        return false;
    }
    const char *dot = strchr(name, '.');
    bool is_inner = dot && !perch_is_digit(dot[1]) && GELF_ST_TYPE(entry.st_info) == STT_OBJECT;
    PerchSpan rest = perch_span_of(is_inner ? dot + 1 : name);
    perch_span_copy(perch_span_take_until(&rest, "."), symbol->name, sizeof symbol->name);
    symbol->range.size = entry.st_size;
    return true;
}

static bool lies_at(const PerchDebugInfo *info, Dwarf_Die *variable, uintptr_t address) {
    Dwarf_Attribute location;
    Dwarf_Attribute indexed;
    Dwarf_Op *steps;
    size_t count;
    Dwarf_Addr found = 0;
    if (!info->dwarf_attr_integrate(variable, DW_AT_location, &location) ||
        info->dwarf_getlocation(&location, &steps, &count) || !count) {
        return false;
    }
    if (steps->atom == DW_OP_addr) {
        found = steps->number;
    } else if (steps->atom == DW_OP_addrx &&
               !info->dwarf_getlocation_attr(&location, steps, &indexed)) {
        info->dwarf_formaddr(&indexed, &found);
    }
    return found + info->bias == address;
}

static void place_variable(const PerchDebugInfo *info, Dwarf_Die *scope, PerchSymbol *variable) {
    PERCH_EACH_CHILD(info, entry, scope) {
        int tag = info->dwarf_tag(&entry);
        if (tag == DW_TAG_variable && lies_at(info, &entry, (uintptr_t)variable->range.start)) {
            perch_debug_info_place(info, &entry, variable);
        } else if (tag == DW_TAG_subprogram || tag == DW_TAG_lexical_block) {
            place_variable(info, &entry, variable);
        }
    }
}

bool perch_module_name_variable(PerchModule *module, const void *address, PerchSymbol *variable) {
    const PerchDebugInfo *info = perch_debug_info_of(module);
    GElf_Off offset;
    if (!name_symbol(info, (uintptr_t)address, variable, &offset)) {
        return false;
    }
    variable->range.start = (char *)address - offset;
    for (int i = 0; i < info->unit_count && !variable->line; i++) {
        place_variable(info, &info->units[i], variable);
    }
    return true;
}

typedef struct Tracer {
    const PerchDebugInfo *info;
    Dwarf_Files *files;
    Dwarf_Addr address;
    PerchSymbol next; // With the place that the next function outward has reached.
    PerchSymbol *calls;
    int count, room;
} Tracer;

// Functions that were inlined lie one within another. The innermost is added first.
static void add_scopes(Tracer *tracer, Dwarf_Die *scope) {
    const PerchDebugInfo *info = tracer->info;
    PERCH_EACH_CHILD(info, entry, scope) {
        if (info->dwarf_haspc(&entry, tracer->address) != 1) {
            continue;
        }
        add_scopes(tracer, &entry);
        if (info->dwarf_tag(&entry) == DW_TAG_lexical_block) {
            return;
        }
        bool is_own = !strstr(tracer->next.file, "include/perch/") &&
                      strncmp(tracer->next.file, "/usr/include/", 13) != 0;
        perch_span_copy(perch_span_of(info->dwarf_diename(&entry)), tracer->next.name,
                        sizeof tracer->next.name);
        // The optimiser splits a function, and has its first line call the rest.
        bool is_split =
            tracer->count &&
            strcmp(tracer->calls[tracer->count - 1].name, tracer->next.name) == 0 &&
            (size_t)tracer->next.line == perch_debug_info_number(info, &entry, DW_AT_decl_line, 0);
        if (is_own && !is_split && tracer->count < tracer->room) {
            tracer->calls[tracer->count++] = tracer->next;
        }
        size_t file = perch_debug_info_number(info, &entry, DW_AT_call_file, SIZE_MAX);
        set_place(&tracer->next, info->dwarf_filesrc(tracer->files, file, NULL, NULL),
                  (int)perch_debug_info_number(info, &entry, DW_AT_call_line, 0));
        return;
    }
}

static void add_frame(Tracer *tracer, Dwarf_Die *unit) {
    const PerchDebugInfo *info = tracer->info;
    Dwarf_Line *line = info->dwarf_getsrc_die(unit, tracer->address);
    int number = 0;
    if (line && !info->dwarf_lineno(line, &number) &&
        !info->dwarf_getsrcfiles(unit, &tracer->files, NULL)) {
        set_place(&tracer->next, info->dwarf_linesrc(line, NULL, NULL), number);
        add_scopes(tracer, unit);
    }
}

int perch_module_name_calls(PerchModule *module, const PerchStack *stack, PerchSymbol *calls,
                            int room) {
    PerchDebugInfo *info = perch_debug_info_of(module);
    Tracer tracer = {info, .calls = calls, .room = room};
    GElf_Off offset;
    for (int i = 0; i < stack->count && tracer.count < room; i++) {
        tracer.address = stack->frames[i] - info->bias;
        for (int unit = 0; unit < info->unit_count; unit++) {
            if (info->dwarf_haspc(&info->units[unit], tracer.address) == 1) {
                add_frame(&tracer, &info->units[unit]);
            }
        }
    }
    // With no lines there are still the names of functions, though the engine's are among them.
    for (int i = 0, lines = tracer.count; !lines && i < stack->count && tracer.count < room; i++) {
        if (perch_module_locate(module, stack->frames[i]) == PERCH_ADDRESS_MODULE &&
            name_symbol(info, stack->frames[i], &calls[tracer.count], &offset)) {
            tracer.count++;
        }
    }
    return tracer.count;
}
