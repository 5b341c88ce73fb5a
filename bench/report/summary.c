#include "report/cells.h"
#include "report/metadata.h"
#include "report/page.h"

enum { MOST_NAMES = 3 };

static void put_name(FILE *out, const char *name)
{
    html_text(out, "<strong>", name, "</strong>");
}

static void put_winners(FILE *out, const run_record *run, const ranking *r)
{
    size_t winners = 0;
    while (winners < r->count && r->standings[winners].rank == 1)
        winners++;
    const size_t named = winners > MOST_NAMES ? MOST_NAMES - 1 : winners;
    for (size_t i = 0; i < named; i++) {
        fputs(i == 0 ? "" : i + 1 == winners ? " and " : ", ", out);
        put_name(out, run->contestants.items[r->standings[i].who]);
    }
    if (named < winners)
        fprintf(out, " and %zu more", winners - named);
    if (winners == 0)
        fputs("no contestant finished every case", out);
    else if (r->count == 1)
        fputs(" ran alone", out);
    else if (winners == 1 && !r->standings[1].rank)
        fprintf(out, " was the only one of %zu contestants to finish", r->count);
    else if (r->standings->not_sure)
        fprintf(out, " came first of %zu contestants, in an order that is not sure", r->count);
    else
        fprintf(out, " %s of %zu contestants",
                winners > 1 ? "tied as the fastest" : "was the fastest", r->count);
}

static void put_result(FILE *out, const run_record *run, const ranking *r)
{
    const standing *best = r->standings;
    AUTO_FREE char *scope = ranking_scope(run, r);
    html_text(out, run->from_file ? "With the boards of " : "On boards of ", scope, ", ");
    put_winners(out, run, r);
    if (!best->rank)
        return;
    fprintf(out, ", %s %s per board (",
            best->tied || best->not_sure ? "the first taking" : "taking",
            duration(best->overall.ns.middle).text);
    if (r->case_count > 1)
        fprintf(out, "the geometric mean of %zu %s, ", r->case_count,
                run->from_file ? "cases" : "workloads");
    fprintf(out, "%s)", run_task(run));
    if (standing_of(r, r->baseline)->rank > 1) {
        fprintf(out, ", which is %s than ", change_text(best->speed_up.middle).text);
        html_text(out, "", run->contestants.items[r->baseline], "");
    }
}

static void put_comparison(FILE *out, const view *v)
{
    fprintf(out, "This page compares %zu runs (%s): ", v->run_count, view_task(v));
    for (size_t run = 0; run < v->run_count; run++) {
        AUTO_FREE char *commit = run_fact(&v->runs[run], "commit");
        html_text(out, run ? "; in run <em>" : "in run <em>", v->labels.items[run], "</em>");
        html_text(out, " (pivot commit ", commit, ")");
        fputs(", ", out);
        put_winners(out, &v->runs[run], &v->rankings[run]);
    }
}

void summary_write(FILE *out, const view *v)
{
    fputs("In the Moving Blocks puzzle, a robot two cells long must slide and turn from one corner "
          "of a board with walls to the opposite corner in the fewest moves, and a "
          "<em>workload</em> is one kind of board, such as a maze, on which the programs that "
          "solve it are timed. ",
          out);
    if (v->run_count > 1)
        put_comparison(out, v);
    else
        put_result(out, v->runs, v->rankings);
    fputc('.', out);
}
