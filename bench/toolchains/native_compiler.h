/* Choosing and running the compiler of a C or C++ build.  */
#ifndef BENCH_TOOLCHAINS_NATIVE_COMPILER_H
#define BENCH_TOOLCHAINS_NATIVE_COMPILER_H

#include "session/contestant.h"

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
    char *project;        /* the folder with its src/ and include/; or NULL */
    string_list compiler; /* the program and our flags */
    string_list flags;    /* the user's, which go after ours */
    char *preprocessed;
    string_list sources; /* the files that the preprocessor named, without links */
} unit;

/* A build other than the usual one. Its flags go after the user's. */
typedef struct {
    const char *const *flags;
    bool has_sanitizers;

    /* For a static library: what to link after the file, which only declares its solver. */
    const char *const *archive;
    bool archive_is_plugin;
} build_variant;

typedef struct {
    contestant *who;
    const build_variant *variant; /* NULL for the usual build */
    const source_file *file;
    const char *adapters;
    char *folder, *library;
    unit *units;
    size_t unit_count;
    unit *entry;  /* the one with `solution` or `pivot_plugin` */
    unit *linker; /* whose compiler links them all: one in C++, if there is any */
    string_list objects;
    bool plugin, never_returns, is_clang;
    char **failure;

    /* Under the sanitizers: the libraries to preload, and how to link. */
    string_list runtimes;
    const char *runtime_flag;
    bool leaves_symbols_undefined;
} build;

/* language.prepare, for any variant. */
bool native_build(contestant *c, const source_file *file, const build_variant *variant,
                  pivot_error *error);

/* Sets the unit's compiler and flags, from --compiler and the environment. */
bool compiler_choose(const build *b, unit *u, pivot_error *error);

/* `objects` are those to link, or NULL to compile. */
string_list compiler_command(const build *b, const unit *u, const string_list *objects);

typedef struct {
    const string_list *objects; /* to link */
    char **output, **errors;    /* receive what it printed, for the caller to free */
} step;

/* Sets *b->failure if the compiler fails. */
bool compiler_run(build *b, const unit *u, step s, const char *const *arguments,
                  pivot_error *error);

/* Sets *text, for the caller to free. It goes through a file of ours, so that what a flag such as
 * -MD writes lands beside that, and not in the working folder. `sources` may be NULL. */
bool compiler_preprocess(build *b, const unit *u, const char *path, string_list *sources,
                         char **text, pivot_error *error);

/* Appends each file that a word names, as `FILE`, `@FILE` or `-Wl,--script=FILE` do. */
void compiler_add_named_files(const build *b, const string_list *words, string_list *files);

/* Sets the name and version of the contestant's compiler. */
bool compiler_identify(build *b, pivot_error *error);

/* A build error is the solution's only if the same compilers and flags can build something else. */
bool compilers_work(const build *b, pivot_error *error);

/* native_cache.c. Only object files are kept. They are linked in every run, so objects, libraries
 * and linker scripts in the flags are always current. The key is 0 if the object depends on
 * something that no key covers. */
uint64_t native_cache_key(const build *b, const unit *u);

/* native_sanitizers.c. The first fails if the user's own flags ask for a sanitizer. The second
 * comes before linking, and the third begins the contestant's argv. */
bool sanitizers_refuse_flags(const build *b, const unit *u, pivot_error *error);
bool sanitizers_prepare(build *b, pivot_error *error);
bool sanitizers_add_launcher(const build *b, const char *runner, pivot_error *error);

/* Fails if the object file or library was compiled with a sanitizer that the runner cannot load. */
bool native_refuse_sanitized_file(const char *path, const char *label, pivot_error *error);

#endif
