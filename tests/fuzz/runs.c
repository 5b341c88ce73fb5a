/* Any run.json is refused with a message, or can be ranked, printed, and stored and read again. */
#include "fuzz.h"

#include "report/export.h"
#include "report/print.h"
#include "run/stored.h"

#include <string.h>

static void use(const run_record *run)
{
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    view v = view_make(run, 1, NULL);
    tables_print(&(document){.out = out, .form = FOR_MARKDOWN}, &v, 0);
    export_csv(out, &v);
    fclose(out);
    free(text);

    out = text_stream(&text, &size);
    stored_write(out, export_run(&v, &(string_list){0}));
    view_free(&v);
    fclose(out);
    json_t *parsed = json_loads(text, 0, NULL);
    run_record again = {0};
    REQUIRE(parsed && stored_read(&again, parsed, NULL) && again.case_count == run->case_count);
    record_free(&again);
    json_decref(parsed);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    json_t *parsed = json_loadb((const char *)data, size, 0, NULL);
    if (!parsed)
        return 0;
    string_list files = stored_files(parsed);
    for (size_t i = 0; i < files.count; i++)
        REQUIRE(!strchr(files.items[i], '/'));
    string_list_free(&files);

    run_record run = {0};
    pivot_error error = {""};
    if (stored_read(&run, parsed, &error))
        use(&run);
    else
        REQUIRE(*error.message);
    record_free(&run);
    json_decref(parsed);
    return 0;
}
