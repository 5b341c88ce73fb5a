/* The reader: cuts the input into lines, and hands what is in brackets to the literal reader.
 *
 *   source -> here -> lines ------------> draft -> boards
 *                  -> literal -> lists ->
 *                  -> packed ----------->
 */
#include "lines.h"
#include "literal.h"
#include "packed.h"

/* What is known of the line being read. */
typedef struct line_state {
    bool begun, letters, quotes;
    bool not_art; /* so a '#' is no cell */
    bool comment;
    bool listed; /* it had a row or a board in brackets, and the rest is only their setting */
} line_state;

struct pivot_reader {
    text_report report;
    text_source source;
    text_draft draft;
    text_literal literal;
    text_lines lines;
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
    reader->literal.source = &reader->source;
    reader->literal.lists.draft = reader->lines.draft = &reader->draft;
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
    free(reader->literal.token.text);
    free(reader->line.text);
    free(reader);
}

/* The outermost bracket has closed: on a board, on a row of its own, or on an aside in a title. */
static void after_literal(pivot_reader *reader)
{
    const text_list *outside = &reader->literal.lists.stack[0], *list = outside + 1;
    const bool prose = reader->state.letters && list->opener == '(';
    if (outside->boards) {
        reader->state.listed = true;
    } else if (outside->rows && !prose) {
        if (span_count(buffer_span(&reader->line), "-") > 1 && reader->draft.rows)
            pivot_draft_finish(&reader->draft, ENDED_BY_SYNTAX); /* YAML's `- - [0, 0]` */
        pivot_lines_row(&reader->lines, &outside->first_row, true);
        reader->state.listed = true;
    } else if (outside->bad_rows && !prose &&
               (!reader->state.letters || 2L * list->cells.cells > list->numbers)) {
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
    const int next = source_peek(&reader->source);
    if (state.not_art)
        return !(state.letters && text_is_digit(next)); /* as in `Case #1: [[...]]` */
    return next == ' ' && span_length(line) > 2 && text_is_one_of(line.at[0], ".#") &&
           text_is_one_of(line.at[1], ".#");
}

static bool line_begins_with_hash(const pivot_reader *reader)
{
    text_span rest = buffer_span(&reader->line), field;
    return pivot_cells_field(&rest, &field) && *field.at == '#';
}

/* Code after a literal that plainly makes another board of it: `.T`, or `board[1][2] = 1`. */
static bool changes_board(const pivot_reader *reader, text_span line)
{
    static const char *const methods[] = {".T", ".transpose", ".reverse"};
    for (size_t i = 0; reader->state.listed && i < sizeof methods / sizeof *methods; i++) {
        const size_t length = strlen(methods[i]);
        const char *found = memmem(line.at, span_length(line), methods[i], length);
        if (found && (found + length == line.end || !text_is_letter(found[length])))
            return true;
    }
    /* Of each subscript, only its opening bracket is left in the line. */
    const char *subscripts = memmem(line.at, span_length(line), "[[", 2);
    if (!subscripts || !reader->draft.finished)
        return false;
    const text_span rest = span_from(line, subscripts + 2);
    return span_count(rest, "=") == 1 && span_count(rest, "01") == 1 &&
           span_count(rest, " =01;") == span_length(rest);
}

static void end_line(pivot_reader *reader)
{
    const line_state state = reader->state;
    const text_span line = buffer_span(&reader->line);
    if (changes_board(reader, line))
        pivot_text_fail(&reader->report, line.place,
                        "this code changes the board, and code is not run: print the board, and "
                        "give that");
    reader->state = (line_state){0};
    if (state.listed || reader->report.failed)
        return;
    if (state.comment && span_count(line, " \t") == span_length(line))
        pivot_lines_comment(&reader->lines);
    else
        pivot_lines_text(&reader->lines, line);
}

static void keep(pivot_reader *reader, int c)
{
    line_state *state = &reader->state;
    state->letters |= text_is_letter(c);
    state->quotes |= c == '"' || c == '\'';
    state->not_art |= c != '.' && c != '#' && !text_is_separator(c);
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
            if (reader->line.length)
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
            pivot_text_fail(&reader->report, place, "this '%c' closes nothing", c);
        } else {
            keep(reader, c);
        }
    }
}

static void step(pivot_reader *reader)
{
    if (reader->literal.lists.depth) {
        pivot_literal_step(&reader->literal);
        if (!reader->literal.lists.depth && !reader->report.failed)
            after_literal(reader);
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
        reader->state.begun = true;
    }
    read_line(reader);
}

/* A board that the next lines could put in doubt is held back while they are there to be read.
 * If they are not, it goes out, and the doubt is still an error when it arises. */
static bool should_read_on(pivot_reader *reader)
{
    const text_draft *draft = &reader->draft;
    if (reader->ended || reader->report.failed)
        return false;
    return draft->queued == 0 || (draft->queued == 1 && pivot_draft_in_doubt(draft) &&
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
