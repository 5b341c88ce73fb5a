/* Seeded boards.
 *
 * A board is a pure function of (family, size, density, seed, index): the same on every compiler
 * and processor, and in every later release. */
#ifndef PIVOT_GENERATOR_H
#define PIVOT_GENERATOR_H

#include <pivot/board.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pivot_family pivot_family;

size_t pivot_family_count(void);
const pivot_family *pivot_family_at(size_t index);       /* NULL past the end */
const pivot_family *pivot_family_find(const char *name); /* NULL if there is none */

const char *pivot_family_name(const pivot_family *family);
const char *pivot_family_summary(const pivot_family *family);
int pivot_family_min_side(const pivot_family *family);
bool pivot_family_takes_density(const pivot_family *family);
bool pivot_family_solvable(const pivot_family *family); /* true: always; false: never */

/* The share of cells that are walls, in billionths, so that a decimal is held exactly. */
typedef uint32_t pivot_density;
#define PIVOT_DENSITY_ONE 1000000000u
#define PIVOT_DENSITY_DEFAULT 300000000u

/* Reads a decimal from 0 to 1 with at most nine places. */
bool pivot_density_parse(const char *text, pivot_density *density, pivot_error *error);

/* The number of walls that a density stands for: its share of the cells, rounded half up. */
int pivot_density_walls(pivot_density density, int rows, int cols);

/* The most walls that a solvable board can have. */
int pivot_max_walls(int rows, int cols);

/* A family, and its density if it takes one (0 otherwise). */
typedef struct pivot_workload {
    const pivot_family *family;
    pivot_density density;
} pivot_workload;

enum { PIVOT_WORKLOAD_NAME_SIZE = 48 };

/* Reads FAMILY or FAMILY:DENSITY. A density that is left out is PIVOT_DENSITY_DEFAULT. */
bool pivot_workload_parse(const char *text, pivot_workload *workload, pivot_error *error);

/* Writes the one spelling of a workload, such as uniform:0.10, and returns `name`. */
char *pivot_workload_name(pivot_workload workload, char name[PIVOT_WORKLOAD_NAME_SIZE]);

/* The standard workloads. Past the end the family is NULL. */
size_t pivot_standard_count(void);
pivot_workload pivot_standard_at(size_t index);

/* Whether the workload is well formed and its family has boards of this size. It makes no board,
 * so a density that is out of reach shows only in pivot_generate. */
bool pivot_workload_check(pivot_workload workload, int rows, int cols, pivot_error *error);

/* Board number `index` of the sequence that `seed` selects, for the caller to free. Effort is
 * bounded: an impossible request gives NULL and says what would work. Threads may share it. */
pivot_board *pivot_generate(pivot_workload workload, int rows, int cols, uint64_t seed,
                            uint64_t index, pivot_error *error);

#ifdef __cplusplus
}
#endif
#endif
