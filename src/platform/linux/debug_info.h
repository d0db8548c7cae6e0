// libdw, which is loaded only when there is something to name. So a game does not need it to run,
// and an export does not carry it.
#pragma once

#include "platform/linux/linux.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>

// clang-format off
#define PERCH_EACH_LIBDW_FUNCTION(DO)                                                              \
    DO(dwfl_begin) DO(dwfl_end) DO(dwfl_report_elf) DO(dwfl_report_end) DO(dwfl_module_nextcu)     \
    DO(dwfl_module_addrinfo) DO(dwarf_child) DO(dwarf_siblingof) DO(dwarf_tag) DO(dwarf_diename)   \
    DO(dwarf_attr_integrate) DO(dwarf_hasattr) DO(dwarf_formref_die) DO(dwarf_formudata)           \
    DO(dwarf_formaddr) DO(dwarf_haspc) DO(dwarf_getsrc_die) DO(dwarf_lineno) DO(dwarf_linesrc)     \
    DO(dwarf_getsrcfiles) DO(dwarf_filesrc) DO(dwarf_diecu) DO(dwarf_getlocation)                  \
    DO(dwarf_getlocation_attr) DO(dwarf_peel_type) DO(dwarf_aggregate_size)
// clang-format on

#define PERCH_LIBDW_MEMBER(name) __typeof__(name) *(name);

typedef struct PerchDebugInfo {
    PERCH_EACH_LIBDW_FUNCTION(PERCH_LIBDW_MEMBER)
    Dwfl *session;
    Dwfl_Module *module; // NULL if there is none to be had.
    Dwarf_Die *units;    // The game's source files.
    int unit_count;
    uintptr_t bias; // Added to their addresses.
    // The struct that was last sought.
    const char *purpose;
    bool has_struct;
    Dwarf_Die struct_type;
} PerchDebugInfo;

#define PERCH_EACH_CHILD(info, child, parent)                                                      \
    for (Dwarf_Die child, *more = (info)->dwarf_child((parent), &(child)) ? NULL : &(child); more; \
         more = (info)->dwarf_siblingof(&(child), &(child)) ? NULL : more)

PerchDebugInfo *perch_debug_info_of(PerchModule *module);
// An attribute's number, or `otherwise`.
size_t perch_debug_info_number(const PerchDebugInfo *info, Dwarf_Die *entry, unsigned attribute,
                               size_t otherwise);
// Fills in the file and line at which something is declared.
void perch_debug_info_place(const PerchDebugInfo *info, Dwarf_Die *entry, PerchSymbol *symbol);
