/* The frame and the style sheet of an offline page: one file that makes no request. */
#ifndef BENCH_DOCUMENT_HTML_H
#define BENCH_DOCUMENT_HTML_H

#include <pivot/error.h>

#include <stdio.h>

/* Writes everything up to <body>, with document/base.css and then `css`, which may be NULL.
 * `command` is the one that writes such pages, as in "pivot check". */
void html_begin(FILE *out, const char *command, const char *title, const char *css);

/* `script` may be NULL. */
void html_end(FILE *out, const char *script);

/* Fails if FOLDER/index.html could not be written, or is anything but a page of that command.
 * It changes nothing: call it before the work. */
bool html_check_folder(const char *folder, const char *command, pivot_error *error);

/* Checks that again, makes the folder, and writes its index.html whole or not at all. */
bool html_save(const char *folder, const char *command, const char *page, pivot_error *error);

#endif
