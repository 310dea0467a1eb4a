// The extension's thread. It moves messages from the queue to the spool, and from there to Hotwash in order.
#pragma once

#include "settings.h"

// The settings must not change afterwards.
bool sender_start(const Settings *settings);
// The bytes of the recording that Hotwash has not acknowledged. For any thread.
uint64_t sender_backlog(void);
