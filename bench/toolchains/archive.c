/* A static library is built as a source file that only declares its solver, with the library as one
 * more thing to link. */
#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/scratch.h"
#include "toolchains/language.h"
#include "toolchains/native_compiler.h"
#include "toolchains/prebuilt.h"

#include <ar.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#define ROWS "std::vector<std::vector<int>>"

/* The forms in which a library may define its solver. The first that it has is taken. */
typedef struct {
    const char *symbol; /* a pattern of fnmatch */
    const language *language;
    const char *declaration;
} entry_point;

static const entry_point entry_points[] = {
    {"pivot_plugin", &language_c,
     "extern const char pivot_plugin[];\nconst void *pivot_wanted = pivot_plugin;"},
    {"solution", &language_c, "int solution(int **, __SIZE_TYPE__, __SIZE_TYPE__);"},
    {"_Z8solutionRK*6vectorI*", &language_cpp,
     "#include <vector>\nint solution(const " ROWS " &);"},
    {"_Z8solutionR*6vectorI*", &language_cpp, "#include <vector>\nint solution(" ROWS " &);"},
    {"_Z8solution*6vectorI*", &language_cpp, "#include <vector>\nint solution(" ROWS ");"}};

/* The first member is the index: a count, that many offsets, and the names that are defined. It is
 * the same in a thin archive, and with link-time optimisation. */
static bool read_index(const source_file *file, string_list *names)
{
    struct ar_hdr header;
    const size_t start = SARMAG + sizeof header;
    if (file->size < start ||
        (memcmp(file->text, ARMAG, SARMAG) != 0 && memcmp(file->text, "!<thin>\n", SARMAG) != 0))
        return false;
    memcpy(&header, file->text + SARMAG, sizeof header);
    const size_t width = memcmp(header.ar_name, "/SYM64/", 7) == 0 ? 8 : 4;
    const size_t size = strtoul(file->text + SARMAG + offsetof(struct ar_hdr, ar_size), NULL, 10);
    if ((width == 4 && memcmp(header.ar_name, "/ ", 2) != 0) || size < width ||
        size > file->size - start)
        return false;
    const char *index = file->text + start;
    size_t count = 0;
    for (size_t i = 0; i < width; i++)
        count = count << 8 | (unsigned char)index[i];
    for (size_t at = count < size ? width * (count + 1) : size; at < size;
         at += strlen(index + at) + 1)
        string_list_add(names, index + at);
    return true;
}

static const entry_point *find_entry_point(const string_list *names)
{
    for (const entry_point *e = entry_points; e < entry_points + COUNT_OF(entry_points); e++)
        for (size_t i = 0; i < names->count; i++)
            if (fnmatch(e->symbol, names->items[i], 0) == 0)
                return e;
    return NULL;
}

static void add_cause(contestant *c)
{
    const char *cause =
        text_matches(c->build_error, "-fPIC|when making a shared object")
            ? "pivot links a static library as a shared object, so build this one with -fPIC. For "
              "CMake, that is -DCMAKE_POSITION_INDEPENDENT_CODE=ON"
        : text_matches(c->build_error, "undefined (reference|symbol)")
            ? "it needs code that it does not hold. Name any other library in CFLAGS, or for a C++ "
              "`solution` in CXXFLAGS"
            : NULL;
    if (cause)
        contestant_set_build_cause(c, text_copy(cause));
}

/* The library stays where it is, since a thin one finds its members from there. */
static bool link_library(contestant *c, const source_file *library, const entry_point *entry,
                         pivot_error *error)
{
    AUTO_FREE char *folder = scratch_folder(error);
    if (!folder)
        return false;
    AUTO_FREE char *path = path_under(folder, "declaration");
    AUTO_FREE char *text = text_format("%s\n#include \"archive.c.in\"\n", entry->declaration);
    const build_variant variant = {
        .archive = ARGUMENTS(library->path, "-Wl,-Bsymbolic", "-ldl",
                             "-Wl,--push-state,--as-needed,-l:libstdc++.so.6,--pop-state"),
        .archive_is_plugin = entry == entry_points};
    c->language = entry->language;
    const bool fine = file_write(path, text, strlen(text), error) &&
                      native_build(c, &(source_file){path, text, strlen(text), library->redirect},
                                   &variant, error);

    /* Nothing is known of how the library itself was compiled. */
    c->language = &language_archive;
    string_list_free(&c->flags);
    free(STEAL(c->compiler));
    for (size_t i = 0; i < c->used_files.count; i++)
        c->source_hash = file_hash(c->source_hash, c->used_files.items[i]);
    if (c->build_error)
        add_cause(c);
    return fine;
}

static bool prepare(contestant *c, const source_file *file, pivot_error *error)
{
    AUTO(string_list) names = {0};
    const bool is_archive = read_index(file, &names);
    const entry_point *entry = find_entry_point(&names);
    if (entry)
        return native_refuse_sanitized_file(file->path, c->label, error) &&
               link_library(c, file, entry, error);
    c->build_error = text_copy(
        is_archive ? "it defines neither `pivot_plugin` nor `solution`. The name must not be "
                     "static, and outside C the form `int solution(int **board, size_t rows, "
                     "size_t cols)` needs extern \"C\""
                   : "it is not a static library with an index: build one with `ar rcs`");
    return true;
}

const language language_archive = {.name = "static library",
                                   .extensions = " .a ",
                                   PASTED_AS_C,
                                   .machine_code = true,
                                   .can_count_instructions = true,
                                   .prepare = prepare};
