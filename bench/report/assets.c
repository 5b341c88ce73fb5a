#include "report/assets.h"

#include "support/embedded.h"

extern const embedded_file report_files[];

const char *report_asset(const char *name)
{
    return embedded_text(report_files, name);
}
