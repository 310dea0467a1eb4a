// Windows takes texts as UTF-16.
#pragma once

#include <windows.h>

enum { WIDE_CHARACTERS = 8192 };

typedef struct {
    wchar_t characters[WIDE_CHARACTERS];
} Wide;

// What is too long becomes empty, which every call then refuses.
Wide widen(const char *text);
