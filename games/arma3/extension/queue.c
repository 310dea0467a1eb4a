#include "queue.h"

#include <stdatomic.h>
#include <string.h>

enum { CAPACITY = 16 << 20, RESERVE = 64 << 10 };

static char ring[CAPACITY];
// Both only grow. Their difference is what the ring holds.
static atomic_size_t pushed;
static atomic_size_t dropped;

static size_t before_wrap(size_t position, size_t size) {
    size_t room = CAPACITY - position % CAPACITY;
    return size < room ? size : room;
}

static void copy_in(size_t position, const void *bytes, size_t size) {
    size_t first = before_wrap(position, size);
    memcpy(ring + position % CAPACITY, bytes, first);
    memcpy(ring, (const char *)bytes + first, size - first);
}

static void copy_out(size_t position, void *bytes, size_t size) {
    size_t first = before_wrap(position, size);
    memcpy(bytes, ring + position % CAPACITY, first);
    memcpy((char *)bytes + first, ring, size - first);
}

bool is_essential(const Envelope *envelope) {
    return !strcmp(envelope->kind, "start") || !strcmp(envelope->kind, "control") || !strcmp(envelope->kind, "end");
}

void queue_prepare(void) {
    memset(ring, 0, sizeof ring);
}

bool queue_push(const Envelope *envelope, const char *payload) {
    size_t size = sizeof *envelope + envelope->size;
    if (queue_bytes() + size + (is_essential(envelope) ? 0 : RESERVE) > CAPACITY) {
        return false;
    }
    copy_in(pushed, envelope, sizeof *envelope);
    copy_in(pushed + sizeof *envelope, payload, envelope->size);
    pushed += size;
    return true;
}

bool queue_peek(Envelope *envelope, Text *payload) {
    if (queue_bytes() == 0) {
        return false;
    }
    copy_out(dropped, envelope, sizeof *envelope);
    char *room = text_extend(payload, envelope->size);
    if (room) {
        copy_out(dropped + sizeof *envelope, room, envelope->size);
    }
    return true;
}

void queue_drop(const Envelope *envelope) {
    dropped += sizeof *envelope + envelope->size;
}

size_t queue_bytes(void) {
    return pushed - dropped;
}
