#include "code.h"

#include "code_scan.h"

#include <stdio.h>

/* Names of functions and methods, as lists for is_in. */
static const char REARRANGE[] =
    "T revers* rev toRevers* asRevers* sort* toSort* shuffl* transpos* rot90 rotat* flip* mirror* "
    "invert* roll swap* fill* pad zip slice* splice toSpliced copyWithin copyOf* vstack hstack "
    "concat* tile repeat where del delete remove* drop* take* tail memset memcpy strcpy";
static const char CONVERT[] = "array asarray matrix tensor DataFrame list tuple copy deepcopy "
                              "enumerate parse* loads from of new* make*";
static const char READ_METHODS[] = "to* as* copy clone data begin end iter* into* collect unwrap "
                                   "split* strip trim* lines join* get at map forEach stream";
static const char MEASURE[] = "size len length shape count index* contains includes empty isEmpty "
                              "equals should*";
static const char READ_CALLS[] =
    "sol* bfs main print* pprint log puts show* draw* dump* display* write* "
    "assert* expect* check* verify* test* run* free append push "
    "push_back add if for while return";

bool pivot_code_rearranges(text_span name)
{
    return is_in(name, REARRANGE);
}

static bool is_name(const text_code *code, text_span word)
{
    for (size_t i = 0; i < code->name_count && i < CODE_NAMES; i++)
        if ((long)strlen(code->names[i]) == span_length(word) &&
            memcmp(code->names[i], word.at, span_length(word)) == 0)
            return true;
    return false;
}

static void add_name(text_code *code, text_span word)
{
    if (word.at < word.end && text_is_letter(*word.at) && span_length(word) < CODE_NAME_SIZE &&
        !is_name(code, word))
        snprintf(code->names[code->name_count++ % CODE_NAMES], CODE_NAME_SIZE, "%.*s",
                 (int)span_length(word), word.at);
}

static bool is_assignment(const char *at)
{
    return *at == '=' && !text_is_one_of(at[1], "=>") && !text_is_one_of(at[-1], "=!<+-*|^");
}

/* Adds the variable of `int b[5][5] =`, `b :=` or `b: TYPE =`. */
static void add_assigned_name(text_code *code, const char *equals)
{
    const char *end = backward(equals - (equals[-1] == ':')), *opener;
    while (end[-1] == ']' && (opener = seek(end - 2, -1, "[")))
        end = backward(opener);
    add_name(code, word_until(end));
    const char *colon = seek(equals - 1, -1, ":;\n([{");
    if (colon && *colon == ':')
        add_name(code, word_until(colon));
}

/* One mention of a board, and the expression around it that is still the board or a part of it. */
typedef struct mention {
    const char *at, *end;
    bool literal;
    int subscripts;
    bool measured;      /* the expression is a number, such as the length */
    const char *opener; /* the bracket that it stands in, or NULL */
} mention;

static bool keeps_shape(const text_code *code, text_span method)
{
    char same[32];
    const int length =
        snprintf(same, sizeof same, "%d,%d)", code->draft->last.rows, code->draft->last.cols);
    int matched = 0;
    for (const char *at = method.end; matched < length && *at; at++)
        if (!text_is_one_of(*at, "( ") && *at != same[matched++])
            return false;
    return is_in(method, "reshape");
}

/* Takes in the subscripts and methods that follow. False if one may change the board. */
static bool extend_right(text_code *code, mention *use)
{
    for (const char *closer; !use->measured;) {
        const char *at = use->end, *dot = at + strspn(at, " \t\n");
        if (!use->literal && *forward(at) == '[')
            at = forward(at);
        if ((*at == '[' || (*at == '(' && !use->literal)) && (closer = seek(at + 1, 1, ")]"))) {
            const text_span index = {at + 1, closer, {0}};
            const bool copy = span_length(index) == 1 && *index.at == ':';
            if (!copy && (use->literal || span_count(index, ":") || span_count(index, ".") > 1))
                return false;
            use->subscripts += copy ? 0 : 1 + (int)span_count(index, ",");
            use->end = closer + 1;
        } else if (*dot == '.' && text_is_letter(dot[1])) {
            const text_span method = word_from(dot + 1);
            const char *arguments = forward(method.end);
            const bool called = *method.end == '(' || *arguments == '{';
            use->measured = is_in(method, MEASURE);
            if (is_in(method, REARRANGE) ||
                (called && !use->measured && !is_in(method, READ_METHODS) &&
                 !keeps_shape(code, method)))
                return false;
            if (called && is_in(method, "map forEach"))
                add_name(code, word_from(arguments + strspn(arguments, "({| ")));
            use->subscripts += is_in(method, "get at");
            closer = called ? seek(arguments + 1, 1, ")}") : NULL;
            use->end = closer ? closer + 1 : method.end;
        } else {
            break;
        }
    }
    return true;
}

/* Takes in the conversions around it, too. False if anything on the way may change the board. */
static bool extend(text_code *code, mention *use)
{
    while (extend_right(code, use)) {
        use->opener = seek(use->at - 1, -1, "([{");
        if (use->measured || !use->opener || *use->opener != '(')
            return true;
        const text_span function = word_until(use->opener);
        const char *closer = seek(use->end, 1, ")");
        const bool only_brackets =
            function.at == function.end && use->opener + 1 == use->at && closer == use->end;
        if (!closer || !(only_brackets || is_in(function, CONVERT)))
            return !is_in(function, REARRANGE);
        for (use->at = function.at; use->at[-1] == '.';)
            use->at = word_until(use->at - 1).at;
        use->end = closer + 1;
    }
    return false;
}

/* A call whose result is not used is there to print its argument, to test it, or to change it. One
 * whose result is solved, as in `solution(f(board))`, may give another board. */
static bool is_given_to_unknown_call(const mention *use)
{
    if (use->literal || use->subscripts > 1 || !use->opener || *use->opener != '(')
        return false;
    const text_span function = word_until(use->opener);
    const char *start = function.at;
    while (start[-1] == '.')
        start = word_until(start - 1).at;
    const char *before = backward(start) - 1;
    const bool statement =
        !*before || text_is_one_of(*before, ";\n{") || (*before == '>' && before[-1] == '>');
    const bool solved = *before == '(' && is_in(word_until(before), "sol*") &&
                        !is_in(function, READ_METHODS) && !is_in(function, MEASURE);
    return function.at < function.end && !is_in(function, READ_CALLS) && (statement || solved);
}

/* As in `board + [row]`, `1 - board` or `[...board, row]`. In prose, these signs are no operators.
 */
static bool is_operand(const mention *use)
{
    const char *before = backward(use->at) - 1, *after = forward(use->end);
    const char *equals = seek(use->at - 1, -1, "=;\n");
    if (use->subscripts || !(use->opener || (equals && *equals == '=')))
        return false;
    const int left = *before ? backward(before)[-1] : 0;
    if (use->opener && *use->opener == '[' && (*before == '*' || (*before == '.' && left == '.')))
        return *after == ',' || seek(before, -1, ",[") != use->opener;
    if (text_is_one_of(*after, "+*^") && !text_is_one_of(*forward(after + 1), "\"'*"))
        return true;
    return *before == '~' ||
           (text_is_one_of(*before, "+-*^") &&
            (text_is_digit(left) || text_is_one_of(left, "])" BOARD))) ||
           (*before == '+' && text_is_letter(left));
}

/* Adds the name that the expression is given. Returns the `=` that gives it, or NULL. */
static const char *follow(text_code *code, const mention *use)
{
    const char *before = backward(use->at - (use->at[-1] == '&'));
    const text_span word = word_until(before);
    const char *equals = use->literal ? seek(use->at - 1, -1, "=;\n([{") : before - 1;
    while (use->literal && equals && *equals == '(' && !is_in(word_until(equals), READ_CALLS))
        equals = seek(equals - 1, -1, "=;\n([{");
    if (use->subscripts > 1)
        return NULL;
    if (equals && is_assignment(equals)) {
        add_assigned_name(code, equals);
        return equals;
    }
    if (is_in(word, "in of"))
        add_name(code, word_until(backward(word.at)));
    else if (before[-1] == ':' && use->opener && is_in(word_until(backward(use->opener)), "for"))
        add_name(code, word_until(backward(before - 1)));
    else if (use->literal && backward(word.at)[-1] == '>')
        add_name(code, word); /* as in `vector<vector<int>> b{...}` */
    return NULL;
}

static bool is_changed_in_place(const mention *use)
{
    const char *after = forward(use->end);
    if (text_is_one_of(*after, "+-*/%^|&") && after[1] == '=')
        return true;
    if (use->subscripts && ((text_is_one_of(*after, "+-") && after[1] == *after) ||
                            (text_is_one_of(use->at[-1], "+-") && use->at[-2] == use->at[-1])))
        return true;
    if (use->subscripts && *after == ']' && is_assignment(forward(after + 1)) && use->opener &&
        !text_is_word(use->opener[-1]) && use->opener[-1] != ']')
        return true;                                         /* JavaScript's `[b[0], b[1]] = ...` */
    if (*use->end == '\'' && !text_is_letter(use->end[1])) { /* MATLAB's transpose, or a quote */
        const char *quote = seek(use->at - 1, -1, "'\n");
        if (!use->opener && (!quote || *quote == '\n'))
            return true;
    }
    return !use->literal &&
           (strncmp(after, "<- ", 3) == 0 || (strncmp(after, "<< [", 4) == 0 && !use->subscripts) ||
            (use->subscripts && is_in(word_until(backward(use->at)), "del delete")));
}

/* The first mention that may change a board, or NULL. An assignment to one of its names does,
 * unless what is assigned is a board; `whole` is false if that may be still to come. */
static const char *find_change(text_code *code, const char *text, bool whole)
{
    const char *assigned = NULL, *equals = NULL;
    int second_looks = 0;
    for (const char *at = text, *end; *at; at = end) {
        const text_span word = word_from(at);
        end = word.end + (word.end == at);
        if (assigned && text_is_one_of(*at, ";\n") && !ends_line(equals + 1) &&
            seek(equals, 1, ";\n") == at)
            return assigned;
        if (is_assignment(at) && ends_line(at + 1 + strspn(at + 1, " \"'`")))
            add_assigned_name(code, at); /* the literal may be on the next line */
        mention use = {.at = at, .end = end, .literal = *at == *BOARD};
        /* While no name is known, `b[1][2] = 1` is taken to mean the board. */
        const bool guessed = !code->name_count && word.end > at && *end == '[';
        if (!(code->draft->finished || code->draft->rows) ||
            !(use.literal || guessed || (word.end > at && is_name(code, word))))
            continue;
        const bool intact = extend(code, &use);
        const char *after = forward(use.end);
        if (guessed &&
            !(use.subscripts >= 2 && *after == '=' && text_is_digit(*forward(after + 1))))
            continue;
        if (!intact || (!use.measured && (is_changed_in_place(&use) || is_operand(&use) ||
                                          is_given_to_unknown_call(&use))))
            return at;
        if (use.measured && is_assignment(after))
            return at;
        if (use.measured)
            continue;
        const size_t names = code->name_count;
        const char *given_by = follow(code, &use);
        /* A name may be used before it is given, as in `[row[1:] for row in board]`. */
        if (code->name_count > names && !given_by && use.opener && second_looks++ < CODE_NAMES)
            end = use.opener + 1;
        if (use.literal || (given_by == equals && !use.subscripts))
            assigned = NULL;
        if (!use.literal && is_assignment(after) && !assigned) {
            assigned = at;
            equals = after;
        }
    }
    return whole && assigned && !ends_line(equals + 1) ? assigned : NULL;
}

static text_place place_of(const text_code *code, const char *text, const char *at)
{
    text_place place = code->known_place;
    for (text += code->known_at; text < at; text++)
        place = *text == '\n' ? (text_place){place.line + 1, 1} : text_shifted(place, 1);
    return place;
}

static void check(text_code *code, bool whole)
{
    text_source *source = code->source;
    char *text = source_recent(source);
    const char *change = NULL;
    text_declared *declared = &code->declared;
    pivot_declared_find_constants(declared, text);
    if (code->name_count || code->after_board || declared->rows.count || declared->statement.rows ||
        strpbrk(text, "=[{(" BOARD)) {
        blank_out(text);
        pivot_declared_scan(declared, text, whole);
        mention chain = {.at = text, .end = text, .literal = true};
        if (code->after_board && *forward(text) == '.' && !extend_right(code, &chain))
            change = forward(text);
        else
            change = find_change(code, text, whole);
        const int rows = code->draft->rows ? code->draft->rows : code->draft->last.rows;
        if (!change && whole)
            change =
                pivot_declared_find_row_use(declared, text, rows - code->new_rows, code->new_rows);
        const char *last = strrchr(text, *BOARD);
        code->after_board = last && last[1 + strspn(last + 1, " \t\n)")] == '\0';
    }
    if (change) {
        while (code->draft->queued)
            pivot_draft_withdraw(code->draft);
        source->report->failed = false;
        pivot_text_fail(source->report, place_of(code, text, change),
                        "this code may change the board, and code is not run: print the final "
                        "board, and use that as the input");
    }
    source->recent_length = code->known_at = 0;
    code->new_rows = 0;
    code->known_place = source->place;
}

void pivot_code_check(text_code *code)
{
    check(code, !code->source->report->failed);
}

/* `"start": [[0, 0], [0, 1]]` is a legal board. Beside a wider one of another name, it is more
 * likely a list of positions. */
static void check_positions(text_code *code, const char *literal)
{
    text_draft *draft = code->draft;
    const char *end = backward(literal);
    if (!text_is_one_of(end[-1], "=:") || draft->format != PIVOT_FORMAT_AUTO)
        return;
    end = backward(end - 1);
    text_span name = word_until(end - text_is_one_of(end[-1], "\"'"));
    while (name.at < name.end && text_is_digit(name.end[-1]))
        name.end--;
    const bool narrow = draft->last.cols == 2 && draft->last.rows <= 4;
    snprintf(narrow ? code->narrow_name : code->wide_name, CODE_NAME_SIZE, "%.*s",
             (int)span_length(name), name.at);
    if (narrow)
        code->narrow_place = draft->first.place;
    if (!*code->narrow_name || !*code->wide_name || !strcmp(code->narrow_name, code->wide_name))
        return;
    while (draft->queued)
        pivot_draft_withdraw(draft);
    pivot_text_fail(draft->report, code->narrow_place,
                    "this can be read two ways: as a board with 2 columns, or as a list of "
                    "positions. Remove it, or give --input-format json if it is a board");
}

void pivot_code_board(text_code *code, size_t from)
{
    text_source *source = code->source;
    if (from < source->recent_length)
        source->recent_length = from;
    check_positions(code, source_recent(source) + source->recent_length);
    char *before =
        source_recent(source) + (code->known_at < source->recent_length ? code->known_at : 0);
    pivot_declared_find_constants(&code->declared, before);
    blank_out(before);
    pivot_declared_scan(&code->declared, before, false);
    pivot_declared_check_size(code->declared.statement, code->draft);
    if (source->recent_length > 2 * REACH && !source->report->failed)
        check(code, false); /* a long list of boards must not fill the text */
    source_remember(source, *BOARD);
    code->known_at = source->recent_length;
    code->known_place = source->place;
}

void pivot_code_rows_ended(text_code *code)
{
    text_shape size = code->declared.filled;
    /* In `new int[5][]`, the rows that are stored give the width. */
    size.cols = size.cols ? size.cols : code->draft->last.cols;
    if (!code->source->report->failed)
        pivot_declared_check_size(size, code->draft);
    code->declared.filled = (text_shape){0};
}
