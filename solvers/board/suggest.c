#include <pivot/error.h>

#include <ctype.h>
#include <string.h>

enum { LONGEST = 32 };

static int least(int a, int b)
{
    return a < b ? a : b;
}

static bool alike(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* The insertions, deletions, changes and swaps of neighbours that turn one word into the other. */
static int edits_between(const char *a, int rows, const char *b, int cols)
{
    int cost[LONGEST + 1][LONGEST + 1];
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= cols; j++) {
            cost[i][j] = i == 0 || j == 0 ? i + j
                                          : least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                                                  cost[i - 1][j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][cols];
}

bool pivot_suggest(pivot_error *error, const char *mistyped, const char *(*name_at)(size_t index))
{
    const int length = (int)strnlen(mistyped, LONGEST + 1);
    const char *nearest = NULL, *name;
    int fewest = length < 5 ? 2 : length < 9 ? 3 : 4; /* one more than is still a slip */
    for (size_t i = 0; error && length > 0 && length <= LONGEST && (name = name_at(i)); i++) {
        const int whole = (int)strnlen(name, LONGEST);
        int shared = 0;
        while (mistyped[shared] && mistyped[shared] == name[shared])
            shared++;
        const bool shared_start = shared >= 5 || (shared >= 3 && shared == least(length, whole));
        const int edits = least(edits_between(mistyped, length, name, whole),
                                shared_start ? 1 + (length > 4) : LONGEST);
        if (edits < fewest) {
            fewest = edits;
            nearest = name;
        }
    }
    return nearest && pivot_fail(error, "%s. Did you mean '%s'?", error->message, nearest);
}
