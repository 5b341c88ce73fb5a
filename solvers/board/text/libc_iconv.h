/* The C library's iconv. GNU libiconv's header, as in a conda environment, may hide the system's
 * and rename the functions, which would make every program that links us need that library. */
#ifndef PIVOT_TEXT_LIBC_ICONV_H
#define PIVOT_TEXT_LIBC_ICONV_H

#include <iconv.h>

#if defined(_LIBICONV_VERSION) && defined(__linux__)
#undef iconv_open
#undef iconv
#undef iconv_close
iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t decoder, char **from, size_t *left, char **to, size_t *room);
int iconv_close(iconv_t decoder);
#endif

#endif
