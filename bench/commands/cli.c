/* Messages and output. */
#include "commands/cli.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/quote.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const char *program_name = "pivot";

static void out_of_memory(void)
{
    fprintf(stderr, "%s: out of memory\n", program_name);
    _exit(EXIT_TROUBLE);
}

void cli_begin(const char *name)
{
    program_name = name;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    memory_on_exhaustion(out_of_memory);

    /* A closed standard stream must keep failing, and not become the next file that is opened. */
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

void cli_flush(void)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        cli_write_failed("standard output");
}

int cli_end(int status)
{
    cli_progress_clear();
    cli_flush();
    return status;
}

static void print_message(const char *format, va_list arguments)
{
    char message[4096];
    vsnprintf(message, sizeof message, format, arguments);
    AUTO_FREE char *safe = quoted(quote_lines, message);
    cli_progress_clear();
    fprintf(stderr, "%s: %s\n", program_name, safe);
}

void cli_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
}

void cli_note_remarks(const roster *who)
{
    AUTO(string_list) notes = {0};
    roster_add_remarks(who, &notes);
    for (size_t i = 0; i < notes.count; i++)
        cli_note("%s", notes.items[i]);
}

/* Skips the exit handlers, because other threads may still be at work. */
void cli_die(const char *format, ...)
{
    fflush(stdout);
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
    _exit(EXIT_TROUBLE);
}

void cli_write_failed(const char *name)
{
    if (errno == EPIPE)
        _exit(EXIT_TROUBLE);
    cli_die("cannot write %s: %s", name, strerror(errno ? errno : EIO));
}

void cli_print_json(json_t *value)
{
    if (!value)
        out_of_memory();
    cli_progress_clear();
    if (json_dumpf(value, stdout, JSON_COMPACT | JSON_REAL_PRECISION(8)) != 0 || putchar('\n') < 0)
        cli_write_failed("standard output");
    json_decref(value);
}

bool cli_colour(FILE *stream)
{
    const char *refused = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(refused && *refused) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

/* The progress bar, drawn on standard error when that is a terminal. */

enum { BAR_WIDTH = 24, FIGURES_WIDTH = 10 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static bool drawn;
static double drawn_at;

/* 0 where there is to be no bar. */
static int terminal_width(void)
{
    struct winsize size;
    const char *terminal = getenv("TERM");
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0 || (terminal && !strcmp(terminal, "dumb")))
        return 0;
    return size.ws_col ? size.ws_col : 80;
}

static void draw(double fraction, const char *doing, int room)
{
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i + 1 <= fraction * BAR_WIDTH ? '#' : '-';
    AUTO_FREE char *text = quoted(quote_line, doing);
    for (size_t end = strlen(text); end > 0 && text_width(text) > room; text[end] = '\0')
        while (--end > 0 && (text[end] & 0xc0) == 0x80)
            continue; /* back to the start of a character */
    fprintf(stderr, "\r[%s] %3d%%  %s\033[K", bar, (int)(100 * fraction), text);
}

static void step(double fraction, const char *doing)
{
    pthread_mutex_lock(&lock);
    if (clock_seconds() - drawn_at >= 0.1) {
        drawn_at = clock_seconds();
        const int room = terminal_width() - BAR_WIDTH - FIGURES_WIDTH;
        if (room >= 0) {
            draw(fraction > 1 ? 1 : fraction > 0 ? fraction : 0, doing, room);
            drawn = true;
        }
    }
    pthread_mutex_unlock(&lock);
}

static void note(const char *sentence)
{
    cli_note("%s", sentence);
}

const progress cli_progress = {.step = step, .note = note};

void cli_progress_clear(void)
{
    pthread_mutex_lock(&lock);
    if (drawn)
        fputs("\r\033[K", stderr);
    drawn = false;
    pthread_mutex_unlock(&lock);
}

pivot_isa cli_isa(void)
{
    pivot_isa isa;
    pivot_error error;
    if (!pivot_isa_parse(getenv("PIVOT_ISA"), &isa, &error))
        cli_die("PIVOT_ISA: %s", error.message);
    return isa;
}

document cli_document(bool markdown)
{
    return (document){stdout, markdown ? FOR_MARKDOWN : FOR_TERMINAL, .colour = cli_colour(stdout)};
}
