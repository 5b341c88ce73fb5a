#include "base/memory.h"
#include "verify/check.h"

void failure_free(failure *f)
{
    fault_free(&f->fault);
    printed_free(&f->printed);
    free(f->file);
    free(f->replay);
    *f = (failure){0};
}

void check_result_free(check_result *result)
{
    board_set_free(&result->overruns);
    free(STEAL(result->diagnosis));
    failure_free(&result->slowest);
    for (failure *f = result->failures; f < result->failures + VERDICT_COUNT; f++)
        failure_free(f);
}

verdict check_verdict(const check_result *result)
{
    verdict v = VERDICT_COUNT - 1;
    while (v > VERDICT_OK && !check_found(result, v))
        v--;
    return v;
}
