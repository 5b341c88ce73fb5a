#include "boards/corpus/export.h"

#include "base/file_set.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/path.h"
#include "boards/board_set.h"
#include "boards/corpus/corpus.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char LIST[] = "corpus.tsv", HEADING[] = "file\tfnv1a\torigin";

typedef struct {
    char *text; /* NULL after an error */
    int side, answer;
    char origin[CORPUS_ORIGIN_SIZE];
    pivot_error error;
} solved_board;

typedef struct {
    uint64_t seed;
    const corpus_selection *only;
    int digits;            /* in a file's name */
    solved_board *current; /* one per worker */
    file_set files;
    string_list list; /* its lines */
    pivot_error *error;
} export_job;

/* How the list's line for a file begins. The hash is only to notice edits. */
static char *entry_for(const char *name, const char *text, size_t size)
{
    return text_format("%s\t%016" PRIx64 "\t", name, hash_bytes(HASH_START, text, size));
}

static bool solve_board(void *context, uint64_t index, int worker)
{
    const export_job *job = context;
    solved_board *own = &job->current[worker];
    free(own->text);
    AUTO_BOARD *board =
        corpus_board(CORPUS_JUDGE, job->seed, job->only ? job->only->indices[index] : index,
                     own->origin, &own->error);
    own->text = board ? board_text(board, PIVOT_FORMAT_SPACED) : NULL;
    own->side = board ? pivot_board_rows(board) : 0;
    own->answer = board ? board_answer(board) : 0;
    return own->text;
}

static bool add_files(void *context, uint64_t index, int worker)
{
    export_job *job = context;
    const solved_board *own = &job->current[worker];
    if (!own->text)
        return pivot_fail(job->error, "%s", own->error.message);
    char name[32], answer[16], columns[48] = "";
    if (job->only)
        snprintf(columns, sizeof columns, "\t%d\t%d", own->side, own->answer);
    snprintf(answer, sizeof answer, "%d\n", own->answer);
    for (int i = 0; i < 2; i++) {
        const char *text = i ? answer : own->text;
        snprintf(name, sizeof name, "%0*" PRIu64 ".%s", job->digits, index + 1, i ? "ans" : "in");
        FILE *out = file_set_add(&job->files, name);
        fputs(text, out);
        file_set_close(out);
        AUTO_FREE char *entry = entry_for(name, text, strlen(text));
        string_list_take(&job->list, text_format("%s%s%s\n", entry, own->origin, columns));
    }
    return true;
}

static bool is_numbered(const char *name)
{
    const char *ending = name + strspn(name, "0123456789");
    return ending > name && (strcmp(ending, ".in") == 0 || strcmp(ending, ".ans") == 0);
}

/* NULL unless it is a plain file that can be read. An export makes no links. */
static char *read_plain(const char *folder, const char *name, size_t *size)
{
    AUTO_FREE char *path = text_format("%s/%s", folder, name);
    struct stat status;
    const bool plain = lstat(path, &status) == 0 && S_ISREG(status.st_mode);
    return plain ? file_read(path, size, NULL) : NULL;
}

static bool is_listed(const char *list, const char *folder, const char *name)
{
    size_t size;
    AUTO_FREE char *text = list ? read_plain(folder, name, &size) : NULL;
    if (!text)
        return false;
    AUTO_FREE char *entry = entry_for(name, text, size);
    return strstr(list, entry) != NULL;
}

/* Any numbered file that the old list does not have is an error, even if its name is not needed. */
static bool find_old_export(const char *folder, const string_list *new_names, string_list *old,
                            pivot_error *error)
{
    (void)new_names;
    DIR *entries = opendir(folder);
    if (!entries)
        return pivot_fail(error, "cannot read %s: %s", folder, strerror(errno));
    AUTO_FREE char *list = read_plain(folder, LIST, NULL);
    const bool ours = list && strncmp(list, HEADING, strlen(HEADING)) == 0;
    bool clear = true;
    for (const struct dirent *entry; clear && (entry = readdir(entries));) {
        const char *name = entry->d_name;
        const bool numbered = is_numbered(name);
        if (numbered && ours && is_listed(list, folder, name))
            string_list_add(old, name);
        else if (numbered || (!ours && strcmp(name, LIST) == 0))
            clear = pivot_fail(error,
                               "%s/%s is not from an earlier export, or was changed since: move it "
                               "away or choose another folder",
                               folder, name);
    }
    closedir(entries);
    return clear;
}

bool corpus_export_check(const char *folder, pivot_error *error)
{
    AUTO(string_list) old = {0};
    return folder_make(folder, error) && find_old_export(folder, NULL, &old, error) &&
           (access(folder, W_OK) == 0 ||
            pivot_fail(error, "cannot write in %s: %s", folder, strerror(errno)));
}

bool corpus_export(const char *folder, uint64_t seed, const corpus_selection *only, int jobs,
                   pivot_error *error)
{
    const size_t boards = only ? only->count : corpus_size(CORPUS_JUDGE);
    export_job job = {.seed = seed,
                      .only = only,
                      .digits = 4,
                      .current = allocate(jobs, sizeof(solved_board)),
                      .error = error};
    for (size_t rest = boards / 10000; rest > 0; rest /= 10)
        job.digits++;
    parallel_run(&(parallel_job){.work = solve_board, .deliver = add_files, .context = &job},
                 boards, jobs);
    FILE *out = file_set_add(&job.files, LIST);
    fprintf(out, "%s%s\n", HEADING, only ? "\tsize\tanswer" : "");
    for (size_t i = 0; i < job.list.count; i++)
        fputs(job.list.items[i], out);
    file_set_close(out);
    const bool done =
        job.list.count == 2 * boards && file_set_write(&job.files, folder, find_old_export, error);
    for (int i = 0; i < jobs; i++)
        free(job.current[i].text);
    free(job.current);
    string_list_free(&job.list);
    file_set_free(&job.files);
    return done;
}
