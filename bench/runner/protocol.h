/* The runner protocol: how the harness talks to the process in which a contestant runs.
 *
 * Requests arrive on descriptor 3 and replies leave on descriptor 4, as lines of text, so that the
 * contestant's own input and output stay out of it. The gate speaks it to the runners of older
 * commits: a change that they would not understand needs a new version, and the old one kept.
 *
 * The runner speaks first:
 *
 *   pivot-runner VERSION FORM    FORM is `solver` for a descriptor, `solution` for the judge's form
 *
 * or, if the contestant cannot be loaded, with a `done` reply that has no answers and a fault.
 *
 *   pool COUNT BYTES             BYTES of boards in the grid format follow, and replace the pool.
 *   run FIRST COUNT ROUNDS       Solve these boards in rotation, in this very process.
 *   check FIRST COUNT            Solve each from fresh state. A descriptor is examined in full.
 *
 * Each is answered by any number of lines `working`, which say that one solve has ended and the
 * time limit starts again, and then by
 *
 *   done NS KIB COUNT ANSWER... [FAULT]
 *
 * NS is the time inside the solve calls, and KIB the peak resident memory of any process that was
 * forked for them, or 0. COUNT answers follow, for the boards from FIRST on. A FAULT is about the
 * board after those, and ends the request:
 *
 *   wrong A B DETAIL             it answered both A and B; or A twice, with something else amiss
 *   VERDICT DETAIL               any other verdict but `ok`
 *
 * DETAIL runs to the end of the line, with a tab for each line break. The runner is never told the
 * right answers. It exits when descriptor 3 ends.
 *
 * A process whose first request is one round on a pool of one board is being timed cold. It empties
 * the processor's caches before that solve, unless RUNNER_SCRIPTED is set.
 *
 * A line `spent` may come before the reply to `check`. It says that this process cannot give a
 * fresh state again, so the harness starts another.
 *
 * The remaining requests are optional. A runner names those that it takes after FORM:
 *
 *   route FIRST COUNT ROUNDS     As `run`, but each solve returns its route, which is replayed off
 *                                the clock. A bad route is the fault `wrong`.
 *   print FIRST COUNT            Solve each for its route, and send it unchecked, as the line that
 *                                `pivot solve --path` prints. `done` follows, with no answers.
 *   each FIRST COUNT ROUTES      As `run` with one round, or as `route` if ROUTES is 1. The line
 *                                `figures NS...`, with the time of each board, comes first.
 *   memory FIRST COUNT ROUTES    Solve each from fresh state. The line `figures BYTES...` has what
 *                                each needed, or -1 if that is unknown. `done` follows, with no
 *                                answers. Only a runner started with RUNNER_MEMORY takes this.
 */
#ifndef BENCH_RUNNER_PROTOCOL_H
#define BENCH_RUNNER_PROTOCOL_H

enum { RUNNER_VERSION = 1, RUNNER_REQUESTS = 3, RUNNER_REPLIES = 4 };

/* Room for a recursion as deep as the largest board of the judge's has poses, many times over. */
enum { RUNNER_STACK_BYTES = 256 << 20 };

/* Runners and compilers read any file name whatever the user's locale, and Python looks for modules
 * beside the script. */
#define RUNNER_ENVIRONMENT "LC_ALL=C.UTF-8", "PYTHONSAFEPATH="

/* The harness varies the length of this variable. That moves a runner's stack, and pivot-runner
 * moves its heap by as much. */
#define RUNNER_OFFSET "PIVOT_OFFSET"

/* Set for a runner that reads its requests from a file, because its whole process is timed. */
#define RUNNER_SCRIPTED "PIVOT_SCRIPTED"

/* Set for a runner that will measure memory, and is never timed. */
#define RUNNER_MEMORY "PIVOT_MEMORY"

#endif
