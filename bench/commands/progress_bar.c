/* The progress bar, drawn on standard error when that is a terminal. */
#include "base/clock.h"
#include "base/quote.h"
#include "commands/cli.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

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
    char *text = quoted(quote_line, doing);
    for (size_t end = strlen(text); end > 0 && text_width(text) > room; text[end] = '\0')
        while (--end > 0 && (text[end] & 0xc0) == 0x80)
            continue; /* back to the start of a character */
    fprintf(stderr, "\r[%s] %3d%%  %s\033[K", bar, (int)(100 * fraction), text);
    free(text);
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
