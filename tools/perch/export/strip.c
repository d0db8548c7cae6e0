#include "export/strip.h"

#ifdef __linux__

#include <link.h>
#include <string.h>

typedef ElfW(Ehdr) Header;
typedef ElfW(Shdr) Section;
typedef ElfW(Phdr) Segment;
typedef ElfW(Dyn) Tag;
typedef ElfW(Sym) Symbol;

typedef struct Elf {
    char *bytes;
    Header *header;
    Section *sections;
    const Segment *segments;
} Elf;

static bool holds(const PerchBytes *file, size_t offset, size_t size) {
    return offset <= file->size && size <= file->size - offset;
}

static bool open_elf(PerchBytes *file, Elf *elf) {
    Header *header = (void *)file->data;
    if (file->size < sizeof *header || memcmp(header->e_ident, ELFMAG, SELFMAG) != 0 ||
        header->e_ehsize != sizeof *header || header->e_shstrndx >= header->e_shnum ||
        !holds(file, header->e_shoff, header->e_shnum * sizeof(Section)) ||
        !holds(file, header->e_phoff, header->e_phnum * sizeof(Segment))) {
        return false;
    }
    *elf = (Elf){file->data, header, (void *)(file->data + header->e_shoff),
                 (void *)(file->data + header->e_phoff)};
    for (int i = 0; i < header->e_shnum; i++) {
        const Section *section = &elf->sections[i];
        if (section->sh_link >= header->e_shnum ||
            (section->sh_type != SHT_NOBITS &&
             !holds(file, section->sh_offset, section->sh_size))) {
            return false;
        }
    }
    return true;
}

// The linker lets a symbol's name share the end of a longer string, and that much must stay.
static void erase_string(const Elf *elf, const Section *strings, size_t start) {
    size_t end = strings->sh_size;
    for (const Section *table = elf->sections; table < elf->sections + elf->header->e_shnum;
         table++) {
        const Symbol *symbols = (void *)(elf->bytes + table->sh_offset);
        for (size_t i = 0; table->sh_type == SHT_DYNSYM && i < table->sh_size / sizeof *symbols;
             i++) {
            end =
                symbols[i].st_name >= start && symbols[i].st_name < end ? symbols[i].st_name : end;
        }
    }
    char *text = elf->bytes + strings->sh_offset;
    for (size_t at = start; at < end && text[at]; at++) {
        text[at] = '\0';
    }
}

static void remove_search_paths(const Elf *elf, const Section *dynamic) {
    Tag *tags = (void *)(elf->bytes + dynamic->sh_offset);
    size_t count = dynamic->sh_size / sizeof *tags;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (tags[i].d_tag == DT_RPATH || tags[i].d_tag == DT_RUNPATH) {
            erase_string(elf, &elf->sections[dynamic->sh_link], tags[i].d_un.d_val);
        } else {
            tags[kept++] = tags[i];
        }
    }
    memset(tags + kept, 0, (count - kept) * sizeof *tags);
}

static size_t loaded_size(const Elf *elf) {
    size_t size = 0;
    for (int i = 0; i < elf->header->e_phnum; i++) {
        size_t end = elf->segments[i].p_offset + elf->segments[i].p_filesz;
        size = end > size ? end : size;
    }
    return size;
}

// Linkers put these after all that is loaded, and then the sections' names and their table. A file
// that has been rearranged since is left whole.
static void remove_unloaded_sections(const Elf *elf, PerchBytes *file) {
    Header *header = elf->header;
    Section *names = &elf->sections[header->e_shstrndx];
    size_t end = loaded_size(elf);
    if (names->sh_offset < end || names->sh_offset + names->sh_size > header->e_shoff) {
        return;
    }
    for (int i = 0; i < header->e_shnum; i++) {
        if (!(elf->sections[i].sh_flags & SHF_ALLOC) && i != header->e_shstrndx) {
            elf->sections[i] = (Section){0};
        }
    }
    memmove(elf->bytes + end, elf->bytes + names->sh_offset, names->sh_size);
    names->sh_offset = end;
    for (end += names->sh_size; end % _Alignof(Section); end++) {
        elf->bytes[end] = '\0';
    }
    memmove(elf->bytes + end, elf->sections, header->e_shnum * sizeof(Section));
    header->e_shoff = end;
    file->size = end + header->e_shnum * sizeof(Section);
}

void strip_elf(PerchBytes *file) {
    Elf elf;
    if (!open_elf(file, &elf)) {
        return;
    }
    for (int i = 0; i < elf.header->e_shnum; i++) {
        if (elf.sections[i].sh_type == SHT_DYNAMIC) {
            remove_search_paths(&elf, &elf.sections[i]);
        }
    }
    remove_unloaded_sections(&elf, file);
}

#else

void strip_elf(PerchBytes *file) {
}

#endif
