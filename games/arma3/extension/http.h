// HTTP and HTTPS through the system's client: libcurl on Linux, and WinHTTP on Windows. Certificates are always
// checked. No redirect is followed and no proxy is used, so the key goes only to the address in the settings.
#pragma once

#include "address.h"

enum { HTTP_SILENCE_MILLISECONDS = 15000, HTTP_SLICE_MILLISECONDS = 20, HTTP_LARGEST_REPLY = 64 << 10 };

#define HTTP_USER_AGENT "hotwash-arma3/" HOTWASH_VERSION

// The faults that both systems have, in the words that the manual explains.
#define FAULT_UNRESOLVED "its name cannot be resolved"
#define FAULT_NO_LISTENER "nothing accepts connections there"
#define FAULT_SILENT "it did not answer in time"
#define FAULT_BROKEN "the connection broke"
#define FAULT_NOT_HTTP "what answered does not speak HTTP"
#define FAULT_HANDSHAKE "no secure connection could be made. Check that this port speaks HTTPS"
#define FAULT_CERTIFICATE "its certificate is refused"

typedef struct {
    // 0 if there was no reply, and then `fault` says why.
    int status;
    char fault[400];
    Text body;
} Reply;

// Posts the body, or gets the path if that is NULL. The connection is kept for the next exchange. `while_waiting` runs
// on the caller's thread after each slice of time. The caller frees the reply's `body`.
Reply http_exchange(const Address *address, const char *path, const Text *body, void (*while_waiting)(void));
