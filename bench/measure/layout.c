#include "measure/layout.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/quote.h"
#include "base/rng.h"
#include "base/scratch.h"
#include "process/process.h"

#include <stdlib.h>
#include <string.h>

enum { STEP = 16 };

typedef struct {
    char *path;
    bool linked, failed;
    pivot_error cause;
} link_output;

/* One link command, and its output in each shift. */
typedef struct {
    const contestant *who;
    rng random;
    link_output shifts[LAYOUT_SHIFTS];
} program;

struct layouts {
    char *folder;
    string_list commands;
    program *programs; /* one per command */
};

layouts *layouts_open(pivot_error *error)
{
    char *folder = scratch_folder(error);
    layouts *l = folder ? allocate(1, sizeof *l) : NULL;
    if (l)
        l->folder = folder;
    return l;
}

void layouts_close(layouts *l)
{
    if (!l)
        return;
    for (size_t i = 0; i < l->commands.count; i++)
        for (int shift = 0; shift < LAYOUT_SHIFTS; shift++)
            free(l->programs[i].shifts[shift].path);
    string_list_free(&l->commands);
    free(l->programs);
    free(l->folder);
    free(l);
}

void layouts_shuffle(layouts *l)
{
    for (program *p = l->programs; p < l->programs + l->commands.count; p++) {
        p->random = rng_unseeded();
        for (int shift = 0; shift < LAYOUT_SHIFTS; shift++)
            p->shifts[shift].linked = false;
    }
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
    AUTO_FREE char *script = text_format("%s.ld", path);
    AUTO_FREE char *text = NULL;
    size_t size;
    FILE *out = text_stream(&text, &size);
    /* The library aligns its functions to cache lines. An alignment in a user's file is kept. */
    shuffle_sections(out, ".text", who->language ? "" : "SUBALIGN(16)", shift, &random);
    shuffle_sections(out, ".bss", "", 0, &random);
    fclose(out);

    AUTO(string_list) argv = {0};
    string_list_extend(&argv, &who->link);
    STRING_LIST_ADD(&argv, "-T", script, "-o", path, who->language ? "-shared" : NULL);
    return file_write(script, text, size, error) &&
           process_succeeds(&(process_spec){.argv = argv.items}, error);
}

static program *program_of(layouts *l, const contestant *who)
{
    AUTO_FREE char *command = quoted_command(who->link.items);
    const size_t number = string_list_find(&l->commands, command);
    if (number == l->commands.count) {
        l->programs = grow(l->programs, number, sizeof *l->programs);
        l->programs[number] = (program){.who = who, .random = rng_unseeded()};
        for (int i = 0; i < LAYOUT_SHIFTS; i++)
            l->programs[number].shifts[i].path = text_format("%s/%zu-%d", l->folder, number, i);
        string_list_add(&l->commands, command);
    }
    return &l->programs[number];
}

static bool link_shift(void *context, uint64_t shift, int worker)
{
    (void)worker;
    program *p = context;
    link_output *out = &p->shifts[shift];
    if (!out->failed && !out->linked)
        out->failed = !link_program(p->who, out->path, (int)shift, p->random, &out->cause);
    return out->linked = true;
}

void layouts_link_all(layouts *l, const contestant *who)
{
    if (who->link.count)
        parallel_run(&(parallel_job){.work = link_shift, .context = program_of(l, who)},
                     LAYOUT_SHIFTS, parallel_cores());
}

static bool link_first_shift(void *context, uint64_t number, int worker)
{
    const layouts *l = context;
    return link_shift(&l->programs[number], 0, worker);
}

void layouts_link_first(layouts *l, const roster *who)
{
    for (const contestant *c = who->items; c < who->items + who->count; c++)
        if (c->link.count)
            program_of(l, c);
    parallel_run(&(parallel_job){.work = link_first_shift, .context = l}, l->commands.count,
                 parallel_cores());
}

const char *layouts_program(layouts *l, const contestant *who, int shift, pivot_error *cause)
{
    program *p = program_of(l, who);
    link_shift(p, (uint64_t)shift, 0);
    *cause = p->shifts[shift].cause;
    return p->shifts[shift].failed ? NULL : p->shifts[shift].path;
}
