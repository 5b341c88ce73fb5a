#include "base/memory.h"
#include "report/style.h"
#include "unit/unit.h"

#include <pivot/solver.h>

#include <math.h>
#include <stdlib.h>

/* On linear RGB: full colour vision, and then Machado, Oliveira and Fernandes's matrices for a
 * deuteranope and a protanope. */
static const double visions[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}};

static void multiply(const double matrix[3][3], double v[3])
{
    const double x = v[0], y = v[1], z = v[2];
    for (int i = 0; i < 3; i++)
        v[i] = fmax(matrix[i][0] * x + matrix[i][1] * y + matrix[i][2] * z, 0);
}

static void to_lab(const char *colour, size_t vision, double lab[3])
{
    static const double to_xyz[3][3] = {
        {0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}}; /* white is 1, 1, 1 */
    double v[3];
    for (int i = 0; i < 3; i++) {
        const double part = (double)(strtoul(colour + 1, NULL, 16) >> (16 - 8 * i) & 255) / 255;
        v[i] = part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4);
    }
    multiply(visions[vision], v);
    multiply(to_xyz, v);
    for (int i = 0; i < 3; i++)
        v[i] = v[i] > 0.008856 ? cbrt(v[i]) : 7.787 * v[i] + 16.0 / 116;
    lab[0] = 116 * v[1] - 16;
    lab[1] = 500 * (v[0] - v[1]);
    lab[2] = 200 * (v[1] - v[2]);
}

/* A distance of 2 in CIELAB can just be seen. */
static void expect_apart(const char *a, const char *b, double least)
{
    for (size_t vision = 0; vision < COUNT_OF(visions); vision++) {
        double x[3], y[3];
        to_lab(a, vision, x);
        to_lab(b, vision, y);
        const double distance = hypot(hypot(x[0] - y[0], x[1] - y[1]), x[2] - y[2]);
        if (distance < least)
            fail_msg("%s and %s are %.1f apart in vision %zu", a, b, distance, vision);
    }
}

static void expect_distinct(const string_list *all, double least)
{
    for (size_t i = 0; i < all->count; i++) {
        for (size_t j = 0; j < i; j++) {
            const style a = style_of(all, i), b = style_of(all, j);
            assert_int_not_equal(a.marker, b.marker);
            expect_apart(a.colour, b.colour, least);
            expect_apart(a.on_dark, b.on_dark, least);
        }
    }
}

TEST(built_ins_keep_styles_that_a_colour_blind_reader_tells_apart)
{
    string_list all = {0}, alone = {0};
    for (size_t i = 0; i < pivot_solver_count(); i++)
        string_list_add(&all, pivot_solver_at(i)->name);
    expect_distinct(&all, 20);
    STRING_LIST_ADD(&all, "mine.c", "yours.py");
    expect_distinct(&all, 10);
    STRING_LIST_ADD(&alone, "mine.c", all.items[3]);
    assert_string_equal(style_of(&alone, 1).colour, style_of(&all, 3).colour);
    string_list_free(&all);
    string_list_free(&alone);
}

TEST(other_contestants_share_no_line_with_anyone)
{
    string_list all = {0};
    STRING_LIST_ADD(&all, "bfs", "a", "b", "c", "d");
    expect_distinct(&all, 15);
    while (all.count < 60)
        string_list_take(&all, text_format("%zu", all.count));
    for (size_t i = 0; i < all.count; i++)
        for (size_t j = 0; j < i; j++)
            assert_true(style_of(&all, i).marker != style_of(&all, j).marker ||
                        style_of(&all, i).dash != style_of(&all, j).dash);
    string_list_free(&all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_ins_keep_styles_that_a_colour_blind_reader_tells_apart),
        cmocka_unit_test(other_contestants_share_no_line_with_anyone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
