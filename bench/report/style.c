/* The colours are from the palettes of Okabe and Ito and of Paul Tol, which were chosen to stay
 * distinct under colour blindness. Built-ins have filled markers, and guests open ones. */
#include "report/style.h"

#include <string.h>

static const struct {
    const char *name;
    style style;
} fixed[] = {
    {"reference", {"#999933", 1}}, {"bfs", {"#777777", 7}},
    {"bitset", {"#56b4e9", 5}},    {"bidirectional", {"#e69f00", 9}},
    {"zero-one", {"#009e73", 13}}, {"wavefront", {"#0072b2", 11}},
    {"sweep", {"#cc79a7", 15}},    {"window", {"#d55e00", 5}},
    {"auto", {"#000000", 3}},
};

static const char *const spare_colours[] = {"#882255", "#332288", "#44aa99", "#cc3311",
                                            "#aa4499", "#117733", "#997700"};
static const int spare_markers[] = {6, 4, 8, 12, 10, 14};

static const style *fixed_style(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(fixed); i++)
        if (strcmp(name, fixed[i].name) == 0)
            return &fixed[i].style;
    return NULL;
}

style style_of(const words *contestants, size_t who)
{
    const style *own = fixed_style(contestants->items[who]);
    if (own)
        return *own;
    size_t guest = 0;
    for (size_t earlier = 0; earlier < who; earlier++)
        guest += !fixed_style(contestants->items[earlier]);
    return (style){spare_colours[guest % COUNT_OF(spare_colours)],
                   spare_markers[guest % COUNT_OF(spare_markers)]};
}
