#include "commands/bench/gbench_round.h"

#include <string.h>

bool gbench_time(const json_t *output, size_t index, size_t iterations, double *ns,
                 pivot_error *error)
{
    json_t *entry = json_array_get(json_object_get(output, "benchmarks"), index);
    json_int_t family, made;
    const char *unit;
    return (json_unpack(entry, "{s:I,s:I,s:F,s:s}", "family_index", &family, "iterations", &made,
                        "real_time", ns, "time_unit", &unit) == 0 &&
            family == (json_int_t)index && made == (json_int_t)iterations &&
            strcmp(unit, "ns") == 0 && !json_is_true(json_object_get(entry, "error_occurred"))) ||
           pivot_fail(error, "Google Benchmark did not report benchmark %zu as it was asked to",
                      index);
}
