/* Files compiled into the program by pivot_embed (scripts/cmake/Embed.cmake). */
#ifndef BENCH_BASE_EMBEDDED_H
#define BENCH_BASE_EMBEDDED_H

#include <string.h>

/* A table ends with a row whose name is NULL. */
typedef struct {
    const char *name; /* without its folder */
    const char *text;
} embedded_file;

/* NULL if the table has no such file. */
static inline const char *embedded_text(const embedded_file *files, const char *name)
{
    while (files->name && strcmp(files->name, name) != 0)
        files++;
    return files->text;
}

#endif
