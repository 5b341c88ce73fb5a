#include "document/junit.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/quote.h"

#include <string.h>

#define START "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite"
#define END "  </testsuite>\n</testsuites>\n"

static void attribute(FILE *out, const char *name, const char *value)
{
    fprintf(out, " %s=\"", name);
    quote_xml(out, value);
    fputc('"', out);
}

static void write_case(FILE *out, const char *suite, const junit_case *c)
{
    static const char *const tags[] = {[JUNIT_PASSED] = "system-out",
                                       [JUNIT_FAILED] = "failure",
                                       [JUNIT_ERROR] = "error",
                                       [JUNIT_SKIPPED] = "skipped"};
    fputs("    <testcase", out);
    attribute(out, "classname", suite);
    attribute(out, "name", c->name);
    fprintf(out, " time=\"%.3f\">\n      <%s", c->seconds, tags[c->state]);
    if (c->state != JUNIT_PASSED)
        attribute(out, "message", c->message);
    fputc('>', out);
    quote_xml(out, c->details ? c->details : "");
    fprintf(out, "</%s>\n    </testcase>\n", tags[c->state]);
}

void junit_write(FILE *out, const char *suite, const junit_case *cases, size_t count)
{
    size_t tally[JUNIT_SKIPPED + 1] = {0};
    for (size_t i = 0; i < count; i++)
        tally[cases[i].state]++;
    fputs(START, out);
    attribute(out, "name", suite);
    fprintf(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\">\n", count,
            tally[JUNIT_FAILED], tally[JUNIT_ERROR], tally[JUNIT_SKIPPED]);
    for (size_t i = 0; i < count; i++)
        write_case(out, suite, &cases[i]);
    fputs(END, out);
}

/* One suite of ours, and nothing after it. */
static bool is_report(const char *path)
{
    AUTO_FREE char *text =
        file_starts_like(path, START " name=\"pivot *") ? file_read(path, NULL, NULL) : NULL;
    const char *end = text ? strstr(text, "  </testsuite>") : NULL;
    return end && strcmp(end, END) == 0;
}

const output_kind junit_output = {"an earlier JUnit report of pivot's", "report.xml", is_report};
