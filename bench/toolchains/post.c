#include "toolchains/post.h"

#include "base/memory.h"
#include "session/contestant.h"
#include "toolchains/definition.h"
#include "toolchains/language.h"

#include <cmark.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *code;
    int line;       /* of its first line of code, from 1 */
    char fence[32]; /* the name of its language in lower case; may be empty */
    bool defines_solution, is_on_this_puzzle, is_run;
} block;

typedef struct {
    cmark_node *document;
    block *blocks;
    size_t count;
} post;

/* A fence gives a language's name or extension, perhaps with a version, as in python3 and c++17. */
static const language *language_of_fence(const char *fence)
{
    size_t length = strlen(fence);
    while (length > 0 && isdigit((unsigned char)fence[length - 1]))
        length--;
    AUTO_FREE char *name = text_format(".%.*s", (int)length, fence);
    const language *found =
        language_of(text_is_among(name, " .node .nodejs .jsx ") ? ".js" : name, NULL);
    for (size_t i = 0; !found && language_at(i); i++)
        if (strcasecmp(language_at(i)->name, name + 1) == 0)
            found = language_at(i);
    return found;
}

static bool is_unnamed(const block *b)
{
    return !*b->fence || text_is_among(b->fence, " text txt plain plaintext code none ");
}

static const language *language_of_block(const block *b, pivot_error *error)
{
    const language *in = is_unnamed(b) ? text_language(b->code) : language_of_fence(b->fence);
    if (!in && is_unnamed(b))
        pivot_fail(error,
                   "the language of the code block at line %d is not clear: name it after the "
                   "fence, as in ```python",
                   b->line);
    else if (!in)
        pivot_fail(error,
                   "the solution at line %d is marked as %s, a language that pivot does not run: "
                   "correct the mark, or run it as cmd:COMMAND",
                   b->line, b->fence);
    /* Many posts mark C++ as C. */
    return in == &language_c && text_language(b->code) == &language_cpp ? &language_cpp : in;
}

/* cmark does not say whether a block has a fence. One without begins with its code. */
static int first_line_of_code(cmark_node *node, const string_list *lines)
{
    const char *code = cmark_node_get_literal(node), *start = code + strspn(code, " \t");
    const size_t number = (size_t)cmark_node_get_start_line(node), length = strcspn(start, "\n");
    const char *line = number <= lines->count ? lines->items[number - 1] : "";
    const bool is_indented = length > 0 && !*cmark_node_get_fence_info(node) &&
                             strlen(line) >= length &&
                             strncmp(line + strlen(line) - length, start, length) == 0;
    return (int)number + !is_indented;
}

static void add_block(post *p, cmark_node *node, const string_list *lines, bool is_on_this_puzzle)
{
    block b = {.code = cmark_node_get_literal(node),
               .line = first_line_of_code(node, lines),
               .is_on_this_puzzle = is_on_this_puzzle};
    const char *info = cmark_node_get_fence_info(node);
    info += strspn(info, " \t{.");
    for (size_t i = 0; i + 1 < sizeof b.fence && info[i] && !strchr(" \t,:;={}", info[i]); i++)
        b.fence[i] = (char)tolower((unsigned char)info[i]);
    /* These show changes or output, which may quote a definition. */
    if (text_is_among(b.fence, " diff patch console output sh bash shell "))
        return;
    b.defines_solution = text_defines_solution(b.code);
    p->blocks = grow(p->blocks, p->count, sizeof *p->blocks);
    p->blocks[p->count++] = b;
}

static bool names_this_puzzle(const char *heading)
{
    return strcasestr(heading, "moving blocks") || text_matches(heading, "60063|블록 ?이동");
}

static post post_read(const char *markdown)
{
    AUTO_FREE char *text = text_copy(markdown);
    text_replace(&text, "\r\n", "\n");
    text_replace(&text, "\r", "\n");
    AUTO(string_list) lines = string_list_split(text, '\n');
    post p = {.document = needed(cmark_parse_document(text, strlen(text), CMARK_OPT_DEFAULT))};

    int puzzle_level = 0; /* of the heading above that names this puzzle; 0 if none does */
    cmark_iter *walk = needed(cmark_iter_new(p.document));
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(walk);
        const int level = event == CMARK_EVENT_ENTER ? cmark_node_get_heading_level(node) : 0;
        if (level > 0 && (puzzle_level == 0 || level <= puzzle_level))
            puzzle_level =
                names_this_puzzle(lines.items[cmark_node_get_start_line(node) - 1]) ? level : 0;
        if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK)
            add_block(&p, node, &lines, puzzle_level > 0);
    }
    cmark_iter_free(walk);
    return p;
}

static void post_free(post *p)
{
    cmark_node_free(p->document);
    free(p->blocks);
}

/* A post ends with its best solution, unless it goes on to another puzzle. */
static block *choose_block(const post *p)
{
    block *chosen = NULL;
    for (size_t i = 0; i < p->count; i++) {
        block *b = &p->blocks[i];
        if (b->defines_solution && (!chosen || b->is_on_this_puzzle >= chosen->is_on_this_puzzle))
            chosen = b;
    }
    return chosen;
}

#define KEYWORD "(def|class|function|fun|struct)"

/* Whether a block that is run calls the function or class, and none of them has it in any other
 * way. */
static bool is_missing(const post *p, const char *name)
{
    AUTO_FREE char *use = text_format("(^|[^.[:alnum:]_])%s *\\(", name);
    AUTO_FREE char *definition =
        text_format("\\<(" KEYWORD "|import\\>.*)[ *]+%s\\>|\\<%s *=|[[:alnum:]_>*&] +[*&]*%s "
                    "*\\(([^;:]|::|\n)*\\)[[:space:]]*\\{",
                    name, name, name);
    bool used = false, defined = false;
    for (const block *b = p->blocks; b < p->blocks + p->count; b++) {
        used |= b->is_run && text_matches(b->code, use);
        defined |= b->is_run && text_matches(b->code, definition);
    }
    return used && !defined;
}

/* The block has only imports, or defines something that is missing. Other blocks may be pieces that
 * the post explains, or trials. */
static bool is_needed(const post *p, const block *b)
{
    AUTO(string_list) lines = string_list_split(b->code, '\n');
    bool only_imports = true, supplies = false;
    for (char **line = lines.items; *line; line++) {
        only_imports &= text_matches(*line, "^( *$|(import|from|using|# *include)\\>)");
        if (!text_matches(*line,
                          "^(" KEYWORD " |[[:alpha:]][[:alnum:]_:<>, *&]*[ *&][[:alnum:]_]+\\()"))
            continue;
        const char *end = *line + strcspn(*line, "({"), *start;
        while (end > *line && strchr(" :", end[-1]))
            end--;
        for (start = end; start > *line && (isalnum((unsigned char)start[-1]) || start[-1] == '_');)
            start--;
        AUTO_FREE char *name = text_format("%.*s", (int)(end - start), start);
        supplies |= *name && is_missing(p, name);
    }
    return only_imports || supplies;
}

/* Marks the earlier blocks that a reader would put before the solution. */
static void add_helpers(post *p, const block *chosen)
{
    for (size_t i = (size_t)(chosen - p->blocks); i-- > 0;) {
        block *b = &p->blocks[i];
        b->is_run = !b->defines_solution && b->is_on_this_puzzle == chosen->is_on_this_puzzle &&
                    language_of_fence(b->fence) == language_of_fence(chosen->fence) &&
                    is_needed(p, b);
    }
}

static char *code_to_run(const post *p)
{
    char *code;
    size_t size;
    FILE *out = text_stream(&code, &size);
    int line = 1;
    for (const block *b = p->blocks; b < p->blocks + p->count; b++) {
        for (; b->is_run && line < b->line; line++)
            fputc('\n', out);
        for (const char *at = b->code; b->is_run && *at; at++)
            line += fputc(*at, out) == '\n';
    }
    fclose(out);
    return code;
}

static void report_choice(contestant *c, const post *p, const block *chosen)
{
    if (p->count > 1)
        contestant_remark(c, "Its solution is the code block at line %d.", chosen->line);
    for (const block *b = p->blocks; b < p->blocks + p->count; b++) {
        AUTO_FREE char *name = text_format("block at line %d", b->line);
        if (b->is_run && b != chosen)
            contestant_remark(c, "The %s is run before it.", name);
        else if (b->defines_solution && b != chosen)
            omissions_add(&c->left_out, name, "it defines `solution` too");
    }
}

const language *post_language(const char *markdown)
{
    AUTO(post) p = post_read(markdown);
    const block *chosen = choose_block(&p);
    const language *in = chosen ? language_of_block(chosen, NULL) : NULL;
    return in;
}

char *post_solution(contestant *c, const char *markdown, pivot_error *error)
{
    AUTO(post) p = post_read(markdown);
    block *chosen = choose_block(&p);
    char *code = NULL;
    if (!chosen) {
        pivot_fail(error, "no code block in it defines `solution`");
    } else if ((c->language = language_of_block(chosen, error))) {
        chosen->is_run = true;
        add_helpers(&p, chosen);
        report_choice(c, &p, chosen);
        code = code_to_run(&p);
    }
    return code;
}
