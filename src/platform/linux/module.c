#include "base/memory.h"
#include "platform/linux/linux.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// The linker gives these to the section of PERCH_GLOBAL.
extern char __start_perch_globals[]; // NOLINT(bugprone-reserved-identifier)
extern char __stop_perch_globals[];  // NOLINT(bugprone-reserved-identifier)

// This thread's copy of a module's thread-local variables, given {module, 0}.
void *__tls_get_addr(const size_t index[2]); // NOLINT(bugprone-reserved-identifier)

static int try_module(struct dl_phdr_info *info, size_t size, void *user) {
    PerchModule *module = user;
    PerchModule found = {.start = UINTPTR_MAX,
                         .segments = info->dlpi_phdr,
                         .segment_count = info->dlpi_phnum,
                         .thread_variables_id = info->dlpi_tls_modid};
    for (const Elf64_Phdr *part = found.segments; part < found.segments + found.segment_count;
         part++) {
        uintptr_t start = info->dlpi_addr + part->p_vaddr;
        if (part->p_type == PT_LOAD) {
            found.start = start < found.start ? start : found.start;
            found.end = start + part->p_memsz;
        }
    }
    if (module->start < found.start || module->start >= found.end) {
        return 0;
    }
    memcpy(&found.base, &info->dlpi_addr, sizeof found.base);
    snprintf(found.path, sizeof found.path, "%s",
             info->dlpi_name[0] ? info->dlpi_name : "/proc/self/exe");
    *module = found;
    return 1;
}

PerchModule *perch_module_open(uintptr_t address) {
    PerchModule *module = perch_allocate(1, sizeof *module);
    module->start = address;
    dl_iterate_phdr(try_module, module);
    return module;
}

void perch_module_close(PerchModule *module) {
    perch_debug_info_free(module->debug_info);
    free(module);
}

static char *address_in(const PerchModule *module, uintptr_t in_file) {
    return (char *)((uintptr_t)module->base + in_file); // NOLINT(performance-no-int-to-ptr)
}

static PerchRange segment(const PerchModule *module, uint32_t type) {
    for (int i = 0; i < module->segment_count; i++) {
        const Elf64_Phdr *part = &module->segments[i];
        if (part->p_type == type) {
            return (PerchRange){address_in(module, part->p_vaddr), part->p_memsz};
        }
    }
    return (PerchRange){0};
}

static Elf64_Dyn dynamic_entry(const PerchModule *module, int64_t tag) {
    const Elf64_Dyn *entry = (const void *)segment(module, PT_DYNAMIC).start;
    while (entry && entry->d_tag && entry->d_tag != tag) {
        entry++;
    }
    return entry && entry->d_tag ? *entry : (Elf64_Dyn){0};
}

// The loader has added the base to these already.
static const void *dynamic_table(const PerchModule *module, int64_t tag) {
    return (const void *)dynamic_entry(module, tag).d_un.d_ptr; // NOLINT(performance-no-int-to-ptr)
}

static size_t relocation_count(const PerchModule *module, int64_t size_tag) {
    return dynamic_entry(module, size_tag).d_un.d_val / sizeof(Elf64_Rela);
}

static void visit_table(const PerchModule *module, const Elf64_Rela *table, size_t count,
                        PerchImportVisitor *visit) {
    const Elf64_Sym *symbols = dynamic_table(module, DT_SYMTAB);
    const char *names = dynamic_table(module, DT_STRTAB);
    for (size_t i = 0; table && i < count; i++) {
        const Elf64_Sym *symbol = &symbols[ELF64_R_SYM(table[i].r_info)];
        uint64_t type = ELF64_R_TYPE(table[i].r_info);
        bool is_slot = type == R_X86_64_JUMP_SLOT || type == R_X86_64_GLOB_DAT ||
                       type == R_AARCH64_JUMP_SLOT || type == R_AARCH64_GLOB_DAT;
        if (is_slot && symbol->st_shndx == SHN_UNDEF) {
            visit(module, names + symbol->st_name, (void *)address_in(module, table[i].r_offset));
        }
    }
}

static void protect_slots(const PerchModule *module, int protection) {
    PerchRange slots = segment(module, PT_GNU_RELRO);
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t before = (uintptr_t)slots.start % page;
    if (slots.size) {
        mprotect(slots.start - before, (before + slots.size) / page * page, protection);
    }
}

void perch_module_each_import(const PerchModule *module, PerchImportVisitor *visit) {
    protect_slots(module, PROT_READ | PROT_WRITE);
    visit_table(module, dynamic_table(module, DT_JMPREL), relocation_count(module, DT_PLTRELSZ),
                visit);
    visit_table(module, dynamic_table(module, DT_RELA), relocation_count(module, DT_RELASZ), visit);
    protect_slots(module, PROT_READ);
}

static int cut_out(PerchRange ranges[PERCH_MOST_RANGES], int count, PerchRange hole) {
    for (int i = count; hole.size && i--;) {
        char *end = ranges[i].start + ranges[i].size;
        char *hole_end = hole.start + hole.size;
        if (hole_end <= ranges[i].start || hole.start >= end) {
            continue;
        }
        ranges[i].size = hole.start > ranges[i].start ? (size_t)(hole.start - ranges[i].start) : 0;
        if (hole_end < end && count < PERCH_MOST_RANGES) {
            ranges[count++] = (PerchRange){hole_end, (size_t)(end - hole_end)};
        }
    }
    return count;
}

int perch_module_variables(const PerchModule *module, PerchRange ranges[PERCH_MOST_RANGES]) {
    int count = 0;
    for (int i = 0; i < module->segment_count && count < PERCH_MOST_RANGES / 2; i++) {
        const Elf64_Phdr *part = &module->segments[i];
        if (part->p_type == PT_LOAD && part->p_flags & PF_W) {
            ranges[count++] = (PerchRange){address_in(module, part->p_vaddr), part->p_memsz};
        }
    }
    if (module->thread_variables_id) {
        ranges[count++] = (PerchRange){__tls_get_addr((size_t[]){module->thread_variables_id, 0}),
                                       segment(module, PT_TLS).size};
        count = cut_out(ranges, count, perch_trap_thread_memory());
    }
    // The loader fills in a function's slot at its first call. They follow three of its own.
    PerchRange slots = {(char *)dynamic_table(module, DT_PLTGOT),
                        (3 + relocation_count(module, DT_PLTRELSZ)) * sizeof(void *)};
    count = cut_out(ranges, count, segment(module, PT_GNU_RELRO));
    count = cut_out(ranges, count, slots);
    return cut_out(ranges, count,
                   (PerchRange){__start_perch_globals, (uintptr_t)__stop_perch_globals -
                                                           (uintptr_t)__start_perch_globals});
}

PerchAddressKind perch_module_locate(const PerchModule *module, uintptr_t address) {
    if (address >= module->start && address < module->end) {
        return PERCH_ADDRESS_MODULE;
    }
    // Programs, their heaps and their stacks all lie in the upper part of the space for them.
    uintptr_t stack = (uintptr_t)__builtin_frame_address(0);
    bool is_likely =
        (address > stack / 2 && address < stack + stack / 2) ||
        (address >= module->end && address < (uintptr_t)sbrk(0) && module->end < UINT32_MAX);
    uintptr_t page = address - address % (uintptr_t)sysconf(_SC_PAGESIZE);
    unsigned char is_resident;
    return is_likely &&
                   mincore((void *)page, 1, &is_resident) == 0 // NOLINT(performance-no-int-to-ptr)
               ? PERCH_ADDRESS_ELSEWHERE
               : PERCH_ADDRESS_NONE;
}
