/* Links a contestant's objects with commands/profile/kept.cpp and the boards, into one executable.
 */
#include "base/files.h"
#include "base/path.h"
#include "base/scratch.h"
#include "commands/profile/kept_boards.h"
#include "commands/profile/profile.h"
#include "process/process.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

/* A kept executable is known by the name of this section, which `strip` leaves. */
#define MARKER_SECTION ".pivot_kept"
static const char ASSEMBLY[] = ".section .rodata\n.balign 8\n.globl pivot_kept\npivot_kept:\n"
                               ".incbin \"boards\"\n"
                               ".section " MARKER_SECTION ",\"\",%progbits\n.byte 1\n"
                               ".section .note.GNU-stack,\"\",%progbits\n";

static bool write_case(const profile *p, const board_case *c, FILE *out, pivot_error *error)
{
    AUTO(case_boards) boards = {0};
    const size_t wanted = p->request->boards ? p->request->boards : case_boards_needed(c->size);
    if (!case_boards_to_count(&boards, c, wanted, error))
        return false;
    kept_case head = {
        .rows = c->size.rows, .cols = c->size.cols, .board_count = case_boards_measured(&boards)};
    snprintf(head.name, sizeof head.name, "%s/%dx%d", c->name, head.rows, head.cols);
    fwrite(&head, sizeof head, 1, out);
    for (size_t i = boards.warm_up_count; i < boards.set.count; i++) {
        fwrite(&(int64_t){boards.set.answers[i]}, sizeof(int64_t), 1, out);
        for (int row = 0; row < head.rows; row++)
            fwrite(pivot_board_row(boards.set.boards[i], row), sizeof(uint64_t),
                   (size_t)kept_row_words(head.cols), out);
    }
    return true;
}

static bool write_in(const char *folder, const char *name, const void *bytes, size_t size,
                     pivot_error *error)
{
    AUTO_FREE char *path = text_format("%s/%s", folder, name);
    return file_write(path, bytes, size, error);
}

/* Leaves boards.o in the folder. */
static bool assemble_boards(const profile *p, const char *folder, pivot_error *error)
{
    kept_run head = {.with_route = p->request->method.path, .case_count = p->cases.count};
    if (p->who->kind == CONTESTANT_BUILT_IN)
        snprintf(head.built_in, sizeof head.built_in, "%s", p->who->solver_name);
    AUTO_FREE char *bytes = NULL;
    size_t size;
    FILE *out = text_stream(&bytes, &size);
    fwrite(&head, sizeof head, 1, out);
    bool fine = true;
    for (size_t i = 0; fine && i < p->cases.count; i++)
        fine = write_case(p, &p->cases.items[i], out, error);
    fclose(out);
    AUTO(string_list) argv = {0};
    STRING_LIST_ADD(&argv, "as", "-o", "boards.o", "boards.s");
    fine = fine && write_in(folder, "boards", bytes, size, error) &&
           write_in(folder, "boards.s", ASSEMBLY, strlen(ASSEMBLY), error) &&
           process_require("as", "binutils", error) &&
           process_succeeds(&(process_spec){.argv = argv.items, .folder = folder}, error);
    return fine;
}

static void add_shared_library(string_list *argv, const char *path)
{
    STRING_LIST_ADD(argv, path, "-Xlinker", "-rpath", "-Xlinker");
    string_list_take(argv, text_format("%.*s", (int)(path_name(path) - path), path));
}

/* The tarball brings a Google Benchmark of its own. */
static void add_google_benchmark(string_list *argv)
{
    AUTO_FREE char *name = text_format("lib/%s", path_name(PIVOT_BENCHMARK_LIBRARY));
    AUTO_FREE char *bundled = path_of_program(name, NULL);
    add_shared_library(argv, bundled ? bundled : PIVOT_BENCHMARK_LIBRARY);
    STRING_LIST_ADD(argv, "-l:libstdc++.so.6", "-lm", "-pthread");
}

/* --wrap=main passes over the `main` of the solution, or of the built-in solvers' runner. */
static bool link_executable(const contestant *who, const char *folder, const char *executable,
                            pivot_error *error)
{
    AUTO_FREE char *driver = path_of_program("libpivot-kept.a", error);
    if (!driver)
        return false;
    AUTO(string_list) argv = {0};
    string_list_extend(&argv, &who->link);
    string_list_take(&argv, text_format("%s/boards.o", folder));
    STRING_LIST_ADD(&argv, "-Wl,--wrap=main", driver, "-o", executable);
    add_google_benchmark(&argv);
    return process_succeeds(&(process_spec){.argv = argv.items}, error);
}

static bool copy_executable(const char *from, const char *to, pivot_error *error)
{
    size_t size;
    struct stat made;
    AUTO_FREE char *bytes = file_read(from, &size, error);
    return bytes && file_write(to, bytes, size, error) &&
           ((stat(from, &made) == 0 && chmod(to, made.st_mode) == 0) ||
            pivot_fail(error, "cannot make %s executable: %s", to, strerror(errno)));
}

bool profile_keep(const profile *p, const char *path, pivot_error *error)
{
    if (mode_is_one_call(p->method.mode))
        return pivot_fail(error,
                          "no executable was kept: %s fails when it is called again in one "
                          "process. Make it reset its global variables",
                          p->who->label);
    if (p->who->link.count == 0)
        return pivot_fail(error,
                          "no executable was kept: %s was built elsewhere, so pivot cannot link it",
                          p->who->label);
    AUTO_FREE char *folder = scratch_folder(error);
    if (!folder)
        return false;
    AUTO_FREE char *executable = text_format("%s/benchmark", folder);
    return assemble_boards(p, folder, error) &&
           link_executable(p->who, folder, executable, error) &&
           copy_executable(executable, path, error);
}

bool profile_is_kept(const char *path)
{
    enum { LARGEST_MIB = 2048, NAMES_WITHIN = 16384 }; /* the sections' names are at the end */
    size_t size;
    AUTO_FREE char *bytes = file_read_limited(path, LARGEST_MIB, &size, NULL);
    const size_t tail = bytes && size > NAMES_WITHIN ? size - NAMES_WITHIN : 0;
    return bytes && memmem(bytes + tail, size - tail, MARKER_SECTION, sizeof MARKER_SECTION);
}
