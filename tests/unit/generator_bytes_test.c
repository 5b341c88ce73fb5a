/* Boards never change from one release to the next. If a hash here fails, fix the code.
 * This program is linked without the solvers, so it also shows that no board depends on one. */
#include "generator_test.h"

#include "generator/random.h"

/* FNV-1a over the cells in reading order. */
static uint64_t hash_board(uint64_t hash, recipe r)
{
    pivot_board *board = make(r);
    for (int row = 0; row < r.rows; row++)
        for (int col = 0; col < r.cols; col++)
            hash = (hash ^ pivot_board_is_wall(board, row, col)) * UINT64_C(0x100000001b3);
    pivot_board_free(board);
    return hash;
}

static const uint64_t EMPTY_HASH = UINT64_C(0xcbf29ce484222325);

/* Each is hashed over all SEQUENCES, and all SIZES that its family has. */
static const struct {
    const char *workload;
    uint64_t hash;
} PINS[] = {
    {"open", 0x4b5e9a97d6d81d6d},         {"uniform:0.10", 0x8c2f60bbbac380cb},
    {"uniform:0.20", 0x98ce592dfef9948b}, {"uniform:0.25", 0x13c804688bdd209f},
    {"scatter:0.30", 0x667d7a3e432b52ed}, {"scatter:0.40", 0x96a38c2e19e9e2c4},
    {"maze", 0x941a4d9163728047},         {"serpentine", 0xf4dc06388a3ab0c7},
    {"corridor", 0xa516cfaf61040029},     {"crossing", 0xffb40adbbc7f89a0},
    {"rooms", 0xaad4a0f5e89deac0},        {"spiral", 0xb50df7bdee4b0e43},
    {"edges", 0x2cd2934fd3f8eccf},        {"longest", 0x0e163650d7f7e808},
    {"trap", 0x0a54bb6fb254adb6},         {"blocked", 0x515fa02b7d5f61b6},
};

static const int SIZES[][2] = {{5, 5},  {6, 6},  {7, 7},   {8, 8},   {5, 20},
                               {20, 5}, {13, 9}, {63, 65}, {64, 64}, {100, 100}};
static const uint64_t SEQUENCES[][2] = {
    {0, 0}, {0, 1}, {1, 0}, {UINT64_C(1) << 32, UINT64_C(1) << 33}, {UINT64_MAX, UINT64_MAX}};

/* The largest boards, and the cases with code of their own: retries, and more walls than not. */
static const struct {
    recipe first;
    int count;
    uint64_t hash;
} EXTREMES[] = {
    {{"scatter:0.40", 5, 5, 0, 0}, 1000, 0x02589fd2997ebccf},
    {{"scatter:0.60", 5, 5, 0, 0}, 20, 0x59da4b537aa38dc9},
    {{"scatter:0.90", 100, 100, 0, 0}, 2, 0xe1f5133fae82c309},
    {{"scatter:0.30", 2, 70, 0, 0}, 2, 0x9be0bb2d577a1335},
    {{"scatter:0.40", 1024, 1024, 0, 0}, 1, 0x8663e9fb79aa0801},
    {{"uniform:0.52", 5, 5, 0, 0}, 20, 0xd2c78ee4f65f448d},
    {{"uniform:0.20", 1024, 1024, 0, 0}, 1, 0x69325597feebd870},
    {{"maze", 1024, 1024, 0, 0}, 1, 0xd909e1061740111d},
    {{"serpentine", 1024, 1024, 0, 0}, 1, 0x8ae641dcb36b7abd},
    {{"corridor", 1024, 1024, 0, 0}, 1, 0x96cabc6e601dcc28},
    {{"crossing", 1024, 1024, 0, 0}, 1, 0xe839bfc1f4d95810},
    {{"rooms", 1024, 1024, 0, 0}, 1, 0x76f0e2006f3672e5},
    {{"spiral", 1024, 1024, 0, 0}, 1, 0x0bc5d1ed30957a09},
    {{"edges", 1024, 1024, 0, 0}, 1, 0x4c5eebaf302cc56e},
    {{"longest", 1024, 1024, 0, 0}, 1, 0xc1fcc9009d841d45},
    {{"trap", 1024, 1024, 0, 0}, 1, 0x82c62bba0868f312},
    {{"blocked", 1024, 1024, 0, 0}, 1, 0xe9c26b065e0f34fc},
};

static int differs(const char *workload, uint64_t hash, uint64_t pinned)
{
    if (hash != pinned)
        print_error("%s hashes to 0x%016" PRIx64 ", not 0x%016" PRIx64 "\n", workload, hash,
                    pinned);
    return hash != pinned;
}

TEST(workloads_keep_their_bytes)
{
    int changed = 0;
    for (size_t i = 0; i < COUNT(PINS); i++) {
        uint64_t hash = EMPTY_HASH;
        const pivot_workload workload = workload_of(PINS[i].workload);
        for (size_t size = 0; size < COUNT(SIZES); size++)
            for (size_t k = 0; k < COUNT(SEQUENCES); k++)
                if (pivot_workload_check(workload, SIZES[size][0], SIZES[size][1], NULL))
                    hash =
                        hash_board(hash, (recipe){PINS[i].workload, SIZES[size][0], SIZES[size][1],
                                                  SEQUENCES[k][0], SEQUENCES[k][1]});
        changed += differs(PINS[i].workload, hash, PINS[i].hash);
    }
    assert_int_equal(changed, 0);
}

TEST(extreme_boards_keep_their_bytes)
{
    int changed = 0;
    for (size_t i = 0; i < COUNT(EXTREMES); i++) {
        uint64_t hash = EMPTY_HASH;
        recipe r = EXTREMES[i].first;
        for (int k = 0; k < EXTREMES[i].count; k++, r.index++)
            hash = hash_board(hash, r);
        changed += differs(r.workload, hash, EXTREMES[i].hash);
    }
    assert_int_equal(changed, 0);
}

TEST(every_family_is_pinned)
{
    for (size_t i = 0; i < pivot_family_count(); i++) {
        bool pinned = false;
        for (size_t k = 0; k < COUNT(PINS); k++)
            pinned |= workload_of(PINS[k].workload).family == pivot_family_at(i);
        if (!pinned)
            fail_msg("add %s to PINS", pivot_family_name(pivot_family_at(i)));
    }
}

TEST(the_stream_is_philox4x64_10)
{
    /* Random123's known answer for a key and a counter of zero. */
    const uint64_t known[] = {0x16554d9eca36314c, 0xdb20fe9d672d0fdc, 0xd7e772cee186176b,
                              0x7e68b68aec7ba23b};
    random_stream stream = {0};
    for (size_t i = 0; i < COUNT(known); i++) {
        assert_int_equal(random_word(&stream), (uint32_t)known[i]);
        assert_int_equal(random_word(&stream), known[i] >> 32);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(workloads_keep_their_bytes),
        cmocka_unit_test(extreme_boards_keep_their_bytes),
        cmocka_unit_test(every_family_is_pinned),
        cmocka_unit_test(the_stream_is_philox4x64_10),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
