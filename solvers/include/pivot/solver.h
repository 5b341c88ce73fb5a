/* The interface behind which every solver stands, and the registry of the built-in ones. */
#ifndef PIVOT_SOLVER_H
#define PIVOT_SOLVER_H

#include <pivot/rules.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Fields are only ever added to the end of pivot_solver, under a higher version. */
#define PIVOT_INTERFACE_VERSION 1
#define PIVOT_WORKSPACE_ALIGNMENT 64

/* What a solve returns when it is not a number of moves. Anything below -1 is an error. */
enum {
    PIVOT_NO_ROUTE = -1,
    PIVOT_ERROR_START = -2,   /* a start cell is a wall */
    PIVOT_ERROR_PATH = -3,    /* the path buffer is too small */
    PIVOT_ERROR_ISA = -4,     /* this processor lacks the vector path */
    PIVOT_ERROR_MEMORY = -5,  /* pivot_solve could not allocate a workspace */
    PIVOT_ERROR_VERSION = -6, /* the descriptor is of an unknown interface version */
};

/* A vector path. */
typedef enum pivot_isa {
    PIVOT_ISA_BEST = 0, /* the widest that this processor has */
    PIVOT_ISA_SCALAR,
    PIVOT_ISA_AVX2,
    PIVOT_ISA_AVX512,
    PIVOT_ISA_NEON,
} pivot_isa;

/* All zero is the default. */
typedef struct pivot_options {
    pivot_isa isa;
    bool want_path;       /* size the workspace for a solve that returns its path */
    uint32_t reserved[6]; /* leave zero */
} pivot_options;

/* Bits of pivot_solver.flags. */
enum {
    PIVOT_SOLVER_ORACLE = 1 << 0, /* written to be plainly right: not timed unless named */
    PIVOT_SOLVER_SCALAR = 1 << 1, /* the same code runs whatever the vector path */
};

typedef struct pivot_solver {
    int interface_version; /* PIVOT_INTERFACE_VERSION */
    const char *name;
    const char *summary;

    /* Bytes of workspace that `solve` needs for any board of this size. */
    size_t (*workspace_size)(int rows, int cols, const pivot_options *options);

    /* Returns the least number of moves, PIVOT_NO_ROUTE or an error.
     *
     * `workspace` is aligned to PIVOT_WORKSPACE_ALIGNMENT, and its contents on entry are arbitrary.
     * `path` is NULL unless options->want_path; it receives a shortest route, or length 0 if there
     * is none. A solver allocates nothing and keeps no globals, so threads may share it.
     * It may assume what pivot_solve_in checks: free start cells, and a vector path that this
     * processor has (which may be PIVOT_ISA_BEST). */
    int (*solve)(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path);

    unsigned flags;
} pivot_solver;

/* The name under which a file outside the project exports its solver. */
extern __attribute__((visibility("default"))) const pivot_solver pivot_plugin;

size_t pivot_solver_count(void);
const pivot_solver *pivot_solver_at(size_t index);       /* NULL past the end */
const pivot_solver *pivot_solver_find(const char *name); /* NULL if there is none */
const pivot_solver *pivot_solver_default(void);

/* Checks the arguments and solves in the caller's workspace. `options` and `path` may be NULL.
 * With a path, the workspace must have been sized with want_path. */
int pivot_solve_in(const pivot_solver *solver, const pivot_board *board,
                   const pivot_options *options, void *workspace, pivot_path *path);

/* The same, with a workspace allocated for the one call. A NULL solver is the default one. */
int pivot_solve(const pivot_solver *solver, const pivot_board *board, const pivot_options *options,
                pivot_path *path);

/* An aligned workspace for boards of this size, to release with free(). NULL if memory runs out. */
void *pivot_workspace_new(const pivot_solver *solver, int rows, int cols,
                          const pivot_options *options);

/* A sentence for a result below -1. */
const char *pivot_result_message(int result);

const char *pivot_isa_name(pivot_isa isa); /* NULL past the last one */
bool pivot_isa_supported(pivot_isa isa);
pivot_isa pivot_isa_best(void); /* never PIVOT_ISA_BEST itself */

/* Reads scalar, avx2, avx512 or neon; NULL or "" is the best. Fails if the processor lacks it. */
bool pivot_isa_parse(const char *name, pivot_isa *isa, pivot_error *error);

#ifdef __cplusplus
}
#endif
#endif
