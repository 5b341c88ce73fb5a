#include "toolchains/describe.h"

#include "base/build_info.h"
#include "base/memory.h"
#include "base/quote.h"
#include "base/shareable.h"
#include "toolchains/language.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Takes the text over. */
static void set_text(json_t *object, const char *key, char *text)
{
    if (*text)
        json_object_set_new(object, key, quoted_json(text));
    free(text);
}

static bool is_of_this_build(const contestant *c)
{
    return c->kind == CONTESTANT_BUILT_IN && !c->commit;
}

static char *shown_flags(const string_list *flags, const language *in)
{
    AUTO(string_list) kept = {0};
    shareable_flags(&kept, flags, in->speed_flags ? in->speed_flags : "");
    return kept.count ? quoted_command(kept.items) : text_copy("");
}

char *built_in_flags(void)
{
    AUTO(string_list) flags = {0};
    unquote_command(build_info.flags, &flags, NULL);
    return shown_flags(&flags, &language_c);
}

static char *flags_of(const contestant *c, run_limits limits)
{
    if (is_of_this_build(c))
        return built_in_flags();
    AUTO(string_list) flags = {0};
    string_list_extend(&flags, &c->flags);
    contestant_add_heap_flag(c, limits, &flags);
    return shown_flags(&flags, c->language ? c->language : &language_c);
}

json_t *contestant_describe(const contestant *c, run_limits limits)
{
    json_t *object = json_object();
    set_text(object, "contestant", text_copy(c->label));
    const char *const origin[][2] = {
        {"commit", c->commit}, {"subject", c->subject}, {"date", c->date}, {"history", c->history}};
    for (size_t i = 0; i < COUNT_OF(origin); i++)
        if (origin[i][1])
            json_object_set_new(object, origin[i][0], quoted_json(origin[i][1]));
    if (!c->language && c->kind != CONTESTANT_BUILT_IN)
        return object;
    set_text(object, "language", text_copy((c->language ? c->language : &language_c)->name));
    const char *tool = is_of_this_build(c) ? build_info.compiler : c->compiler;
    const char *space = tool ? strrchr(tool, ' ') : NULL;
    if (space) {
        set_text(object, "compiler", text_format("%.*s", (int)(space - tool), tool));
        set_text(object, "version", text_copy(space + 1));
    }
    set_text(object, "flags", flags_of(c, limits));
    if (c->source_hash)
        set_text(object, "source_hash", text_format("%016" PRIx64, c->source_hash));
    return object;
}
