// A growing string. Running out of memory marks it as failed, since a crash would take the game server down.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define PRINTF_LIKE(at) __attribute__((format(gnu_printf, at, at + 1)))

typedef struct {
    char *bytes;
    size_t size;
    size_t capacity;
    bool failed;
} Text;

// Makes it longer, and gives the new part to be filled in, or NULL.
char *text_extend(Text *text, size_t size);
void text_add_bytes(Text *text, const char *bytes, size_t size);
void text_add(Text *text, const char *string);
PRINTF_LIKE(2) void text_format(Text *text, const char *format, ...);
// Adds the rest of a file and closes it. False if it is unreadable or longer than the limit.
bool text_add_file(Text *text, FILE *file, size_t limit);
const char *text_string(const Text *text);
void text_free(Text *text);

// Reads up to 18 digits and moves past them. Unlike the C library's readers, it ignores the game's locale.
bool read_digits(const char **cursor, uint64_t *number);
