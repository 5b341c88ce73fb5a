#include "explain/diagnosis.h"

#include "base/text.h"

#include <stdlib.h>

static void write_cause(FILE *out, const finding *cause)
{
    if (cause->agreed == cause->boards)
        fprintf(out, "On all %zu boards compared", cause->boards);
    else
        fprintf(out, "On %zu of %zu boards compared", cause->agreed, cause->boards);
    fprintf(out, ", it answers like a solution that %s.\n", cause->what);
    if (cause->alternatives)
        fputs("Its answers do not tell these apart, so check each.\n", out);
    fputs(cause->fix, out);
}

static void write_needed_move(FILE *out, const needed_move *move)
{
    fprintf(out,
            "\nEvery shortest route makes move %d of the route shown: the robot on (%d,%d) and "
            "(%d,%d) %s. "
            "Rows and columns count from 0. ",
            move->number, move->from.row, move->from.col, move->from.row + move->from.vertical,
            move->from.col + !move->from.vertical, move->name);
    if (move->without < 0)
        fputs("Without that move there is no route.", out);
    else
        fprintf(out, "Without that move the answer is %d.", move->without);
    if (move->count > 1)
        fprintf(out, " It is one of %d moves that cannot be done without.", move->count);
}

static void write_hint(FILE *out, const diagnosis *d)
{
    static const char *const meanings[] = {
        [ANSWER_TOO_LOW] = "The answer is too low: the solution makes an illegal move, stops too "
                           "early, or miscounts.",
        [ANSWER_TOO_HIGH] =
            "The answer is too high: the solution misses a move that it needs, or miscounts.",
        [ANSWER_NO_ROUTE] = "If that result stands for \"no route\", the solution misses a move "
                            "that it needs, or does not notice the goal.",
    };
    fputs(meanings[d->error], out);
    if (d->needed.number)
        write_needed_move(out, &d->needed);
}

char *diagnosis_text(const diagnosis *d)
{
    if (!d->cause.boards && !d->error)
        return NULL;
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    if (d->cause.boards)
        write_cause(out, &d->cause);
    else
        write_hint(out, d);
    fclose(out);
    return text;
}

static json_t *pose_json(pivot_pose pose)
{
    return json_pack("[[i,i],[i,i]]", pose.row, pose.col, pose.row + pose.vertical,
                     pose.col + !pose.vertical);
}

static void add_cause(const finding *cause, json_t *line)
{
    json_t *names = json_array();
    string_list words = string_list_split(cause->names, ' ');
    for (size_t i = 0; i < words.count; i++)
        json_array_append_new(names, json_string(words.items[i]));
    string_list_free(&words);
    json_object_set_new(line, "diagnosis", json_string(cause->what));
    json_object_set_new(line, "cause",
                        json_pack("{s:o, s:b, s:s, s:I, s:I}", "names", names, "alternatives",
                                  cause->alternatives, "fix", cause->fix, "boards",
                                  (json_int_t)cause->boards, "agreed", (json_int_t)cause->agreed));
}

void diagnosis_add_json(const diagnosis *d, json_t *line)
{
    if (d->cause.boards) {
        add_cause(&d->cause, line);
        return;
    }
    char *hint = diagnosis_text(d);
    if (hint)
        json_object_set_new(line, "hint", json_string(hint));
    free(hint);
    const needed_move *move = &d->needed;
    if (move->number)
        json_object_set_new(line, "needed_move",
                            json_pack("{s:i, s:o, s:o, s:i}", "number", move->number, "from",
                                      pose_json(move->from), "to", pose_json(move->to),
                                      "answer_without", move->without));
}
