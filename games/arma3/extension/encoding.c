#include "encoding.h"

typedef struct {
    const unsigned char *at;
    const unsigned char *end;
    size_t width;
    bool big_endian;
} Reader;

// Where Windows-1252 differs from Latin-1, from 0x80 on.
static const uint16_t ANSI[32] = {0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                  0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD,
                                  0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                  0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};

// Without a mark, the zeros around the first character tell, since that is ASCII.
static Reader detect(const Text *saved) {
    const unsigned char *head = (const unsigned char *)text_string(saved);
    Reader reader = {head, head + saved->size, 1, false};
    if (saved->size >= 4 && ((!head[0] && !head[1]) || (!head[2] && !head[3]))) {
        reader.width = 4;
    } else if (saved->size >= 2 && (!head[0] || !head[1] || (head[0] >= 0xFE && head[1] >= 0xFE))) {
        reader.width = 2;
    }
    reader.big_endian = head[0] == 0 || head[0] == 0xFE;
    return reader;
}

static bool has_unit(const Reader *reader) {
    return (size_t)(reader->end - reader->at) >= reader->width;
}

static uint32_t next_unit(Reader *reader) {
    uint32_t unit = 0;
    for (size_t i = 0; i < reader->width; i++) {
        unit |= (uint32_t)*reader->at++ << 8 * (reader->big_endian ? reader->width - 1 - i : i);
    }
    return unit;
}

static uint32_t finish_utf8_or_ansi(Reader *reader, uint32_t lead) {
    size_t more = lead >= 0xF5 ? 0 : lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC2 ? 1 : 0;
    uint32_t code = lead & (0x3Fu >> more);
    size_t found = 0;
    while (found < more && reader->at + found < reader->end && (reader->at[found] & 0xC0) == 0x80) {
        code = code << 6 | (reader->at[found++] & 0x3Fu);
    }
    if (more == 0 || found < more) {
        return lead >= 0x80 && lead < 0xA0 ? ANSI[lead - 0x80] : lead;
    }
    reader->at += more;
    return code;
}

static uint32_t next_character(Reader *reader) {
    uint32_t unit = next_unit(reader);
    if (reader->width == 1) {
        return finish_utf8_or_ansi(reader, unit);
    }
    if (reader->width == 2 && (unit & 0xFC00) == 0xD800 && has_unit(reader)) {
        return 0x10000 + ((unit & 0x3FF) << 10 | (next_unit(reader) & 0x3FF));
    }
    return unit > 0x10FFFF ? 0xFFFD : unit;
}

static void add_character(Text *utf8, uint32_t code) {
    static const unsigned char LEADS[] = {0, 0xC0, 0xE0, 0xF0};
    size_t more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    char bytes[4] = {(char)(LEADS[more] | code >> 6 * more)};
    for (size_t i = 1; i <= more; i++) {
        bytes[i] = (char)(0x80 | (code >> 6 * (more - i) & 0x3F));
    }
    text_add_bytes(utf8, bytes, more + 1);
}

void encoding_to_utf8(const Text *saved, Text *utf8) {
    for (Reader reader = detect(saved); has_unit(&reader);) {
        uint32_t code = next_character(&reader);
        if (code != 0 && code != 0x1A && code != 0xFEFF) {
            add_character(utf8, code == 0xA0 ? ' ' : code);
        }
    }
}
