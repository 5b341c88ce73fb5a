/* The reader: cuts the input into lines, and hands what is in brackets to the literal reader.
 *
 *   source -> here -> lines ------------> draft -> boards
 *                  -> literal -> lists ->
 *                  -> packed ----------->
 *
 * Nothing is skipped that may belong to a board: `neighbour` checks the lines next to one, and
 * `code` the text around a literal.
 *
 * These have two readings, and so are errors: more rows than the size line gives; an empty line
 * after every row, with rows enough for several squares; "0000 0000" (but five or more groups
 * that make a square are rows); an empty first or last column with which the board would be
 * square; a square and one more row that has a label; "start": [[0,0],[0,1]] beside a wider
 * board; "10" under rows such as "0 0"; "0,0;1,0"; and true and false. */
#include "code.h"
#include "headings.h"
#include "lines.h"
#include "literal.h"
#include "packed.h"

/* What is known of the line being read. */
typedef struct line_state {
    bool begun, letters, quotes;
    bool not_art; /* so a '#' is no cell */
    bool comment;
    bool listed; /* it had a row or a board in brackets, so the rest of it is not cells */
} line_state;

struct pivot_reader {
    text_report report;
    text_source source;
    text_draft draft;
    text_literal literal;
    text_lines lines;
    text_code code;
    size_t opened_at[LISTS_DEPTH + 1]; /* where each open list begins in the recent text */
    text_buffer line;
    line_state state;
    bool ended;
    char name[];
};

static pivot_reader *open_reader(int fd, const void *text, size_t size, const char *name,
                                 pivot_format format, pivot_error *error)
{
    if (!pivot_format_name(format)) {
        pivot_fail(error, "%s: there is no format number %d", name, (int)format);
        return NULL;
    }
    pivot_reader *reader = calloc(1, sizeof *reader + strlen(name) + 1);
    if (!reader) {
        pivot_fail(error, "%s: out of memory", name);
        return NULL;
    }
    reader->report.name = memcpy(reader->name, name, strlen(name) + 1);
    pivot_source_init(&reader->source, &reader->report, fd, text, size);
    reader->draft.report = &reader->report;
    reader->draft.format = format;
    reader->literal.source = reader->code.source = &reader->source;
    reader->literal.lists.draft = reader->code.draft = reader->lines.draft = &reader->draft;
    return reader;
}

pivot_reader *pivot_reader_open_fd(int fd, const char *name, pivot_format format,
                                   pivot_error *error)
{
    if (fd >= 0)
        return open_reader(fd, NULL, 0, name, format, error);
    pivot_fail(error, "%s: cannot be read: it is not open", name);
    return NULL;
}

pivot_reader *pivot_reader_open_memory(const void *text, size_t size, const char *name,
                                       pivot_format format, pivot_error *error)
{
    return open_reader(-1, text, size, name, format, error);
}

void pivot_reader_on_wait(pivot_reader *reader, bool (*callback)(void *context), void *context)
{
    reader->source.before_wait = callback;
    reader->source.context = context;
}

void pivot_reader_close(pivot_reader *reader)
{
    if (!reader)
        return;
    for (int i = 0; i < reader->draft.queued; i++)
        pivot_board_free(reader->draft.queue[i]);
    pivot_source_close(&reader->source);
    free(reader->literal.token.text);
    free(reader->lines.above.text);
    free(reader->line.text);
    free(reader);
}

/* The outermost bracket has closed: on a board, on a row of its own, or on a remark in a title. */
static void after_literal(pivot_reader *reader)
{
    const text_list *outside = &reader->literal.lists.stack[0], *list = outside + 1;
    const bool prose = (reader->state.letters || list->names) && list->opener == '(' &&
                       (reader->state.letters || !outside->rows);
    if (outside->boards) {
        reader->state.listed = true;
    } else if (outside->rows && !prose) {
        if (span_count(buffer_span(&reader->line), "-") > 1 && reader->draft.rows)
            pivot_draft_finish(&reader->draft, ENDED_BY_SYNTAX); /* YAML's `- - [0, 0]` */
        pivot_lines_row(&reader->lines, &outside->first_row, true);
        reader->state.listed = true;
    } else if (outside->bad_rows && !prose &&
               (!(reader->state.letters || list->names) ||
                2L * list->cells.cells > list->numbers)) {
        text_fail_at_flaw(&reader->report, outside->flaw);
    }
    if (outside->boards || (outside->rows && !prose))
        buffer_restart(&reader->line, reader->source.place);
    else
        buffer_add(&reader->line, list->opener, &reader->report);
}

static bool hash_begins_comment(pivot_reader *reader)
{
    const line_state state = reader->state;
    const text_span line = buffer_span(&reader->line);
    if (state.listed)
        return true;
    if (line.at == line.end || !text_is_one_of(line.end[-1], " \t") || state.quotes)
        return false;
    text_span rest = line, first;
    if (reader->lines.columns && pivot_cells_field(&rest, &first) &&
        pivot_headings_number(first) >= 0 && span_count(rest, " \t,.#") == span_length(rest))
        return false; /* a numbered row of art */
    const int next = source_peek(&reader->source);
    if (state.not_art)
        return !(state.letters && text_is_digit(next)); /* as in `Case #1: [[...]]` */
    return next == ' ' && span_length(line) > 2 && text_is_one_of(line.at[0], ".#") &&
           text_is_one_of(line.at[1], ".#");
}

static bool line_begins_with_hash(const pivot_reader *reader)
{
    text_span rest = buffer_span(&reader->line), field;
    while (rest.at < rest.end && text_is_one_of(*rest.at, " >-"))
        rest.at++;
    return pivot_cells_field(&rest, &field) && *field.at == '#';
}

static void end_line(pivot_reader *reader)
{
    const line_state state = reader->state;
    const text_span line = buffer_span(&reader->line);
    const char *recent = source_recent(&reader->source);
    const text_span whole = {recent, recent + reader->source.recent_length, line.place};
    reader->state = (line_state){0};
    if (!state.listed && !reader->report.failed) {
        if (state.comment && span_count(line, " \t") == span_length(line))
            pivot_lines_comment(&reader->lines);
        else
            pivot_lines_text(&reader->lines, line, whole);
    }
    reader->code.new_rows = reader->lines.new_rows;
    reader->lines.new_rows = 0;

    pivot_code_check(&reader->code);
}

static void keep(pivot_reader *reader, int c)
{
    line_state *state = &reader->state;
    state->letters |= text_is_letter(c);
    state->quotes |= c == '"' || c == '\'';
    state->not_art |= !text_is_one_of(c, ".#>-" ROUTE_MARKS) && !text_is_separator(c);
    buffer_add(&reader->line, c, &reader->report);
}

/* Reads on to the end of the line or an opening bracket. */
static void read_line(pivot_reader *reader)
{
    text_source *source = &reader->source;
    while (!reader->report.failed) {
        const text_place place = source->place;
        const int c = source_take(source);
        if (c == SOURCE_END) {
            if (source->recent_length)
                end_line(reader);
            pivot_lines_end(&reader->lines, place);
            reader->ended = true;
            return;
        }
        if (c == '\n') {
            end_line(reader);
            return;
        }
        if (text_is_one_of(c, "[{(") && !line_begins_with_hash(reader)) {
            pivot_lists_open(&reader->literal.lists, c, place);
            reader->opened_at[1] = source->recent_length - 1;
            return;
        }
        if (c == '/' && pivot_source_skip_comment(source, place)) {
            reader->state.comment = true;
        } else if (c == '#' && hash_begins_comment(reader)) {
            pivot_source_skip_line(source);
            reader->state.comment = true;
        } else if (c == '\\' && source_accept(source, 'n')) {
            keep(reader, ' '); /* an escaped line break joins rows as a slash does */
            keep(reader, text_is_one_of(source_peek(source), "\"'\n") ? ' ' : '/');
        } else if (reader->state.listed && text_is_one_of(c, "]}")) {
            pivot_text_fail(&reader->report, place, "this '%c' has no opening bracket", c);
        } else {
            keep(reader, c);
        }
    }
}

static void read_token(pivot_reader *reader)
{
    text_lists *lists = &reader->literal.lists;
    const int depth = lists->depth;
    const long finished = reader->draft.finished;
    const size_t from = reader->source.recent_length;
    pivot_literal_step(&reader->literal);
    if (lists->depth > depth)
        reader->opened_at[lists->depth] = from;
    if (reader->draft.finished > finished && !reader->draft.rows) {
        pivot_code_board(&reader->code, lists->depth < depth ? reader->opened_at[depth] : from);
    }
    if (!lists->depth && !reader->report.failed)
        after_literal(reader);
    /* Inside a block, the code is checked before it can fill the recent text. */
    const text_list *list = lists_top(lists);
    if (reader->report.failed ||
        (lists->depth && (list->boards || list->code) && reader->source.place.column == 1 &&
         reader->source.recent_length > SOURCE_RECENT / 4))
        pivot_code_check(&reader->code);
}

static void step(pivot_reader *reader)
{
    if (reader->literal.lists.depth) {
        read_token(reader);
        return;
    }
    if (!reader->state.begun) {
        if (reader->draft.size.rows) {
            pivot_packed_read(&reader->source, &reader->draft);
            pivot_lines_settle(&reader->lines);
            if (!reader->draft.size.rows)
                return;
        }
        buffer_restart(&reader->line, reader->source.place);
        reader->code.known_place = reader->source.place;
        reader->state.begun = true;
    }
    const long finished = reader->draft.finished;
    read_line(reader);
    if (reader->draft.finished > finished)
        pivot_code_rows_ended(&reader->code);
}

/* The next lines may show that a board is not complete, so it is held back while they can be read
 * without waiting. Otherwise it is handed out, and such lines are still an error when they come. */
static bool should_read_on(pivot_reader *reader)
{
    const text_draft *draft = &reader->draft;
    if (reader->ended || reader->report.failed)
        return false;
    return draft->queued == 0 ||
           (draft->queued == 1 &&
            (pivot_draft_in_doubt(draft) || reader->code.declared.rows.count) &&
            pivot_source_ready(&reader->source));
}

bool pivot_reader_next(pivot_reader *reader, pivot_board **board, pivot_error *error)
{
    text_draft *draft = &reader->draft;
    while (should_read_on(reader))
        step(reader);
    *board = NULL;
    if (draft->queued == 0)
        return !reader->report.failed || pivot_fail(error, "%s", reader->report.error.message);
    *board = draft->queue[0];
    memmove(draft->queue, draft->queue + 1, --draft->queued * sizeof *draft->queue);
    return true;
}

pivot_board *pivot_board_parse(const char *text, pivot_error *error)
{
    pivot_reader *reader =
        pivot_reader_open_memory(text, strlen(text), "text", PIVOT_FORMAT_AUTO, error);
    pivot_board *board = NULL, *extra = NULL;
    const bool read = reader && pivot_reader_next(reader, &board, error) &&
                      pivot_reader_next(reader, &extra, error);
    pivot_reader_close(reader);
    if (read && !extra)
        return board;
    if (extra)
        pivot_fail(error, "text: there is more than one board");
    pivot_board_free(board);
    pivot_board_free(extra);
    return NULL;
}
