#include "session/printed_routes.h"

#include "base/memory.h"
#include "runner/route_check.h"
#include "session/reply.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static size_t capacity_for(const pivot_board *board)
{
    return pivot_path_capacity(pivot_board_rows(board), pivot_board_cols(board));
}

size_t printed_routes_size(board_view asked)
{
    size_t poses = 0;
    for (size_t i = asked.first; i < asked.first + asked.count; i++)
        poses += 1 + capacity_for(asked.set->boards[i]);
    return poses * sizeof " (-32768,-32768,h)";
}

/* Reads " (ROW,COL,h)". */
static bool read_pose(char **at, pivot_pose *pose)
{
    if (strncmp(*at, " (", 2) != 0)
        return false;
    pose->row = (int16_t)strtol(*at + 2, at, 10);
    if (**at != ',')
        return false;
    pose->col = (int16_t)strtol(*at + 1, at, 10);
    pose->vertical = strncmp(*at, ",v)", 3) == 0;
    if (!pose->vertical && strncmp(*at, ",h)", 3) != 0)
        return false;
    *at += 3;
    return true;
}

static void compare_line(const char *line, const board_set *set, size_t board, outcome *result)
{
    char *at;
    const long long answer = strtoll(line, &at, 10);
    pivot_path path = {.capacity = capacity_for(set->boards[board])};
    path.poses = allocate(path.capacity, sizeof *path.poses);
    while (path.length < path.capacity && read_pose(&at, &path.poses[path.length]))
        path.length++;
    pivot_error flaw;
    if (answer != set->answers[board])
        outcome_set_fault(result, VERDICT_WRONG, board, "asked for its route");
    else if (!route_is_right(set->boards[board], &path, (int)answer, &flaw))
        outcome_set_fault(result, VERDICT_WRONG, board, "asked for its route: %s", flaw.message);
    result->answered = result->verdict == VERDICT_WRONG;
    result->answer = answer;
    free(path.poses);
}

void printed_routes_compare(const char *output, board_view asked, outcome *result)
{
    size_t board = asked.first;
    const size_t end = asked.first + asked.count;
    for (const char *line = output; *line && board < end && result->verdict == VERDICT_OK;) {
        if (isdigit((unsigned char)line[*line == '-']))
            compare_line(line, asked.set, board++, result);
        line = strchrnul(line, '\n');
        line += *line == '\n';
    }
    if (board < end && result->verdict == VERDICT_OK)
        outcome_set_fault(result, VERDICT_NO_ANSWER, board, "it printed no route");
}
