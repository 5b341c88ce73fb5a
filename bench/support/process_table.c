/* What /proc says about our descendants. */
#include "support/process.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    pid_t id, parent, group;
    size_t resident_pages;
} process_entry;

static bool read_proc(pid_t id, const char *file, char *text, size_t size)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", (int)id, file);
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    const ssize_t length = read(fd, text, size - 1);
    close(fd);
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

/* Fields are numbered as in proc(5). The second, the name, may itself hold spaces and brackets. */
static long stat_field(const char *stat, int number)
{
    const char *at = strrchr(stat, ')');
    for (int field = 2; at && field < number; field++)
        at = strchr(at + 1, ' ');
    return at ? strtol(at, NULL, 10) : 0;
}

static bool next_process(DIR *proc, process_entry *process)
{
    for (const struct dirent *entry; proc && (entry = readdir(proc));) {
        char stat[1024];
        process->id = (pid_t)strtol(entry->d_name, NULL, 10);
        if (process->id > 0 && read_proc(process->id, "stat", stat, sizeof stat)) {
            process->parent = (pid_t)stat_field(stat, 4);
            process->group = (pid_t)stat_field(stat, 5);
            process->resident_pages = (size_t)stat_field(stat, 24);
            return true;
        }
    }
    if (proc)
        closedir(proc);
    return false;
}

size_t process_resident_bytes(pid_t child)
{
    size_t pages = 0;
    process_entry process;
    for (DIR *proc = opendir("/proc"); next_process(proc, &process);)
        if (process.group == child || process.id == child || process.parent == child)
            pages += process.resident_pages;
    return pages * (size_t)sysconf(_SC_PAGESIZE);
}

size_t process_peak_bytes(pid_t child)
{
    char status[4096];
    const char *line =
        read_proc(child, "status", status, sizeof status) ? strstr(status, "\nVmHWM:") : NULL;
    return line ? strtoul(line + strlen("\nVmHWM:"), NULL, 10) * 1024 : 0;
}

process_times process_times_of(pid_t child)
{
    char text[128], *rest;
    if (!read_proc(child, "schedstat", text, sizeof text))
        return (process_times){0};
    const double running_ns = strtod(text, &rest);
    return (process_times){running_ns, strtod(rest, NULL)};
}

void process_end_descendants(void)
{
    /* Only our own children are killed, so no number can have been reused. Theirs then become
     * ours, until waiting finds that there is none. */
    for (bool killed = true; killed && waitpid(-1, NULL, WNOHANG) >= 0;) {
        killed = false;
        process_entry process;
        for (DIR *proc = opendir("/proc"); next_process(proc, &process);) {
            if (process.parent == getpid() && kill(process.id, SIGKILL) == 0) {
                kill(-process.id, SIGKILL);
                waitpid(process.id, NULL, 0);
                killed = true;
            }
        }
    }
}
