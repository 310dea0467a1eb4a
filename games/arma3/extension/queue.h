// Carries messages from the game's thread to the sender's, in a fixed ring. Neither thread ever waits for the other.
#pragma once

#include "text.h"

enum { SESSION_CHARACTERS = 32, KIND_CHARACTERS = 23, LARGEST_MESSAGE = 2 << 20 };

typedef struct {
    char session[SESSION_CHARACTERS + 1];
    char kind[KIND_CHARACTERS + 1];
    unsigned sequence;
    uint64_t unix_milliseconds;
    size_t size;
} Envelope;

// A start, control or end cannot be made up for later, so room is kept for it.
bool is_essential(const Envelope *envelope);

// Takes the ring's memory now, so that no later call pays for it.
void queue_prepare(void);
bool queue_push(const Envelope *envelope, const char *payload);

// A message counts as queued until it is dropped, so that it is never in neither the queue nor the spool.
bool queue_peek(Envelope *envelope, Text *payload);
void queue_drop(const Envelope *envelope);
size_t queue_bytes(void);
