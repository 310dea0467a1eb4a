// Where Hotwash is, and what it takes to be let in.
#pragma once

#include "text.h"

typedef struct {
    bool secure;
    // An IPv6 address keeps its brackets.
    char host[256];
    uint16_t port;
    // Host and port as they were written: the only part that may be logged.
    char authority[272];
    char prefix[1024];
    char key[1024];
    // The certificate authorities to trust in place of the system's, or empty.
    char ca_file[4096];
} Address;

// Gives what is wrong with the URL, or NULL.
const char *address_parse(const char *url, Address *address);
