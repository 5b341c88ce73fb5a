#include "process/run.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "process/capture.h"
#include "process/child_timer.h"
#include "process/process.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef struct {
    const process_options *options;
    pid_t child;
    int input;
    size_t fed;
    capture output, errors;
    size_t delivered; /* how much of the output on_line has had */
} running;

static void feed(running *r)
{
    if (r->input < 0)
        return;
    const size_t left = r->options->input_size - r->fed;
    const ssize_t sent = left ? write(r->input, r->options->input + r->fed, left) : 0;
    r->fed += sent > 0 ? (size_t)sent : 0;
    if (r->fed == r->options->input_size || (sent < 0 && errno != EAGAIN)) {
        close(r->input);
        r->input = -1;
    }
}

static void deliver_lines(running *r)
{
    if (!r->options->on_line)
        return;
    for (char *end;
         (end = memchr(r->output.text + r->delivered, '\n', r->output.size - r->delivered));) {
        *end = '\0';
        r->options->on_line(r->options->context, r->output.text + r->delivered);
        *end = '\n';
        r->delivered = (size_t)(end + 1 - r->output.text);
    }
}

/* The pipes may stay open after the child has gone, if it left children of its own. */
static void watch(running *r, wait_timer *time, child_timer *used, process_result *result)
{
    const process_options *options = r->options;
    const int exit_fd = (int)syscall(SYS_pidfd_open, r->child, 0);
    const double start = used->seconds;
    while (!process_has_exited(r->child)) {
        wait_timer_read(time);
        if (options->seconds > 0 || options->resident_bytes)
            child_timer_update(used);
        result->out_of_memory =
            options->resident_bytes && used->resident_bytes > options->resident_bytes;
        result->timed_out =
            options->seconds > 0 && child_timer_exceeds(used, start, options->seconds);
        if (result->timed_out || result->out_of_memory)
            break;
        struct pollfd events[] = {{.fd = r->input, .events = POLLOUT},
                                  {.fd = r->output.fd, .events = POLLIN},
                                  {.fd = r->errors.fd, .events = POLLIN},
                                  {.fd = exit_fd, .events = POLLIN}};
        poll(events, COUNT_OF(events),
             exit_fd < 0 && r->output.fd < 0 ? 1 : child_timer_poll_ms(used));
        feed(r);
        capture_read(&r->output);
        capture_read(&r->errors);
        deliver_lines(r);
    }
    if (exit_fd >= 0)
        close(exit_fd);
}

static void run_to_end(running *r, wait_timer *time, process_result *result)
{
    child_timer own = {0}, *used = r->options->timer ? r->options->timer : &own;
    const double start = used->seconds;
    child_timer_attach(used, r->child);
    child_timer_resume(used);
    watch(r, time, used, result);
    result->seconds = wait_timer_read(time);
    child_timer_pause(used);
    size_t peak = 0;
    result->wait_status = process_end(r->child, &peak);
    result->out_of_memory |= r->options->resident_bytes && peak > r->options->resident_bytes;
    result->timed_out |= r->options->seconds > 0 &&
                         fmin(result->seconds, used->seconds - start) > r->options->seconds;
    capture_drain(&r->output);
    capture_drain(&r->errors);
    deliver_lines(r);
}

bool process_run(const process_spec *spec, const process_options *options, process_result *result,
                 pivot_error *error)
{
    static const process_options none;
    running r = {.options = options ? options : &none, .child = -1};
    const int fds[PROCESS_FDS] = {
        feed_open(&r.input),
        capture_open(&r.output, r.options->on_line ? 0 : r.options->keep_bytes),
        capture_open(&r.errors, r.options->keep_bytes), -1, -1};
    wait_timer time = wait_timer_start();
    if (fds[0] < 0 || fds[1] < 0 || fds[2] < 0)
        pivot_fail(error, "cannot start %s: %s", spec->argv[0], strerror(errno));
    else
        r.child = process_start(spec, fds, error);
    for (int i = 0; i < PROCESS_FDS; i++)
        if (fds[i] >= 0)
            close(fds[i]);

    *result = (process_result){.wait_status = -1};
    if (r.child > 0)
        run_to_end(&r, &time, result);
    result->output = r.output.text;
    result->output_size = r.output.size;
    result->errors = r.errors.text;
    r.output.text = r.errors.text = NULL;
    capture_close(&r.output);
    capture_close(&r.errors);
    if (r.input >= 0)
        close(r.input);
    return r.child > 0;
}

void process_result_free(process_result *result)
{
    free(result->output);
    free(result->errors);
    *result = (process_result){0};
}

char *process_output(const process_spec *spec, pivot_error *error)
{
    AUTO(process_result) result = {0};
    char *output = NULL, ending[PROCESS_ENDING_SIZE];
    if (process_run(spec, NULL, &result, error)) {
        if (result.wait_status == 0) {
            output = result.output;
            result.output = NULL;
        } else {
            const char *said = *result.errors ? result.errors : result.output;
            int length = (int)strnlen(said, 800);
            while (length > 0 && said[length - 1] == '\n')
                length--;
            pivot_fail(error, "%s %s%s%.*s", path_name(spec->argv[0]),
                       process_ending(result.wait_status, ending), length ? ":\n" : "", length,
                       said);
        }
    }
    return output;
}

/* The least versions, as docs/install.md lists them. A language's runtime is not here: it is tried
 * with its runner. */
static const struct {
    const char *program;
    int major, minor;
} least[] = {{"git", 2, 30}, {"gnuplot", 5, 4}, {"hyperfine", 1, 12}, {"valgrind", 3, 18}};

int process_version(const char *program)
{
    char *argv[] = {text_copy(program), "--version", NULL};
    AUTO(process_result) ran = {0};
    int version = 0;
    if (process_run(&(process_spec){.argv = argv}, &(process_options){.seconds = 10}, &ran, NULL)) {
        char *end;
        const long major = strtol(ran.output + strcspn(ran.output, "0123456789"), &end, 10);
        const long minor = *end == '.' ? strtol(end + 1, NULL, 10) : -1;
        if (ran.wait_status == 0 && major < 1000 && minor >= 0 && minor < 1000)
            version = VERSION_NUMBER((int)major, (int)minor);
    }
    free(argv[0]);
    return version;
}

bool process_require(const char *program, const char *package, pivot_error *error)
{
    if (!process_stamp(program))
        return pivot_fail(error,
                          "%s is not installed: on Debian or Ubuntu, it is in the package %s",
                          program, package);
    for (size_t i = 0; i < COUNT_OF(least); i++) {
        const int found = strcmp(program, least[i].program) == 0 ? process_version(program) : 0;
        if (found && found < VERSION_NUMBER(least[i].major, least[i].minor))
            return pivot_fail(error, "%s %d.%d is too old: pivot needs %d.%d or later", program,
                              found / 1000, found % 1000, least[i].major, least[i].minor);
    }
    return true;
}

bool process_succeeds(const process_spec *spec, pivot_error *error)
{
    AUTO_FREE char *output = process_output(spec, error);
    return output != NULL;
}

char *process_failure(const char *program, const process_result *result)
{
    enum { SHOWN_LINES = 30 };
    char ending[PROCESS_ENDING_SIZE];
    if (result->timed_out || result->out_of_memory)
        return text_format("%s was stopped: it took more than %d s or %d MiB", program,
                           TOOL_SECONDS, TOOL_MIB);
    if (result->wait_status == 0)
        return NULL;
    if (!*result->errors)
        return text_format("%s %s", program, process_ending(result->wait_status, ending));

    const char *text = result->errors, *end = text; /* the first errors are the ones that matter */
    for (int line = 0; line < SHOWN_LINES && *end; line++)
        end += strcspn(end, "\n") + (strchr(end, '\n') != NULL);
    const int length = (int)(end - text) - (end[-1] == '\n');
    return text_format("%.*s%s", length, text, *end ? "\n..." : "");
}
