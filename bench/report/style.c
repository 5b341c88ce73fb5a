/* The colours differ in lightness as well as in hue, so that they stay apart for a reader who does
 * not see red or green. tests/unit/style_test.c measures that. */
#include "report/style.h"

#include "base/memory.h"

#include <string.h>

/* gnuplot's point types. Each open shape is followed by the filled one. */
enum { PLUS = 1, STAR = 3, SQUARE = 4, CIRCLE = 6, UP = 8, DOWN = 10, DIAMOND = 12, PENTAGON = 14 };
enum { FILLED = 1 };

static const struct {
    const char *name;
    style style;
} fixed[] = {
    {"reference", {"#dcb996", "#e9ed18", PLUS, 0}},
    {"bfs", {"#808080", "#8f8f8f", CIRCLE, 0}},
    {"bitset", {"#3fc0f0", "#8fe0fb", SQUARE, 0}},
    {"zero-one", {"#115931", "#1ef89b", UP + FILLED, 0}},
    {"bidirectional", {"#eeb000", "#cd8008", UP, 0}},
    {"wavefront", {"#227fef", "#77a5fb", DOWN + FILLED, 0}},
    {"sweep", {"#a01c80", "#d71caf", DIAMOND + FILLED, 0}},
    {"window", {"#c8500a", "#a5643d", SQUARE + FILLED, 0}},
    {"jump", {"#4a08e0", "#9044ff", STAR, 0}},
    {"auto", {"#000000", "#ffffff", CIRCLE + FILLED, 0}},
};

static const char *const extra_colours[][2] = {
    {"#8d0310", "#fe3b5c"}, {"#039abe", "#64e5e2"}, {"#2a1ea9", "#7b6eec"}, {"#e7854f", "#e9ae05"},
    {"#62774d", "#8efd7e"}, {"#5c0a62", "#ce77d4"}, {"#a8b010", "#d8c8a0"}};

/* Those that no built-in has come first. */
static const int extra_markers[] = {DIAMOND,
                                    DOWN,
                                    PENTAGON + FILLED,
                                    PENTAGON,
                                    PLUS,
                                    STAR,
                                    UP,
                                    SQUARE,
                                    UP + FILLED,
                                    DOWN + FILLED,
                                    DIAMOND + FILLED,
                                    SQUARE + FILLED,
                                    CIRCLE + FILLED,
                                    CIRCLE};

static const style *fixed_style(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(fixed); i++)
        if (strcmp(name, fixed[i].name) == 0)
            return &fixed[i].style;
    return NULL;
}

/* `taken` has a bit for each marker that is in use. */
static style extra_style(size_t index, unsigned taken)
{
    int markers[COUNT_OF(extra_markers)] = {extra_markers[0]}; /* which no built-in has */
    size_t count = 1;
    for (size_t i = 1; i < COUNT_OF(extra_markers); i++)
        if (!(taken >> extra_markers[i] & 1))
            markers[count++] = extra_markers[i];
    const char *const *colours = extra_colours[index % COUNT_OF(extra_colours)];
    return (style){.colour = colours[0],
                   .on_dark = colours[1],
                   .marker = markers[index % count],
                   .dash = (int)(index / count % STYLE_DASHES)};
}

style style_of(const string_list *contestants, size_t who)
{
    const style *own = fixed_style(contestants->items[who]);
    if (own)
        return *own;
    size_t extra = 0;
    unsigned taken = 0;
    for (size_t other = 0; other < contestants->count; other++) {
        own = fixed_style(contestants->items[other]);
        taken |= own ? 1u << own->marker : 0;
        extra += !own && other < who;
    }
    return extra_style(extra, taken);
}

style style_of_mean(void)
{
    return *fixed_style("auto");
}

style style_of_case(size_t index)
{
    return extra_style(index, 1u << style_of_mean().marker);
}

style style_in_run(style s, size_t run)
{
    s.dash = (int)(((size_t)s.dash + run) % STYLE_DASHES);
    if (s.marker >= SQUARE)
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
    const char *shape = s.marker >= SQUARE ? shapes[(s.marker - SQUARE) / 2]
                        : s.marker == PLUS ? "M-4 0h8M0-4v8"
                                           : "M-4 0h8M0-4v8M-4-4l8 8M-4 4l8-8";
    fprintf(out,
            "<svg class=\"swatch\" style=\"--light:%s;--dark:%s\" viewBox=\"-16 -7 32 14\" "
            "aria-hidden=\"true\"><path d=\"M-16 0h32\" stroke-width=\"1.8\" "
            "stroke-dasharray=\"%s\"/><path d=\"%s\" fill=\"%s\"/></svg>",
            s.colour, s.on_dark, dashes[s.dash], shape, s.marker % 2 ? "currentColor" : "none");
}
