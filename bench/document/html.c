#include "document/html.h"

#include "base/embedded.h"
#include "base/file_set.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "document/table.h"

extern const embedded_file document_files[];

#define PAGE_START                                                             \
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n" \
    "<meta name=\"generator\" content=\"%s\"/>\n"

void html_begin(FILE *out, const char *command, const char *title, const char *css)
{
    fprintf(out,
            PAGE_START "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n"
                       "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                       "img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'\"/>\n",
            command);
    html_text(out, "<title>", title, "</title>\n");
    fprintf(out, "<style>\n%s%s</style>\n</head>\n<body>\n",
            embedded_text(document_files, "base.css"), css ? css : "");
}

void html_end(FILE *out, const char *script)
{
    if (script)
        fprintf(out, "<script>//<![CDATA[\n%s//]]></script>\n", script);
    fputs("</body>\n</html>\n", out);
}

bool html_check_folder(const char *folder, const char *command, pivot_error *error)
{
    AUTO_FREE char *path = text_format("%s/index.html", folder);
    AUTO_FREE char *start = text_format(PAGE_START "*", command);
    AUTO_FREE char *set_name = text_format("a report of %s", command);
    AUTO(string_list) names = {0};
    AUTO(string_list) ours = {0};
    AUTO(string_list) old = {0};
    string_list_add(&names, "index.html");
    if (file_starts_like(path, start))
        string_list_extend(&ours, &names);
    return file_set_can_write(folder, error) &&
           file_set_find_listed(folder, &ours, set_name, &names, &old, error);
}

bool html_save(const char *folder, const char *command, const char *page, pivot_error *error)
{
    AUTO_FREE char *path = text_format("%s/index.html", folder);
    return html_check_folder(folder, command, error) && folder_make(folder, error) &&
           file_write(path, page, strlen(page), error);
}
