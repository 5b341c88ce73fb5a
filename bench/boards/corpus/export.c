/* The new files are first written aside. Then the old ones go, the list is replaced, and the new
 * ones move in: at every moment the folder holds files of one export only, all of them listed. */
#include "boards/corpus/export.h"

#include "boards/corpus/corpus.h"
#include "support/files.h"
#include "support/hash.h"
#include "support/memory.h"
#include "support/parallel.h"

#include <pivot/solver.h>
#include <pivot/text.h>

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static const char LIST[] = "corpus.tsv", HEADING[] = "file\tfnv1a\torigin\n";

typedef struct {
    char *name, *text;
} document;

typedef struct {
    char origin[CORPUS_ORIGIN_SIZE];
    pivot_error error;
    bool made;
} attempt;

typedef struct {
    uint64_t seed;
    size_t count;        /* of documents */
    document *documents; /* the list, then each board and its answer */
    int digits;
    attempt *attempts; /* one per worker */
    FILE *list;
    pivot_error *error;
    bool failed;
} bundle;

/* How the list's line for a file begins. The hash is only to notice edits. */
static char *entry_for(const char *name, const char *text, size_t size)
{
    return text_format("%s\t%016" PRIx64 "\t", name, hash_bytes(HASH_START, text, size));
}

static bool make_pair(void *context, uint64_t index, int worker)
{
    const bundle *all = context;
    attempt *own = &all->attempts[worker];
    pivot_board *board = corpus_board(CORPUS_JUDGE, all->seed, index, own->origin, &own->error);
    if (!board)
        return own->made = false;
    document *pair = &all->documents[1 + 2 * index];
    size_t size;
    FILE *text = text_stream(&pair[0].text, &size);
    const bool written = pivot_board_write(text, board, PIVOT_FORMAT_SPACED);
    const int moves = pivot_solve(pivot_solver_find("reference"), board, NULL, NULL);
    pivot_board_free(board);
    pair[0].name = text_format("%0*" PRIu64 ".in", all->digits, index + 1);
    pair[1].name = text_format("%0*" PRIu64 ".ans", all->digits, index + 1);
    pair[1].text = text_format("%d\n", moves);
    own->made = fclose(text) == 0 && written && pair[0].text && moves >= PIVOT_NO_ROUTE;
    return own->made || pivot_fail(&own->error, "out of memory");
}

static bool list_pair(void *context, uint64_t index, int worker)
{
    bundle *all = context;
    const attempt *own = &all->attempts[worker];
    if (!own->made) {
        all->failed = true;
        return pivot_fail(all->error, "%s", own->error.message);
    }
    for (int i = 1; i <= 2; i++) {
        const document file = all->documents[2 * index + i];
        char *entry = entry_for(file.name, file.text, strlen(file.text));
        fprintf(all->list, "%s%s\n", entry, own->origin);
        free(entry);
    }
    return true;
}

static bool make_bundle(bundle *all, int jobs)
{
    const size_t boards = corpus_size(CORPUS_JUDGE);
    all->count = 1 + 2 * boards;
    all->documents = allocate(all->count, sizeof(document));
    all->attempts = allocate(jobs, sizeof(attempt));
    all->digits = 4;
    for (size_t rest = boards / 10000; rest > 0; rest /= 10)
        all->digits++;

    size_t size;
    all->documents[0].name = text_copy(LIST);
    all->list = text_stream(&all->documents[0].text, &size);
    fputs(HEADING, all->list);
    parallel_run(&(parallel_job){.work = make_pair, .deliver = list_pair, .context = all}, boards,
                 jobs);
    free(all->attempts);
    const bool listed = !ferror(all->list);
    if (fclose(all->list) != 0 || !listed || !all->documents[0].text)
        return pivot_fail(all->error, "out of memory");
    return !all->failed;
}

static bool is_numbered(const char *name)
{
    const char *ending = name + strspn(name, "0123456789");
    return ending > name && (strcmp(ending, ".in") == 0 || strcmp(ending, ".ans") == 0);
}

/* NULL unless it is a plain file that can be read. An export makes no links. */
static char *read_plain(const char *folder, const char *name, size_t *size)
{
    char *path = text_format("%s/%s", folder, name);
    struct stat status;
    const bool plain = lstat(path, &status) == 0 && S_ISREG(status.st_mode);
    char *text = plain ? file_read(path, size, NULL) : NULL;
    free(path);
    return text;
}

static bool is_listed(const char *list, const char *folder, const char *name)
{
    size_t size;
    char *text = list ? read_plain(folder, name, &size) : NULL;
    if (!text)
        return false;
    char *entry = entry_for(name, text, size);
    const bool listed = strstr(list, entry) != NULL;
    free(entry);
    free(text);
    return listed;
}

/* Collects the numbered files of an earlier export, and fails at any file that is in the way. */
static bool survey(DIR *entries, const char *folder, string_list *old, pivot_error *error)
{
    char *list = read_plain(folder, LIST, NULL);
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
    free(list);
    return clear;
}

static bool write_aside(const bundle *all, const char *aside)
{
    bool written = true;
    for (size_t i = 0; written && i < all->count; i++) {
        const document file = all->documents[i];
        char *path = text_format("%s/%s", aside, file.name);
        written = file_write(path, file.text, strlen(file.text), all->error);
        free(path);
    }
    return written;
}

static bool move_in(const bundle *all, const char *aside, int folder, const string_list *old)
{
    bool moved = true;
    for (size_t i = 0; moved && i < old->count; i++)
        moved =
            unlinkat(folder, old->items[i], 0) == 0 ||
            pivot_fail(all->error, "cannot remove the old %s: %s", old->items[i], strerror(errno));
    for (size_t i = 0; moved && i < all->count; i++) {
        const char *name = all->documents[i].name;
        char *path = text_format("%s/%s", aside, name);
        moved = renameat(AT_FDCWD, path, folder, name) == 0 ||
                pivot_fail(all->error, "cannot move %s into place: %s", path, strerror(errno));
        free(path);
    }
    return moved;
}

/* An interrupt waits until the folder is whole again. */
static bool replace(const bundle *all, const char *folder, int descriptor, const string_list *old)
{
    sigset_t every, before;
    sigfillset(&every);
    pthread_sigmask(SIG_BLOCK, &every, &before);
    char *aside = text_format("%s/.pivot-corpus-XXXXXX", folder);
    bool done = mkdtemp(aside) != NULL;
    if (done) {
        done = write_aside(all, aside) && move_in(all, aside, descriptor, old);
        folder_remove(aside);
    } else {
        pivot_fail(all->error, "cannot write in %s: %s", folder, strerror(errno));
    }
    free(aside);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return done;
}

static bool install(const bundle *all, const char *folder)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return pivot_fail(all->error, "cannot read %s: %s", folder, strerror(errno));
    flock(dirfd(entries), LOCK_EX); /* exports take turns, on file systems that have locks */
    string_list old = {0};
    const bool done =
        survey(entries, folder, &old, all->error) && replace(all, folder, dirfd(entries), &old);
    string_list_free(&old);
    closedir(entries);
    return done;
}

bool corpus_export(const char *folder, uint64_t seed, int jobs, pivot_error *error)
{
    bundle all = {.seed = seed, .error = error};
    const bool done =
        folder_make(folder, error) && make_bundle(&all, jobs) && install(&all, folder);
    for (size_t i = 0; i < all.count; i++) {
        free(all.documents[i].name);
        free(all.documents[i].text);
    }
    free(all.documents);
    return done;
}
