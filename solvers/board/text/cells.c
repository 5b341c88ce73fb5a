#include "cells.h"

static const char GROUPS[] = "these groups of cells could be one row, or one row each: join them "
                             "into one group, or put / between the rows";

bool pivot_cells_add(text_row *row, char cell, text_place place)
{
    const bool art = cell == '.' || cell == '#';
    if (row->cells == 0) {
        row->place = place;
        row->art = art;
    }
    if (row->cells < PIVOT_MAX_SIDE)
        row->free[row->cells / 64] |= (uint64_t)(cell == '0' || cell == '.') << row->cells % 64;
    row->cells++;
    return art == row->art;
}

static const char *skip(const char *at, const char *end, const char *set)
{
    while (at < end && text_is_one_of(*at, set))
        at++;
    return at;
}

char pivot_cells_number(text_span span, bool typed)
{
    if (span.at == span.end || (*span.at != '0' && *span.at != '1'))
        return 0;
    const char *at = span.at + 1;
    if (at < span.end && *at == '.')
        at = skip(at + 1, span.end, "0");
    if (span.end - at > 1 && (*at | 0x20) == 'e' && span.end[-1] == '0')
        at = skip(at + 1 + text_is_one_of(at[1], "+-"), span.end, "0");
    if (typed && at < span.end && text_is_one_of(*at, "_uUlLfFiIn"))
        at = skip(at, span.end, "_uUlLfFiInsze123468");
    return at == span.end ? *span.at : 0;
}

bool pivot_cells_field(text_span *rest, text_span *field)
{
    const char *at = rest->at;
    while (at < rest->end && text_is_separator(*at))
        at++;
    *field = span_from(*rest, at);
    while (at < rest->end && !text_is_separator(*at))
        at++;
    field->end = at;
    *rest = span_from(*rest, at);
    return field->at < field->end;
}

/* Tabs separate cells only where there is no comma, semicolon or bar. */
static long cell_borders(const char *at, const char *end)
{
    const text_span gap = {at, end, {0}};
    const long firm = span_count(gap, ",;|");
    return firm ? firm : span_count(gap, "\t");
}

static text_flaw add_run(text_row *row, text_span run)
{
    for (const char *at = run.at; at < run.end; at++) {
        const text_place place = text_shifted(run.place, at - run.at);
        if (!text_is_one_of(*at, "01.#") || !pivot_cells_add(row, *at, place)) {
            const bool art = row->cells ? row->art : span_count(run, ".#") > span_count(run, "01");
            return (text_flaw){place, art ? CAUSE_ART : CAUSE_DIGIT};
        }
    }
    return (text_flaw){0};
}

static text_flaw add_route_mark(text_row *row, text_span field)
{
    const char mark = *field.at;
    row->route.marks++;
    row->route.starts += mark == 'S';
    row->route.stray_start |= mark == 'S' && row->cells >= 2;
    if (mark == 'G' && row->route.goals++ == 0)
        row->route.first_goal = row->cells;
    return add_run(row, (text_span){".", &"."[1], field.place});
}

static text_flaw add_field(text_row *row, text_span field, bool alone)
{
    const char number = pivot_cells_number(field, false);
    if (number)
        return add_run(row, (text_span){&number, &number + 1, field.place});
    if (*field.at == '#' && span_length(field) > 1 && field.at[1] >= 'A' && field.at[1] <= 'Z' &&
        !alone)
        return (text_flaw){field.place, CAUSE_DIGIT}; /* a spreadsheet's error, not art */
    const bool first = row->cells == 0;
    const text_flaw flaw = add_run(row, field);
    if (flaw.cause || alone || span_length(field) == 1)
        return flaw;
    return (text_flaw){field.place, first ? GROUPS : row->art ? CAUSE_ART : CAUSE_DIGIT};
}

/* A group of cells is followed by `rest`: more groups, or text that is the real flaw. */
static text_flaw flaw_after_group(text_flaw groups, text_span rest, bool art)
{
    for (const char *at = rest.at; at < rest.end; at++)
        if (!text_is_separator(*at) && !text_is_one_of(*at, art ? ".#" : "01"))
            return (text_flaw){span_from(rest, at).place, art ? CAUSE_ART : CAUSE_DIGIT};
    return groups;
}

text_flaw pivot_cells_row(text_span span, text_row *row)
{
    *row = (text_row){0};
    text_span rest = span, field, next;
    bool more = pivot_cells_field(&rest, &field);
    const char *first = field.at;
    while (more) {
        more = pivot_cells_field(&rest, &next);
        const bool alone = !more && field.at == first;
        const bool mark = !alone && span_length(field) == 1 &&
                          text_is_one_of(*field.at, ROUTE_MARKS) &&
                          (row->cells ? row->art : !span_count(span, "01"));
        const text_flaw flaw = mark ? add_route_mark(row, field) : add_field(row, field, alone);
        row->spaced = !alone;
        row->route.ends_in_goal = *field.at == 'G';
        if (flaw.cause == GROUPS)
            return flaw_after_group(flaw, span_from(span, field.end), row->art);
        if (flaw.cause)
            return flaw;
        const long borders = more ? cell_borders(field.end, next.at) : 0;
        if (borders > 1)
            return (text_flaw){text_shifted(field.place, span_length(field) + 1),
                               "a cell is empty: " CAUSE_DIGIT};
        if (borders && field.at == first)
            row->indent = *field.end == '\t' ? cell_borders(span.at, first)
                                             : span_count((text_span){span.at, first, {0}}, ",;");
        if (!more && row->cells > 1 && field.at != first)
            row->empty_after = cell_borders(field.end, span.end) > 0 && *field.end != '|';
        field = next;
    }
    return (text_flaw){0};
}

bool pivot_cells_part(text_span *rest, char joint, text_span *part)
{
    if (joint == ' ')
        return pivot_cells_field(rest, part);
    if (rest->at == rest->end)
        return false;
    const char *found = span_find(*rest, joint);
    *part = (text_span){rest->at, found ? found : rest->end, rest->place};
    *rest = span_from(*rest, found ? found + 1 : rest->end);
    return true;
}

static bool begins_with_two_rows(text_span span, char joint)
{
    text_span part;
    text_row row;
    for (int i = 0; i < 2; i++)
        if (!pivot_cells_part(&span, joint, &part) || pivot_cells_row(part, &row).cause ||
            row.cells < 2)
            return false;
    return true;
}

char pivot_cells_joint(text_span span)
{
    for (const char *joint = "/;|"; *joint; joint++)
        if (span_find(span, *joint) && begins_with_two_rows(span, *joint))
            return *joint;
    if (!begins_with_two_rows(span, ' '))
        return 0;

    /* Bare groups may be one long row set out for the eye, unless they make the judge's square. */
    text_span rest = span, field;
    long fields = 0, width = 0;
    for (; pivot_cells_field(&rest, &field); fields++)
        width = span_length(field);
    return span_count(span, "\"'") >= 2 * fields || (fields == width && fields >= 5) ? ' ' : 0;
}

bool pivot_cells_resemble_row(text_span span)
{
    text_span rest = span, field;
    if (!pivot_cells_field(&rest, &field))
        return false;
    const char lead = *field.at;
    /* A spreadsheet's error, such as #N/A or #REF!, does not begin a comment. */
    const bool comment = lead == '#' && !(span_length(field) > 3 && span_count(field, "/!?") &&
                                          field.at[1] >= 'A' && field.at[1] <= 'Z');
    if (comment && span_length(field) > 2 && text_is_letter(field.at[1]) &&
        text_is_letter(field.at[2]))
        return false;
    long marks = 0, fields = 0, cell_fields = 0;
    do {
        marks += span_length(field) - span_count(field, "/");
        fields++;
        cell_fields += pivot_cells_number(field, false) != 0;
    } while (pivot_cells_field(&rest, &field));

    if (!comment && cell_fields >= 2 && 2 * cell_fields >= fields)
        return true; /* cells beside a word, such as NaN or #N/A */

    const long digits = span_count(span, "01"), art = span_count(span, ".#");
    const long numeric = span_count(span, "0123456789");
    const bool shaped = art == marks || fields == 1 || fields == marks || span_find(span, '/');
    if (lead == '#' && (!shaped || (art == 1 && (numeric || marks != 2))))
        return false; /* a comment or a heading */
    if (lead == '0' || numeric == marks || (digits >= 2 && 2 * digits > marks))
        return true;
    if (shaped && digits && numeric + span_count(span, "OolIxX?-") == marks && marks <= 4)
        return true; /* a short row, in which one typing error is half the cells */
    return shaped && art && (2 * art > marks || art + span_count(span, "SGOoXx*?") == marks);
}
