// The messages that Hotwash has not yet acknowledged, as numbered files that outlive the game server.
// A file is one batch: a line with the session's id, then a line of JSON for each message.
// After spool_open, only the sender's thread may use it, except for spool_bytes.
#pragma once

#include "queue.h"

// Claims the first subfolder that no other game server holds, and takes up what is in it. Logs why if it cannot.
bool spool_open(const char *root, uint64_t limit);
// False if the spool is full or cannot be written.
bool spool_add(const Envelope *envelope, const Text *json);
// The oldest batch as a request's body, or false if there is none.
bool spool_oldest(Text *body);
void spool_remove_oldest(void);
uint64_t spool_bytes(void);

// A request's body around these messages, which are separated by commas.
void batch_body(Text *body, const char *session, const char *messages, size_t size);
