// A TCP connection that gives up on a silent peer, and lets its thread do other work while it waits.
#pragma once

#include "text.h"

typedef struct {
    intptr_t socket;
    void (*while_waiting)(void);
    // Why the last step failed.
    const char *fault;
} Connection;

// Only a connection that opened needs closing.
bool connection_open(Connection *connection, const char *host, const char *port);
bool connection_write(Connection *connection, const char *bytes, size_t size);
// Reads until the peer closes, or the limit is passed.
bool connection_read_all(Connection *connection, Text *received, size_t limit);
void connection_close(const Connection *connection);
