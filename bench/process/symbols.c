#include "process/symbols.h"

#include "base/memory.h"
#include "base/text.h"
#include "process/process.h"
#include "process/run.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* `place` is FILE:LINE, and may go on with " (discriminator N)". */
static void add_frame(source_stack *stack, const char *function, const char *place)
{
    const char *colon = strrchr(place, ':');
    const int line = colon ? (int)strtol(colon + 1, NULL, 10) : 0;
    if (line <= 0)
        return;
    stack->frames = grow(stack->frames, stack->count, sizeof *stack->frames);
    stack->frames[stack->count++] =
        (source_frame){text_copy(function), text_format("%.*s", (int)(colon - place), place), line};
}

/* Each address is repeated on a line of its own, and followed by two lines for each frame. */
static source_stack *parse(const char *output, size_t count)
{
    source_stack *stacks = allocate(count, sizeof *stacks);
    AUTO(string_list) lines = string_list_split(output, '\n');
    size_t seen = 0;
    for (size_t i = 0; i + 1 < lines.count; i++) {
        if (strncmp(lines.items[i], "0x", 2) == 0) {
            seen++;
        } else if (seen > 0 && seen <= count) {
            add_frame(&stacks[seen - 1], lines.items[i], lines.items[i + 1]);
            i++;
        }
    }
    return stacks;
}

source_stack *symbols_find(const char *object, const uint64_t *addresses, size_t count,
                           pivot_error *error)
{
    if (!process_require("addr2line", "binutils", error))
        return NULL;
    AUTO_FREE char *input = NULL;
    process_options options = {0};
    FILE *out = text_stream(&input, &options.input_size);
    for (size_t i = 0; i < count; i++)
        fprintf(out, "%" PRIx64 "\n", addresses[i]);
    fclose(out);
    options.input = input;

    AUTO(string_list) argv = {0};
    STRING_LIST_ADD(&argv, "addr2line", "--addresses", "--functions", "--inlines", "--demangle",
                    "--exe", object);
    char *offline[] = {"DEBUGINFOD_URLS", NULL};
    AUTO(process_result) ran = {0};
    const bool fine =
        process_run(&(process_spec){.argv = argv.items, .environment = offline}, &options, &ran,
                    error) &&
        (ran.wait_status == 0 || pivot_fail(error, "addr2line failed: %s", ran.errors));
    return fine ? parse(ran.output, count) : NULL;
}

void symbols_free(source_stack *stacks, size_t count)
{
    for (size_t i = 0; stacks && i < count; i++) {
        for (size_t f = 0; f < stacks[i].count; f++) {
            free(stacks[i].frames[f].function);
            free(stacks[i].frames[f].file);
        }
        free(stacks[i].frames);
    }
    free(stacks);
}
