/* The colours are from the palettes of Okabe and Ito and of Paul Tol, which were chosen to stay
 * distinct under colour blindness; the darkest are lightened for a dark background. Built-ins
 * have filled markers, and other contestants open ones. */
#include "report/style.h"

#include <string.h>

static const struct {
    const char *name;
    style style;
} fixed[] = {
    {"reference", {"#999933", "#bbcc33", 1, 0}},     {"bfs", {"#777777", "#999999", 7, 0}},
    {"bitset", {"#56b4e9", "#99ddff", 5, 0}},        {"zero-one", {"#009e73", "#00ad7e", 13, 0}},
    {"bidirectional", {"#e69f00", "#f0b429", 9, 0}}, {"wavefront", {"#0072b2", "#2b8ae0", 11, 0}},
    {"sweep", {"#cc79a7", "#dd8fbb", 15, 0}},        {"window", {"#d55e00", "#e8680c", 5, 0}},
    {"auto", {"#000000", "#ffffff", 3, 0}},
};

static const char *const spare_colours[][2] = {
    {"#882255", "#ffaabb"}, {"#332288", "#9d94ff"}, {"#44aa99", "#44bb99"}, {"#cc3311", "#ee8866"},
    {"#aa4499", "#d070c0"}, {"#117733", "#88cc77"}, {"#997700", "#eedd88"}};
static const int spare_markers[] = {6, 4, 8, 12, 10, 14};

/* From this point type on, each shape comes open (even) and then filled (odd). */
enum { FIRST_SHAPE = 4 };

static const style *fixed_style(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(fixed); i++)
        if (strcmp(name, fixed[i].name) == 0)
            return &fixed[i].style;
    return NULL;
}

style style_of(const string_list *contestants, size_t who)
{
    const style *own = fixed_style(contestants->items[who]);
    if (own)
        return *own;
    size_t spare = 0;
    for (size_t earlier = 0; earlier < who; earlier++)
        spare += !fixed_style(contestants->items[earlier]);
    const char *const *colours = spare_colours[spare % COUNT_OF(spare_colours)];
    return (style){.colour = colours[0],
                   .on_dark = colours[1],
                   .marker = spare_markers[spare % COUNT_OF(spare_markers)]};
}

style style_in_run(style s, size_t run)
{
    s.dash = (int)(run % STYLE_DASHES);
    if (s.marker >= FIRST_SHAPE)
        s.marker ^= (int)(run % 2);
    return s;
}

void style_swatch(FILE *out, style s)
{
    static const char *const dashes[STYLE_DASHES] = {"none", "5 4", "1.5 3", "6 2 1.5 2",
                                                     "5 2 1 2 1 2"};
    static const char *const shapes[] = {"M-3.5-3.5h7v7h-7z", "M-4 0a4 4 0 108 0a4 4 0 10-8 0",
                                         "M0-5L-5 2.5H5z",    "M0 5L-5-2.5H5z",
                                         "M0-5L5 0 0 5-5 0z", "M0 5L4.7 1.5 2.9-4H-2.9L-4.7 1.5z"};
    const char *shape = s.marker >= FIRST_SHAPE ? shapes[(s.marker - FIRST_SHAPE) / 2]
                        : s.marker == 1         ? "M-4 0h8M0-4v8"
                                                : "M-4 0h8M0-4v8M-4-4l8 8M-4 4l8-8";
    fprintf(out,
            "<svg class=\"swatch\" style=\"--light:%s;--dark:%s\" viewBox=\"-16 -7 32 14\" "
            "aria-hidden=\"true\"><path d=\"M-16 0h32\" stroke-width=\"1.8\" "
            "stroke-dasharray=\"%s\"/><path d=\"%s\" fill=\"%s\"/></svg>",
            s.colour, s.on_dark, dashes[s.dash], shape, s.marker % 2 ? "currentColor" : "none");
}
