// Just enough HTTP to talk to Hotwash. It speaks 1.0, so a reply is never chunked and ends with its connection.
#pragma once

#include "text.h"

typedef struct {
    char host[256];
    char port[6];
    // Host and port as they were written: the only part that may be logged.
    char authority[272];
    char prefix[1024];
    char key[1024];
} Address;

typedef struct {
    // 0 if there was no reply, and then `fault` says why.
    int status;
    const char *fault;
    const char *body;
    Text received;
} Reply;

// Gives what is wrong with the URL, or NULL.
const char *address_parse(const char *url, Address *address);

// Posts the body, or gets the path if that is NULL. The caller frees the reply's `received`.
Reply http_exchange(const Address *address, const char *path, const Text *body, void (*while_waiting)(void));
