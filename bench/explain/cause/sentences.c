/* Each cause in words: what the solution does, and what to change. */
#include "base/memory.h"
#include "base/text.h"
#include "explain/cause/cause.h"

#include <string.h>

/* `what` completes "a solution that ...". A %d in it is the cause's number. */
static const struct {
    const char *name, *what, *fix;
} sentences[CAUSE_COUNT] = {
    [CAUSE_MISSING_MOVE] =
        {"missing-move", "lacks one of the robot's moves",
         "Every pose has 8 moves: 4 slides, and 2 turns about each of its cells. Add what is "
         "missing. "
         "If the code is there, see whether its condition can be true, whether an else or a break "
         "skips it, and whether it gives the same pose as another move."},
    [CAUSE_ONE_PIVOT] =
        {"one-pivot", "turns about only one of the robot's two cells",
         "The robot may turn about either cell. Add the turns about the other one."},
    [CAUSE_MOVE_LOST_IN_PLACES] = {"move-lost-in-places",
                                   "refuses a legal move in some rows or columns",
                                   "Look at the bounds in that move's condition: rows and columns "
                                   "0 and N-1 are on the board."},
    [CAUSE_MOVE_AFTER_MOVE] =
        {"move-after-move", "forbids some moves right after certain others",
         "Any move may follow any other. Try all 8 from every pose, however the robot came there."},
    [CAUSE_EXTRA_MOVE] = {"extra-move", "makes a move that the rules do not have",
                          "A slide goes one cell up, down, left or right, and a turn keeps one "
                          "cell in place. Look at your table of moves."},
    [CAUSE_NO_DIAGONAL] =
        {"no-diagonal", "does not test the diagonal cell that a turn sweeps",
         "A turn needs both cells on that side of the robot to be free: the one that it lands on, "
         "and the one that it passes. If you do test a second cell, it is the wrong one."},
    [CAUSE_UNTESTED_CELL] =
        {"untested-cell", "moves onto a cell without testing it for a wall",
         "Test both cells of the new pose, and for a turn also the diagonal cell."},
    [CAUSE_EITHER_CELL] =
        {"either-cell", "allows a move when only one of the two cells that it needs is free",
         "Both must be free. Look for an 'or' that should be an 'and', or the other way round."},
    [CAUSE_WRONG_CELL] =
        {"wrong-cell", "tests the wrong cell in a turn",
         "A turn needs the two cells on the side that it turns to, next to the robot's own two "
         "cells. Check the signs and offsets of the cells that you test."},
    [CAUSE_EXTRA_TEST] = {"extra-test",
                          "refuses a move because of a cell that the move does not touch",
                          "A slide needs only the cells of the new pose, and a turn also the "
                          "diagonal cell. Remove the other test."},
    [CAUSE_WRONG_LANDING] =
        {"wrong-landing", "puts the robot in the wrong place after a turn",
         "After a turn the robot covers the cell that it turned about and the one next to it on "
         "the tested side, in the other orientation. Print the pose before and after each turn, "
         "and look for a wrong sign, or a row swapped with a column."},
    [CAUSE_NEGATIVE_INDEX] = {"negative-index",
                              "lets an index of -1 wrap round to the other side of the board",
                              "In Python, board[-1] is the last row and no error. Test row >= 0 "
                              "and column >= 0 for every cell before you read it."},
    [CAUSE_LEAVES_BOARD] = {"leaves-board", "lets the robot step over the edge of the board",
                            "Test 0 <= row < N and 0 <= column < N for every cell. If you put a "
                            "border round the board, fill it with walls."},
    [CAUSE_TIGHT_BOUND] = {"tight-bound",
                           "treats a row or a column at the edge as outside the board",
                           "Rows and columns 0 and N-1 are on the board. Look for a > that should "
                           "be >=, or an N-1 that should be N."},
    [CAUSE_GOAL_ORIENTATION] = {"goal-orientation",
                                "does not take the nearer of the two poses on the goal",
                                "The robot may reach the last cell flat or upright. Accept both, "
                                "and answer with the one that comes first."},
    [CAUSE_GOAL_ONE_END] = {"goal-one-end",
                            "is done only when one particular end of the robot is on the goal",
                            "Either cell of the robot may reach the goal. Test both."},
    [CAUSE_GOAL_PLACE] =
        {"goal-place", "stops before the robot covers the goal, or at another cell",
         "The goal is the cell in the last row and the last column: (N-1, N-1) from 0, or (N, N) "
         "with a border. One of the robot's cells must match both numbers."},
    [CAUSE_START] = {"start", "starts from a wrong pose",
                     "The robot starts flat, on the first two cells of the top row, and nowhere "
                     "else. Check the first pose in your queue, and its orientation."},
    [CAUSE_TRANSPOSED] = {"transposed", "swaps rows and columns",
                          "The board is board[row][column], and the robot starts on columns 0 and "
                          "1 of row 0. Use x and y in the same way everywhere."},
    [CAUSE_MISCOUNT] =
        {"miscount", "finds the right route but miscounts its moves",
         "The start pose is 0 moves, and each move adds 1. Check the first pose and its count, and "
         "whether you return the count from before or after the last move."},
    [CAUSE_COST] = {"cost", "does not count every move as 1",
                    "Every slide and every turn takes 1 second. Add exactly 1 for each."},
    [CAUSE_COUNTS_POSES] = {"counts-poses",
                            "counts the poses that it tries, not the moves of the route",
                            "Keep a count with each pose in the queue: that of the pose before it, "
                            "plus 1. Do not add to one shared count inside the loops."},
    [CAUSE_NO_ORIENTATION] = {"no-orientation",
                              "marks a pose visited without its orientation, flat or upright",
                              "A flat and an upright robot on the same cell are different poses. "
                              "Mark visited[row][column][orientation], or both cells together."},
    [CAUSE_ONE_END_KEY] = {"one-end-key",
                           "marks a pose visited by one cell, which may be either end of the robot",
                           "Two poses then share a mark. Always take the top or left cell, or mark "
                           "both cells together."},
    [CAUSE_CELL_MARKS] = {"cell-marks", "marks cells as visited, not poses",
                          "A pose can be new although its cells were covered before, even in the "
                          "same orientation. Give each pose one mark: its top or left cell with "
                          "its orientation, or its two cells as one key."},
    [CAUSE_JOINED_KEY] = {"joined-key",
                          "joins coordinates into a visited key with nothing between them",
                          "From two digits on, keys collide: (1, 11) and (11, 1) both give "
                          "\"111\". Put a comma between the numbers, or use a tuple or an array."},
    [CAUSE_KEY_COLLISION] = {"key-collision", "gives different poses the same visited key",
                             "Use a tuple, an array, or a number such as (row * 128 + column) * 2 "
                             "+ orientation, whose multiplier is larger than any column."},
    [CAUSE_MARKS_EARLY] = {"marks-early",
                           "marks a pose visited before it knows that the move is legal",
                           "A turn that is blocked from one side may be free from another. Mark a "
                           "pose only when you put it in the queue."},
    [CAUSE_OWN_TRAIL] = {"own-trail", "forbids the robot to cross its own trail",
                         "A shortest route may cover a cell twice, as when the robot backs out "
                         "after a turn. Forbid repeated poses, not repeated cells."},
    [CAUSE_SKIP_IF_SEEN] =
        {"skip-if-seen", "skips a move because another move's pose was already visited",
         "Give each new pose its own visited test. Look for one test that guards two poses, a turn "
         "inside the 'if' of a slide, or a break, continue or return after a visited pose."},
    [CAUSE_SKIP] = {"skip", "skips some moves from a pose once another was made or was blocked",
                    "Try all 8 moves independently. Look for an 'else if' that should be an 'if', "
                    "or a break or return that should be a continue."},
    [CAUSE_SEARCH_ORDER] =
        {"search-order",
         "keeps the first route that it finds, and does not search in order of distance",
         "In a depth-first search, that route need not be the shortest. Use a first-in, first-out "
         "queue "
         "(popleft or shift, not pop), and no recursion or guess of the distance left."},
    [CAUSE_PRUNING] = {"pruning", "gives up on routes that lead away from the goal",
                       "A shortest route may make a long detour. Remove that limit."},
    [CAUSE_CONSTANT] = {"constant", "only returns %d",
                        "It gives the same answer on every board. Either it is not written yet, or "
                        "its search never reaches the goal. Check "
                        "the test for a wall, the test for the goal, and what is returned."},
    [CAUSE_SMALL_COUNTER] =
        {"small-counter", "cannot count as far as %d moves",
         "An answer can be over 9,000. Keep counts in an int, make 'infinity' larger than any "
         "answer, and remove any limit on steps or on the depth of recursion."},
    [CAUSE_SMALL_QUEUE] =
        {"small-queue", "runs out of room in its queue, or of steps, at about %d poses",
         "A 100x100 board has 19,800 poses, and more entries if a pose can be queued twice. Use a "
         "queue that grows, or make it large enough, and let the loop run until it is empty."},
    [CAUSE_SMALL_ARRAY] =
        {"small-array",
         "has an array, or a multiplier in its visited key, that is too small for a board of side "
         "%d",
         "The side can be 100, or 102 with a border. Check the size of every array, and every "
         "constant that a row or a column is multiplied, shifted or compared with."},
    [CAUSE_SOME_TURN] = {"some-turn", "has a turn that tests or lands in the wrong place",
                         "A turn needs both cells on one side of the robot to be free. It ends on "
                         "the cell that it turned about and the one next to it on that side. Print "
                         "the tested cells and the new pose for each turn."},
    [CAUSE_SOME_CELL_TEST] =
        {"some-cell-test", "tests the wrong cells, or too few, before a move",
         "A slide needs both cells of the new pose to be free, and a turn also the diagonal cell."},
    [CAUSE_SOME_BORDER] = {"some-border", "lets the robot leave the board",
                           "Test 0 <= row < N and 0 <= column < N for every cell before you read "
                           "it. In Python an index of -1 wraps round, and is no error."},
    [CAUSE_SOME_VISITED] =
        {"some-visited", "takes a pose for visited that it has never been in",
         "Give each pose a mark of its own, such as visited[row][column][orientation] for its top "
         "or left cell, and set it only when that pose goes into the queue."},
    [CAUSE_SOME_SKIP] = {"some-skip", "skips a move because of what happened to another move",
                         "Try all 8 moves independently, each with its own visited test. Look for "
                         "an 'else if', a break or a return among them."},
    [CAUSE_SOME_GOAL] = {"some-goal", "has a wrong test for the goal",
                         "The robot is done as soon as either of its cells is in the last row and "
                         "the last column, flat or upright."},
};

const char *move_in_words(int move)
{
    static const char *const words[MOVES] = {
        "slides right when flat",         "slides left when flat",
        "slides down when flat",          "slides up when flat",
        "turns down about its left cell", "turns down about its right cell",
        "turns up about its left cell",   "turns up about its right cell",
        "slides down when upright",       "slides up when upright",
        "slides right when upright",      "slides left when upright",
        "turns right about its top cell", "turns right about its bottom cell",
        "turns left about its top cell",  "turns left about its bottom cell"};
    return words[move];
}

/* Such as "turns up, or slides left when flat". The larger sets come first. */
static char *moves_in_words(unsigned moves, const char *between)
{
    static const struct {
        unsigned moves;
        const char *words;
    } sets[] = {
        {TURNS, "turns"},
        {ALONG | SIDEWAYS, "slides"},
        {TURNS & FLAT, "turns from flat to upright"},
        {TURNS & UPRIGHT, "turns from upright to flat"},
        {TURNS & TO_MINUS, "turns up or left"},
        {TURNS & ~TO_MINUS, "turns down or right"},
        {CLOCKWISE, "turns clockwise"},
        {TURNS & ~CLOCKWISE, "turns anticlockwise"},
        {ABOUT_FIRST, "turns about its top or left cell"},
        {ABOUT_SECOND, "turns about its bottom or right cell"},
        {SIDEWAYS, "slides sideways"},
        {0x0a0a, "slides up or left"},
        {IN_BOTH(BACKWARD), "slides backward along its length"},
        {0x0208, "slides up"},
        {0x0802, "slides left"},
        {0x00c0, "turns up"},
        {0x0030, "turns down"},
        {0xc000, "turns left"},
        {0x3000, "turns right"},
    };
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    for (size_t i = 0; i < COUNT_OF(sets) + MOVES; i++) {
        const int single = (int)i - (int)COUNT_OF(sets);
        const unsigned set = single < 0 ? sets[i].moves : 1u << single;
        if ((moves & set) == set) {
            moves &= ~set;
            fprintf(out, "%s%s", single < 0 ? sets[i].words : move_in_words(single),
                    moves ? between : "");
        }
    }
    fclose(out);
    return text;
}

/* NULL if the table's words say all that is known. */
static const char *exact_words(cause c)
{
    static const struct {
        cause cause;
        const char *what;
    } exact[] = {
        {{CAUSE_MISSING_MOVE, SIDEWAYS, 0}, "has no sideways move, across the robot's length"},
        {{CAUSE_MISSING_MOVE, ABOUT_SECOND, 0}, "turns about one pivot only, its top or left cell"},
        {{CAUSE_MISSING_MOVE, ABOUT_FIRST, 0},
         "turns about one pivot only, its bottom or right cell"},
        {{CAUSE_GOAL_ORIENTATION, 0, GOAL_FLAT_ONLY}, "is done only when it lies flat on the goal"},
        {{CAUSE_GOAL_ORIENTATION, 0, GOAL_UPRIGHT_ONLY},
         "is done only when it stands upright on the goal"},
        /* The two give the same answer on every board. */
        {{CAUSE_NO_DIAGONAL, TURNS, 0},
         "does not test the diagonal cell that a turn sweeps, or moves a single cell and not the "
         "robot"},
        {{CAUSE_MISCOUNT, 0, 1}, "counts one move too many"},
        {{CAUSE_MISCOUNT, 0, -1}, "counts one move too few"},
        {{CAUSE_COST, TURNS, 1}, "counts a turn as two moves"},
        {{CAUSE_COST, TURNS, -1}, "does not count a turn as a move"},
    };
    for (size_t i = 0; i < COUNT_OF(exact); i++)
        if (exact[i].cause.kind == c.kind && exact[i].cause.moves == c.moves &&
            exact[i].cause.number == c.number)
            return exact[i].what;
    return NULL;
}

static char *what_it_does(cause c)
{
    if (exact_words(c))
        return text_copy(exact_words(c));
    const bool missing = c.kind == CAUSE_MISSING_MOVE;
    if (!c.moves || (!missing && (c.moves & TURNS) == TURNS &&
                     (c.moves != TURNS || strstr(sentences[c.kind].what, "turn"))))
        return text_format(sentences[c.kind].what, c.number);
    AUTO_FREE char *moves = moves_in_words(c.moves, missing ? " and never " : " or ");
    return missing ? text_format("never %s", moves)
                   : text_format("%s (look where it %s)", sentences[c.kind].what, moves);
}

static void append(char *text, size_t size, const char *between, const char *more)
{
    const size_t used = strlen(text);
    snprintf(text + used, size - used, "%s%s", used ? between : "", more);
}

void cause_describe(cause c, finding *to)
{
    AUTO_FREE char *what = what_it_does(c);
    append(to->names, sizeof to->names, " ", sentences[c.kind].name);
    append(to->what, sizeof to->what, to->alternatives ? ", or " : ", and ", what);
    append(to->fix, sizeof to->fix, "\n", sentences[c.kind].fix);
}
