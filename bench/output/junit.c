#include "output/junit.h"

#include "support/quote.h"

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
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite", out);
    attribute(out, "name", suite);
    fprintf(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\">\n", count,
            tally[JUNIT_FAILED], tally[JUNIT_ERROR], tally[JUNIT_SKIPPED]);
    for (size_t i = 0; i < count; i++)
        write_case(out, suite, &cases[i]);
    fputs("  </testsuite>\n</testsuites>\n", out);
}
