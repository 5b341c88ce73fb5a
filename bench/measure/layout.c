#include "measure/layout.h"

#include "support/files.h"
#include "support/process.h"
#include "support/quote.h"
#include "support/rng.h"
#include "support/supervisor.h"

#include <stdlib.h>
#include <string.h>

enum { STEP = 16 };

/* One link command, and its output in each shift. */
typedef struct {
    char *paths[LAYOUT_SHIFTS];
    bool linked[LAYOUT_SHIFTS];
    bool failed;
    pivot_error cause;
} program;

struct layouts {
    char *folder;
    rng random;
    string_list commands;
    program *programs; /* one per command */
};

layouts *layouts_open(pivot_error *error)
{
    char *folder = scratch_folder(error);
    layouts *l = folder ? allocate(1, sizeof *l) : NULL;
    if (l)
        *l = (layouts){.folder = folder, .random = rng_unseeded()};
    return l;
}

void layouts_close(layouts *l)
{
    if (!l)
        return;
    for (size_t i = 0; i < l->commands.count; i++)
        for (int shift = 0; shift < LAYOUT_SHIFTS; shift++)
            free(l->programs[i].paths[shift]);
    string_list_free(&l->commands);
    free(l->programs);
    free(l->folder);
    free(l);
}

void layouts_shuffle(layouts *l)
{
    l->random = rng_unseeded();
    for (size_t i = 0; i < l->commands.count; i++)
        memset(l->programs[i].linked, 0, sizeof l->programs[i].linked);
}

/* Every function and zeroed variable has a section named after it. They are dealt into groups by a
 * letter of that name, and the groups laid out in a random order with random gaps. Whatever is in
 * no group stays in the usual section, which lld needs in order to insert ours before it. */
static void shuffle_sections(FILE *script, const char *kind, const char *alignment, int shift,
                             rng *random)
{
    char letters[] = "abcdefghijklmnopqrstuvwxyz_0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const int place = rng_below(random, 6);
    fprintf(script, "SECTIONS {\n  %s.shuffled : ALIGN(64) %s {\n    . += %d;\n", kind, alignment,
            STEP * (1 + shift + rng_below(random, 256)));
    for (int wildcards = place; wildcards >= 0; wildcards = wildcards ? 0 : -1) { /* short names */
        for (int left = (int)strlen(letters); left > 0; left--) {
            const int chosen = rng_below(random, left);
            const char letter = letters[chosen];
            fprintf(script, "    *(%s.%.*s%c*) . += %d;\n", kind, wildcards, "??????", letter,
                    STEP * rng_below(random, 4));
            letters[chosen] = letters[left - 1];
            letters[left - 1] = letter;
        }
    }
    fprintf(script, "  }\n} INSERT BEFORE %s;\n", kind);
}

static bool link_program(const contestant *who, const char *path, int shift, rng random,
                         pivot_error *error)
{
    char *text, *script = text_format("%s.ld", path), *output = NULL;
    size_t size;
    FILE *out = text_stream(&text, &size);
    /* The library aligns its functions to cache lines. An alignment in a user's file is kept. */
    shuffle_sections(out, ".text", who->language ? "" : "SUBALIGN(16)", shift, &random);
    shuffle_sections(out, ".bss", "", 0, &random);
    fclose(out);

    string_list argv = {0};
    string_list_extend(&argv, &who->link);
    STRING_LIST_ADD(&argv, "-T", script, "-o", path);
    if (file_write(script, text, size, error))
        output = process_output(&(process_spec){.argv = argv.items}, error);
    const bool linked = output != NULL;
    string_list_free(&argv);
    free(output);
    free(script);
    free(text);
    return linked;
}

const char *layouts_program(layouts *l, const contestant *who, int shift, pivot_error *cause)
{
    char *command = quoted_command(who->link.items);
    const size_t number = string_list_find(&l->commands, command);
    if (number == l->commands.count) {
        l->programs = grow(l->programs, number, sizeof *l->programs);
        l->programs[number] = (program){0};
        for (int i = 0; i < LAYOUT_SHIFTS; i++)
            l->programs[number].paths[i] = text_format("%s/%zu-%d", l->folder, number, i);
        string_list_add(&l->commands, command);
    }
    free(command);
    program *p = &l->programs[number];
    if (!p->failed && !p->linked[shift])
        p->failed = !link_program(who, p->paths[shift], shift,
                                  rng_new(l->random.seed, l->random.stream + number), &p->cause);
    p->linked[shift] = true;
    *cause = p->cause;
    return p->failed ? NULL : p->paths[shift];
}
