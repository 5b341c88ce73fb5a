#include "toolchains/built_in.h"

#include "base/build_info.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/path.h"
#include "base/quote.h"
#include "base/scratch.h"
#include "toolchains/tool.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A runner has its whole code beside it as one object file (bench/runner/CMakeLists.txt). */
void built_in_use(contestant *c, const char *name, const char *runner, const redirection *redirect)
{
    c->kind = CONTESTANT_BUILT_IN;
    STRING_LIST_ADD(&c->argv, runner, "solver", name);
    if (redirect)
        string_list_extend(&c->environment, &redirect->environment);
    c->solver_name = text_copy(name);
    c->code_file = text_copy(runner);
    AUTO_FREE char *object = text_format("%s.o", runner);
    watch_file(runner);
    watch_file(object);
    string_list_add(&c->link,
                    access(build_info.compiler_path, X_OK) == 0 ? build_info.compiler_path : "cc");
    unquote_command(build_info.flags, &c->link, NULL);
    STRING_LIST_ADD(&c->link, object, "-ldl", "-lm");
}

bool is_pivotbench_tree(const char *tree)
{
    return folder_has(tree, "bench/runner/protocol.h");
}

static bool run_cmake(built_runner *r, const char *const *arguments, const redirection *redirect,
                      pivot_error *error)
{
    AUTO(string_list) argv = {0};
    string_list_add(&argv, "cmake");
    string_list_add_all(&argv, arguments);
    AUTO(process_result) ran = {0};
    const bool started = tool_run(&argv, redirect, &r->inputs, &ran, error);
    r->build_error = started ? process_failure("cmake", &ran) : NULL;
    return started;
}

static void list_solvers(built_runner *r)
{
    AUTO_FREE char *listed =
        process_output(&(process_spec){.argv = (char *[]){r->path, "list", NULL}}, NULL);
    AUTO(string_list) lines = string_list_split(listed ? listed : "", '\n');
    for (size_t i = 0; i < lines.count; i++) {
        char *name = lines.items[i], *role = strchr(name, ' ');
        if (role) {
            *role = '\0';
            string_list_add(&r->oracle, name);
        }
        if (*name)
            string_list_add(&r->solvers, name);
    }
}

bool built_runner_make(built_runner *r, const char *tree, const redirection *redirect,
                       pivot_error *error)
{
    *r = (built_runner){0};
    AUTO_FREE char *folder =
        process_require("cmake", "cmake", error) ? scratch_folder(error) : NULL;
    AUTO_FREE char *jobs = text_format("%d", parallel_cores());
    if (!folder || !run_cmake(r,
                              ARGUMENTS("-S", tree, "-B", folder, "-DCMAKE_BUILD_TYPE=Release",
                                        "-DPIVOT_TESTS=OFF"),
                              redirect, error))
        return false;
    if (!r->build_error &&
        !run_cmake(r, ARGUMENTS("--build", folder, "--target", "pivot-runner", "--parallel", jobs),
                   redirect, error))
        return false;
    if (r->build_error)
        return true;
    r->path = path_under(folder, "pivot-runner");
    if (!scratch_can_execute(r->path, error))
        return false;
    list_solvers(r);
    if (r->solvers.count == 0) {
        r->build_error = text_copy("`pivot-runner list` names no solver");
        free(STEAL(r->path));
    }
    return true;
}

void built_runner_free(built_runner *r)
{
    free(r->path);
    free(r->build_error);
    string_list_free(&r->solvers);
    string_list_free(&r->oracle);
    trace_free(&r->inputs);
}
