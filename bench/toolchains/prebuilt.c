#include "toolchains/prebuilt.h"

#include "base/files.h"
#include "base/path.h"
#include "toolchains/language.h"
#include "toolchains/native_compiler.h"
#include "toolchains/tool.h"

#include <link.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t size;
} image;

static bool read_at(image file, size_t offset, void *item, size_t size)
{
    if (offset > file.size || size > file.size - offset)
        return false;
    memcpy(item, file.bytes + offset, size);
    return true;
}

static bool read_section(image file, size_t number, ElfW(Shdr) * section)
{
    ElfW(Ehdr) header;
    return read_at(file, 0, &header, sizeof header) && !memcmp(header.e_ident, ELFMAG, SELFMAG) &&
           header.e_shentsize == sizeof *section && number < header.e_shnum &&
           read_at(file, header.e_shoff + number * sizeof *section, section, sizeof *section);
}

/* The file is read and not loaded, since loading runs its code. */
static bool exports(image file, const char *name)
{
    ElfW(Shdr) table, names;
    ElfW(Sym) symbol;
    char found[32];
    for (size_t i = 0; read_section(file, i, &table); i++) {
        if (table.sh_type != SHT_DYNSYM || !read_section(file, table.sh_link, &names))
            continue;
        for (size_t at = 0;
             at < table.sh_size && read_at(file, table.sh_offset + at, &symbol, sizeof symbol);
             at += sizeof symbol)
            if (symbol.st_shndx != SHN_UNDEF &&
                read_at(file, names.sh_offset + symbol.st_name, found, strlen(name) + 1) &&
                !memcmp(found, name, strlen(name) + 1))
                return true;
    }
    return false;
}

bool prebuilt_has_solver(const char *bytes, size_t size)
{
    return exports((image){bytes, size}, "pivot_plugin") ||
           exports((image){bytes, size}, "solution");
}

/* It runs from where it is, since it may find the libraries that it needs by its own path. */
static bool prepare(contestant *c, const source_file *file, pivot_error *error)
{
    const image library = {file->text, file->size};
    if (!native_refuse_sanitized_file(file->path, c->label, error))
        return false;
    AUTO_FREE char *runner = path_of_program("pivot-runner", error);
    if (!runner)
        return false;
    if (exports(library, "pivot_plugin"))
        c->kind = CONTESTANT_PLUGIN;
    if (!read_section(library, 0, &(ElfW(Shdr)){0}))
        c->build_error = text_copy("it is not a shared library for this machine: build one with "
                                   "`cc -shared -fPIC`");
    else if (!prebuilt_has_solver(file->text, file->size))
        c->build_error = text_copy(
            "it exports neither `pivot_plugin` nor `int solution(int **board, size_t rows, size_t "
            "cols)`. The name must not be static or hidden, and in C++ it needs extern \"C\"");
    watch_file(runner);
    tool_watch_file(file->path);
    c->code_file = text_copy(file->path);
    STRING_LIST_ADD(&c->argv, runner, "library", file->path);
    return true;
}

const language language_prebuilt = {.name = "shared library",
                                    .extensions = " .so ",
                                    PASTED_AS_C,
                                    .machine_code = true,
                                    .can_count_instructions = true,
                                    .prepare = prepare};
