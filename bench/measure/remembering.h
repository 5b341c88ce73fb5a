/* Finding out whether a contestant remembers the answers of boards that it has solved.
 *
 * One does if it solves a board about twice as fast the second time, or faster still. */
#ifndef BENCH_MEASURE_REMEMBERING_H
#define BENCH_MEASURE_REMEMBERING_H

#include "measure/method.h"

/* Whether it is much faster on boards that it has just solved than on new ones. This takes a
 * fraction of a second. A contestant that fails meanwhile is taken not to remember: finding its
 * faults is the job of others. */
bool remembers_answers(const contestant *who, method_request request);

#endif
