#include "process/usage.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    pid_t id, parent, group;
    size_t resident_pages;
    long threads;
    bool runnable;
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

static bool is_runnable(const char *stat)
{
    const char *name_end = strrchr(stat, ')');
    return name_end && strncmp(name_end, ") R", 3) == 0;
}

/* With a `group`, only its members and the leaders of other groups, which is much faster. */
static bool next_process(DIR *proc, pid_t group, process_entry *process)
{
    for (const struct dirent *entry; proc && (entry = readdir(proc));) {
        char stat[1024];
        process->id = (pid_t)strtol(entry->d_name, NULL, 10);
        const pid_t its_group = group && process->id > 0 ? getpgid(process->id) : group;
        if (process->id > 0 && (its_group == group || its_group == process->id) &&
            read_proc(process->id, "stat", stat, sizeof stat)) {
            process->parent = (pid_t)stat_field(stat, 4);
            process->group = (pid_t)stat_field(stat, 5);
            process->resident_pages = (size_t)stat_field(stat, 24);
            process->threads = stat_field(stat, 20);
            process->runnable = is_runnable(stat);
            return true;
        }
    }
    if (proc)
        closedir(proc);
    return false;
}

static bool has_runnable_thread(pid_t id)
{
    char path[300], stat[1024];
    snprintf(path, sizeof path, "/proc/%d/task", (int)id);
    DIR *threads = opendir(path);
    bool found = false;
    for (const struct dirent *entry; threads && !found && (entry = readdir(threads));) {
        snprintf(path, sizeof path, "task/%s/stat", entry->d_name);
        found =
            *entry->d_name != '.' && read_proc(id, path, stat, sizeof stat) && is_runnable(stat);
    }
    if (threads)
        closedir(threads);
    return found;
}

double process_running_seconds(pid_t child)
{
    char stat[1024];
    if (!read_proc(child, "stat", stat, sizeof stat))
        return 0;
    const double tick = 1 / (double)sysconf(_SC_CLK_TCK);
    const double reaped = tick * (double)(stat_field(stat, 16) + stat_field(stat, 17));
    clockid_t clock;
    struct timespec own;
    if (clock_getcpuclockid(child, &clock) == 0 && clock_gettime(clock, &own) == 0)
        return reaped + (double)own.tv_sec + (double)own.tv_nsec * 1e-9;
    return reaped + tick * (double)(stat_field(stat, 14) + stat_field(stat, 15));
}

process_usage process_usage_of(pid_t child)
{
    /* The child is read first, so that a process which it reaps meanwhile is not counted twice. */
    process_usage usage = {.running_seconds = process_running_seconds(child)};
    process_entry process;
    for (DIR *proc = opendir("/proc"); next_process(proc, child, &process);) {
        if (process.group != child && process.id != child && process.parent != child)
            continue;
        usage.resident_bytes += process.resident_pages * (size_t)sysconf(_SC_PAGESIZE);
        usage.running_seconds += process.id == child ? 0 : process_running_seconds(process.id);
        usage.runnable |=
            process.runnable || (process.threads > 1 && has_runnable_thread(process.id));
    }
    return usage;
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
    process_times times = {.running_ns = running_ns, .waiting_ns = strtod(rest, NULL)};

    clockid_t clock;
    struct timespec all;
    if (clock_getcpuclockid(child, &clock) == 0 && clock_gettime(clock, &all) == 0)
        times.other_threads_ns = 1e9 * (double)all.tv_sec + (double)all.tv_nsec - running_ns;
    return times;
}

bool process_has_had_children(pid_t child)
{
    enum { FAULTS_OF_REAPED_CHILDREN = 11 };
    char stat[1024];
    bool found = read_proc(child, "stat", stat, sizeof stat) &&
                 stat_field(stat, FAULTS_OF_REAPED_CHILDREN) > 0;
    process_entry process;
    for (DIR *proc = opendir("/proc"); next_process(proc, child, &process);)
        found |= process.id != child && (process.group == child || process.parent == child);
    return found;
}

void process_end_descendants(void)
{
    /* Only our own children are killed, so no number can have been reused. Theirs then become
     * ours, until waiting finds that there is none. */
    for (bool killed = true; killed && waitpid(-1, NULL, WNOHANG) >= 0;) {
        killed = false;
        process_entry process;
        for (DIR *proc = opendir("/proc"); next_process(proc, 0, &process);) {
            if (process.parent == getpid() && kill(process.id, SIGKILL) == 0) {
                kill(-process.id, SIGKILL);
                waitpid(process.id, NULL, 0);
                killed = true;
            }
        }
    }
}
