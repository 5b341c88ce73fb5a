/* How this program was built. scripts/cmake/BuildInfo.cmake writes the definition. */
#ifndef BENCH_BASE_BUILD_INFO_H
#define BENCH_BASE_BUILD_INFO_H

typedef struct {
    const char *version;
    const char *commit;        /* with -dirty if the code had changes; "unknown" without git */
    const char *compiler;      /* its name and version */
    const char *compiler_path; /* the program */
    const char *flags;
} build_description;

extern const build_description build_info;

#endif
