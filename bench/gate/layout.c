#include "gate/layout.h"

#include "support/files.h"
#include "support/process.h"

#include <stdlib.h>
#include <string.h>

/* Every function and zeroed variable has a section named after it. They are dealt into groups by a
 * letter of that name, and the groups laid out in a random order with random gaps. */
static void shuffle_sections(FILE *script, const char *kind, rng *random)
{
    char letters[] = "abcdefghijklmnopqrstuvwxyz_0123456789";
    const int place = rng_below(random, 6);
    fprintf(script, "SECTIONS {\n  %s.shuffled : {\n    . += %d;\n", kind,
            64 * (1 + rng_below(random, 64)));
    for (int left = (int)strlen(letters); left > 0; left--) {
        const int chosen = rng_below(random, left);
        fprintf(script, "    *(%s.%.*s%c*) . += %d;\n", kind, place, "??????", letters[chosen],
                64 * rng_below(random, 4));
        letters[chosen] = letters[left - 1];
    }
    fprintf(script, "    *(%s %s.*)\n  }\n} INSERT BEFORE %s;\n", kind, kind, kind);
}

bool layout_link(const contestant *who, const char *path, rng *random, pivot_error *error)
{
    char *text, *script = text_format("%s.ld", path), *output = NULL;
    size_t size;
    FILE *out = text_stream(&text, &size);
    shuffle_sections(out, ".text", random);
    shuffle_sections(out, ".bss", random);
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
