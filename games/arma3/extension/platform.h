// What differs between Linux and Windows, HTTP aside. Paths and texts are UTF-8 on both.
#pragma once

#include "text.h"

// The thread runs until the process ends, and the library stays loaded for it.
bool platform_start_thread(void (*run)(void));
// One lock for the whole library, held only while copying a few bytes.
void platform_lock(void);
void platform_unlock(void);

uint64_t platform_steady_milliseconds(void);
uint64_t platform_unix_milliseconds(void);
bool platform_random(unsigned char *bytes, size_t size);

void platform_library_path(Text *path);
void platform_environment(const char *name, Text *value);
bool platform_is_absolute(const char *path);
bool platform_is_utf8(const char *text);

// These leave the cause of a failure in errno. The mode is 'r' or 'w'.
FILE *platform_open(const char *path, char mode);
bool platform_remove(const char *path);
void platform_make_folder(const char *path);
void platform_list(const char *folder, void (*visit)(const char *name));

typedef enum { CLAIM_WON, CLAIM_TAKEN, CLAIM_FAILED } Claim;
// Locks a file against other processes until this one ends.
Claim platform_claim(const char *path);

// Hands a command to the system's shell, apart from the game: it outlives it and holds none of its ports.
bool platform_launch(const char *command, const char *folder, const char *log);
