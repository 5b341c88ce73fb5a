#include "check/diagnosis.h"

#include "support/memory.h"

char *diagnosis_text(const diagnosis *d)
{
    if (!d->boards)
        return NULL;
    return text_format("On all %zu small boards compared, it answers like a solution that\n%s.",
                       d->boards, d->description);
}

void diagnosis_add_json(const diagnosis *d, json_t *line)
{
    if (d->boards)
        json_object_set_new(line, "diagnosis", json_string(d->description));
}
