/* The list of families. */
#include "family.h"

#include <string.h>

/* FAMILY(x) stands for pivot_family_x, defined in families/x.c. */
#define FAMILIES       \
    FAMILY(scatter)    \
    FAMILY(uniform)    \
    FAMILY(open)       \
    FAMILY(maze)       \
    FAMILY(serpentine) \
    FAMILY(corridor)   \
    FAMILY(crossing)   \
    FAMILY(rooms)      \
    FAMILY(spiral)     \
    FAMILY(edges)      \
    FAMILY(longest)    \
    FAMILY(trap)       \
    FAMILY(blocked)

#define FAMILY(name) extern const pivot_family pivot_family_##name;
FAMILIES
#undef FAMILY

#define FAMILY(name) &pivot_family_##name,
static const pivot_family *const families[] = {FAMILIES};
#undef FAMILY

size_t pivot_family_count(void)
{
    return sizeof families / sizeof *families;
}

const pivot_family *pivot_family_at(size_t index)
{
    return index < pivot_family_count() ? families[index] : NULL;
}

const pivot_family *pivot_family_find(const char *name)
{
    for (size_t i = 0; i < pivot_family_count(); i++)
        if (strcmp(families[i]->name, name) == 0)
            return families[i];
    return NULL;
}

const char *pivot_family_name(const pivot_family *family)
{
    return family->name;
}

const char *pivot_family_summary(const pivot_family *family)
{
    return family->summary;
}

int pivot_family_min_side(const pivot_family *family)
{
    return family->min_side;
}

bool pivot_family_takes_density(const pivot_family *family)
{
    return family->takes_density;
}

bool pivot_family_solvable(const pivot_family *family)
{
    return !family->never_solvable;
}
