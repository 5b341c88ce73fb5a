/* Choosing and running the compiler of a C or C++ build. Only native*.c use this. */
#ifndef BENCH_TOOLCHAINS_NATIVE_COMPILER_H
#define BENCH_TOOLCHAINS_NATIVE_COMPILER_H

#include "toolchains/language.h"

typedef struct {
    const char *name; /* for the compiler's -x */
    const char *compiler, *package;
    const char *compiler_variable, *flags_variable;
    const char *standard;
    const char *signature;
    const char *adapter;
    const char *adapter_flag;
} dialect;

extern const dialect c_dialect, cpp_dialect;

/* One source file of a contestant. */
typedef struct {
    const language *language;
    const dialect *dialect;
    char *path, *object;
    char *include_folder; /* for a copy: where the real file's headers are */
    string_list compiler; /* the program and our flags */
    string_list flags;    /* the user's, which go after ours */
    char *preprocessed;
    file_trace preprocessing;
} unit;

/* A build other than the usual one. Its flags go after the user's. */
typedef struct {
    const char *const *flags;
    bool has_sanitizers;
} build_variant;

typedef struct {
    contestant *who;
    const build_variant *variant; /* NULL for the usual build */
    const source *file;
    const char *adapters;
    char *folder, *library;
    unit *units;
    size_t unit_count;
    unit *entry;  /* the one with `solution` or `pivot_plugin` */
    unit *linker; /* whose compiler links them all: one in C++, if there is any */
    string_list objects;
    bool plugin, never_returns;
    char **failure;

    /* Under the sanitizers: the libraries to preload, and how to link. */
    string_list runtimes;
    const char *runtime_flag;
    bool leaves_symbols_undefined;
} build;

/* language.prepare, for any variant. */
bool native_build(contestant *c, const source *file, const build_variant *variant,
                  pivot_error *error);

/* Sets the unit's compiler and flags, from --compiler and the environment. */
bool compiler_choose(const build *b, unit *u, pivot_error *error);

/* `objects` are those to link, or NULL to compile. */
string_list compiler_command(const build *b, const unit *u, const string_list *objects);

typedef struct {
    const string_list *objects; /* to link */
    file_trace *trace;          /* receives what this step alone used */
    char **output;
} step;

/* Sets *b->failure if the compiler fails. */
bool compiler_run(build *b, const unit *u, step s, const char *const *arguments,
                  pivot_error *error);

/* Sets *text, for the caller to free. It goes through a file of ours, so that what a flag such as
 * -MD writes lands beside that, and not in the working folder. `trace` may be NULL. */
bool compiler_preprocess(build *b, const unit *u, const char *path, file_trace *trace, char **text,
                         pivot_error *error);

/* Sets the name and version of the contestant's compiler. */
bool compiler_identify(const build *b, pivot_error *error);

/* A build error is the solution's only if the same compilers and flags can build something else. */
bool compilers_work(const build *b, pivot_error *error);

/* native_variant.c. The first is called before the build changes the contestant. */
struct native_variants *native_variants_new(const contestant *c, const source *file);
bool native_variants_add_sanitized(contestant *c, pivot_error *error);

/* native_sanitizers.c. The first fails if the user's own flags ask for a sanitizer. The second
 * comes before linking, and the third begins the contestant's argv. */
bool sanitizers_refuse_flags(const build *b, const unit *u, pivot_error *error);
bool sanitizers_prepare(build *b, pivot_error *error);
bool sanitizers_add_launcher(const build *b, const char *runner, pivot_error *error);

#endif
