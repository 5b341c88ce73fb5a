/* Any run.json is refused with a message, or can be ranked, printed, and stored and read again. */
#include "fuzz.h"

#include "report/print.h"
#include "run/stored.h"

#include <string.h>

static void use(const run_record *run)
{
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    view v = view_make(run, 1, NULL);
    tables_print(out, &v, (table_options){.markdown = true});
    view_free(&v);
    stored_write_csv(out, run, 1, NULL);
    fclose(out);
    free(text);

    out = text_stream(&text, &size);
    stored_write(out, stored_run(run, &(string_list){0}));
    fclose(out);
    json_t *document = json_loads(text, 0, NULL);
    run_record again = {0};
    REQUIRE(document && stored_read(&again, document, NULL) && again.case_count == run->case_count);
    record_free(&again);
    json_decref(document);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    json_t *document = json_loadb((const char *)data, size, 0, NULL);
    if (!document)
        return 0;
    string_list files = stored_files(document);
    for (size_t i = 0; i < files.count; i++)
        REQUIRE(!strchr(files.items[i], '/'));
    string_list_free(&files);

    run_record run = {0};
    pivot_error error = {""};
    if (stored_read(&run, document, &error))
        use(&run);
    else
        REQUIRE(*error.message);
    record_free(&run);
    json_decref(document);
    return 0;
}
