#include "source.h"

#include <errno.h>
#include <poll.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wchar.h>

enum { INVISIBLE = -3, NOT_UNICODE = 0xfffd, LONGEST_CHARACTER = 4 };

void pivot_source_init(text_source *source, text_report *report, int fd, const void *memory,
                       size_t size)
{
    struct stat status;
    source->report = report;
    source->fd = fd;
    source->memory = memory;
    source->memory_left = size;
    source->may_block = fd >= 0 && fstat(fd, &status) == 0 && !S_ISREG(status.st_mode);
    source->ahead = SOURCE_UNREAD;
    source->place = (text_place){1, 1};
    source->at = source->end = source->buffer;
}

static bool readable(const text_source *source, int milliseconds)
{
    struct pollfd request = {.fd = source->fd, .events = POLLIN};
    return !source->may_block || poll(&request, 1, milliseconds) > 0;
}

static size_t read_some(text_source *source, size_t room)
{
    if (source->fd < 0) {
        const size_t size = room < source->memory_left ? room : source->memory_left;
        if (size) {
            memcpy(source->end, source->memory, size);
            source->memory += size;
            source->memory_left -= size;
        }
        return size;
    }
    if (source->before_wait && !readable(source, 0) && !source->before_wait(source->context))
        return pivot_text_fail(source->report, source->place, "the reading was stopped");
    for (;;) {
        const ssize_t size = read(source->fd, source->end, room);
        if (size >= 0)
            return size;
        if (errno == EAGAIN)
            readable(source, -1);
        else if (errno != EINTR)
            return pivot_text_fail(source->report, (text_place){0}, "cannot be read: %s",
                                   strerror(errno));
    }
}

bool pivot_source_refill(text_source *source)
{
    if (source->ended)
        return false;
    const size_t kept = source->end - source->at;
    memmove(source->buffer, source->at, kept);
    source->at = source->buffer;
    source->end = source->buffer + kept;
    const size_t size = read_some(source, SOURCE_BUFFER - kept);
    source->end += size;
    source->ended = size == 0;
    return size > 0;
}

bool pivot_source_ready(text_source *source)
{
    /* After a CR, one unit may be only the LF that belongs to it. */
    return source->ahead != SOURCE_UNREAD || source->ended ||
           source->end - source->at > (source->after_cr ? source->unit : 0) || readable(source, 0);
}

static bool have(text_source *source, int bytes)
{
    while (source->end - source->at < bytes)
        if (!pivot_source_refill(source))
            return false;
    return true;
}

static bool open_decoder(text_source *source)
{
    static const struct {
        const char *mark, *name;
        int unit, mark_size;
    } encodings[] = {{"\xff\xfe\0\0", "UTF-32LE", 4, 4},
                     {"\0\0\xfe\xff", "UTF-32BE", 4, 4},
                     {"\xff\xfe", "UTF-16LE", 2, 2},
                     {"\xfe\xff", "UTF-16BE", 2, 2},
                     {"", "UTF-8", 1, 0}};
    have(source, LONGEST_CHARACTER);
    size_t i = 0;
    while (source->end - source->at < encodings[i].mark_size ||
           memcmp(source->at, encodings[i].mark, encodings[i].mark_size) != 0)
        i++;
    source->decoder = iconv_open("WCHAR_T", encodings[i].name);
    if (source->decoder == (iconv_t)-1) // NOLINT(performance-no-int-to-ptr)
        return pivot_text_fail(source->report, (text_place){0}, "this system cannot read %s: %s",
                               encodings[i].name, strerror(errno));
    source->unit = encodings[i].unit;
    return true;
}

void pivot_source_close(text_source *source)
{
    if (source->unit)
        iconv_close(source->decoder);
}

/* Bytes that are no character count as a letter, so that a title in an older encoding does no harm.
 * There, A0 is the no-break space. */
static uint32_t next_character(text_source *source)
{
    if (source->unit == 1 && *source->at < 0x80)
        return *source->at++;
    for (int size = source->unit; size <= LONGEST_CHARACTER && have(source, size);
         size += source->unit) {
        wchar_t code;
        char *from = (char *)source->at, *to = (char *)&code;
        size_t left = size, room = sizeof code;
        const bool is_incomplete =
            iconv(source->decoder, &from, &left, &to, &room) == (size_t)-1 && errno == EINVAL;
        if (room == 0) {
            source->at += size;
            return code;
        }
        if (!is_incomplete)
            break;
    }
    source->at += source->unit;
    return source->unit == 1 && source->at[-1] == 0xa0 ? ' ' : NOT_UNICODE;
}

static int plain(uint32_t code)
{
    static const struct {
        uint32_t first, last;
        int twin;
    } twins[] = {
        {0x0b, 0x0c, '\n'},    {0x1a, 0x1a, INVISIBLE},     {0x85, 0x85, '\n'},
        {0xa0, 0xa0, ' '},     {0xad, 0xad, INVISIBLE},     {0xd7, 0xd7, 'x'},
        {0x2000, 0x200a, ' '}, {0x200b, 0x200f, INVISIBLE}, {0x2018, 0x201b, '\''},
        {0x201c, 0x201f, '"'}, {0x2028, 0x2029, '\n'},      {0x202a, 0x202e, INVISIBLE},
        {0x202f, 0x202f, ' '}, {0x205f, 0x205f, ' '},       {0x2060, 0x2069, INVISIBLE},
        {0x3000, 0x3000, ' '}, {0xfeff, 0xfeff, INVISIBLE}, {0xfe0f, 0xfe0f, INVISIBLE},
        {0x2026, 0x2026, '.'}, {0x22ee, 0x22ef, '.'},       {0x2500, 0x2501, '-'},
        {0x2580, 0x2bff, '$'}, {0x1f300, 0x1faff, '$'},
    };
    if (code == '\n' || code == '\r' || code == '\t' || (code >= ' ' && code < 0x7f))
        return code;
    if (code >= 0xff01 && code <= 0xff5e)
        return code - 0xff01 + '!';
    for (size_t i = 0; i < sizeof twins / sizeof *twins; i++)
        if (code >= twins[i].first && code <= twins[i].last)
            return twins[i].twin;
    return SOURCE_LETTER;
}

int pivot_source_decode(text_source *source)
{
    if (!source->unit && !open_decoder(source))
        return SOURCE_END;
    while (have(source, source->unit)) {
        const uint32_t code = next_character(source);
        if (code == 0) {
            pivot_text_fail(
                source->report, source->place,
                "this is not text in UTF-8: it has a zero byte. If it is UTF-16 or UTF-32, save it "
                "as UTF-8, or with a byte-order mark. If it is a spreadsheet, save it "
                "as CSV. If it is an archive, unpack it");
            return SOURCE_END;
        }
        const int c = plain(code);
        const bool rest_of_crlf = c == '\n' && source->after_cr;
        source->after_cr = c == '\r';
        if (c != INVISIBLE && !rest_of_crlf)
            return c == '\r' ? '\n' : c;
    }
    if (source->at < source->end)
        pivot_text_fail(source->report, source->place,
                        "the input ends in the middle of a character");
    return SOURCE_END;
}

void pivot_source_skip_line(text_source *source)
{
    while (source_peek(source) != '\n' && source_peek(source) != SOURCE_END)
        source_take(source);
}

bool pivot_source_skip_comment(text_source *source, text_place start)
{
    if (source_accept(source, '/')) {
        pivot_source_skip_line(source);
        return true;
    }
    if (!source_accept(source, '*'))
        return false;
    for (int c; (c = source_take(source)) != SOURCE_END;)
        if (c == '*' && source_accept(source, '/'))
            return true;
    pivot_text_fail(source->report, start, "this comment is never closed: */ is missing");
    return true;
}
