#include "commands/hunt/hunt.h"

#include "base/clock.h"

#include <math.h>

void hunt_progress(const hunt_plan *plan, double began, uint64_t steps, const char *doing)
{
    const double by_time = plan->seconds > 0 ? (clock_seconds() - began) / plan->seconds : 0;
    const double by_steps = plan->steps ? (double)steps / (double)plan->steps : 0;
    progress_step(plan->progress, fmax(by_time, by_steps), doing);
}
