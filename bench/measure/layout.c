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
    rng random;
    int shift;
    bool linked, failed;
    pivot_error cause;
} link_output;

/* One link command. Its outputs are the shifts of one layout, or the layouts of as many rounds. */
typedef struct {
    const contestant *who;
    link_output outputs[LAYOUT_SHIFTS];
} program;

struct layouts {
    char *folder;
    string_list commands;
    program *programs; /* one per command */
    bool shifted;      /* a round has several parts */
    int first;         /* the output for its first part */
};

layouts *layouts_open(pivot_error *error)
{
    char *folder = scratch_folder(error);
    layouts *l = folder ? allocate(1, sizeof *l) : NULL;
    if (l) /* the first shuffle begins a new set */
        *l = (layouts){.folder = folder, .shifted = true};
    return l;
}

void layouts_close(layouts *l)
{
    if (!l)
        return;
    for (size_t i = 0; i < l->commands.count; i++)
        for (int k = 0; k < LAYOUT_SHIFTS; k++)
            free(l->programs[i].outputs[k].path);
    string_list_free(&l->commands);
    free(l->programs);
    free(l->folder);
    free(l);
}

static void choose_layouts(const layouts *l, program *p)
{
    const rng common = rng_unseeded();
    for (int i = 0; i < LAYOUT_SHIFTS; i++) {
        p->outputs[i].random = l->shifted ? common : rng_unseeded();
        p->outputs[i].shift = i;
        p->outputs[i].linked = false;
    }
}

void layouts_shuffle(layouts *l, int parts)
{
    const bool has_spare = !l->shifted && parts == 1 && l->first + 1 < LAYOUT_SHIFTS;
    l->first = has_spare ? l->first + 1 : 0;
    l->shifted = parts > 1;
    for (size_t i = 0; !has_spare && i < l->commands.count; i++)
        choose_layouts(l, &l->programs[i]);
}

/* Every function and zeroed variable has a section named after it. They are dealt into groups by a
 * letter of that name, and the groups laid out in a random order with random gaps. A static library
 * may have one section for each member, and those are dealt by the member's name. Whatever is in no
 * group stays in the usual section, which lld needs in order to insert ours before it. */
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
            if (wildcards == 0)
                fprintf(script, "    *.a:*%c.*(%s)\n", letter, kind);
            letters[chosen] = letters[left - 1];
            letters[left - 1] = letter;
        }
    }
    fprintf(script, "    *.a:*(%s)\n  }\n} INSERT BEFORE %s;\n", kind, kind);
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
    STRING_LIST_ADD(&argv, "-s", "-T", script, "-o", path, who->language ? "-shared" : NULL);
    return file_write(script, text, size, error) &&
           process_succeeds(&(process_spec){.argv = argv.items}, error);
}

static program *program_of(layouts *l, const contestant *who)
{
    AUTO_FREE char *command = quoted_command(who->link.items);
    const size_t number = string_list_find(&l->commands, command);
    if (number == l->commands.count) {
        l->programs = grow(l->programs, number, sizeof *l->programs);
        l->programs[number] = (program){.who = who};
        choose_layouts(l, &l->programs[number]);
        for (int i = 0; i < LAYOUT_SHIFTS; i++)
            l->programs[number].outputs[i].path = text_format("%s/%zu-%d", l->folder, number, i);
        string_list_add(&l->commands, command);
    }
    return &l->programs[number];
}

static bool link_output_number(void *context, uint64_t number, int worker)
{
    (void)worker;
    program *p = context;
    link_output *out = &p->outputs[number];
    if (!out->failed && !out->linked)
        out->failed = !link_program(p->who, out->path, out->shift, out->random, &out->cause);
    return out->linked = true;
}

void layouts_link_ahead(layouts *l, const contestant *who)
{
    program *p = who->link.count ? program_of(l, who) : NULL;
    if (p && !p->outputs[l->first].linked && l->first == 0)
        parallel_run(&(parallel_job){.work = link_output_number, .context = p}, LAYOUT_SHIFTS,
                     parallel_cores());
}

const char *layouts_program(layouts *l, const contestant *who, int part, pivot_error *cause)
{
    program *p = program_of(l, who);
    const link_output *out = &p->outputs[l->first + part];
    link_output_number(p, (uint64_t)(out - p->outputs), 0);
    *cause = out->cause;
    return out->failed ? NULL : out->path;
}
