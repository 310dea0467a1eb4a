#include "installation.h"

#include "platform.h"

#include <string.h>

enum { LARGEST_FILE = 8192 };

static char own_id[SESSION_CHARACTERS + 1];

bool random_id(char *id) {
    unsigned char random[SESSION_CHARACTERS / 2];
    if (!platform_random(random, sizeof random)) {
        return false;
    }
    for (size_t i = 0; i < sizeof random; i++) {
        snprintf(id + 2 * i, 3, "%02x", random[i]);
    }
    return true;
}

// The folder's path follows the id in the file, so a copy of the mod in another place gets an id of its own.
static bool read_id(const char *path, const char *folder) {
    FILE *file = platform_open(path, 'r');
    Text stored = {0};
    bool read = file && text_add_file(&stored, file, LARGEST_FILE);
    const char *text = text_string(&stored);
    bool ours = read && strspn(text, "0123456789abcdef") == SESSION_CHARACTERS && text[SESSION_CHARACTERS] == ' ' &&
                !strcmp(text + SESSION_CHARACTERS + 1, folder);
    if (ours) {
        memcpy(own_id, text, SESSION_CHARACTERS);
    }
    text_free(&stored);
    return ours;
}

// If it cannot be stored, the next run has another, and a mission that a crash cuts short waits for Hotwash's timeout.
void installation_open(const char *folder) {
    Text path = {0};
    text_format(&path, "%s/installation", folder);
    if (!read_id(text_string(&path), folder) && random_id(own_id)) {
        FILE *file = platform_open(text_string(&path), 'w');
        if (file) {
            fprintf(file, "%s %s", own_id, folder);
            fclose(file);
        }
    }
    text_free(&path);
}

const char *installation_id(void) {
    return own_id;
}
