#include "source.h"

#include <errno.h>
#include <poll.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { INVISIBLE = -3, NOT_UNICODE = 0xfffd };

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

/* Whether the bytes read so far have a line end and then an ASCII character in UTF-16. */
static bool find_utf16_line(text_source *source)
{
    if (!memchr(source->at, 0, source->end - source->at))
        return false;
    for (const unsigned char *b = source->at; source->end - b >= 4; b += 2)
        for (int low = 0; low < 2; low++)
            if (b[low] == '\n' && b[2 + low] && !b[!low] && !b[2 + !low]) {
                source->big_endian = low;
                return true;
            }
    return false;
}

/* By the byte-order mark or, without one, by the zero bytes of characters in ASCII. */
static void detect_encoding(text_source *source)
{
    source->unit = 1;
    if (!have(source, 4) && !have(source, 2))
        return;
    const unsigned char *b = source->at;
    const bool four = source->end - b >= 4;
    const bool little = (b[0] == 0xff && b[1] == 0xfe) || (b[0] && !b[1]);
    source->big_endian = (b[0] == 0xfe && b[1] == 0xff) || !b[0];
    if (find_utf16_line(source))
        source->unit = 2;
    else if (little)
        source->unit = four && !b[2] && !b[3] ? 4 : 2;
    else if (source->big_endian)
        source->unit = four && !b[0] && !b[1] ? 4 : 2;
}

/* A byte that begins no UTF-8 sequence is from a legacy encoding, where only A0 is not a letter. */
static uint32_t next_utf8(text_source *source)
{
    const uint32_t lead = *source->at++;
    if (lead < 0x80 || lead == 0xa0)
        return lead;
    if (lead < 0xc2 || lead > 0xf4)
        return NOT_UNICODE;
    const int more = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    uint32_t code = lead & (0x3f >> more);
    for (int i = 0; i < more; i++) {
        if (!have(source, 1) || (*source->at & 0xc0) != 0x80)
            return NOT_UNICODE;
        code = code << 6 | (*source->at++ & 0x3f);
    }
    return code < 0x80 ? NOT_UNICODE : code;
}

static uint32_t next_wide(text_source *source)
{
    uint32_t code = 0;
    for (int i = 0; i < source->unit; i++)
        code = code << 8 | source->at[source->big_endian ? i : source->unit - 1 - i];
    source->at += source->unit;
    return code;
}

static int plain(uint32_t code)
{
    static const struct {
        uint32_t first, last;
        int twin;
    } twins[] = {
        {0x0b, 0x0c, '\n'},          {0x1a, 0x1a, INVISIBLE},     {0x85, 0x85, '\n'},
        {0xa0, 0xa0, ' '},           {0xad, 0xad, INVISIBLE},     {0xd7, 0xd7, 'x'},
        {0x2000, 0x200a, ' '},       {0x200b, 0x200f, INVISIBLE}, {0x2018, 0x201b, '\''},
        {0x201c, 0x201f, '"'},       {0x2028, 0x2029, '\n'},      {0x202a, 0x202e, INVISIBLE},
        {0x202f, 0x202f, ' '},       {0x205f, 0x205f, ' '},       {0x2060, 0x2069, INVISIBLE},
        {0x3000, 0x3000, ' '},       {0xdc00, 0xdfff, INVISIBLE}, /* half of a UTF-16 pair */
        {0xfeff, 0xfeff, INVISIBLE}, {0xfe0f, 0xfe0f, INVISIBLE}, {0x2026, 0x2026, '.'},
        {0x22ee, 0x22ef, '.'},       {0x2500, 0x2501, '-'},       {0x2580, 0x2bff, '$'},
        {0xd83c, 0xd83e, '$'},       {0x1f300, 0x1faff, '$'},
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
    if (!source->unit)
        detect_encoding(source);
    while (have(source, source->unit)) {
        const uint32_t code = source->unit == 1 ? next_utf8(source) : next_wide(source);
        if (code == 0) {
            pivot_text_fail(source->report, source->place,
                            "this is not text: it has a zero byte. If it is a spreadsheet, save it "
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
